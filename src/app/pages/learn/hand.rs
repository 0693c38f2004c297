//! The reader's own coloring.

use super::script::Brush;
use crate::app::protocol::learn::LearnAction;
use crate::app::shared::Narration;
use crate::graph::{Color, FreeColors, NeighborCounts, Vertex};
use crate::puzzle::Puzzle;
use crate::scene::{Edges, Mark, Picture};
use crate::words::learn as words;

/// Enough for any map, and for the small Sudoku.
const CYCLE: u16 = 4;

pub(super) struct Hand {
    pub puzzle: Puzzle,
    pub brush: Brush,
    pub colors: Vec<Color>,
    /// The vertex that was given a color last.
    pub latest: Option<Vertex>,
}

impl Hand {
    pub fn new(puzzle: Puzzle, brush: Brush) -> Self {
        Self { colors: puzzle.givens().to_vec(), puzzle, brush, latest: None }
    }

    /// Takes on the `colors` of a link, if they are ones that presses could have given.
    pub fn restore(&mut self, colors: &[Color]) {
        let most = if self.brush == Brush::Cycle { CYCLE } else { self.colors.len() as u16 };
        let fits =
            |(given, color): (&Color, &Color)| color.get() <= most && (given.is_none() || given == color);
        if colors.len() == self.colors.len() && self.puzzle.givens().iter().zip(colors).all(fits) {
            self.colors = colors.to_vec();
        }
    }

    pub fn is_begun(&self) -> bool {
        self.colors != self.puzzle.givens()
    }

    pub fn press(&mut self, vertex: Vertex) {
        let color = self.colors[vertex.index()];
        if self.puzzle.givens()[vertex.index()].is_some() {
            return;
        }
        self.colors[vertex.index()] = match self.brush {
            Brush::Cycle => Color::new((color.get() + 1) % (CYCLE + 1)),
            Brush::Greedy | Brush::Informed if color.is_some() => Color::NONE,
            Brush::Greedy | Brush::Informed => self.free_colors().next_free(vertex, Color::NONE),
        };
        self.latest = Some(vertex).filter(|vertex| self.colors[vertex.index()].is_some());
    }

    fn free_colors(&self) -> NeighborCounts {
        NeighborCounts::new(self.puzzle.shared_graph(), self.puzzle.k()).with(&self.colors)
    }

    /// The puzzle with the reader's colors as givens, but for any that its board does not have.
    pub fn as_givens(&self) -> Puzzle {
        let given =
            |&color: &Color| if color.exceeds(self.puzzle.color_limit()) { Color::NONE } else { color };
        self.puzzle.with_givens(self.colors.iter().map(given).collect())
    }

    pub fn picture(&self) -> Picture {
        let mut picture = Picture::new(&self.puzzle, &self.colors);
        picture.marks = Mark::clashes(self.puzzle.graph(), &self.colors);
        // The edges are what the reader goes by, so they all stay.
        if self.brush == Brush::Informed {
            picture.show_saturations();
        } else if picture.edges == Edges::Open || !picture.marks.is_empty() {
            picture.edges = Edges::All;
            picture.candidates = None;
        }
        picture
    }

    pub fn narration(&self) -> Narration {
        Narration::new("Your turn", self.sentence()).offer_if(
            self.is_begun(),
            "Start over",
            LearnAction::Clear,
        )
    }

    fn sentence(&self) -> String {
        let (board, colors) = (self.puzzle.board(), &self.colors);
        words::verdict(board, colors, self.latest).unwrap_or_else(|| match (self.brush, self.latest) {
            (Brush::Cycle, _) if self.is_begun() => words::so_far(colors),
            (Brush::Cycle, _) => words::PRESS_TO_COLOR.into(),
            (_, None) => words::PRESS_FOR_LOWEST.into(),
            (brush, Some(vertex)) => {
                let candidates = (brush == Brush::Informed).then(|| self.free_colors().free(vertex).count());
                words::took(board, vertex, colors[vertex.index()], candidates)
            }
        })
    }
}
