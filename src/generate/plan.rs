//! Options that have been checked, with what follows from them.

use std::ops::RangeInclusive;
use std::sync::Arc;

use super::symmetry::{Orbit, pick};
use super::{GenerateOptions, Symmetry};
use crate::Error;
use crate::graph::{Board, BoardKind, Color};
use crate::logic::Level;
use crate::puzzle::Puzzle;
use crate::random::{Random, fresh_seed};

/// The work that one count may take, in visits of the tuned search. It is some 30 guesses on the largest board
/// and 160 on one of the classic size. A clue stays if its count takes longer.
const COUNT_BUDGET: u32 = 2000;
/// The most clues of a classic puzzle that is hard to come by.
const SPARSE: usize = 18;

#[derive(Clone, Debug)]
pub(crate) struct Plan {
    kind: BoardKind,
    pub(super) empty: Puzzle,
    pub(super) orbits: Arc<[Orbit]>,
    pub(super) clues: Option<usize>,
    pub(super) level: Option<Level>,
    pub(super) effort: u64,
    pub seed: String,
    /// The fewest clues that the search dependably reaches.
    pub floor: u32,
}

impl Plan {
    /// Refuses what cannot exist, and draws a seed if there is none.
    pub fn new(options: &GenerateOptions) -> Result<Self, Error> {
        let orbits = options.symmetry.orbits(options.board);
        if let Some(asked) = options.clues {
            check_clues(asked, options, &orbits)?;
        }
        if let Some(level) = options.level {
            check_level(level, options)?;
        }
        let seed = options.seed.clone().map_or_else(fresh_seed, Ok)?;
        Ok(Self {
            kind: options.board,
            empty: Puzzle::empty(draw_board(options.board, &mut Random::new(&seed))),
            orbits: orbits.into(),
            floor: dependable_floor(options.board, options.symmetry),
            clues: options.clues.map(|clues| clues as usize),
            level: options.level,
            effort: options.effort.unwrap_or(options.board.spec().effort),
            seed,
        })
    }

    /// Each attempt has a stream of its own, so that one can be replayed without those before it.
    pub(super) fn random(&self, attempt: u32) -> Random {
        Random::new(&format!("{attempt} {}", self.seed))
    }

    /// Whether `puzzle`, which has one solution, has the level asked for.
    pub(super) fn suits(&self, puzzle: &Puzzle) -> bool {
        self.level.is_none_or(|level| puzzle.has_level(level))
    }

    /// How many finished puzzles may be passed over for their level. With many clues, each takes few tries
    /// to make and far longer to rate, so the effort alone would allow minutes.
    pub(super) fn most_misses(&self) -> u64 {
        self.effort.max(self.kind.spec().effort) / 100
    }

    /// The work that one count may take. The tuned search needs no bound.
    pub(super) fn count_budget(&self) -> u32 {
        if self.kind == BoardKind::Nine { u32::MAX } else { COUNT_BUDGET }
    }

    /// Whether a walk keeps to puzzles that forced moves solve. Those are never diabolical, so it does so only for the
    /// fewest clues. An orbit of several clues leaves too many cells open.
    pub(super) fn keeps_to_forced_moves(&self) -> bool {
        let is_symmetric = self.orbits.len() < self.empty.givens().len();
        let is_sparse = self.kind == BoardKind::Nine && self.clues.is_some_and(|clues| clues <= SPARSE);
        is_sparse && !is_symmetric && self.level != Some(Level::Diabolical)
    }

    /// The level that removal must keep a puzzle within. Except on the classic board, a pass that takes all it
    /// can seldom leaves an easy or a hard one. On the largest, rating each removal for hard would cost more.
    pub(super) fn ceiling(&self) -> Option<Level> {
        let highest = if self.kind.is_playable() { Level::Hard } else { Level::Medium };
        self.level.filter(|&level| level <= highest && self.kind != BoardKind::Nine)
    }

    pub fn puzzle(&self, givens: Vec<Color>) -> Puzzle {
        self.empty.with_givens(givens)
    }
}

/// The board of this kind, or for a jigsaw one of its layouts, perhaps mirrored or transposed.
fn draw_board(kind: BoardKind, random: &mut Random) -> Arc<Board> {
    let layouts = kind.spec().layouts;
    let Some(layout) = layouts.get(random.below(layouts.len())) else { return Board::of(kind) };
    let (is_mirrored, is_transposed) = (random.below(2) == 0, random.below(2) == 0);
    Arc::new(Board::with_regions(kind, |vertex| {
        let (row, column) = kind.cell(vertex);
        let column = if is_mirrored { kind.side() - 1 - column } else { column };
        let source = if is_transposed { kind.vertex_at(column, row) } else { kind.vertex_at(row, column) };
        usize::from(layout.as_bytes()[source.index()] - b'1')
    }))
}

/// The clue counts that a puzzle with one solution and at least one blank can have, as far as is known.
pub(crate) fn clue_range(board: BoardKind) -> RangeInclusive<u32> {
    board.spec().fewest_clues.0..=board.side().pow(2) as u32 - 1
}

/// The fewest clues that the search dependably reaches. Fewer may be asked for, but are never suggested.
fn dependable_floor(board: BoardKind, symmetry: Symmetry) -> u32 {
    match (board, symmetry) {
        (BoardKind::Nine, Symmetry::Rotate180 | Symmetry::Mirror | Symmetry::Diagonal) => 20,
        (BoardKind::Nine, Symmetry::Rotate90) => 21,
        (BoardKind::Nine, Symmetry::Dihedral) => 24,
        (BoardKind::Four, Symmetry::Dihedral) => 8,
        (BoardKind::Four, _) | (_, Symmetry::None) => board.spec().floor,
        (_, Symmetry::Dihedral) => board.spec().floor * 3 / 2,
        _ => board.spec().floor * 5 / 4,
    }
}

fn check_level(level: Level, options: &GenerateOptions) -> Result<(), Error> {
    if options.board == BoardKind::Four && level != Level::Easy {
        return Err(Error::Level { level: level.name(), reason: "every 4x4 puzzle is easy".into() });
    }
    Ok(())
}

fn check_clues(asked: u32, options: &GenerateOptions, orbits: &[Orbit]) -> Result<(), Error> {
    let GenerateOptions { board, symmetry, .. } = *options;
    let (fewest, most) = clue_range(board).into_inner();
    let fits = |clues: &u32| pick(orbits.iter(), *clues as usize).is_some();
    let reason = if asked < fewest {
        let has = if board.spec().fewest_clues.1 { "has" } else { "is known to have" };
        format!("no {board} puzzle with fewer than {fewest} {has} exactly one solution")
    } else if asked > most {
        format!("a {board} puzzle has at most {most}, which leaves one blank")
    } else if !fits(&asked) {
        let group = orbits.iter().map(Vec::len).filter(|&size| size > 1).min().unwrap_or(1);
        let center = if orbits.iter().any(|orbit| orbit.len() == 1) { ", apart from the center" } else { "" };
        format!("with this symmetry, clues come in groups of {group}{center}")
    } else if board == BoardKind::Four && asked < dependable_floor(board, symmetry) {
        // This board has only 288 solutions, so its floor is exact.
        format!("with this symmetry, no {board} puzzle with so few has exactly one solution")
    } else {
        return Ok(());
    };
    let workable = (dependable_floor(board, symmetry)..=most).filter(fits);
    Err(Error::Clues {
        asked,
        reason,
        nearest: workable.min_by_key(|clues| clues.abs_diff(asked)).unwrap_or(most),
    })
}
