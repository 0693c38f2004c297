//! From text to steps. No English is read, and no reading is preferred for its result: what the text does not
//! settle is a [`Question`].

mod line;
mod link;
mod log;
mod names;
mod reader;
mod transcript;

pub(crate) use log::{Log, LogReading, Question};
pub(crate) use reader::{LogReader, Refusal};
pub(crate) use transcript::{LogForm, Place, Written};
