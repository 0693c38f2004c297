//! The rules of other boards, as the Andoku app appends them: `||X`, `||H` and `|regions`.
//! Without its suffix such a puzzle would pass for a classic one, so a damaged suffix counts as one too.

use std::collections::HashMap;
use std::sync::Arc;

use itertools::Itertools;

use super::cell::Cell;
use super::size::{CLASSIC_CELLS, CLASSIC_SIDE, LETTERED_SIDE, shortfall, side_with_cells};
use crate::error::excerpt;
use crate::graph::{Board, BoardKind};
use crate::numbers::grouped;

/// Each has a graph of its own, of about 10 KB.
const MAX_LAYOUTS: usize = 5000;

/// The parts of `text`, each with the suffix that ends it: bars, and a word.
pub fn split(text: &str) -> Vec<(&str, Option<&str>)> {
    let bars = text.matches('|').count();
    let is_table = bars > 4 && text.len() < 12 * bars;
    let (mut parts, mut start, mut end) = (Vec::new(), 0, 0);
    if is_table {
        // Its bars part its cells, unless just two stand together.
        end = text.match_indices("||").exactly_one().map_or(text.len(), |(bar, _)| bar);
    }
    while let Some(bar) = text[end..].find('|').map(|bar| end + bar) {
        let rest = text[bar..].trim_start_matches(['|', ' ']);
        let after = rest.trim_start_matches(|ch: char| ch.is_ascii_alphanumeric());
        let word = &rest[..rest.len() - after.len()];
        let is_first = end == start;
        end = text.len() - after.len();
        let is_rule = text[bar..].starts_with("||") && word.starts_with(char::is_alphabetic);
        // A framed row of the largest board is as long as the regions of the smallest, but follows no puzzle.
        let is_row = word.len() == LETTERED_SIDE && bar < LETTERED_SIDE;
        if is_rule || are_like_regions(word) && !is_row || is_first && is_damaged(word, rest) {
            parts.push((&text[start..bar], Some(&text[bar..end])));
            start = end;
        }
    }
    parts.push((&text[start..], None));
    parts
}

/// A region is connected, so its name repeats in a row. The digits of a solution do not, an id or a hash is
/// shorter or has fewer repeats, and a puzzle has more blanks.
fn are_like_regions(word: &str) -> bool {
    let side = side_with_cells(word.len()).unwrap_or(CLASSIC_SIDE);
    let (repeats, is_long) = (repeats(word.as_bytes(), side), word.len() > side * side * 3 / 4);
    word.len() > CLASSIC_SIDE
        && word.chars().filter(|&ch| Cell::of(ch).value(0).is_some()).count() < 2 * side
        && (is_long && repeats > 0 || repeats * 3 > word.len())
}

/// Whether `rest`, which starts with `word`, is a rule with a bar too few, or regions with something between them.
fn is_damaged(word: &str, rest: &str) -> bool {
    let spread: Vec<_> =
        rest.bytes().take(3 * CLASSIC_CELLS).filter(|byte| (b'1'..=b'9').contains(byte)).collect();
    matches!(word, "X" | "H" | "C" | "P") && rest[1..].trim_start_matches(['|', ' ']).is_empty()
        || spread.len() > CLASSIC_CELLS * 3 / 4 && repeats(&spread, CLASSIC_SIDE) * 3 > spread.len()
}

/// How often a name follows itself within a row.
fn repeats(names: &[u8], side: usize) -> usize {
    names.chunks(side).flat_map(|row| row.windows(2)).filter(|pair| pair[0] == pair[1]).count()
}

/// The jigsaw boards of a text, so that puzzles with the same regions share one.
#[derive(Default)]
pub struct Boards(HashMap<String, Arc<Board>>);

impl Boards {
    /// The board that `suffix` makes of `plain`, or what is wrong, to follow `Line 5`.
    pub fn named(&mut self, suffix: &str, plain: &Board) -> Result<Arc<Board>, String> {
        let word = suffix.trim_start_matches(['|', ' ']);
        let is_named =
            |kind: &&BoardKind| kind.spec().suffix.is_some_and(|own| own.eq_ignore_ascii_case(word));
        let cause = match word {
            "C" => ": |C marks Andoku's Color Sudoku, whose extra regions cannot be read",
            "P" => ": |P marks Andoku's Percent Sudoku, whose extra regions cannot be read",
            _ if plain.graph().vertex_count() != CLASSIC_CELLS => {
                ": ||X, ||H and |regions go only with 81 cells"
            }
            _ if !plain.is(BoardKind::default()) => ": a puzzle can have only one of ||X, ||H and |regions",
            _ if suffix.starts_with("||") => match BoardKind::ALL.iter().find(is_named) {
                Some(&kind) => return Ok(Board::of(kind)),
                None => {
                    &format!(": ||{} is not known; write ||X for diagonals or ||H for windoku", excerpt(word))
                }
            },
            _ if word.len() > CLASSIC_SIDE => return self.jigsaw(word),
            _ => ": the suffix must be ||X, ||H, or one bar and the regions with nothing between them",
        };
        Err(cause.into())
    }

    fn jigsaw(&mut self, text: &str) -> Result<Arc<Board>, String> {
        let (names, side) = (text.as_bytes(), CLASSIC_SIDE);
        let size = |name| names.iter().filter(|&&other| other == name).count();
        if let Some(board) = self.0.get(text) {
            return Ok(Arc::clone(board));
        } else if names.len() != CLASSIC_CELLS {
            return Err(format!(
                ": the regions cover {}",
                shortfall(names.len(), "cell", side, CLASSIC_CELLS)
            ));
        } else if let Some(index) = names.iter().position(|&name| size(name) != side) {
            let (name, row, column) = (char::from(names[index]), index / side + 1, index % side + 1);
            let found = shortfall(size(names[index]), "cell", side, side);
            return Err(format!(": region {name}, which starts in row {row}, column {column}, has {found}"));
        } else if self.0.len() == MAX_LAYOUTS {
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
