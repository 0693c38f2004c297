//! How a log was read, what is asked about it, and why it may be refused.

use super::prose::{Strong, joined, plain};
use crate::check::{Log, LogForm, Place, Question, Refusal, Written};
use crate::error::Error;
use crate::graph::Board;
use crate::numbers::grouped;
use crate::puzzle::{MAX_BYTES, Puzzle};

pub(crate) fn refusal(refusal: Refusal) -> Error {
    Error::Invalid(match refusal {
        Refusal::TooLarge => format!("A log may have at most {} MB. Check the start of it.", MAX_BYTES >> 20),
        Refusal::SeveralGrids => {
            "This text has several grids besides the puzzle. Give only the one that is your answer.".into()
        }
        Refusal::Tabu => "The steps of tabu search cannot be checked: it allows clashes on its way.".into(),
    })
}

pub(crate) fn no_steps(board: &Board) -> Error {
    let name = board.graph().vertices().next().map(|first| board.vertex_name(first)).unwrap_or_default();
    let code = if board.is_grid() { "r{row + 1}c{col + 1}={digit}" } else { "{vertex}={color}" };
    let message = format!(
        "No steps found. Have your program print a line such as {name}=3 for each coloring. In Python: print(f\"{code}\")"
    );
    Error::Read { line: 1, message }
}

/// Refuses a log that has no step, or one that cannot be read before the log can have reached its end.
pub(crate) fn readable(log: Log, puzzle: &Puzzle) -> Result<Log, Error> {
    let (board, blanks) = (puzzle.board(), puzzle.givens().len() - puzzle.given_count());
    match log.unreadable.filter(|_| log.entries.len() < blanks && log.wording_question().is_none()) {
        Some(step) => {
            let message = format!("Line {}: {}", step.line, unreadable(&log, step, board));
            Err(Error::Read { line: step.line as usize, message })
        }
        None if log.transcript.steps.is_empty() => Err(no_steps(board)),
        None => Ok(log),
    }
}

/// Why `step` stands for nothing on this board.
pub(crate) fn unreadable(log: &Log, step: Written, board: &Board) -> String {
    let first_and_last = [board.graph().vertices().next(), board.graph().vertices().last()];
    let [first, last] = first_and_last.map(|end| end.map(|end| board.vertex_name(end)).unwrap_or_default());
    match (step.place, log.vertices_from) {
        _ if u16::try_from(step.color.saturating_add(1)).is_err() => format!("{} is not a color.", step.color),
        _ if log.is_answer && log.entries.len() == board.graph().vertex_count() => {
            "Every vertex has had its row already. An answer has one row for each.".into()
        }
        (Place::Unknown, _) if log.transcript.form == LogForm::Ours => {
            "The vertex, row and column name no vertex of this puzzle. Vertices count from 0, rows and columns from 1.".into()
        }
        (Place::Number(number), None) => format!("This graph has no vertex named {number}."),
        (Place::Number(number), Some(from)) => format!("There is no vertex {number}, counting from {from}."),
        (Place::Cell(row, column), from) => {
            format!("There is no row {row}, column {column}, counting from {}.", from.unwrap_or(0))
        }
        _ => format!("This puzzle has no such vertex: its names go from {first} to {last}. If your program counts from 0, add 1."),
    }
}

/// The user's own line, if it was kept, and else the step that it has.
fn quote(log: &Log, step: Written, board: &Board) -> String {
    let is_first = log.transcript.steps.iter().find(|other| other.wording == step.wording) == Some(&step);
    let text = match (log.transcript.wordings.get(usize::from(step.wording)), step.place) {
        (Some(wording), _) if is_first => wording.sample.replace(char::is_control, " "),
        (_, Place::Named(vertex)) => format!("{}={}", board.vertex_name(vertex), step.color),
        (_, Place::Number(number)) => format!("{number}={}", step.color),
        (_, Place::Cell(row, column)) => format!("{row} {column} {}", step.color),
        (_, Place::Unknown) => format!("={}", step.color),
    };
    format!("“{}”", Strong(text))
}

