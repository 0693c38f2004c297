//! Fills the menus.

use super::csv::MAX_CSV_STEPS;
use crate::app::protocol::compare::Setup;
use crate::app::protocol::learn::Scene;
use crate::app::protocol::{BoardEntry, Catalog, Choice, ExampleEntry, PresetEntry, View};
use crate::coloring::Preset;
use crate::generate::clue_range;
use crate::graph::BoardKind;
use crate::logic::Level;
use crate::puzzle::MAX_BYTES;
use crate::scene::Layout;
use crate::words::examples::{EXAMPLES, Example, MENU};

pub fn catalog() -> Catalog {
    let example = |(index, example): (usize, &Example)| ExampleEntry {
        title: example.title,
        line: example.line,
        group: MENU.iter().find(|(_, members)| members.contains(&index)).map(|&(heading, _)| heading),
    };
    Catalog {
        views: choices(View::ALL, View::title),
        scenes: Scene::ALL.to_vec(),
        examples: EXAMPLES.iter().enumerate().map(example).collect(),
        presets: Preset::ALL.iter().copied().map(preset).collect(),
        layouts: choices(Layout::ALL, Layout::title),
        boards: BoardKind::ALL.iter().copied().map(board).collect(),
        levels: Level::ALL.to_vec(),
        max_bytes: MAX_BYTES,
        max_csv_steps: MAX_CSV_STEPS,
    }
}

fn choices<T: Copy, S: Into<String>>(values: &[T], title: impl Fn(T) -> S) -> Vec<Choice<T>> {
    values.iter().map(|&value| Choice { value, title: title(value).into() }).collect()
}

fn preset(value: Preset) -> PresetEntry {
    let recipe = value.recipe();
    PresetEntry {
        value,
        title: recipe.name(),
        summary: recipe.summary(),
        group: value.group(),
        has_rule: recipe.algorithm.has_rule(),
    }
}

fn board(kind: BoardKind) -> BoardEntry {
    let (fewest_clues, most_clues) = clue_range(kind).into_inner();
    BoardEntry {
        value: kind,
        title: kind.spec().title,
        fewest_clues,
        most_clues,
        usual_counts: Setup::usual_counts(kind),
        is_playable: kind.is_playable(),
        is_typable: kind.is_playable() && !kind.has_regions(),
    }
}
