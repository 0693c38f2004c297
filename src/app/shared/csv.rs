//! The steps of a run, as CSV.

use super::screen::Showing;
use crate::Error;
use crate::graph::{Board, Color, Vertex};
use crate::puzzle::Puzzle;
use crate::timeline::{Step, Timeline};
use crate::words::export as words;

/// The most steps in one CSV file, which is also about what a spreadsheet can open.
pub(super) const MAX_CSV_STEPS: u64 = 1_000_000;

/// A range of steps as CSV, a slice at a time. A slice is empty while it is still seeking the first step.
#[derive(Debug)]
pub(crate) struct Csv {
    puzzle: Puzzle,
    timeline: Timeline,
    /// The state to start from, until the cursor is there.
    start: Option<u64>,
    last: u64,
}

impl Csv {
    /// The steps numbered `first` to `last`, from 1, of the timeline that is `showing`.
    pub fn new(showing: &Showing, first: u64, last: u64) -> Result<Self, Error> {
        let timeline = showing.single_run.ok_or(Error::Invalid(words::NO_SINGLE_RUN.into()))?;
        let frontier = timeline.frontier();
        if first == 0 || last < first {
            Err(Error::Invalid(words::BAD_RANGE.into()))
        } else if frontier.is_final() && first > frontier.step() {
            Err(Error::Invalid(words::ends_at(frontier.step())))
        } else if last - first >= MAX_CSV_STEPS {
            Err(Error::Invalid(words::too_many_steps(MAX_CSV_STEPS)))
        } else {
            let puzzle = showing.shown.puzzle.clone();
            Ok(Self { puzzle, timeline: timeline.clone(), start: Some(first - 1), last })
        }
    }
}

impl Iterator for Csv {
    type Item = String;

    fn next(&mut self) -> Option<String> {
        if let Some(start) = self.start {
            if !self.timeline.approach(start) {
                return Some(String::new());
            }
            self.start = None;
            let name = if self.puzzle.is_bare() { ",name" } else { "" };
            return Some(format!("step,kind,vertex,row,column,color{name}\n"));
        }
        let (done, pace) = (self.timeline.state().step(), self.timeline.state().pace());
        let numbers = done + 1..=self.last.min(done + pace.div_ceil(32));
        let lines = numbers.map_while(|number| {
            let step = self.timeline.next_step()?;
            Some(rows(self.puzzle.board(), number, &step, self.timeline.state().colors()))
        });
        Some(lines.collect::<String>()).filter(|text| !text.is_empty())
    }
}

/// A step that changes several vertices has a row for each, all with its number.
fn rows(board: &Board, number: u64, step: &Step, after: &[Color]) -> String {
    let row = |kind: &str, vertex: Vertex, color: Color| {
        let start = format!("{number},{kind},{}", vertex.index());
        match board.kind().map(|kind| kind.cell(vertex)) {
            Some((row, column)) => format!("{start},{},{},{color}\n", row + 1, column + 1),
            None => format!("{start},,,{color},{}", record(&[&spreadsheet_text(&board.vertex_name(vertex))])),
        }
    };
    match step {
        Step::Color { vertex, color } => row("color", *vertex, *color),
        Step::Uncolor { vertex, color } => row("uncolor", *vertex, *color),
        Step::Recolor { vertex, color, .. } => row("recolor", *vertex, *color),
        Step::Eliminate { removals } => {
            removals.iter().map(|removal| row("eliminate", removal.vertex, removal.color)).collect()
        }
        Step::Interchange { vertices, .. } => {
            vertices.iter().map(|&vertex| row("interchange", vertex, after[vertex.index()])).collect()
        }
        Step::Walk { removed, added } => {
            let removed = removed.iter().map(|clue| row("uncolor", clue.vertex, clue.color));
            removed.chain(added.iter().map(|clue| row("color", clue.vertex, clue.color))).collect()
        }
    }
}

/// One line of CSV.
pub(super) fn record(fields: &[&str]) -> String {
    let mut writer = csv::WriterBuilder::new().buffer_capacity(256).from_writer(Vec::new());
    writer.write_record(fields).expect("memory takes any record");
    String::from_utf8(writer.into_inner().expect("memory needs no flush")).expect("the fields are text")
}

/// `name`, behind an apostrophe if a spreadsheet would take it for a formula.
pub(super) fn spreadsheet_text(name: &str) -> String {
    if name.trim_start().starts_with(['=', '+', '-', '@']) { format!("'{name}") } else { name.into() }
}
