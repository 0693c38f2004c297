//! Solving and counting at full speed, without steps. `docs/engine.md` describes the design.

mod candidates;
mod census;
mod classic;
mod frontier;
mod leftovers;
mod needs;
#[cfg(test)]
mod plain;
mod search;
mod solutions;
#[cfg(test)]
mod tests;
mod trade;
mod weighted;
mod weights;

pub(crate) use census::{Census, MOST_COUNTED, MOST_KEPT};
pub(crate) use classic::Forced;
pub(crate) use needs::Needs;
pub(crate) use search::SolutionSearch;
use solutions::Solutions;
pub(crate) use trade::{Trade, pinned_loop};

use crate::Error;
use crate::graph::{Color, Vertex};
use crate::puzzle::Puzzle;
use crate::work::Effort;

/// The work that may be done between two frames of the page: about a tenth of a second.
const BRIEF: u32 = 400_000;

/// Shows each solution of `puzzle` to `visit`, up to `limit` of them, and returns how many there were.
/// The order is the same on every platform. `None` if the `budget`, in visits of the tuned search, ran out.
pub(crate) fn for_each_solution(
    puzzle: &Puzzle,
    limit: u64,
    budget: u32,
    mut visit: impl FnMut(&[Color]),
) -> Option<u64> {
    let (mut colors, mut solutions) = (puzzle.givens().to_vec(), Solutions::new(puzzle));
    let work = solutions.advance(limit, budget, &mut |solution| {
        solution.write(&mut colors);
        visit(&colors);
    });
    work.is_done().then(|| solutions.found())
}

/// How much work counting, solving or rating may take. By default there is no limit, and a sparse jigsaw can take
/// minutes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "web", derive(tsify::Tsify), serde(default, rename_all = "camelCase"))]
pub struct EffortOptions {
    /// Where to give up. One unit is some tenths of a millisecond, and does the same work everywhere.
    pub(crate) effort: Option<u64>,
}

impl EffortOptions {
    /// Sets where to give up. One unit is some tenths of a millisecond, and does the same work on every machine.
    #[must_use]
    pub fn effort(self, effort: u64) -> Self {
        Self { effort: Some(effort) }
    }
}

impl Puzzle {
    /// The exact number of solutions, or `limit` if there are at least that many.
    ///
    /// ```
    /// use sudoku_graph::{EffortOptions, Puzzle};
    ///
    /// let empty: Puzzle = ".".repeat(16).parse()?;
    /// assert_eq!(empty.count_solutions(1000, EffortOptions::default())?, 288);
    /// assert_eq!(empty.count_solutions(2, EffortOptions::default().effort(10))?, 2);
    /// # Ok::<(), sudoku_graph::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// [`Error::OutOfEffort`], or [`Error::Invalid`] for a bare graph, which has no number of colors.
    /// [`Run`](crate::Run) colors one.
    pub fn count_solutions(&self, limit: u64, options: EffortOptions) -> Result<u64, Error> {
        self.require_sudoku("Counting")?;
        let Some(effort) = options.effort else { return Ok(self.count(limit)) };
        Ok(self.search(limit, &mut Effort::of(effort))?.count())
    }

    /// A solution, as the same board with every vertex given, or `None` if there is none.
    ///
    /// # Errors
    ///
    /// Those of [`count_solutions`](Self::count_solutions).
    pub fn solve(&self, options: EffortOptions) -> Result<Option<Self>, Error> {
        self.require_sudoku("Solving")?;
        let Some(effort) = options.effort else { return Ok(self.solution()) };
        let search = self.search(1, &mut Effort::of(effort))?;
        Ok(search.solution().map(|colors| self.with_givens(colors.to_vec())))
    }

    /// Up to `limit` different solutions, each as [`solve`](Self::solve) gives one, in any order.
    ///
    /// # Errors
    ///
    /// Those of [`count_solutions`](Self::count_solutions), or [`Error::Invalid`] if there would be more than 1,000,000.
    pub fn solutions(&self, limit: u64, options: EffortOptions) -> Result<Vec<Self>, Error> {
        self.require_sudoku("Solving")?;
        // Counting takes no memory, and a list without end would take all of it.
        if limit > MOST_COUNTED && self.count_solutions(MOST_COUNTED + 1, options)? > MOST_COUNTED {
            return Err(Error::Invalid("At most 1,000,000 solutions can be listed; lower the limit.".into()));
        }
        let (mut search, mut found) = (SolutionSearch::new(self, limit), Vec::new());
        let mut effort = Effort::of(options.effort.unwrap_or(u64::MAX));
        effort.spend(|| search.work_with(|colors| found.push(self.with_givens(colors.to_vec()))))?;
        Ok(found)
    }

    /// The same puzzle with `clue` pulled out.
    pub(crate) fn without(&self, clue: Vertex) -> Self {
        let mut puzzle = self.clone();
        puzzle.set_given(clue, Color::NONE);
        puzzle
    }

    /// Refuses a bare graph. With no colors to try, a search would wrongly find that it has no solution.
    pub(crate) fn require_sudoku(&self, task: &str) -> Result<(), Error> {
        if self.is_bare() {
            let cause = "a bare graph has no number of colors; use a Run with the option \"colors\"";
            return Err(Error::Invalid(format!("{task} needs a Sudoku: {cause}.")));
        }
        Ok(())
    }

    /// The number of a Sudoku's solutions, up to `limit`.
    pub(crate) fn count(&self, limit: u64) -> u64 {
        Solutions::new(self).count(limit, &mut |_| {})
    }

    /// A Sudoku's first solution.
    pub(crate) fn solution(&self) -> Option<Self> {
        let mut colors = self.givens().to_vec();
        let count = Solutions::new(self).count(1, &mut |solution| solution.write(&mut colors));
        (count > 0).then(|| self.with_givens(colors))
    }

    /// A search for up to `limit` solutions that has ended.
    pub(crate) fn search(&self, limit: u64, effort: &mut Effort) -> Result<SolutionSearch, Error> {
        let mut search = SolutionSearch::new(self, limit);
        effort.spend(|| search.work())?;
        Ok(search)
    }

    /// Its solutions, up to two, unless finding that out would hold up the page.
    pub(crate) fn solve_briefly(&self) -> Option<Vec<Vec<Color>>> {
        let mut found = Vec::new();
        for_each_solution(self, 2, BRIEF, |colors| found.push(colors.to_vec()))?;
        Some(found)
    }
}
