//! The worker's side of a job.

use super::pages::Trials;
use super::protocol::{News, Task};
use crate::Error;
use crate::generate::{Generator, Plan};
use crate::read::{PackedReading, read_any};
use crate::work::Work;

/// The tries of a search in one slice. Many take hardly longer than a call from JavaScript does.
const TRIES: usize = 8;

#[derive(Debug)]
pub(crate) enum Worker {
    Search(Box<Generator>),
    Experiment(Box<Trials>),
    /// It is done in one go.
    Read(Box<PackedReading>),
}

impl Worker {
    pub fn new(task: Task) -> Result<Self, Error> {
        Ok(match task {
            Task::Search(options) => Self::Search(Box::new(Generator::new(Plan::new(&options)?))),
            Task::Experiment(task) => Self::Experiment(Box::new(Trials::new(task))),
            Task::Read { bytes, options } => {
                Self::Read(Box::new(PackedReading::new(read_any(&bytes, options.as_ref()))))
            }
        })
    }

    pub fn work(&mut self) -> Result<Work, Error> {
        match self {
            Self::Search(generator) => Ok(Work::done_if((0..TRIES).any(|_| generator.work().is_done()))),
            Self::Experiment(trials) => trials.work(),
            Self::Read(_) => Ok(Work::Done),
        }
    }

    pub fn news(&mut self) -> News {
        match self {
            Self::Search(generator) => News::Search(generator.report().clone()),
            Self::Experiment(trials) => News::Trials(trials.take_finished()),
            Self::Read(reading) => News::Read(reading.clone()),
        }
    }
}
