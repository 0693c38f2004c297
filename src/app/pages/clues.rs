//! Why only one solution? Pulling a clue out, dropping the spare ones, and adding one that is missing.
//!
//! A pulled clue is out only here. A puzzle with fewer or more clues becomes the current one beside the user's own,
//! and never as a stage of it, so nothing stored is replaced.

use crate::Error;
use crate::app::protocol::keys::{ordinal, whole};
use crate::app::protocol::{Action, CluesAction, Facts, Input, Keys, Link, LinkedPuzzle, View};
use crate::app::shared::{Event, Model, Narration, Page, Pictures, Shown, examples};
use crate::exact::{Census, Needs, Trade, pinned_loop};
use crate::graph::{Board, BoardKind, Vertex};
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

pub(crate) struct Clues {
    history: History<Puzzle>,
    needs: Needs,
    moment: Moment,
}

/// What is being shown of the puzzle.
#[derive(Default)]
struct Moment {
    pulled: Option<Vertex>,
    /// The solutions without the pulled clue. It waits for the puzzle's own, which they are measured from.
    without: Option<Census>,
    /// The rank of the other solution that is showing.
    other: Option<usize>,
    is_swapped: bool,
    is_dropping: bool,
    /// The milliseconds since the trade appeared, and until a swap is through or the next clue may go.
    shown_for: f32,
    wait: f32,
}

impl Clues {
    /// It has no clue to look at until it is shown.
    pub fn new() -> Self {
        Self::of(Puzzle::empty(Board::of(BoardKind::default())))
    }

    fn of(puzzle: Puzzle) -> Self {
        Self { needs: Needs::new(&puzzle), history: History::new(puzzle), moment: Moment::default() }
    }

    pub fn take(&mut self, puzzle: Puzzle, model: &mut Model) {
        *self = Self::of(puzzle.clone());
        model.set_puzzle(puzzle);
        model.stage.select(None);
        model.stage.show_graph(0, false);
    }

    pub fn open(&mut self, link: &Link, model: &mut Model) -> Result<(), Error> {
        let puzzle = model.puzzle_or_first(link)?;
        let (pulled, other) = (link.keys.get("pull", whole::<usize>)?, link.keys.get("other", ordinal)?);
        if puzzle.is_bare() {
            return Err(Error::link("view", words::link::NO_CLUES.into()));
        } else if pulled.is_some_and(|index| puzzle.givens().get(index).is_none_or(|clue| clue.is_none())) {
            return Err(Error::link("pull", words::link::NO_CLUE_THERE.into()));
        }
        self.take(puzzle, model);
        let (pulled, other) = (pulled.map(Vertex::at), other.or(pulled.and(Some(0))));
        self.moment = Moment { pulled, other, is_swapped: link.keys.is_on("swap"), ..Moment::default() };
        Ok(())
    }

    fn act(&mut self, action: CluesAction, model: &mut Model) {
        match action {
            CluesAction::Swap => {
                (self.moment.is_swapped, self.moment.wait) = (!self.moment.is_swapped, MOVE_MS);
            }
            CluesAction::NextSolution => {
                let other = Some(self.trade(model).map_or(0, |(rank, _)| rank + 1));
                let Moment { pulled, without, .. } = std::mem::take(&mut self.moment);
                self.moment = Moment { pulled, without, other, ..Moment::default() };
            }
            CluesAction::DropSpare => self.moment.is_dropping = true,
            CluesAction::AddClue => {
                if let Some(clue) = model.current.census.as_ref().and_then(Census::best_clue) {
                    let mut puzzle = self.puzzle().clone();
                    puzzle.set_given(clue.vertex, clue.color);
                    self.history.push(puzzle);
                    self.publish(model);
                }
            }
        }
    }

    fn puzzle(&self) -> &Puzzle {
        self.history.current()
    }

    /// The puzzle as it is on screen.
    fn on_screen(&self) -> Puzzle {
        self.moment.pulled.map_or_else(|| self.puzzle().clone(), |clue| self.puzzle().without(clue))
    }

