//! The cells of one piece of text. Either a delimiter stands between every two, and an empty field is a
//! blank; or each character is a cell, and spaces and frames mean nothing.

use super::cell::{Cell, is_sequence};
use super::size::{CLASSIC_CELLS, CLASSIC_SIDE, LETTERED_SIDE};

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
    /// Where an empty field at one end was taken for punctuation.
    pub dropped: Option<usize>,
}

impl Row {
    pub fn parse(line: usize, text: &str) -> Self {
        let delimited =
            || [',', ';', '|', '\t'].into_iter().find_map(|delimiter| Self::delimited(text, delimiter));
        let row = Self::penciled(text).or_else(|| Self::framed(text)).or_else(delimited);
        Self { line, ..row.unwrap_or_else(|| Self::grouped(text)) }
    }

    /// One cell for each character of `word`.
    pub fn of_word(line: usize, word: &str) -> Self {
        let is_number = word.bytes().all(|byte| byte.is_ascii_digit());
        // Collecting would reserve up to twice the room, in each of millions of rows.
        let mut cells = Vec::with_capacity(word.len());
        cells.extend(word.chars().map(Cell::of));
        Self { line, cells, is_number, ..Self::default() }
    }

    /// `| 35  7  9 | 158  4 …`: a row or a whole puzzle in which each cell lists its digits, lowest first.
    fn penciled(text: &str) -> Option<Self> {
        /// Up to this, two digits may be one number of a large board.
        const HIGHEST_NUMBER: u32 = 25;
        let groups: Vec<_> = text.split(is_filler).filter(|group| !group.is_empty()).collect();
        // A label may stand before them.
        let groups = [CLASSIC_SIDE, CLASSIC_CELLS].into_iter().find_map(|count| {
            groups.len().checked_sub(count).filter(|&labels| labels <= 1).map(|labels| &groups[labels..])
        })?;
        // Solvers flag cells with stars and letters.
        let digits = |group: &&str| {
            let digits = group.trim_matches(|ch: char| ch.is_ascii_alphabetic() || "*#@^".contains(ch));
            digits
                .parse::<u32>()
                .ok()
                .filter(|_| digits.as_bytes().is_sorted_by(|a, b| a < b) && !digits.starts_with('0'))
        };
        let numbers: Vec<_> = groups.iter().map(digits).collect::<Option<_>>()?;
        let cell = |&number: &u32| if number < 10 { Cell::Number(number as u16) } else { Cell::Marks };
        let has_marks = numbers.iter().any(|&number| number > HIGHEST_NUMBER);
        has_marks.then(|| Self { cells: numbers.iter().map(cell).collect(), ..Self::default() })
    }

    /// `| 1 3 7 |   5 9 |   4   |`: between the bars of a frame, a cell is known by its place, and a space is a blank.
    fn framed(text: &str) -> Option<Self> {
        let inner = text.trim_ascii().strip_prefix('|').and_then(|rest| rest.strip_suffix('|'))?;
        let boxes: Vec<_> = inner.split('|').map(str::as_bytes).collect();
        let width = boxes[0].len();
        // The number of cells across a box, the place of the first, and the distance to the next.
        let (count, first, pitch) = match (boxes.len(), width) {
            (3, 3) => (3, 0, 1),
            (2, 5) => (2, 1, 2),
            (2 | 3, 7) => (3, 1, 2),
            (4, 9) => (4, 1, 2),
            (3, 9) => (3, 1, 3),
            _ => return None,
        };
        let is_place = |index: usize| index >= first && (index - first).is_multiple_of(pitch);
        let fits = |(index, &byte): (usize, &u8)| {
            byte == b' ' || is_place(index) && matches!(byte, b'1'..=b'9' | b'A'..=b'G')
        };
        if !boxes.iter().all(|part| part.len() == width && part.iter().enumerate().all(fits)) {
            return None;
        }
        let cell = |&byte: &u8| if byte == b' ' { Cell::Blank(' ') } else { Cell::of(byte.into()) };
        let cells = boxes.iter().flat_map(|part| part[first..].iter().step_by(pitch).take(count));
        Some(Self { cells: cells.map(cell).collect(), ..Self::default() })
    }

    fn delimited(text: &str, delimiter: char) -> Option<Self> {
        if !text.contains(delimiter) {
            return None;
        }
        let mut fields: Vec<&str> = text.split(delimiter).collect();
        if delimiter == '|' {
            remove_frame(&mut fields);
        }
        let cells: Vec<_> =
            fields.into_iter().map(|field| Cell::of_field(field).unwrap_or(Cell::SEVERAL)).collect();
        let misfits = cells.iter().filter(|&&cell| cell == Cell::SEVERAL).count();
        let filled = cells.iter().filter(|&&cell| cell != Cell::Empty).count();
        // In `1 | 4 . 5 | . . . | 9 . 1 | 1` the bars are a frame, not delimiters.
        if misfits > 1 || misfits == 1 && filled < 3 {
            return None;
        }
        let mut row = Self { cells, delimiter: Some(delimiter), ..Self::default() };
        // Where blanks are written out, a delimiter at either end is only punctuation.
        if row.blank().is_some() && !row.cells[row.filled()].contains(&Cell::Empty) {
            row.dropped = row.cells.iter().position(|&cell| cell == Cell::Empty);
            row.cells.retain(|&cell| cell != Cell::Empty);
            row.delimiter = None;
        }
        Some(row)
    }

    fn grouped(text: &str) -> Self {
        let mut groups: Vec<&str> = text.split(is_filler).filter(|group| !group.is_empty()).collect();
        // `4.` is a number as NumPy prints it if all groups are so, and a label if a whole row follows.
        let is_dotted = |group: &&str| matches!(group.as_bytes(), [b'0'..=b'9', b'.']);
        let dotted = match &groups[..] {
            [_, _, _, ..] if groups.iter().all(is_dotted) => groups.len(),
            [first, rest @ ..] if is_dotted(first) => usize::from(rest.concat().len() == CLASSIC_SIDE),
            _ => 0,
        };
        for group in &mut groups[..dotted] {
            *group = &group[..1];
        }
        // `10` is one cell among single cells, but two among pairs, unless those make a row of the largest board.
        let is_wide = groups.len() == LETTERED_SIDE;
        for group in groups.iter_mut().filter(|group| is_wide && matches!(**group, ".." | "--" | "__")) {
            *group = &group[..1];
        }
        let is_spaced = groups.len() > 2
            && (is_wide || groups.iter().any(|&group| group.len() != 2 || group == "-1"))
            && groups.iter().all(|group| Cell::of_field(group).is_some());

        if is_spaced {
            return Self {
                cells: groups.into_iter().filter_map(Cell::of_field).collect(),
                ..Self::default()
            };
        }
        let is_uneven = groups.windows(2).any(|pair| pair[0].chars().count() != pair[1].chars().count());
        let row = Self::of_word(0, &groups.concat());
        Self { is_uneven, is_number: row.is_number && groups.len() == 1, ..row }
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
        self.cells.iter().all(|cell| cell.fits(side))
    }

    /// Whether this could as well be a ruled line or a spacer as a row of blanks.
    pub fn is_faint(&self) -> bool {
        self.cells.iter().all(|cell| matches!(cell, Cell::Empty | Cell::Blank('-' | '_' | '*' | '"' | ' ')))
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

/// The most common length of a row; of several, the longest.
pub fn usual_length(rows: &[Row]) -> usize {
    let sample = || rows.iter().take(2 * CLASSIC_SIDE).map(Row::len);
    sample().max_by_key(|&length| (sample().filter(|&other| other == length).count(), length)).unwrap_or(0)
}
