//! Lookahead in the picture: the color struck from the neighbors, the wave of forced colors, and the vertex that is
//! left with none.

use super::{Mark, Picture, Tone};
use crate::coloring::Foresight;
use crate::graph::Vertex;

/// Shows what follows from coloring `vertex`, as far as it has got at a `progress` from 0 to 1.
pub(super) fn show(picture: &mut Picture, vertex: Vertex, foresight: &Foresight, progress: f32) {
    let Foresight { color, struck, forced, emptied, domains } = foresight;
    if picture.candidates.is_some() && domains.is_some() {
        picture.candidates.clone_from(domains);
    }
    let round_of = |by| forced.iter().find(|link| link.strike.vertex == by).map_or(0, |link| link.round + 1);
    let rounds = forced.iter().map(|link| link.round).chain(emptied.map(|strike| round_of(strike.by))).max();
    let now = progress * f32::from(rounds.unwrap_or(0) + 1);
    // A color travels along its edge for one round. Tells whether it has arrived.
    let mut tokens = Vec::new();
    let mut send = |from, to, color, round: u16| {
        let progress = now - f32::from(round);
        if 0.0 < progress && progress < 1.0 {
            tokens.push(Mark::Token { from, to, color, progress });
        }
        progress >= 1.0
    };
    let marks = &mut picture.marks;
    for &neighbor in struck {
        // One that is forced shows the color that it keeps.
        let is_forced = forced.iter().any(|link| link.strike.vertex == neighbor);
        if !is_forced && send(vertex, neighbor, *color, 0) {
            marks.push(Mark::Candidate(neighbor, *color, Tone::Trouble));
        }
    }
    for link in forced {
        let (by, to) = (link.strike.by, link.strike.vertex);
        if send(by, to, link.strike.color, link.round) {
            marks.extend([
                Mark::Link(by, to, Tone::Attention),
                Mark::Candidate(to, link.color, Tone::Attention),
            ]);
        }
    }
    if let Some(strike) = emptied
        && send(strike.by, strike.vertex, strike.color, round_of(strike.by))
    {
        marks.extend([
            Mark::Link(strike.by, strike.vertex, Tone::Trouble),
            Mark::Outline(strike.vertex, Tone::Trouble),
        ]);
        let lost = domains.iter().flat_map(|domains| domains[strike.vertex.index()].iter());
        marks.extend(lost.map(|color| Mark::Candidate(strike.vertex, color, Tone::Trouble)));
    }
    marks.append(&mut tokens);
}
