//! The digits and tools that stand in for the timeline's controls on pages that are typed into.

use serde::{Deserialize, Serialize};

use crate::graph::Color;
use crate::scene::prose::{Chip, Span, spans};

/// A key or a button of the pad. Digits apply to the selected vertex.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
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
    NotesMode,
    AutoNotes,
    /// The next stage of a hint.
    Hint,
    Check,
    /// Puts a hint or a check away.
    Dismiss,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
pub(crate) struct Pad {
    pub digits: Vec<PadDigit>,
    pub can_undo: bool,
    pub can_redo: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
pub(crate) struct PadDigit {
    pub chip: Vec<Span>,
    /// How many more of it a full board has.
    pub left: usize,
}

impl PadDigit {
    /// One for each of the `k` colors.
    pub(super) fn all(k: u16, colors: &[Color]) -> Vec<Self> {
        let digit = |color| Self {
            chip: spans(&Chip(color).to_string(), k),
            left: usize::from(k).saturating_sub(colors.iter().filter(|&&other| other == color).count()),
        };
        Color::up_to(k).map(digit).collect()
    }
}
