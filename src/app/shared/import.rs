//! What pasted text and opened files leave behind: a preview, or a list of puzzles.

use super::intake::{self, Intake};
use crate::Error;
use crate::app::protocol::{Link, LinkedPuzzle, ListPanel, ListRow, News, Notice};
use crate::numbers::{counted, grouped};
use crate::puzzle::Puzzle;
use crate::read::Reading;
use crate::scene::{Drawing, Thumbnail};
use crate::words::preview;
use crate::work::Work;

#[derive(Debug, Default)]
pub(crate) struct Import {
    /// The input being read.
    intake: Option<Intake>,
    /// The picture in the latest preview.
    thumbnail: Option<Thumbnail>,
    list: Option<List>,
}

#[derive(Debug)]
struct List {
    /// Of the file, or "the pasted text".
    name: String,
    reading: Reading,
}

/// How an input turned out.
pub(crate) struct Imported {
    pub notice: Notice,
    /// The puzzle to open, if there is no doubt which.
    pub puzzle: Option<Puzzle>,
}

impl Import {
    pub fn begin(&mut self, intake: Intake) {
        self.intake = Some(intake);
    }

    pub fn abandon(&mut self) {
        self.intake = None;
    }

    pub fn is_reading(&self) -> bool {
        self.intake.is_some()
    }

    /// The input, if the worker is to read it.
    pub fn waiting(&self) -> Option<&Intake> {
        self.intake.as_ref().filter(|intake| intake.needs_worker())
    }

    pub fn hear(&mut self, news: News) {
        match (&mut self.intake, news) {
            (Some(intake), News::Read(reading)) => {
                intake.reading = Some(reading.unpack().expect("a puzzle reads back"));
            }
            _ => self.abandon(),
        }
    }

    /// How the input turned out, unless the worker is still on it.
    pub fn finish(&mut self) -> Option<Imported> {
        let mut intake = self.intake.take_if(|intake| !intake.needs_worker())?;
        if intake.is_games {
            return Some(Imported { notice: Notice::Games, puzzle: None });
        }
        let mut reading = intake.read();
        let is_previewed = intake.previews(&reading);
        self.thumbnail = reading.puzzles.first().filter(|_| is_previewed).cloned().map(Thumbnail::new);
        if is_previewed {
            return Some(Imported { notice: intake::preview(&reading), puzzle: None });
        }
        let (name, found) = (intake.name, reading.puzzles.len());
        let listed = found > 1 || found == 1 && intake::has_errors(&reading);
        let notice = Notice::Read { found, listed, problems: intake::messages(&reading) };
        if listed {
            self.list = Some(List { name, reading });
            return Some(Imported { notice, puzzle: None });
        }
        let puzzle = reading.puzzles.pop();
        Some(Imported { notice, puzzle })
    }

    /// The preview of a text that is a `link` to this page.
    pub fn preview_link(&mut self, link: Result<Link, Error>) -> Notice {
        let problems = link.as_ref().err().map(Error::to_string).into_iter().collect();
        let puzzle = match &link {
            Ok(Link { puzzle: Some(LinkedPuzzle::Whole(puzzle, _)), .. }) => Some(puzzle),
            _ => None,
        };
        self.intake = None;
        self.thumbnail = puzzle.cloned().map(Thumbnail::new);
        let found = link.is_ok().then(|| puzzle.map_or(preview::LINK_WITHOUT_PUZZLE.into(), preview::size));
        let names = puzzle.map(preview::first_names).unwrap_or_default();
        Notice::Preview { found, read_as: preview::LINK, names, problems, table: None }
    }

    /// Does a slice of the preview's layout.
    pub fn arrange(&mut self) -> Work {
        self.thumbnail.as_mut().map_or(Work::Done, Thumbnail::work)
    }

    pub fn draw(&self, size: f32) -> Drawing {
        self.thumbnail.as_ref().map(|thumbnail| thumbnail.draw(size)).unwrap_or_default()
    }

    /// The puzzles of the list.
    pub fn puzzles(&self) -> &[Puzzle] {
        self.list.as_ref().map_or(&[], |list| &list.reading.puzzles)
    }

    pub fn row(&self, index: usize) -> Option<ListRow> {
        let reading = &self.list.as_ref()?.reading;
        let puzzle = reading.puzzles.get(index)?;
        let (number, line) = (grouped(index as u64 + 1), grouped(reading.lines[index] as u64));
        let givens = counted(puzzle.given_count() as u64, "given");
        Some(ListRow { facts: format!("No. {number} · line {line} · {givens}"), text: puzzle.to_string() })
    }

    pub fn panel(&self) -> Option<ListPanel> {
        let List { name, reading } = self.list.as_ref()?;
        let length = reading.puzzles.len();
        Some(ListPanel { title: format!("{} in {name}", counted(length as u64, "puzzle")), length })
    }
}
