//! The sentences of the Play page, and what they offer next.

use super::Play;
use super::advice::Advice;
use super::hint::{DISMISS, HINT};
use crate::app::protocol::play::PlayAction;
use crate::app::protocol::{Action, Input, View};
use crate::app::shared::{Model, Narration, choices};
use crate::coloring::Bounds;
use crate::graph::{Color, Coloring, Vertex};
use crate::numbers::{clock, counted, vertices};
use crate::play::Sheet;
use crate::scene::prose::{Strong, clash_near, extra_rule, list};

const NEW_GAME: Action = Action::Play(PlayAction::NewGame);
/// More names than this are counted instead.
const MOST_NAMES: usize = 4;

impl Play {
    pub(super) fn story(&self, model: &Model) -> Narration {
        if self.wanted.is_some() {
            return Narration::of_job("New game", "Making a puzzle…");
        }
        if self.earlier.is_some() {
            let sentence = "You have played on since this link was made, so here is your later position.";
            return Narration::new("Your saved game", sentence)
                .offer("Play on", DISMISS)
                .offer("Start from the link instead", Action::Play(PlayAction::OpenEarlier));
        }
        let is_bare = self.game.puzzle.is_bare();
        if self.game.is_solved() {
            return model
                .current
                .bounds()
                .filter(|_| is_bare)
                .map_or_else(|| self.finish(), |bounds| self.challenge(bounds));
        }
        if let Some(advice) = &self.advice {
            return self.advise(advice).worded_for(model);
        }
        if let Some(clash) =
            clash_near(self.game.puzzle.board(), &self.game.sheet().colors(), model.stage.selected())
        {
            return Narration::new(
                "A clash",
                format!("{}{clash} No edge may join two vertices of one color.", self.remark),
            );
        }
        let is_untouched = self.game.sheet().colors() == self.game.puzzle.givens();
        let sentence = if is_bare && is_untouched {
            "Pick a vertex, then a color. No two neighbors may have the same one. How few colors do you need?"
                .into()
        } else if is_bare {
            let used = counted(self.colors_used().into(), "color");
            format!("{} to go, with {} so far.", vertices(self.game.blanks()), Strong(used))
        } else if self.notes_mode {
            format!(
                "{} Digits are written small, as the colors that a vertex might take.",
                Strong("Notes are on.")
            )
        } else if is_untouched {
            let rule = extra_rule(self.game.puzzle.board()).unwrap_or_default();
            format!("Pick a cell or a vertex, then a digit. No two neighbors may have the same color. {rule}")
        } else {
            format!("{} to go.", counted(self.game.blanks() as u64, "cell"))
        };
        let narration = Narration::new("Your move", self.remark.clone() + &sentence);
        if self.id.is_some() {
            return narration;
        }
        let mut unfinished = model.saved_games.games().iter().filter(|saved| !saved.solved);
        let of_this_puzzle = unfinished.clone().find(|saved| saved.puzzle == self.game.puzzle);
        match of_this_puzzle.or(unfinished.next().filter(|_| self.is_unasked)) {
            Some(saved) => narration
                .offer("Continue your saved game", Action::Play(PlayAction::ResumeGame(saved.id.clone()))),
            None if self.is_unasked && !is_bare => narration.offer("Another puzzle", NEW_GAME),
            None => narration,
        }
    }

    pub(super) fn colors_used(&self) -> u16 {
        self.game.sheet().colors().color_count()
    }

    /// What to say of a graph that is colored without a clash.
    fn challenge(&self, bounds: &Bounds) -> Narration {
        let used = self.colors_used();
        let done = Strong(format!("Colored with {}.", counted(used.into(), "color")));
        let watch = Action::TakeTo(View::Solve);
        if bounds.lower < used {
            let prospect = if bounds.upper < used { " It can be done." } else { "" };
            return Narration::new("Well done", format!("{done} Can you do it with fewer?{prospect}"))
                .offer("Start over", Action::Input(Input::Clear))
                .offer_run("Watch an algorithm", watch);
        }
        let proof = match used {
            0 => "there is no vertex".into(),
            1 => "every vertex needs one".into(),
            _ if bounds.rests_on_clique() => format!("{used} of its vertices are all joined to each other"),
            _ if bounds.rests_on_givens() => "the givens have that many".into(),
            _ if bounds.has_givens() => "a search has tried every way that keeps the givens".into(),
            _ => "a search has tried every way".into(),
        };
        Narration::new("Well done", format!("{done} Nobody can do it with fewer: {proof}."))
            .offer_run("Watch an algorithm", watch)
    }

