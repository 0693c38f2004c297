//! Deductions about the places of a color, on the whole board at once, without tables or branches.
//!
//! A band is a 3×3 matrix of triads, rows by boxes, and a color takes one triad from each row and each box:
//! a permutation. The same holds for a stack, with columns for rows. Dropping the triads that lie in no
//! permutation is all of "locked candidates", pointing and claiming alike.

use std::hint::black_box;

use super::cells::{Cells, ROW_BITS, in_each_row};

/// The masks that the deductions use.
pub(super) struct Rules {
    pub all: Cells,
    pub guards: Cells,
    rows: [Cells; 3],
    row_starts: Cells,
    triad_starts: Cells,
    triad_ends: Cells,
    triads_but_ends: Cells,
    last_box: Cells,
    boxes_but_last: Cells,
}

impl Rules {
    /// V8 builds a vector constant anew at each use, in four instructions. Hidden from the compiler, the masks
    /// are read from memory instead.
    pub fn get() -> &'static Self {
        static RULES: Rules = Rules {
            all: in_each_row(0o777),
            guards: in_each_row(0o1000),
            rows: [
                Cells::new([0o777; 3]),
                Cells::new([0o777 << ROW_BITS; 3]),
                Cells::new([0o777 << (2 * ROW_BITS); 3]),
            ],
            row_starts: in_each_row(0o001),
            triad_starts: in_each_row(0o111),
            triad_ends: in_each_row(0o444),
            triads_but_ends: in_each_row(0o333),
            last_box: in_each_row(0o700),
            boxes_but_last: in_each_row(0o077),
        };
        black_box(&RULES)
    }

    /// Each row less one, which clears its first cell and sets those before it. Unless the row was empty, that
    /// also sets its guard.
    pub fn decrement(&self, cells: Cells) -> Cells {
        cells + self.all
    }

    /// A mask of the rows that have none of `cells`.
    fn rows_without(&self, cells: Cells) -> Cells {
        self.decrement(self.decrement(cells) >> 9 & self.row_starts)
    }

    /// Naked singles: where the color is all that a `settled` cell has, it leaves the rest of the row.
    /// Locked candidates then clear the box and the column.
    pub fn claim_rows(&self, places: Cells, settled: Cells) -> Cells {
        let own = places & settled;
        // Of two claims on one row only the first stands. That empties the other cell: a contradiction.
        (places & self.rows_without(own)) | own.without(self.decrement(own))
    }

    /// Hidden singles: the places that are alone in their row. After locked candidates, so is any place that
    /// is alone in its box or column.
    pub fn alone_in_row(&self, places: Cells) -> Cells {
        let all_but_first = places & self.decrement(places);
        places & self.rows_without(all_but_first)
    }

    /// Locked candidates along rows. A triad needs one bit of its three, so three colors share the work.
    pub fn lock_bands(&self, [a, b, c]: [Cells; 3]) -> [Cells; 3] {
        // The sum carries into the last bit of each triad that has either of the other two.
        let occupied = |x: Cells| (((x & self.triads_but_ends) + self.triads_but_ends) | x) & self.triad_ends;
        let triads = occupied(a) >> 2 | occupied(b) >> 1 | occupied(c);
        let next_box = (triads >> 3 & self.boxes_but_last) | (triads << 6 & self.last_box);
        let previous_box = (triads & self.boxes_but_last) << 3 | (triads & self.last_box) >> 6;
        let viable = completable(next_box, previous_box, |x| x >> ROW_BITS | x << (2 * ROW_BITS));
        // In each triad, 1 + 3 differs from 3 in all three bits. A product by 7 would take longer.
        let widen = |x: Cells| ((x & self.triad_starts) + self.triads_but_ends) ^ self.triads_but_ends;
        [a & widen(viable), b & widen(viable >> 1), c & widen(viable >> 2)]
    }

    /// Locked candidates along columns. The triads of a band fit in one row, so three colors share the work.
    pub fn lock_stacks(&self, [a, b, c]: [Cells; 3]) -> [Cells; 3] {
        // Each copies cells along their columns: up, one row each way, or down.
        let up = |x: Cells| x | x >> ROW_BITS | x >> (2 * ROW_BITS);
        let out = |x: Cells| x | x >> ROW_BITS | x << ROW_BITS;
        let down = |x: Cells| x | x << ROW_BITS | x << (2 * ROW_BITS);
        let [top, middle, bottom] = self.rows;
        let triads = (up(a) & top) | (out(b) & middle) | (down(c) & bottom);
        let next_column = (triads >> 1 & self.triads_but_ends) | (triads << 2 & self.triad_ends);
        let previous_column = (triads & self.triads_but_ends) << 1 | (triads & self.triad_ends) >> 2;
        let viable = completable(next_column, previous_column, Cells::rotate);
        [a & down(viable & top), b & out(viable & middle), c & up(viable & bottom)]
    }
}

/// The entries of a 3×3 matrix whose other two rows can be matched with its other two columns. `right` and `left`
/// are the matrix with each entry replaced by its neighbor on that side, wrapping around. `down` does the same
/// with the entry below, and may set bits outside the matrix.
fn completable(right: Cells, left: Cells, down: impl Fn(Cells) -> Cells) -> Cells {
    down((right & down(left)) | (left & down(right)))
}
