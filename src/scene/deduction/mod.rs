//! A deduction in a picture, given away a little at a time.

use super::trail::Trail;
use super::{Mark, Picture, Tone};
use crate::graph::Vertex;
use crate::logic::{Deduction, Demand, Escape, Evidence, Link};
use crate::timeline::Assignment;
use crate::words::deduction::Reveal;

/// Adds a deduction to the picture of the position that it was made in.
pub(crate) fn illustrate(picture: &mut Picture, deduction: &Deduction, reveal: Reveal) {
    picture.shows_all_candidates = true;
    if reveal != Reveal::Step {
        picture.marks.extend(
            deduction.region(&picture.board).into_iter().map(|clique| Mark::Clique(clique, Tone::Attention)),
        );
        return;
    }
    draw_evidence(picture, deduction);
    if picture.trail.is_some() {
        return;
    }
    let placement = deduction.placement.as_slice();
    for (options, tone) in [
        (&deduction.premises[..], Tone::Attention),
        (placement, Tone::Attention),
        (&deduction.removals, Tone::Trouble),
    ] {
        picture.marks.extend(options.iter().map(|option| Mark::Candidate(option.vertex, option.color, tone)));
    }
    if let [Assignment { vertex, .. }] = *placement {
        picture.marks.push(Mark::Outline(vertex, Tone::Attention));
    }
}

/// Puts the `links` of the argument for `deduction`, as far as the one `at`, in place of the picture's marks.
pub(crate) fn illustrate_link(picture: &mut Picture, deduction: &Deduction, links: &[Link], at: usize) {
    picture.marks.clear();
    draw_sides(picture, deduction);
    let tone = if links[at].to.is_empty() { Tone::Trouble } else { Tone::Attention };
    picture.marks.extend(links[at].demand().map(|demand| mark(demand, tone)));
    if let (Evidence::Cover { covers, .. }, None) = (&deduction.evidence, links[at].demand()) {
        for &cover in covers {
            add(picture, mark(cover, Tone::Attention));
        }
    }
    picture.trail = Some(Trail::up_to(links, at));
}

/// Shows a demand: a vertex by its outline, a clique by its tint.
pub(crate) fn mark(demand: Demand, tone: Tone) -> Mark {
    match demand {
        Demand::Vertex(vertex) => Mark::Outline(vertex, tone),
        Demand::Clique(clique, _) => Mark::Clique(clique, tone),
    }
}

fn draw_evidence(picture: &mut Picture, deduction: &Deduction) {
    let link = |&(a, b): &(Vertex, Vertex)| Mark::Link(a, b, Tone::Attention);
    match &deduction.evidence {
        Evidence::Single(demand) => draw_single(picture, *demand, deduction.premises[0]),
        Evidence::Cover { uncovers, .. } => {
            let cliques =
                deduction.region(&picture.board).into_iter().chain(uncovers.and_then(Demand::clique));
            for clique in cliques {
                add(picture, Mark::Clique(clique, Tone::Attention));
            }
            for removal in &deduction.removals {
                // The colors of a hidden subset crowd the others out with no edge between them.
                let rival = deduction.premises.iter().find(|premise| {
                    premise.color == removal.color
                        && picture.board.graph().adjacent(premise.vertex, removal.vertex)
                });
                if let Some(rival) = rival {
                    add(picture, Mark::Link(rival.vertex, removal.vertex, Tone::Trouble));
                }
            }
        }
        Evidence::Chain { links, pairs, .. } if !pairs.is_empty() => {
            draw_sides(picture, deduction);
            picture.marks.extend(pairs.iter().map(link));
            picture.trail = Some(Trail::whole(&links[links.len() - 1..]));
        }
        Evidence::Fork { links, .. } | Evidence::Chain { links, .. } => {
            picture.trail = Some(Trail::whole(links));
        }
        Evidence::Cycle { cycle, escape, .. } => {
            let ends = cycle.iter().zip(cycle.iter().cycle().skip(1));
            picture.marks.extend(ends.map(|(&a, &b)| link(&(a, b))));
            if let Escape::Subset(clique, _) | Escape::Locked(clique, _) = *escape {
                picture.marks.push(Mark::Clique(clique, Tone::Attention));
            }
        }
        Evidence::AllPairsButOne => {}
        Evidence::Contradiction { links, failure, cases } => {
            picture.marks.extend((*cases == 1).then(|| mark(*failure, Tone::Trouble)));
            picture.marks.push(Mark::Outline(deduction.premises[0].vertex, Tone::Attention));
            picture.trail = Some(Trail::whole(links));
        }
    }
}

/// Shows the 2-coloring of a simple coloring.
fn draw_sides(picture: &mut Picture, deduction: &Deduction) {
    if let Evidence::Chain { pairs, .. } = &deduction.evidence {
        for &(first, second) in pairs {
            add(picture, Mark::Side(first, true));
            add(picture, Mark::Side(second, false));
        }
    }
}

/// Shows the colored vertices that rule out the other options of `demand`.
fn draw_single(picture: &mut Picture, demand: Demand, single: Assignment) {
    let Some(clique) = demand.clique() else {
        for (_, blocker) in picture.blockers(single.vertex) {
            picture.marks.push(Mark::Link(blocker, single.vertex, Tone::Attention));
        }
        return;
    };
    picture.marks.push(Mark::Clique(clique, Tone::Attention));
    let graph = picture.board.graph();
    for &other in graph.clique(clique).iter().filter(|other| picture.colors[other.index()].is_none()) {
        let blocker = graph.neighbors_with(other, single.color, &picture.colors).next();
        picture.marks.extend(blocker.map(|blocker| Mark::Link(blocker, other, Tone::Attention)));
    }
}

/// Adds a translucent mark once, or it would be darker than its like.
fn add(picture: &mut Picture, mark: Mark) {
    if !picture.marks.contains(&mark) {
        picture.marks.push(mark);
    }
}

#[cfg(test)]
mod tests;
