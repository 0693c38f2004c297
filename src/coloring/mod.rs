//! The step-by-step algorithms. Each group uses only those above it.

// What an algorithm is, as plain data.
mod algorithm;
mod order;
mod parts;
mod preset;
mod recipe;

// What the machines choose with.
mod chooser;
mod clashes;
mod domains;

// The machines.
mod backtracking;
mod dsatur_interchange;
mod greedy;
mod matula_dsatur;
mod strategies;
mod tabu;

// Runs, and what is known of them.
mod bounds;
mod chromatic;
mod explain;
mod foresight;
mod guesses;
mod options;
mod proof;
mod reason;
mod referee;
mod rule_view;
mod run;
mod run_spec;
mod wrong_choice;

pub use algorithm::Algorithm;
pub(crate) use algorithm::Family;
pub(crate) use backtracking::Backtracking;
pub(crate) use bounds::Bounds;
pub(crate) use chooser::MostSaturated;
pub(crate) use chromatic::ChromaticSearch;
pub(crate) use domains::{Cause, DeadEnd};
pub(crate) use foresight::{Foresight, Places};
pub(crate) use guesses::Guesses;
pub use options::RunOptions;
pub use order::Order;
pub use parts::{ColorOrder, Lookahead, TieBreak};
pub(crate) use preset::Preset;
pub(crate) use reason::{Choice, DecidedBy, Reason};
pub(crate) use recipe::Recipe;
pub(crate) use referee::{Referee, Violation};
pub(crate) use rule_view::Leaders;
pub use run::Run;
pub(crate) use run_spec::RunSpec;
pub(crate) use tabu::Repair;
pub(crate) use wrong_choice::WrongChoice;
