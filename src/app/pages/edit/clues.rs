//! Why only one solution? Pulling a clue out, dropping the spare ones, and adding one that is missing.
//!
//! A pulled clue is out only here. A puzzle with fewer or more clues becomes the current one beside the user's own,
//! and never as a stage of it, so nothing stored is replaced.

use crate::Error;
use crate::app::protocol::edit::{CluesAction, CluesLink};
use crate::app::protocol::{Action, Facts, Input, Link, LinkedPuzzle, PageLink, View};
use crate::app::shared::{Event, Model, Narration, Page, Pictures, Shown};
use crate::exact::{Census, Needs, Trade, pinned_loop};
use crate::graph::Vertex;
use crate::numbers::counted;
use crate::play::History;
use crate::puzzle::Puzzle;
use crate::scene::{Mark, Motion, Picture, clues};
use crate::words::{self, clues as say};
use crate::work::Work;

/// How long a trade takes to come forward or to be swapped, and how long each spare clue waits to go.
const MOVE_MS: f32 = 700.0;
const DROP_MS: f32 = 350.0;
const HEADING: &str = "Why only one solution?";
const NEXT: Action = Action::Clues(CluesAction::NextSolution);

#[derive(Clone, Debug)]
pub(crate) struct Clues {
    history: History<Puzzle>,
    pulled: Option<Vertex>,
    needs: Needs,
    /// The solutions without the pulled clue. It waits for the puzzle's own, which they are measured from.
    without: Option<Census>,
    /// The rank of the other solution that is showing.
    other: Option<usize>,
    is_swapped: bool,
    /// The milliseconds since the trade appeared, and since it was swapped or a clue was dropped.
    shown_for: f32,
    moved_for: f32,
    is_dropping: bool,
}

impl Clues {
    pub fn new(puzzle: Puzzle) -> Self {
        Self::at(History::new(puzzle))
    }

    fn at(history: History<Puzzle>) -> Self {
        Self {
            pulled: None,
            needs: Needs::new(history.current()),
            without: None,
            other: None,
            is_swapped: false,
            shown_for: 0.0,
            moved_for: MOVE_MS,
            is_dropping: false,
            history,
        }
    }

    pub fn take(&mut self, puzzle: Puzzle, model: &mut Model) {
        *self = Self::new(puzzle.clone());
        model.set_puzzle(puzzle);
        model.stage.select(None);
        model.stage.show_graph(0, false);
    }

    pub fn open(&mut self, link: &Link, own: CluesLink, model: &mut Model) -> Result<(), Error> {
        let puzzle = model.puzzle_or_first(link)?;
        if puzzle.is_bare() {
            return Err(Error::link("view", "Only a Sudoku has clues to pull out.".into()));
        }
        if own.pulled.is_some_and(|index| puzzle.givens().get(index).is_none_or(|clue| clue.is_none())) {
            return Err(Error::link("pull", "The puzzle has no clue there.".into()));
        }
        self.take(puzzle, model);
        self.pull(own.pulled.map(Vertex::at), model);
        (self.other, self.is_swapped) = (own.other.or(self.other), own.is_swapped);
        Ok(())
    }

    pub fn act(&mut self, action: CluesAction, model: &mut Model) {
        match action {
            CluesAction::Swap => (self.is_swapped, self.moved_for) = (!self.is_swapped, 0.0),
            CluesAction::NextSolution => {
                self.other = Some(self.trade(model).map_or(0, |(rank, _)| rank + 1));
                (self.is_swapped, self.shown_for, self.moved_for) = (false, 0.0, MOVE_MS);
            }
            CluesAction::DropSpare => self.is_dropping = true,
            CluesAction::AddClue => {
                if let Some(clue) = model.current.census().and_then(Census::best_clue) {
                    let mut puzzle = self.puzzle().clone();
                    puzzle.set_given(clue.vertex, clue.color);
                    self.go(|history| history.push(puzzle), model);
                }
            }
        }
    }

    fn puzzle(&self) -> &Puzzle {
        self.history.current()
    }

