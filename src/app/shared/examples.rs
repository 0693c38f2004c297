//! The puzzles and the pictures of the examples. Each is known by its place in [`EXAMPLES`].

use crate::graph::Place;
use crate::puzzle::Puzzle;
use crate::read::Format;
use crate::scene::{Illustration, illustration, polar, sheet};
use crate::words::examples::{AUSTRALIA, CROWN, EXAMPLES, MAP, PETERSEN, RADIO, REGISTERS, TIMETABLE};

pub fn puzzle(index: usize) -> Puzzle {
    let text = EXAMPLES[index].text;
    if EXAMPLES[index].meaning.is_none() {
        return Puzzle::from_stored(text).expect("every example is read in a test");
    }
    let graph = Puzzle::read_as(text.replace(", ", "\n").replace('-', ","), Format::Edges).puzzles.remove(0);
    graph.with_places(match index {
        RADIO => illustration::radio_places(graph.board()),
        MAP => illustration::SOUTH_AMERICA.places(graph.board()),
        // Five vertices around, and under each the one that it is joined to.
        PETERSEN => {
            let point = |index: u8| polar(if index < 5 { 1.0 } else { 0.5 }, f32::from(index) / 5.0);
            sheet::spread((0..10).map(point).collect())
        }
        CROWN => (0..4).flat_map(|pair| [150, 850].map(|y| Place::new(pair * Place::SIDE / 3, y))).collect(),
        // As on the map, with room above each vertex for its colors.
        AUSTRALIA => [(40, 400), (920, 560), (380, 100), (800, 190), (660, 840), (300, 850), (430, 520)]
            .map(|(x, y)| Place::new(x, y))
            .into(),
        // The force layout decides.
        _ => Vec::new(),
    })
}

pub fn illustration(index: usize) -> Option<Illustration> {
    match index {
        TIMETABLE => Some(Illustration::Timetable),
        REGISTERS => Some(Illustration::Registers),
        RADIO => Some(Illustration::Radio),
        MAP => Some(Illustration::SouthAmerica),
        AUSTRALIA => Some(Illustration::Australia),
        _ => None,
    }
}

/// The place of `wanted`. A graph is the same wherever its vertices stand.
pub fn index_of(wanted: &Puzzle) -> Option<usize> {
    let wanted = wanted.with_places(Vec::new());
    let mut alike =
        (0..EXAMPLES.len()).filter(|&index| EXAMPLES[index].meaning.is_some() == wanted.is_bare());
    alike.find(|&index| puzzle(index).with_places(Vec::new()) == wanted)
}
