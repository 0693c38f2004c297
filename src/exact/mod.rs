//! Solving and counting at full speed, without steps.

mod plain;

pub(crate) use plain::Search;

use crate::graph::Color;
use crate::puzzle::Puzzle;

/// Shows each solution of `puzzle` to `visit`, up to `limit` of them, and returns how many there were.
/// The order is the same on every platform.
pub(crate) fn for_each_solution(puzzle: &Puzzle, limit: u64, visit: &mut dyn FnMut(&[Color])) -> u64 {
    let mut search = Search::new(puzzle, limit);
    while !search.work_visiting(visit) {}
    search.count()
}

impl Puzzle {
    /// The exact number of solutions, or `limit` if there are at least that many.
    ///
    /// ```
    /// let empty: sudoku_graph::Puzzle = ".".repeat(16).parse()?;
    /// assert_eq!(empty.count_solutions(1000), 288);
    /// assert_eq!(empty.count_solutions(2), 2);
    /// # Ok::<(), sudoku_graph::Error>(())
    /// ```
    pub fn count_solutions(&self, limit: u64) -> u64 {
        Search::new(self, limit).finish().count()
    }

    /// A solution, as the same board with every vertex given, or `None` if there is none.
    pub fn solve(&self) -> Option<Self> {
        Search::new(self, 1).finish().solution().map(|colors| self.with_givens(colors.to_vec()))
    }
}
