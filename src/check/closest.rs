//! Which of our algorithms a log equals, or comes closest to. Each is dropped at its first difference.

use itertools::iproduct;

use super::audit::{Audit, Rule};
use super::proper::Revisits;
use super::read::Log;
use crate::coloring::{Algorithm, ColorOrder, Family, Lookahead, Order, Preset, Recipe, RunSpec, TieBreak};
use crate::graph::MAX_VERTICES;
use crate::puzzle::Puzzle;
use crate::timeline::Outcome;
use crate::work::Work;

pub(super) struct Closest {
    /// The next is the last.
    waiting: Vec<Recipe>,
    tried: Vec<RunSpec>,
    current: Option<Audit>,
    /// How many colors the program had, as far as its log shows.
    pub highest_color: u16,
    /// The one that goes farthest with the log. Of several, the one that comes first in the menu.
    pub best: Option<Audit>,
    /// Those that take the log's very steps, if any is as good as the best.
    pub equals: Vec<Recipe>,
}

impl Closest {
    pub fn new(puzzle: &Puzzle, log: &Log, revisits: Revisits) -> Self {
        let can_be = |algorithm: Algorithm| match revisits {
            _ if log.entries.is_empty() || log.is_answer => false,
            Revisits::Never => algorithm.suits(puzzle),
            Revisits::Uncoloring => algorithm.searches(),
            _ => algorithm.searches() || algorithm == Algorithm::DsaturInterchange,
        };
        let waiting = combinations().into_iter().rev().filter(|recipe| can_be(recipe.algorithm)).collect();
        let highest = log.entries.iter().map(|entry| entry.color.get()).fold(0, u16::max);
        let highest_color = highest.min(MAX_VERTICES as u16);
        Self { waiting, tried: Vec::new(), current: None, highest_color, best: None, equals: Vec::new() }
    }

    pub fn work(&mut self, puzzle: &Puzzle, log: &Log, revisits: Revisits) -> Work {
        if let Some(audit) = self.current.take_if(|audit| audit.work(&mut |_, _| {}).is_done()) {
            // With no more colors than it has used so far, any log that breaks off could pass for a failed search.
            let has_failed = audit.outcome == Some(Outcome::NoSolution);
            if !has_failed || puzzle.color_limit().is_some() || revisits != Revisits::Never {
                self.weigh(audit, log);
            }
        } else if self.current.is_none() {
            let Some(recipe) = self.waiting.pop() else { return Work::Done };
            let lacks_colors = recipe.family().needs_colors() && puzzle.color_limit().is_none();
            let spec = RunSpec::new(puzzle, recipe, lacks_colors.then_some(self.highest_color));
            if !self.tried.iter().any(|other| is_twin(other, &spec, log)) {
                self.tried.push(spec.clone());
                self.current = Some(Audit::new(Rule::Of(spec), log, revisits));
            }
        }
        Work::Remaining
    }

    fn weigh(&mut self, audit: Audit, log: &Log) {
        let rank = |audit: &Audit| {
            (audit.accepted, audit.forced == 0, audit.outcome.is_some(), equal_recipe(audit).is_some())
        };
        if self.best.as_ref().is_some_and(|best| rank(best) > rank(&audit)) {
            return;
        }
        let equal = equal_recipe(&audit);
        if self.best.as_ref().is_none_or(|best| rank(best) < rank(&audit)) {
            (self.best, self.equals) = (Some(audit), Vec::new());
        }
        // It may take each of the others seconds to get to where such a log begins.
        if equal.is_some() && log.transcript.steps_before > 0 {
            self.waiting.clear();
        }
        self.equals.extend(equal);
    }
}

/// The audit's recipe, with the tie-break under which it takes the log's very steps, if there is one.
fn equal_recipe(audit: &Audit) -> Option<Recipe> {
    let &tie_break = TieBreak::ALL.iter().find(|&&tie_break| audit.ties().go_by(tie_break))?;
    audit.fault.is_none().then_some(Recipe { tie_break, ..audit.rule.recipe()?.clone() })
}

/// Whether one audit serves both. An audit takes any tie, so a tie-break matters only to the steps before a log.
/// And two orders may be the same, as "largest first" and "by number" are on any Sudoku.
fn is_twin(a: &RunSpec, b: &RunSpec, log: &Log) -> bool {
    let tie_break = if log.transcript.steps_before == 0 { a.recipe.tie_break } else { b.recipe.tie_break };
    a.first == b.first && a.recipe == Recipe { order: a.recipe.order, tie_break, ..b.recipe.clone() }
}

/// The items of the menu, and then all else that the parts can be put together to.
fn combinations() -> Vec<Recipe> {
    let parts = iproduct!(Algorithm::ALL, Order::ALL, TieBreak::ALL, Lookahead::ALL, ColorOrder::ALL);
    let mut recipes = Preset::with_all_ties();
    for (&algorithm, &order, &tie_break, &lookahead, &color_order) in parts {
        let recipe = Recipe { order, tie_break, lookahead, color_order, ..Recipe::default() };
        let recipe = recipe.with_algorithm(algorithm);
        if !recipes.contains(&recipe) {
            recipes.push(recipe);
        }
    }
    recipes.retain(|recipe| recipe.family() != Family::LocalSearch);
    recipes
}
