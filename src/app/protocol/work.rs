//! A piece of work as the browser stores it: a puzzle's text, and what was made on it.

use super::keys::{Keys, coloring, dashed, dotted, pair};
use crate::Error;
use crate::check::Log;
use crate::graph::Color;
use crate::wire::{apply, incoming, outgoing};
use crate::words;

/// A longer log is left out of the link.
const MAX_LINKED: usize = 1000;

/// What storage needs to know of the current puzzle.
#[apply(outgoing)]
pub(crate) struct WorkLabel {
    /// The puzzle's fingerprint.
    pub key: String,
    /// Its line under Open…: `5 vertices, 4 edges`.
    pub title: String,
    /// The names of its first vertices.
    pub names: String,
    pub is_graph: bool,
    /// An example is stored only once something has been made on it.
    pub is_example: bool,
    /// The stages of one drawing or one typed puzzle share a number. Each takes the place of the one before.
    pub draft: Option<u32>,
    /// These change whenever its [`Findings`] do.
    pub bounds: Option<(u16, u16)>,
    /// The number of the log that the user has brought, if that was on this puzzle.
    pub log: Option<u32>,
}

/// What storage holds under a key.
#[apply(incoming)]
pub(crate) struct StoredWork {
    pub key: String,
    /// The puzzle. It may be left out where the page has that already.
    pub text: Option<String>,
    /// These two are written as in a link.
    pub findings: Option<String>,
    pub log: Option<String>,
}

/// What searches have found out about a bare graph. Anyone can write a link, so it is only a claim.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Findings {
    /// The lower and upper bound on its colors.
    pub bounds: Option<(u16, u16)>,
    /// The best coloring, unless greedy DSatur finds as good a one.
    pub best: Vec<Color>,
}

impl Findings {
    pub fn read(keys: &Keys) -> Result<Self, Error> {
        Ok(Self { bounds: keys.get("bounds", pair)?, best: keys.get("best", coloring)?.unwrap_or_default() })
    }

    pub fn keys(&self) -> Keys {
        let mut keys = Keys::default();
        keys.put_some("bounds", self.bounds.map(dashed));
        keys.put_unless_default("best", &dotted(&self.best));
        keys
    }
}

impl Log {
    /// What to say of a link that cannot hold it.
    pub(crate) fn left_out(&self) -> Option<&'static str> {
        (self.transcript.steps.len() > MAX_LINKED).then_some(words::link::LONG_LOG)
    }

    /// The value of its key, which is empty if it is too long.
    pub(crate) fn linked(&self) -> String {
        if self.left_out().is_some() { String::new() } else { self.to_link() }
    }
}
