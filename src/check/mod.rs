//! Checks the steps that another program has logged. It gives facts, which `words` puts in sentences.
//!
//! A [`LogReader`] turns text into a [`Log`], from the puzzle alone. An [`Inspection`] holds that to a [`Rule`]: an audit
//! follows the log with one judge, and if that does not settle it, each of our algorithms audits it too.

mod read;

mod by_rule;
mod judge;
mod proper;

mod audit;
mod closest;
mod inspection;
mod options;
mod recording;

pub(crate) use audit::{Audit, Rule};
pub(crate) use inspection::Inspection;
pub use options::CheckOptions;
pub(crate) use read::{Log, LogForm, LogReader, LogReading, Place, Question, Refusal, Written};
