//! Walks from puzzle to puzzle by swapping clues, to reach counts that removal alone does not.
//!
//! Take a clue out and list the solutions. If there is one, the puzzle has lost a clue. If there are a few,
//! any cell and color that only one of them has is a clue that makes the puzzle unique again, usually with
//! another solution. With a symmetry, read "orbit" for "clue".
//!
//! With very few clues, most of those lists are far too long. A walk to so few makes the forced moves instead, and
//! tries some of the candidates that are left as the new clue.

use std::collections::{HashSet, VecDeque};

use super::Plan;
use super::symmetry::{Orbit, pick};
use crate::exact::{Forced, for_each_solution};
use crate::graph::Color;
use crate::hash::portable_hash;
use crate::puzzle::Puzzle;
use crate::random::Random;

/// With this many solutions, hardly any one clue singles a solution out. A larger orbit can tell more apart,
/// but listing more than twice as many costs more than it finds.
const SOLUTION_LIMIT: usize = 30;
/// Where forced moves leave more cells open than this, one clue seldom lets them finish.
const MOST_OPEN: u32 = 48;
/// How many candidates are tried as the new clue. More would only find near twins of those found already.
const CANDIDATES_TRIED: usize = 30;
/// The most puzzles that wait at one clue count. The walk seldom returns to the oldest.
const STACK_LIMIT: usize = 10_000;

#[derive(Clone, Debug)]
pub(super) struct Walk {
    plan: Plan,
    target: usize,
    random: Random,
    /// For each clue count, puzzles with one solution that have yet to be visited.
    stacks: Vec<VecDeque<Puzzle>>,
    /// The hash of every puzzle ever stacked, or searched for swaps.
    seen: HashSet<u64>,
    /// The puzzle being visited, its clue count, its orbits still to take out, and the new puzzles found from it.
    current: Puzzle,
    clues: usize,
    untried: Vec<usize>,
    found: Vec<Puzzle>,
}

/// What a move of a [`Walk`] came to.
pub(super) enum WalkMove {
    /// It counted the solutions of one more puzzle.
    Tried,
    /// It went on to another puzzle.
    Moved,
    /// It has a puzzle with the clues asked for.
    Arrived(Puzzle),
    /// No unvisited puzzle is left.
    Stranded,
}

impl Walk {
    pub fn new(plan: &Plan, target: usize, start: Puzzle, random: Random) -> Self {
        let mut walk = Self {
            plan: plan.clone(),
            target,
            random,
            stacks: vec![VecDeque::new(); start.givens().len() + 1],
            seen: HashSet::from([givens_hash(&start)]),
            clues: start.given_count(),
            current: start,
            untried: Vec::new(),
            found: Vec::new(),
        };
        walk.untried = walk.given_orbits();
        walk
    }

    pub fn current(&self) -> &Puzzle {
        &self.current
    }

    /// How many different puzzles it remembers.
    pub fn seen(&self) -> usize {
        self.seen.len()
    }

    pub fn advance(&mut self) -> WalkMove {
        if let Some(orbit) = self.untried.pop() {
            self.take_out(orbit);
            return WalkMove::Tried;
        }
        self.random.shuffle(&mut self.found);
        for puzzle in std::mem::take(&mut self.found) {
            let stack = &mut self.stacks[puzzle.given_count()];
            if stack.len() == STACK_LIMIT {
                stack.pop_front();
            }
            stack.push_back(puzzle);
        }
        while let Some(puzzle) = self.stacks.iter_mut().find_map(VecDeque::pop_back) {
            if puzzle.given_count() <= self.target {
                let Some(result) = self.top_up(puzzle.clone()) else { continue };
                if self.plan.suits(&result) {
                    return WalkMove::Arrived(result);
                }
                // The level is wrong, but so few clues are hard to come by: the walk goes on from here.
            }
            self.clues = puzzle.given_count();
            self.current = puzzle;
            self.untried = self.given_orbits();
            return WalkMove::Moved;
        }
        WalkMove::Stranded
    }

