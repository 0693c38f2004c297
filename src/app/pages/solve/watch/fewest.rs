//! Solve on a bare graph: how a run ends, and the search for the fewest colors.

use super::Watch;
use super::story::{change, refutation, switch_to, watch};
use crate::app::protocol::Change;
use crate::app::protocol::solve::{Topic, WatchAction};
use crate::app::shared::{Analysis, BoundsSearch, Model, Narration};
use crate::coloring::{Algorithm, Bounds, Family};
use crate::graph::Coloring;
use crate::numbers::counted;
use crate::scene::prose::Strong;
use crate::scene::{Mark, Picture};
use crate::timeline::Outcome;

fn colors(count: u16) -> String {
    counted(count.into(), "color")
}

impl Watch {
    pub(super) fn seek_fewest_colors(&mut self, model: &mut Model) {
        model.is_worth_keeping |= model.current.example.is_none();
        model.current.seek_fewest(&self.run.recipe().seed);
        self.tell(Topic::Fewest);
    }

    pub(super) fn graph_ending(&self, bounds: &Bounds) -> Narration {
        let (state, k) = (self.run.state(), self.run.puzzle().k());
        let steps = counted(state.step(), "step");
        let taken = state.colors().color_count();
        let colored = Strong(format!("Colored with {}", colors(taken)));
        let result = match state.outcome() {
            Outcome::Stuck if self.run.recipe().family() == Family::Deduction => {
                let sentence =
                    format!("{} The strategies need a Sudoku's cliques and givens.", Strong("Stuck."));
                return Narration::new("Result", sentence)
                    .offer_run("Try DSatur", switch_to(Algorithm::Dsatur));
            }
            Outcome::Stuck => format!(
                "{} It found no way with {} in {steps}, which proves nothing.",
                Strong("Stuck."),
                colors(k)
            ),
            Outcome::NoSolution => {
                format!("{} {}", Strong(format!("Not with {}.", colors(k))), refutation(state))
            }
            _ if taken <= bounds.upper => format!("{colored} in {steps}."),
            _ if self.run.recipe().algorithm.takes_order() => {
                let sentence = format!(
                    "{colored}, where {} will do. The order is to blame: some order needs no more.",
                    bounds.upper
                );
                return Narration::new("Result", sentence)
                    .offer("Try your own order", change(Change::OwnOrder))
                    .offer_run("Let DSatur choose", switch_to(Algorithm::Dsatur));
            }
            _ => format!("{colored}, which is more than it needs."),
        };
        let narration = Narration::new("Result", format!("{result} {}", standing(bounds)));
        if bounds.is_proved() {
            narration
        } else {
            narration.offer("Find the fewest colors", watch(WatchAction::FewestColors))
        }
    }
}

/// The best coloring so far, with the clique once the search rests.
pub(super) fn picture(known: &Analysis) -> Picture {
    let Some(search) = known.bounds_search() else {
        return Picture::new(known.puzzle(), known.puzzle().givens());
    };
    let mut picture = Picture::new(known.puzzle(), &search.proved.best);
    if search.under_way().is_none() {
        mark_clique(&mut picture, &search.proved);
    }
    picture
}

/// How the search for the fewest colors stands, beside its best coloring.
pub(super) fn story(search: &BoundsSearch) -> Narration {
    let bounds = &search.proved;
    let best = Strong(colors(bounds.upper));
    let Some(fewest) = search.under_way() else {
        let narration = Narration::new("Result", format!("This coloring has {best}. {}", standing(bounds)));
        return if bounds.is_proved() {
            narration
        } else {
            narration.offer("Search on", watch(WatchAction::FewestColors))
        };
    };
    let left = fewest
        .clashes()
        .map_or(String::new(), |count| format!(", with {} still to mend", counted(count.into(), "edge")));
    let sentence = format!(
        "{best} so far, and at least {} needed. Tabu search is trying {}{left}.",
        bounds.lower,
        bounds.upper - 1
    );
    Narration { is_passing: true, ..Narration::new("Fewest colors", sentence) }
        .offer("Stop", watch(WatchAction::StopFewest))
}

/// What the bounds say.
fn standing(bounds: &Bounds) -> String {
    let (lower, upper) = (bounds.lower, bounds.upper);
    if !bounds.is_proved() {
        let ground = if bounds.rests_on_clique() {
            "the marked clique"
        } else if bounds.rests_on_givens() {
            "counting the colors of the givens"
        } else {
            "a search"
        };
        return format!("{upper} is an upper bound, and {ground} makes {lower} a lower bound.");
    }
    let proof = match lower {
        0 => "There is no vertex".into(),
        _ if bounds.rests_on_clique() => format!("The marked clique needs {lower}, and {lower} will do"),
        _ if bounds.rests_on_givens() => format!("The givens have {}, and no more are needed", colors(lower)),
        _ => format!("{lower} will do, and {} will not", lower - 1),
    };
    let fewest = if bounds.has_givens() { "the fewest with these givens" } else { "the chromatic number" };
    format!("{proof}, so {}.", Strong(format!("{fewest} is {upper}")))
}

/// Marks the clique, if the lower bound rests on it.
pub(super) fn mark_clique(picture: &mut Picture, bounds: &Bounds) {
    if bounds.rests_on_clique() {
        picture.marks.extend(Mark::clique(&bounds.clique));
    }
}
