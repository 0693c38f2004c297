//! What crosses between Rust, the page's scripts, the worker and the address bar, as plain typed data.
//!
//! Each page has a module with its action, its panel and its part of a link. [`Action`], [`Panel`] and
//! [`PageLink`] each wrap one of those for every page.

mod action;
mod catalog;
pub(crate) mod compare;
mod details;
pub(crate) mod draw;
pub(crate) mod edit;
pub(crate) mod generate;
mod job;
mod keys;
pub(crate) mod learn;
mod link;
mod pad;
pub(crate) mod play;
mod recipe;
mod screen;
pub(crate) mod solve;
mod view;
mod work;

pub(crate) use action::{Action, Export, Intent, Move, StageAction, WhyAction};
pub(crate) use catalog::{BoardEntry, Catalog, Choice, ExampleEntry, PresetEntry};
pub(crate) use details::{Counter, Listing};
pub(crate) use job::{JobId, News, Task};
pub(crate) use keys::{count, whole};
pub(crate) use link::{Focus, GraphId, Link, LinkedPuzzle, PageLink};
pub(crate) use pad::{Input, Pad, PadDigit};
pub(crate) use recipe::{Change, PartMenu, RecipePanel};
pub(crate) use screen::*;
pub(crate) use view::{Canvas, View};
pub(crate) use work::{Findings, StoredWork, WorkLabel};
