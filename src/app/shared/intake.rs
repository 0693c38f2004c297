//! One pasted text or file on its way in and its preview.

use crate::app::protocol::{Intent, JobId, Notice, Task};
use crate::read::{Form, Format, ReadOptions, Reading, Severity, read_any};
use crate::text;
use crate::words::preview;

/// So much is read in about a frame.
const MOST_ON_PAGE: usize = 64 << 10;

#[derive(Debug)]
pub(crate) struct Intake {
    /// Of the file, or "the pasted text".
    pub name: String,
    pub job: JobId,
    /// Whether it is a file of saved games, and so is not read here.
    pub is_games: bool,
    /// What the worker has made of it.
    pub reading: Option<Reading>,
    bytes: Vec<u8>,
    options: Option<ReadOptions>,
    intent: Intent,
}

impl Intake {
    pub fn new(
        name: String,
        bytes: Vec<u8>,
        options: Option<ReadOptions>,
        intent: Intent,
        job: JobId,
    ) -> Self {
        let start = text::decode(&bytes[..bytes.len().min(1000)]);
        let is_games = start.lines().any(|line| line.starts_with("v=") && line.contains("&p="));
        // Toronto's files of enrollments show their form only by their name.
        let options =
            options.or_else(|| name.to_lowercase().ends_with(".stu").then(|| Format::Cliques.into()));
        Self { name, job, is_games, reading: None, bytes, options, intent }
    }

    pub fn needs_worker(&self) -> bool {
        self.bytes.len() > MOST_ON_PAGE && !self.is_games && self.reading.is_none()
    }

    pub fn task(&self) -> Task {
        Task::Read { bytes: self.bytes.clone(), options: self.options.clone() }
    }

    pub fn read(&mut self) -> Reading {
        self.reading.take().unwrap_or_else(|| read_any(&self.bytes, self.options.as_ref()))
    }

    /// Whether `reading` is to be shown rather than acted on.
    pub fn previews(&self, reading: &Reading) -> bool {
        match (self.intent, &reading.form) {
            (Intent::Preview, _) => true,
            (_, Some(Form::Table(_))) if reading.puzzles.is_empty() => true,
            (Intent::Open, _) | (_, None) => false,
            // A list shows its own problems.
            (Intent::OpenIfClean, Some(Form::Sudoku | Form::Dimacs)) => {
                reading.puzzles.len() == 1 && !reading.problems.is_empty() && !has_errors(reading)
            }
            (Intent::OpenIfClean, Some(_)) => true,
        }
    }
}

pub(super) fn has_errors(reading: &Reading) -> bool {
    reading.problems.iter().any(|problem| problem.severity == Severity::Error)
}

pub(super) fn messages(reading: &Reading) -> Vec<String> {
    reading.problems.iter().map(|problem| problem.message.clone()).collect()
}

pub(super) fn preview(reading: &Reading) -> Notice {
    let table = match &reading.form {
        Some(Form::Table(sample)) if sample.row_count > 0 => Some(sample.clone()),
        _ => None,
    };
    Notice::Preview {
        found: preview::found(&reading.puzzles),
        read_as: preview::read_as(reading),
        names: reading.puzzles.first().map(preview::first_names).unwrap_or_default(),
        problems: messages(reading),
        table,
    }
}
