//! The cells of one piece of text. Either a delimiter stands between every two, and an empty field is a
//! blank; or each character is a cell, and spaces and frames mean nothing.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cell {
    /// 0 is a blank, unless it turns out to be a label.
    Number(u16),
    /// A blank, with the symbol that it was written as.
    Blank(char),
    /// An empty field: a blank, or a spreadsheet's margin.
    Empty,
    /// Anything else: a label or a mistake.
    Other(char),
}

impl Cell {
    pub fn of(ch: char) -> Self {
        match ch {
            '0'..='9' => Self::Number(u16::from(ch as u8 - b'0')),
            '.' | '-' | '_' | '*' | '?' | 'x' | 'X' => Self::Blank(ch),
            _ => Self::Other(ch),
        }
    }

    /// The cell that `field` is, if it is just one.
    fn of_field(field: &str) -> Option<Self> {
        const BLANK_WORDS: [&str; 6] = ["-1", "null", "none", "nil", "nan", "na"];
        let field = field.trim_ascii();
        let bare = field.trim_matches(['"', ' ']);
        // Spreadsheets and data frames may write 4 as 4.0, and Markdown as **4**.
        let number = bare.trim_matches('*').split_once('.').filter(|(_, zeros)| matches!(*zeros, "0" | "00"));
        let number = number.map_or(bare.trim_matches('*'), |(whole, _)| whole);
        let mut chars = bare.chars();
        match (chars.next(), chars.next()) {
            (None, _) if field.is_empty() => Some(Self::Empty),
            (None, _) => Some(Self::Blank('"')),
            (Some(ch), None) => Some(Self::of(ch)),
            _ if BLANK_WORDS.iter().any(|word| word.eq_ignore_ascii_case(bare)) => Some(Self::Blank('.')),
            _ if number.len() <= 2 && !bare.starts_with(['*', '+']) || bare.len() == "**4**".len() => {
                number.parse().ok().filter(|_| number.len() <= 2).map(Self::Number)
            }
            _ => None,
        }
    }

    pub fn is_other(self) -> bool {
        matches!(self, Self::Other(_))
    }

    /// The symbol of a blank that is written out.
    fn blank(self) -> Option<char> {
        match self {
            Self::Blank(symbol) => Some(symbol),
            Self::Number(0) => Some('0'),
            _ => None,
        }
    }
}

#[derive(Clone, Debug, Default)]
pub struct Row {
    pub line: usize,
    pub cells: Vec<Cell>,
    /// The delimiter, if this may be a spreadsheet's row: one whose blanks are empty fields.
    pub delimiter: Option<char>,
    /// Whether the cells come in groups of unequal length.
    pub is_uneven: bool,
    /// Whether the text is one run of digits, as an id or a year is.
    pub is_number: bool,
}

impl Row {
    pub fn parse(line: usize, text: &str) -> Self {
        let delimited =
            [',', ';', '|', '\t'].into_iter().find_map(|delimiter| Self::delimited(text, delimiter));
        Self { line, ..delimited.unwrap_or_else(|| Self::grouped(text)) }
    }

    /// One cell for each character of `word`.
    pub fn of_word(line: usize, word: &str) -> Self {
        let is_number = word.bytes().all(|byte| byte.is_ascii_digit());
        Self { line, cells: word.chars().map(Cell::of).collect(), is_number, ..Self::default() }
    }

    fn delimited(text: &str, delimiter: char) -> Option<Self> {
        if !text.contains(delimiter) {
            return None;
        }
        let mut fields: Vec<&str> = text.split(delimiter).collect();
        if delimiter == '|' {
            remove_frame(&mut fields);
        }
        let mut cells = Vec::with_capacity(fields.len());
        let mut misfits = 0;
        for field in fields {
            cells.push(Cell::of_field(field).unwrap_or_else(|| {
                misfits += 1;
                Cell::Other('…')
            }));
        }
        let filled = cells.iter().filter(|&&cell| cell != Cell::Empty).count();
        // In `1 | 4 . 5 | . . . | 9 . 1 | 1` the bars are a frame, not delimiters.
        if misfits > 1 || misfits == 1 && filled < 3 {
            return None;
        }
        let mut row = Self { cells, delimiter: Some(delimiter), ..Self::default() };
        // Where blanks are written out, a delimiter at either end is only punctuation.
        if row.blank().is_some() && !row.cells[row.filled()].contains(&Cell::Empty) {
            row.cells.retain(|&cell| cell != Cell::Empty);
            row.delimiter = None;
        }
        Some(row)
    }

