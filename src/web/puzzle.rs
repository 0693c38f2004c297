//! The class `Puzzle`, and the functions that make or take one.

use js_sys::{Array, Number};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::convert::{Result, TextOrBytes, bytes, each, mismatch, vertices, whole};
use super::options;
use crate::check::Refusal;
use crate::words::reading::refusal;
use crate::{
    CheckOptions, EffortOptions, GenerateOptions, GraphOptions, Level, Problem, Puzzle, ReadOptions, Verdict,
    Vertex,
};

/// A puzzle's graph. Vertices are numbered from 0, row by row.
#[derive(Serialize, Tsify)]
pub struct Graph {
    vertices: usize,
    edges: Vec<(Vertex, Vertex)>,
    cliques: Vec<Vec<Vertex>>,
}

/// The hardest step that a puzzle needs, on the scale of Sudoku Explainer. Above 5.0 it is approximate.
#[derive(Serialize, Tsify)]
pub struct Rating {
    rating: f64,
    level: Level,
}

/// Everything that was found in a text.
#[derive(Serialize, Tsify)]
pub struct Reading {
    #[serde(with = "serde_wasm_bindgen::preserve")]
    #[tsify(type = "Puzzle[]")]
    puzzles: Array,
    problems: Vec<Problem>,
}

/// A graph in which some vertices, the givens, are colored already.
#[wasm_bindgen(js_name = Puzzle)]
pub struct JsPuzzle(pub(super) Puzzle);

#[wasm_bindgen(js_class = Puzzle)]
impl JsPuzzle {
    /// Throws. A puzzle comes from `Puzzle.parse`, `Puzzle.fromEdges` or `generate`.
    #[wasm_bindgen(constructor)]
    pub fn new(#[wasm_bindgen(unchecked_param_type = "never")] _text: &JsValue) -> Result<Self> {
        Err(JsError::new("A Puzzle is not made with `new`. Use Puzzle.parse(text)."))
    }

    /// Reads every puzzle in a text: lines, grids, spreadsheets, arrays, links or DIMACS. Bytes may be in any
    /// common encoding. A bad puzzle becomes a problem, and the others are still read.
    pub fn read(input: &TextOrBytes, options: Option<Ts<ReadOptions>>) -> Result<Ts<Reading>> {
        let crate::Reading { puzzles, problems, .. } = read(input, options)?;
        let puzzles = puzzles.into_iter().map(Self).map(JsValue::from).collect();
        Ok(Reading { puzzles, problems }.into_ts()?)
    }

    /// The puzzles of `read`. Throws its first error; finding no puzzle is one.
    #[wasm_bindgen(js_name = parseAll)]
    pub fn parse_all(input: &TextOrBytes, options: Option<Ts<ReadOptions>>) -> Result<Vec<JsPuzzle>> {
        Ok(read(input, options)?.into_puzzles()?.into_iter().map(Self).collect())
    }

    /// The first puzzle of `parseAll`.
    pub fn parse(input: &TextOrBytes, options: Option<Ts<ReadOptions>>) -> Result<Self> {
        Ok(Self::parse_all(input, options)?.swap_remove(0))
    }

    /// A bare graph of so many vertices, which are numbered from 0. An edge may be listed twice.
    #[wasm_bindgen(js_name = fromEdges)]
    pub fn from_edges(
        vertices: &Number,
        #[wasm_bindgen(unchecked_param_type = "[number, number][]")] edges: &JsValue,
        options: Option<Ts<GraphOptions>>,
    ) -> Result<Self> {
        let count = options::small_whole("vertices", vertices)?.into();
        let edges = each("edges", edges, |what, value| edge(what, value, count))?;
        Ok(Self(Puzzle::from_edges(count, edges, options::graph(options)?)?))
    }

    /// One line that `parse` reads back, with `.` for a blank. A bare graph is written as DIMACS.
    #[wasm_bindgen(js_name = toString)]
    pub fn to_text(&self) -> String {
        self.0.to_string()
    }

    /// The same text, for `JSON.stringify`.
    #[wasm_bindgen(js_name = toJSON)]
    pub fn to_json(&self) -> String {
        self.to_text()
    }

    /// For `PuzzleArgument`.
    #[wasm_bindgen(js_name = __copy, skip_typescript)]
    pub fn copy(&self) -> Self {
        Self(self.0.clone())
    }

