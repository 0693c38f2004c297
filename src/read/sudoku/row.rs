//! The cells of one piece of text. Either a delimiter stands between every two, and an empty field is a
//! blank; or each character is a cell, and spaces and frames mean nothing.

use std::ops::Range;

use super::cell::{Cell, is_sequence};
use super::size::{CLASSIC_SIDE, LETTERED_SIDE, SMALLEST_SIDE};

#[derive(Clone, Debug, Default)]
pub struct Row {
    pub line: usize,
    pub cells: Vec<Cell>,
    pub delimiter: Option<char>,
    /// Whether the cells come in groups of unequal length.
    pub is_uneven: bool,
    /// Whether the text is one run of digits, as an id or a year is.
    pub is_number: bool,
}

impl Row {
    pub fn parse(line: usize, text: &str) -> Self {
        if text.chars().all(|ch| !Cell::of(ch).is_other()) {
            return Self::of_word(line, text);
        }
        let delimited =
            || [',', ';', '|', '\t'].into_iter().find_map(|delimiter| Self::delimited(text, delimiter));
        Self { line, ..Self::framed(text).or_else(delimited).unwrap_or_else(|| Self::grouped(text)) }
    }

    /// One cell for each character of `word`.
    pub fn of_word(line: usize, word: &str) -> Self {
        // Collecting would reserve up to twice the room, in each of millions of rows.
        let mut cells = Vec::with_capacity(word.len());
        cells.extend(word.chars().map(Cell::of));
        Self { line, is_number: cells.iter().all(|cell| cell.is_number()), cells, ..Self::default() }
    }

    /// `| 1 3 7 |   5 9 |   4   |`: between the bars of a frame, a cell is known by its place, and a space is a blank.
    fn framed(text: &str) -> Option<Self> {
        let boxes: Vec<_> = text.trim_ascii().strip_prefix('|')?.strip_suffix('|')?.split('|').collect();
        let pattern = match (boxes.len(), boxes[0].len()) {
            (3, 3) => "ccc",
            (2, 5) => " c c ",
            (2 | 3, 7) => " c c c ",
            (4, 9) => " c c c c ",
            (3, 9) => " c  c  c ",
            _ => return None,
        };
        let mut cells = Vec::new();
        for pair in boxes.iter().flat_map(|part| pattern.chars().zip(part.chars())) {
            match pair {
                (' ', ' ') => {}
                ('c', ' ') => cells.push(Cell::Blank(' ')),
                ('c', ch @ ('1'..='9' | 'A'..='G')) => cells.push(Cell::of(ch)),
                _ => return None,
            }
        }
        boxes.iter().all(|part| part.len() == pattern.len()).then(|| Self { cells, ..Self::default() })
    }

    fn delimited(text: &str, delimiter: char) -> Option<Self> {
        let is_table = delimiter == '|';
        let inner = || text.trim_matches([' ', '\t', '>']).strip_prefix('|')?.strip_suffix('|');
        let text = inner().filter(|_| is_table).or(text.contains(delimiter).then_some(text))?;
        // Between cells that are spaced or written out, two bars are one heavy line.
        let has_heavy_lines = is_table && text.contains([' ', '.', '0']);
        let fields = text.split(delimiter).filter(|field| !(has_heavy_lines && field.is_empty()));
        let row = Self {
            cells: fields.map(Cell::of_field).collect(),
            delimiter: Some(delimiter),
            ..Self::default()
        };
        // In `1 | 4 . 5 | . . . | 9 . 1 | 1` and in `10|02` the bars are a frame, not delimiters.
        let misfits = row.count(|cell| cell == Cell::SEVERAL);
        let is_frame = is_table && row.len() == 2;
        (!is_frame && (misfits == 0 || misfits == 1 && row.count(|cell| cell != Cell::Empty) > 2))
            .then_some(row)
    }

