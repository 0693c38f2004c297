//! An algorithm and its parts: how they are chosen, shown and linked.

use itertools::Itertools;

use super::Choice;
use super::keys::{Keys, name, whole};
use crate::Error;
use crate::coloring::{Algorithm, ColorOrder, Lookahead, Order, Preset, Recipe, RunOptions, TieBreak};
use crate::graph::Vertex;
use crate::puzzle::Puzzle;
use crate::wire::{apply, outgoing, two_way};

/// A change to a recipe. The parts that it does not name stay, as far as they still apply.
#[apply(two_way)]
#[derive(Copy)]
pub(crate) enum Change {
    /// Only the tie-break stays.
    Preset(Preset),
    Algorithm(Algorithm),
    TieBreak(TieBreak),
    Order(Order),
    /// An order that the user clicks together.
    OwnOrder,
    Lookahead(Lookahead),
    ColorOrder(ColorOrder),
    NextSeed,
}

#[apply(outgoing)]
pub(crate) struct RecipePanel {
    pub title: String,
    /// Its item in the menu of algorithms, if it has one.
    pub preset: Option<Preset>,
    pub summary: &'static str,
    pub parts: Vec<PartMenu>,
    /// Nothing if nothing is left to chance.
    pub seed: Option<String>,
}

/// The choices for one part.
#[apply(outgoing)]
pub(crate) struct PartMenu {
    pub label: &'static str,
    pub choices: Vec<Choice<Change>>,
    /// The place of the present one.
    pub chosen: usize,
}

/// The keys of a recipe in a link. Where a link has two, those of the second end in a 2.
#[derive(Clone, Copy)]
pub(crate) struct RecipeKeys {
    pub suffix: &'static str,
    pub seed: &'static str,
}

impl RecipeKeys {
    pub const ONLY: Self = Self { suffix: "", seed: "seed" };

    fn key(self, stem: &str) -> String {
        format!("{stem}{}", self.suffix)
    }

    pub fn read(self, keys: &Keys, usual: Algorithm, puzzle: &Puzzle) -> Result<Recipe, Error> {
        let options = RunOptions {
            algorithm: keys.get(&self.key("algo"), name)?.unwrap_or(usual),
            order: keys.get(&self.key("order"), order)?,
            lookahead: keys.get(&self.key("lookahead"), name)?,
            color_order: keys.get(&self.key("colorOrder"), name)?,
            tie_break: keys.choice(&self.key("tie"))?,
            ..RunOptions::default()
        };
        let mut recipe = options.recipe()?;
        recipe.check_against(puzzle.graph())?;
        // Other things have seeds too, so one that is not needed is no error.
        if let Some(seed) = keys.text(self.seed).or(keys.text("seed")).filter(|_| recipe.uses_seed()) {
            seed.clone_into(&mut recipe.seed);
        }
        Ok(recipe)
    }

    pub fn write(self, keys: &mut Keys, recipe: &Recipe, tie_break: Option<TieBreak>) {
        // A seed never comes last, where a full stop after the link would pass for part of it.
        keys.put_some(self.seed, recipe.uses_seed().then_some(&recipe.seed));
        keys.put(&self.key("algo"), recipe.algorithm);
        keys.put_some(&self.key("tie"), tie_break);
        keys.put_unless_default(&self.key("order"), &recipe.own_order.iter().map(|it| it.index()).join("_"));
        keys.put_unless_default(&self.key("order"), &recipe.order);
        keys.put_unless_default(&self.key("lookahead"), &recipe.lookahead);
        keys.put_unless_default(&self.key("colorOrder"), &recipe.color_order);
    }
}

/// The name of an order, or vertices as `3_7_1` or `3,7,1`.
fn order(value: &str) -> Result<(Vec<Vertex>, Order), String> {
    if !value.starts_with(|c: char| c.is_ascii_digit()) {
        return Ok((Vec::new(), name(value)?));
    }
    let vertices = value.split(['_', ',']).map(|number| whole(number).map(Vertex::new));
    Ok((vertices.collect::<Result<_, _>>()?, Order::Index))
}