    /// The graph to be colored.
    pub fn graph(&self) -> Result<Ts<Graph>> {
        let graph = self.0.graph();
        let (edges, cliques) = (graph.edges().collect(), graph.cliques().map(Vec::from).collect());
        Ok(Graph { vertices: graph.vertex_count(), edges, cliques }.into_ts()?)
    }

    /// The name of each vertex, as the page shows it: "r1c2" on a board, and "v7" in a graph that has no names.
    pub fn names(&self) -> Vec<String> {
        self.0.names()
    }

    /// The exact number of solutions, or `limit` if there are at least that many.
    #[wasm_bindgen(js_name = countSolutions)]
    pub fn count_solutions(&self, limit: &Number, options: Option<Ts<EffortOptions>>) -> Result<f64> {
        Ok(self.0.count_solutions(whole("limit", limit)?, options::effort(options)?)? as f64)
    }

    /// A solution, written as `toString` writes, or `undefined` if there is none.
    pub fn solve(&self, options: Option<Ts<EffortOptions>>) -> Result<Option<String>> {
        Ok(self.0.solve(options::effort(options)?)?.map(|solution| solution.to_string()))
    }

    /// Up to `limit` different solutions, each as `solve` writes it, in any order.
    pub fn solutions(&self, limit: &Number, options: Option<Ts<EffortOptions>>) -> Result<Vec<String>> {
        let solutions = self.0.solutions(whole("limit", limit)?, options::effort(options)?)?;
        Ok(solutions.iter().map(Puzzle::to_string).collect())
    }

    /// How hard it is for a person. Throws unless there is exactly one solution.
    pub fn rate(&self, options: Option<Ts<EffortOptions>>) -> Result<Ts<Rating>> {
        let rating = self.0.rate(options::effort(options)?)?;
        Ok(Rating { rating: f64::from(rating.tenths()) / 10.0, level: rating.level() }.into_ts()?)
    }
}

/// A new puzzle with exactly one solution.
#[wasm_bindgen]
pub fn generate(options: Option<Ts<GenerateOptions>>) -> Result<JsPuzzle> {
    Ok(JsPuzzle(crate::generate(&options::generate(options)?)?))
}

/// Checks the steps that a program has logged against an algorithm; every way to break a tie is legal. With the
/// algorithm "any", so is every step that keeps the coloring proper. It also checks a finished answer.
/// Throws if the log has no steps, or does not settle how it is to be read.
#[wasm_bindgen]
pub fn check(
    puzzle: &PuzzleArgument,
    log: &TextOrBytes,
    options: Option<Ts<CheckOptions>>,
) -> Result<Ts<Verdict>> {
    let puzzle = puzzle.get()?;
    let options = options::check(&puzzle, options)?;
    let log = bytes("log", log)?.ok_or_else(|| refusal(Refusal::TooLarge))?;
    Ok(crate::check(&puzzle, log, options)?.into_ts()?)
}

#[wasm_bindgen]
extern "C" {
    /// What is passed for a puzzle. Given a `&JsPuzzle`, wasm-bindgen would refuse a text without saying what to do.
    #[wasm_bindgen(typescript_type = "Puzzle")]
    pub type PuzzleArgument;

    #[wasm_bindgen(method, catch, js_name = __copy)]
    fn copy(this: &PuzzleArgument) -> Result<JsPuzzle, JsValue>;
}

impl PuzzleArgument {
    pub(super) fn get(&self) -> Result<Puzzle> {
        Ok(self.copy().map_err(|_| mismatch("puzzle", "a Puzzle, as from Puzzle.parse(text)", self))?.0)
    }
}

fn read(input: &TextOrBytes, options: Option<Ts<ReadOptions>>) -> Result<crate::Reading> {
    let options = options::read(options)?;
    Ok(bytes("input", input)?.map_or_else(crate::Reading::too_large, |bytes| Puzzle::read_as(bytes, options)))
}

fn edge(what: &str, value: &JsValue, count: usize) -> Result<(Vertex, Vertex)> {
    match vertices(what, value, count)?[..] {
        [a, b] => Ok((a, b)),
        ref ends => Err(JsError::new(&format!("{what} must have 2 vertices, but has {}.", ends.len()))),
    }
}
