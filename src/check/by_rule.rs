//! Holds a log to the rule of an algorithm. Any tie is legal.

use super::judge::{Judge, Ties};
use crate::coloring::{Referee, TieBreak, Violation};
use crate::graph::{Color, Vertex};
use crate::timeline::{Assignment, Step};

pub(super) struct ByRule {
    referee: Referee,
    ties: Ties,
    uncolorings: Habit,
    /// The colorings that the lookahead has forced.
    forced: Habit,
}

/// What a log has done so far with a kind of step that it may leave out.
#[derive(Clone, Copy, PartialEq)]
enum Habit {
    Unknown,
    Logs,
    LeavesOut,
}

impl Habit {
    fn record(&mut self, is_logged: bool) {
        *self = if is_logged && *self != Self::LeavesOut { Self::Logs } else { Self::LeavesOut };
    }
}

impl ByRule {
    /// After the steps of `path`, for a log that goes on with the vertex `next`.
    pub fn new(mut referee: Referee, path: &[Step], next: Option<Vertex>) -> Self {
        for (index, step) in path.iter().enumerate() {
            // An interchange is for the vertex that is colored after it.
            let chosen = match path.get(index + 1) {
                Some(&Step::Color { vertex, .. }) => vertex,
                _ => next.unwrap_or(Vertex::at(0)),
            };
            referee.take(step, chosen);
        }
        Self { referee, ties: Ties::default(), uncolorings: Habit::Unknown, forced: Habit::Unknown }
    }

    /// The next step, the vertex that it is for, and how many of the `entries` it stands for.
    fn legal_step(&self, entries: &[Assignment]) -> Result<(Step, Vertex, usize), Violation> {
        let (entry, referee) = (entries[0], &self.referee);
        let is_back =
            referee.recipe().algorithm.searches() && referee.colors()[entry.vertex.index()].is_some();
        // Many programs log no uncolorings, only the new color of the vertex that they come back to.
        let proposal = if is_back { Assignment { color: Color::NONE, ..entry } } else { entry };
        let fault = match referee.judge(proposal, TieBreak::Index) {
            Ok(step) => return Ok((step, entry.vertex, usize::from(proposal == entry))),
            Err(fault) => fault,
        };
        let forced =
            referee.forced().map(|Assignment { vertex, color }| (Step::Color { vertex, color }, vertex, 0));
        match fault {
            Violation::MustUncolor { last, .. }
                if proposal != entry || is_back && self.forced == Habit::LeavesOut =>
            {
                Ok((referee.uncoloring(last), last, 0))
            }
            Violation::NotFirst(_) | Violation::LargerDomain { .. } => forced.ok_or(fault),
            Violation::TooEarly(_) if forced.is_some() && self.forced != Habit::Logs => forced.ok_or(fault),
            // Where vertices tie, the program has most likely given up at the one that needs the highest color.
            Violation::TooEarly(next) => Err(Violation::TooEarly(
                referee.choices().fold(next, |a, b| if b.color > a.color { b } else { a }),
            )),
            _ => self.interchange(entries).ok_or(fault),
        }
    }

    /// The legal interchange that `entries` begin with.
    fn interchange(&self, entries: &[Assignment]) -> Option<(Step, Vertex, usize)> {
        let before = self.referee.colors();
        let count = entries.iter().take_while(|entry| before[entry.vertex.index()].is_some()).count();
        let mut proposed = before.to_vec();
        for entry in &entries[..count] {
            proposed[entry.vertex.index()] = entry.color;
        }
        // Only the coloring after it tells which of the tied vertices it is for.
        let next = entries.get(count).map(|entry| entry.vertex);
        let tied = &self.referee.allowed().tied;
        let mut chosen = next.filter(|next| tied.contains(next)).into_iter().chain(tied.iter().copied());
        chosen.find_map(|vertex| {
            let (step, mut after) = (self.referee.interchange_for(vertex)?, before.to_vec());
            step.apply(&mut after);
            (after == proposed).then_some((step, vertex, count))
        })
    }
}

impl Judge for ByRule {
    fn colors(&self) -> &[Color] {
        self.referee.colors()
    }

    fn follow(&mut self, entries: &[Assignment]) -> Result<(Step, usize), Violation> {
        let (step, chosen, count) = self.legal_step(entries)?;
        match step {
            Step::Uncolor { .. } => self.uncolorings.record(count > 0),
            _ if self.referee.forced().is_some() => self.forced.record(count > 0),
            _ => {}
        }
        if count > 0 && !matches!(step, Step::Uncolor { .. }) {
            self.ties.record(self.referee.allowed(), chosen);
        }
        self.referee.take(&step, chosen);
        Ok((step, count))
    }

    /// A search that finds no solution ends on uncolorings, and one that finds one may end on forced colorings.
    /// No later entry implies those.
    fn ending(&self) -> Option<Vec<Step>> {
        let (mut referee, mut steps) = (self.referee.clone(), Vec::new());
        while self.forced != Habit::Logs
            && let Some(Assignment { vertex, color }) = referee.forced()
        {
            let step = Step::Color { vertex, color };
            referee.take(&step, vertex);
            steps.push(step);
        }
        while self.uncolorings != Habit::Logs
            && let Some(last) = referee.due_back()
        {
            let step = referee.uncoloring(last);
            referee.take(&step, last);
            steps.push(step);
        }
        referee.is_over().then_some(steps)
    }

    fn due(&self) -> &[Vertex] {
        &self.referee.allowed().tied
    }

    fn ties(&self) -> Ties {
        self.ties
    }
}