    fn grouped(text: &str) -> Self {
        let groups: Vec<&str> = text.split(is_filler).filter(|group| !group.is_empty()).collect();
        // `-1` and `10` are one cell among single cells, and two among pairs.
        let is_single = |group: &&&str| Cell::of_field(group).is_some() && group.len() != 2;
        let singles = groups.iter().filter(is_single).count();
        let is_spaced = groups.len() > 2 && (singles > 0 || groups.contains(&"-1"));
        // NumPy prints 4.0 as `4.`.
        let is_float = |group: &&str| matches!(group.as_bytes(), [b'0'..=b'9', b'.']);
        let are_floats = groups.len() > 2 && groups.iter().all(is_float);
        let is_spaced = is_spaced && groups.iter().all(|group| Cell::of_field(group).is_some());

        let mut row = Self::default();
        let mut first_length = None;
        for group in &groups {
            let start = row.cells.len();
            match Cell::of_field(if are_floats { &group[..1] } else { group }) {
                Some(cell) if is_spaced || are_floats => row.cells.push(cell),
                _ => row.cells.extend(group.chars().map(Cell::of)),
            }
            let length = row.cells.len() - start;
            row.is_uneven |= *first_length.get_or_insert(length) != length;
        }
        row.is_number = matches!(groups[..], [group] if group.bytes().all(|byte| byte.is_ascii_digit()));
        row
    }

    pub fn len(&self) -> usize {
        self.cells.len()
    }

    /// The columns from the first field that is not empty to the last.
    pub fn filled(&self) -> std::ops::Range<usize> {
        let is_filled = |&cell: &Cell| cell != Cell::Empty;
        let start = self.cells.iter().position(is_filled).unwrap_or(0);
        start..self.cells.iter().rposition(is_filled).map_or(0, |last| last + 1)
    }

    /// The symbol of the first blank that is written out.
    pub fn blank(&self) -> Option<char> {
        self.cells.iter().find_map(|cell| cell.blank())
    }

    pub fn has_number(&self) -> bool {
        self.cells.iter().any(|cell| matches!(cell, Cell::Number(_)))
    }

    /// Whether every cell can stand on a board of this side.
    pub fn fits(&self, side: usize) -> bool {
        self.misfit(side).is_none()
    }

    /// The index of the first cell that cannot stand on a board of this side.
    pub fn misfit(&self, side: usize) -> Option<usize> {
        self.cells.iter().position(|&cell| match cell {
            Cell::Number(number) => usize::from(number) > side,
            _ => cell.is_other(),
        })
    }

    /// Whether this could as well be a ruled line or a spacer as a row of blanks.
    pub fn is_faint(&self) -> bool {
        self.cells.iter().all(|cell| matches!(cell, Cell::Empty | Cell::Blank('-' | '_' | '*' | '"')))
    }

    /// Whether this faint row is written as the blanks of `other` are.
    pub fn is_like(&self, other: &Self) -> bool {
        match self.blank() {
            None => self.delimiter == other.delimiter,
            blank => blank == other.blank() && self.len() == other.len(),
        }
    }

    /// Whether the cells count up from 0 or 1, as column labels do.
    pub fn is_count(&self) -> bool {
        let cells = &self.cells[self.filled()];
        cells.len() > 2 && is_sequence(cells.iter().copied())
    }
}

/// Whether `cells` count up from 0, 1 or A. Solvers skip the letter I.
pub fn is_sequence(cells: impl Iterator<Item = Cell>) -> bool {
    let mut previous = None;
    cells.into_iter().all(|cell| match (previous.replace(cell), cell) {
        (None, Cell::Number(0 | 1) | Cell::Other('A' | 'a')) => true,
        (Some(Cell::Number(a)), Cell::Number(b)) => a + 1 == b,
        (Some(Cell::Other(a)), Cell::Other(b)) => {
            a as u32 + 1 == b as u32 || matches!((a, b), ('H', 'J') | ('h', 'j'))
        }
        _ => false,
    })
}

fn is_filler(ch: char) -> bool {
    matches!(ch, ' ' | '\t' | ',' | ';' | ':' | '|' | '!' | '+' | '=' | '"' | '/' | '\\' | '>' | ')' | '&')
}

/// Removes the fields that a table's outer and doubled bars make.
fn remove_frame(fields: &mut Vec<&str>) {
    let is_outside = |field: &str| field.trim_matches([' ', '\t', '>']).is_empty();
    if fields.last().is_some_and(|last| is_outside(last)) && is_outside(fields[0]) {
        fields.pop();
        fields.remove(0);
    }
    if fields.iter().any(|field| field.contains([' ', '.', '0'])) {
        fields.retain(|field| !field.is_empty());
    }
}