    fn census<'a>(&'a self, model: &'a Model) -> Option<&'a Census> {
        if self.moment.pulled.is_some() {
            self.moment.without.as_ref()
        } else {
            model.current.census.as_ref()
        }
    }

    /// The rank of the other solution that is showing, and the way to it or, after a swap, back.
    fn trade(&self, model: &Model) -> Option<(usize, Trade)> {
        let census = self.census(model)?;
        let rank = self.moment.other?.checked_rem(census.others().len())?;
        let (home, other) = (census.home()?, census.others().nth(rank)?);
        Some((
            rank,
            if self.moment.is_swapped { Trade::between(other, home) } else { Trade::between(home, other) },
        ))
    }

    /// Shows the present puzzle of the history with all its clues in, and makes it the current one.
    fn publish(&mut self, model: &mut Model) {
        let was_dropping = std::mem::take(&mut self.moment).is_dropping;
        if was_dropping || self.puzzle() != model.puzzle() {
            self.needs = Needs::new(self.puzzle());
            model.set_puzzle(self.puzzle().clone());
        }
    }

    /// Only the last puzzle becomes the current one, and a step for Undo. Those on the way have the same solution.
    fn drop_spare(&mut self, model: &mut Model) {
        let Some(clue) = self.needs.spare().next() else { return self.publish(model) };
        let fewer = self.puzzle().without(clue);
        if self.puzzle() != model.puzzle() {
            self.history.undo();
        }
        (self.needs, self.moment.wait) = (Needs::new(&fewer), DROP_MS);
        self.history.push(fewer);
    }

    fn story(&self, model: &Model) -> Narration {
        if self.moment.is_dropping {
            return Narration::new(HEADING, say::DROPPING).offer("Stop", Action::Cancel);
        }
        let (board, pulled, census) = (self.puzzle().board(), self.moment.pulled, self.census(model));
        let total = census.and_then(Census::total);
        let several = census.and_then(Census::several);
        let count = say::count(board, pulled, total);
        let verdict = || Narration::new(HEADING, words::solve::verdict(self.puzzle(), census));
        let mut story = match (self.trade(model), pulled, total) {
            (Some((rank, trade)), ..) => {
                let told = format!("{count} {}", say::trade(board, &trade, rank, several));
                Narration::new(HEADING, if self.moment.is_swapped { say::swapped() } else { told })
                    .offer("Swap", CluesAction::Swap)
                    .offer_if(total > Some(2), "Next solution", CluesAction::NextSolution)
            }
            (_, Some(_), Some(1)) if model.current.solutions() == Some(1) => {
                Narration::new(HEADING, format!("{count} {}", say::SPARE))
            }
            (_, Some(_), _) => Narration::new(HEADING, count),
            (.., Some(1)) => self.needs_story(model),
            (.., Some(2..)) => verdict().offer("Show two solutions", CluesAction::NextSolution),
            _ => verdict().offer_editor(self.puzzle()),
        };
        story.is_passing |= total.is_none();
        if let Some(clue) = pulled {
            return story.offer("Put it back", Action::Press(clue.index()));
        }
        story
            .offer_if(several.is_some() && self.moment.other.is_none(), "Add that clue", CluesAction::AddClue)
            .offer_if(self.history.states()[0] != *self.puzzle(), "Undo", Input::Undo)
    }

    fn needs_story(&self, model: &Model) -> Narration {
        if !self.needs.is_sorted() {
            return Narration::passing(HEADING, say::SORTING);
        }
        let mut story = Narration::new(HEADING, say::needs(&self.needs));
        // A loop of four is the plainest thing to show.
        let solution = model.current.solution().unwrap_or_default();
        let clues = self.needs.needed().map(|(clue, _)| clue);
        if let Some(clue) = clues.min_by_key(|&clue| pinned_loop(self.puzzle(), solution, clue).is_none()) {
            story = story.offer("Pull one out", Action::Press(clue.index()));
        }
        story
            .offer_if(self.needs.spare().next().is_some(), "Drop spare clues", CluesAction::DropSpare)
            .offer("Solve it", Action::TakeTo(View::Solve))
    }
}

