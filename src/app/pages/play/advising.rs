//! Hints and checks. Both start from the player's own entries and notes.

use super::Play;
use super::hint::{Advice, Hint};
use crate::graph::{Color, Coloring, Vertex};
use crate::logic::{Finder, Position};
use crate::timeline::Step;
use crate::words::deduction::Reveal;

impl Play {
    pub(super) fn check(&mut self) {
        self.advice = Some(self.wrong_entries(self.solution().as_deref()).unwrap_or(Advice::AllRight));
    }

    /// Each press goes one stage further: where to look, which strategy, the step, and writing it down.
    pub(super) fn hint(&mut self) {
        match &mut self.advice {
            _ if self.game.is_solved() => {}
            Some(Advice::Hint(hint)) => {
                let steps = hint.advance();
                self.write_in(&steps);
            }
            // Only its own button erases, or a double tap would.
            Some(Advice::WrongEntries(_)) => {}
            _ => {
                self.game.hints = self.game.hints.saturating_add(1);
                self.advice = Some(self.first_hint());
            }
        }
    }

    /// Writes down the `steps` of a hint. Notes that it has passed over are completed before one is struck.
    fn write_in(&mut self, steps: &[Step]) {
        let unfinished = self.unfinished_notes(self.solution().as_deref());
        let strikes = |step: &Step, vertex| matches!(step, Step::Eliminate { removals } if removals.iter().any(|it| it.vertex == vertex));
        self.game.write(|sheet, puzzle| {
            for vertex in
                unfinished.into_iter().filter(|&vertex| steps.iter().any(|step| strikes(step, vertex)))
            {
                sheet.complete_notes(puzzle, vertex);
            }
            steps.iter().for_each(|step| sheet.apply(puzzle, step));
        });
    }

    /// The cells whose notes lack the color of the `solution`, and so are not yet all their candidates.
    fn unfinished_notes(&self, solution: Option<&[Color]>) -> Vec<Vertex> {
        let (puzzle, sheet) = (&self.game.puzzle, self.game.sheet());
        let lacks = |vertex: &Vertex| {
            solution
                .is_some_and(|solution| !sheet.candidates(puzzle, *vertex).contains(solution[vertex.index()]))
        };
        sheet.colors().uncolored().into_iter().filter(lacks).collect()
    }

    pub(super) fn erase_mistakes(&mut self) {
        if let Some(Advice::WrongEntries(wrong)) = &self.advice {
            self.game.write(|sheet, _| wrong.iter().for_each(|&vertex| sheet.erase(vertex)));
        }
    }

    /// Gives the hint of a link again, or with no `reveal` its check. That is no further hint.
    pub(super) fn advise_again(&mut self, reveal: Option<Reveal>, leg: Option<usize>, why: Option<usize>) {
        let Some(reveal) = reveal else { return self.check() };
        self.advice = Some(self.first_hint());
        if let Some(Advice::Hint(hint)) = &mut self.advice {
            hint.reveal = reveal;
            if reveal == Reveal::Step {
                (hint.leg, hint.why) = (leg, why);
            }
        }
    }

    /// A mistake to mend, or else where to look next.
    fn first_hint(&self) -> Advice {
        let solution = self.solution();
        self.wrong_entries(solution.as_deref()).unwrap_or_else(|| self.next_step(solution.as_deref()))
    }

    /// The solution, if there is exactly one.
    fn solution(&self) -> Option<Vec<Color>> {
        self.game.puzzle.solve_briefly().filter(|found| found.len() == 1)?.pop()
    }

    fn wrong_entries(&self, solution: Option<&[Color]>) -> Option<Advice> {
        let Some(solution) = solution else {
            let Some(found) = self.position().solve_briefly() else { return Some(Advice::Undecided) };
            return found.is_empty().then_some(Advice::Unsolvable);
        };
        let colors = self.game.sheet().colors();
        let is_wrong = |vertex: &Vertex| {
            colors[vertex.index()].is_some() && colors[vertex.index()] != solution[vertex.index()]
        };
        let wrong: Vec<_> = Vertex::first(colors.len()).filter(is_wrong).collect();
        (!wrong.is_empty()).then_some(Advice::WrongEntries(wrong))
    }

    fn next_step(&self, solution: Option<&[Color]>) -> Advice {
        let is_unique = solution.is_some();
        let (puzzle, sheet, colors) = (&self.game.puzzle, self.game.sheet(), self.game.sheet().colors());
        let position = Position::new(puzzle, &colors);
        let mut noted = position.clone();
        let unfinished = self.unfinished_notes(solution);
        for vertex in colors.uncolored().into_iter().filter(|vertex| !unfinished.contains(vertex)) {
            noted.restrict(vertex, sheet.candidates(puzzle, vertex));
        }
        let noted = (noted.candidates() != position.candidates()).then(|| Finder::new(noted, is_unique));
        Advice::Hint(Box::new(Hint::new(Finder::new(position, is_unique), noted)))
    }
}
