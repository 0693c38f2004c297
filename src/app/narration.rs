//! The sentence that describes what is on screen, and what it offers next.

use super::examples::{BACKTRACKING_SUFFERS, GREEDY_FAILS};
use super::player::Move;
use super::{Action, App};
use crate::coloring::{Algorithm, Reason};
use crate::scene::prose::{Chip, Strong, chips, counted, grouped};
use crate::scene::step;
use crate::timeline::Outcome;

const RUN: Action = Action::Move(Move::RunOrPause);

pub(super) struct Narration {
    pub heading: &'static str,
    pub sentence: String,
    pub offers: Vec<Offer>,
}

/// A button under the sentence.
pub(super) struct Offer {
    pub label: &'static str,
    pub actions: Vec<Action>,
}

impl Narration {
    fn new(heading: &'static str, sentence: String) -> Self {
        Self { heading, sentence, offers: Vec::new() }
    }

    fn offer(mut self, label: &'static str, actions: &[Action]) -> Self {
        self.offers.push(Offer { label, actions: actions.to_vec() });
        self
    }

    fn offer_algorithm(self, label: &'static str, algorithm: Algorithm) -> Self {
        self.offer(label, &[Action::Algorithm(algorithm.name().into()), RUN])
    }
}

impl App {
    pub(super) fn narration(&self) -> Narration {
        if self.generator.is_some() {
            return Narration::new("Generating", "Filling a board and removing clues…".into());
        }
        if let Some(clique) = self.stage.clique {
            return self.lone_clique(clique);
        }
        if self.intro {
            let degree = self.subject.puzzle().graph().neighbors(crate::Vertex::new(0)).len();
            let sentence = format!(
                "{} Each cell is a vertex, joined to the {degree} cells it must differ from. Each digit is a color.",
                Strong("Sudoku is graph coloring."),
            );
            return Narration::new("The idea", sentence).offer("Color it", &[RUN]);
        }
        match self.solve.run.reason() {
            None => self.ending(),
            Some(_) if self.solve.player.is_seeking() => {
                Narration::new("Seeking", "Replaying the run to reach that step. Pause stops it here.".into())
            }
            Some(_) if self.solve.player.is_fleeting() => Narration::new(
                "Running",
                "Too fast for reasons. Pause at any moment to see why the next step is taken.".into(),
            ),
            Some(reason) => self.next_step(&reason),
        }
    }

    fn lone_clique(&self, clique: usize) -> Narration {
        let board = self.subject.puzzle().board();
        let size = board.graph().clique(clique).len();
        let sentence = format!(
            "The {size} vertices of {} are all joined to each other, by {} edges. No two can share a color, so {}.",
            Strong(board.clique_name(clique)),
            size * (size - 1) / 2,
            Strong(format!("at least {size} colors are needed")),
        );
        Narration::new("One clique", sentence).offer("Show the whole graph", &[Action::ShowClique(None)])
    }

    fn next_step(&self, reason: &Reason) -> Narration {
        let board = self.subject.puzzle().board();
        match *reason {
            Reason::Color { ref choice, color }
                if self.solve.wrong_choice() == Some(self.solve.run.state().step()) =>
            {
                let sentence = format!(
                    "{} are free at {}, and it guesses {}. So far a solution was within reach; {}.",
                    chips(choice.free.clone()),
                    Strong(board.vertex_name(choice.vertex)),
                    Chip(color),
                    Strong("no solution agrees with this step"),
                );
                self.offer_backtracking(Narration::new("First wrong choice", sentence))
            }
            Reason::Color { color, .. } if color.get() > board.k() => {
                self.offer_remedies(Narration::new("Next step", step::sentence(board, reason)))
            }
            _ => Narration::new("Next step", step::sentence(board, reason)),
        }
    }

    fn ending(&self) -> Narration {
        let (puzzle, state) = (self.subject.puzzle(), self.solve.run.state());
        let (steps, k) = (counted(state.step(), "step"), puzzle.k());
        let end = |sentence| Narration::new("Result", sentence);
        let example = |index| [Action::OpenExample(index), RUN];
        if let Some((a, b)) = puzzle.graph().clashes(puzzle.givens()).next() {
            let [first, second] = [a, b].map(|vertex| Strong(puzzle.board().vertex_name(vertex)));
            let chip = Chip(puzzle.givens()[a.index()]);
            let sentence = format!(
                "{} {first} and {second} are neighbors, yet both are given {chip}.",
                Strong("No solution.")
            );
            return end(sentence).offer("Open an example", &[Action::OpenExample(0)]);
        }
        let solved = Strong("Solved");
        match (state.outcome(), self.solve.options().algorithm) {
            (Outcome::ExtraColors, _) => {
                let blame = match self.subject.solutions() {
                    Some(0) => format!("No algorithm could do with {k}: this puzzle has no solution."),
                    _ => "It never takes back a bad guess.".into(),
                };
                let used = self.solve.highest_color();
                self.offer_remedies(end(format!(
                    "{} It needed {used} colors, and the board has {k}. {blame}",
                    Strong("Greedy failed.")
                )))
            }
            (Outcome::NoSolution, _) => {
                let sentence = format!(
                    "{} In {steps} every choice led to a dead end, which proves it.",
                    Strong("No solution.")
                );
                end(sentence).offer("Now watch a long search", &example(BACKTRACKING_SUFFERS))
            }
            _ if state.step() == 0 => end(format!("{solved} already: every vertex is given."))
                .offer("Open an example", &[Action::OpenExample(0)]),
            (_, Algorithm::Dsatur) => {
                let sentence = format!(
                    "{solved} in {steps}, with {k} colors and no step back. Greedy is not always so lucky."
                );
                end(sentence).offer("Now watch it fail", &example(GREEDY_FAILS))
            }
            (_, algorithm) => {
                let (colorings, undone) =
                    (counted(state.colorings(), "coloring"), grouped(state.uncolorings()));
                let end = end(format!("{solved} in {steps}: {colorings}, with {undone} taken back."));
                if algorithm == Algorithm::Backtracking {
                    end.offer_algorithm("Now let DSatur choose", Algorithm::DsaturBacktracking)
                } else {
                    end.offer_algorithm("Now try it without DSatur", Algorithm::Backtracking)
                }
            }
        }
    }

    fn offer_remedies(&self, narration: Narration) -> Narration {
        self.offer_backtracking(match self.solve.wrong_choice() {
            Some(_) => narration.offer("Where it went wrong", &[Action::FirstWrongChoice]),
            None => narration,
        })
    }

    fn offer_backtracking(&self, narration: Narration) -> Narration {
        if self.solve.options().algorithm.method().backtracks {
            return narration;
        }
        narration.offer_algorithm("Try backtracking", Algorithm::DsaturBacktracking)
    }
}
