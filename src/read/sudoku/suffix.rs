//! The rules of other boards, as the Andoku app appends them: `||X`, `||H` and `|regions`.
//! Without its suffix such a puzzle would pass for a classic one, so a damaged suffix counts as one too.

use std::collections::HashMap;
use std::sync::Arc;

use super::cell::Cell;
use super::size::{CLASSIC_CELLS, CLASSIC_SIDE, needs, side_with_cells};
use crate::error::excerpt;
use crate::graph::{Board, BoardKind};
use crate::numbers::{counted, grouped};

/// Each has a graph of its own, of about 10 KB.
const MAX_LAYOUTS: usize = 5000;

/// The suffix, sound or damaged, at the start of `rest`, which follows a puzzle of `length` cells. It is given
/// without its first bar, and with whatever comes after it.
pub fn leading(rest: &str, length: usize) -> Option<&str> {
    let suffix = rest.trim_ascii_start().strip_prefix('|')?;
    // A bar too few or too many, or regions with something between their cells.
    let loose = suffix.trim_start_matches(['|', ' ']);
    let spread: Vec<_> = loose.bytes().take(3 * length).filter(|byte| (b'1'..=b'9').contains(byte)).collect();
    let is_damaged = matches!(leading_names(loose), "X" | "H" | "C" | "P")
        && loose[1..].trim_start_matches(['|', ' ']).is_empty()
        || spread.len() > length * 3 / 4 && repeats(&spread, length) * 3 > spread.len();
    let is_suffix = match suffix.strip_prefix('|') {
        _ if is_damaged => true,
        Some(rules) => starts_with_letter(rules),
        None => are_like_regions(leading_names(suffix).as_bytes(), length),
    };
    is_suffix.then_some(suffix)
}

/// What stands before the suffix, and the suffix without its first bar, if `text` ends in one.
pub fn split(text: &str) -> Option<(&str, &str)> {
    let (before, last) = text.rsplit_once('|')?;
    let Some(cells) = before.strip_suffix('|') else {
        // After a bar may also stand a puzzle, whose blanks are its most common symbol by far.
        let names = leading_names(last).as_bytes();
        let length = side_with_cells(names.len()).map_or(CLASSIC_CELLS, |_| names.len());
        let is_even = |most| names.iter().all(|&name| size(names, name) <= most);
        let is_regions = if length < CLASSIC_CELLS {
            names.iter().all(|&name| size(names, name) == length.isqrt())
        } else {
            (length * 3 / 4..length * 5 / 4).contains(&names.len()) && is_even(length.isqrt() * 3 / 2)
        };
        return (is_regions && are_like_regions(names, length)).then_some((before, last));
    };
    if starts_with_letter(last)
        && !cells.contains("||")
        && cells.trim_ascii_end().bytes().last().is_none_or(|end| end == b'.' || end.is_ascii_digit())
    {
        return Some((cells, &text[before.len()..]));
    }
    // A table can end in an empty cell and an x, but then it has more bars.
    let mut letters = last.trim_matches([' ', '"', ',']).chars();
    let letter = letters.next().filter(|letter| letter.is_ascii_alphabetic() && letters.next().is_none())?;
    (Cell::of(letter).is_other() || !cells.contains("||")).then(|| (cells, &text[before.len()..]))
}

fn starts_with_letter(text: &str) -> bool {
    text.trim_ascii_start().starts_with(|ch: char| ch.is_ascii_alphabetic())
}

fn leading_names(text: &str) -> &str {
    let text = text.trim_ascii_start();
    &text[..text.bytes().take_while(u8::is_ascii_alphanumeric).count()]
}

fn size(names: &[u8], name: u8) -> usize {
    names.iter().filter(|&&other| other == name).count()
}

