//! The search for a graph's chromatic number, from both sides: tabu search lowers the upper bound, and backtracking
//! raises the lower. It counts slices and not time, so a seed gives the same colorings on every machine.

use super::bounds::without_gaps;
use super::{Algorithm, Bounds, Recipe, RunSpec, proof};
use crate::puzzle::Puzzle;
use crate::timeline::State;

/// One slice in so many goes to the proof.
const PROOF_SHARE: u32 = 8;
/// Tabu search can be trapped, so it starts afresh after so many steps, times the number of its try at that bound.
const STEPS_OF_A_TRY: u64 = 100_000;

#[derive(Clone, Debug)]
pub(crate) struct ChromaticSearch {
    puzzle: Puzzle,
    /// The puzzle that the searches run on, whose givens skip no color.
    searched: Puzzle,
    seed: String,
    /// The two searches, each with its number of colors.
    descent: Option<(u16, State)>,
    proof: Option<(u16, State)>,
    /// How often tabu search has begun with its present number of colors.
    tries: u64,
    slices: u32,
}

impl ChromaticSearch {
    pub fn new(puzzle: &Puzzle, seed: &str) -> Self {
        let (puzzle, searched) = (puzzle.clone(), without_gaps(puzzle));
        Self { puzzle, searched, seed: seed.into(), descent: None, proof: None, tries: 0, slices: 0 }
    }

    pub fn seed(&self) -> &str {
        &self.seed
    }

    /// Does a slice of one of the searches. The `bounds` must not have met.
    pub fn work(&mut self, bounds: &mut Bounds) {
        self.slices += 1;
        let puzzle = self.puzzle.clone();
        let (k, state) =
            if self.slices.is_multiple_of(PROOF_SHARE) { self.proof(bounds) } else { self.descent(bounds) };
        state.advance(state.pace());
        bounds.learn(&puzzle, state, *k);
    }

    /// How many edges clash in tabu search's present try.
    pub fn clashes(&self) -> Option<u32> {
        self.descent.as_ref()?.1.clashes()
    }

    /// The search with as many colors as the lower bound. It ends by raising that, or by meeting it.
    fn proof(&mut self, bounds: &Bounds) -> &mut (u16, State) {
        self.proof.take_if(|(k, _)| *k != bounds.lower);
        self.proof
            .get_or_insert_with(|| (bounds.lower, proof::start(&self.searched, &bounds.clique, bounds.lower)))
    }

    /// The search with one color fewer than the best coloring.
    fn descent(&mut self, bounds: &Bounds) -> &mut (u16, State) {
        let wanted = bounds.upper - 1;
        if self.descent.take_if(|(k, _)| *k != wanted).is_some() {
            self.tries = 0;
        }
        self.descent.take_if(|(_, state)| state.is_final() || state.step() >= self.tries * STEPS_OF_A_TRY);
        self.descent.get_or_insert_with(|| {
            self.tries += 1;
            let recipe =
                Recipe { seed: format!("{} {}", self.seed, self.tries), ..Recipe::of(Algorithm::Tabu) };
            (wanted, RunSpec::new(&self.searched, recipe, Some(wanted)).start())
        })
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::graph::{Board, Color, EdgeSet, Graph, Vertex};

    const COUNT: usize = 7;

    /// The fewest colors, by trying all colorings. One given changes nothing, since colors can be renamed.
    fn chromatic_number(puzzle: &Puzzle) -> u16 {
        let fits = |k: usize| {
            (0..k.pow(COUNT as u32)).any(|all| {
                let colors: [_; COUNT] =
                    std::array::from_fn(|at| Color::new((all / k.pow(at as u32) % k + 1) as u16));
                puzzle.graph().clashes(&colors).next().is_none()
            })
        };
        (1..).find(|&k| fits(k)).unwrap() as u16
    }

    proptest! {
        #![proptest_config(ProptestConfig {
            cases: 150,
            rng_seed: prop::test_runner::RngSeed::Fixed(81),
            failure_persistence: None,
            ..ProptestConfig::default()
        })]

        #[test]
        fn the_bounds_meet_at_the_chromatic_number(
            pairs in prop::collection::vec((0..COUNT, 1..COUNT), 0..18),
            given in prop::option::of(1..4_u16),
        ) {
            let mut edges = EdgeSet::default();
            for (a, apart) in pairs {
                edges.insert(Vertex::at(a), Vertex::at((a + apart) % COUNT));
            }
            let empty = Puzzle::empty(Board::bare(Graph::from_edges(COUNT, &edges), Vec::new()).into());
            let mut givens = empty.givens().to_vec();
            givens[3] = given.map_or(Color::NONE, Color::new);
            let puzzle = empty.with_k(3).with_givens(givens);
            let expected = chromatic_number(&puzzle);

            let (mut bounds, mut fewest) = (Bounds::new(&puzzle), ChromaticSearch::new(&puzzle, "1"));
            for k in bounds.lower..=expected {
                let mut search = proof::start(&without_gaps(&puzzle), &bounds.clique, k);
                search.advance(u64::MAX);
                prop_assert_eq!(search.outcome() == crate::Outcome::Solved, k == expected);
            }
            while !bounds.is_proved() {
                fewest.work(&mut bounds);
            }
            prop_assert_eq!(bounds.upper, expected);
            prop_assert!(given.is_none_or(|given| bounds.best[3].get() == given));
            prop_assert!(puzzle.graph().clashes(&bounds.best).next().is_none() && !bounds.best.contains(&Color::NONE));
        }
    }
}