    /// The puzzle as it is on screen.
    fn on_screen(&self) -> Puzzle {
        self.pulled.map_or_else(|| self.puzzle().clone(), |clue| self.puzzle().without(clue))
    }

    fn census<'a>(&'a self, model: &'a Model) -> Option<&'a Census> {
        if self.pulled.is_some() { self.without.as_ref() } else { model.current.census() }
    }

    /// The rank of the other solution that is showing, and the way to it or, after a swap, back.
    fn trade(&self, model: &Model) -> Option<(usize, Trade)> {
        let census = self.census(model)?;
        let rank = self.other?.checked_rem(census.others().len())?;
        let (home, other) = (census.home()?, census.others().nth(rank)?);
        Some((rank, if self.is_swapped { Trade::between(other, home) } else { Trade::between(home, other) }))
    }

    /// Makes a `change` to the history, and shows where that leads.
    fn go(&mut self, change: impl FnOnce(&mut History<Puzzle>), model: &mut Model) {
        let (before, mut history) = (self.puzzle().clone(), self.history.clone());
        change(&mut history);
        let earlier = std::mem::replace(self, Self::at(history));
        if *self.puzzle() == before {
            self.needs = earlier.needs;
        }
        model.set_puzzle(self.puzzle().clone());
    }

    fn pull(&mut self, clue: Option<Vertex>, model: &mut Model) {
        self.go(|_| {}, model);
        (self.pulled, self.other) = (clue, clue.map(|_| 0));
    }

    /// Only the last puzzle becomes the current one, and a step for Undo. Those on the way have the same solution.
    fn drop_spare(&mut self, model: &mut Model) {
        let spare = self.needs.spare().next();
        let Some(clue) = spare else { return self.go(|_| {}, model) };
        let fewer = self.puzzle().without(clue);
        if self.puzzle() != model.puzzle() {
            self.history.undo();
        }
        self.history.push(fewer);
        (self.needs, self.moved_for) = (Needs::new(self.puzzle()), 0.0);
    }

    fn story(&self, model: &Model) -> Narration {
        if self.is_dropping {
            return Narration::new(HEADING, say::DROPPING).offer("Stop", Action::Cancel);
        }
        let (board, pulled, census) = (self.puzzle().board(), self.pulled, self.census(model));
        let total = census.and_then(Census::total);
        let are_all_seen = census.is_some_and(|census| census.several().is_some());
        let count = say::count(board, pulled, total);
        let verdict = || Narration::new(HEADING, words::solve::verdict(self.puzzle(), census));
        let mut story = match (self.trade(model), pulled, total) {
            (Some((rank, trade)), ..) => {
                let told =
                    format!("{count} {}", say::trade(board, &trade, rank, census.and_then(Census::several)));
                let story = Narration::new(HEADING, if self.is_swapped { say::swapped() } else { told })
                    .offer("Swap", Action::Clues(CluesAction::Swap));
                if total > Some(2) { story.offer("Next solution", NEXT) } else { story }
            }
            (_, Some(_), Some(1)) if model.current.solutions() == Some(1) => {
                Narration::new(HEADING, format!("{count} {}", say::SPARE))
            }
            (_, Some(_), _) => Narration::new(HEADING, count),
            (.., Some(1)) => self.needs_story(model),
            (.., Some(2..)) => verdict().offer("Show two solutions", NEXT),
            _ => verdict().offer_editor(self.puzzle()),
        };
        story.is_passing |= total.is_none();
        if let Some(clue) = pulled {
            return story.offer("Put it back", Action::Press(clue.index()));
        }
        if are_all_seen && self.other.is_none() {
            story = story.offer("Add that clue", Action::Clues(CluesAction::AddClue));
        }
        let has_changed = self.history.states()[0] != *self.puzzle();
        if has_changed { story.offer("Undo", Action::Input(Input::Undo)) } else { story }
    }