    /// The first cell whose color has changed since they stood as `before`, or else whose notes have.
    pub(super) fn first_change(&self, before: &Sheet) -> Option<Vertex> {
        let (puzzle, sheet) = (&self.game.puzzle, self.game.sheet());
        let is_renoted = |&vertex: &Vertex| before.notes(puzzle, vertex) != sheet.notes(puzzle, vertex);
        self.recolored(before).or_else(|| puzzle.graph().vertices().find(is_renoted))
    }

    fn recolored(&self, before: &Sheet) -> Option<Vertex> {
        let (then, now) = (before.colors(), self.game.sheet().colors());
        Vertex::first(now.len()).find(|vertex| then[vertex.index()] != now[vertex.index()])
    }

    /// What has become of the cells since they stood as `before`, or else of the selected one. Without it, a screen
    /// reader would say nothing of a move.
    pub(super) fn remark_on(&self, before: &Sheet, selected: Option<Vertex>) -> Option<String> {
        let (puzzle, sheet) = (&self.game.puzzle, self.game.sheet());
        let vertex = self.recolored(before).or(selected)?;
        let (name, notes) = (puzzle.board().vertex_name(vertex), sheet.notes(puzzle, vertex));
        Some(match sheet.colors()[vertex.index()] {
            color if puzzle.givens()[vertex.index()].is_some() => format!("{name} is a given {color}. "),
            color if color.is_some() => format!("{name} is {color}. "),
            _ if puzzle.is_bare() => format!("{name} is uncolored. "),
            _ if notes.is_empty() => format!("{name} is empty. "),
            _ => format!("{name} has the notes {}. ", list(notes.iter())),
        })
    }

    /// Why `color` cannot be noted at `vertex`, if it is a digit of the puzzle and cannot.
    pub(super) fn why_no_note(&self, vertex: Vertex, color: Color) -> Option<String> {
        let (puzzle, colors) = (&self.game.puzzle, self.game.sheet().colors());
        if color.is_none() || color.get() > puzzle.k() {
            return None;
        }
        let (name, own) = (puzzle.board().vertex_name(vertex), colors[vertex.index()]);
        if own.is_some() {
            return Some(format!("{name} is {own}, and only an empty cell takes notes. "));
        }
        let &holder = puzzle.graph().neighbors(vertex).iter().find(|other| colors[other.index()] == color)?;
        Some(format!(
            "{name} cannot take the note {color}: its neighbor {} is {color}. ",
            puzzle.board().vertex_name(holder)
        ))
    }

    fn finish(&self) -> Narration {
        let time = if self.settings.shows_timer {
            format!(" in {}", clock(self.game.seconds))
        } else {
            String::new()
        };
        let hints =
            if self.game.hints == 0 { "no hint".into() } else { counted(self.game.hints.into(), "hint") };
        // Of a game that came solved in a link, neither is known.
        let record = if self.id.is_some() { format!("{time}, with {hints}") } else { String::new() };
        let sentence =
            format!("{}{record}. Every vertex has a color, and no edge joins two alike.", Strong("Solved"));
        choices::watch(Narration::new("Well done", sentence).offer("New game", NEW_GAME), "Watch it solved")
    }

    fn advise(&self, advice: &Advice) -> Narration {
        let name = |&vertex| Strong(self.game.puzzle.board().vertex_name(vertex));
        match advice {
            Advice::AllRight => Narration::new(
                "Check",
                format!("{} Every entry fits a solution.", Strong("So far, so good.")),
            ),
            Advice::WrongEntries(wrong) => {
                let sentence = match wrong.len() {
                    1 => format!("The entry at {} is not the solution's.", name(&wrong[0])),
                    ..=MOST_NAMES => {
                        format!("The entries at {} are not the solution's.", list(wrong.iter().map(name)))
                    }
                    many => format!("The {many} marked entries are not the solution's."),
                };
                Narration::new("A mistake", sentence).offer("Erase", HINT).offer("Leave it", DISMISS)
            }
            Advice::WrongNotes(vertex) => {
                let sentence = format!(
                    "The notes at {} leave out the digit that belongs there, and a hint takes them for all its candidates.",
                    name(vertex)
                );
                Narration::new("A mistake", sentence).offer("Complete them", HINT).offer("Leave it", DISMISS)
            }
            Advice::Unsolvable if self.analysis.solutions() == Some(0) => {
                Narration::new("No solution", "The givens themselves cannot be completed.")
                    .offer("Edit the puzzle", Action::TakeTo(View::Edit))
            }
            Advice::Unsolvable => Narration::new(
                "A mistake",
                "No solution agrees with all of these entries. Undo until one does.",
            ),
            Advice::Undecided => Narration::new(
                "Too open to tell",
                "A quick search neither found a solution nor ruled one out. Try again with more cells filled.",
            ),
            Advice::Hint(hint) => hint.narration(self.game.puzzle.board()),
        }
    }
}
