//! Long work is done in slices, each well under a millisecond, so that a page can draw between them.

use crate::Error;
use crate::wire::{apply, outgoing};

/// What is left after a slice of work.
#[apply(outgoing)]
#[derive(Copy, Eq)]
pub(crate) enum Work {
    /// There may be more to do: ask for another slice.
    Remaining,
    /// Another slice would do nothing.
    Done,
}

impl Work {
    pub fn done_if(is_done: bool) -> Self {
        if is_done { Self::Done } else { Self::Remaining }
    }

    pub fn is_done(self) -> bool {
        self == Self::Done
    }

    /// What is left of two pieces of work together.
    #[must_use]
    pub fn and(self, other: Self) -> Self {
        Self::done_if(self.is_done() && other.is_done())
    }
}

/// A limit on the slices of one call.
#[derive(Debug)]
pub(crate) struct Effort {
    allowed: u64,
    spent: u64,
}

impl Effort {
    pub fn of(allowed: u64) -> Self {
        Self { allowed, spent: 0 }
    }

    /// Does one slice after another, until the work is done or the effort is spent.
    pub fn spend(&mut self, mut slice: impl FnMut() -> Work) -> Result<(), Error> {
        while self.spent < self.allowed {
            self.spent += 1;
            if slice().is_done() {
                return Ok(());
            }
        }
        Err(Error::OutOfEffort { effort: self.allowed })
    }
}
