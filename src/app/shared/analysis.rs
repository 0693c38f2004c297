//! A puzzle, and what is known of it.

use super::BoundsSearch;
use super::examples::{EXAMPLES, Example};
use crate::app::protocol::{BarePanel, Bound, Facts, Findings, GraphId, LinkedPuzzle};
use crate::coloring::{Bounds, Recipe, RunSpec};
use crate::exact::Census;
use crate::graph::{Board, Color, Coloring, MAX_VERTICES};
use crate::numbers::{counted, vertices};
use crate::puzzle::Puzzle;
use crate::scene::Illustration;
use crate::timeline::State;
use crate::words;
use crate::work::Work;

#[derive(Clone, Debug)]
pub(crate) struct Analysis {
    puzzle: Puzzle,
    /// Its place among the examples.
    pub example: Option<usize>,
    /// These two are kept, since they take as long to work out as the graph is large.
    pub id: GraphId,
    pub linked: LinkedPuzzle,
    illustration: Option<Illustration>,
    known: Known,
}

/// A Sudoku has solutions to count, and a bare graph bounds on its colors, unless its givens clash.
#[derive(Clone, Debug)]
enum Known {
    Solutions(Box<Census>),
    Clash,
    Bounds(Box<BoundsSearch>),
}

impl Analysis {
    pub fn new(puzzle: Puzzle) -> Self {
        let known = if puzzle.is_bare() && puzzle.has_clash() {
            Known::Clash
        } else if puzzle.is_bare() {
            Known::Bounds(Box::new(BoundsSearch::new(&puzzle)))
        } else {
            Known::Solutions(Box::new(Census::new(&puzzle, None)))
        };
        Self {
            example: Example::index_of(&puzzle),
            id: GraphId::of(&puzzle),
            linked: LinkedPuzzle::of(&puzzle),
            // A map is still that map with some of its regions given.
            illustration: Example::index_of(&Puzzle::empty(puzzle.board().clone()))
                .and_then(|index| EXAMPLES[index].illustration),
            puzzle,
            known,
        }
    }

    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// A sentence on it, if a link cannot be relied on to carry it.
    pub fn left_out(&self) -> Option<&'static str> {
        /// Many servers and mail programs refuse a longer link.
        const SAFE_LENGTH: usize = 8000;
        match &self.linked {
            LinkedPuzzle::Large(_) => Some(words::link::LARGE_GRAPH),
            LinkedPuzzle::Whole(_, text) => (text.len() > SAFE_LENGTH).then_some(words::link::LONG_LINK),
        }
    }

    /// What tells the puzzle from any other, in storage and in the browser's history.
    pub fn key(&self) -> String {
        format!("{:016x}", self.id.fingerprint.unwrap_or_default())
    }

    /// 0, 1, or 2 for several, once they have been counted.
    pub fn solutions(&self) -> Option<u64> {
        if matches!(self.known, Known::Clash) { Some(0) } else { self.census()?.verdict() }
    }

    /// A solution, once they have been counted.
    pub fn solution(&self) -> Option<&[Color]> {
        self.solutions().and(self.census()?.home())
    }

    pub fn census(&self) -> Option<&Census> {
        match &self.known {
            Known::Solutions(census) => Some(census),
            _ => None,
        }
    }

    /// What a link and storage should carry.
    pub fn findings(&self) -> Findings {
        self.bounds_search().map(BoundsSearch::findings).unwrap_or_default()
    }

    /// Begins to prove what a link or storage has carried.
    pub fn verify(&mut self, claimed: &Findings) {
        if let Known::Bounds(bounds) = &mut self.known {
            bounds.verify(&self.puzzle, claimed);
        }
    }

    /// Begins to look for the fewest colors of a bare graph, or goes on.
    pub fn seek_fewest(&mut self, seed: &str) {
        if let Known::Bounds(bounds) = &mut self.known {
            bounds.start(&self.puzzle, seed);
        }
    }

    pub fn stop_seeking(&mut self) {
        if let Known::Bounds(bounds) = &mut self.known {
            bounds.stop();
        }
    }

    pub fn bounds_search(&self) -> Option<&BoundsSearch> {
        match &self.known {
            Known::Bounds(bounds) => Some(bounds),
            _ => None,
        }
    }

    pub fn bounds(&self) -> Option<&Bounds> {
        Some(&self.bounds_search()?.proved)
    }

    /// Takes in what a run with `k` colors has shown by `state`.
    pub fn learn(&mut self, state: &State, k: u16) {
        if let Known::Bounds(bounds) = &mut self.known {
            bounds.proved.learn(&self.puzzle, state, k);
        }
    }

    /// The number of colors for a search on a bare graph: those `asked` for, or as many as are known to do. They
    /// count from 1, and always reach the highest given.
    pub fn colors(&self, asked: Option<u16>) -> Option<u16> {
        let colors = asked.unwrap_or(self.bounds()?.upper);
        Some(colors.clamp(self.puzzle.givens().highest(), MAX_VERTICES as u16))
    }

    /// `recipe` on the puzzle. On a bare graph it gets a number of [colors](Self::colors) only if it needs one: a
    /// greedy algorithm would take that as leave to use them all.
    pub fn spec(&self, recipe: Recipe, asked: Option<u16>) -> RunSpec {
        let colors = self.colors(asked).filter(|_| recipe.family().needs_colors());
        RunSpec::new(&self.puzzle, recipe, colors)
    }

    /// Counts or proves for a slice.
    pub fn work(&mut self) -> Work {
        match &mut self.known {
            Known::Solutions(census) => census.work(),
            Known::Clash => Work::Done,
            Known::Bounds(bounds) => bounds.work(),
        }
    }

    /// `31 givens · one solution`.
    pub fn facts(&self) -> Facts {
        let verdict = match &self.known {
            Known::Bounds(bounds) => {
                let colors = words::bounds::brief(&bounds.proved);
                return Facts::plain(format!("{} · {colors}", vertices(self.puzzle.givens().len())));
            }
            Known::Solutions(census) if !self.puzzle.has_clash() => words::clues::so_far(census.total()),
            Known::Solutions(_) | Known::Clash => "no solution: givens clash".into(),
        };
        Facts {
            text: format!("{} · {verdict}", counted(self.puzzle.given_count() as u64, "given")),
            alarm: self.solutions() == Some(0),
        }
    }

    /// What a vertex, an edge and a color stand for, if it is an example of a bare graph.
    pub fn meaning(&self) -> Option<&'static str> {
        self.example.map(|index| EXAMPLES[index].meaning).filter(|meaning| !meaning.is_empty())
    }

    /// Its illustration, if it is an example that has one and `board` has its graph.
    pub fn illustration_for(&self, board: &Board) -> Option<Illustration> {
        self.illustration.filter(|_| board.graph() == self.puzzle.shared_graph())
    }

    /// The panel of a bare graph that is being colored with so many `colors`.
    pub fn bare_panel(&self, colors: Option<u16>) -> Option<BarePanel> {
        let known = self.bounds()?;
        let reason = if known.rests_on_clique() {
            "a clique of that size"
        } else if known.rests_on_givens() {
            "the givens have that many"
        } else {
            "no coloring has fewer"
        };
        let mut bounds = vec![
            Bound { name: "Lower bound", value: known.lower, reason },
            Bound { name: "Upper bound", value: known.upper, reason: "the best coloring found" },
        ];
        if known.is_proved() {
            let name = if known.has_givens() { "With these givens" } else { "Chromatic number" };
            bounds.push(Bound { name, value: known.upper, reason: "the bounds meet" });
        }
        Some(BarePanel {
            meaning: self.meaning().unwrap_or(words::bounds::MEANING),
            bounds,
            answer_id: format!("{} {}", self.key(), known.upper),
            answer_title: "The best coloring so far, not the one in the picture",
            colors,
        })
    }
}
