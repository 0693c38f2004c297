//! What went wrong, and a bounded list of it.

use super::reading::{Problem, Reading, Severity};
use crate::numbers::counted;

/// The most problems that are kept of each severity, so that notices cannot crowd out an error.
const MAX_PROBLEMS: usize = 100;

/// What is wrong at a line, or was assumed there.
#[derive(Debug)]
pub struct LineFault {
    /// From 1, or 0 if the fault has no line.
    line: usize,
    /// What follows `Line 5` in the message.
    cause: String,
    pub is_doubtful: bool,
}

impl LineFault {
    pub fn new(line: usize, cause: impl Into<String>) -> Self {
        Self { line, cause: cause.into(), is_doubtful: false }
    }

    /// The reading of a text that is lost to this fault.
    pub fn into_refusal(self) -> Reading {
        Reading::refusal(self.line.max(1), self.message())
    }

    fn message(&self) -> String {
        match self.cause.strip_prefix(": ").and_then(|cause| cause.split_at_checked(1)) {
            Some((first, rest)) if self.line == 0 => format!("{}{rest}.", first.to_uppercase()),
            _ => format!("Line {}{}.", self.line, self.cause),
        }
    }

    /// Says that the cells may be an id or a year instead. Beside a classic puzzle, they are taken for one.
    pub fn doubtful_if(self, is_doubtful: bool) -> Self {
        Self { is_doubtful, ..self }
    }
}

/// The first problems of one kind, and a count of them all.
#[derive(Debug, Default)]
pub struct FaultList {
    first: Vec<LineFault>,
    count: usize,
}

impl FaultList {
    pub fn count(&self) -> usize {
        self.count
    }

    /// Gives them all the same cause.
    pub fn reword(&mut self, cause: &str) {
        for fault in &mut self.first {
            fault.cause = cause.into();
        }
    }

    pub fn push(&mut self, fault: LineFault) {
        self.count += 1;
        if self.count <= MAX_PROBLEMS {
            self.first.push(fault);
        }
    }

    pub fn append(&mut self, other: Self) {
        self.count += other.count;
        self.first.extend(other.first);
        self.first.sort_by_key(|fault| fault.line);
        self.first.truncate(MAX_PROBLEMS);
    }

    /// Adds these to `problems`, which stay in the order of their lines.
    pub fn report(self, severity: Severity, problems: &mut Vec<Problem>) {
        let mut add = |line: usize, message| problems.push(Problem { line: line.max(1), message, severity });
        for fault in &self.first {
            add(fault.line, fault.message());
        }
        if let (Some(LineFault { line, .. }), more @ 1..) = (self.first.last(), self.count - self.first.len())
        {
            let noun = if severity == Severity::Error { "more error" } else { "more notice" };
            add(*line, format!("Not listed: {} from line {line} on.", counted(more as u64, noun)));
        }
        problems.sort_by_key(|problem| problem.line);
    }
}
