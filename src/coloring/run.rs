use super::{Reason, Recipe, RunOptions, RunSpec};
use crate::Error;
use crate::puzzle::Puzzle;
use crate::timeline::{State, Step, Timeline};

/// The steps of one algorithm on one puzzle. Iterate to go forward, or [`seek`](Self::seek) either way.
/// Memory stays bounded however long the run.
///
/// ```
/// use sudoku_graph::{Algorithm, Outcome, Puzzle, Run, RunOptions};
///
/// let empty: Puzzle = ".".repeat(81).parse()?;
/// let mut run = Run::new(&empty, &RunOptions::default().algorithm(Algorithm::Backtracking))?;
/// run.seek(u64::MAX);
/// assert_eq!(run.state().outcome(), Outcome::Solved);
/// assert_eq!((run.state().colorings(), run.state().uncolorings()), (391, 310));
///
/// run.seek(700);
/// assert_eq!(run.count(), 1);
/// # Ok::<(), sudoku_graph::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Run {
    spec: RunSpec,
    timeline: Timeline,
}

impl Run {
    /// A run at step 0. If the givens clash, it ends there.
    ///
    /// ```
    /// use sudoku_graph::{Algorithm, Lookahead, Puzzle, Run, RunOptions};
    ///
    /// let puzzle: Puzzle =
    ///     "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..".parse()?;
    /// let backtracking = RunOptions::default().algorithm(Algorithm::Backtracking);
    /// assert_eq!(Run::new(&puzzle, &backtracking)?.count(), 99_056);
    /// assert_eq!(Run::new(&puzzle, &backtracking.lookahead(Lookahead::Arc))?.count(), 1_210);
    /// assert!(Run::new(&puzzle, &RunOptions::default().lookahead(Lookahead::Arc)).is_err());
    /// # Ok::<(), sudoku_graph::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the algorithm does not take one of the options, if an order names a vertex twice or one that the graph
    /// lacks, or if a search on a bare graph is given no number of colors.
    pub fn new(puzzle: &Puzzle, options: &RunOptions) -> Result<Self, Error> {
        options.spec(puzzle).map(Self::of)
    }

    pub(crate) fn of(spec: RunSpec) -> Self {
        Self { timeline: Timeline::from(spec.start()), spec }
    }

    /// Moves to the state after `step` steps, or to the end if that comes first.
    pub fn seek(&mut self, step: u64) {
        self.timeline.seek(step);
    }

    /// Where the run stands.
    pub fn state(&self) -> &State {
        self.timeline.state()
    }

    pub(crate) fn puzzle(&self) -> &Puzzle {
        &self.spec.puzzle
    }

    pub(crate) fn spec(&self) -> &RunSpec {
        &self.spec
    }

    pub(crate) fn recipe(&self) -> &Recipe {
        &self.spec.recipe
    }

    pub(crate) fn timeline(&self) -> &Timeline {
        &self.timeline
    }

    pub(crate) fn timeline_mut(&mut self) -> &mut Timeline {
        &mut self.timeline
    }

    /// Why the next step is taken; `None` at the end.
    pub(crate) fn reason(&self) -> Option<Reason> {
        self.spec.reason(self.state())
    }
}

impl Iterator for Run {
    type Item = Step;

    fn next(&mut self) -> Option<Step> {
        self.timeline.next_step()
    }
}
