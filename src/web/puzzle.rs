use js_sys::{Array, JsString, Uint8Array};
use serde::Serialize;
use wasm_bindgen::prelude::*;

use super::convert::{JsOptions, each, mismatch, text, to_js, vertices, whole};
use crate::graph::MAX_VERTICES;
use crate::puzzle::{MAX_BYTES, check_limit};
use crate::{
    Color, Column, EffortOptions, Error, GraphOptions, Problem, Puzzle, ReadOptions, Reading, Vertex,
};

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"
/** A puzzle's graph. Vertices are numbered from 0, row by row. */
export interface Graph {
  vertices: number;
  edges: [number, number][];
  cliques: number[][];
}

/** The hardest step that a puzzle needs, on the scale of Sudoku Explainer. Above 5.0 it is approximate. */
export interface Rating {
  rating: number;
  level: Level;
}

/** Something in a text that could not be read (an error), or that the reader assumed (a notice). */
export interface Problem {
  line: number;
  message: string;
  severity: "error" | "notice";
}

export interface GraphOptions {
  /** A name for each vertex, no two alike. */
  names?: string[];
  /** A color for each vertex, with 0 for a blank. */
  givens?: number[];
}

export interface EffortOptions {
  /** Where to give up and throw. One unit is some tenths of a millisecond, and does the same work everywhere. */
  effort?: number;
}

/** Everything that was found in a text. */
export interface Reading {
  puzzles: Puzzle[];
  problems: Problem[];
}
"#;

/// A graph in which some vertices, the givens, are colored already.
#[wasm_bindgen(js_name = Puzzle)]
pub struct JsPuzzle(pub(super) Puzzle);

#[wasm_bindgen(js_class = Puzzle)]
impl JsPuzzle {
    /// Reads every puzzle in a text: lines, grids, spreadsheets, arrays, links or DIMACS. Bytes may be in any
    /// common encoding. A bad puzzle becomes a problem, and the others are still read.
    #[wasm_bindgen(unchecked_return_type = "Reading")]
    pub fn read(
        #[wasm_bindgen(unchecked_param_type = "string | Uint8Array")] input: &JsValue,
        #[wasm_bindgen(unchecked_optional_param_type = "ReadOptions")] options: &JsValue,
    ) -> Result<JsValue, JsError> {
        #[derive(Serialize)]
        struct JsReading {
            #[serde(with = "serde_wasm_bindgen::preserve")]
            puzzles: Array,
            problems: Vec<Problem>,
        }
        let Reading { puzzles, problems, .. } = read(input, options)?;
        to_js(&JsReading { puzzles: array(puzzles), problems })
    }

    /// The puzzles of `read`. Throws its first error; finding no puzzle is one.
    #[wasm_bindgen(js_name = parseAll, unchecked_return_type = "Puzzle[]")]
    pub fn parse_all(
        #[wasm_bindgen(unchecked_param_type = "string | Uint8Array")] input: &JsValue,
        #[wasm_bindgen(unchecked_optional_param_type = "ReadOptions")] options: &JsValue,
    ) -> Result<Array, JsError> {
        Ok(array(read(input, options)?.into_puzzles()?))
    }

    /// The first puzzle of `parseAll`.
    pub fn parse(
        #[wasm_bindgen(unchecked_param_type = "string | Uint8Array")] input: &JsValue,
        #[wasm_bindgen(unchecked_optional_param_type = "ReadOptions")] options: &JsValue,
    ) -> Result<Self, JsError> {
        Ok(Self(read(input, options)?.into_puzzles()?.swap_remove(0)))
    }

    /// A bare graph of so many vertices, which are numbered from 0. An edge may be listed twice.
    #[wasm_bindgen(js_name = fromEdges)]
    pub fn from_edges(
        #[wasm_bindgen(unchecked_param_type = "number")] vertices: &JsValue,
        #[wasm_bindgen(unchecked_param_type = "[number, number][]")] edges: &JsValue,
        #[wasm_bindgen(unchecked_optional_param_type = "GraphOptions")] options: &JsValue,
    ) -> Result<Self, JsError> {
        let count = small_whole("vertices", vertices)?.into();
        let edges = each("edges", edges, |what, value| edge(what, value, count))?;
        Ok(Self(Puzzle::from_edges(count, edges, graph_options(options)?)?))
    }

    /// One line that `parse` reads back, with `.` for a blank. A bare graph is written as DIMACS.
    #[wasm_bindgen(js_name = toString)]
    pub fn to_text(&self) -> String {
        self.0.to_string()
    }

