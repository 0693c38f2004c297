//! What is still possible on the classic board: its forced moves, and where to guess when there are none.

use super::cells::{self, BAND_SIZE, CELL_COUNT, Cells, NONE, ROW_BITS};
use super::rules::Rules;
use super::sweep::{Sweep, Trio};
use crate::graph::{Color, ColorSet};

/// With fewer open cells than this, the search ends too soon to repay a careful choice of guess.
const WORTH_SCORING: u32 = 36;

/// How long [`TunedPosition::propagate`] goes on. A pass costs about as much as a guess.
#[derive(Clone, Copy, Debug)]
pub(super) enum Passes {
    /// Until a pass settles no cell. Most puzzles then need no guess at all.
    Thorough,
    /// Until a pass leaves no new naked single. What it misses is found after the next guess.
    Quick,
}

/// What the forced moves come to.
pub(super) enum Propagated {
    Contradiction,
    Solved,
    Open,
}

#[derive(Clone, Debug)]
pub(in crate::exact) struct TunedPosition {
    /// For each color, the cells that may take it.
    trios: [Trio; 3],
    /// The cells with at least two candidates.
    open: Cells,
}

impl TunedPosition {
    /// Givens that clash are left for [`propagate`](Self::propagate) to find.
    #[inline(always)]
    pub(super) fn new(givens: &[Color]) -> Self {
        // Sixteen entries, so that an index taken modulo their number needs no bounds check.
        let mut given = [[0; 3]; 16];
        let givens = &givens[..CELL_COUNT];
        for row in 0..3 {
            for column in 0..9 {
                let (cell, bit) = (9 * row + column, 1 << (ROW_BITS as usize * row + column));
                for band in 0..3 {
                    given[usize::from(givens[band * BAND_SIZE + cell].get() % 16)][band] |= bit;
                }
            }
        }
        let open = Cells::new(given[0]);
        let of = |color: usize| open | Cells::new(given[color]);
        Self { trios: [[of(1), of(2), of(3)], [of(4), of(5), of(6)], [of(7), of(8), of(9)]], open }
    }

    /// Makes forced moves.
    #[inline(always)]
    pub(super) fn propagate(&mut self, passes: Passes) -> Propagated {
        let rules = Rules::get();
        loop {
            let sweep = Sweep::run(&mut self.trios, rules, self.open ^ rules.all);
            if sweep.is_contradictory(rules) {
                return Propagated::Contradiction;
            }
            let settled = self.open ^ sweep.open;
            self.open = sweep.open;
            // With every cell taken, each color has one place in each row, and its stacks have passed those
            // nine. One candidate in every cell is not such a proof: two of them may still clash.
            if (sweep.taken ^ rules.all).is_empty() {
                return Propagated::Solved;
            }
            let news = match passes {
                Passes::Thorough => settled,
                Passes::Quick => settled.without(sweep.taken),
            };
            if news.is_empty() && !self.open.is_empty() {
                return Propagated::Open;
            }
        }
    }

    pub(super) fn open_count(&self) -> u32 {
        cells::bits(self.open).count_ones()
    }

    /// The position in which `cell` has no candidate but `color`.
    pub(super) fn with(&self, cell: usize, color: Color) -> Self {
        let cell = cells::only(cells::bit_of(cell));
        let mut trios = self.trios.map(|trio| trio.map(|places| places.without(cell)));
        let own = usize::from(color.get() - 1);
        trios.as_flattened_mut()[own] = self.trios.as_flattened()[own];
        Self { trios, open: self.open.without(cell) }
    }

    /// Takes the lowest candidate from an open cell, and returns the position in which the cell has that color.
    pub(super) fn split(&mut self) -> Self {
        let [three_or_more, four_or_more] = self.crowded();
        let cell = cells::only(self.choose(three_or_more, four_or_more));
        let mut unassigned = cell;
        let [low, middle, high] = &mut self.trios;
        let guess = Self {
            trios: [
                give_up(low, cell, &mut unassigned),
                give_up(middle, cell, &mut unassigned),
                give_up(high, cell, &mut unassigned),
            ],
            open: self.open.without(cell),
        };
        self.open = guess.open | (cell & three_or_more);
        guess
    }

    /// Of the open cells with the fewest candidates, the bit of the one that sees the most open cells. On the
    /// hardest puzzles that takes half the time of guessing at the first.
    fn choose(&self, three_or_more: Cells, four_or_more: Cells) -> usize {
        let mut fewest = self.open.without(three_or_more);
        if fewest.is_empty() {
            fewest = self.open.without(four_or_more);
        }
        if fewest.is_empty() {
            fewest = self.open;
        }
        if self.open_count() < WORTH_SCORING {
            return cells::bits(fewest).trailing_zeros() as usize;
        }
        let open = cells::bits(self.open);
        cells::best_of(fewest, |bit| (cells::in_sight_of(bit) & open).count_ones())
    }

    /// The cells with at least three candidates, and those with at least four.
    fn crowded(&self) -> [Cells; 2] {
        let [low, middle, high] = &self.trios;
        let [.., three, four] = tally(tally(tally([NONE; 4], low), middle), high);
        [three, four]
    }

    /// Writes out a solved position.
    pub fn write(&self, colors: &mut [Color]) {
        let colors = &mut colors[..CELL_COUNT];
        let mut color = Color::NONE;
        for places in self.trios.as_flattened() {
            color = color.next();
            let [top, middle, bottom] = places.to_array();
            for row in 0..3 {
                let cell = |band: u32| (9 * row + (band >> (ROW_BITS * row)).trailing_zeros()) as usize;
                colors[cell(top)] = color;
                colors[BAND_SIZE + cell(middle)] = color;
                colors[2 * BAND_SIZE + cell(bottom)] = color;
            }
        }
    }

    /// The colors that each cell may take.
    pub fn candidates(&self) -> Vec<ColorSet> {
        let at = |cell| {
            let colors = Color::up_to(9).zip(self.trios.as_flattened());
            let cell = cells::only(cells::bit_of(cell));
            colors.filter(|&(_, &places)| !(places & cell).is_empty()).map(|(color, _)| color).collect()
        };
        (0..CELL_COUNT).map(at).collect()
    }
}

/// Adds a trio's colors to the cells with at least one, two, three and four candidates.
fn tally([one, two, three, four]: [Cells; 4], &[a, b, c]: &Trio) -> [Cells; 4] {
    let (any, several, all) = (a | b | c, (a & b) | (c & (a | b)), a & b & c);
    [
        one | any,
        two | (one & any) | several,
        three | (two & any) | (one & several) | all,
        four | (three & any) | (two & several) | (one & all),
    ]
}

/// If `cell` is still `unassigned`, the first of these colors that may take it gives it up. Returns their places
/// where that color has taken it instead.
fn give_up([a, b, c]: &mut Trio, cell: Cells, unassigned: &mut Cells) -> Trio {
    fn one(places: &mut Cells, cell: Cells, unassigned: &mut Cells) -> Cells {
        let chosen = *places & *unassigned;
        *places = *places ^ chosen;
        *unassigned = *unassigned ^ chosen;
        places.without(cell) | chosen
    }
    [one(a, cell, unassigned), one(b, cell, unassigned), one(c, cell, unassigned)]
}
