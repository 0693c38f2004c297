//! Pasted text or a file on its way in, and what it leaves behind: a preview, or a list of puzzles.

use crate::Error;
use crate::app::protocol::{Intent, Job, JobId, Link, LinkedPuzzle, ListPanel, ListRow, News, Notice, Task};
use crate::numbers::{counted, grouped};
use crate::puzzle::Puzzle;
use crate::read::{Detected, Format, ReadOptions, Reading, Severity, read_any};
use crate::scene::Thumbnail;
use crate::text;
use crate::words::preview;

/// So much is read in about a frame.
const MOST_ON_PAGE: usize = 64 << 10;

#[derive(Debug, Default)]
pub(crate) struct Import {
    pub intake: Option<Intake>,
    /// The picture in the latest preview.
    pub thumbnail: Option<Thumbnail>,
    /// The puzzles of a file that held several, and its name.
    list: Option<(Reading, String)>,
}

/// The input being read.
#[derive(Debug)]
pub(crate) struct Intake {
    /// Of the file, or "the pasted text".
    name: String,
    intent: Intent,
    stage: Stage,
}

#[derive(Debug)]
enum Stage {
    /// It is a file of saved games, and so is not read here.
    Games,
    Waiting(Job),
    Read(Reading),
}

impl Intake {
    pub fn new(
        name: String,
        bytes: Vec<u8>,
        options: Option<ReadOptions>,
        intent: Intent,
        id: JobId,
    ) -> Self {
        let start = text::decode(&bytes[..bytes.len().min(1000)]);
        // Toronto's files of enrollments show their form only by their name.
        let options =
            options.or_else(|| name.to_lowercase().ends_with(".stu").then(|| Format::Cliques.into()));
        let stage = if start.lines().any(|line| line.starts_with("v=") && line.contains("&p=")) {
            Stage::Games
        } else if bytes.len() > MOST_ON_PAGE {
            Stage::Waiting(Job { id, task: Task::Read { bytes, options } })
        } else {
            Stage::Read(read_any(&bytes, options.as_ref()))
        };
        Self { name, intent, stage }
    }
}

impl Import {
    pub fn job(&self) -> Option<&Job> {
        match &self.intake.as_ref()?.stage {
            Stage::Waiting(job) => Some(job),
            Stage::Games | Stage::Read(_) => None,
        }
    }

    pub fn take_news(&mut self, news: News) {
        match (&mut self.intake, news) {
            (Some(intake), News::Read(reading)) => {
                intake.stage = Stage::Read(reading.unpack().expect("a puzzle reads back"));
            }
            _ => self.intake = None,
        }
    }

    /// How the input turned out, unless the worker is still on it, and the puzzle to open if there is no doubt which.
    pub fn finish(&mut self) -> Option<(Notice, Option<Puzzle>)> {
        let Intake { name, intent, stage } =
            self.intake.take_if(|it| !matches!(it.stage, Stage::Waiting(_)))?;
        let Stage::Read(mut reading) = stage else { return Some((Notice::Games, None)) };
        let (found, first) = (reading.puzzles.len(), reading.puzzles.first());
        let has_errors = reading.problems.iter().any(|problem| problem.severity == Severity::Error);
        let problems: Vec<_> = reading.problems.iter().map(|problem| problem.message.clone()).collect();
        let is_previewed = match (intent, &reading.form) {
            (Intent::Preview, _) => true,
            (_, Some(Detected::Table(_))) if found == 0 => true,
            (Intent::Open, _) | (_, None) => false,
            // A list shows its own problems.
            (_, Some(Detected::Sudoku | Detected::Dimacs)) => {
                found == 1 && !problems.is_empty() && !has_errors
            }
            (Intent::OpenIfClean, Some(_)) => true,
        };
        self.thumbnail = first.filter(|_| is_previewed).cloned().map(Thumbnail::new);
        if is_previewed {
            let table = match &reading.form {
                Some(Detected::Table(sample)) if sample.row_count > 0 => Some(sample.clone()),
                _ => None,
            };
            let (found, read_as) = (preview::found(&reading.puzzles), preview::read_as(&reading));
            let names = first.map(preview::first_names).unwrap_or_default();
            return Some((Notice::Preview { found, read_as, names, problems, table }, None));
        }
        let listed = found > 1 || found == 1 && has_errors;
        let puzzle = reading.puzzles.pop_if(|_| !listed);
        if listed {
            self.list = Some((reading, name));
        }
        Some((Notice::Read { found, listed, problems }, puzzle))
    }

    /// The preview of a text that is a `link` to this page.
    pub fn preview_link(&mut self, link: Result<Link, Error>) -> Notice {
        let problems = link.as_ref().err().map(Error::to_string).into_iter().collect();
        let puzzle = match &link {
            Ok(Link { puzzle: Some(LinkedPuzzle::Whole(puzzle, _)), .. }) => Some(puzzle),
            _ => None,
        };
        self.thumbnail = puzzle.cloned().map(Thumbnail::new);
        let found = link.is_ok().then(|| puzzle.map_or(preview::LINK_WITHOUT_PUZZLE.into(), preview::size));
        let names = puzzle.map(preview::first_names).unwrap_or_default();
        Notice::Preview { found, read_as: preview::LINK, names, problems, table: None }
    }

    /// The puzzles of the list.
    pub fn puzzles(&self) -> &[Puzzle] {
        self.list.as_ref().map_or(&[], |(reading, _)| &reading.puzzles)
    }

    pub fn row(&self, index: usize) -> Option<ListRow> {
        let (reading, _) = self.list.as_ref()?;
        let puzzle = reading.puzzles.get(index)?;
        let (number, line) = (grouped(index as u64 + 1), grouped(reading.lines[index] as u64));
        let givens = counted(puzzle.given_count() as u64, "given");
        Some(ListRow { facts: format!("No. {number} · line {line} · {givens}"), text: puzzle.to_string() })
    }

    pub fn panel(&self) -> Option<ListPanel> {
        let (length, (_, name)) = (self.puzzles().len(), self.list.as_ref()?);
        Some(ListPanel { title: format!("{} in {name}", counted(length as u64, "puzzle")), length })
    }
}
