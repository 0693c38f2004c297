use super::Run;
use crate::exact::SolutionSearch;
use crate::graph::Color;
use crate::puzzle::Puzzle;
use crate::timeline::State;
use crate::work::Work;

/// A resumable search for the first step of a run that no solution agrees with.
///
/// It keeps a solution that agrees with the run so far, and asks the counter for another only when a step
/// departs from it.
#[derive(Clone, Debug)]
pub(crate) struct WrongChoice {
    puzzle: Puzzle,
    state: State,
    /// Looks for a solution that agrees with `state`. `None` once the answer is known.
    search: Option<SolutionSearch>,
    found: Option<u64>,
}

impl WrongChoice {
    pub fn new(run: &Run) -> Self {
        let puzzle = run.puzzle().clone();
        Self {
            search: (run.recipe().algorithm.has_rule() && !puzzle.is_bare())
                .then(|| SolutionSearch::new(&puzzle, 1)),
            puzzle,
            state: run.timeline().start().clone(),
            found: None,
        }
    }

    /// The number of steps before the wrong one. `None` while searching, if the run makes no wrong
    /// choice, and if the puzzle has no solution to begin with.
    pub fn found(&self) -> Option<u64> {
        self.found
    }

    /// Does a slice of the search.
    pub fn work(&mut self) -> Work {
        let Some(search) = &mut self.search else { return Work::Done };
        if search.work().is_done() {
            self.search = match search.solution().map(<[Color]>::to_vec) {
                Some(solution) => self.follow(&solution),
                None => self.blame_last_step(),
            };
        }
        Work::done_if(self.search.is_none())
    }

    /// Steps on until the run departs from `solution`, and returns the search for another.
    fn follow(&mut self, solution: &[Color]) -> Option<SolutionSearch> {
        while self.state.colors().iter().zip(solution).all(|(color, right)| color.is_none() || color == right)
        {
            self.state.take_step()?;
        }
        if self.state.colors().iter().any(|color| color.get() > self.puzzle.k()) {
            return self.blame_last_step();
        }
        Some(SolutionSearch::new(&self.puzzle.with_givens(self.state.colors().to_vec()), 1))
    }

    fn blame_last_step(&mut self) -> Option<SolutionSearch> {
        self.found = self.state.step().checked_sub(1);
        None
    }
}
