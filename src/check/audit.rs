//! Follows a log for as long as it keeps to one rule. It keeps no steps, so its memory does not grow with the log.

use super::by_rule::ByRule;
use super::judge::{Judge, Ties};
use super::proper::{Proper, Revisits};
use super::read::Log;
use crate::coloring::{Recipe, Referee, RunSpec, Violation};
use crate::graph::{Color, Coloring, Vertex};
use crate::puzzle::Puzzle;
use crate::timeline::{Assignment, Outcome, State, Step};
use crate::work::Work;

/// About how many neighbors a slice of work looks at.
const SLICE: usize = 1 << 17;
/// For so many slices a run is followed to where a log begins: some 260 million steps of plain backtracking.
const MOST_SLICES: u32 = 4000;

/// What a log is held to.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Rule {
    /// Every step that keeps the coloring proper is legal.
    Any(Puzzle),
    Of(RunSpec),
}

impl Rule {
    pub fn puzzle(&self) -> &Puzzle {
        match self {
            Self::Any(puzzle) | Self::Of(RunSpec { puzzle, .. }) => puzzle,
        }
    }

    pub fn recipe(&self) -> Option<&Recipe> {
        match self {
            Self::Any(_) => None,
            Self::Of(spec) => Some(&spec.recipe),
        }
    }
}

/// Our own run, on its way to where a log begins that has not the first steps.
struct LateStart {
    spec: RunSpec,
    state: State,
    /// The steps that still stand, and then the last uncoloring with its coloring, if the run has just made one.
    path: Vec<Step>,
    slices: u32,
}

pub(crate) struct Audit {
    pub rule: Rule,
    log: Log,
    late_start: Option<LateStart>,
    judge: Box<dyn Judge>,
    /// The coloring before the first step.
    pub(super) start: Vec<Color>,
    uncolored: usize,
    /// How many steps are legal, with those that the log leaves out.
    pub steps: u64,
    pub uncolors: bool,
    /// How many colorings the log leaves out, and the first entry for which an uncoloring was assumed.
    pub forced: u64,
    pub first_retreat: Option<usize>,
    /// How many entries have been accepted, and how many of those only repeat a given.
    pub accepted: usize,
    pub repeated_givens: u64,
    /// What is wrong with the entry after those.
    pub fault: Option<Violation>,
    /// How the run has ended, if the log goes to its end.
    pub outcome: Option<Outcome>,
    is_done: bool,
}

impl Audit {
    pub(super) fn new(rule: Rule, log: &Log, revisits: Revisits) -> Self {
        let (puzzle, has_steps) = (rule.puzzle().clone(), !log.entries.is_empty());
        let late_start = match &rule {
            Rule::Any(_) => None,
            Rule::Of(spec) => {
                Some(LateStart { spec: spec.clone(), state: spec.start(), path: Vec::new(), slices: 0 })
            }
        };
        Self {
            rule,
            log: log.clone(),
            late_start,
            judge: Box::new(Proper::new(&puzzle, revisits, log.is_answer)),
            start: puzzle.givens().to_vec(),
            uncolored: puzzle.givens().len() - puzzle.given_count(),
            steps: 0,
            uncolors: false,
            forced: 0,
            first_retreat: None,
            accepted: 0,
            repeated_givens: 0,
            fault: (puzzle.has_clash() && has_steps).then_some(Violation::Over),
            outcome: (puzzle.has_clash() && !has_steps).then_some(Outcome::NoSolution),
            is_done: puzzle.has_clash(),
        }
    }