    fn given_orbits(&self) -> Vec<usize> {
        (0..self.plan.orbits.len())
            .filter(|&orbit| is_given(&self.current, &self.plan.orbits[orbit]))
            .collect()
    }

    /// Finds the puzzles that are the current one less this orbit, plus at most one other.
    fn take_out(&mut self, orbit: usize) {
        let mut reduced = self.current.clone();
        for &vertex in &self.plan.orbits[orbit] {
            reduced.set_given(vertex, Color::NONE);
        }
        if self.plan.keeps_to_forced_moves() {
            self.swap_by_forced_moves(reduced);
        } else {
            self.swap_by_solutions(reduced, SOLUTION_LIMIT * self.plan.orbits[orbit].len().min(2));
        }
    }

    fn swap_by_solutions(&mut self, reduced: Puzzle, limit: usize) {
        // A swap is undone by taking out the clue that it added, which would list the same solutions again.
        let (hash, mut listed) = (givens_hash(&reduced), Vec::new());
        if self.seen.contains(&hash) {
            return;
        }
        let count = for_each_solution(&reduced, limit as u64, self.plan.count_budget(), |solution| {
            listed.extend_from_slice(solution);
        });
        if count == Some(1) {
            self.offer(reduced);
        } else if count.is_some_and(|count| count < limit as u64) {
            self.seen.insert(hash);
            let solutions: Vec<_> = listed.chunks(reduced.givens().len()).collect();
            for blank in self.plan.orbits.clone().iter().filter(|orbit| !is_given(&reduced, orbit)) {
                for solution in alone_on(blank, &solutions) {
                    let mut swapped = reduced.clone();
                    for &vertex in blank {
                        swapped.set_given(vertex, solution[vertex.index()]);
                    }
                    self.offer(swapped);
                }
            }
        }
    }

    fn swap_by_forced_moves(&mut self, reduced: Puzzle) {
        let forced = Forced::new(reduced.givens());
        if forced.open_count() == 0 {
            self.offer(reduced);
        } else if forced.open_count() <= MOST_OPEN && self.seen.insert(givens_hash(&reduced)) {
            let mut options = forced.options();
            self.random.shuffle(&mut options);
            for (vertex, color) in options.into_iter().take(CANDIDATES_TRIED) {
                if forced.is_solved_with(vertex, color) {
                    let mut swapped = reduced.clone();
                    swapped.set_given(vertex, color);
                    self.offer(swapped);
                }
            }
        }
    }

    fn offer(&mut self, puzzle: Puzzle) {
        if self.seen.insert(givens_hash(&puzzle)) {
            self.found.push(puzzle);
        }
    }

    /// Orbits can overshoot the target. More clues from its own solution keep a puzzle unique.
    fn top_up(&self, mut puzzle: Puzzle) -> Option<Puzzle> {
        let blanks = self.plan.orbits.iter().filter(|orbit| !is_given(&puzzle, orbit));
        let added = pick(blanks, self.target - puzzle.given_count())?;
        let solution = puzzle.solution()?;
        for &vertex in added.into_iter().flatten() {
            puzzle.set_given(vertex, solution.givens()[vertex.index()]);
        }
        Some(puzzle)
    }
}

fn is_given(puzzle: &Puzzle, orbit: &Orbit) -> bool {
    puzzle.givens()[orbit[0].index()].is_some()
}

/// The solutions whose colors on `orbit` no other solution has.
fn alone_on<'a>(orbit: &Orbit, solutions: &[&'a [Color]]) -> impl Iterator<Item = &'a [Color]> {
    let key =
        |solution: &&[Color]| orbit.iter().fold(0, |key, v| key << 8 | u64::from(solution[v.index()].get()));
    let keys: Vec<u64> = solutions.iter().map(key).collect();
    let is_alone = move |&index: &usize| {
        let (key, before, after) = (&keys[index], &keys[..index], &keys[index + 1..]);
        !before.contains(key) && !after.contains(key)
    };
    (0..solutions.len()).filter(is_alone).map(|index| solutions[index])
}

fn givens_hash(puzzle: &Puzzle) -> u64 {
    portable_hash(puzzle.givens().iter().map(|color| color.get() as u8))
}
