//! Sets of cells of the classic board, as bitboards.

use super::lanes::Lanes;

/// A lane for each band of three rows. A row takes ten bits: one for each cell, and above them a *guard*. The
/// guard catches the carry of a sum, so that one addition works on each row by itself.
pub(super) type Cells = Lanes;

pub(super) const CELL_COUNT: usize = 81;
pub(super) const BAND_SIZE: usize = 27;
pub(super) const ROW_BITS: u32 = 10;
/// The bits of the three lanes, which are numbered on from one lane to the next.
const BIT_COUNT: usize = 96;

pub(super) const NONE: Cells = in_each_row(0);

/// In an octal `row`, one digit is a triad: three cells that share a line and a box.
pub(super) const fn in_each_row(row: u32) -> Cells {
    Cells::new([row | row << ROW_BITS | row << (2 * ROW_BITS); 3])
}

/// The bit that stands for a cell.
pub(super) const fn bit_of(cell: usize) -> usize {
    let (band, rest) = (cell / BAND_SIZE, cell % BAND_SIZE);
    32 * band + rest + rest / 9
}

/// The set that has only this bit.
pub(super) fn only(bit: usize) -> Cells {
    static ONLY: [Cells; BIT_COUNT] = {
        let mut sets = [NONE; BIT_COUNT];
        let mut bit = 0;
        while bit < BIT_COUNT {
            let mut bands = [0; 3];
            bands[bit / 32] = 1 << (bit % 32);
            sets[bit] = Cells::new(bands);
            bit += 1;
        }
        sets
    };
    ONLY[bit]
}

/// A set as one number: the form in which to count and list its cells.
pub(super) fn bits(cells: Cells) -> u128 {
    let [top, middle, bottom] = cells.to_array();
    u128::from(top) | u128::from(middle) << 32 | u128::from(bottom) << 64
}

/// The cells that share a row, column or box with the one at `bit`, itself included, as [`bits`] writes them.
pub(super) fn in_sight_of(bit: usize) -> u128 {
    static IN_SIGHT: [u128; BIT_COUNT] = {
        let mut sets = [0; BIT_COUNT];
        let mut pair = 0;
        while pair < CELL_COUNT * CELL_COUNT {
            let (a, b) = (pair / CELL_COUNT, pair % CELL_COUNT);
            let share_a_box = a / BAND_SIZE == b / BAND_SIZE && a % 9 / 3 == b % 9 / 3;
            if a / 9 == b / 9 || a % 9 == b % 9 || share_a_box {
                sets[bit_of(a)] |= 1 << bit_of(b);
            }
            pair += 1;
        }
        sets
    };
    IN_SIGHT[bit]
}

/// The bit of the set with the highest `score`, and of those the last.
pub(super) fn best_of(cells: Cells, score: impl Fn(usize) -> u32) -> usize {
    let (mut rest, mut best) = (bits(cells), 0);
    while rest != 0 {
        // The bit rides in the low byte of its score, so that the best is found without a branch.
        let bit = rest.trailing_zeros();
        best = best.max(score(bit as usize) << 8 | bit);
        rest &= rest - 1;
    }
    best as usize & 0xff
}