/// A region is connected, so its name repeats in a row. The digits of a solution do not, and an id or a hash is
/// shorter or has fewer repeats.
fn are_like_regions(names: &[u8], length: usize) -> bool {
    let side = length.isqrt();
    let repeats = repeats(names, length);
    let is_long = names.len() > length * 3 / 4;
    size(names, b'0') < 2 * side
        && (is_long && repeats > 0 || names.len() >= side && repeats * 3 > names.len())
}

/// How often a name follows itself within a row, on a board of `length` cells.
fn repeats(names: &[u8], length: usize) -> usize {
    (1..names.len()).filter(|&index| index % length.isqrt() > 0 && names[index - 1] == names[index]).count()
}

/// The jigsaw boards of a text, so that puzzles with the same regions share one.
#[derive(Debug, Default)]
pub struct Boards(HashMap<String, Arc<Board>>);

impl Boards {
    /// The board that `suffix` makes of `plain`, or what is wrong, to follow `Line 5`.
    pub fn named(&mut self, suffix: &str, plain: &Board) -> Result<Arc<Board>, String> {
        let rules = suffix.strip_prefix('|');
        let names = leading_names(rules.unwrap_or(suffix));
        let after = suffix.split_once(names).map_or("", |(_, after)| after).trim_ascii_start();
        let second = after.strip_prefix('|').map(|second| leading_names(second.trim_start_matches('|')));
        match second.unwrap_or(names) {
            "C" => return Err(": |C marks Andoku's Color Sudoku, whose extra regions cannot be read".into()),
            "P" => {
                return Err(": |P marks Andoku's Percent Sudoku, whose extra regions cannot be read".into());
            }
            "X" | "H" if second.is_some() && !names.is_empty() => {
                return Err(": a puzzle can have only one of ||X, ||H and |regions".into());
            }
            _ => {}
        }
        if !plain.is(BoardKind::default()) {
            return Err(format!(": ||X, ||H and |regions go only with {CLASSIC_CELLS} cells"));
        }
        if rules.is_none() && names.len() <= CLASSIC_SIDE {
            return Err(
                ": the suffix must be ||X, ||H, or one bar and the regions with nothing between them".into(),
            );
        } else if rules.is_none() {
            return self.jigsaw(names);
        }
        let is_named =
            |kind: &&BoardKind| kind.spec().suffix.is_some_and(|own| own.eq_ignore_ascii_case(names));
        let kind = BoardKind::ALL.iter().find(is_named).ok_or_else(|| {
            format!(": ||{} is not known; write ||X for diagonals or ||H for windoku", excerpt(names))
        })?;
        Ok(Board::of(*kind))
    }

    fn jigsaw(&mut self, text: &str) -> Result<Arc<Board>, String> {
        if let Some(board) = self.0.get(text) {
            return Ok(Arc::clone(board));
        }
        let (names, side) = (text.as_bytes(), CLASSIC_SIDE);
        if names.len() != CLASSIC_CELLS {
            let found = counted(names.len() as u64, "cell");
            return Err(format!(": the regions cover {found}; {}", needs(side, CLASSIC_CELLS)));
        }
        if let Some(index) = names.iter().position(|&name| size(names, name) != side) {
            let (name, found) = (char::from(names[index]), counted(size(names, names[index]) as u64, "cell"));
            let (row, column) = (index / side + 1, index % side + 1);
            return Err(format!(
                ": region {name}, which starts in row {row}, column {column}, has {found}; {}",
                needs(side, side)
            ));
        }
        if self.0.len() == MAX_LAYOUTS {
            let limit = grouped(MAX_LAYOUTS as u64);
            return Err(format!(": the input has more than the limit of {limit} different jigsaw layouts"));
        }
        // Regions are numbered in the order of their names.
        let rank = |name| names.iter().filter(|&&other| other < name).count() / side;
        let regions: Vec<_> = names.iter().copied().map(rank).collect();
        let board = Arc::new(Board::with_regions(BoardKind::Jigsaw, |vertex| regions[vertex.index()]));
        self.0.insert(text.into(), Arc::clone(&board));
        Ok(board)
    }
}
