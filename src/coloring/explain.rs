//! Works out the reason for a step from the coloring, and only for the step on screen, so the algorithms carry no
//! cost for it.

use std::sync::PoisonError;

use super::algorithm::Picks;
use super::greedy::Greedy;
use super::rule_view::{Leaders, RuleView};
use super::{
    Choice, ColorOrder, DecidedBy, Foresight, Lookahead, MostSaturated, Places, Reason, RunSpec, TieBreak,
    strategies, tabu,
};
use crate::graph::Vertex;
use crate::timeline::{Assignment, State, Step};

impl RunSpec {
    /// Why the step after `state` is taken; `None` at the end. The state must be one of its run.
    pub fn reason(&self, state: &State) -> Option<Reason> {
        let mut latest = self.latest.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some((step, reason)) = &*latest
            && *step == state.step()
        {
            return reason.clone();
        }
        let reason = match self.recipe.algorithm.picks() {
            Picks::InOrder | Picks::MostSaturated => by_rule(self, state),
            Picks::BestRepair => tabu::next_repair(state).map(Reason::Repair),
            Picks::EasiestDeduction => strategies::next_deduction(state).map(Reason::Deduce),
        };
        *latest = Some((state.step(), reason.clone()));
        reason
    }
}

/// The reason for the next step of an algorithm that picks its vertices by a rule.
fn by_rule(spec: &RunSpec, state: &State) -> Option<Reason> {
    let view = RuleView::new(spec, state.colors());
    if let Some(vertex) = state.machine::<Greedy<MostSaturated>>().and_then(|machine| machine.freed) {
        return reason(&view, state, choice(&view, vertex, DecidedBy::Freed));
    }
    let Leaders { mut tied, by_degree } = view.leaders();
    let (vertex, decided_by) = match (&tied[..], &by_degree[..], spec.recipe.ties()) {
        (_, _, None) => (*tied.first()?, DecidedBy::Order(spec.recipe.named_order())),
        (&[only], _, _) => (only, DecidedBy::Saturation),
        (_, &[only], Some(TieBreak::Degree)) => (only, DecidedBy::Degree),
        (_, _, Some(TieBreak::Degree)) => (*by_degree.first()?, DecidedBy::DegreeThenIndex),
        (_, _, Some(TieBreak::Index)) => (*tied.first()?, DecidedBy::Index),
    };
    tied.retain(|&other| other != vertex);
    let is_in_clique = spec.recipe.ties().is_some() && spec.first.contains(&vertex);
    let within = if is_in_clique { spec.first.to_vec() } else { Vec::new() };
    reason(&view, state, Choice { tied, within, ..choice(&view, vertex, decided_by) })
}

fn reason(view: &RuleView, state: &State, choice: Choice) -> Option<Reason> {
    let foresee = |before: &RuleView, vertex, color| Foresight::of(before.domains.as_ref()?, vertex, color);
    match state.peek()? {
        Step::Color { vertex, color } => {
            Some(Reason::Color { choice, color, foresight: foresee(view, vertex, color) })
        }
        step @ Step::Uncolor { vertex, color } if view.dead_end().is_some() => {
            let mut before = view.clone();
            before.take(&step);
            Some(Reason::Foreseen { vertex, foresight: foresee(&before, vertex, color)?.only_to_dead_end() })
        }
        Step::Uncolor { vertex, color } => Some(Reason::Retreat { choice, vertex, color }),
        Step::Interchange { vertices, colors } => Some(Reason::Interchange { choice, vertices, colors }),
        _ => None,
    }
}

/// The choice of `vertex`, with no rival.
fn choice(view: &RuleView, vertex: Vertex, decided_by: DecidedBy) -> Choice {
    let neighbors = view.spec.puzzle.graph().neighbors(vertex);
    let colors = neighbors.iter().map(|neighbor| view.colors[neighbor.index()]);
    let mut seen: Vec<_> = colors.filter(|color| color.is_some()).collect();
    seen.sort_unstable();
    seen.dedup();
    let free = view.domain(vertex);
    let constrained = match &view.domains {
        Some(domains) if view.spec.recipe.color_order == ColorOrder::LeastConstraining && free.len() > 1 => {
            free.iter().map(|&color| domains.constrained(vertex, color)).collect()
        }
        _ => Vec::new(),
    };
    let forcing = |color| {
        let is_forced =
            |&&other: &&Vertex| view.colors[other.index()].is_none() && view.domain(other) == [color];
        Some(Assignment { vertex: *neighbors.iter().find(is_forced)?, color })
    };
    let in_cliques = view.domains.as_ref().filter(|_| view.spec.recipe.lookahead == Lookahead::Cliques);
    Choice {
        only_place: in_cliques.and_then(|domains| Places::forcing(domains, vertex)),
        struck: view.free.free(vertex).filter(|color| !free.contains(color)).filter_map(forcing).collect(),
        vertex,
        decided_by,
        tied: Vec::new(),
        within: Vec::new(),
        seen,
        uncolored_degree: view.uncolored_degree(vertex).into(),
        free,
        constrained,
    }
}
