//! Holds a log to nothing but a proper coloring.

use super::judge::Judge;
use crate::coloring::Violation;
use crate::graph::{Color, MAX_VERTICES, Vertex};
use crate::puzzle::Puzzle;
use crate::timeline::{Assignment, Step};

/// How a log comes back to colored vertices, before it has colored them all.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Revisits {
    Never,
    Uncoloring,
    /// With a new color, which takes back all that came after the old one, as in a search.
    GoingBack,
    /// With a new color for that vertex alone: the log colors every vertex only if it is read so.
    InPlace,
}

impl Revisits {
    pub fn of(puzzle: &Puzzle, entries: &[Assignment]) -> Self {
        let blanks = puzzle.givens().len() - puzzle.given_count();
        let (mut in_place, mut revisits) = (puzzle.givens().to_vec(), Self::Never);
        let (mut stack, mut is_on_stack) = (Vec::new(), vec![false; in_place.len()]);
        for &Assignment { vertex, color } in entries {
            if stack.len() == blanks {
                break;
            } else if color.is_none() && is_on_stack[vertex.index()] {
                return Self::Uncoloring;
            } else if color.is_none() || puzzle.givens()[vertex.index()].is_some() {
                continue;
            }
            while is_on_stack[vertex.index()]
                && let Some(latest) = stack.pop()
            {
                (is_on_stack[latest], revisits) = (false, Self::GoingBack);
            }
            stack.push(vertex.index());
            (is_on_stack[vertex.index()], in_place[vertex.index()]) = (true, color);
        }
        let is_solved =
            !in_place.contains(&Color::NONE) && puzzle.graph().clashes(&in_place).next().is_none();
        if stack.len() < blanks && is_solved { Self::InPlace } else { revisits }
    }
}

pub(super) struct Proper {
    puzzle: Puzzle,
    colors: Vec<Color>,
    /// The colored vertices but for the givens, the latest last.
    trail: Vec<Vertex>,
    goes_back: bool,
    highest: u16,
}

impl Proper {
    pub fn new(puzzle: &Puzzle, revisits: Revisits, is_answer: bool) -> Self {
        // A greedy run may go above a board's digits, but an answer may not.
        let highest = puzzle.color_limit().filter(|_| is_answer).unwrap_or(MAX_VERTICES as u16);
        let goes_back = revisits == Revisits::GoingBack;
        Self {
            puzzle: puzzle.clone(),
            colors: puzzle.givens().to_vec(),
            trail: Vec::new(),
            goes_back,
            highest,
        }
    }

    fn legal_step(&self, entries: &[Assignment]) -> Result<(Step, usize), Violation> {
        let Assignment { vertex, color } = entries[0];
        let from = self.colors[vertex.index()];
        if self.puzzle.givens()[vertex.index()].is_some() {
            return Err(Violation::Given);
        } else if color.is_none() {
            return Ok((Step::Uncolor { vertex, color: from }, 1));
        } else if color.get() > self.highest {
            return Err(Violation::BeyondLimit(self.highest));
        } else if let Some(&latest) = self.trail.last().filter(|_| from.is_some() && self.goes_back) {
            return Ok((Step::Uncolor { vertex: latest, color: self.colors[latest.index()] }, 0));
        }
        match self.puzzle.graph().neighbors_with(vertex, color, &self.colors).next() {
            Some(neighbor) => self.interchange(entries, [from, color]).ok_or(Violation::Blocked(neighbor)),
            None if from.is_some() => Ok((Step::Recolor { vertex, color, from }, 1)),
            None => Ok((Step::Color { vertex, color }, 1)),
        }
    }

    /// The interchange of two `colors` that `entries` begin with, if it leaves no clash. One by one they make some.
    fn interchange(&self, entries: &[Assignment], colors: [Color; 2]) -> Option<(Step, usize)> {
        let (mut after, mut vertices) = (self.colors.clone(), Vec::new());
        for &Assignment { vertex, color } in entries {
            let change = [after[vertex.index()], color];
            let is_swap = change == colors || change == [colors[1], colors[0]];
            if !is_swap || !self.trail.contains(&vertex) || vertices.contains(&vertex) {
                break;
            }
            after[vertex.index()] = color;
            vertices.push(vertex);
        }
        vertices.sort();
        let count = vertices.len();
        (count > 0 && self.puzzle.graph().clashes(&after).next().is_none())
            .then_some((Step::Interchange { vertices, colors }, count))
    }
}

impl Judge for Proper {
    fn colors(&self) -> &[Color] {
        &self.colors
    }

    fn follow(&mut self, entries: &[Assignment]) -> Result<(Step, usize), Violation> {
        let (step, count) = self.legal_step(entries)?;
        step.apply(&mut self.colors);
        match step {
            Step::Color { vertex, .. } => self.trail.push(vertex),
            Step::Uncolor { vertex, .. } => {
                let place = self.trail.iter().rposition(|&other| other == vertex);
                self.trail.remove(place.expect("only a colored vertex is uncolored"));
            }
            _ => {}
        }
        Ok((step, count))
    }

    /// It has taken everything back, and there is indeed no solution.
    fn ending(&self) -> Option<Vec<Step>> {
        let has_none = || self.puzzle.solve_briefly().is_some_and(|found| found.is_empty());
        (self.trail.is_empty() && !self.puzzle.is_bare() && has_none()).then(Vec::new)
    }
}
