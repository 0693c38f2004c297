//! A list of problems that stays short.

use super::reading::{Problem, Severity};
use crate::numbers::counted;

/// The most problems that are kept of each severity, so that notices cannot crowd out an error.
const MAX_PROBLEMS: usize = 100;

/// The first problems of one kind, and a count of them all.
#[derive(Debug, Default)]
pub struct Problems {
    first: Vec<Problem>,
    count: usize,
}

impl Problems {
    pub fn push(&mut self, problem: Problem) {
        self.count += 1;
        if self.count <= MAX_PROBLEMS {
            self.first.push(problem);
        }
    }

    /// The same lines, all with one `cause`.
    pub fn reworded(self, cause: &str) -> Self {
        Self { first: self.first.iter().map(|problem| Problem::at(problem.line, cause)).collect(), ..self }
    }

    pub fn append(&mut self, other: Self) {
        self.count += other.count;
        self.first.extend(other.first);
    }

    /// Adds these to `problems`, which stay in the order of their lines.
    pub fn report(mut self, severity: Severity, problems: &mut Vec<Problem>) {
        let line = |problem: &Problem| problem.line;
        self.first.sort_by_key(line);
        self.first.truncate(MAX_PROBLEMS);
        if let (Some(&Problem { line, .. }), more @ 1..) = (self.first.last(), self.count - self.first.len())
        {
            let noun = if severity == Severity::Error { "more error" } else { "more notice" };
            let message = format!("Not listed: {} from line {line} on.", counted(more as u64, noun));
            self.first.push(Problem { line, message, severity });
        }
        problems.extend(self.first.into_iter().map(|problem| Problem { severity, ..problem }));
        problems.sort_by_key(line);
    }
}
