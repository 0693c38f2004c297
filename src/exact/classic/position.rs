//! What is still possible on the classic board, and its forced moves.

use super::cells::{self, ALL, CELL_COUNT, Cells, NONE};
use super::rules;
use crate::graph::{Color, ColorSet};

/// For each color, counted from 0, the cells that may take it.
#[derive(Clone, Debug)]
pub(in crate::exact) struct Position {
    places: [Cells; 9],
}

impl Position {
    pub fn new(givens: &[Color]) -> Self {
        let mut given = [NONE; 10];
        for (cell, color) in givens[..CELL_COUNT].iter().enumerate() {
            let same = &mut given[usize::from(color.get())];
            *same = *same | cells::only(cell);
        }
        let [blank, colored @ ..] = given;
        Self { places: colored.map(|own| own | blank) }
    }

    /// Makes the forced moves, and returns the cells that still have a choice. `None` is a contradiction.
    #[inline(always)]
    pub(super) fn propagate(&mut self) -> Option<Cells> {
        let mut settled = ALL.without(self.with_more_than::<2>()[1]);
        loop {
            let now_settled = self.sweep(settled)?;
            if (now_settled ^ settled).is_empty() {
                return Some(ALL.without(settled));
            }
            settled = now_settled;
        }
    }

    #[inline(always)]
    fn sweep(&mut self, settled: Cells) -> Option<Cells> {
        let mut alone = [NONE; 9];
        let (mut taken, mut trouble) = (NONE, NONE);
        for (places, alone) in self.places.as_chunks_mut().0.iter_mut().zip(alone.as_chunks_mut::<3>().0) {
            let [a, b, c] = *places;
            let claim = |x| rules::claim_rows(x, settled);
            *places = rules::lock_stacks(rules::lock_bands([claim(a), claim(b), claim(c)]));
            for i in 0..3 {
                alone[i] = rules::alone_in_row(places[i]);
                trouble = trouble
                    | (taken & alone[i])
                    | (places[i] - cells::in_each_band(0o001_001_001)).without(ALL);
                taken = taken | alone[i];
            }
        }
        let (mut once, mut twice) = (NONE, NONE);
        for (places, alone) in self.places.iter_mut().zip(alone) {
            *places = places.without(taken) | alone;
            twice = twice | (once & *places);
            once = once | *places;
        }
        (trouble | (once ^ ALL)).is_empty().then_some(once ^ twice)
    }

    /// At index *n*, the cells with more than *n* candidates.
    #[inline(always)]
    fn with_more_than<const N: usize>(&self) -> [Cells; N] {
        let mut more = [NONE; N];
        for &places in &self.places {
            for n in (1..N).rev() {
                more[n] = more[n] | (more[n - 1] & places);
            }
            more[0] = more[0] | places;
        }
        more
    }

    /// The cell to guess at.
    #[inline(always)]
    pub(super) fn choose(&self, open: Cells) -> usize {
        let [_, _, three, four] = self.with_more_than();
        let fewest = [open.without(three), open.without(four)].into_iter().find(|set| !set.is_empty());
        let open_bits = cells::bits(open);
        let score = |cell| (cells::in_sight_of(cell) & open_bits).count_ones() << 8 | cell as u32;
        cells::members(fewest.unwrap_or(open)).map(score).fold(0, u32::max) as usize & 0xff
    }

    /// Takes the lowest candidate from `cell`, and returns the position in which the cell has that color.
    #[inline(always)]
    pub(super) fn split(&mut self, cell: usize) -> Self {
        let cell = cells::only(cell);
        let mut guess = Self { places: [NONE; 9] };
        let mut unassigned = cell;
        for (places, guessed) in self.places.iter_mut().zip(&mut guess.places) {
            let chosen = *places & unassigned;
            *guessed = places.without(cell) | chosen;
            *places = *places ^ chosen;
            unassigned = unassigned ^ chosen;
        }
        guess
    }

    /// Writes out a solved position.
    pub fn write(&self, colors: &mut [Color]) {
        for (color, &places) in Color::up_to(9).zip(&self.places) {
            cells::members(places).for_each(|cell| colors[cell] = color);
        }
    }

    /// The colors that each cell may take.
    pub fn candidates(&self) -> Vec<ColorSet> {
        let mut candidates = vec![ColorSet::EMPTY; CELL_COUNT];
        for (color, &places) in Color::up_to(9).zip(&self.places) {
            cells::members(places).for_each(|cell| candidates[cell] |= ColorSet::of(color));
        }
        candidates
    }
}
