//! What Details show of a run.

use crate::wire::{apply, outgoing};

/// Pseudocode, and the line being carried out.
#[apply(outgoing)]
#[derive(Default)]
pub(crate) struct Listing {
    pub lines: Vec<String>,
    pub current: Option<usize>,
}

#[apply(outgoing)]
pub(crate) struct Counter {
    pub value: String,
    pub label: &'static str,
    pub alarm: bool,
}

impl Counter {
    pub fn new(value: String, label: &'static str) -> Self {
        Self { value, label, alarm: false }
    }
}
