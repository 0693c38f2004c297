//! Turns cells into puzzles, and keeps them and the problems within the limits.

use super::row::{Cell, Row};
use super::size::{board_of, classic_cells, classic_side, counted, nearest_side, needs, side_with_cells};
use super::{Problem, Reading, Severity};
use crate::graph::{Board, Color};
use crate::puzzle::Puzzle;

const MAX_PUZZLES: usize = 250_000;

/// The most problems that are kept of each severity, so that notices cannot crowd out an error.
const MAX_PROBLEMS: usize = 100;

/// Why some cells are not a puzzle.
#[derive(Debug)]
pub struct Fault {
    line: usize,
    /// What follows `Line 5` in the message.
    cause: String,
    is_doubtful: bool,
}

impl Fault {
    pub fn new(line: usize, cause: String) -> Self {
        Self { line, cause, is_doubtful: false }
    }

    pub fn other_size(line: usize, side: usize) -> Self {
        Self::new(line, format!(": {side}×{side} puzzles are not supported"))
    }

    pub fn other_rules(line: usize) -> Self {
        Self::new(line, ": X, windoku and jigsaw puzzles (||X, ||H, |regions) are not supported".into())
    }

    /// Says that the cells may be an id or a year instead. Beside a classic puzzle, they are taken for one.
    pub fn doubtful_if(self, is_doubtful: bool) -> Self {
        Self { is_doubtful, ..self }
    }
}

/// The first problems of one kind, and a count of them all.
#[derive(Debug, Default)]
struct Log {
    first: Vec<Fault>,
    count: usize,
}

impl Log {
    fn push(&mut self, fault: Fault) {
        self.count += 1;
        if self.count <= MAX_PROBLEMS {
            self.first.push(fault);
        }
    }

    fn append(&mut self, other: Self) {
        self.count += other.count;
        for fault in other.first {
            self.first.insert(self.first.partition_point(|earlier| earlier.line <= fault.line), fault);
        }
        self.first.truncate(MAX_PROBLEMS);
    }

    /// Adds these to `problems`, which stay in the order of their lines.
    fn report(self, severity: Severity, problems: &mut Vec<Problem>) {
        let mut add = |line, message| {
            let index = problems.partition_point(|earlier| earlier.line <= line);
            problems.insert(index, Problem { line, message, severity });
        };
        for Fault { line, cause, .. } in &self.first {
            add(*line, format!("Line {line}{cause}."));
        }
        if let (Some(Fault { line, .. }), more @ 1..) = (self.first.last(), self.count - self.first.len()) {
            let noun = if severity == Severity::Error { "more error" } else { "more notice" };
            add(*line, format!("Not listed: {} from line {line} on.", counted(more, noun)));
        }
    }
}

/// A point to which the findings can be taken back.
#[derive(Clone, Copy, Debug)]
pub struct Mark {
    puzzles: usize,
    notices: usize,
}

#[derive(Debug)]
struct Found {
    puzzle: Puzzle,
    line: usize,
    /// Whether it is small and all digits, and so may be an id.
    is_doubtful: bool,
}

#[derive(Debug, Default)]
pub struct Findings {
    found: Vec<Found>,
    errors: Log,
    doubts: Log,
    notices: Log,
    refusal: Option<Reading>,
}

impl Findings {
    /// Takes `row` for a whole puzzle.
    pub fn add_line(&mut self, row: &Row) {
        let length = row.len();
        // A line cut short can have the length of a smaller board, but seldom its digits.
        let exact = side_with_cells(length)
            .filter(|&side| board_of(side).is_some() || side > classic_side() || row.fits(side));
        let cause = match exact {
            Some(side) if row.is_uneven && board_of(side).is_some() => {
                ": the groups of cells differ in length, so a clue may be out of place".into()
            }
            Some(side) => return self.add(std::slice::from_ref(row), side),
            None => {
                let near = nearest_side(length.isqrt());
                let side = if row.fits(near) && length < 2 * near * near { near } else { classic_side() };
                format!(" has {}; {}", counted(length, "cell"), needs(side, side * side))
            }
        };
        let is_doubtful = (row.is_number || !row.has_number()) && length < classic_cells() / 2;
        self.error(Fault::new(row.line, cause).doubtful_if(is_doubtful));
    }

    /// Takes `rows`, which hold `side` × `side` cells between them, for a puzzle.
    pub fn add(&mut self, rows: &[Row], side: usize) {
        let line = rows[0].line;
        let is_doubtful = side < classic_side() && matches!(rows, [row] if row.is_number);
        match puzzle(rows, side) {
            Ok(puzzle) => self.keep(Found { puzzle, line, is_doubtful }),
            Err(fault) => self.error(fault.doubtful_if(is_doubtful)),
        }
    }

