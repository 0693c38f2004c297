use serde::Serialize;
use wasm_bindgen::prelude::*;

use super::convert::{text, to_js, whole};
use crate::{Puzzle, Vertex};

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"
/** A puzzle's graph. Vertices are numbered from 0, row by row. */
export interface Graph {
  vertices: number;
  edges: [number, number][];
  cliques: number[][];
}
"#;

/// A graph in which some vertices, the givens, are colored already.
#[wasm_bindgen(js_name = Puzzle)]
pub struct JsPuzzle(pub(super) Puzzle);

#[wasm_bindgen(js_class = Puzzle)]
impl JsPuzzle {
    /// Reads one line or a square of rows, with `.` or `0` for a blank.
    pub fn parse(#[wasm_bindgen(unchecked_param_type = "string")] input: &JsValue) -> Result<Self, JsError> {
        Ok(Self(text("input", input)?.parse()?))
    }

    /// One line that `parse` reads back, with `.` for a blank.
    #[wasm_bindgen(js_name = toString)]
    pub fn to_text(&self) -> String {
        self.0.to_string()
    }

    /// The graph to be colored.
    #[wasm_bindgen(unchecked_return_type = "Graph")]
    pub fn graph(&self) -> Result<JsValue, JsError> {
        #[derive(Serialize)]
        struct Graph<'a> {
            vertices: usize,
            edges: Vec<(Vertex, Vertex)>,
            cliques: Vec<&'a [Vertex]>,
        }
        let graph = self.0.graph();
        to_js(&Graph {
            vertices: graph.vertex_count(),
            edges: graph.edges().collect(),
            cliques: graph.cliques().collect(),
        })
    }

    /// The exact number of solutions, or `limit` if there are at least that many.
    #[wasm_bindgen(js_name = countSolutions)]
    pub fn count_solutions(
        &self,
        #[wasm_bindgen(unchecked_param_type = "number")] limit: &JsValue,
    ) -> Result<f64, JsError> {
        Ok(self.0.count_solutions(whole("limit", limit)?) as f64)
    }

    /// A solution, written as `toString` writes, or `undefined` if there is none.
    pub fn solve(&self) -> Option<String> {
        self.0.solve().map(|solution| solution.to_string())
    }
}
