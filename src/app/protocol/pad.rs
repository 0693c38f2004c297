//! The digits and tools that stand in for the timeline's controls on pages that are typed into.

use crate::graph::{Color, Coloring};
use crate::play::MOST_COLORS;
use crate::scene::{Span, spans};
use crate::wire::{apply, incoming, outgoing};
use crate::words::prose::Chip;

/// A key or a button of the pad. Digits apply to the selected vertex.
#[apply(incoming)]
#[derive(Copy, Eq)]
pub(crate) enum Input {
    /// 0 is a blank.
    Digit(u16),
    /// A digit as a note or, in notes mode, as an entry.
    Note(u16),
    Delete,
    Backspace,
    Undo,
    Redo,
    /// Back to the beginning, as one change that can be undone.
    Clear,
}

impl Input {
    /// The number that it stands for where there are no notes. There Shift adds 10 to a digit.
    pub fn number(self) -> Option<u16> {
        match self {
            Self::Digit(number) => Some(number),
            Self::Note(number) => Some(number.saturating_add(10)),
            _ => None,
        }
    }

    /// That number as a color of a bare graph.
    pub fn color(self) -> Option<Color> {
        self.number().filter(|&number| number <= MOST_COLORS).map(Color::new)
    }
}

#[apply(outgoing)]
#[derive(Default)]
pub(crate) struct Pad {
    pub digits: Vec<PadDigit>,
    pub can_undo: bool,
    pub can_redo: bool,
    pub can_uncolor: bool,
    /// Whether an answer is on show, and the next question waits.
    pub can_go_on: bool,
}

#[apply(outgoing)]
pub(crate) struct PadDigit {
    pub chip: Vec<Span>,
    /// How many more of it a full board has, where that is of use.
    pub left: Option<usize>,
}

impl PadDigit {
    /// The key for `color`, where any above `limit` is one too many.
    pub fn new(color: Color, limit: Option<u16>) -> Self {
        Self { chip: spans(&Chip(color).to_string(), limit), left: None }
    }

    /// For a bare graph: one for each color up to the highest of `colors`, and always one more.
    pub fn without_limit(colors: &[Color]) -> Vec<Self> {
        Color::up_to((colors.highest() + 1).clamp(4, MOST_COLORS))
            .map(|color| Self::new(color, None))
            .collect()
    }

    /// One for each of the `k` colors, with how many of it `colors` lacks.
    pub fn all(k: u16, colors: &[Color]) -> Vec<Self> {
        let digit = |color| {
            let placed = colors.iter().filter(|&&other| other == color).count();
            Self { left: Some(usize::from(k).saturating_sub(placed)), ..Self::new(color, Some(k)) }
        };
        Color::up_to(k).map(digit).collect()
    }
}
