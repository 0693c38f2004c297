//! Goes through the lines of a text, a slice at a time, and notes what they say.

use super::line::{self, SEPARATORS};
use super::log::{Log, LogReading};
use super::names::Names;
use super::transcript::{LogForm, Place, Transcript, Wording, Written};
use crate::Reading;
use crate::graph::BoardKind;
use crate::puzzle::{MAX_BYTES, Puzzle};
use crate::text;
use crate::work::Work;

/// The bytes of a slice.
const SLICE: usize = 1 << 13;
/// Further wordings count as the last of these.
const MOST_WORDINGS: usize = 32;
/// So many words of a line tell its wording.
const MOST_WORDS: usize = 8;
/// The most bytes of a line that are kept to be quoted.
const SAMPLE: usize = 60;

/// Why a text cannot be checked at all.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Refusal {
    TooLarge,
    /// It is our own CSV of a tabu search, which allows clashes.
    Tabu,
    /// It has no steps, and more than one grid that may be the answer.
    SeveralGrids,
}

pub(crate) struct LogReader {
    pub puzzle: Puzzle,
    names: Names,
    text: String,
    /// How many bytes and lines have been read.
    done: usize,
    line: u32,
    transcript: Transcript,
    /// Whether it has more than pairs of fields, which could as well be the edges of a graph.
    pub is_unmistakable: bool,
    is_tabu: bool,
}

impl LogReader {
    pub fn new(bytes: &[u8], puzzle: &Puzzle) -> Result<Self, Refusal> {
        if bytes.len() > MAX_BYTES {
            return Err(Refusal::TooLarge);
        }
        Ok(Self {
            puzzle: puzzle.clone(),
            names: Names::of(puzzle.board()),
            text: text::decode(bytes),
            done: 0,
            line: 0,
            transcript: Transcript { form: LogForm::Steps, ..Transcript::default() },
            is_unmistakable: false,
            is_tabu: false,
        })
    }

    pub fn work(&mut self) -> Work {
        let (text, end) = (std::mem::take(&mut self.text), self.done + SLICE);
        while self.done < end.min(text.len()) {
            let rest = &text[self.done..];
            let length = rest.bytes().position(|byte| byte == b'\n' || byte == b'\r').unwrap_or(rest.len());
            self.done += length + if rest[length..].starts_with("\r\n") { 2 } else { 1 };
            self.line += 1;
            match rest[..length].trim() {
                "" => {}
                line if line.contains('\u{1b}') => self.take(without_terminal_colors(line).trim()),
                line => self.take(line),
            }
        }
        self.text = text;
        Work::done_if(self.done >= self.text.len())
    }

    /// The log, once the work is done. It may have no steps.
    pub fn finish(mut self) -> Result<Log, Refusal> {
        if self.is_tabu {
            return Err(Refusal::Tabu);
        }
        self.transcript = self.grid()?.unwrap_or(self.transcript);
        Ok(Log::new(self.transcript.into(), LogReading::default(), self.puzzle.board()))
    }

    /// Whether the text is a grid without a blank, once the work is done.
    pub fn is_full_grid(&self) -> bool {
        let is_full = |grid: Transcript| {
            grid.steps.iter().filter(|step| step.color > 0).count() == self.puzzle.givens().len()
        };
        self.grid().is_ok_and(|grid| grid.is_some_and(is_full))
    }

    fn take(&mut self, line: &str) {
        self.transcript.last_line = self.line;
        let assignments: Vec<_> = line::assignments(line, &self.names).collect();
        if let Some((step, kind, place, color)) = line::csv_row(line, self.puzzle.board()) {
            if self.transcript.form != LogForm::Ours {
                (self.transcript.form, self.transcript.steps_before) =
                    (LogForm::Ours, step.saturating_sub(1));
            }
            (self.is_unmistakable, self.is_tabu) = (true, self.is_tabu || kind == "recolor");
            self.note("", line, (kind != "eliminate").then_some((place, color)));
        } else if let Some((.., first)) = assignments.first() {
            let starts = assignments.iter().map(|(.., bytes)| bytes.start).chain([line.len()]);
            let ends = [0].into_iter().chain(assignments.iter().map(|(.., bytes)| bytes.end));
            let words = self.words(ends.zip(starts).map(|(end, start)| &line[end..start]));
            let sample = if line.len() > SAMPLE { &line[..first.end] } else { line };
            self.is_unmistakable = true;
            self.note(&words, sample, assignments.iter().map(|&(place, color, _)| (place, color)));
        } else if let Some(step) = line::numbers(line, &self.names) {
            let is_cell = matches!(step.0, Place::Cell(..));
            self.is_unmistakable |= is_cell && step.0.vertex(1, self.puzzle.board()).is_some();
            self.note(if is_cell { "row column color" } else { "vertex color" }, line, [step]);
        } else if let Some(step) = line::answer_row(line, &self.names) {
            if self.transcript.steps.is_empty() {
                self.transcript.form = LogForm::Answer;
            }
            self.note("vertex color", line, [step]);
        } else if self.transcript.steps.is_empty() && is_pair_of_titles(line) {
            self.transcript.form = LogForm::Answer;
            self.is_unmistakable = has_titles(line, &["vertex", "color"]);
        } else if !has_titles(line, &["step", "kind"]) {
            self.transcript.skipped += 1;
            if self.transcript.skipped == 1 {
                self.transcript.first_skipped = self.line;
            }
        }
    }

