//! Look-alikes of the signs that puzzles are written with.

use crate::text;

/// The characters of `text`, with look-alikes folded into ASCII.
pub fn chars(text: &str) -> impl Iterator<Item = char> {
    text.chars().filter(|ch| !matches!(ch, '\u{200c}' | '\u{200d}')).map(fold)
}

fn fold(ch: char) -> char {
    match ch {
        '\'' | '`' | '‘'..='‟' => '"',
        ' '..='~' => ch,
        '·' | '•' | '∙' | '⋅' | '・' | '□' | '☐' | '○' | '〇' => '.',
        '‐'..='―' | '−' => '-',
        '×' => 'x',
        '│' | '┃' | '║' | '┆' | '┊' | '╎' | '¦' => '|',
        '─'..='╿' => '=',
        _ => text::narrow(ch),
    }
}
