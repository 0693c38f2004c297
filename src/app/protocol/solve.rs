//! The protocol of the Solve page, in all its modes.

use derive_more::From;

use super::{Change, RecipePanel};
use crate::check::LogReading;
use crate::wire::{apply, incoming, outgoing};

#[apply(incoming)]
#[derive(From)]
pub(crate) enum SolveAction {
    #[from]
    Change(Change),
    #[from]
    Watch(WatchAction),
    /// In Predict, goes on from an answer.
    NextQuestion,
    /// Checks the steps that another program has logged.
    CheckSteps(
        #[serde(with = "serde_bytes")]
        #[cfg_attr(feature = "web", tsify(type = "Uint8Array"))]
        Vec<u8>,
    ),
    /// In Check, reads the log again as the user says.
    ReadLogAs(LogReading),
    /// In Check, holds the log to no algorithm.
    AcceptAny,
    /// In Check, turns to the algorithm that the verdict has named.
    TakeBetterFit,
}

/// What can be done with a run that is watched. Each of these turns to that mode.
#[apply(incoming)]
#[derive(Copy)]
pub(crate) enum WatchAction {
    NextDeadEnd,
    NextGuess,
    /// The next step that changes the selected vertex.
    NextChange,
    FirstWrongChoice,
    FewestColors,
    StopFewest,
    ShowSolution,
    /// Begins an order of the user's own anew.
    ClearOrder,
}

/// What can be done with the search tree, of a run that is watched or of a log.
#[apply(incoming)]
#[derive(Copy)]
pub(crate) enum TreeAction {
    /// Zooms around a place from 0 to 1 across it, or around the cursor.
    Zoom {
        inward: bool,
        place: Option<f32>,
    },
    /// A press at a point of the tree's canvas, which has this size.
    Press {
        x: f32,
        y: f32,
        width: f32,
        height: f32,
    },
    Enlarge,
    Heat,
}

#[apply(outgoing)]
pub(crate) struct SolvePanel {
    pub recipe: RecipePanel,
    /// Nothing in Predict and Check.
    pub watch: Option<WatchPanel>,
    /// Whether Check is showing, and holds its log to no algorithm.
    pub accepts_any: bool,
}

#[apply(outgoing)]
pub(crate) struct WatchPanel {
    /// Whether this is the first screen.
    pub intro: bool,
    /// Whether a dead end may lie ahead; nothing if the algorithm never meets one.
    pub dead_end_ahead: Option<bool>,
    pub guesses: bool,
    pub has_wrong_choice: bool,
    /// The name of the selected vertex, if the run can change it.
    pub followed: Option<String>,
}

#[apply(outgoing)]
pub(crate) struct TreePanel {
    /// What is in view.
    pub caption: String,
    /// The current path, in words.
    pub path: String,
    pub can_zoom_in: bool,
    pub can_zoom_out: bool,
    pub large: bool,
    /// The hottest end of the scale, while the heat map shows.
    pub heat: Option<String>,
}
