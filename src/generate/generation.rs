//! A search, retold as steps.

use std::sync::Arc;

use super::remove::{Removal, RemovalMove};
use super::symmetry::Orbit;
use super::{GenerateOptions, Generator, Plan, Report, fill};
use crate::Error;
use crate::graph::{Color, Vertex};
use crate::puzzle::Puzzle;
use crate::timeline::{Assignment, Outcome, Replay, State, Step, Timeline};

/// The reason for a step of a [`Generation`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum GenerationReason {
    /// A coloring or an uncoloring of the search that fills the board.
    Fill,
    /// A clue goes. `unique` is what the count shows once those that follow it have gone too.
    Remove { unique: bool },
    /// A clue comes back, because without it there are these two solutions.
    PutBack { solutions: Arc<[Vec<Color>; 2]> },
    /// A clue comes back, so that others can be tried instead.
    GoBack,
    /// A clue goes or comes back with the one before it, to keep the symmetry.
    Follow,
    /// Going back gained nothing, so the search returns to the best puzzle it had.
    Return,
    /// The walk gets here after trying so many more puzzles.
    Walk { tried: u64 },
}

/// How [`generate`](super::generate) gets to its puzzle, as steps: the board fills, clues go and come back,
/// and a walk, if there is one, is summed up in a few [`Step::Walk`]s. Of several attempts it tells the last.
///
/// ```
/// use sudoku_graph::{GenerateOptions, Generation, generate};
///
/// let options = GenerateOptions::default().clues(30).seed("lecture 4");
/// let mut generation = Generation::new(&options)?;
/// generation.seek(u64::MAX);
/// assert_eq!(generation.state().colors(), generate(&options)?.givens());
/// # Ok::<(), sudoku_graph::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Generation {
    script: Arc<[(Step, GenerationReason)]>,
    timeline: Timeline,
    puzzle: Puzzle,
}

impl Generation {
    /// Does the whole search, and stands at step 0 of its telling.
    ///
    /// # Errors
    ///
    /// As [`generate`](super::generate).
    pub fn new(options: &GenerateOptions) -> Result<Self, Error> {
        let plan = Plan::new(options)?;
        Ok(Self::retell(&plan, &Generator::new(plan.clone()).finish()?))
    }

    /// The way to the report's best puzzle; no steps if it has none. Filling and removing are quick, so they
    /// are done again rather than stored.
    pub(crate) fn retell(plan: &Plan, report: &Report) -> Self {
        let mut writer = ScriptWriter { script: Vec::new(), colors: plan.empty.givens().to_vec() };
        if report.fewest().is_some() {
            writer.fill_and_remove(plan, report.attempt);
            if let Some(start) = report.trail.first().filter(|start| start.givens != writer.colors) {
                writer.walk(&start.givens, GenerationReason::Return);
            }
            for pair in report.trail.windows(2) {
                writer.walk(&pair[1].givens, GenerationReason::Walk { tried: pair[1].tried - pair[0].tried });
            }
        }
        let steps = writer.script.iter().map(|(step, _)| (step.clone(), false)).collect();
        let timeline = Replay::start(plan.empty.givens(), steps, Outcome::Solved).into();
        Self { script: writer.script.into(), timeline, puzzle: plan.puzzle(writer.colors) }
    }

    /// Moves to the state after `step` steps, or to the end if that comes first.
    pub fn seek(&mut self, step: u64) {
        self.timeline.seek(step);
    }

    /// Where the telling stands.
    pub fn state(&self) -> &State {
        self.timeline.state()
    }

    /// The puzzle that it ends on.
    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    pub(crate) fn timeline(&self) -> &Timeline {
        &self.timeline
    }

    pub(crate) fn timeline_mut(&mut self) -> &mut Timeline {
        &mut self.timeline
    }

    /// The number of steps before the first that has such a reason.
    pub(crate) fn first(&self, is_wanted: fn(&GenerationReason) -> bool) -> Option<u64> {
        self.script.iter().position(|(_, why)| is_wanted(why)).map(|index| index as u64)
    }

    /// The next step and its reason.
    pub(crate) fn upcoming(&self) -> Option<&(Step, GenerationReason)> {
        self.script.get(self.state().step() as usize)
    }
}

impl Iterator for Generation {
    type Item = Step;

    fn next(&mut self) -> Option<Step> {
        self.timeline.next_step()
    }
}

/// Writes a script, and knows the coloring at its end.
struct ScriptWriter {
    script: Vec<(Step, GenerationReason)>,
    colors: Vec<Color>,
}

impl ScriptWriter {
    fn tell(&mut self, step: Step, why: GenerationReason) {
        step.apply(&mut self.colors);
        self.script.push((step, why));
    }

    fn fill_and_remove(&mut self, plan: &Plan, attempt: u32) {
        let mut random = plan.random(attempt);
        let filled = fill::fill(&plan.empty, &mut random, &mut |step: &Step| {
            self.tell(step.clone(), GenerationReason::Fill);
        });
        let Some(solution) = filled else { return };
        let mut removal = Removal::new(plan, solution.clone(), &mut random);
        while let Some(event) = removal.advance() {
            match event {
                RemovalMove::Removed(orbit) => {
                    self.flip(orbit, &solution, &GenerationReason::Remove { unique: true });
                }
                RemovalMove::Refused(orbit, second) => {
                    self.flip(orbit, &solution, &GenerationReason::Remove { unique: false });
                    self.flip(
                        orbit,
                        &solution,
                        &GenerationReason::PutBack { solutions: Arc::new([solution.clone(), second]) },
                    );
                }
                RemovalMove::WentBack(orbit) => self.flip(orbit, &solution, &GenerationReason::GoBack),
                RemovalMove::Skipped => {}
            }
        }
    }

    /// Takes the clues of `orbit` out if they are in, and otherwise puts them back.
    fn flip(&mut self, orbit: &Orbit, solution: &[Color], why: &GenerationReason) {
        for (&vertex, why) in
            orbit.iter().zip(std::iter::once(why).chain(std::iter::repeat(&GenerationReason::Follow)))
        {
            let color = solution[vertex.index()];
            let is_in = self.colors[vertex.index()].is_some();
            self.tell(
                if is_in { Step::Uncolor { vertex, color } } else { Step::Color { vertex, color } },
                why.clone(),
            );
        }
    }

    fn walk(&mut self, to: &[Color], why: GenerationReason) {
        let only_in = |these: &[Color], those: &[Color]| {
            let differs = |vertex: &Vertex| {
                these[vertex.index()].is_some() && these[vertex.index()] != those[vertex.index()]
            };
            Vertex::first(these.len())
                .filter(differs)
                .map(|vertex| Assignment { vertex, color: these[vertex.index()] })
                .collect()
        };
        self.tell(Step::Walk { removed: only_in(&self.colors, to), added: only_in(to, &self.colors) }, why);
    }
}
