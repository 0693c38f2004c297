//! Hints and checks. Both start from the player's own entries and notes.

use super::Play;
use super::hint::Hint;
use crate::app::protocol::play::Asked;
use crate::graph::{Color, Coloring, Vertex};
use crate::logic::{Finder, Position};
use crate::scene::{Mark, Picture, Tone};
use crate::work::Work;

#[derive(Clone, Debug)]
pub(super) enum Advice {
    /// The check found nothing wrong.
    AllRight,
    WrongEntries(Vec<Vertex>),
    /// The notes here leave out the color of the solution.
    WrongNotes(Vertex),
    /// The position has no solution, and there is no one solution to compare it with.
    Unsolvable,
    /// Whether the position has a solution takes too long to find out.
    Undecided,
    Hint(Box<Hint>),
}

impl Advice {
    /// Looks for the hint for a slice.
    pub fn work(&mut self) -> Work {
        if let Self::Hint(hint) = self { hint.work() } else { Work::Done }
    }

    /// What to ask for, to be given it again.
    pub fn asked(&self) -> Asked {
        match self {
            Self::AllRight => Asked::Check,
            Self::Hint(hint) => hint.stage(),
            _ => Asked::Where,
        }
    }

    pub fn illustrate(&self, picture: &mut Picture) {
        match self {
            Self::WrongEntries(vertices) => {
                picture.marks.extend(vertices.iter().map(|&v| Mark::Outline(v, Tone::Trouble)));
            }
            Self::WrongNotes(vertex) => picture.marks.push(Mark::Outline(*vertex, Tone::Trouble)),
            Self::Hint(hint) => hint.illustrate(picture),
            Self::AllRight | Self::Unsolvable | Self::Undecided => {}
        }
    }
}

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
                if !steps.is_empty() {
                    self.game.write(|sheet, puzzle| steps.iter().for_each(|step| sheet.apply(puzzle, step)));
                }
            }
            Some(Advice::WrongEntries(vertices)) => {
                self.game.write(|sheet, _| {
                    for &vertex in vertices.iter() {
                        sheet.erase(vertex);
                    }
                });
            }
            Some(Advice::WrongNotes(vertex)) => {
                self.game.write(|sheet, puzzle| sheet.complete_notes(puzzle, *vertex));
            }
            _ => {
                self.game.hints = self.game.hints.saturating_add(1);
                self.advice = Some(self.first_hint());
            }
        }
    }

    /// Gives the advice that a link has `asked` for again. That is no further hint.
    pub(super) fn advise_again(&mut self, asked: Asked, leg: Option<usize>, why: Option<usize>) {
        if asked == Asked::Check {
            return self.check();
        }
        self.advice = Some(self.first_hint());
        if let Some(Advice::Hint(hint)) = &mut self.advice {
            hint.open(asked, leg, why);
        }
    }

    /// A mistake to mend, or else where to look next.
    fn first_hint(&self) -> Advice {
        let solution = self.solution();
        let mistake =
            self.wrong_entries(solution.as_deref()).or_else(|| self.wrong_notes(solution.as_deref()?));
        mistake.unwrap_or_else(|| self.next_step(solution.is_some()))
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

    fn wrong_notes(&self, solution: &[Color]) -> Option<Advice> {
        let (sheet, colors) = (self.game.sheet(), self.game.sheet().colors());
        let mut blanks = colors.uncolored().into_iter();
        blanks
            .find(|&vertex| !sheet.candidates(&self.game.puzzle, vertex).contains(solution[vertex.index()]))
            .map(Advice::WrongNotes)
    }

    fn next_step(&self, is_unique: bool) -> Advice {
        let (puzzle, sheet, colors) = (&self.game.puzzle, self.game.sheet(), self.game.sheet().colors());
        let position = Position::new(puzzle, &colors);
        let mut noted = position.clone();
        for vertex in colors.uncolored() {
            noted.restrict(vertex, sheet.candidates(puzzle, vertex));
        }
        let noted = (noted.candidates() != position.candidates()).then(|| Finder::new(noted, is_unique));
        Advice::Hint(Box::new(Hint::new(Finder::new(position, is_unique), noted)))
    }
}
