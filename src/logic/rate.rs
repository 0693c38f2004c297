//! How hard a puzzle is: as hard as the hardest step of a solver who always takes the easiest.

use super::{Finder, Level, Position, Rating, Strategy, single};
use crate::Error;
use crate::exact::EffortOptions;
use crate::puzzle::Puzzle;
use crate::work::Effort;

impl Puzzle {
    /// The rating of the hardest step that the puzzle needs; 0.0 if every vertex is given.
    /// Ratings above 5.0 only approximate Sudoku Explainer's.
    ///
    /// ```
    /// use sudoku_graph::{EffortOptions, Level, Puzzle};
    ///
    /// let puzzle: Puzzle =
    ///     "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79".parse()?;
    /// let rating = puzzle.rate(EffortOptions::default())?;
    /// assert_eq!((rating.to_string().as_str(), rating.level()), ("1.2", Level::Easy));
    /// # Ok::<(), sudoku_graph::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// [`Error::NotUnique`] unless the puzzle has exactly one solution, and those of
    /// [`count_solutions`](Self::count_solutions).
    pub fn rate(&self, options: EffortOptions) -> Result<Rating, Error> {
        self.require_sudoku("Rating")?;
        let mut effort = Effort::of(options.effort.unwrap_or(u64::MAX));
        match self.search(2, &mut effort)?.count() {
            1 => {}
            count => return Err(Error::NotUnique { several: count > 1 }),
        }
        let (mut position, mut hardest) = (Position::new(self, self.givens()), Rating::from_tenths(0));
        loop {
            let mut finder = Finder::new(position.clone(), true);
            effort.spend(|| finder.work())?;
            let Some(deduction) = finder.found() else { return Ok(hardest) };
            hardest = hardest.max(deduction.rating());
            position.apply(&deduction.step());
        }
    }

    /// Whether the singles up to `level` solve a puzzle that has one solution, or it is as hard as `level` says.
    pub(crate) fn is_within(&self, level: Level) -> bool {
        single::solve(Position::new(self, self.givens()), level)
            || level == Level::Hard && self.has_level(level)
    }

    /// Whether a puzzle that has one solution has this level. It is quicker than a rating, as it tries no
    /// strategy above that level and none that is diabolical.
    pub(crate) fn has_level(&self, level: Level) -> bool {
        if level >= Level::Hard && self.is_within(Level::Medium) {
            return false;
        }
        let (mut position, mut hardest) = (Position::new(self, self.givens()), Level::Easy);
        let is_allowed = |strategy: &&Strategy| strategy.rating().level() <= level.min(Level::Hard);
        while !position.is_solved() {
            let mut ladder = Strategy::ALL.iter().take_while(is_allowed);
            let Some(deduction) = ladder.find_map(|strategy| strategy.find(&position, true)) else {
                return level == Level::Diabolical;
            };
            hardest = hardest.max(deduction.rating().level());
            position.apply(&deduction.step());
        }
        hardest == level
    }
}
