//! Unique rectangles and BUG+1: what must be so, or the puzzle would have a second solution.

use super::{Deduction, Demand, Evidence, Position, Strategy};
use crate::graph::{ColorSet, Graph, Vertex};
use crate::timeline::Assignment;

/// Finds four uncolored vertices that would be a Kempe chain of their own if they took only two colors.
/// Two of them, the *floor*, have no other candidates, so one of the two in the *roof* must escape.
pub(super) fn rectangle(position: &Position) -> Option<Deduction> {
    let graph = position.graph();
    for a in graph.vertices().filter(|&vertex| position.at(vertex).len() == 2) {
        let pair = position.at(a);
        let around =
            |vertex| graph.neighbors(vertex).iter().copied().filter(|&next| position.at(next) & pair == pair);
        for b in around(a).filter(|&b| a < b && position.at(b) == pair) {
            for c in around(b).filter(|&c| c != a) {
                let mut cycles = around(c).filter(|&d| d != a && d != b).map(|d| [a, b, c, d]);
                if let Some(found) = cycles.find_map(|cycle| escape(position, cycle, pair)) {
                    return Some(found);
                }
            }
        }
    }
    None
}

/// Whether two colors that alternate around `cycle` can be swapped: every clique keeps both, or has neither.
fn is_swappable(graph: &Graph, cycle: [Vertex; 4]) -> bool {
    let balanced = |clique| {
        let [a, b, c, d] = cycle.map(|vertex| graph.cliques_of(vertex).contains(clique));
        !(a && c || b && d) && (a || c) == (b || d)
    };
    cycle.iter().all(|&vertex| graph.cliques_of(vertex).iter().all(balanced))
}

fn escape(position: &Position, cycle: [Vertex; 4], pair: ColorSet) -> Option<Deduction> {
    if !is_swappable(position.graph(), cycle) {
        return None;
    }
    let removals = roof_removals(position, [cycle[2], cycle[3]], pair);
    let mut premises = among(position, &cycle, pair);
    premises.retain(|premise| !removals.contains(premise));
    Deduction::removing(Strategy::UniqueRectangle, Evidence::Rectangle { cycle, pair }, premises, removals)
}

/// What follows if a vertex of the `roof` takes a color outside `pair`. Players number these types 1 to 4.
fn roof_removals(position: &Position, roof: [Vertex; 2], pair: ColorSet) -> Vec<Assignment> {
    let [first, second] = roof.map(|vertex| position.at(vertex) - pair);
    let extras = first | second;
    if first.is_empty() != second.is_empty() {
        // Only one of them can.
        return among(position, &[roof[usize::from(first.is_empty())]], pair);
    }
    if let (1, Some(color)) = (extras.len(), extras.iter().next()) {
        // There is only one such color.
        return position.seen_by_all(&roof, color);
    }
    let graph = position.graph();
    for &clique in
        graph.cliques_of(roof[0]).iter().filter(|clique| graph.cliques_of(roof[1]).contains(clique))
    {
        // One of them takes a color of the pair that has no other place, so neither takes the pair's other color.
        let locked = position.census(clique).twice & pair;
        if !locked.is_empty() {
            return among(position, &roof, pair - locked);
        }
    }
    Vec::new()
}

/// The candidates of `vertices` that are among `colors`.
fn among(position: &Position, vertices: &[Vertex], colors: ColorSet) -> Vec<Assignment> {
    let mut options = Vec::new();
    vertices.iter().for_each(|&vertex| options.extend(position.options(Demand::Vertex(vertex))));
    options.retain(|option| colors.contains(option.color));
    options
}

/// Finds the one candidate without which every demand would have exactly two options: a *bivalue universal
/// grave*, in which the options that a solution leaves over are another solution.
pub(super) fn grave(position: &Position) -> Option<Deduction> {
    let graph = position.graph();
    let mut odd = graph.vertices().filter(|&vertex| !matches!(position.at(vertex).len(), 0 | 2));
    let vertex = odd.next().filter(|&vertex| position.at(vertex).len() == 3 && odd.next().is_none())?;
    let buries = |option: &Assignment| {
        let mut rest = position.clone();
        rest.restrict(vertex, position.at(vertex) - ColorSet::of(option.color));
        (0..graph.cliques().len())
            .map(|clique| rest.census(clique))
            .all(|census| census.twice == census.lacking)
    };
    let placement = position.options(Demand::Vertex(vertex)).find(buries)?;
    Some(Deduction::placing(Strategy::Bug, Evidence::Grave, placement))
}
