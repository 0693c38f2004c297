//! Characters to pieces of bounded length. A bracket ends a piece as a line end does, so that a nested
//! array falls into rows however it is laid out.

/// Past this length a piece ends at the next separator, and past twice this length anywhere.
const LONG: usize = 4096;

#[derive(Debug)]
pub struct Piece {
    pub line: usize,
    pub text: String,
    pub coverage: Coverage,
}

/// How much of a line, or of what a bracket encloses, a piece holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Coverage {
    Whole,
    /// Some of its words.
    Words,
    /// The start of a word too long to be a puzzle. The rest of the line is skipped.
    Overflow,
}

#[derive(Debug)]
pub struct Splitter {
    line: usize,
    piece: Piece,
    /// Where the current line starts in the piece.
    line_start: usize,
    /// The last bracket on this line, or an opening one from above.
    bracket: Option<char>,
    /// Whether the rest of the line is a comment or an overflow.
    is_skipping: bool,
}

impl Splitter {
    pub fn new() -> Self {
        let piece = Piece { line: 1, text: String::new(), coverage: Coverage::Whole };
        Self { line: 1, piece, line_start: 0, bracket: None, is_skipping: false }
    }

    /// Returns the piece that `ch` ends, if any.
    pub fn push(&mut self, ch: char) -> Option<Piece> {
        let text = &mut self.piece.text;
        match ch {
            '\n' => return self.end_line(),
            _ if self.is_skipping => {}
            '[' | ']' | '{' | '}' | '(' => return self.end_at_bracket(ch),
            ')' if self.bracket.is_some() => return self.end_at_bracket(ch),
            ' ' | '\t' | ',' | ';' | '>' if text.len() > LONG && !text.ends_with('|') => {
                self.piece.coverage = Coverage::Words;
                return Some(self.cut(Coverage::Words));
            }
            _ if text.len() > 2 * LONG => {
                self.piece.coverage = Coverage::Overflow;
                self.is_skipping = true;
                return Some(self.cut(Coverage::Whole));
            }
            '…' => text.push_str("..."),
            _ => {
                text.push(ch);
                self.drop_comment(ch);
            }
        }
        None
    }

    pub fn finish(&mut self) -> Option<Piece> {
        self.bracket = self.bracket.map(|_| ']');
        self.end_line()
    }

    /// Starts to skip if `last` shows that a comment has begun.
    fn drop_comment(&mut self, last: char) {
        let text = &mut self.piece.text;
        if !matches!(last, '/' | ' ') && text.as_bytes()[0] != b'#' {
            return;
        }
        let before = &text[..text.len() - last.len_utf8()];
        let kept = match last {
            '/' => before.strip_suffix('/'),
            ' ' => before.strip_suffix('#'),
            // `#p=` and `#view=` start the fragment of a link.
            'p' | 'v' => None,
            // Later in a line, `#12` is a title's number and `#N/A` a spreadsheet's cell.
            _ => (before == "#").then_some(""),
        };
        if let Some(kept) = kept.filter(|kept| kept.is_empty() || kept.ends_with([' ', '\t'])) {
            text.truncate(kept.len());
            self.is_skipping = true;
        }
    }

    fn end_line(&mut self) -> Option<Piece> {
        self.line += 1;
        self.is_skipping = false;
        let is_open = matches!(self.bracket, Some('[' | '{' | '('));
        // Formatters put each element of an array on a line of its own.
        let element = self.piece.text.get(self.line_start..).unwrap_or_default().trim_ascii();
        if is_open && element.len() <= "null,".len() && element.ends_with(',') {
            self.line_start = self.piece.text.len();
            return None;
        }
        let piece = self.cut(Coverage::Whole);
        let is_punctuation = self.bracket.is_some() && is_punctuation(&piece.text);
        self.bracket = self.bracket.filter(|_| is_open);
        (!is_punctuation).then_some(piece)
    }

    fn end_at_bracket(&mut self, bracket: char) -> Option<Piece> {
        self.bracket = Some(bracket);
        Some(self.cut(Coverage::Whole)).filter(|piece| !is_punctuation(&piece.text))
    }

    fn cut(&mut self, next: Coverage) -> Piece {
        self.line_start = 0;
        std::mem::replace(&mut self.piece, Piece { line: self.line, text: String::new(), coverage: next })
    }
}

/// Whether `text` is only what stands between the brackets of two rows.
fn is_punctuation(text: &str) -> bool {
    matches!(text.trim_ascii(), "" | "," | ";")
}
