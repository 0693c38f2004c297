//! The kinds of Sudoku: one row of data each, and the geometry of their grids.

use super::Vertex;
use crate::named::named_enum;

named_enum! {
    /// The size and rules of a Sudoku.
    #[derive(Default)]
    #[non_exhaustive]
    pub enum BoardKind as "board" {
        /// Four colors, in boxes of 2×2: small enough to follow every edge.
        Four = "4x4",
        /// Six colors, in boxes two high and three wide.
        Six = "6x6",
        /// The classic board.
        #[default]
        Nine = "9x9",
        /// Sixteen colors, in boxes of 4×4.
        Sixteen = "16x16",
        /// The classic board, on which the two diagonals are cliques too.
        X = "x",
        /// The classic board, on which four windows between the boxes are cliques too.
        Windoku = "windoku",
        /// The classic size, with regions of any shape in place of the boxes.
        Jigsaw = "jigsaw",
    }
}

named_enum! {
    /// Which rule of the board a clique, or an edge, stands for.
    pub(crate) enum CliqueKind as "kind of clique" {
        Row = "row",
        Column = "column",
        Box = "box",
        Region = "region",
        Diagonal = "diagonal",
        Window = "window",
    }
}

impl CliqueKind {
    /// Whether such a clique is a patch of cells, rather than a line of them.
    pub fn is_patch(self) -> bool {
        match self {
            Self::Box | Self::Region | Self::Window => true,
            Self::Row | Self::Column | Self::Diagonal => false,
        }
    }
}

/// Some cliques of a board: how many, and whether the one with a number holds a row and column.
#[derive(Clone, Copy)]
pub(crate) struct CliqueFamily {
    pub count: usize,
    pub holds: fn(usize, (usize, usize)) -> bool,
}

/// All that sets one kind of board apart.
#[derive(Clone, Copy)]
pub(crate) struct BoardSpec {
    pub title: &'static str,
    /// The height and width of a box.
    pub box_size: (usize, usize),
    /// If each puzzle brings regions in place of the boxes: some to make new puzzles on, as they are written.
    pub layouts: &'static [&'static str],
    /// The cliques beyond rows, columns and boxes.
    pub extra: Option<(CliqueKind, CliqueFamily)>,
    /// Cliques that follow from the others. Only counting uses them.
    pub implied: Option<CliqueFamily>,
    /// What follows `||` in a puzzle's text.
    pub suffix: Option<&'static str>,
    /// The fewest clues of any known puzzle with one solution, and whether fewer are proved impossible.
    pub fewest_clues: (u32, bool),
    /// The fewest clues that the generator dependably reaches.
    pub floor: u32,
    /// How many puzzles the generator tries before it gives up.
    pub effort: u64,
}

const CLASSIC: BoardSpec = BoardSpec {
    title: "9×9",
    box_size: (3, 3),
    layouts: &[],
    extra: None,
    implied: None,
    suffix: None,
    // McGuire, Tugemann and Civario, 2012.
    fewest_clues: (17, true),
    floor: 17,
    // Some sixty times what 17 clues take in the median.
    effort: 3_000_000,
};

const LAST: usize = CLASSIC.box_size.0 * CLASSIC.box_size.1 - 1;

const DIAGONALS: CliqueFamily =
    CliqueFamily { count: 2, holds: |number, (row, column)| column == [row, LAST - row][number] };

/// A row or column crosses the first two windows on its way (0), the other two (1), or none (2).
const BANDS: [usize; LAST + 1] = [2, 0, 0, 0, 2, 1, 1, 1, 2];

const WINDOWS: CliqueFamily = CliqueFamily {
    count: 4,
    holds: |number, (row, column)| (BANDS[row], BANDS[column]) == (number / 2, number % 2),
};

/// Three rows hold each color three times, and two windows in them take two of those. The cells left over
/// have the third. So do those of three columns, and the cells that are left after all that.
const LEFTOVERS: CliqueFamily = CliqueFamily {
    count: 5,
    holds: |number, (row, column)| 3 * BANDS[row] + BANDS[column] == [2, 5, 6, 7, 8][number],
};

/// Each is the same after a half turn, and quick to fill. Not every division of the board can be filled at all.
const JIGSAWS: &[&str] = &[
    "122222333111122363111126663744425563745555563745586663744489999747889999777888889",
    "111222333144522333144552633144852693114852699714852669774855669777885669777888999",
    "111222333112252363411252663441152633744555663774859966744858996747858899777888999",
    "111222233412223336411123336411525536444555666475585996477789996477788896778888999",
    "112222233114423333144222333144455599144555669115556669777888669777786699778888899",
];

impl BoardKind {
    pub(crate) const fn spec(self) -> &'static BoardSpec {
        match self {
            Self::Four => {
                &BoardSpec { title: "4×4", box_size: (2, 2), fewest_clues: (4, true), floor: 4, ..CLASSIC }
            }
            Self::Six => {
                &BoardSpec { title: "6×6", box_size: (2, 3), fewest_clues: (8, true), floor: 8, ..CLASSIC }
            }
            Self::Nine => &CLASSIC,
            Self::Sixteen => &BoardSpec {
                title: "16×16",
                box_size: (4, 4),
                fewest_clues: (55, false),
                floor: 96,
                effort: 10_000,
                ..CLASSIC
            },
            Self::X => &BoardSpec {
                title: "X",
                extra: Some((CliqueKind::Diagonal, DIAGONALS)),
                suffix: Some("X"),
                fewest_clues: (12, false),
                floor: 17,
                effort: 100_000,
                ..CLASSIC
            },
            Self::Windoku => &BoardSpec {
                title: "Windoku",
                extra: Some((CliqueKind::Window, WINDOWS)),
                implied: Some(LEFTOVERS),
                suffix: Some("H"),
                fewest_clues: (11, false),
                floor: 15,
                effort: 100_000,
                ..CLASSIC
            },
            Self::Jigsaw => &BoardSpec {
                title: "Jigsaw",
                layouts: JIGSAWS,
                // Two colors that are not given can be swapped.
                fewest_clues: (8, true),
                floor: 20,
                effort: 100_000,
                ..CLASSIC
            },
        }
    }

    /// Whether each puzzle has regions of its own in place of the boxes.
    pub(crate) const fn has_regions(self) -> bool {
        !self.spec().layouts.is_empty()
    }

    /// Whether each color has a digit key, so that a person can play it or type it in.
    pub(crate) const fn is_playable(self) -> bool {
        self.side() < 10
    }

    /// The height and width of a box.
    pub(crate) const fn box_size(self) -> (usize, usize) {
        self.spec().box_size
    }

    /// The number of cells in a row, which is also the number of colors.
    pub(crate) const fn side(self) -> usize {
        self.box_size().0 * self.box_size().1
    }

    /// The vertices of its cells.
    pub(crate) fn vertices(self) -> impl Iterator<Item = Vertex> + Clone {
        Vertex::first(self.side() * self.side())
    }

    /// The row and column of `vertex`, from 0.
    pub(crate) const fn cell(self, vertex: Vertex) -> (usize, usize) {
        (vertex.index() / self.side(), vertex.index() % self.side())
    }

    pub(crate) const fn vertex_at(self, row: usize, column: usize) -> Vertex {
        Vertex::at(row * self.side() + column)
    }
}
