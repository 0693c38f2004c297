//! The parts that an algorithm is built from.

use crate::named::named_enum;

named_enum! {
    /// Which of the most saturated vertices DSatur takes. What ties remain go to the lowest vertex.
    #[derive(Default)]
    #[non_exhaustive]
    pub enum TieBreak as "tie-break" {
        /// The one with the most uncolored neighbors: Brélaz's rule.
        #[default]
        Degree = "degree",
        /// The lowest vertex at once.
        Index = "index",
    }
}

named_enum! {
    /// How a search sees a dead end coming. The *domain* of a vertex is the colors that it may still take.
    #[derive(Default)]
    #[non_exhaustive]
    pub enum Lookahead as "lookahead" {
        /// A domain is the free colors, and only that of the chosen vertex is looked at.
        #[default]
        None = "none",
        /// Forward checking: any empty domain is a dead end.
        Forward = "forward",
        /// Arc consistency: as well, a vertex with one color left takes it out of its neighbors' domains.
        Arc = "arc",
        /// As well, in a clique of *k* vertices a color with one place left goes there, and one with none is a dead
        /// end. Players call it a hidden single. A bare graph lists no cliques, so there this is [`Self::Arc`].
        Cliques = "cliques",
    }
}

impl Lookahead {
    /// Whether a color that is forced is followed up before it is given.
    pub(crate) fn propagates(self) -> bool {
        matches!(self, Self::Arc | Self::Cliques)
    }
}

named_enum! {
    /// The order in which a search tries the colors of a vertex.
    #[derive(Default)]
    #[non_exhaustive]
    pub enum ColorOrder as "color order" {
        /// By number.
        #[default]
        Lowest = "lowest",
        /// First the color that the fewest uncolored neighbors could take.
        LeastConstraining = "least-constraining",
    }
}
