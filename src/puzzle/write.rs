//! A puzzle as text.

use std::fmt::{self, Write};

use super::Puzzle;
use crate::graph::{Board, Color, Grid, Place};

/// One line that parsing reads back, with `.` for a blank. A bare graph is written as DIMACS.
impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.is_bare() {
            return self.write_dimacs(f);
        }
        self.givens.iter().try_for_each(|&color| f.write_char(symbol(color)))?;
        f.write_str(&self.suffix())
    }
}

impl Puzzle {
    /// The rules that the number of cells does not tell: `||X`, `||H` or `|regions`.
    fn suffix(&self) -> String {
        let Board::Grid(Grid { kind, .. }) = *self.board else { return String::new() };
        if kind.has_regions() {
            let region = |vertex| symbol(Color::new(self.board.place_in_box(vertex).0 as u16 + 1));
            format!("|{}", kind.vertices().map(region).collect::<String>())
        } else {
            kind.spec().suffix.map_or(String::new(), |name| format!("||{name}"))
        }
    }

    /// A square of rows with lines between the boxes, as forums like it.
    pub(crate) fn to_grid(&self) -> String {
        let Board::Grid(Grid { kind, .. }) = *self.board else { return self.to_dimacs() };
        let side = kind.side();
        let (height, width) = if kind.has_regions() { (side, side) } else { kind.box_size() };
        let spaced = |cells: &[Color]| {
            cells.iter().map(|&color| symbol(color).to_string()).collect::<Vec<_>>().join(" ")
        };
        let row = |cells: &[Color]| cells.chunks(width).map(spaced).collect::<Vec<_>>().join(" | ") + "\n";
        let band = |cells: &[Color]| cells.chunks(side).map(row).collect::<String>();
        let rule = vec!["-".repeat(2 * width - 1); side / width].join("-+-") + "\n";
        self.givens.chunks(side * height).map(band).collect::<Vec<_>>().join(&rule) + &self.suffix()
    }

    /// The graph in the DIMACS format, whose vertices count from 1. It cannot say givens, names or places, so they
    /// stand in comments.
    pub(crate) fn to_dimacs(&self) -> String {
        let mut text = String::new();
        self.write_dimacs(&mut text).expect("a string takes any text");
        text
    }

    fn write_dimacs(&self, out: &mut dyn fmt::Write) -> fmt::Result {
        let graph = self.graph();
        if !self.is_bare() {
            writeln!(out, "c The graph of the Sudoku {self}")?;
        }
        writeln!(out, "p edge {} {}", graph.vertex_count(), graph.edge_count())?;
        for (number, name) in (1..).zip(self.board.names()) {
            writeln!(out, "c name {number} {name}")?;
        }
        for (number, Place { x, y }) in (1..).zip(self.board.places()) {
            writeln!(out, "c place {number} {x} {y}")?;
        }
        for (number, given) in (1..).zip(&self.givens) {
            if self.is_bare() && given.is_some() {
                writeln!(out, "c given {number} {given}")?;
            }
        }
        for (a, b) in graph.edges() {
            writeln!(out, "e {} {}", a.index() + 1, b.index() + 1)?;
        }
        Ok(())
    }
}

/// The character that stands for `color` in a puzzle's text.
pub(super) fn symbol(color: Color) -> char {
    match char::from_digit(color.get().into(), 36) {
        Some(digit) if color.is_some() => digit.to_ascii_uppercase(),
        _ => '.',
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_grid_has_lines_between_its_boxes_and_reads_back() {
        let puzzle: Puzzle = "1.....2..3.....4".parse().unwrap();
        assert_eq!(puzzle.to_grid(), "1 . | . .\n. . | 2 .\n----+----\n. 3 | . .\n. . | . 4\n");
        assert_eq!(puzzle.to_grid().parse(), Ok(puzzle));
    }
}
