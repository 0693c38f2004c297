//! A deduction in words.

mod explanation;
mod glossary;
mod link;
mod phrase;
mod sentence;

pub use explanation::Explanation;
pub(crate) use glossary::in_graph_words;
pub(crate) use link::link;
pub(crate) use sentence::{Reveal, sentence, unmet};
