//! Puzzles, and rules of Sudoku written without the crate, to check it against.

use std::fmt;

pub mod graph_spelling;
pub mod graph_text;
pub mod reasons;
pub mod spelling;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use sudoku_graph::{
    Algorithm, Assignment, Color, EffortOptions, Error, Outcome, Puzzle, Rating, Run, RunOptions, Step,
};

pub const TEXTBOOK: &str =
    "4.5...9.18...91.......27.4..486...3..3.....69.16...8.43.18.42........715.9.2.....";
pub const TEXTBOOK_SOLUTION: &str =
    "425386971873491652169527348948652137732148569516739824351874296284963715697215483";
pub const INKALA: &str = "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";

pub fn puzzle(text: &str) -> Puzzle {
    text.parse().unwrap()
}

/// Counting, solving and rating with no limit on the effort.
pub trait Unlimited {
    fn count(&self, limit: u64) -> u64;
    fn solution(&self) -> Option<Puzzle>;
    fn rating(&self) -> Result<Rating, Error>;
}

impl Unlimited for Puzzle {
    fn count(&self, limit: u64) -> u64 {
        self.count_solutions(limit, EffortOptions::default()).unwrap()
    }

    fn solution(&self) -> Option<Puzzle> {
        self.solve(EffortOptions::default()).unwrap()
    }

    fn rating(&self) -> Result<Rating, Error> {
        self.rate(EffortOptions::default())
    }
}

/// A fixed seed, so that a failure is the same on every machine.
pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(81),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

/// Whether two cells of a square board with square boxes must differ, by arithmetic.
pub fn must_differ(cells: usize, a: usize, b: usize) -> bool {
    let side = cells.isqrt();
    let box_of = |cell: usize| (cell / side / side.isqrt(), cell % side / side.isqrt());
    a != b && (a / side == b / side || a % side == b % side || box_of(a) == box_of(b))
}

pub fn is_proper(colors: &[Color]) -> bool {
    let clash = |a: usize, b: usize| colors[a] != Color::NONE && colors[a] == colors[b];
    (0..colors.len()).all(|a| (0..a).all(|b| !(clash(a, b) && must_differ(colors.len(), a, b))))
}

/// Whether `colors` is a complete, proper coloring in the board's colors that keeps the givens.
pub fn solves(puzzle: &Puzzle, colors: &[Color]) -> bool {
    let in_range = |color: &Color| (1..=colors.len().isqrt()).contains(&color.get().into());
    is_proper(colors) && colors.iter().all(in_range) && keeps_givens(puzzle, colors)
}

pub fn keeps_givens(puzzle: &Puzzle, colors: &[Color]) -> bool {
    puzzle.givens().iter().zip(colors).all(|(given, color)| *given == Color::NONE || given == color)
}

/// Counts solutions up to `limit` by trying everything, most constrained cell first.
pub fn brute_force_count(puzzle: &Puzzle, limit: u64) -> u64 {
    fn count(cells: &mut [u16], limit: u64) -> u64 {
        let free = |cell: usize| -> Vec<u16> {
            let peers = (0..cells.len()).filter(|&other| must_differ(cells.len(), cell, other));
            let used = peers.fold(0_u32, |used, other| used | 1 << cells[other]);
            (1..=cells.len().isqrt() as u16).filter(|digit| used >> digit & 1 == 0).collect()
        };
        let blanks = (0..cells.len()).filter(|&cell| cells[cell] == 0).map(|cell| (cell, free(cell)));
        let Some((cell, digits)) = blanks.min_by_key(|(_, digits)| digits.len()) else { return 1 };
        let mut found = 0;
        for digit in digits {
            if found < limit {
                cells[cell] = digit;
                found += count(cells, limit - found);
            }
        }
        cells[cell] = 0;
        found
    }
    let mut cells: Vec<u16> = puzzle.givens().iter().map(|color| color.get()).collect();
    if is_proper(puzzle.givens()) { count(&mut cells, limit) } else { 0 }
}

pub fn clue_count(puzzle: &Puzzle) -> usize {
    puzzle.givens().iter().filter(|&&color| color != Color::NONE).count()
}

/// Boards of side 4 or 9 with random clues that do not clash. They have no, one or many solutions.
pub fn random_puzzles() -> impl Strategy<Value = Puzzle> {
    prop_oneof![Just(4_usize), Just(9)].prop_flat_map(|side| {
        prop::collection::vec((0..side * side, 1..=side as u8), 0..side * side / 2).prop_map(move |clues| {
            let mut cells = vec![b'.'; side * side];
            for (cell, digit) in clues {
                if (0..cells.len())
                    .all(|other| cells[other] != b'0' + digit || !must_differ(cells.len(), cell, other))
                {
                    cells[cell] = b'0' + digit;
                }
            }
            puzzle(str::from_utf8(&cells).unwrap())
        })
    })
}

/// Runs the strategies to their end, and checks each step against a solution, if there is one.
pub fn check_strategies(puzzle: &Puzzle) -> Outcome {
    let mut run = Run::new(puzzle, &RunOptions::default().algorithm(Algorithm::Strategies)).unwrap();
    let solution = puzzle.solution();
    for step in &mut run {
        let Some(right) = solution.as_ref().map(Puzzle::givens) else { continue };
        let is_sound = match &step {
            Step::Color { vertex, color, .. } => right[vertex.index()] == *color,
            Step::Eliminate { removals, .. } => {
                !removals.is_empty() && removals.iter().all(|gone| right[gone.vertex.index()] != gone.color)
            }
            _ => false,
        };
        assert!(is_sound, "{step:?} on {puzzle}");
    }
    run.state().outcome()
}