    fn grouped(text: &str) -> Self {
        let mut groups = groups(text);
        // NumPy prints 4 as `4.`, and a numbered list starts so.
        let is_dotted = |group: &&&str| matches!(group.as_bytes(), [b'0'..=b'9', b'.']);
        let dotted = groups.iter().take_while(is_dotted).count();
        if dotted == groups.len() && dotted > 2 || dotted == 1 && groups[1..].concat().len() == CLASSIC_SIDE {
            groups[..dotted].iter_mut().for_each(|group| *group = &group[..1]);
        }
        let cells: Vec<_> = groups.iter().map(|group| Cell::of_field(group)).collect();
        // `10` is one cell among single cells, but two among pairs, unless those make a row of the largest board.
        let is_single = |group: &&str| group.len() != 2 || matches!(*group, "-1" | "--");
        let is_spaced = groups.len() == LETTERED_SIDE || groups.iter().any(is_single);
        // `..` is one wide blank, unless the row has lost a space.
        let lost_space = groups.len() + 1 == CLASSIC_SIDE
            && groups.concat().len() == CLASSIC_SIDE
            && groups.contains(&"..");
        if is_spaced && !lost_space && groups.len() > 2 && !cells.contains(&Cell::SEVERAL) {
            return Self { cells, ..Self::default() };
        }
        let is_uneven = groups.windows(2).any(|pair| pair[0].chars().count() != pair[1].chars().count());
        let row = Self::of_word(0, &groups.concat());
        Self { is_uneven, is_number: row.is_number && groups.len() == 1, ..row }
    }

    pub fn len(&self) -> usize {
        self.cells.len()
    }

    pub fn count(&self, test: impl Fn(Cell) -> bool) -> usize {
        self.cells.iter().filter(|&&cell| test(cell)).count()
    }

    /// How many cells cannot stand on a board of this side.
    pub fn misfits(&self, side: usize) -> usize {
        self.count(|cell| cell.value(side).is_none())
    }

    /// The columns from the first field that is not empty to the last.
    pub fn filled(&self) -> Range<usize> {
        let is_filled = |&cell: &Cell| cell != Cell::Empty;
        let start = self.cells.iter().position(is_filled).unwrap_or(0);
        start..self.cells.iter().rposition(is_filled).map_or(0, |last| last + 1)
    }

    /// The first blank that is written out.
    pub fn blank(&self) -> Option<Cell> {
        self.cells.iter().copied().find(|cell| matches!(cell, Cell::Blank(_) | Cell::Number(0)))
    }

    /// Whether this may be a spreadsheet's row: one whose blanks are empty fields.
    pub fn is_from_sheet(&self) -> bool {
        self.delimiter.is_some()
            && (self.blank().is_none() || self.cells[self.filled()].contains(&Cell::Empty))
    }

    /// Whether this could as well be a ruled line or a spacer as a row of blanks.
    pub fn is_faint(&self) -> bool {
        self.cells.iter().all(|cell| matches!(cell, Cell::Empty | Cell::Blank('-' | '_' | '*' | '"' | ' ')))
    }

    /// Whether this is too short for any grid. Between grids it is a number or a size.
    pub fn is_short(&self) -> bool {
        self.len() < SMALLEST_SIDE && self.delimiter.is_none()
    }

    /// Whether the cells count up, as column labels do.
    pub fn is_count(&self) -> bool {
        let cells = &self.cells[self.filled()];
        cells.len() > 2 && is_sequence(cells.iter().copied())
    }
}

/// What stands between the spaces, the punctuation and the frame of `text`.
pub fn groups(text: &str) -> Vec<&str> {
    let fillers = [' ', '\t', ',', ';', ':', '|', '!', '+', '=', '"', '/', '\\', '>', ')', '&'];
    text.split(fillers).filter(|group| !group.is_empty()).collect()
}

/// Whether more than half of `items` pass the `test`.
pub fn most<T>(items: &[T], test: impl Fn(&T) -> bool) -> bool {
    2 * items.iter().filter(|item| test(item)).count() > items.len()
}

/// The most common length of the first rows; of several, the longest.
pub fn usual_length(rows: &[Row]) -> usize {
    let sample = || rows.iter().take(CLASSIC_SIDE).map(Row::len);
    sample().max_by_key(|&length| (sample().filter(|&other| other == length).count(), length)).unwrap_or(0)
}