    /// The words and signs in the `gaps` between steps, without what differs from step to step.
    fn words<'a>(&self, gaps: impl Iterator<Item = &'a str>) -> String {
        let is_break = |c: char| c.is_whitespace() || ",;:.=|*()[]{}\"'".contains(c);
        let mut words = Vec::new();
        for word in gaps.flat_map(|gap| gap.split(is_break)).filter(|word| !word.is_empty()) {
            // A sign may be repeated to show the depth.
            let word = if word.contains(char::is_alphanumeric) {
                word
            } else {
                &word[..word.chars().next().map_or(0, char::len_utf8)]
            };
            let varies = word.contains(char::is_numeric) || self.names.vertex(word).is_some();
            if !varies && words.len() < MOST_WORDS && !words.contains(&word) {
                words.push(word);
            }
        }
        words.join(" ")
    }

    fn note(&mut self, words: &str, line: &str, steps: impl IntoIterator<Item = (Place, i32)>) {
        let Transcript { wordings, steps: written, .. } = &mut self.transcript;
        let known = wordings.iter().position(|wording| wording.words == words);
        if known.is_none() && wordings.len() < MOST_WORDINGS {
            wordings.push(Wording { words: words.into(), sample: line::tail(line, SAMPLE).into() });
        }
        let (line, wording) = (self.line, known.unwrap_or(wordings.len() - 1) as u8);
        written.extend(steps.into_iter().map(|(place, color)| Written { line, place, color, wording }));
    }

    /// The text as a finished grid, perhaps after the puzzle. It must have no steps, and no more lines than grids
    /// with frames and titles.
    fn grid(&self) -> Result<Option<Transcript>, Refusal> {
        let is_short = self.transcript.steps.is_empty() && self.text.len() <= SLICE;
        let Some(side) = self.names.grid.filter(|_| is_short).map(BoardKind::side) else { return Ok(None) };
        let Reading { puzzles: grids, lines, .. } = Puzzle::read(self.text.as_bytes());
        if self.transcript.skipped as usize > grids.len() * (2 * side + 3) {
            return Ok(None);
        }
        let givens = self.puzzle.givens();
        let is_answer =
            |grid: &Puzzle| !grid.is_bare() && grid.givens().len() == givens.len() && grid.givens() != givens;
        let (grid, first_line) =
            match grids.iter().zip(lines).filter(|(grid, _)| is_answer(grid)).collect::<Vec<_>>()[..] {
                [] => return Ok(None),
                [(grid, line)] => (grid, line as u32),
                _ => return Err(Refusal::SeveralGrids),
            };
        let has_row =
            |line: &str| line.chars().filter(|&c| c.is_ascii_alphanumeric() || c == '.').count() >= side;
        let rows =
            (1..).zip(self.text.lines()).filter(|&(number, line)| number >= first_line && has_row(line));
        let rows: Vec<_> = rows.map(|(number, _)| number).collect();
        let cells = grid.graph().vertices().zip(grid.givens());
        let steps = cells.filter(|(vertex, color)| color.is_some() || givens[vertex.index()].is_some()).map(
            |(vertex, color)| Written {
                line: if rows.len() == side { rows[vertex.index() / side] } else { first_line },
                place: Place::Named(vertex),
                color: color.get().into(),
                wording: 0,
            },
        );
        Ok(Some(Transcript { form: LogForm::Answer, steps: steps.collect(), ..Transcript::default() }))
    }
}

/// Whether `line` is two words, such as `node,colour`.
fn is_pair_of_titles(line: &str) -> bool {
    let is_title =
        |field: &str| !field.is_empty() && field.chars().all(|c| c.is_alphabetic() || "\"_".contains(c));
    line.trim_end_matches(SEPARATORS)
        .split_once(SEPARATORS)
        .is_some_and(|(a, b)| is_title(a.trim()) && is_title(b.trim()))
}

/// Whether the fields of `line` begin with these `titles`.
fn has_titles(line: &str, titles: &[&str]) -> bool {
    let mut fields = line.split(SEPARATORS).map(|field| field.trim_matches([' ', '"']));
    titles.iter().all(|title| fields.next().is_some_and(|field| field.eq_ignore_ascii_case(title)))
}

/// Each escape sequence runs up to its first letter.
fn without_terminal_colors(line: &str) -> String {
    let mut parts = line.split('\u{1b}');
    let first = parts.next();
    let texts = parts.filter_map(|part| Some(part.split_once(|c: char| c.is_ascii_alphabetic())?.1));
    first.into_iter().chain(texts).collect()
}
