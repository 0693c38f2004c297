//! The protocol of the Generate page.

use crate::generate::{GenerateOptions, Symmetry};
use crate::graph::BoardKind;
use crate::logic::Level;
use crate::wire::{apply, incoming, outgoing, two_way};

#[apply(incoming)]
pub(crate) enum GenerateAction {
    /// The form as it now stands, written as the keys of a link.
    Form(String),
    /// Begins a search with the form's options.
    Start,
    /// The same, passing over any seed in the form.
    Another,
    /// Asks for the fewest clues that the search dependably reaches with the form's board and symmetry.
    AtFloor,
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
