//! What is printed for a class. Pictures are SVG.

use crate::wire::{apply, outgoing};

/// The first steps of a run, to be worked by hand.
#[apply(outgoing)]
pub(crate) struct Worksheet {
    /// What it takes, beside the pseudocode, to arrive at these steps and no others.
    pub rules: Vec<String>,
    /// The givens, and the coloring after the last of the steps.
    pub question: String,
    pub answer: String,
    /// For each step its vertex, the saturation of that, and the color that it takes.
    pub trace: Vec<Vec<String>>,
}

/// A generated puzzle.
#[apply(outgoing)]
pub(crate) struct Handout {
    pub question: String,
    pub answer: String,
}
