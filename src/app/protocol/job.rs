//! Work that is too long for the page's thread: what the worker is asked, and what it answers.

use super::compare::{ExperimentTask, Trial};
use crate::generate::{GenerateOptions, Report};
use crate::read::{PackedReading, ReadOptions};
use crate::wire::{apply, two_way};

/// Tells the jobs of one visit apart, so that late news of one that was canceled or replaced is dropped.
#[apply(two_way)]
#[derive(Copy, Eq)]
pub(crate) struct JobId(pub u32);

/// A page holds it for as long as it wants it done, and cancels it by dropping it.
#[derive(Clone, Debug)]
pub(crate) struct Job {
    pub id: JobId,
    pub task: Task,
}

#[apply(two_way)]
pub(crate) enum Task {
    Search(GenerateOptions),
    Experiment(ExperimentTask),
    /// Without options, it is read as a Sudoku or else as a graph.
    Read {
        #[serde(with = "serde_bytes")]
        #[cfg_attr(feature = "web", tsify(type = "Uint8Array"))]
        bytes: Vec<u8>,
        options: Option<ReadOptions>,
    },
}

#[apply(two_way)]
pub(crate) enum News {
    /// How a search stands.
    Search(Report),
    /// The puzzles that an experiment has finished since its last news.
    Trials(Vec<Trial>),
    Read(#[cfg_attr(feature = "web", tsify(type = "unknown"))] Box<PackedReading>),
    /// The job cannot go on.
    Failed,
}
