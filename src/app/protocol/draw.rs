//! The protocol of drawing a graph.

use crate::named::named_enum;
use crate::wire::{apply, incoming, outgoing};

#[apply(incoming)]
pub(crate) enum DrawAction {
    Tool(Tool),
    /// The pointer goes down. With Shift, any tool moves.
    Down {
        at: Pointer,
        shift: bool,
    },
    /// The pointer moves, whether it is down or not.
    Point(Pointer),
    Up,
    /// The pointer has left the pane, or the browser has taken it for a gesture of its own.
    Leave,
    /// Gives up the stroke or the edge that has been begun.
    Abandon,
    /// Adds a vertex where there is room.
    Add,
    // The rest are about the selected vertex.
    /// Begins an edge at it, or ends there the one that has been begun.
    Join,
    /// Moves it by so many steps to the right and down.
    Nudge {
        x: i8,
        y: i8,
    },
    Rename(String),
}

named_enum! {
    /// What the pointer does.
    #[derive(Default)]
    pub(crate) enum Tool as "tool" {
        #[default]
        Pen = "pen",
        Move = "move",
        Eraser = "eraser",
    }
}

/// A point of a pane, in pixels.
#[apply(incoming)]
#[derive(Copy)]
pub(crate) struct Pointer {
    pub pane: usize,
    pub x: f32,
    pub y: f32,
    /// Whether it is a finger, which needs more room.
    pub rough: bool,
}

#[apply(outgoing)]
pub(crate) struct DrawPanel {
    pub tool: Tool,
    /// That of the selected vertex.
    pub name: Option<String>,
    /// Whether an edge has been begun, and waits for its other end.
    pub is_joining: bool,
}
