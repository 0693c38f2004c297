//! Turns cells into puzzles, and keeps them and the problems within the limits.

use super::givens;
use super::row::Row;
use super::size::{CLASSIC_CELLS, CLASSIC_SIDE, nearest_side, needs, side_with_cells, unsupported};
use super::suffix::Boards;
use crate::graph::Color;
use crate::numbers::{counted, grouped};
use crate::puzzle::Puzzle;
use crate::read::fault::{FaultList, LineFault};
use crate::read::reading::{Form, Reading, Severity};

pub const MAX_PUZZLES: usize = 250_000;

const NO_PUZZLE: &str = "No puzzle found. Write 81 cells, or 9 rows of 9, with . for a blank. A graph must be in DIMACS, or be read as a graph.";

/// The digits of a 64-bit number.
const LONGEST_ID: usize = 20;

#[derive(Debug)]
struct Found {
    puzzle: Puzzle,
    line: usize,
    /// Whether it is small and all digits, and so may be an id.
    is_doubtful: bool,
}

impl Found {
    fn is_classic(&self) -> bool {
        self.puzzle.givens().len() >= CLASSIC_CELLS
    }
}

/// What a suffix would follow.
#[derive(Debug, Default)]
enum Latest {
    #[default]
    Nothing,
    Puzzle,
    Error,
}

#[derive(Debug, Default)]
pub struct Findings {
    latest: Latest,
    boards: Boards,
    found: Vec<Found>,
    errors: FaultList,
    doubts: FaultList,
    notices: FaultList,
}

impl Findings {
    /// Takes `row` for a whole puzzle.
    pub fn add_line(&mut self, row: &Row) {
        let length = row.len();
        // A line cut short can have the length of a smaller board, but seldom its digits.
        let is_in_list = self.found.last().is_some_and(|last| last.is_classic() && last.line + 1 == row.line);
        let exact = side_with_cells(length).filter(|&side| {
            let mistakes = if is_in_list { 0 } else { side / 2 };
            side >= CLASSIC_SIDE || row.cells.iter().filter(|cell| !cell.fits(side)).count() <= mistakes
        });
        let other_size = unsupported(length.isqrt()).filter(|_| length.isqrt().pow(2) == length);
        let cause = match exact {
            // A place for each digit in each cell.
            None if length == CLASSIC_CELLS * CLASSIC_SIDE => givens::PENCIL_MARKS.into(),
            None if other_size.is_some() => other_size.unwrap_or_default(),
            Some(_) if row.is_uneven => {
                ": the groups of cells differ in length, so a clue may be out of place".into()
            }
            Some(side) => return self.add(std::slice::from_ref(row), side),
            None => {
                let close = (length.saturating_sub(2)..length + 3).find_map(side_with_cells);
                let near = close.unwrap_or(nearest_side(length.isqrt()));
                let is_near = !is_in_list && row.fits(near) && length < 2 * near * near;
                let side = if is_near { near } else { CLASSIC_SIDE };
                format!(" has {}; {}", counted(length as u64, "cell"), needs(side, side * side))
            }
        };
        let is_id = row.is_number && length <= LONGEST_ID;
        let is_remark = length < CLASSIC_SIDE || row.is_uneven || !row.has_number();
        let is_doubtful = is_id || is_remark && length < CLASSIC_CELLS / 2;
        self.error(LineFault::new(row.line, cause).doubtful_if(is_doubtful));
    }

    /// Takes `rows`, which hold `side` × `side` cells between them, for a puzzle.
    pub fn add(&mut self, rows: &[Row], side: usize) {
        let line = rows[0].line;
        let is_doubtful = side < CLASSIC_SIDE && matches!(rows, [row] if row.is_number);
        match givens::read(rows, side) {
            Ok((puzzle, notice)) => {
                if let Some(cause) = notice {
                    self.notice(line, cause);
                }
                self.keep(Found { puzzle, line, is_doubtful });
            }
            Err(fault) => self.error(fault.doubtful_if(is_doubtful)),
        }
    }

    /// Keeps `new`, unless it is the solution of the puzzle beside it, or the other way around.
    fn keep(&mut self, new: Found) {
        self.latest = Latest::Puzzle;
        match self.found.last_mut().filter(|last| last.line == new.line) {
            Some(last) if completes(&new.puzzle, &last.puzzle) => {}
            Some(last) if completes(&last.puzzle, &new.puzzle) => *last = new,
            _ => self.found.push(new),
        }
    }