    /// The graph to be colored.
    #[wasm_bindgen(unchecked_return_type = "Graph")]
    pub fn graph(&self) -> Result<JsValue, JsError> {
        #[derive(Serialize)]
        struct JsGraph<'a> {
            vertices: usize,
            edges: Vec<(Vertex, Vertex)>,
            cliques: Vec<&'a [Vertex]>,
        }
        let graph = self.0.graph();
        to_js(&JsGraph {
            vertices: graph.vertex_count(),
            edges: graph.edges().collect(),
            cliques: graph.cliques().collect(),
        })
    }

    /// The name of each vertex, as the page shows it: "r1c2" on a board, and "v7" in a graph that has no names.
    pub fn names(&self) -> Vec<String> {
        self.0.names()
    }

    /// The exact number of solutions, or `limit` if there are at least that many.
    #[wasm_bindgen(js_name = countSolutions)]
    pub fn count_solutions(
        &self,
        #[wasm_bindgen(unchecked_param_type = "number")] limit: &JsValue,
        #[wasm_bindgen(unchecked_optional_param_type = "EffortOptions")] options: &JsValue,
    ) -> Result<f64, JsError> {
        Ok(self.0.count_solutions(whole("limit", limit)?, effort(options)?)? as f64)
    }

    /// A solution, written as `toString` writes, or `undefined` if there is none.
    pub fn solve(
        &self,
        #[wasm_bindgen(unchecked_optional_param_type = "EffortOptions")] options: &JsValue,
    ) -> Result<Option<String>, JsError> {
        Ok(self.0.solve(effort(options)?)?.map(|solution| solution.to_string()))
    }

    /// Up to `limit` different solutions, each as `solve` writes it, in any order.
    pub fn solutions(
        &self,
        #[wasm_bindgen(unchecked_param_type = "number")] limit: &JsValue,
        #[wasm_bindgen(unchecked_optional_param_type = "EffortOptions")] options: &JsValue,
    ) -> Result<Vec<String>, JsError> {
        Ok(self
            .0
            .solutions(whole("limit", limit)?, effort(options)?)?
            .iter()
            .map(Puzzle::to_string)
            .collect())
    }

    /// How hard it is for a person. Throws unless there is exactly one solution.
    #[wasm_bindgen(unchecked_return_type = "Rating")]
    pub fn rate(
        &self,
        #[wasm_bindgen(unchecked_optional_param_type = "EffortOptions")] options: &JsValue,
    ) -> Result<JsValue, JsError> {
        #[derive(Serialize)]
        struct JsRating {
            rating: f64,
            level: &'static str,
        }
        let rating = self.0.rate(effort(options)?)?;
        to_js(&JsRating { rating: f64::from(rating.tenths()) / 10.0, level: rating.level().name() })
    }
}

fn effort(options: &JsValue) -> Result<EffortOptions, JsError> {
    if options.is_undefined() {
        return Ok(EffortOptions::default());
    }
    Ok(EffortOptions { effort: JsOptions::new(options, &["effort"])?.whole("effort")? })
}

/// Reads a string or bytes. An input that is too large is never copied into the module's memory, which
/// cannot shrink.
fn read(input: &JsValue, options: &JsValue) -> Result<Reading, JsError> {
    // In `texts.map(Puzzle.parse)`, the second argument is an index.
    let is_index = options.as_f64().is_some();
    let options = if is_index { ReadOptions::default() } else { read_options(options)? };
    let fits = |length: u32| length as usize <= MAX_BYTES;
    let bytes = match (input.dyn_ref::<JsString>(), input.dyn_ref::<Uint8Array>()) {
        (Some(text), _) => fits(text.length()).then(|| String::from(text).into_bytes()),
        (_, Some(bytes)) => fits(bytes.length()).then(|| bytes.to_vec()),
        _ => return Err(mismatch("input", "a string or a Uint8Array", input)),
    };
    Ok(bytes.map_or_else(Reading::too_large, |bytes| Puzzle::read_as(bytes, options)))
}

fn read_options(value: &JsValue) -> Result<ReadOptions, JsError> {
    let given = JsOptions::new(value, &["format", "columns", "header", "split"])?;
    let column = |what: &str, value: &JsValue| match (value.as_string(), whole(what, value)) {
        (Some(title), _) => Ok(Column::Title(title)),
        (_, Ok(place)) => Ok(Column::Place(place.try_into().unwrap_or(usize::MAX))),
        _ => Err(mismatch(what, "a title, or a place from 0", value)),
    };
    let header = |value: JsValue| value.as_bool().ok_or_else(|| mismatch("header", "true or false", &value));
    let options = ReadOptions {
        format: given.name("format")?.unwrap_or_default(),
        columns: given.get("columns").map_or(Ok(Vec::new()), |columns| each("columns", &columns, column))?,
        header: given.get("header").map(header).transpose()?,
        split: None,
    };
    Ok(options.split(&given.text("split")?.unwrap_or_default()))
}

/// A number of vertices, or a color.
fn small_whole(what: &str, value: &JsValue) -> Result<u16, JsError> {
    let number = whole(what, value)?;
    check_limit(what, number, MAX_VERTICES)?;
    Ok(number as u16)
}

fn edge(what: &str, value: &JsValue, count: usize) -> Result<(Vertex, Vertex), JsError> {
    match vertices(what, value, count)?[..] {
        [a, b] => Ok((a, b)),
        ref ends => {
            Err(Error::Invalid(format!("{what} must have 2 vertices, but has {}.", ends.len())).into())
        }
    }
}

fn graph_options(value: &JsValue) -> Result<GraphOptions, JsError> {
    let (given, mut options) = (JsOptions::new(value, &["names", "givens"])?, GraphOptions::default());
    if let Some(names) = given.get("names") {
        options = options.names(each("names", &names, text)?);
    }
    if let Some(givens) = given.get("givens") {
        options = options.givens(each("givens", &givens, small_whole)?.into_iter().map(Color::new));
    }
    Ok(options)
}

fn array(puzzles: Vec<Puzzle>) -> Array {
    puzzles.into_iter().map(|puzzle| JsValue::from(JsPuzzle(puzzle))).collect()
}
