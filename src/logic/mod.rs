//! Human strategies, each with its evidence, and the rating of a puzzle. `docs/engine.md` lists them.
//!
//! A solution meets every [`Demand`] exactly once: each vertex takes one color, and each clique has one
//! place for each color. The many named strategies are six arguments about demands, one to a file:
//!
//! | Pattern | Argument |
//! |---|---|
//! | [`single`] | A demand has one option left. |
//! | [`cover`] | The options of *n* demands lie within *n* others, and use them up. |
//! | [`fork`] | Whichever option meets a demand, one of a few vertices takes a certain color. |
//! | [`chain`] | Along a path of candidates that are false and true by turns, one of the ends is true. |
//! | [`uniqueness`] | Otherwise colors could be swapped, for a second solution. |
//! | [`contradiction`] | Supposing a color leaves some demand with no option. |

mod argument;
mod chain;
mod contradiction;
mod cover;
mod deduction;
mod finder;
mod fork;
mod link;
mod position;
mod rate;
mod rating;
mod route;
mod single;
mod strategy;
mod uniqueness;

pub(crate) use deduction::{Deduction, Escape, Evidence, cliques};
pub(crate) use finder::Finder;
pub(crate) use link::{Inference, Link};
pub(crate) use position::{Demand, Position};
pub use rating::{Level, Rating};
pub(crate) use route::{Leg, Route};
pub(crate) use strategy::Strategy;

#[cfg(test)]
mod tests;
