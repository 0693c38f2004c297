//! Cuts a text into pieces. A bracket ends a piece as a line end does, so that a nested array falls into rows however
//! it is laid out.

use crate::text;

/// What links, string literals, markup and exponent notation put into a puzzle, and what it stands for.
const ESCAPES: [(&str, &str); 11] = [
    ("\\|", "|"),
    ("%7C", "|"),
    ("%7c", "|"),
    ("\\r", " "),
    ("\\n", " "),
    ("<br>", " "),
    ("<row>", " "),
    ("</row>", " "),
    ("e+00", ""),
    ("E+00", ""),
    ("…", "..."),
];

/// Calls `take` with the first line and the text of each piece, which has no comment and no look-alike of a sign.
pub fn pieces(text: &str, mut take: impl FnMut(usize, &str)) {
    let (mut piece, mut start) = (String::new(), 1);
    let (mut is_open, mut is_state) = (false, false);
    for (number, line) in (1..).zip(text.lines()) {
        // A `.sdk` file has the player's entries in a section of their own.
        is_state = line.trim() == "[State]" || is_state && !line.starts_with('[');
        let line = if is_state { String::new() } else { without_row_word(folded(line)) };
        let (mut rest, mut is_array) = (without_comment(&line), is_open);
        while let Some(end) =
            rest.find(|ch| matches!(ch, '[' | ']' | '{' | '}' | '(') || ch == ')' && is_array)
        {
            piece += &rest[..end];
            if !is_punctuation(&piece) {
                take(start, &piece);
            }
            (is_open, is_array) = (rest[end..].starts_with(['[', '{', '(']), true);
            (piece, start, rest) = (String::new(), number, &rest[end + 1..]);
        }
        piece += rest;
        // Formatters put each element of an array on a line of its own.
        let element = rest.trim_ascii();
        if is_open && element.len() <= "null,".len() && element.ends_with(',') {
            continue;
        }
        if !is_array || !is_punctuation(&piece) {
            take(start, &piece);
        }
        (piece, start) = (String::new(), number + 1);
    }
    take(start, &piece);
}

/// Whether `text` is only what stands between the brackets of two rows.
fn is_punctuation(text: &str) -> bool {
    matches!(text.trim_ascii(), "" | "," | ";")
}

fn without_comment(line: &str) -> &str {
    let starts_comment = |&start: &usize| {
        let (before, rest) = line.split_at(start);
        // `#p=` and `#view=` start the fragment of a link. Later in a line, `#12` is a title's number.
        start == 0 && rest.starts_with('#') && !rest[1..].starts_with(['p', 'v'])
            || (rest.starts_with("//") || rest.starts_with("# "))
                && (start == 0 || before.ends_with([' ', '\t', '[', ']', '{', '}', '(', ')']))
    };
    let start = line.match_indices(['#', '/']).map(|(start, _)| start).find(starts_comment);
    &line[..start.unwrap_or(line.len())]
}

/// Makes `Row 3:` and `r3` the plain label `3`.
fn without_row_word(line: String) -> String {
    let start = line.trim_start_matches([' ', '|', '"']);
    let is_label = |word: &&str| {
        start.strip_prefix(word).is_some_and(|rest| rest.trim_ascii_start().starts_with(char::is_numeric))
    };
    match ["Row", "row", "R", "r"].into_iter().find(is_label) {
        Some(word) => line.replacen(word, "", 1),
        None => line,
    }
}

/// `line` without its escapes, and with the signs that puzzles are written with in ASCII for their look-alikes.
fn folded(line: &str) -> String {
    let fold = |ch| match ch {
        '\'' | '`' | '‘'..='‟' => '"',
        ' '..='~' => ch,
        '·' | '•' | '∙' | '⋅' | '・' | '□' | '☐' | '○' | '〇' => '.',
        '‐'..='―' | '−' => '-',
        '×' => 'x',
        '│' | '┃' | '║' | '┆' | '┊' | '╎' | '¦' => '|',
        '─'..='╿' => '=',
        _ => text::narrow(ch),
    };
    let line: String = line.chars().filter(|ch| !matches!(ch, '\u{200c}' | '\u{200d}')).map(fold).collect();
    let escapes = if line.contains(['%', '\\', '<', '+', '…']) { &ESCAPES[..] } else { &[] };
    escapes.iter().fold(line, |line, (escape, meaning)| line.replace(escape, meaning))
}