/// Whether two cells must differ on the board of the puzzle written as `text`, by arithmetic.
pub fn share_a_unit(text: &str, a: usize, b: usize) -> bool {
    let (cells, suffix) = text.split_once('|').unwrap_or((text, ""));
    let side = cells.len().isqrt();
    let (height, width) = (side.isqrt(), side / side.isqrt());
    let ((row_a, column_a), (row_b, column_b)) = ((a / side, a % side), (b / side, b % side));
    let in_box = (row_a / height, column_a / width) == (row_b / height, column_b / width);
    let in_band = |a: usize, b: usize| [1..4, 5..8].iter().any(|band| band.contains(&a) && band.contains(&b));
    let in_other = match suffix {
        "" => in_box,
        "|X" => {
            in_box || (row_a, row_b) == (column_a, column_b) || (row_a + column_a, row_b + column_b) == (8, 8)
        }
        "|H" => in_box || in_band(row_a, row_b) && in_band(column_a, column_b),
        regions => regions.as_bytes()[a] == regions.as_bytes()[b],
    };
    row_a == row_b || column_a == column_b || in_other
}

/// Whether `solution` is full, keeps the givens of `puzzle`, and breaks no rule that its text states.
pub fn solves_by_its_text(puzzle: &Puzzle, solution: &Puzzle) -> bool {
    let (text, colors) = (puzzle.to_string(), solution.givens());
    let is_proper = |a: usize| (0..a).all(|b| colors[a] != colors[b] || !share_a_unit(&text, a, b));
    clue_count(solution) == colors.len() && keeps_givens(puzzle, colors) && (0..colors.len()).all(is_proper)
}

/// The rows of a table with a header and tabs between its fields.
pub fn rows<const FIELDS: usize>(table: &str) -> impl Iterator<Item = [&str; FIELDS]> {
    table.lines().skip(1).map(|row| row.split('\t').collect::<Vec<_>>().try_into().unwrap())
}

/// The 64-bit FNV-1a hash of a sequence of steps. A step is a letter for its kind and then its numbers, each
/// as two bytes, the low one first.
pub struct StepHash {
    pub steps: u64,
    hash: u64,
}

impl StepHash {
    pub fn of(steps: impl Iterator<Item = Step>) -> Self {
        let mut hash = Self { steps: 0, hash: 0xcbf2_9ce4_8422_2325 };
        for step in steps {
            hash.add(&step);
        }
        hash
    }

    fn add(&mut self, step: &Step) {
        self.steps += 1;
        match *step {
            Step::Color { vertex, color, .. } => self.write(b'+', &[Assignment { vertex, color }]),
            Step::Uncolor { vertex, color, .. } => self.write(b'-', &[Assignment { vertex, color }]),
            Step::Interchange { ref vertices, colors, .. } => {
                self.write_bytes(b"i");
                let vertices = vertices.iter().map(|vertex| vertex.index() as u16);
                for number in vertices.chain(colors.map(Color::get)) {
                    self.write_bytes(&number.to_le_bytes());
                }
            }
            Step::Eliminate { ref removals, .. } => self.write(b'e', removals),
            Step::Walk { ref removed, ref added, .. } => {
                self.write(b'r', removed);
                self.write(b'a', added);
            }
            _ => panic!("{step:?} is of a kind that has no hash"),
        }
    }

    fn write(&mut self, kind: u8, assignments: &[Assignment]) {
        self.write_bytes(&[kind]);
        for Assignment { vertex, color } in assignments {
            self.write_bytes(&(vertex.index() as u16).to_le_bytes());
            self.write_bytes(&color.get().to_le_bytes());
        }
    }

    fn write_bytes(&mut self, bytes: &[u8]) {
        for &byte in bytes {
            self.hash = (self.hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
        }
    }
}

impl fmt::Display for StepHash {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{:016x}", self.hash)
    }
}

/// The names of a bare graph's vertices, or their numbers from 1, and its edges by name with the lower first.
pub fn named_graph(puzzle: &Puzzle) -> (Vec<String>, std::collections::BTreeSet<[String; 2]>) {
    let text = puzzle.to_string();
    let mut named = text.lines().filter_map(|line| Some(line.strip_prefix("c name ")?.split_once(' ')?.1));
    let name = |number: usize| named.next().map_or(number.to_string(), String::from);
    let names: Vec<_> = (1..=puzzle.graph().vertex_count()).map(name).collect();
    let pairs = puzzle.graph().edges().map(|(a, b)| (&names[a.index()], &names[b.index()]));
    let edges = pairs.map(|(a, b)| [a.min(b).clone(), a.max(b).clone()]).collect();
    (names, edges)
}

/// Asserts that each file in `folder` gives the puzzles or the error that its `expected.json` has.
pub fn assert_samples_read(folder: &std::path::Path) {
    let expected: serde_json::Value =
        serde_json::from_slice(&std::fs::read(folder.join("expected.json")).unwrap()).unwrap();
    for (name, expected) in expected.as_object().unwrap() {
        match Puzzle::parse_all(std::fs::read(folder.join(name)).unwrap()) {
            Ok(puzzles) => {
                let lines: serde_json::Value = puzzles.iter().map(Puzzle::to_string).collect();
                assert_eq!(lines, expected["puzzles"], "{name}");
            }
            Err(error) => {
                // The file gives the cause, not the wording.
                let cause = expected["error"].as_str().unwrap_or_else(|| panic!("{name}: {error}"));
                let cause = cause.replace(" found, 81 needed", "; a 9×9 puzzle needs 81").to_lowercase();
                assert!(error.to_string().to_lowercase().contains(&cause), "{name}: {error}");
            }
        }
    }
}
