//! A piece of work as the browser stores it: a puzzle's text, and what was made on it.

use std::fmt;

use super::keys::{Keys, coloring, dotted, pair};
use crate::Error;
use crate::graph::Color;
use crate::wire::{apply, incoming, outgoing};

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
    /// There are none in text that cannot be read.
    pub fn parse(text: &str) -> Self {
        Self::read(&Keys::parse(text)).unwrap_or_default()
    }

    pub(super) fn read(keys: &Keys) -> Result<Self, Error> {
        Ok(Self { bounds: keys.get("bounds", pair)?, best: keys.get("best", coloring)?.unwrap_or_default() })
    }

    pub(super) fn write(&self, keys: &mut Keys) {
        keys.put_some("bounds", self.bounds.map(|(lower, upper)| format!("{lower}-{upper}")));
        keys.put_unless_default("best", &dotted(&self.best));
    }
}

impl fmt::Display for Findings {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut keys = Keys::default();
        self.write(&mut keys);
        f.write_str(&keys.encode())
    }
}