    /// Tells `watcher` of each legal step, and of its entry unless the log leaves it out.
    pub(super) fn work(&mut self, watcher: &mut dyn FnMut(Step, Option<usize>)) -> Work {
        if let Some(late_start) = self.late_start.take().filter(|_| !self.is_done) {
            self.catch_up(late_start);
            return Work::Remaining;
        }
        let graph = self.rule.puzzle().graph();
        for _ in 0..SLICE.div_ceil(graph.vertex_count() + graph.edge_count() + 1) {
            if self.is_done || self.fault.is_some() {
                return Work::Done;
            }
            let Some(&entry) =
                self.log.entries.get(self.accepted).filter(|_| self.uncolored > 0 || self.log.is_answer)
            else {
                self.close(watcher);
                continue;
            };
            let given = self.rule.puzzle().givens()[entry.vertex.index()];
            // Many programs list the givens, or clear a vertex that is clear already when they give up on it.
            if entry.color == given && self.colors()[entry.vertex.index()] == given {
                self.accepted += 1;
                self.repeated_givens += u64::from(given.is_some());
                continue;
            }
            match self.judge.follow(&self.log.entries[self.accepted..]) {
                Ok((step, entries)) => self.record(step, entries, watcher),
                Err(fault) => self.fault = Some(fault),
            }
        }
        Work::Remaining
    }

    /// Takes a slice of the steps before the log, and after the last one hands over to the algorithm's judge.
    fn catch_up(&mut self, mut late_start: LateStart) {
        let (LateStart { spec, state, path, slices }, length) =
            (&mut late_start, self.log.transcript.steps_before);
        state.watch((length - state.step()).min(state.pace()), &mut |step| {
            if let Some(Step::Uncolor { .. }) = path.last() {
                path.truncate(path.len().saturating_sub(2));
            }
            path.push(step.clone());
        });
        *slices += 1;
        if state.step() == length {
            let next = self.log.entries.first().map(|entry| entry.vertex);
            (self.start, self.uncolored) = (state.colors().to_vec(), state.colors().uncolored().len());
            self.judge = match Referee::new(spec) {
                Some(referee) => Box::new(ByRule::new(referee, path, next)),
                None => Box::new(late_start.state),
            };
        } else if state.is_final() || *slices == MOST_SLICES {
            self.fault = Some(if state.is_final() { Violation::Over } else { Violation::OutOfReach });
        } else {
            self.late_start = Some(late_start);
        }
    }

    fn record(&mut self, step: Step, entries: usize, watcher: &mut dyn FnMut(Step, Option<usize>)) {
        match step {
            Step::Color { .. } => {
                self.uncolored -= 1;
                self.forced += u64::from(entries == 0);
            }
            Step::Uncolor { .. } => {
                self.uncolored += 1;
                self.uncolors = true;
                self.first_retreat = self.first_retreat.or((entries == 0).then_some(self.accepted));
            }
            _ => {}
        }
        watcher(step, (entries > 0).then_some(self.accepted));
        self.accepted += entries;
        self.steps += 1;
    }

    /// At the end of the log, or at its first full coloring.
    fn close(&mut self, watcher: &mut dyn FnMut(Step, Option<usize>)) {
        self.is_done = true;
        let mut colors = self.colors().to_vec();
        if self.uncolored > 0 {
            let Some(steps) = self.judge.ending().filter(|_| self.log.unreadable.is_none()) else { return };
            for step in steps {
                step.apply(&mut colors);
                self.record(step, 0, watcher);
            }
        }
        self.outcome = Some(if self.uncolored > 0 {
            Outcome::NoSolution
        } else if Color::new(colors.highest()).exceeds(self.rule.puzzle().color_limit()) {
            Outcome::ExtraColors
        } else {
            Outcome::Solved
        });
    }

    /// The entry at fault, and what is wrong with it.
    pub fn broken(&self) -> Option<(Assignment, Violation)> {
        Some((*self.log.entries.get(self.accepted)?, self.fault?))
    }

    /// The coloring after the last legal entry.
    pub fn colors(&self) -> &[Color] {
        self.judge.colors()
    }

    /// The vertices that the rule asks for after that entry.
    pub fn due(&self) -> &[Vertex] {
        self.judge.due()
    }

    pub fn ties(&self) -> Ties {
        self.judge.ties()
    }
}
