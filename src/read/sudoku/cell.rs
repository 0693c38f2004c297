//! The ways to write one cell.

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Cell {
    /// 0 is a blank, unless it turns out to be a label.
    Number(u16),
    /// A blank, with the symbol that it was written as.
    Blank(char),
    /// An empty field: a blank, or a spreadsheet's margin.
    Empty,
    /// Anything else: a label, a mistake, or a color above 9.
    Other(char),
}

impl Cell {
    /// A field of several characters.
    pub const SEVERAL: Self = Self::Other('…');

    pub fn of(ch: char) -> Self {
        match ch {
            '0'..='9' => Self::Number(u16::from(ch as u8 - b'0')),
            '.' | '-' | '_' | '*' | '?' | 'x' | 'X' => Self::Blank(ch),
            _ => Self::Other(ch),
        }
    }

    pub fn of_field(field: &str) -> Self {
        const BLANK_WORDS: [&str; 9] = ["-1", "..", "--", "__", "null", "none", "nil", "nan", "na"];
        let field = field.trim_ascii();
        let bare = field.trim_matches(['"', ' ']);
        let mut chars = bare.chars();
        match (chars.next(), chars.next()) {
            (None, _) if field.is_empty() => Self::Empty,
            (None, _) => Self::Blank('"'),
            (Some(ch), None) => Self::of(ch),
            _ if BLANK_WORDS.iter().any(|word| word.eq_ignore_ascii_case(bare)) => Self::Blank('.'),
            _ => {
                // Markdown may write 4 as `**4**`, and a data frame as `4.0`.
                let bold = bare.strip_prefix("**").and_then(|rest| rest.strip_suffix("**"));
                let whole =
                    bare.strip_suffix('0').and_then(|rest| rest.trim_end_matches('0').strip_suffix('.'));
                let digits = bold.or(whole).unwrap_or(bare);
                digits.parse().ok().filter(|_| digits.len() <= 2).map_or(Self::SEVERAL, Self::Number)
            }
        }
    }

    /// The number of its color on a board of this side, 0 for a blank, if it can stand there.
    pub fn value(self, side: usize) -> Option<u16> {
        let number = match self {
            Self::Number(number) => number,
            Self::Other(letter) => letter.to_digit(36)? as u16,
            Self::Blank(_) | Self::Empty => 0,
        };
        (usize::from(number) <= side).then_some(number)
    }

    pub fn is_other(self) -> bool {
        matches!(self, Self::Other(_))
    }

    pub fn is_number(self) -> bool {
        matches!(self, Self::Number(_))
    }
}

/// Whether `cells` count up from 0, 1 or A. Solvers skip the letter I.
pub fn is_sequence(mut cells: impl Iterator<Item = Cell>) -> bool {
    let mut previous = None;
    cells.all(|cell| match (previous.replace(cell), cell) {
        (None, Cell::Number(0 | 1) | Cell::Other('A' | 'a')) => true,
        (Some(Cell::Number(a)), Cell::Number(b)) => a + 1 == b,
        (Some(Cell::Other(a)), Cell::Other(b)) => {
            a as u32 + 1 == b as u32 || matches!((a, b), ('H', 'J') | ('h', 'j'))
        }
        _ => false,
    })
}
