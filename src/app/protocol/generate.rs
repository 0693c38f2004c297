//! The protocol of the Generate page.

use crate::generate::GenerateOptions;
use crate::wire::{apply, incoming, outgoing};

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
    #[cfg_attr(feature = "web", tsify(type = "Required<GenerateOptions>"))]
    pub options: GenerateOptions,
    /// Why the form was refused.
    pub refusal: Option<String>,
    pub has_result: bool,
    pub has_chart: bool,
}
