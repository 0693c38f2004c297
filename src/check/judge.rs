//! What an audit asks of a rule.

use crate::coloring::{Leaders, TieBreak, Violation};
use crate::graph::{Color, Vertex};
use crate::timeline::{Assignment, State, Step};

/// Keeps the coloring of a log, and takes each step that its rule allows.
pub(super) trait Judge {
    fn colors(&self) -> &[Color];

    /// Takes the next step, given the `entries` that are left, and tells how many of them it stands for: none if
    /// the log leaves the step out. There is an entry, and it changes the coloring.
    fn follow(&mut self, entries: &[Assignment]) -> Result<(Step, usize), Violation>;

    /// After the last entry: the steps that the run has left, if it has ended but for those that a log may leave out.
    fn ending(&self) -> Option<Vec<Step>>;

    /// The vertices that the rule asks for next, if it asks for any.
    fn due(&self) -> &[Vertex] {
        &[]
    }

    fn ties(&self) -> Ties {
        Ties::default()
    }
}

/// For an algorithm without a rule, the very steps of its run. That only serves to name a log that equals it.
impl Judge for State {
    fn colors(&self) -> &[Color] {
        Self::colors(self)
    }

    fn follow(&mut self, entries: &[Assignment]) -> Result<(Step, usize), Violation> {
        match self.take_step() {
            Some(step @ Step::Eliminate { .. }) => Ok((step, 0)),
            Some(step @ Step::Color { vertex, color }) if entries[0] == (Assignment { vertex, color }) => {
                Ok((step, 1))
            }
            _ => Err(Violation::Over),
        }
    }

    fn ending(&self) -> Option<Vec<Step>> {
        self.is_final().then(Vec::new)
    }
}

/// Which ways to break ties a log has departed from.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Ties {
    /// Whether any choice had more than one legal vertex.
    pub any: bool,
    not_by_index: bool,
    not_by_degree: bool,
    /// Whether it has taken one that has not the most uncolored neighbors.
    pub has_lower_degree: bool,
}

impl Ties {
    pub(super) fn record(&mut self, allowed: &Leaders, chosen: Vertex) {
        self.any |= allowed.tied.len() > 1;
        self.not_by_index |= allowed.tied[0] != chosen;
        self.not_by_degree |= allowed.by_degree[0] != chosen;
        self.has_lower_degree |= !allowed.by_degree.contains(&chosen);
    }

    pub fn go_by(self, tie_break: TieBreak) -> bool {
        match tie_break {
            TieBreak::Degree => !self.not_by_degree,
            TieBreak::Index => !self.not_by_index,
        }
    }
}
