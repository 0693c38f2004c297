//! What lookahead makes of one coloring, as evidence for a step.

use super::Lookahead;
use super::domains::{Domains, Strike};
use crate::graph::{Color, ColorSet, FreeColors, Vertex};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Foresight {
    pub color: Color,
    /// The neighbors that lose the color.
    pub struck: Vec<Vertex>,
    /// Under arc consistency, the vertices that are left with one color, in the order of the wave. If it
    /// empties a vertex, only those that have a part in that.
    pub forced: Vec<Forced>,
    /// The strike that leaves a vertex with none.
    pub emptied: Option<Strike>,
    /// All domains before the coloring, unless there are too many colors to show.
    pub domains: Option<Vec<ColorSet>>,
}

/// A vertex with one color left.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Forced {
    /// How it lost its last color but one.
    pub strike: Strike,
    pub color: Color,
    /// How many forced vertices lie between it and the colored one.
    pub round: u16,
}

impl Foresight {
    /// What follows from giving `vertex` its `color`, if the search looks ahead.
    pub(super) fn of(
        domains: Option<&Domains>,
        lookahead: Lookahead,
        vertex: Vertex,
        color: Color,
    ) -> Option<Self> {
        let domains = domains.filter(|_| lookahead != Lookahead::None)?;
        let mut after = domains.clone();
        after.add(vertex, color);
        let strikes = after.latest_strikes();
        let emptied = strikes.iter().copied().find(|strike| strike.left == 0);
        let mut forced = if lookahead == Lookahead::Arc { wave(&after) } else { Vec::new() };
        if let Some(emptied) = emptied {
            let culprits = culprits(strikes, emptied.vertex);
            forced.retain(|link| {
                link.strike.vertex != emptied.vertex && culprits.contains(&link.strike.vertex)
            });
        }
        Some(Self {
            color,
            struck: strikes.iter().filter(|strike| strike.by == vertex).map(|strike| strike.vertex).collect(),
            forced,
            emptied,
            domains: domains.as_sets(),
        })
    }

    /// Leaves out the neighbors that merely lose the color.
    pub(super) fn only_to_dead_end(self) -> Self {
        Self { struck: Vec::new(), ..self }
    }
}

/// The vertices whose strikes, directly or through others, leave `emptied` without a color.
fn culprits(strikes: &[Strike], emptied: Vertex) -> Vec<Vertex> {
    let mut culprits = Vec::new();
    for strike in strikes.iter().rev() {
        if strike.vertex == emptied || culprits.contains(&strike.vertex) {
            culprits.push(strike.by);
        }
    }
    culprits
}

fn wave(after: &Domains) -> Vec<Forced> {
    let mut wave: Vec<Forced> = Vec::new();
    for &strike in after.latest_strikes().iter().filter(|strike| strike.left == 1) {
        // A vertex that is emptied later has its one color in the strike that empties it.
        let emptying = || after.latest_strikes().iter().rfind(|later| later.vertex == strike.vertex);
        let color = after.domain(strike.vertex).next().or_else(|| emptying().map(|later| later.color));
        let cause = wave.iter().rfind(|earlier| earlier.strike.vertex == strike.by);
        let round = cause.map_or(0, |cause| cause.round + 1);
        wave.extend(color.map(|color| Forced { strike, color, round }));
    }
    wave
}