impl Page for Clues {
    fn shown<'a>(&'a self, model: &'a Model) -> Shown<'a> {
        let total = self.census(model).and_then(Census::total);
        let clues = counted(self.on_screen().given_count() as u64, "clue");
        let mut keys = Keys::default();
        keys.put_some("pull", self.moment.pulled.map(Vertex::index));
        keys.put_some("other", self.moment.other.map(|rank| rank + 1));
        keys.put_on("swap", self.moment.is_swapped);
        Shown {
            puzzle: self.puzzle(),
            facts: Facts { text: format!("{clues} · {}", say::so_far(total)), alarm: total == Some(0) },
            title: HEADING.into(),
            link: Link { puzzle: Some(LinkedPuzzle::of(self.puzzle())), ..model.link(keys) },
            ..Shown::new(model, self.story(model))
        }
    }

    fn pictures(&self, model: &Model) -> Pictures {
        let (puzzle, census) = (self.on_screen(), self.census(model));
        let mut picture = match (self.trade(model), census.and_then(Census::home)) {
            (Some((_, trade)), Some(home)) => clues::trade(&puzzle, home, &trade),
            _ if self.moment.pulled.is_some() => Picture::still(&puzzle, puzzle.givens()),
            (_, Some(home)) if model.current.solutions() == Some(1) => {
                clues::needs(&puzzle, home, &self.needs)
            }
            _ => clues::shared(&puzzle, census),
        };
        picture.marks.extend(self.moment.pulled.map(Mark::Tie));
        picture.motion = Motion::after(self.moment.shown_for / MOVE_MS, 1.0 - self.moment.wait / MOVE_MS);
        picture.into()
    }

    fn handle(&mut self, event: Event, model: &mut Model) {
        match event {
            Event::Enter(_) if model.puzzle() == self.puzzle() => {}
            Event::Enter(_) if !model.puzzle().is_bare() => self.take(model.puzzle().clone(), model),
            Event::Enter(_) if self.puzzle().is_blank() => self.take(examples::puzzle(0), model),
            Event::Enter(_) => self.take(self.puzzle().clone(), model),
            Event::Clues(action) => self.act(action, model),
            Event::Pressed(vertex) if self.puzzle().givens()[vertex.index()].is_some() => {
                let pulled = Some(vertex).filter(|_| self.moment.pulled != Some(vertex));
                self.publish(model);
                (self.moment.pulled, self.moment.other) = (pulled, pulled.and(Some(0)));
                // The answer is the point, and not the edges of the cell that was pressed.
                model.stage.follow_picture();
                model.stage.hovered = None;
            }
            Event::Input(input @ (Input::Undo | Input::Redo)) => {
                match (input, self.moment.pulled) {
                    (Input::Undo, Some(_)) => {}
                    (Input::Undo, None) => self.history.undo(),
                    _ => self.history.redo(),
                }
                self.publish(model);
            }
            Event::Cancel | Event::Rest if self.moment.is_dropping => self.publish(model),
            Event::Tick(elapsed) => {
                self.moment.wait = (self.moment.wait - elapsed).max(0.0);
                self.moment.shown_for += if self.trade(model).is_some() { elapsed } else { 0.0 };
            }
            _ => {}
        }
    }

    fn work(&mut self, model: &mut Model) -> Work {
        let Some(solutions) = model.current.solutions() else { return Work::Remaining };
        if self.moment.is_dropping && self.needs.is_sorted() && self.moment.wait == 0.0 {
            self.drop_spare(model);
        }
        let counting = if let Some(clue) = self.moment.pulled {
            let puzzle = self.history.current();
            self.moment
                .without
                .get_or_insert_with(|| Census::new(&puzzle.without(clue), model.current.solution()))
                .work()
        } else if solutions == 1 {
            self.needs.work()
        } else {
            Work::Done
        };
        let is_moving =
            (self.moment.shown_for < MOVE_MS || self.moment.wait > 0.0) && self.trade(model).is_some();
        counting.and(Work::done_if(!is_moving && !self.moment.is_dropping))
    }
}
