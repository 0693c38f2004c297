//! Writes a puzzle as people and programs do.

/// One way to write a grid.
#[derive(Clone, Copy, Debug)]
pub struct Spelling {
    blank: &'static str,
    between_cells: &'static str,
    /// What stands before and after each row. `@` is its number.
    around_row: (&'static str, &'static str),
    around_grid: (&'static str, &'static str),
}

impl Spelling {
    pub const fn new(blank: &'static str, between_cells: &'static str) -> Self {
        Self { blank, between_cells, around_row: ("", "\n"), around_grid: ("", "") }
    }

    pub const fn rows(self, before: &'static str, after: &'static str) -> Self {
        Self { around_row: (before, after), ..self }
    }

    pub const fn within(self, before: &'static str, after: &'static str) -> Self {
        Self { around_grid: (before, after), ..self }
    }

    pub fn write(self, line: &str) -> String {
        self.write_rows(&rows_of(line))
    }

    pub fn write_rows(self, rows: &[Vec<char>]) -> String {
        let mut text = self.around_grid.0.to_owned();
        for (number, row) in (1..).zip(rows) {
            let cells: Vec<_> = row.iter().map(|cell| cell.to_string().replace('.', self.blank)).collect();
            text += &self.around_row.0.replace('@', &number.to_string());
            text += &cells.join(self.between_cells);
            text += self.around_row.1;
        }
        text + self.around_grid.1
    }
}

pub const PLAIN: Spelling = Spelling::new(".", "");
pub const CSV: Spelling = Spelling::new("", ",");
pub const TSV: Spelling = Spelling::new("", "\t");

/// Each reads without a problem, on every board.
pub const SPELLINGS: &[Spelling] = &[
    PLAIN,
    CSV,
    TSV,
    PLAIN.rows("", "\n\n"),
    PLAIN.rows("> ", "\n").within("On Sunday, 3 May, Ann wrote:\n", "Thanks!"),
    PLAIN.rows("\t\t\"", "\",\n").within("rows = [\n", "]"),
    PLAIN.rows("\"", "\\n\" +\n"),
    PLAIN.rows("", "  // a row\n").within("```text\n", "```"),
    PLAIN.rows("", "/"),
    PLAIN.rows("", "").within("https://example.org/index.html#view=solve&p=", "&step=12"),
    PLAIN.rows("", "").within("#p=", ""),
    PLAIN.rows("", "").within("{\"id\": 17, \"puzzle\": \"", "\"}"),
    PLAIN.rows("", "").within("Puzzle #12: ", " (hard)"),
    PLAIN.within("2026-03-09\n12\n", "..."),
    Spelling::new("0", " ").within("9 9\n", ""),
    PLAIN.rows("<row>", "</row>\n").within("<grid>\n", "</grid>"),
    Spelling::new("0", ".000e+00 ").rows("", ".000e+00\n"),
    Spelling::new("*", " "),
    Spelling::new("-", ""),
    Spelling::new("-", " ").within("-------------------\n", "-------------------"),
    Spelling::new("?", ""),
    Spelling::new("·", "\u{a0}"),
    Spelling::new("0", " & ").rows("", " \\\\\n"),
    Spelling::new("0", ",").rows("", ",\n"),
    Spelling::new("0", ", ").rows("{", "},\n").within("int board[9][9] = {\n", "};"),
    Spelling::new("0", ",\n    ").rows("  [\n    ", "\n  ],\n").within("[\n", "]"),
    Spelling::new("0", ". ").rows(" [", ".]\n").within("[", "]"),
    Spelling::new("-1", " ").rows(" [", "]\n").within("[", "]"),
    Spelling::new("None", ", ").rows("(", "), ").within("board = (", ")"),
    Spelling::new("null", ",").rows("[", "],").within("{\"board\":[", "]}"),
    Spelling::new("", "\",\"").rows("\"", "\"\n"),
    Spelling::new(" ", "', '").rows("['", "'],\n"),
    Spelling::new(" ", " | ").rows("| ", " |\n+---+---+---+---+\n"),
];

pub fn rows_of(line: &str) -> Vec<Vec<char>> {
    let cells: Vec<char> = line.chars().collect();
    cells.chunks(cells.len().isqrt()).map(<[char]>::to_vec).collect()
}
