//! Deductions about the places of a color, on the whole board at once, without tables or branches.

use super::cells::{Cells, in_each_band};

const FIRST_ROW: Cells = in_each_band(0o000_000_777);
const ROW_STARTS: Cells = in_each_band(0o001_001_001);
const ROW_ENDS: Cells = in_each_band(0o400_400_400);
const ROWS_BUT_ENDS: Cells = in_each_band(0o377_377_377);
const TRIAD_STARTS: Cells = in_each_band(0o111_111_111);
const TRIADS_BUT_ENDS: Cells = in_each_band(0o333_333_333);
const TRIAD_ENDS: Cells = in_each_band(0o444_444_444);
const FIRST_TWO_BOXES: Cells = in_each_band(0o077_077_077);
const LAST_BOX: Cells = in_each_band(0o700_700_700);
const ALL: Cells = in_each_band(0o777_777_777);

/// Naked singles: where the color is all that a cell has left, it leaves the rest of the row.
#[inline(always)]
pub(super) fn claim_rows(places: Cells, settled: Cells) -> Cells {
    let own = places & settled;
    let ends = (((own & ROWS_BUT_ENDS) + ROWS_BUT_ENDS) | own) & ROW_ENDS;
    let starts = ends >> 8;
    // Of two claims on one row only the first stands. That empties the other cell, as it should.
    places.without((ends + ends) - starts) | own.without(own - starts)
}

/// Hidden singles: the places that are alone in their row. Every row must have a place.
#[inline(always)]
pub(super) fn alone_in_row(places: Cells) -> Cells {
    let all_but_first = places & (places - ROW_STARTS);
    let ends = ((all_but_first >> 1) + ROWS_BUT_ENDS) & ROW_ENDS;
    places.without((ends + ends) - (ends >> 8))
}

/// Locked candidates along rows, for three colors.
#[inline(always)]
pub(super) fn lock_bands([a, b, c]: [Cells; 3]) -> [Cells; 3] {
    let occupied = |places: Cells| (places | places >> 1 | places >> 2) & TRIAD_STARTS;
    let triads = occupied(a) | occupied(b) << 1 | occupied(c) << 2;
    let next_row = |x: Cells| (x >> 9 | x << 18) & ALL;
    let next_box = |x: Cells| (x >> 3 & FIRST_TWO_BOXES) | (x << 6 & LAST_BOX);
    let viable = completable(triads, next_row, next_box);
    let widen = |x: Cells| ((x & TRIAD_STARTS) << 3) - (x & TRIAD_STARTS);
    [a & widen(viable), b & widen(viable >> 1), c & widen(viable >> 2)]
}

/// Locked candidates along columns, for three colors.
#[inline(always)]
pub(super) fn lock_stacks([a, b, c]: [Cells; 3]) -> [Cells; 3] {
    let occupied = |places: Cells| (places | places >> 9 | places >> 18) & FIRST_ROW;
    let triads = occupied(a) | occupied(b) << 9 | occupied(c) << 18;
    let next_column = |x: Cells| (x >> 1 & TRIADS_BUT_ENDS) | (x << 2 & TRIAD_ENDS);
    let viable = completable(triads, Cells::rotate, next_column);
    let widen = |x: Cells| (x & FIRST_ROW) * ROW_STARTS;
    [a & widen(viable), b & widen(viable >> 9), c & widen(viable >> 18)]
}

/// The entries of a 3×3 matrix whose other two rows can be matched with its other two columns.
#[inline(always)]
fn completable(matrix: Cells, down: impl Fn(Cells) -> Cells, right: impl Fn(Cells) -> Cells) -> Cells {
    let below = down(matrix);
    let beside = right(matrix);
    right(down((matrix & down(beside)) | (beside & below)))
}
