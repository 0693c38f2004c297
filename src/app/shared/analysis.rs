//! A puzzle, with what is known of it and what was made on it.

use super::{BoundsSearch, examples};
use crate::app::protocol::{BarePanel, Facts, Findings, GraphId, Keys, LinkedPuzzle, StoredWork};
use crate::check::Log;
use crate::coloring::{Bounds, Recipe, RunSpec};
use crate::exact::Census;
use crate::graph::{Board, Color, Coloring, MAX_VERTICES};
use crate::numbers::{counted, vertices};
use crate::puzzle::Puzzle;
use crate::scene::Illustration;
use crate::timeline::State;
use crate::words::{self, examples::EXAMPLES};
use crate::work::Work;

#[derive(Clone, Debug)]
pub(crate) struct Analysis {
    pub puzzle: Puzzle,
    /// Its place among the examples.
    pub example: Option<usize>,
    /// These two are kept, since they take as long to work out as the graph is large.
    pub id: GraphId,
    pub linked: LinkedPuzzle,
    illustration: Option<Illustration>,
    /// A Sudoku has solutions to count, and a bare graph bounds on its colors, unless its givens clash.
    pub census: Option<Census>,
    pub search: Option<BoundsSearch>,
    /// The steps of a student's program on it, if any have been brought.
    pub log: Log,
}

impl Analysis {
    pub fn new(puzzle: Puzzle) -> Self {
        Self {
            example: examples::index_of(&puzzle),
            id: GraphId::of(&puzzle),
            linked: LinkedPuzzle::of(&puzzle),
            // A map is still that map with some of its regions given.
            illustration: examples::index_of(&Puzzle::empty(puzzle.board().clone()))
                .and_then(examples::illustration),
            census: (!puzzle.is_bare()).then(|| Census::new(&puzzle, None)),
            search: (puzzle.is_bare() && !puzzle.has_clash()).then(|| BoundsSearch::new(&puzzle)),
            log: Log::default(),
            puzzle,
        }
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
        self.census.as_ref().map_or(self.search.is_none().then_some(0), Census::verdict)
    }

    /// A solution, once they have been counted.
    pub fn solution(&self) -> Option<&[Color]> {
        self.solutions().and(self.census.as_ref()?.home())
    }

    /// Whether it has several solutions, and all of them have been seen.
    pub fn has_several(&self) -> bool {
        self.census.as_ref().and_then(Census::several).is_some()
    }

    pub fn bounds(&self) -> Option<&Bounds> {
        Some(&self.search.as_ref()?.proved)
    }

    /// What a link and storage should carry.
    pub fn findings(&self) -> Findings {
        self.search.as_ref().map(BoundsSearch::findings).unwrap_or_default()
    }

    /// Begins to prove what a link or storage has carried.
    pub fn verify(&mut self, claimed: &Findings) {
        if let Some(search) = &mut self.search {
            search.verify(&self.puzzle, claimed);
        }
    }

    /// Takes from what is `stored` of the puzzle all that is better than what there is, and can be read.
    pub fn recall(&mut self, stored: &StoredWork) {
        self.verify(
            &Findings::read(&Keys::parse(stored.findings.as_deref().unwrap_or_default())).unwrap_or_default(),
        );
        if let Some(text) = stored.log.as_ref().filter(|_| self.log.is_empty()) {
            self.log = Log::from_link(text, self.puzzle.board()).unwrap_or_default();
        }
    }

    /// Takes in what the run of `spec` has shown by `state`.
    pub fn learn(&mut self, spec: &RunSpec, state: &State) {
        if let Some(search) = &mut self.search {
            search.proved.learn(&self.puzzle, state, spec.puzzle.k());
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
        let counting = self.census.as_mut().map(Census::work);
        counting.or_else(|| self.search.as_mut().map(BoundsSearch::work)).unwrap_or(Work::Done)
    }

    /// `31 givens · one solution`.
    pub fn facts(&self) -> Facts {
        let givens = counted(self.puzzle.given_count() as u64, "given");
        let text = match (self.bounds(), &self.census) {
            (Some(bounds), _) => {
                format!("{} · {}", vertices(bounds.best.len()), words::bounds::brief(bounds))
            }
            (_, Some(census)) if !self.puzzle.has_clash() => {
                format!("{givens} · {}", words::clues::so_far(census.total()))
            }
            _ => format!("{givens} · {}", words::clues::CLASHING),
        };
        Facts { text, alarm: self.solutions() == Some(0) }
    }

    /// What a vertex, an edge and a color stand for, if it is an example of a bare graph.
    pub fn meaning(&self) -> Option<&'static str> {
        EXAMPLES[self.example?].meaning
    }

    /// Its illustration, if it is an example that has one and `board` has its graph.
    pub fn illustration_for(&self, board: &Board) -> Option<Illustration> {
        self.illustration.filter(|_| board.graph() == self.puzzle.shared_graph())
    }

    /// The panel of a bare graph that is being colored with so many `colors`.
    pub fn bare_panel(&self, colors: Option<u16>) -> Option<BarePanel> {
        let bounds = self.bounds()?;
        Some(BarePanel {
            meaning: self.meaning().unwrap_or(words::bounds::MEANING),
            bounds: words::bounds::rows(bounds),
            answer_id: format!("{} {}", self.key(), bounds.upper),
            answer_title: words::bounds::ANSWER_ELSEWHERE,
            colors,
        })
    }
}
