use super::link::Link;
use crate::Error;
use crate::generate::{Generator, Plan, Report};

/// Work that is too long for the page's thread. A request is written as a link is, so the worker needs no
/// format of its own.
#[derive(Debug)]
pub(crate) struct Job(Generator);

impl Job {
    pub fn new(request: &str) -> Result<Self, Error> {
        Ok(Self(Generator::new(Plan::new(&Link::parse(request)?.generate)?)))
    }

    /// Does a slice of work, and tells whether the job is over.
    pub fn work(&mut self) -> bool {
        self.0.work()
    }

    pub fn report(&self) -> &Report {
        self.0.report()
    }
}
