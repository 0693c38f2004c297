//! An experiment: its form, its setup, and what the worker is asked and finds.

use crate::app::protocol::keys::whole;
use crate::coloring::Recipe;
use crate::generate::clue_range;
use crate::graph::BoardKind;
use crate::named::named_enum;
use crate::timeline::Outcome;
use crate::wire::{apply, incoming, outgoing, two_way};

/// The clue counts that are tried unless others are asked for, in hundredths of the board's range.
const USUAL_SHARES: [u32; 8] = [8, 11, 16, 21, 29, 37, 44, 52];

named_enum! {
    /// Where an experiment's puzzles come from.
    #[derive(Default)]
    pub(crate) enum Source as "source" {
        #[default]
        Generated = "generated",
        /// The loaded list.
        File = "file",
    }
}

/// What an experiment is run on. All after `source` describes the puzzles to generate.
#[apply(two_way)]
pub(crate) struct Setup {
    /// The most steps that one run may take.
    pub budget: u64,
    pub source: Source,
    pub board: BoardKind,
    pub clue_counts: Vec<u32>,
    /// How many puzzles there are at each clue count.
    pub each: u64,
    pub seed: String,
}

impl Default for Setup {
    fn default() -> Self {
        Self {
            budget: 10_000_000,
            source: Source::Generated,
            board: BoardKind::default(),
            clue_counts: Vec::new(),
            each: 100,
            seed: String::new(),
        }
    }
}

/// A [`Setup`] whose text fields are as they were typed, and may be empty.
#[apply(incoming)]
pub(crate) struct ExperimentForm {
    pub budget: u64,
    pub source: Source,
    pub board: BoardKind,
    pub clue_counts: String,
    pub each: String,
    pub seed: String,
}

#[apply(outgoing)]
pub(crate) struct ExperimentPanel {
    /// What the form shows.
    pub setup: Setup,
    /// Why the form was last refused.
    pub refusal: Option<String>,
    /// What the results come to; empty while there are none.
    pub finding: String,
    pub running: bool,
    /// The part that is done, from 0 to 1.
    pub progress: f64,
}

#[apply(two_way)]
pub(crate) struct ExperimentTask {
    pub setup: Setup,
    /// What runs on each puzzle.
    pub recipes: Vec<Recipe>,
    /// The puzzles taken from the loaded list.
    pub listed: Vec<String>,
    /// How many puzzles were finished before another job took the worker.
    pub done: u64,
}

/// One puzzle of an experiment, and how each algorithm fared on it.
#[apply(two_way)]
pub(crate) struct Trial {
    /// From 1.
    pub number: u64,
    pub puzzle: String,
    pub clues: usize,
    pub runs: Vec<TrialRun>,
}

#[apply(two_way)]
#[derive(Copy)]
pub(crate) struct TrialRun {
    /// "running" if it was cut short.
    pub outcome: Outcome,
    pub colors: u16,
    pub steps: u64,
}

/// Reads `22 24 27` or `22,24,27`.
pub(crate) fn clue_counts(text: &str) -> Result<Vec<u32>, String> {
    text.split([' ', ',']).filter(|word| !word.is_empty()).map(whole).collect()
}

/// The clue counts that an empty field stands for.
pub(crate) fn usual_counts(board: BoardKind) -> Vec<u32> {
    let (fewest, most) = clue_range(board).into_inner();
    // Below its floor, the generator would spend its whole effort on most puzzles.
    let count = |share: &u32| (fewest + ((most - fewest) * share + 50) / 100).max(board.spec().floor);
    let mut counts: Vec<_> = USUAL_SHARES.iter().map(count).collect();
    counts.dedup();
    counts
}
