//! Turns cells into puzzles, and keeps them and the problems within the limits.

use super::cell::Cell;
use super::givens;
use super::row::Row;
use super::size::{CLASSIC_CELLS, CLASSIC_SIDE, LETTERED_SIDE, shortfall, side_with_cells};
use super::suffix::Boards;
use crate::graph::Color;
use crate::numbers::grouped;
use crate::puzzle::Puzzle;
use crate::read::problems::Problems;
use crate::read::reading::{Detected, Problem, Reading, Severity};

const MAX_PUZZLES: usize = 250_000;
/// Enough for the most grids, with ruled lines in them.
const MAX_ROWS: usize = 12 * MAX_PUZZLES;
/// The digits of a 64-bit number.
const LONGEST_ID: usize = 20;

pub const NO_PUZZLE: &str = "No puzzle found. Write 81 cells, or 9 rows of 9, with . for a blank. A graph must be in DIMACS, or be read as a graph.";
const LIKE_AN_ID: &str = " was skipped: beside larger puzzles, it looks like an id or a remark";

struct Found {
    puzzle: Puzzle,
    line: usize,
    is_one_line: bool,
    /// Whether it is small and all digits.
    may_be_id: bool,
}

impl Found {
    fn is_classic(&self) -> bool {
        self.puzzle.givens().len() >= CLASSIC_CELLS
    }
}

#[derive(Default)]
pub struct Findings {
    found: Vec<Found>,
    boards: Boards,
    /// Whether an error has come since the last puzzle. A suffix then belongs to what was lost.
    has_failed: bool,
    /// The line at which the text has passed a limit.
    excess: Option<usize>,
    errors: Problems,
    notices: Problems,
    /// Errors, unless the text has a classic puzzle. Beside that, they are about an id or a year.
    doubts: Problems,
    /// How many lines had no cells, the first since the last puzzle, and those that stand within a list.
    passed: usize,
    stray: Option<usize>,
    strays: Problems,
}

impl Findings {
    /// Takes `row` for a whole puzzle.
    pub fn add_line(&mut self, row: &Row) {
        let length = row.len();
        // A line cut short can have the length of a smaller board, but seldom its digits.
        let close = (length.saturating_sub(2)..length + 3).find_map(side_with_cells);
        let side =
            close.filter(|&side| side == LETTERED_SIDE || row.misfits(side) <= 1).unwrap_or(CLASSIC_SIDE);
        let cause = if length != side * side {
            format!(" has {}", shortfall(length, "cell", side, side * side))
        } else if row.is_uneven {
            ": the groups of cells differ in length, so a clue may be out of place".into()
        } else {
            return self.add(std::slice::from_ref(row), side);
        };
        let is_remark = length < CLASSIC_SIDE || row.is_uneven || row.count(Cell::is_number) == 0;
        if row.is_number && length <= LONGEST_ID || is_remark && length < CLASSIC_CELLS / 2 {
            self.doubt(Problem::at(row.line, cause));
        } else {
            self.error(Problem::at(row.line, cause));
        }
    }

    /// Takes `rows` for a square.
    pub fn add_grid(&mut self, rows: &[Row]) {
        let side = rows.len();
        let Some((number, row)) = (1..).zip(rows).find(|(_, row)| row.len() != side) else {
            return self.add(rows, side);
        };
        let cause = format!(": row {number} has {}", shortfall(row.len(), "cell", side, side));
        self.error(Problem::at(row.line, cause));
    }

    /// Takes `rows`, which hold `side` × `side` cells between them, for a puzzle.
    pub fn add(&mut self, rows: &[Row], side: usize) {
        let (line, is_one_line) = (rows[0].line, rows.len() == 1);
        let may_be_id = side < CLASSIC_SIDE && is_one_line && rows[0].is_number;
        match givens::read(rows, side, &mut self.notices) {
            Ok(puzzle) => self.keep(Found { puzzle, line, is_one_line, may_be_id }),
            Err(problem) if may_be_id => self.doubt(problem),
            Err(problem) => self.error(problem),
        }
    }

