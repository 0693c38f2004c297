//! The sentences that the page and the API say. They are [prose](crate::scene::prose).

pub(crate) mod bounds;
pub(crate) mod compare;
pub(crate) mod draw;
pub(crate) mod fault;
pub(crate) mod generate;
pub(crate) mod learn;
pub(crate) mod link;
pub(crate) mod play;
pub(crate) mod predict;
pub(crate) mod reading;
pub(crate) mod solve;
pub(crate) mod stage;
pub(crate) mod verdict;
pub(crate) mod worksheet;

mod report;

pub use report::{Answer, Fault, Verdict, check};
