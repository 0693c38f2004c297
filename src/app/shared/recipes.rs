//! Building an algorithm from parts: the menus, and what a choice in one does.

use crate::app::protocol::{Change, Choice, PartMenu, RecipePanel};
use crate::coloring::{Algorithm, ColorOrder, Lookahead, Order, Preset, Recipe, TieBreak};
use crate::graph::Board;
use crate::words;

/// The algorithms that differ in one part from their neighbors: a row for each answer to being stuck, and a column
/// for a fixed order and for DSatur's.
const TABLE: [[Algorithm; 2]; 2] =
    [[Algorithm::Greedy, Algorithm::Dsatur], [Algorithm::Backtracking, Algorithm::DsaturBacktracking]];

pub fn changed(recipe: &Recipe, change: Change) -> Recipe {
    let recipe = recipe.clone();
    let in_order = |order| {
        let [ordered, _] = TABLE[usize::from(recipe.algorithm.searches())];
        Recipe { order, own_order: Vec::new(), ..recipe.clone() }.with_algorithm(ordered)
    };
    match change {
        Change::Preset(preset) => Recipe { tie_break: recipe.tie_break, ..preset.recipe() },
        Change::Algorithm(algorithm) => recipe.with_algorithm(algorithm),
        Change::TieBreak(tie_break) => Recipe { tie_break, ..recipe },
        Change::Order(order) => in_order(order),
        Change::OwnOrder => in_order(Order::Index),
        Change::Lookahead(lookahead) if recipe.algorithm.searches() => Recipe { lookahead, ..recipe },
        Change::ColorOrder(color_order) if recipe.algorithm.searches() => Recipe { color_order, ..recipe },
        Change::NextSeed if recipe.uses_seed() => {
            let next = recipe.seed.parse::<u32>().map_or(1, |seed| seed.wrapping_add(1));
            Recipe { seed: next.to_string(), ..recipe }
        }
        Change::Lookahead(_) | Change::ColorOrder(_) | Change::NextSeed => recipe,
    }
}

/// Whether the user can click an order together here, or is doing so.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum OwnOrdering {
    Unavailable,
    Available,
    UnderWay,
}

pub fn panel(recipe: &Recipe, board: &Board, ordering: OwnOrdering) -> RecipePanel {
    let mut parts = Vec::new();
    if TABLE.as_flattened().contains(&recipe.algorithm) {
        parts.extend([when_stuck(recipe), next_vertex(recipe, ordering)]);
    }
    if let Some(tie_break) = recipe.ties() {
        let first = if board.is_grid() { "First cell" } else { "First vertex" };
        let choices = [(TieBreak::Degree, "Uncolored degree"), (TieBreak::Index, first)];
        parts.push(menu("Ties go to", Change::TieBreak, &choices, tie_break));
    }
    if recipe.algorithm.searches() {
        let choices = [
            (Lookahead::None, "None"),
            (Lookahead::Forward, "Forward checking"),
            (Lookahead::Arc, "Arc consistency"),
            (Lookahead::Cliques, "Cliques"),
        ];
        parts.push(menu("Lookahead", Change::Lookahead, &choices, recipe.lookahead));
        let choices = [(ColorOrder::Lowest, "Lowest"), (ColorOrder::LeastConstraining, "Least constraining")];
        parts.push(menu("Next color", Change::ColorOrder, &choices, recipe.color_order));
    }
    RecipePanel {
        title: recipe.title(),
        preset: Preset::of(recipe),
        summary: recipe.summary(),
        parts,
        seed: recipe.uses_seed().then(|| recipe.seed.clone()),
    }
}

fn when_stuck(recipe: &Recipe) -> PartMenu {
    let [greedy, search] = TABLE.map(|row| row[usize::from(!recipe.algorithm.takes_order())]);
    menu("When stuck", Change::Algorithm, &[(greedy, "Add a color"), (search, "Go back")], recipe.algorithm)
}

fn next_vertex(recipe: &Recipe, ordering: OwnOrdering) -> PartMenu {
    let [_, saturated] = TABLE[usize::from(recipe.algorithm.searches())];
    let chosen = if !recipe.algorithm.takes_order() {
        Change::Algorithm(saturated)
    } else if ordering == OwnOrdering::UnderWay || !recipe.own_order.is_empty() {
        Change::OwnOrder
    } else {
        Change::Order(recipe.order)
    };
    let mut choices: Vec<_> = Order::ALL
        .iter()
        .map(|&order| (Change::Order(order), words::algorithm::order_words(Some(order)).title))
        .collect();
    choices.push((Change::Algorithm(saturated), "Most saturated"));
    if ordering != OwnOrdering::Unavailable || chosen == Change::OwnOrder {
        choices.push((Change::OwnOrder, "Your order…"));
    }
    menu("Next vertex", std::convert::identity, &choices, chosen)
}

fn menu<T: Copy + PartialEq>(
    label: &'static str,
    change: impl Fn(T) -> Change,
    choices: &[(T, &str)],
    chosen: T,
) -> PartMenu {
    let choice = |&(value, title): &(T, &str)| Choice {
        value: change(value),
        title: title[..1].to_uppercase() + &title[1..],
    };
    PartMenu {
        label,
        chosen: choices.iter().position(|&(value, _)| value == chosen).unwrap_or(0),
        choices: choices.iter().map(choice).collect(),
    }
}