    /// Keeps `new`, unless it is the solution of the puzzle beside it, or the other way around.
    fn keep(&mut self, new: Found) {
        self.has_failed = false;
        if let Some(stray) = self.stray.take().filter(|&stray| stray < new.line && new.is_one_line) {
            self.strays.push(Problem::at(stray, " was skipped: it stands in a list of puzzles, but is none"));
        }
        match self.found.last_mut() {
            Some(last) if last.line == new.line && completes(&new.puzzle, &last.puzzle) => return,
            Some(last) if last.line == new.line && completes(&last.puzzle, &new.puzzle) => {
                return *last = new;
            }
            Some(last)
                if last.line + 1 == new.line && last.is_classic() && !new.is_classic() && !new.may_be_id =>
            {
                let cause =
                    ": took this for a small puzzle, but in a list of large ones it may be one cut short";
                self.notice(new.line, cause);
            }
            _ => {}
        }
        self.found.push(new);
    }

    /// Notes a line without cells. In a list it may be a lost puzzle.
    pub fn pass(&mut self, line: usize) {
        if self.found.last().is_none_or(|last| last.line < line) {
            self.passed += 1;
            self.stray = self.stray.or(self.found.last().filter(|last| last.is_one_line).map(|_| line));
        }
    }

    /// Moves the puzzle before `suffix` to the board that it names. If that fails, the puzzle is not classic
    /// either, and goes.
    pub fn amend(&mut self, line: usize, suffix: &str) {
        if self.has_failed {
            return;
        }
        let Some(last) = self.found.pop() else {
            return self.error(Problem::at(line, ": ||X, ||H or |regions must follow the cells of a puzzle"));
        };
        match self.boards.named(suffix, last.puzzle.board()) {
            Ok(board) => {
                self.found.push(Found { puzzle: Puzzle::new(board, last.puzzle.givens().into()), ..last });
            }
            Err(cause) => self.error(Problem::at(line, cause)),
        }
    }

    pub fn error(&mut self, problem: Problem) {
        self.has_failed = true;
        self.errors.push(problem);
    }

    pub fn doubt(&mut self, problem: Problem) {
        self.doubts.push(problem);
    }

    pub fn notice(&mut self, line: usize, cause: impl AsRef<str>) {
        self.notices.push(Problem::at(line, cause));
    }

    /// Whether `line` is still within the limits, while so many `rows` wait to be read.
    pub fn has_room(&mut self, line: usize, rows: usize) -> bool {
        self.excess = self.excess.or((rows > MAX_ROWS).then_some(line));
        self.excess.is_none() && self.found.len() <= MAX_PUZZLES
    }

    pub fn finish(self) -> Reading {
        let Self { mut found, mut errors, mut notices, mut doubts, .. } = self;
        let mut reading = Reading { form: Some(Detected::Sudoku), ..Reading::default() };
        if let Some(line) = found.get(MAX_PUZZLES).map(|found| found.line).or(self.excess) {
            let [puzzles, rows] = [MAX_PUZZLES, MAX_ROWS].map(|limit| grouped(limit as u64));
            let cause = format!(": the input has more than the limit of {puzzles} puzzles or {rows} rows");
            return Reading::lost(reading.form, Problem::at(line, cause));
        }
        // Lines without cells that are as common as the puzzles are their titles.
        if self.passed < found.len() {
            notices.append(self.strays);
        }
        if found.iter().any(Found::is_classic) {
            found
                .extract_if(.., |found| found.may_be_id)
                .for_each(|id| doubts.push(Problem::at(id.line, "")));
            notices.append(doubts.reworded(LIKE_AN_ID));
        } else {
            errors.append(doubts);
        }
        let is_full = |found: &&Found| !found.puzzle.givens().contains(&Color::NONE);
        if found.iter().any(|found| !is_full(&found)) {
            for Found { line, .. } in found.iter().filter(is_full) {
                notices.push(Problem::at(*line, ": this grid has no blank, so it may be a solution"));
            }
        }
        errors.report(Severity::Error, &mut reading.problems);
        if found.is_empty() && reading.problems.is_empty() {
            return Reading::refusal(NO_PUZZLE);
        }
        notices.report(Severity::Notice, &mut reading.problems);
        (reading.puzzles, reading.lines) = found.into_iter().map(|found| (found.puzzle, found.line)).unzip();
        reading
    }
}

/// Whether `full` fills in the blanks of `puzzle`.
fn completes(full: &Puzzle, puzzle: &Puzzle) -> bool {
    let agrees = |(color, given): (&Color, &Color)| color.is_some() && (given.is_none() || given == color);
    let (full, puzzle) = (full.givens(), puzzle.givens());
    full.len() == puzzle.len() && full != puzzle && full.iter().zip(puzzle).all(agrees)
}
