//! Which clues a puzzle with one solution needs.

use super::census::MOST_COUNTED;
use super::search::SolutionSearch;
use crate::graph::Vertex;
use crate::puzzle::Puzzle;
use crate::work::Work;

/// For each clue, a count of the solutions without it.
#[derive(Clone, Debug)]
pub(crate) struct Needs(Vec<(Vertex, SolutionSearch)>);

impl Needs {
    pub fn new(puzzle: &Puzzle) -> Self {
        let clues = puzzle.graph().vertices().filter(|clue| puzzle.givens()[clue.index()].is_some());
        Self(clues.map(|clue| (clue, SolutionSearch::new(&puzzle.without(clue), MOST_COUNTED + 1))).collect())
    }

    /// Works on the count that is least far along, so that spare clues and small numbers are known first.
    pub fn work(&mut self) -> Work {
        let unfinished =
            self.0.iter_mut().map(|(_, search)| search).filter(|search| search.total().is_none());
        let Some(search) = unfinished.min_by_key(|search| search.count()) else { return Work::Done };
        search.work();
        Work::Remaining
    }

    /// Whether each clue is known to be needed or spare.
    pub fn is_sorted(&self) -> bool {
        self.0.iter().all(|(_, search)| search.verdict().is_some())
    }

    pub fn spare(&self) -> impl Iterator<Item = Vertex> {
        self.0.iter().filter(|(_, search)| search.verdict() == Some(1)).map(|&(clue, _)| clue)
    }

    /// The needed clues, each with the number of solutions without it once that is counted.
    pub fn needed(&self) -> impl Iterator<Item = (Vertex, Option<u64>)> {
        let needed = self.0.iter().filter(|(_, search)| search.verdict() == Some(2));
        needed.map(|(clue, search)| (*clue, search.total()))
    }
}
