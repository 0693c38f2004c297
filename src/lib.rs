//! Sudoku as graph coloring: algorithms that can be stepped both ways, an exact solver, and a generator.
//!
//! | Word | Meaning | In Sudoku |
//! |---|---|---|
//! | [vertex](Vertex) | numbered from 0, row by row | cell |
//! | [color](Color) | numbered from 1; 0 means none | digit |
//! | clique | vertices that are all adjacent | row, column, box |
//! | given | a vertex colored before the run | clue |
//! | free color | one that no neighbor uses | candidate |
//! | domain | the colors that a search may still give a vertex | |
//! | saturation | how many different colors a vertex's neighbors use | |
//! | [step](Step) | one change; "step *n*" is the state after *n* of them | |
//! | [run](Run) | the steps of one algorithm on one puzzle | |
//! | guess | coloring a vertex that has two or more free colors | |
//! | dead end | a state reached by a coloring and left by an uncoloring | |
//!
//! ```
//! use sudoku_graph::{EffortOptions, Outcome, Puzzle, Run, RunOptions};
//!
//! let puzzle: Puzzle =
//!     "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..".parse()?;
//! assert_eq!(puzzle.count_solutions(2, EffortOptions::default())?, 1);
//!
//! // The puzzle has a solution, but greedy DSatur does not find it.
//! let mut run = Run::new(&puzzle, &RunOptions::default())?;
//! run.seek(u64::MAX);
//! assert_eq!(run.state().outcome(), Outcome::ExtraColors);
//! # Ok::<(), sudoku_graph::Error>(())
//! ```

// Without `web`, nothing calls the page's code. With it, dead code is still reported.
#![cfg_attr(not(feature = "web"), allow(dead_code, unused_imports))]

mod error;
mod hash;
mod named;
mod numbers;
mod random;
mod text;
mod wire;
mod work;

// Each module uses only those above it.
mod graph;

mod puzzle;

mod timeline;

mod exact;

mod logic;

mod coloring;

mod generate;

mod play;

mod read;

mod check;

mod words;

mod scene;

mod app;

#[cfg(feature = "web")]
mod web;

#[cfg(test)]
mod imports;

pub use check::CheckOptions;
pub use coloring::{Algorithm, ColorOrder, Lookahead, Order, Run, RunOptions, TieBreak};
pub use error::Error;
pub use exact::EffortOptions;
pub use generate::{GenerateOptions, Generation, Symmetry, generate};
pub use graph::{BoardKind, Color, Graph, Vertex};
pub use logic::{Level, Rating};
pub use puzzle::{GraphOptions, Puzzle};
pub use read::{Column, Format, Problem, ReadOptions, Reading, Severity};
pub use timeline::{Assignment, Outcome, State, Step};
pub use words::{Answer, Explanation, Fault, Verdict, check};
