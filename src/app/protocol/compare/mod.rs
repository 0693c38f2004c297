//! The protocol of the Compare page.

mod chart;
mod experiment;

pub(crate) use self::chart::{Chart, Entry};
pub(crate) use self::experiment::{ExperimentPanel, ExperimentTask, Setup, Source, Trial, TrialRun};
use super::{Change, Counter, RecipePanel};
use crate::coloring::Preset;
use crate::named::named_enum;
use crate::scene::Span;
use crate::wire::{apply, incoming, outgoing};

named_enum! {
    /// Which part of the page is showing.
    #[derive(Default)]
    pub(crate) enum Part as "part" {
        #[default]
        Pair = "pair",
        Table = "table",
        Experiment = "experiment",
    }
}

#[apply(incoming)]
pub(crate) enum CompareAction {
    Show(Part),
    /// Changes what runs on a side: 0 for the left, 1 for the right.
    Change {
        side: usize,
        change: Change,
    },
    /// Puts the log of Check my steps on a side.
    UseLog {
        side: usize,
    },
    AsGraphs(bool),
    GoToParting,
    /// The table's step budget.
    Budget(u64),
    /// Begins an experiment. Its form is written as the keys of a link.
    Experiment(String),
}

/// The part that is showing. What belongs to the others is empty.
#[apply(outgoing)]
pub(crate) struct ComparePanel {
    pub part: Part,
    pub as_graphs: bool,
    /// The algorithms that cannot run on this puzzle.
    pub unsuited: Vec<Preset>,
    /// What runs on each side. The table and the experiment take these too.
    pub recipes: Vec<RecipePanel>,
    /// Whether Check my steps has a log of this puzzle, and the side that it is on.
    pub has_log: bool,
    pub log_side: Option<usize>,
    pub sides: Vec<SidePanel>,
    pub has_parting: bool,
    /// The table's step budget.
    pub budget: u64,
    pub charts: Vec<Chart>,
    pub experiment: Option<ExperimentPanel>,
}

#[apply(outgoing)]
pub(crate) struct SidePanel {
    pub sentence: Vec<Span>,
    pub counters: Vec<Counter>,
}
