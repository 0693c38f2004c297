//! The choices in the menus, which never change.

use super::View;
use super::learn::Scene;
use crate::coloring::Preset;
use crate::graph::BoardKind;
use crate::logic::Level;
use crate::scene::Layout;
use crate::wire::{apply, outgoing};

#[apply(outgoing)]
pub(crate) struct Catalog {
    pub views: Vec<Choice<View>>,
    /// Learn's, in the order of its text.
    pub scenes: Vec<Scene>,
    pub examples: Vec<ExampleEntry>,
    pub presets: Vec<PresetEntry>,
    pub layouts: Vec<Choice<Layout>>,
    pub boards: Vec<BoardEntry>,
    pub levels: Vec<Level>,
    pub max_bytes: usize,
    pub max_csv_steps: u64,
}

#[apply(outgoing)]
pub(crate) struct PresetEntry {
    pub value: Preset,
    pub title: String,
    /// What it does, with the names that textbooks use.
    pub summary: &'static str,
    /// The heading that it stands under.
    pub group: &'static str,
    /// Whether its steps can be predicted and checked.
    pub has_rule: bool,
}

/// An item of a menu.
#[apply(outgoing)]
pub(crate) struct Choice<T> {
    pub value: T,
    pub title: String,
}

#[apply(outgoing)]
pub(crate) struct ExampleEntry {
    pub title: &'static str,
    /// What it shows, in a line.
    pub line: &'static str,
    /// The heading that it stands under, if the menu has it.
    pub group: Option<&'static str>,
}

#[apply(outgoing)]
pub(crate) struct BoardEntry {
    pub value: BoardKind,
    pub title: &'static str,
    /// The range of clues that can be asked for.
    pub fewest_clues: u32,
    pub most_clues: u32,
    /// The clue counts that an experiment tries unless others are asked for.
    pub usual_counts: Vec<u32>,
    pub is_playable: bool,
    /// Whether it can be typed from scratch.
    pub is_typable: bool,
}