    /// Keeps `new`, unless it is the solution of the puzzle beside it, or the other way around.
    fn keep(&mut self, new: Found) {
        match self.found.last_mut().filter(|last| last.line == new.line) {
            Some(last) if completes(&new.puzzle, &last.puzzle) => {}
            Some(last) if completes(&last.puzzle, &new.puzzle) => *last = new,
            _ => self.found.push(new),
        }
        if let Some(Found { line, .. }) = self.found.get(MAX_PUZZLES) {
            let message = format!("Line {line}: the input has more than the limit of 250,000 puzzles.");
            self.refuse(Reading::refusal(*line, message));
        }
    }

    pub fn error(&mut self, fault: Fault) {
        if fault.is_doubtful { &mut self.doubts } else { &mut self.errors }.push(fault);
    }

    pub fn notice(&mut self, line: usize, cause: String) {
        self.notices.push(Fault::new(line, cause));
    }

    pub fn mark(&self) -> Mark {
        Mark { puzzles: self.found.len(), notices: self.notices.count }
    }

    /// Forgets the puzzles and notices since `mark`.
    pub fn retract(&mut self, mark: Mark) {
        self.found.truncate(mark.puzzles);
        self.notices.first.truncate(mark.notices);
        self.notices.count = mark.notices;
    }

    /// Makes `refusal` the whole result.
    pub fn refuse(&mut self, refusal: Reading) {
        self.refusal.get_or_insert(refusal);
    }

    pub fn is_refused(&self) -> bool {
        self.refusal.is_some()
    }

    pub fn finish(self) -> Reading {
        let Self { found, mut errors, mut doubts, mut notices, refusal } = self;
        if let Some(refusal) = refusal {
            return refusal;
        }
        let has_classic = found.iter().any(|found| found.puzzle.givens().len() == classic_cells());
        let mut reading = Reading::default();
        let mut ids = Log::default();
        for Found { puzzle, line, is_doubtful } in found {
            if is_doubtful && has_classic {
                ids.push(Fault::new(line, String::new()));
            } else {
                reading.puzzles.push(puzzle);
                reading.lines.push(line);
            }
        }
        doubts.append(ids);
        if has_classic {
            doubts.first.iter_mut().for_each(|doubt| doubt.cause = " was skipped: it is not a puzzle".into());
            notices.append(doubts);
        } else {
            errors.append(doubts);
        }
        if reading.puzzles.is_empty() && errors.count == 0 {
            let (cells, side) = (classic_cells(), classic_side());
            let message = format!(
                "No puzzle found. Write {cells} cells, or {side} rows of {side}, with . for a blank."
            );
            return Reading::refusal(1, message);
        }
        errors.report(Severity::Error, &mut reading.problems);
        notices.report(Severity::Notice, &mut reading.problems);
        reading
    }
}

fn puzzle(rows: &[Row], side: usize) -> Result<Puzzle, Fault> {
    let kind = board_of(side).ok_or_else(|| Fault::other_size(rows[0].line, side))?;
    let mut givens = Vec::with_capacity(side * side);
    for row in rows {
        if let Some(index) = row.misfit(side) {
            return Err(misfit(row.line, row.cells[index], givens.len() + index, side));
        }
        givens.extend(row.cells.iter().map(|cell| match *cell {
            Cell::Number(number) => Color::new(number),
            _ => Color::NONE,
        }));
    }
    Ok(Puzzle::new(Board::of(kind), givens))
}

fn misfit(line: usize, cell: Cell, index: usize, side: usize) -> Fault {
    let found = match cell {
        Cell::Number(number) => number.to_string(),
        Cell::Other(ch) if ch != '…' => format!("'{ch}'"),
        _ => "several characters".into(),
    };
    let (row, column) = (index / side + 1, index % side + 1);
    let wanted = format!("a cell is 1 to {side}, or . or 0 for a blank");
    Fault::new(line, format!(": found {found} in row {row}, column {column}; {wanted}"))
}

/// Whether `full` fills in the blanks of `puzzle`.
fn completes(full: &Puzzle, puzzle: &Puzzle) -> bool {
    let agrees = |(color, given): (&Color, &Color)| color.is_some() && (given.is_none() || given == color);
    let (full, puzzle) = (full.givens(), puzzle.givens());
    full.len() == puzzle.len() && full != puzzle && full.iter().zip(puzzle).all(agrees)
}