    /// Moves the puzzle before `suffix` to the board that it names. If that fails, the puzzle is not classic
    /// either, and goes.
    pub fn amend(&mut self, line: usize, suffix: &str) {
        let cause = match (std::mem::take(&mut self.latest), self.found.last_mut()) {
            (Latest::Puzzle, Some(Found { puzzle, .. })) => match self.boards.named(suffix, puzzle.board()) {
                Ok(board) => return *puzzle = Puzzle::new(board, puzzle.givens().to_vec()),
                Err(cause) => {
                    self.found.pop();
                    cause
                }
            },
            (Latest::Error, _) => return,
            _ => ": ||X, ||H or |regions must follow the cells of a puzzle, and only one of them".into(),
        };
        self.error(LineFault::new(line, cause));
    }

    pub fn error(&mut self, fault: LineFault) {
        if !fault.is_doubtful {
            self.latest = Latest::Error;
        }
        if fault.is_doubtful { &mut self.doubts } else { &mut self.errors }.push(fault);
    }

    pub fn notice(&mut self, line: usize, cause: impl Into<String>) {
        self.notices.push(LineFault::new(line, cause));
    }

    pub fn notices(&mut self, notices: FaultList) {
        self.notices.append(notices);
    }

    /// A number that grows with each puzzle and each problem.
    pub fn tally(&self) -> usize {
        self.found.len() + self.errors.count() + self.doubts.count() + self.notices.count()
    }

    pub fn is_past_limit(&self) -> bool {
        self.found.len() > MAX_PUZZLES
    }

    pub fn finish(self) -> Reading {
        let Self { found, mut errors, mut doubts, mut notices, .. } = self;
        if let Some(&Found { line, .. }) = found.get(MAX_PUZZLES) {
            let cause =
                format!(": the input has more than the limit of {} puzzles", grouped(MAX_PUZZLES as u64));
            return Reading { form: Some(Form::Sudoku), ..LineFault::new(line, cause).into_refusal() };
        }
        let classics = found.iter().filter(|found| found.is_classic()).count();
        let is_mostly_classic = 2 * classics > found.len();
        for (above, small) in found.iter().zip(found.iter().skip(1)).filter(|_| is_mostly_classic) {
            if above.is_classic() && above.line + 1 == small.line && !small.is_classic() && !small.is_doubtful
            {
                let cause =
                    ": took this for a small puzzle, but in a list of large ones it may be one cut short";
                notices.push(LineFault::new(small.line, cause));
            }
        }
        let is_full = |puzzle: &Puzzle| puzzle.given_count() == puzzle.givens().len();
        let has_blanks = !found.iter().all(|found| is_full(&found.puzzle));
        let mut reading = Reading { form: Some(Form::Sudoku), ..Reading::default() };
        for Found { puzzle, line, is_doubtful } in found {
            if is_doubtful && classics > 0 {
                doubts.push(LineFault::new(line, String::new()));
                continue;
            }
            if has_blanks && is_full(&puzzle) {
                notices.push(LineFault::new(line, ": this grid has no blank, so it may be a solution"));
            }
            reading.puzzles.push(puzzle);
            reading.lines.push(line);
        }
        if classics > 0 {
            doubts.reword(" was skipped: beside larger puzzles, it looks like an id or a remark");
            notices.append(doubts);
        } else {
            errors.append(doubts);
        }
        if reading.puzzles.is_empty() && errors.count() == 0 {
            return Reading::refusal(1, NO_PUZZLE.into());
        }
        errors.report(Severity::Error, &mut reading.problems);
        notices.report(Severity::Notice, &mut reading.problems);
        reading
    }
}

/// Whether `full` fills in the blanks of `puzzle`.
fn completes(full: &Puzzle, puzzle: &Puzzle) -> bool {
    let agrees = |(color, given): (&Color, &Color)| color.is_some() && (given.is_none() || given == color);
    let (full, puzzle) = (full.givens(), puzzle.givens());
    full.len() == puzzle.len() && full != puzzle && full.iter().zip(puzzle).all(agrees)
}
