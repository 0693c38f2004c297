//! An experiment: its setup, and what the worker is asked and finds.

use itertools::Itertools;

use crate::Error;
use crate::app::protocol::keys::{Keys, count, whole};
use crate::coloring::Recipe;
use crate::generate::clue_range;
use crate::graph::BoardKind;
use crate::named::named_enum;
use crate::timeline::Outcome;
use crate::wire::{apply, outgoing, two_way};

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

impl Setup {
    pub const USUAL_BUDGET: u64 = 10_000_000;

    /// From a link or from the form. What is left out stays open, or is as usual.
    pub fn read(keys: &Keys) -> Result<Self, Error> {
        let counts = |text: &str| text.split([' ', ',']).filter(|word| !word.is_empty()).map(whole).collect();
        Ok(Self {
            budget: keys.get("budget", count)?.unwrap_or(Self::USUAL_BUDGET),
            source: keys.choice("source")?,
            board: keys.choice("board")?,
            clue_counts: keys.get("counts", counts)?.unwrap_or_default(),
            each: keys.get("each", count)?.unwrap_or(100),
            seed: keys.text("seed").unwrap_or_default().to_owned(),
        })
    }

    pub fn write(&self, keys: &mut Keys) {
        keys.put("budget", self.budget);
        keys.put_unless_default("source", &self.source);
        if self.source == Source::Generated {
            keys.put_unless_default("board", &self.board);
            keys.put_unless_default("counts", &self.clue_counts.iter().join(" "));
            keys.put_unless_default("seed", &self.seed);
            keys.put("each", self.each);
        }
    }

    /// The clue counts that an empty field stands for.
    pub fn usual_counts(board: BoardKind) -> Vec<u32> {
        let (fewest, most) = clue_range(board).into_inner();
        // Below its floor, the generator would spend its whole effort on most puzzles.
        let count = |share: &u32| (fewest + ((most - fewest) * share + 50) / 100).max(board.spec().floor);
        USUAL_SHARES.iter().map(count).dedup().collect()
    }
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
