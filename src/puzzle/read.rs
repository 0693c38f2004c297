//! Reads one line of cells, or a square of rows.

use std::str::FromStr;

use super::Puzzle;
use crate::Error;
use crate::graph::{Board, BoardKind, Color};

/// Reads one line or a square of rows, with `.` or `0` for a blank. Spaces are ignored.
impl FromStr for Puzzle {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let rows: Vec<(usize, Vec<char>)> = (1..)
            .zip(text.trim_start_matches('\u{feff}').lines())
            .map(|(line, row)| (line, row.chars().filter(|ch| !ch.is_whitespace()).collect::<Vec<_>>()))
            .filter(|(_, cells)| !cells.is_empty())
            .collect();
        let cell_count: usize = rows.iter().map(|(_, cells)| cells.len()).sum();
        let fail = |line, message| Err(Error::Read { line, message });
        let Some(&(first_line, _)) = rows.first() else {
            return fail(1, "No puzzle found: the text is empty.".into());
        };
        let nearest = BoardKind::ALL.iter().min_by_key(|kind| kind.side().pow(2).abs_diff(cell_count));
        let board = Board::of(nearest.copied().unwrap_or_default());
        let side = board.side();
        let needs = |count| format!("a {side}×{side} puzzle needs {count}");

        if rows.len() == 1 && cell_count != side * side {
            return fail(first_line, format!("Found {cell_count} cells; {}.", needs(side * side)));
        }
        if rows.len() > 1 {
            if let Some((row, (line, cells))) = (1..).zip(&rows).find(|(_, (_, cells))| cells.len() != side) {
                return fail(*line, format!("Row {row} has {} cells; {}.", cells.len(), needs(side)));
            }
            if rows.len() != side {
                return fail(first_line, format!("Found {} rows; {}.", rows.len(), needs(side)));
            }
        }

        let mut givens = Vec::with_capacity(cell_count);
        for (line, cells) in &rows {
            for &ch in cells {
                let digit = if ch == '.' { Some(0) } else { ch.to_digit(side as u32 + 1) };
                let Some(digit) = digit else {
                    let (row, column) = (givens.len() / side + 1, givens.len() % side + 1);
                    let wanted = format!("a cell is 1 to {side}, or . or 0 for a blank");
                    return fail(*line, format!("Found '{ch}' in row {row}, column {column}; {wanted}."));
                };
                givens.push(Color::new(digit as u16));
            }
        }
        Ok(Self::new(board, givens))
    }
}
