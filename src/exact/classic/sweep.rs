//! One pass of every rule over every color.
//!
//! The three trios and their three colors are written out. As loops they would pass their values through
//! memory, and whether they were unrolled would depend on the optimization level. For the same reason two
//! functions here, and two in `position.rs`, are always inlined. Without that, counting takes a tenth longer.

use super::cells::{Cells, NONE};
use super::rules::Rules;

/// The places of three colors, which the rules work on together.
pub(super) type Trio = [Cells; 3];

/// What a pass has learned about the cells.
pub(super) struct Sweep {
    /// The cells that are some color's only place in a row.
    pub taken: Cells,
    /// The cells with at least two candidates.
    pub open: Cells,
    /// The cells with at least one.
    possible: Cells,
    /// The guards of the rows in which every color has a place.
    complete: Cells,
}

impl Sweep {
    /// Narrows the places of the nine colors. `settled` holds the cells that have one candidate.
    #[inline(always)]
    pub fn run([low, middle, high]: &mut [Trio; 3], rules: &Rules, settled: Cells) -> Self {
        let mut sweep = Self { taken: NONE, open: NONE, possible: NONE, complete: rules.guards };
        let low_own = sweep.narrow(low, rules, settled);
        let middle_own = sweep.narrow(middle, rules, settled);
        let high_own = sweep.narrow(high, rules, settled);
        sweep.vacate(low, low_own);
        sweep.vacate(middle, middle_own);
        sweep.vacate(high, high_own);
        sweep
    }

    pub fn is_contradictory(&self, rules: &Rules) -> bool {
        // A cell that is taken keeps a second candidate only if that has taken it too.
        let contested = self.taken & self.open;
        !(contested | (self.complete ^ rules.guards) | (self.possible ^ rules.all)).is_empty()
    }

    /// Applies the rules that concern one color at a time, and returns the cells that each has taken.
    #[inline(always)]
    fn narrow(&mut self, trio: &mut Trio, rules: &Rules, settled: Cells) -> Trio {
        let claim = |places| rules.claim_rows(places, settled);
        let [a, b, c] = rules.lock_bands([claim(trio[0]), claim(trio[1]), claim(trio[2])]);
        // What earlier trios have taken saves passes. It comes in only here, so that the processor need not wait for
        // them before it begins this one.
        *trio = rules.lock_stacks([a.without(self.taken), b.without(self.taken), c.without(self.taken)]);
        [self.take(trio[0], rules), self.take(trio[1], rules), self.take(trio[2], rules)]
    }

    fn take(&mut self, places: Cells, rules: &Rules) -> Cells {
        let own = rules.alone_in_row(places);
        self.complete = self.complete & rules.decrement(places);
        self.taken = self.taken | own;
        own
    }

    /// Removes each color from the cells that others have taken.
    fn vacate(&mut self, trio: &mut Trio, [a, b, c]: Trio) {
        *trio = [self.keep(trio[0], a), self.keep(trio[1], b), self.keep(trio[2], c)];
    }

    fn keep(&mut self, places: Cells, own: Cells) -> Cells {
        let kept = places.without(self.taken) | own;
        self.open = self.open | (self.possible & kept);
        self.possible = self.possible | kept;
        kept
    }
}
