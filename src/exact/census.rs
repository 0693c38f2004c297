//! What a puzzle's solutions have in common, and which of them are most alike.

use super::search::SolutionSearch;
use crate::graph::{Color, Coloring, Vertex};
use crate::puzzle::Puzzle;
use crate::work::Work;

/// Counts are exact up to this. One more stands for any number beyond.
pub(crate) const MOST_COUNTED: u64 = 1_000_000;
/// How many of the other solutions are kept.
pub(crate) const MOST_KEPT: usize = 1000;

/// A resumable look at every solution of a puzzle.
#[derive(Clone, Debug)]
pub(crate) struct Census {
    search: SolutionSearch,
    puzzle: Puzzle,
    /// Once there are several solutions, a faster search that reaches its limit only if they are too many to count.
    probe: Option<SolutionSearch>,
    /// The solution that the others are measured from.
    home: Option<Vec<Color>>,
    /// For each vertex and each color from 0, how many solutions put it there.
    tally: Vec<Vec<u32>>,
    /// The nearest of the other solutions, in order, each with the number of vertices in which it differs.
    others: Vec<(usize, Vec<Color>)>,
}

impl Census {
    /// Without a `home`, the first solution found is that.
    pub fn new(puzzle: &Puzzle, home: Option<&[Color]>) -> Self {
        Self {
            search: SolutionSearch::new(puzzle, MOST_COUNTED + 1),
            puzzle: puzzle.clone(),
            probe: None,
            home: home.map(<[Color]>::to_vec),
            tally: vec![vec![0; usize::from(puzzle.k()) + 1]; puzzle.givens().len()],
            others: Vec::new(),
        }
    }

    /// It is done only in the slice after its last, so that others get to act on the count.
    pub fn work(&mut self) -> Work {
        match &mut self.probe {
            _ if self.search.total().is_some() => return Work::Done,
            Some(probe) if probe.is_at_limit() => return Work::Done,
            Some(probe) if probe.total().is_none() => _ = probe.work(),
            None if self.search.count() >= 2 => {
                self.probe = self.search.solution().map(|it| probe(&self.puzzle, it));
            }
            _ => self.tally_slice(),
        }
        Work::Remaining
    }

    fn tally_slice(&mut self) {
        self.search.work_with(|solution| {
            for (counts, color) in self.tally.iter_mut().zip(solution) {
                counts[usize::from(color.get())] += 1;
            }
            let home = self.home.get_or_insert_with(|| solution.to_vec());
            let distance = home.iter().zip(solution).filter(|(a, b)| a != b).count();
            let rank = self.others.partition_point(|&(other, _)| other <= distance);
            if distance > 0 && rank < MOST_KEPT {
                self.others.insert(rank, (distance, solution.to_vec()));
                self.others.truncate(MOST_KEPT);
            }
        });
    }

    pub fn total(&self) -> Option<u64> {
        let is_beyond = self.probe.as_ref().is_some_and(SolutionSearch::is_at_limit);
        self.search.total().or(is_beyond.then_some(MOST_COUNTED + 1))
    }

    /// 0, 1, or 2 for several, as soon as that is known.
    pub fn verdict(&self) -> Option<u64> {
        self.search.verdict()
    }

    pub fn home(&self) -> Option<&[Color]> {
        self.home.as_deref()
    }

    /// The other solutions, the nearest first, once the count has ended.
    pub fn others(&self) -> impl ExactSizeIterator<Item = &[Color]> {
        let known = if self.total().is_some() { &self.others[..] } else { &[] };
        known.iter().map(|(_, solution)| &solution[..])
    }

    /// The number of solutions, if there are several and all of them have been seen.
    pub fn several(&self) -> Option<u64> {
        self.search.total().filter(|total| (2..=MOST_COUNTED).contains(total))
    }

    /// The uncolored vertices that have one color in all of [several](Self::several) solutions.
    pub fn settled(&self) -> impl Iterator<Item = (Vertex, Color)> {
        self.clues().filter(|clue| Some(clue.leaves) == self.several()).map(|clue| (clue.vertex, clue.color))
    }

    /// The clue that leaves the fewest of [several](Self::several) solutions.
    pub fn best_clue(&self) -> Option<NewClue> {
        self.several().and(self.clues().min_by_key(|clue| clue.leaves))
    }

    /// Every clue that could be added, and leave a solution.
    fn clues(&self) -> impl Iterator<Item = NewClue> {
        let open = self.puzzle.givens().uncolored().into_iter();
        open.flat_map(|vertex| {
            let counts = (0..).map(Color::new).zip(&self.tally[vertex.index()]);
            let possible = counts.filter(|&(_, &count)| count > 0);
            possible.map(move |(color, &count)| NewClue { vertex, color, leaves: count.into() })
        })
    }
}

/// The *m* colors that no given has can trade places in *m*! ways. So with each of them pinned to one of its vertices
/// in `solution`, every solution that is left stands for that many.
fn probe(puzzle: &Puzzle, solution: &[Color]) -> SolutionSearch {
    let (mut pinned, mut free_colors, mut ways) = (puzzle.clone(), 0, 1);
    for (vertex, &color) in puzzle.graph().vertices().zip(solution) {
        if !pinned.givens().contains(&color) {
            pinned.set_given(vertex, color);
            free_colors += 1;
            ways *= free_colors;
        }
    }
    SolutionSearch::new(&pinned, MOST_COUNTED / ways + 1)
}

/// A clue that a puzzle does not have, and how many solutions it would leave.
#[derive(Clone, Copy, Debug)]
pub(crate) struct NewClue {
    pub vertex: Vertex,
    pub color: Color,
    pub leaves: u64,
}
