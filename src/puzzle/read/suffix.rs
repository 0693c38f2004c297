//! Recognizes the rules of other boards, as the Andoku app appends them: `||X`, `||H` and `|regions`.
//! Without its suffix such a puzzle would pass for a classic one.

use super::cell::Cell;
use super::size::side_with_cells;

/// Whether `rest`, which follows a puzzle of `length` cells, starts with a suffix, sound or damaged.
pub fn follows(rest: &str, length: usize) -> bool {
    let Some(suffix) = rest.trim_ascii_start().strip_prefix('|') else { return false };
    if let Some(rules) = suffix.strip_prefix('|') {
        return rules.trim_ascii_start().starts_with(|ch: char| ch.is_ascii_alphabetic());
    }
    let (names, side) = (leading_names(suffix), length.isqrt());
    let zeros = names.iter().filter(|&&name| name == b'0').count();
    names.len() > length * 3 / 4 && zeros < 2 * side && has_repeats(names, side)
}

/// What stands before the suffix, if `text` ends in one.
pub fn strip(text: &str) -> Option<&str> {
    let (cells, suffix) = text.rsplit_once('|')?;
    let Some(cells) = cells.strip_suffix('|') else {
        return are_regions(leading_names(suffix)).then_some(cells);
    };
    // A table can end in an empty cell and an x, but then it has more bars.
    let mut letters = suffix.trim_matches([' ', '"', ',']).chars();
    let letter = letters.next().filter(|letter| letter.is_ascii_alphabetic() && letters.next().is_none())?;
    (Cell::of(letter).is_other() || !cells.contains("||")).then_some(cells)
}

fn leading_names(text: &str) -> &[u8] {
    let text = text.trim_ascii_start().as_bytes();
    &text[..text.iter().take_while(|byte| byte.is_ascii_alphanumeric()).count()]
}

fn are_regions(names: &[u8]) -> bool {
    let size = |name: &u8| names.iter().filter(|&other| other == name).count();
    side_with_cells(names.len())
        .is_some_and(|side| has_repeats(names, side) && names.iter().all(|name| size(name) == side))
}

/// A region is connected, so its name repeats in a row. The digits of a solution do not.
fn has_repeats(names: &[u8], side: usize) -> bool {
    names.chunks(side).any(|row| row.windows(2).any(|pair| pair[0] == pair[1]))
}
