//! Counting in slices, for a page that must not block.

use super::solutions::Solutions;
use crate::graph::Color;
use crate::puzzle::Puzzle;
use crate::work::Work;

/// The work in one slice, in visits of the tuned search: about a tenth of a millisecond.
pub(super) const SLICE: u32 = 400;

type Visitor<'a> = dyn FnMut(&[Color]) + 'a;

/// A resumable count of a puzzle's solutions.
#[derive(Clone, Debug)]
pub(crate) struct SolutionSearch {
    /// Boxed, since it is some hundreds of bytes and its owners are moved about.
    solutions: Box<Solutions>,
    limit: u64,
    /// Room to write a solution in.
    colors: Vec<Color>,
    first: Option<Vec<Color>>,
    is_over: bool,
}

impl SolutionSearch {
    /// A search that stops at `limit` solutions.
    pub fn new(puzzle: &Puzzle, limit: u64) -> Self {
        let solutions = Box::new(Solutions::new(puzzle));
        Self { solutions, limit, colors: puzzle.givens().to_vec(), first: None, is_over: false }
    }

    /// Does a slice of the search.
    pub fn work(&mut self) -> Work {
        self.advance(None)
    }

    /// The same, and shows each solution to `visit`.
    pub fn work_with(&mut self, mut visit: impl FnMut(&[Color])) -> Work {
        self.advance(Some(&mut visit))
    }

    fn advance(&mut self, mut visit: Option<&mut Visitor<'_>>) -> Work {
        let work = self.solutions.advance(self.limit, SLICE, &mut |solution| {
            if self.first.is_none() || visit.is_some() {
                solution.write(&mut self.colors);
                self.first.get_or_insert_with(|| self.colors.clone());
            }
            if let Some(visit) = &mut visit {
                visit(&self.colors);
            }
        });
        self.is_over = work.is_done();
        work
    }

    /// The number of solutions, up to the limit, once the search is over.
    pub fn total(&self) -> Option<u64> {
        self.is_over.then(|| self.count())
    }

    pub fn is_at_limit(&self) -> bool {
        self.count() >= self.limit
    }

    /// 0, 1, or 2 for several, as soon as that is known.
    pub fn verdict(&self) -> Option<u64> {
        if self.count() >= 2 { Some(2) } else { self.total() }
    }

    /// The solutions found so far.
    pub fn count(&self) -> u64 {
        self.solutions.found()
    }

    /// The first solution found, which is the one that [`Puzzle::solve`] gives.
    pub fn solution(&self) -> Option<&[Color]> {
        self.first.as_deref()
    }
}
