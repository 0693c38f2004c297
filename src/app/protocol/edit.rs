//! The protocol of typing a puzzle, and of pulling its clues out.

use super::keys::{Keys, ordinal, whole};
use crate::Error;
use crate::graph::BoardKind;
use crate::wire::{apply, incoming};

#[apply(incoming)]
#[derive(Copy)]
pub(crate) enum EditAction {
    /// Goes on with a board of another kind.
    Board(BoardKind),
}

#[apply(incoming)]
#[derive(Copy)]
pub(crate) enum CluesAction {
    Swap,
    NextSolution,
    DropSpare,
    /// Adds the clue that leaves the fewest solutions.
    AddClue,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct CluesLink {
    pub pulled: Option<usize>,
    /// The rank of the other solution that is showing.
    pub other: Option<usize>,
    pub is_swapped: bool,
}

impl CluesLink {
    pub(super) fn read(keys: &Keys) -> Result<Self, Error> {
        let (pulled, other) = (keys.get("pull", whole)?, keys.get("other", ordinal)?);
        Ok(Self { pulled, other, is_swapped: keys.is_on("swap") })
    }

    pub(super) fn write(self, keys: &mut Keys) {
        keys.put_some("pull", self.pulled);
        keys.put_some("other", self.other.map(|rank| rank + 1));
        keys.put_on("swap", self.is_swapped);
    }
}