    fn needs_story(&self, model: &Model) -> Narration {
        if !self.needs.is_sorted() {
            return Narration { is_passing: true, ..Narration::new(HEADING, say::SORTING) };
        }
        let mut story = Narration::new(HEADING, say::needs(&self.needs));
        // A loop of four is the plainest thing to show.
        let solution = model.current.solution().unwrap_or_default();
        let clues = self.needs.needed().map(|(clue, _)| clue);
        if let Some(clue) = clues.min_by_key(|&clue| pinned_loop(self.puzzle(), solution, clue).is_none()) {
            story = story.offer("Pull one out", Action::Press(clue.index()));
        }
        if self.needs.spare().next().is_some() {
            story = story.offer("Drop spare clues", Action::Clues(CluesAction::DropSpare));
        }
        story.offer("Solve it", Action::TakeTo(View::Solve))
    }
}

impl Page for Clues {
    fn shown<'a>(&'a self, model: &'a Model) -> Shown<'a> {
        let total = self.census(model).and_then(Census::total);
        let clues = counted(self.on_screen().given_count() as u64, "clue");
        let own = CluesLink {
            pulled: self.pulled.map(Vertex::index),
            other: self.other,
            is_swapped: self.is_swapped,
        };
        Shown {
            puzzle: self.puzzle(),
            facts: Facts { text: format!("{clues} · {}", say::so_far(total)), alarm: total == Some(0) },
            title: HEADING.into(),
            link: Link { puzzle: Some(LinkedPuzzle::of(self.puzzle())), ..model.link(PageLink::Clues(own)) },
            ..Shown::new(model, self.story(model))
        }
    }

    fn pictures(&self, model: &Model) -> Pictures {
        let (puzzle, census) = (self.on_screen(), self.census(model));
        let mut picture = match (self.trade(model), census.and_then(Census::home)) {
            (Some((_, trade)), Some(home)) => clues::trade(&puzzle, home, &trade),
            _ if self.pulled.is_some() => Picture::still(&puzzle, puzzle.givens()),
            (_, Some(home)) if model.current.solutions() == Some(1) => {
                clues::needs(&puzzle, home, &self.needs)
            }
            _ => clues::shared(&puzzle, census),
        };
        picture.marks.extend(self.pulled.map(Mark::Tie));
        picture.motion = Motion::after(self.shown_for / MOVE_MS, self.moved_for / MOVE_MS);
        picture.into()
    }

    fn handle(&mut self, event: Event, model: &mut Model) {
        match event {
            Event::Enter(_) if model.puzzle() != self.puzzle() => {
                let puzzle = if model.puzzle().is_bare() { self.puzzle() } else { model.puzzle() };
                self.take(puzzle.clone(), model);
            }
            Event::Pressed(vertex) if self.puzzle().givens()[vertex.index()].is_some() => {
                self.pull(Some(vertex).filter(|_| self.pulled != Some(vertex)), model);
                // The answer is the point, and not the edges of the cell that was pressed.
                model.stage.follow_picture();
                model.stage.hovered = None;
            }
            Event::Input(Input::Undo) if self.pulled.is_some() => self.pull(None, model),
            Event::Input(Input::Undo) => self.go(History::undo, model),
            Event::Input(Input::Redo) => self.go(History::redo, model),
            Event::Cancel | Event::Rest if self.is_dropping => self.go(|_| {}, model),
            Event::Tick(elapsed) => {
                self.moved_for += elapsed;
                self.shown_for += if self.trade(model).is_some() { elapsed } else { 0.0 };
            }
            _ => {}
        }
    }

    fn work(&mut self, model: &mut Model) -> Work {
        let Some(solutions) = model.current.solutions() else { return Work::Remaining };
        if self.is_dropping && self.needs.is_sorted() && self.moved_for >= DROP_MS {
            self.drop_spare(model);
        }
        let counting = if let Some(clue) = self.pulled {
            let puzzle = self.history.current();
            self.without
                .get_or_insert_with(|| Census::new(&puzzle.without(clue), model.current.solution()))
                .work()
        } else if solutions == 1 {
            self.needs.work()
        } else {
            Work::Done
        };
        let is_moving = self.shown_for.min(self.moved_for) < MOVE_MS && self.trade(model).is_some();
        counting.and(Work::done_if(!is_moving && !self.is_dropping))
    }
}
