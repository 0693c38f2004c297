//! What an example graph stands for, drawn where a Sudoku has its grid. Each vertex has a part of the picture, as it
//! has a cell, and sets out from there when the picture turns into the graph.

mod map;
mod parts;
mod radio;
mod registers;
mod timetable;

use map::AUSTRALIA;
pub(crate) use map::SOUTH_AMERICA;
pub(super) use parts::IllustrationParts;
pub(crate) use radio::places as radio_places;

use crate::graph::{Board, Color};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Illustration {
    Timetable,
    Registers,
    Radio,
    SouthAmerica,
    Australia,
}

impl Illustration {
    pub(super) fn lay_out(self, board: &Board, colors: &[Color], size: f32) -> IllustrationParts {
        match self {
            Self::Timetable => timetable::lay_out(board, colors, size),
            Self::Registers => registers::lay_out(board, size),
            Self::Radio => radio::lay_out(board, size),
            Self::SouthAmerica => SOUTH_AMERICA.lay_out(board, size),
            Self::Australia => AUSTRALIA.lay_out(board, size),
        }
    }
}

#[cfg(test)]
pub(crate) mod tests {
    use super::*;
    use crate::graph::Vertex;

    /// Whether two vertices touch or overlap in the illustration, for those that show edges that way.
    pub fn meet(illustration: Illustration, board: &Board, a: Vertex, b: Vertex) -> Option<bool> {
        let names = [a, b].map(|vertex| board.vertex_name(vertex));
        match illustration {
            Illustration::Timetable => None,
            Illustration::Registers => {
                let [a, b] = names.map(|name| registers::live_range(&name));
                Some(a.start < b.end && b.start < a.end)
            }
            Illustration::Radio => {
                let [a, b] = names.map(|name| radio::mast(&name));
                Some(a.distance(b) < 2.0 * radio::REACH)
            }
            Illustration::SouthAmerica | Illustration::Australia => {
                let map = if illustration == Illustration::Australia { AUSTRALIA } else { SOUTH_AMERICA };
                let [a, b] = names.map(|name| map.outlines(&name).concat());
                Some(a.iter().filter(|point| b.contains(point)).count() > 1)
            }
        }
    }
}
