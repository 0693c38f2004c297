use crate::exact::Search;
use crate::puzzle::Puzzle;
use crate::scene::prose::counted;

/// The puzzle on the page, and what is known of it.
#[derive(Clone, Debug)]
pub(super) struct Subject {
    puzzle: Puzzle,
    search: Search,
    /// 0, 1, or 2 for several. `None` while the search goes on.
    solutions: Option<u64>,
}

impl Subject {
    pub fn new(puzzle: Puzzle) -> Self {
        Self { search: Search::new(&puzzle, 2), puzzle, solutions: None }
    }

    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    pub fn solutions(&self) -> Option<u64> {
        self.solutions
    }

    /// Counts for a slice, and tells whether there was anything to do.
    pub fn work(&mut self) -> bool {
        let counting = self.solutions.is_none();
        if counting && self.search.work() {
            self.solutions = Some(self.search.count());
        }
        counting
    }

    /// `31 givens · one solution`, and whether that is bad news.
    pub fn facts(&self) -> (String, bool) {
        let verdict = match self.solutions {
            None => "still checking",
            Some(0) if self.puzzle.has_clash() => "no solution: givens clash",
            Some(0) => "no solution",
            Some(1) => "one solution",
            Some(_) => "several solutions",
        };
        (
            format!("{} · {verdict}", counted(self.puzzle.given_count() as u64, "given")),
            self.solutions == Some(0),
        )
    }
}
