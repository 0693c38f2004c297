//! What lookahead makes of one coloring, as evidence for a step.

use super::Lookahead;
use super::domains::{Cause, DeadEnd, Domains, Strike};
use crate::graph::{Color, ColorSet, FreeColors, Graph, Vertex};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Foresight {
    pub color: Color,
    /// The neighbors that lose the color.
    pub struck: Vec<Vertex>,
    /// All that the coloring strikes, at them and beyond.
    pub strikes: Vec<Strike>,
    /// Under arc consistency, the vertices that are left with one color, in the order of the wave. If it
    /// empties a vertex, only those that have a part in that.
    pub forced: Vec<Forced>,
    /// The strike that leaves a vertex with none.
    pub emptied: Option<Strike>,
    /// The clique in which a color is left with no place.
    pub no_place: Option<Places>,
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

/// How a color has lost all of its places in a clique, or all but one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Places {
    pub clique: usize,
    pub color: Color,
    pub lost: Vec<Strike>,
}

impl Places {
    fn new(graph: &Graph, clique: usize, color: Color, mut lost: Vec<Strike>) -> Self {
        lost.retain(|strike| strike.color == color && graph.clique(clique).contains(&strike.vertex));
        Self { clique, color, lost }
    }

    /// The clique that has forced the color of `vertex`, if one has.
    pub(super) fn forcing(domains: &Domains, vertex: Vertex) -> Option<Self> {
        let strikes = domains.all_strikes();
        let Cause::Clique(clique) = strikes.iter().rfind(|strike| strike.vertex == vertex)?.cause else {
            return None;
        };
        Some(Self::new(&domains.graph, clique.into(), domains.domain(vertex).next()?, strikes))
    }
}

impl Foresight {
    /// What follows from giving `vertex` its `color`, if the search looks ahead.
    pub(super) fn of(domains: &Domains, vertex: Vertex, color: Color) -> Option<Self> {
        let lookahead = Some(domains.lookahead).filter(|&lookahead| lookahead != Lookahead::None)?;
        let mut after = domains.clone();
        after.add(vertex, color);
        let strikes = after.latest_strikes();
        let emptied = strikes.iter().copied().find(|strike| strike.left == 0);
        let no_place = match after.dead_end() {
            Some(DeadEnd::NoPlace { clique, color }) => {
                Some(Places::new(&domains.graph, clique, color, [&domains.all_strikes(), strikes].concat()))
            }
            _ => None,
        };
        let mut forced = if lookahead.propagates() && no_place.is_none() { wave(&after) } else { Vec::new() };
        if let Some(emptied) = emptied {
            let culprits = culprits(strikes, emptied.vertex);
            forced.retain(|link| {
                link.strike.vertex != emptied.vertex && culprits.contains(&link.strike.vertex)
            });
        }
        Some(Self {
            color,
            struck: strikes
                .iter()
                .filter(|strike| strike.by() == Some(vertex))
                .map(|strike| strike.vertex)
                .collect(),
            strikes: strikes.to_vec(),
            forced,
            emptied,
            no_place,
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
            culprits.extend(strike.by());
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
        // A clique has its turn after all that came before.
        let cause = wave.iter().rfind(|earlier| strike.by().is_none_or(|by| earlier.strike.vertex == by));
        let round = cause.map_or(0, |cause| cause.round + 1);
        wave.extend(color.map(|color| Forced { strike, color, round }));
    }
    wave
}
