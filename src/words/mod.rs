//! The sentences that the page and the API say. They are [prose](crate::scene::prose).

pub(crate) mod fault;
pub(crate) mod reading;
pub(crate) mod verdict;

mod report;

pub use report::{Answer, Fault, Verdict, check};
