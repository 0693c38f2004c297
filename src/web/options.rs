//! The options of each call. Their declarations come from the structs that are filled here.

use itertools::Itertools;
use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::convert::{Options, Result, each, mismatch, name, text, vertices, whole};
use crate::coloring::{Preset, Recipe};
use crate::graph::MAX_VERTICES;
use crate::puzzle::check_limit;
use crate::{
    Algorithm, CheckOptions, Color, Column, EffortOptions, Error, GenerateOptions, GraphOptions, Lookahead,
    Order, Puzzle, ReadOptions, RunOptions,
};

pub fn effort(options: Option<Ts<EffortOptions>>) -> Result<EffortOptions> {
    // Counting is called in tight loops, which should not pay for an empty object.
    if options.is_none() {
        return Ok(EffortOptions::default());
    }
    Options::read(options, |given| Ok(EffortOptions { effort: given.get("effort", whole)? }))
}

pub fn read(options: Option<Ts<ReadOptions>>) -> Result<ReadOptions> {
    let column = |what: &str, value: &JsValue| match (value.as_string(), whole(what, value)) {
        (Some(title), _) => Ok(Column::Title(title)),
        (_, Ok(place)) => Ok(Column::Place(place.try_into().unwrap_or(usize::MAX))),
        _ => Err(mismatch(what, "a title, or a place from 0", value)),
    };
    let flag =
        |what: &str, value: &JsValue| value.as_bool().ok_or_else(|| mismatch(what, "true or false", value));
    // In `texts.map(Puzzle.parse)`, the second argument is an index.
    Options::read(options.filter(|options| options.js_value().as_f64().is_none()), |given| {
        Ok(ReadOptions {
            format: given.get("format", name)?.unwrap_or_default(),
            columns: given.get("columns", |what, list| each(what, list, column))?.unwrap_or_default(),
            header: given.get("header", flag)?,
            split: given.get("split", text)?.filter(|separator| !separator.is_empty()),
        })
    })
}

pub fn graph(options: Option<Ts<GraphOptions>>) -> Result<GraphOptions> {
    Options::read(options, |given| {
        let mut options = GraphOptions::default();
        if let Some(names) = given.get("names", |what, list| each(what, list, text))? {
            options = options.names(names);
        }
        if let Some(givens) = given.get("givens", |what, list| each(what, list, small_whole))? {
            options = options.givens(givens.into_iter().map(Color::new));
        }
        Ok(options)
    })
}

/// A number of vertices, or a color.
pub fn small_whole(what: &str, value: &JsValue) -> Result<u16> {
    let number = whole(what, value)?;
    check_limit(what, number, MAX_VERTICES)?;
    Ok(number as u16)
}

pub fn generate(options: Option<Ts<GenerateOptions>>) -> Result<GenerateOptions> {
    let too_many =
        |clues| JsError::new(&format!("Cannot generate {clues} clues: no board has that many cells."));
    Options::read(options, |given| {
        let clues = given.get("clues", whole)?.map(|clues| clues.try_into().map_err(|_| too_many(clues)));
        Ok(GenerateOptions {
            clues: clues.transpose()?,
            symmetry: given.get("symmetry", name)?.unwrap_or_default(),
            level: given.get("level", name)?,
            seed: given.get("seed", text)?,
            board: given.get("board", name)?.unwrap_or_default(),
            effort: given.get("effort", whole)?,
        })
    })
}

pub fn run(puzzle: &Puzzle, options: Option<Ts<RunOptions>>) -> Result<RunOptions> {
    Options::read(options, |given| {
        let named = given.get("algorithm", text)?.map(|name| recipe(&name, &[])).transpose()?;
        parts(puzzle, named.unwrap_or_default(), given)
    })
}

pub fn check(puzzle: &Puzzle, options: Option<Ts<CheckOptions>>) -> Result<CheckOptions> {
    const ANY: &str = "any";
    let first = |what: &str, value: &JsValue| Ok(whole(what, value)?.try_into().unwrap_or(u8::MAX));
    Options::read(options, |given| {
        let name = given.get("algorithm", text)?;
        let any = name.as_deref() == Some(ANY);
        let named = name.filter(|_| !any).map(|name| recipe(&name, &[ANY])).transpose()?;
        let algorithm = named.as_ref().map(|recipe| recipe.algorithm);
        let run = parts(puzzle, named.unwrap_or_default(), given)?;
        Ok(CheckOptions {
            algorithm,
            any,
            vertices_from: given.get("verticesFrom", first)?,
            colors_from: given.get("colorsFrom", first)?,
            wordings: given.get("wordings", |what, list| each(what, list, text))?,
            ..run.into()
        })
    })
}

/// The algorithm or the preset of this `name`. The caller knows some names `besides`.
fn recipe(name: &str, besides: &[&'static str]) -> Result<Recipe, Error> {
    name.parse().map(Recipe::of).or_else(|_| name.parse().map(Preset::recipe)).map_err(|_| {
        let algorithms = Algorithm::ALL.iter().map(|known| known.name());
        let names = algorithms.chain(Preset::ALL.iter().map(|known| known.name())).unique();
        Error::unknown("algorithm", name, &[&names.collect_vec(), besides].concat())
    })
}

/// The options of a run on `puzzle`. A part that is `given` takes the place of the `named` recipe's.
fn parts(puzzle: &Puzzle, named: Recipe, given: &mut Options) -> Result<RunOptions> {
    let order = |what: &str, value: &JsValue| match value.as_string() {
        Some(name) => Ok((Vec::new(), name.parse()?)),
        None => Ok((vertices(what, value, puzzle.graph().vertex_count())?, Order::Index)),
    };
    let has_lookahead = named.lookahead != Lookahead::None;
    Ok(RunOptions {
        algorithm: named.algorithm,
        tie_break: given.get("tieBreak", name)?.unwrap_or_default(),
        colors: given.get("colors", whole)?.map(|colors| colors.try_into().unwrap_or(u16::MAX)),
        order: given.get("order", order)?.or((!named.has_usual_order()).then_some((Vec::new(), named.order))),
        lookahead: given.get("lookahead", name)?.or(has_lookahead.then_some(named.lookahead)),
        color_order: given.get("colorOrder", name)?,
        seed: given.get("seed", text)?,
    })
}
