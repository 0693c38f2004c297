//! The sentences that the page and the API say. They are [`prose`].

pub(crate) mod algorithm;
pub(crate) mod bounds;
pub(crate) mod captions;
pub(crate) mod checking;
pub(crate) mod clues;
pub(crate) mod compare;
pub(crate) mod deduction;
pub(crate) mod draw;
pub(crate) mod examples;
pub(crate) mod experiment;
pub(crate) mod export;
pub(crate) mod fault;
pub(crate) mod generate;
pub(crate) mod generation;
pub(crate) mod learn;
pub(crate) mod link;
pub(crate) mod play;
pub(crate) mod predict;
pub(crate) mod preview;
pub(crate) mod prose;
pub(crate) mod pseudocode;
pub(crate) mod reading;
pub(crate) mod solve;
pub(crate) mod stage;
pub(crate) mod step;
pub(crate) mod verdict;

mod report;

pub use deduction::Explanation;
pub use report::{Answer, Fault, Verdict, check};
