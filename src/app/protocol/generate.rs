//! The protocol of the Generate page.

use super::keys::{Keys, count, name, whole};
use crate::Error;
use crate::generate::{GenerateOptions, Symmetry};
use crate::graph::BoardKind;
use crate::logic::Level;
use crate::wire::{apply, incoming, outgoing, two_way};

#[apply(incoming)]
pub(crate) enum GenerateAction {
    /// The form as it now stands.
    Form(GenerateForm),
    /// Begins a search with the form's options.
    Start,
    /// The same, passing over any seed in the form.
    Another,
    /// Asks for the fewest clues that the search dependably reaches with the form's board and symmetry.
    AtFloor,
}

/// Its text fields are as they were typed, and may be empty.
#[apply(incoming)]
#[derive(Default)]
pub(crate) struct GenerateForm {
    pub board: BoardKind,
    pub clues: String,
    pub symmetry: Symmetry,
    pub level: Option<Level>,
    pub seed: String,
}

#[apply(outgoing)]
pub(crate) struct GeneratePanel {
    /// What was asked for. It has a seed once a search has begun.
    pub options: SearchTask,
    /// Why the form was refused.
    pub refusal: Option<String>,
    pub has_result: bool,
    pub has_chart: bool,
}

/// [`GenerateOptions`], in a form that can cross to JavaScript.
#[apply(two_way)]
pub(crate) struct SearchTask {
    pub board: BoardKind,
    pub clues: Option<u32>,
    pub symmetry: Symmetry,
    pub level: Option<Level>,
    pub seed: Option<String>,
    pub effort: Option<u64>,
}

impl From<GenerateOptions> for SearchTask {
    fn from(GenerateOptions { board, clues, symmetry, level, seed, effort }: GenerateOptions) -> Self {
        Self { board, clues, symmetry, level, seed, effort }
    }
}

impl SearchTask {
    pub fn into_options(self) -> GenerateOptions {
        let Self { board, clues, symmetry, level, seed, effort } = self;
        GenerateOptions { board, clues, symmetry, level, seed, effort }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct GenerateLink(pub GenerateOptions);

impl GenerateLink {
    pub(super) fn read(keys: &Keys) -> Result<Self, Error> {
        Ok(Self(GenerateOptions {
            board: keys.get("board", name)?.unwrap_or_default(),
            clues: keys.get("clues", whole)?,
            symmetry: keys.get("symmetry", name)?.unwrap_or_default(),
            level: keys.get("level", name)?,
            seed: keys.text("seed").map(str::to_owned),
            effort: keys.get("effort", count)?,
        }))
    }

    pub(super) fn write(&self, keys: &mut Keys) {
        let GenerateOptions { board, clues, symmetry, level, seed, effort } = &self.0;
        keys.put_unless_default("board", board);
        keys.put_some("clues", *clues);
        keys.put_unless_default("symmetry", symmetry);
        keys.put_some("level", *level);
        keys.put_some("seed", seed.as_ref());
        keys.put_some("effort", *effort);
    }
}
