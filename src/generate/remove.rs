//! Removes clues from a full board, one at a time.

use super::Random;
use crate::graph::{Color, Vertex};
use crate::puzzle::Puzzle;

/// After this many tries for each vertex, a new full board is a better bet than more going back.
const TRIES_PER_VERTEX: usize = 3;

/// A depth-first search over which clues to remove.
#[derive(Clone, Debug)]
pub(super) struct Removal {
    solution: Puzzle,
    givens: Vec<Color>,
    target: Option<u32>,
    /// The order in which clues are tried, and the place in it of the next one.
    order: Vec<Vertex>,
    next: usize,
    /// The places in `order` of the clues removed, latest last.
    removed: Vec<usize>,
    tries_left: usize,
}

impl Removal {
    pub fn new(solution: Puzzle, target: Option<u32>, random: &mut Random) -> Self {
        let mut order: Vec<_> = solution.graph().vertices().collect();
        random.shuffle(&mut order);
        let (givens, tries_left) = (solution.givens().to_vec(), TRIES_PER_VERTEX * order.len());
        Self { solution, givens, target, order, next: 0, removed: Vec::new(), tries_left }
    }

    pub fn is_spent(&self) -> bool {
        self.tries_left == 0
    }

    /// Tries one removal or takes one back, and gives the puzzle once it has the clues asked for.
    pub fn work(&mut self) -> Option<Puzzle> {
        self.tries_left -= 1;
        if let Some(&vertex) = self.order.get(self.next) {
            self.givens[vertex.index()] = Color::NONE;
            if crate::exact::for_each_solution(&self.puzzle(), 2, &mut |_| {}) == 1 {
                self.removed.push(self.next);
            } else {
                self.put_back(vertex);
            }
            self.next += 1;
        } else if let Some(place) = self.removed.pop() {
            self.put_back(self.order[place]);
            self.next = place + 1;
        }
        let clues = self.order.len() - self.removed.len();
        let done = self.target.map_or(self.next == self.order.len(), |target| clues == target as usize);
        done.then(|| self.puzzle())
    }

    fn put_back(&mut self, vertex: Vertex) {
        self.givens[vertex.index()] = self.solution.givens()[vertex.index()];
    }

    fn puzzle(&self) -> Puzzle {
        self.solution.with_givens(self.givens.clone())
    }
}
