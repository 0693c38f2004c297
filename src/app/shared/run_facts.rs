//! The pseudocode and the counters of a run.

use crate::app::protocol::{Counter, Listing};
use crate::coloring::RunSpec;
use crate::graph::{Color, Coloring};
use crate::numbers::grouped;
use crate::puzzle::Puzzle;
use crate::timeline::State;
use crate::words;
use crate::words::pseudocode::Operation;

/// The pseudocode of a run, while it carries out `operation`. Of two lines for that, the first is lit.
pub fn listing(spec: &RunSpec, operation: Option<Operation>) -> Listing {
    let pseudocode = words::pseudocode::lines(&spec.recipe);
    let line_of = |operation| pseudocode.iter().position(|line| line.operation == Some(operation));
    let bound = format!("≤ {}", spec.puzzle.k());
    Listing {
        lines: pseudocode.iter().map(|line| line.text.replace("≤ k", &bound)).collect(),
        current: operation.and_then(line_of),
    }
}

pub fn colorings(state: &State) -> Counter {
    Counter::new(grouped(state.colorings()), "colors placed")
}

pub fn uncolorings(state: &State) -> Counter {
    Counter::new(grouped(state.uncolorings()), "taken back")
}

pub fn clashes(count: u32) -> Counter {
    Counter { alarm: count > 0, ..Counter::new(grouped(count.into()), "clashing edges") }
}

pub fn recolorings(state: &State) -> Counter {
    Counter::new(grouped(state.step() - state.colorings()), "colors changed")
}

pub fn colored(state: &State) -> Counter {
    Counter::new(format!("{} / {}", state.colors().colored_count(), state.colors().len()), "colored")
}

pub fn highest_color(state: &State, puzzle: &Puzzle) -> Counter {
    let highest = Color::new(state.highest_color());
    Counter {
        value: highest.to_string(),
        label: "highest color",
        alarm: highest.exceeds(puzzle.color_limit()),
    }
}
