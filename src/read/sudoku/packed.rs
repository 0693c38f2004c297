//! Puzzles as Sudoku Exchange, SudokuWiki and HoDoKu abbreviate them, or mix them with a player's entries.

use std::borrow::Cow;

use super::size::{CLASSIC_CELLS, CLASSIC_SIDE, shortfall};

/// `text` with each such puzzle spelled as a line of cells, or else what is wrong, to follow `Line 5`.
pub fn spell_out(text: &str) -> Result<Cow<'_, str>, String> {
    if !["s=", "bd=", "9B", "+"].iter().any(|sign| text.contains(sign)) {
        return Ok(text.into());
    }
    let words: Result<Vec<_>, _> = text.split(' ').map(spell_word).collect();
    Ok(words?.join(" ").into())
}

/// The cells in the `value` of a link's `key`, if they are abbreviated.
pub(crate) fn linked_cells(key: &str, value: &str) -> Option<String> {
    let cells = if key == "s" { exchange(value) } else { wiki(value) }?;
    (cells.split('|').next()?.len() == CLASSIC_CELLS).then_some(cells)
}

fn spell_word(word: &str) -> Result<Cow<'_, str>, String> {
    let address = word.to_ascii_lowercase();
    let page = address.split_once("sudokuwiki.org/").and_then(|(_, path)| path.split('?').next());
    if let Some(value) = value_of(word, "bd") {
        let rules = match page {
            Some(page) if page.contains("jigsaw") || page.contains("killer") || page.contains("colour") => {
                return Err(
                    ": this SudokuWiki page has rules that cannot be read; its Sudoku and Sudoku X links can"
                        .into(),
                );
            }
            Some(page) if page.contains("sudokux") => "||X",
            Some(page) if page.contains("windoku") => "||H",
            _ => "",
        };
        return Ok(match wiki(value) {
            Some(cells) if cells.contains('|') => whole(cells)?.into(),
            Some(cells) => (whole(cells)? + rules).into(),
            None if !rules.is_empty() => format!("{value}{rules}").into(),
            None => word.into(),
        });
    }
    let is_exchange = |cells: &String| cells.len() == CLASSIC_CELLS || address.contains("sudokuexchange.com");
    let short = value_of(word, "s").filter(|value| value.contains(char::is_alphabetic)).and_then(exchange);
    Ok(match short.filter(is_exchange) {
        Some(cells) => whole(cells)?.into(),
        None => linked_cells("bd", word).or_else(|| hodoku(word)).map_or(word.into(), Cow::from),
    })
}

fn whole(cells: String) -> Result<String, String> {
    match cells.find('|').unwrap_or(cells.len()) {
        count if count == CLASSIC_CELLS => Ok(cells),
        count => Err(format!(": the link holds {}", shortfall(count, "cell", CLASSIC_SIDE, CLASSIC_CELLS))),
    }
}

fn value_of<'a>(link: &'a str, key: &str) -> Option<&'a str> {
    let value =
        link.split(['?', '&', '#']).skip(1).find_map(|pair| pair.strip_prefix(key)?.strip_prefix('='))?;
    value.split(|ch: char| !ch.is_ascii_alphanumeric() && ch != '.').next()
}

/// Each character, as *n* in `0-9A-Za-z`, is the digit *n* mod 10 and then *n* div 10 blanks.
fn exchange(value: &str) -> Option<String> {
    let run = |ch: char| {
        let number = ch.to_digit(36)? + if ch.is_ascii_lowercase() { 26 } else { 0 };
        Some(format!("{}{}", number % 10, "0".repeat(number as usize / 10)))
    };
    value.trim_end_matches('.').chars().map(run).collect()
}

/// The kind of board, `9B`, and two base-36 characters for each cell. Above 9 they are an entry or pencil marks.
fn wiki(value: &str) -> Option<String> {
    let (kind, pairs) = value.trim_end_matches('.').split_once("9B")?;
    let rules = [("S", ""), ("X", "||X"), ("W", "||H")].into_iter().find(|(own, _)| *own == kind)?.1;
    let cell = |pair: &[u8]| {
        let number = u32::from_str_radix(str::from_utf8(pair).ok()?, 36).ok()?;
        Some(char::from_digit(number, 10).unwrap_or('0'))
    };
    Some(pairs.as_bytes().chunks_exact(2).map(cell).collect::<Option<String>>()? + rules)
}

/// The cells stand between colons, and a digit after `+` is an entry. A link's `+` stands between equal groups.
fn hodoku(word: &str) -> Option<String> {
    let cells = word.split(':').find(|field| field.len() > CLASSIC_CELLS)?;
    let (first, rest) = cells.split_once('+')?;
    let mut givens = first.to_owned();
    for part in rest.split('+') {
        givens.push('.');
        givens += part.strip_prefix(|ch| matches!(ch, '1'..='9'))?;
    }
    let is_grouped = cells == word && rest.split('+').all(|part| part.len() == first.len());
    let are_cells =
        givens.len() == CLASSIC_CELLS && givens.bytes().all(|byte| byte == b'.' || byte.is_ascii_digit());
    (are_cells && !is_grouped).then_some(givens)
}
