//! What crosses between Rust, the page's scripts, the worker and the address bar, as plain typed data.
//!
//! Each page has a module with its action and its panel, which [`Action`] and [`Panel`] wrap.

mod action;
mod catalog;
pub(crate) mod compare;
mod details;
pub(crate) mod draw;
pub(crate) mod generate;
mod job;
pub(crate) mod keys;
pub(crate) mod learn;
mod link;
mod pad;
pub(crate) mod play;
mod recipe;
mod screen;
pub(crate) mod solve;
mod view;
mod work;

pub(crate) use action::{Action, CluesAction, Export, Intent, Move, StageAction, WhyAction};
pub(crate) use catalog::{BoardEntry, Catalog, Choice, ExampleEntry, PresetEntry};
pub(crate) use details::{Counter, Listing};
pub(crate) use job::{Job, JobId, News, Task};
pub(crate) use keys::Keys;
pub(crate) use link::{Focus, GraphId, Link, LinkedPuzzle};
pub(crate) use pad::{Input, Pad, PadDigit};
pub(crate) use recipe::{Change, PartMenu, RecipeKeys, RecipePanel};
pub(crate) use screen::*;
pub(crate) use view::{Canvas, View};
pub(crate) use work::{Findings, StoredWork, WorkLabel};