pub(crate) fn question(log: &Log, question: Question, board: &Board) -> String {
    match question {
        Question::VerticesFrom(step) => {
            let [from_0, from_1] = [0, 1].map(|first| match step.place.vertex(first, board) {
                Some(vertex) => format!("{} (from {first})", Strong(board.vertex_name(vertex))),
                None => format!("no vertex (from {first})"),
            });
            let (what, quote) = (positions(log), quote(log, step, board));
            format!(
                "Do your {what} count from 0 or from 1? In line {}, is {quote} {from_0} or {from_1}?",
                step.line
            )
        }
        Question::ColorsFrom(step) => format!(
            "Do your colors count from 0 or from 1? Does {} in line {} give a color (from 0), or take one away (from 1)?",
            quote(log, step, board),
            step.line
        ),
        Question::IsStep(step) => {
            let sample =
                log.transcript.wordings.get(usize::from(step.wording)).map(|wording| &wording.sample);
            let sample = Strong(sample.map_or(String::new(), |sample| sample.replace(char::is_control, " ")));
            format!(
                "Your log has several kinds of line. Is a line such as “{sample}” a step, in which a vertex really takes its color?"
            )
        }
    }
}

/// The question, and the option with which a script answers it.
pub(crate) fn unanswered(log: &Log, asked: Question, board: &Board) -> Error {
    let (step, option) = match asked {
        Question::VerticesFrom(step) => (step, "\"verticesFrom\": 0 or 1".into()),
        Question::ColorsFrom(step) => (step, "\"colorsFrom\": 0 or 1".into()),
        Question::IsStep(step) => {
            (step, format!("\"wordings\": a list of the steps among {}", wordings(log, |_| true)))
        }
    };
    let message = format!("{} Answer with the option {option}.", plain(&question(log, asked, board)));
    Error::Read { line: step.line as usize, message }
}

fn wordings(log: &Log, is_listed: impl Fn(usize) -> bool) -> String {
    let listed = log.transcript.wordings.iter().enumerate().filter(|&(index, _)| is_listed(index));
    joined(listed.map(|(_, wording)| format!("{:?}", wording.words)).collect(), "and")
}

fn positions(log: &Log) -> &'static str {
    let first = log.steps().find(|step| matches!(step.place, Place::Cell(..) | Place::Number(_)));
    if first.is_some_and(|step| matches!(step.place, Place::Cell(..))) {
        "rows and columns"
    } else {
        "vertices"
    }
}

/// How the log counts, unless it has only the page's own names and digits.
pub(crate) fn counting(log: &Log) -> Option<String> {
    let vertices = log.vertices_from.map(|first| format!("{} from {first}", positions(log)));
    let colors = log.colors_from.map(|first| match first {
        0 => "colors from 0, each shown one higher",
        _ => "colors from 1",
    });
    let parts: Vec<_> = vertices.into_iter().chain(colors.map(String::from)).collect();
    (!parts.is_empty()).then(|| format!("Read with {}.", joined(parts, "and")))
}

/// Which lines were not taken for steps, if any come before the line `end`.
pub(crate) fn skipped(log: &Log, end: u32) -> impl Iterator<Item = String> {
    let first = log.transcript.first_skipped;
    let without_step = match log.transcript.skipped {
        _ if first > end => None,
        0 => None,
        1 => Some(format!("Skipped 1 line without a step: line {first}.")),
        count => Some(format!(
            "Skipped {} lines without a step, the first at line {first}.",
            grouped(count.into())
        )),
    };
    let is_step = &log.told.is_step;
    let others = wordings(log, |index| is_step.get(index) == Some(&false));
    without_step
        .into_iter()
        .chain(is_step.contains(&false).then(|| format!("Skipped the lines worded {others}.")))
}
