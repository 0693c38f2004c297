//! A list has a puzzle to a line. A line among those that gives neither a puzzle nor a problem may be a lost one.

use super::findings::Findings;
use crate::read::fault::{FaultList, LineFault};

#[derive(Debug, Default)]
pub struct List {
    /// How many pieces were whole puzzles, and how many were something else.
    puzzles: usize,
    others: usize,
    last_puzzle: Option<usize>,
    /// The first other line since the last puzzle, and the tally of the findings before it.
    stray: Option<(usize, usize)>,
    strays: FaultList,
}

impl List {
    pub fn puzzle(&mut self, line: usize, findings: &Findings) {
        if let Some((stray, tally)) = self.stray.take()
            && stray < line
            && tally == findings.tally()
        {
            self.strays
                .push(LineFault::new(stray, " was skipped: it stands in a list of puzzles, but is none"));
        }
        self.puzzles += 1;
        self.last_puzzle = Some(line);
    }

    pub fn other(&mut self, line: usize, findings: &Findings) {
        self.others += 1;
        if self.last_puzzle.is_some_and(|last| last < line) {
            self.stray.get_or_insert((line, findings.tally()));
        }
    }

    /// Tells of the stray lines, unless they are as common as titles are.
    pub fn finish(self, findings: &mut Findings) {
        if self.others < self.puzzles {
            findings.notices(self.strays);
        }
    }
}
