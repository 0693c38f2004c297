//! Lookahead in the picture: the color struck from the neighbors, the wave of forced colors, the vertex that is
//! left with none, and the clique in which a color runs out of places.

use super::{Mark, Picture, Tone};
use crate::coloring::{Cause, Foresight, Places};
use crate::graph::{ColorSet, Coloring, Vertex};

/// On a bare graph with more vertices or colors than these, the domains would hide each other.
const MOST_VERTICES: usize = 30;
const MOST_COLORS: u16 = 6;

/// Sets the colors that are left beside each uncolored vertex of a small bare graph, which has no cells for them.
pub(super) fn show_domains(picture: &mut Picture, domains: impl FnOnce() -> Option<Vec<ColorSet>>) {
    let has_room = picture.colors.len() <= MOST_VERTICES && picture.board.k() <= MOST_COLORS;
    let Some(domains) = (picture.board.is_bare() && has_room).then(domains).flatten() else { return };
    for vertex in picture.colors.uncolored() {
        let left = domains[vertex.index()].iter();
        picture.marks.extend(left.map(|color| Mark::Candidate(vertex, color, Tone::Attention)));
    }
    picture.pencil_in(domains);
}

/// Lights up a clique, and strikes a color from its places there, each with the neighbor that rules it out.
pub(super) fn show_places(picture: &mut Picture, places: &Places, tone: Tone) {
    picture.marks.push(Mark::Clique(places.clique, tone));
    for strike in &places.lost {
        if let Some(by) = strike.by() {
            let evidence = if picture.colors[by.index()].is_some() {
                Mark::Outline(by, Tone::Attention)
            } else {
                Mark::Candidate(by, places.color, Tone::Attention)
            };
            picture.marks.extend([Mark::Link(by, strike.vertex, Tone::Attention), evidence]);
        }
        picture.marks.push(Mark::Candidate(strike.vertex, places.color, Tone::Trouble));
    }
}

/// Shows what follows from coloring `vertex`, as far as it has got at a `progress` from 0 to 1.
pub(super) fn show(picture: &mut Picture, vertex: Vertex, foresight: &Foresight, progress: f32) {
    let Foresight { color, struck, strikes, forced, emptied, no_place, domains } = foresight;
    if picture.candidates.is_some() && domains.is_some() {
        picture.candidates.clone_from(domains);
    }
    if let Some(places) = no_place {
        if progress > 0.0 {
            show_places(picture, places, Tone::Trouble);
        }
        return;
    }
    let link_to = |by: Option<Vertex>| forced.iter().find(|link| Some(link.strike.vertex) == by);
    let round_of = |by| link_to(by).map_or(0, |link| link.round + 1);
    let rounds =
        forced.iter().map(|link| link.round).chain(emptied.map(|strike| round_of(strike.by()))).max();
    let now = progress * f32::from(rounds.unwrap_or(0) + 1);
    // A color travels along its edge for one round. Tells whether it has arrived.
    let mut tokens = Vec::new();
    let mut send = |from: Option<Vertex>, to, color, round: u16| {
        let progress = now - f32::from(round);
        if let Some(from) = from.filter(|_| 0.0 < progress && progress < 1.0) {
            tokens.push(Mark::Token { from, to, color, progress });
        }
        progress >= 1.0
    };
    let marks = &mut picture.marks;
    for &neighbor in struck {
        // One that is forced shows the color that it keeps.
        let is_forced = forced.iter().any(|link| link.strike.vertex == neighbor);
        if !is_forced && send(Some(vertex), neighbor, *color, 0) {
            marks.push(Mark::Candidate(neighbor, *color, Tone::Trouble));
        }
    }
    for link in forced {
        let to = link.strike.vertex;
        if send(link.strike.by(), to, link.strike.color, link.round) {
            match link.strike.cause {
                Cause::Neighbor(by) => marks.push(Mark::Link(by, to, Tone::Attention)),
                Cause::Clique(clique) if emptied.is_some() => {
                    marks.push(Mark::Clique(clique.into(), Tone::Attention));
                }
                // A long wave would light up the whole board.
                Cause::Clique(_) => {}
            }
            marks.push(Mark::Candidate(to, link.color, Tone::Attention));
        }
    }
    if picture.shows_all_candidates {
        let shown =
            strikes.iter().filter(|strike| strike.by() == Some(vertex) || link_to(strike.by()).is_some());
        let arrived = shown.filter(|strike| now >= f32::from(round_of(strike.by()) + 1));
        marks.extend(arrived.map(|strike| Mark::Candidate(strike.vertex, strike.color, Tone::Trouble)));
    }
    if let Some(strike) = emptied
        && send(strike.by(), strike.vertex, strike.color, round_of(strike.by()))
    {
        marks.extend(strike.by().map(|by| Mark::Link(by, strike.vertex, Tone::Trouble)));
        marks.push(Mark::Outline(strike.vertex, Tone::Trouble));
        let lost = domains.iter().flat_map(|domains| domains[strike.vertex.index()].iter());
        marks.extend(lost.map(|color| Mark::Candidate(strike.vertex, color, Tone::Trouble)));
    }
    marks.append(&mut tokens);
}
