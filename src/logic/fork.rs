//! The argument by cases behind skyscrapers, kites, turbot fish, empty rectangles, and XY- and XYZ-wings.
//!
//! Whichever option meets one demand, the *pivot*, one of a few vertices, the *tips*, takes a certain color.
//! So a vertex that is adjacent to every tip cannot take it.

use super::{Deduction, Demand, Evidence, Inference, Link, Position, Strategy};
use crate::graph::{CliqueKind, Color, Vertex};
use crate::timeline::Assignment;

/// Finds the pattern on one color that goes by the name of `strategy`. The pivot is a clique with two places
/// for the color. One is a tip. The other, the *hinge*, would leave a second clique only the other tips.
pub(super) fn strong_links(position: &Position, strategy: Strategy) -> Option<Deduction> {
    let cliques = 0..position.graph().cliques().len();
    for pivot in cliques.clone() {
        for color in position.census(pivot).twice.iter() {
            let mut places = position.options(Demand::Clique(pivot, color)).map(|option| option.vertex);
            let (a, b) = (places.next()?, places.next()?);
            for (tip, hinge) in [(a, b), (b, a)] {
                let link = StrongLink { position, pivot, color, tip, hinge };
                if let Some(found) = cliques.clone().find_map(|second| link.join(second, strategy)) {
                    return Some(found);
                }
            }
        }
    }
    None
}

/// The only two places for `color` in the clique `pivot`.
struct StrongLink<'a> {
    position: &'a Position,
    pivot: usize,
    color: Color,
    tip: Vertex,
    hinge: Vertex,
}

impl StrongLink<'_> {
    fn join(&self, second: usize, strategy: Strategy) -> Option<Deduction> {
        let &Self { position, pivot, color, tip, hinge } = self;
        let places = || position.options(Demand::Clique(second, color)).map(|option| option.vertex);
        if self.name(second, places().count())? != strategy
            || places().any(|place| place == tip || place == hinge)
        {
            return None;
        }
        let is_blocked = |place: &Vertex| position.graph().adjacent(hinge, *place);
        places().find(is_blocked)?;
        let mut tips = vec![tip];
        tips.extend(places().filter(|place| !is_blocked(place)));
        let arm = Demand::Clique(second, color);
        // With one tip, the hinge itself is impossible, which is an easier strategy's work.
        if tips.len() == 1 {
            return None;
        }
        let found = fork(position, strategy, Demand::Clique(pivot, color), &[arm], tips, color)?;
        found.removals.iter().all(|removal| !found.premises.contains(removal)).then_some(found)
    }

    /// What players call the pattern, if the `second` clique has this many `places` for the color.
    fn name(&self, second: usize, places: usize) -> Option<Strategy> {
        let board = self.position.board();
        match (board.clique_kind(self.pivot), board.clique_kind(second), places) {
            (CliqueKind::Row, CliqueKind::Row, 2) | (CliqueKind::Column, CliqueKind::Column, 2) => {
                Some(Strategy::Skyscraper)
            }
            (CliqueKind::Row, CliqueKind::Column, 2) | (CliqueKind::Column, CliqueKind::Row, 2) => {
                Some(Strategy::Kite)
            }
            (_, _, 2) => Some(Strategy::TurbotFish),
            (_, kind, 3..) if kind.is_patch() => Some(Strategy::EmptyRectangle),
            _ => None,
        }
    }
}

/// Finds a vertex with `size` candidates, each of which is the shared color of two neighbors with two
/// candidates, or would force that color on one of them.
pub(super) fn wing(position: &Position, strategy: Strategy, size: u16) -> Option<Deduction> {
    let graph = position.graph();
    for pivot in graph.vertices().filter(|&vertex| position.at(vertex).len() == size) {
        let wings = || graph.neighbors(pivot).iter().copied().filter(|&wing| position.at(wing).len() == 2);
        for a in wings() {
            if let Some(found) = wings().find_map(|b| spread(position, strategy, [pivot, a, b])) {
                return Some(found);
            }
        }
    }
    None
}

fn spread(position: &Position, strategy: Strategy, vertices: [Vertex; 3]) -> Option<Deduction> {
    let [pivot, a, b] = vertices;
    let shared = position.at(a) & position.at(b);
    if shared.len() != 1 || position.at(pivot) | shared != position.at(a) | position.at(b) {
        return None;
    }
    let color = shared.iter().next()?;
    let tips =
        if position.allows(Assignment { vertex: pivot, color }) { vec![pivot, a, b] } else { vec![a, b] };
    fork(position, strategy, Demand::Vertex(pivot), &[a, b].map(Demand::Vertex), tips, color)
}

/// The deduction, if there is a removal. Each option of `pivot` is a tip, or leaves one of the `arms` only tips.
fn fork(
    position: &Position,
    strategy: Strategy,
    pivot: Demand,
    arms: &[Demand],
    tips: Vec<Vertex>,
    color: Color,
) -> Option<Deduction> {
    let removals = position.seen_by_all(&tips, color);
    if removals.is_empty() {
        return None;
    }
    let is_tip = |option: &Assignment| option.color == color && tips.contains(&option.vertex);
    let mut links = vec![Link::listing(position, pivot)];
    let cases = links[0].to.clone();
    for (index, &case) in cases.iter().enumerate() {
        links.push(Link::new(Inference::Case(index + 1, cases.len()), &[], &[case]));
        let mut reached = vec![case];
        if !is_tip(&case) {
            for &arm in arms.iter() {
                let (lost, left): (Vec<_>, Vec<_>) =
                    position.options(arm).partition(|&option| position.are_rivals(case, option));
                if left.iter().all(is_tip) {
                    links.push(Link::new(Inference::RulesOut, &[case], &lost));
                    links.push(Link::new(Inference::Leaves(arm), &lost, &left));
                    reached = left;
                    break;
                }
            }
        }
        links.push(Link::new(Inference::RulesOut, &reached, &removals));
    }
    links.push(Link::new(Inference::Concludes, &[], &removals));
    let mut premises = cases;
    for &arm in arms {
        premises.extend(position.options(arm));
    }
    Deduction::removing(strategy, Evidence::Fork { pivot, tips, color, links }, premises, removals)
}
