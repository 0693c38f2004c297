//! The ladder of strategies: their names, their ratings, and the general pattern that finds each.

use super::Rating;
use crate::named::named_enum;

named_enum! {
    /// A named way to make progress. They are declared, and tried, from the easiest to the hardest.
    pub(crate) enum Strategy as "strategy" {
        LastCell = "last cell",
        HiddenSingleInBox = "hidden single in a box",
        HiddenSingleInLine = "hidden single in a line",
        DirectPointing = "direct pointing",
        DirectClaiming = "direct claiming",
        DirectHiddenPair = "direct hidden pair",
        NakedSingle = "naked single",
        DirectHiddenTriple = "direct hidden triple",
        Pointing = "pointing",
        Claiming = "claiming",
        NakedPair = "naked pair",
        XWing = "X-wing",
        HiddenPair = "hidden pair",
        NakedTriple = "naked triple",
        Swordfish = "swordfish",
        HiddenTriple = "hidden triple",
        Skyscraper = "skyscraper",
        Kite = "two-string kite",
        TurbotFish = "turbot fish",
        XyWing = "XY-wing",
        EmptyRectangle = "empty rectangle",
        XyzWing = "XYZ-wing",
        UniqueRectangle = "unique rectangle",
        UniqueLoop = "unique loop",
        NakedQuad = "naked quad",
        Jellyfish = "jellyfish",
        HiddenQuad = "hidden quad",
        Bug = "BUG+1",
        SimpleColoring = "simple coloring",
        XChain = "X-chain",
        XyChain = "XY-chain",
        WWing = "W-wing",
        InferenceChain = "alternating inference chain",
        Contradiction = "contradiction",
        NestedContradiction = "nested contradiction",
    }
}

/// Which demands are the bases of a [cover](super::cover), and which its covers.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum CoverKind {
    /// Vertices of a clique, covered by its colors.
    Naked,
    /// Colors of a clique, covered by its vertices.
    Hidden,
    /// One color: a box, region or window, covered by another kind of clique.
    Pointing,
    /// One color: a line, covered by another kind.
    Claiming,
    /// One color: rows covered by columns, or columns by rows. Other kinds may overlap among themselves.
    Fish,
}

/// How a strategy is found.
pub(super) enum Pattern {
    Single,
    /// A cover of this size.
    Cover(CoverKind, u32),
    /// The same, if it uncovers a hidden single at once.
    Direct(CoverKind, u32),
    StrongLinks,
    /// A wing whose pivot has this many candidates.
    Wing(u16),
    /// A cycle of at most this many vertices.
    Cycle(usize),
    AllPairsButOne,
    /// Not a pattern, but a search among several strategies for the shortest argument.
    Search,
}

impl Strategy {
    /// Its rating in tenths, and its pattern.
    pub(super) const fn rung(self) -> (u8, Pattern) {
        match self {
            Self::LastCell => (10, Pattern::Single),
            Self::HiddenSingleInBox => (12, Pattern::Single),
            Self::HiddenSingleInLine => (15, Pattern::Single),
            Self::DirectPointing => (17, Pattern::Direct(CoverKind::Pointing, 1)),
            Self::DirectClaiming => (19, Pattern::Direct(CoverKind::Claiming, 1)),
            Self::DirectHiddenPair => (20, Pattern::Direct(CoverKind::Hidden, 2)),
            Self::NakedSingle => (23, Pattern::Single),
            Self::DirectHiddenTriple => (25, Pattern::Direct(CoverKind::Hidden, 3)),
            Self::Pointing => (26, Pattern::Cover(CoverKind::Pointing, 1)),
            Self::Claiming => (28, Pattern::Cover(CoverKind::Claiming, 1)),
            Self::NakedPair => (30, Pattern::Cover(CoverKind::Naked, 2)),
            Self::XWing => (32, Pattern::Cover(CoverKind::Fish, 2)),
            Self::HiddenPair => (34, Pattern::Cover(CoverKind::Hidden, 2)),
            Self::NakedTriple => (36, Pattern::Cover(CoverKind::Naked, 3)),
            Self::Swordfish => (38, Pattern::Cover(CoverKind::Fish, 3)),
            Self::HiddenTriple => (40, Pattern::Cover(CoverKind::Hidden, 3)),
            Self::Skyscraper => (40, Pattern::StrongLinks),
            Self::Kite => (41, Pattern::StrongLinks),
            Self::TurbotFish => (42, Pattern::StrongLinks),
            Self::XyWing => (42, Pattern::Wing(2)),
            Self::EmptyRectangle => (43, Pattern::StrongLinks),
            Self::XyzWing => (44, Pattern::Wing(3)),
            Self::UniqueRectangle => (45, Pattern::Cycle(4)),
            Self::UniqueLoop => (46, Pattern::Cycle(8)),
            Self::NakedQuad => (50, Pattern::Cover(CoverKind::Naked, 4)),
            Self::Jellyfish => (52, Pattern::Cover(CoverKind::Fish, 4)),
            Self::HiddenQuad => (54, Pattern::Cover(CoverKind::Hidden, 4)),
            Self::Bug => (56, Pattern::AllPairsButOne),
            Self::SimpleColoring | Self::XChain | Self::XyChain => (65, Pattern::Search),
            Self::WWing | Self::InferenceChain => (70, Pattern::Search),
            Self::Contradiction => (70, Pattern::Search),
            Self::NestedContradiction => (95, Pattern::Search),
        }
    }

    /// The lowest rating of a deduction by this strategy.
    pub fn rating(self) -> Rating {
        Rating::from_tenths(self.rung().0)
    }
}
