//! The page's state, in three floors whose imports only run down:
//!
//! 1. `pages`, which do not know each other;
//! 2. `shared`: the one model, and what all pages are made of;
//! 3. `protocol`: the plain data that comes in and goes out.
//!
//! [`App`] stands on top, and only routes.

mod pages;
pub(crate) mod protocol;
mod shared;
mod worker;

use pages::Pages;

use protocol::{
    Action, Canvas, ColorClass, Export, Intent, JobId, Link, Move, News, Notice, Screen, StageAction, Task,
    View, WhyAction, Worksheet,
};
pub(crate) use shared::catalog::catalog;
pub(crate) use shared::csv::Csv;
use shared::examples::EXAMPLES;
use shared::intake::Intake;
pub(crate) use shared::paper::handout;
use shared::screen::Showing;
use shared::{Arrival, Event, Model, Next, Page, Panes, Shown, answer, paper};
pub(crate) use worker::Worker;

use crate::Error;
use crate::graph::Vertex;
use crate::read::ReadOptions;
use crate::scene::{Drawing, Point, scrubber};
use crate::work::Work;

/// Everything on the page. Its methods return soon: what is long is left to [`work`](Self::work).
pub(crate) struct App {
    view: View,
    pages: Pages,
    pub model: Model,
    panes: Panes,
}

impl App {
    /// The first screen.
    pub fn new() -> Self {
        let (view, model) = (View::default(), Model::new());
        let pages = Pages::new(&model);
        let panes = Panes::new(pages.get(view).pictures(&model).first);
        Self { view, pages, model, panes }
    }

    fn page(&self) -> &dyn Page {
        self.pages.get(self.view)
    }

    fn showing(&self) -> Showing<'_> {
        Showing::new(self.view, self.page(), &self.model, &self.panes)
    }

    /// Hands `event` to the page that is showing.
    fn tell(&mut self, event: Event) {
        self.pages.get_mut(self.view).handle(event, &mut self.model);
    }

    // What comes in.

    /// Carries out `action`. On an error nothing has changed.
    pub fn act(&mut self, action: Action) -> Result<(), Error> {
        let next = self.route(action)?;
        self.go(next);
        Ok(())
    }

    fn route(&mut self, action: Action) -> Result<Next, Error> {
        let (view, pages, model) = (self.view, &mut self.pages, &mut self.model);
        match action {
            Action::Learn(action) => return Ok(pages.learn.act(action)),
            Action::Solve(action) => return pages.solve.act(action, model),
            Action::Compare(action) => return Ok(pages.compare.act(action, model)),
            Action::Generate(action) => return Ok(pages.generate.act(action, model)),
            Action::Play(action) => return pages.play.act(action, model),
            Action::Edit(action) => return Ok(pages.edit.act(action, model)),
            Action::Clues(action) if view == View::Clues => pages.edit.clues.act(action, model),
            Action::Draw(action) if view == View::Draw => pages.draw.act(action, model)?,
            // The pointer may still move over the sheet in the frame in which it is left.
            Action::Draw(_) | Action::Clues(_) => {}

            Action::Move(movement) => self.steer(movement),
            Action::Input(input) => self.tell(Event::Input(input)),
            Action::Why(action) => self.tell(Event::Why(action)),
            Action::Press(index) => {
                if let Some(vertex) = model.staged_vertex(index) {
                    self.tell(Event::Pressed(vertex));
                }
            }
            Action::Colors(colors) => self.tell(Event::Colors(colors)),
            Action::Cancel => self.tell(Event::Cancel),
            Action::Rest => self.rest(),
            Action::TakeOffer(index) => self.take_offer(index)?,

            Action::Show(view) => return Ok(Next::Show(view)),
            Action::TakeTo(target) => {
                return Ok(Next::Open(target, Arrival::of(self.showing().shown.puzzle.clone())));
            }
            Action::OpenLink { fragment, game, work } => {
                self.open(Link::parse(&fragment)?.with_game(game))?;
                // These two pages may show another puzzle than the current one, so their links do not name it.
                let is_aside = matches!(self.view, View::Learn | View::Generate);
                if let Some(puzzle) = work.filter(|_| is_aside).and_then(|key| self.model.stored_puzzle(&key))
                {
                    self.model.set_puzzle(puzzle);
                }
            }
            Action::Recall(stored) => {
                model.recall(stored);
                if view == View::Check {
                    self.tell(Event::Enter(view));
                }
            }
            Action::OpenStored(key) => {
                let gone = || Error::Invalid("The browser no longer has it.".into());
                return Ok(Next::Open(view, Arrival::of(model.stored_puzzle(&key).ok_or_else(gone)?)));
            }
            Action::OpenListed(index) => {
                let puzzle = model.import.puzzles().get(index).cloned();
                return Ok(self.receive(puzzle.map(Arrival::of)));
            }
            Action::OpenExample(index) => {
                return Ok(self.receive(EXAMPLES.get(index).map(Arrival::of_example)));
            }

            Action::Stage(action) => {
                model.look(action);
                if matches!(action, StageAction::Select(_) | StageAction::MoveSelection { .. }) {
                    self.tell(Event::Selected);
                }
            }
            Action::Job { id, news } => self.deliver(id, news),
            Action::ReduceMotion(reduced) => model.reduced_motion = reduced,
        }
        Ok(Next::Stay)
    }

    /// Moves along the page's timeline. The picture's own vertex then takes the lead from the selection.
    fn steer(&mut self, movement: Move) {
        let is_explaining = || self.showing().shown.link.why.is_some();
        match movement {
            // A clicker has no other keys.
            Move::Step if is_explaining() => return self.tell(Event::Why(WhyAction::Next)),
            Move::Back if is_explaining() => return self.tell(Event::Why(WhyAction::Back)),
            Move::Speed(_) => {}
            _ => {
                self.tell(Event::Moved);
                self.model.stage.follow_picture();
            }
        }
        if let Some((playback, timeline)) = self.pages.get_mut(self.view).playback_mut() {
            playback.steer(movement, timeline);
        }
    }

    /// Stops the page's timeline, at the step that its link names.
    fn pause(&mut self) {
        if let Some((playback, timeline)) = self.pages.get_mut(self.view).playback_mut() {
            playback.seek(playback.destination(timeline));
        }
    }

    fn rest(&mut self) {
        self.pause();
        self.model.stage.hovered = None;
        self.model.stage.release();
        self.tell(Event::Rest);
    }

    fn take_offer(&mut self, index: usize) -> Result<(), Error> {
        let Some(offer) = self.showing().shown.narration.offers.into_iter().nth(index) else { return Ok(()) };
        offer.actions.into_iter().try_for_each(|action| self.act(action))
    }

    /// Begins to read pasted text or a file. Nothing else changes unless it holds something to open.
    pub fn read(&mut self, name: String, bytes: Vec<u8>, options: Option<ReadOptions>, intent: Intent) {
        let opened = match Link::in_text(&bytes) {
            _ if options.is_some() => None,
            Some(link) if intent == Intent::Preview => {
                return self.model.notices.push(self.model.import.preview_link(link));
            }
            None if intent == Intent::Preview => None,
            Some(link) => Some(link.and_then(|link| self.open(Link { embed: false, ..link }))),
            None if self.view == View::Check => self.pages.solve.read_log(&bytes, &mut self.model),
            None => None,
        };
        let Some(opened) = opened else {
            let job = self.model.new_job();
            return self.model.import.begin(Intake::new(name, bytes, options, intent, job));
        };
        self.model.import.abandon();
        self.model.notices.push(match opened {
            Ok(()) => Notice::Read { found: 1, listed: false, problems: Vec::new() },
            Err(error) => Notice::Read { found: 0, listed: false, problems: vec![error.to_string()] },
        });
    }

    /// Hands news to the page whose job it is.
    fn deliver(&mut self, id: JobId, news: News) {
        if self.model.import.waiting().is_some_and(|intake| intake.job == id) {
            return self.model.import.hear(news);
        }
        let event = if news == News::Failed { Event::Cancel } else { Event::News(news) };
        if let Some(owner) = self.pages.owner(id) {
            self.pages.get_mut(owner).handle(event, &mut self.model);
        }
    }

    // Going from page to page.

    fn go(&mut self, next: Next) {
        match next {
            Next::Stay => self.refresh(),
            Next::Show(view) => self.show(view),
            Next::Follow(link) => {
                if let Err(error) = self.open(*link) {
                    self.model.warn(error.to_string());
                }
            }
            Next::Open(view, arrival) => {
                let taker = self.pages.load(view, arrival, &mut self.model);
                self.show(taker);
            }
        }
    }

    /// A puzzle from outside is offered to the page that is showing.
    fn receive(&self, arrival: Option<Arrival>) -> Next {
        arrival.map_or(Next::Stay, |arrival| Next::Open(self.view, arrival))
    }

    fn show(&mut self, view: View) {
        let before = self.view;
        if view.page() != before.page() {
            self.pause();
            self.tell(Event::Leave);
        }
        self.view = view;
        self.model.stage.follow_picture();
        self.tell(Event::Enter(view));
        // A lone pane turns to the grid, where people expect to write.
        if view != before && (view == View::Check || self.page().shown(&self.model).pad.is_some()) {
            self.model.stage.show_graph(0, false);
        }
        self.refresh();
    }

    /// Opens the moment that `link` names, paused.
    fn open(&mut self, link: Link) -> Result<(), Error> {
        self.pages.open(&link, &mut self.model)?;
        self.model.stage.select(None);
        self.show(link.page.view());
        self.model.follow(&link);
        Ok(())
    }

    fn refresh(&mut self) {
        self.panes.refresh(self.pages.get(self.view), &mut self.model);
    }

    // One frame: time passes, work is done in slices, and the panes are composed.

    /// Lets `elapsed` milliseconds pass.
    pub fn tick(&mut self, elapsed: f32) {
        self.tell(Event::Tick(if self.model.reduced_motion { f32::INFINITY } else { elapsed }));
        if let Some((playback, timeline)) = self.pages.get_mut(self.view).playback_mut() {
            playback.tick(elapsed, timeline, self.model.reduced_motion);
        }
    }

    /// Does a slice of each piece of work, so that a long count does not hold up the run, nor the run the count.
    pub fn work(&mut self) -> Work {
        if let Some(imported) = self.model.import.finish() {
            self.model.notices.push(imported.notice);
            let next = self.receive(imported.puzzle.map(Arrival::of));
            self.go(next);
            return Work::Remaining;
        }
        let page = self.pages.get_mut(self.view);
        let moving = page.playback_mut().map_or(Work::Done, |(playback, timeline)| playback.work(timeline));
        let own = page.work(&mut self.model);
        let counting = self.model.current.work();
        let arranging = self.model.stage.work(&self.panes.picture.board).and(self.model.import.arrange());
        moving.and(own).and(counting).and(arranging)
    }

    /// Brings the panes up to date after `elapsed` milliseconds, and tells whether anything is in motion.
    pub fn compose(&mut self, elapsed: f32) -> bool {
        self.panes.compose(self.pages.get(self.view), &mut self.model, elapsed)
    }

    pub fn resize_pane(&mut self, pane: usize, size: f32) {
        self.model.stage.resize(pane, size);
    }

    // What goes out.

    pub fn screen(&self) -> Screen {
        self.showing().screen(self.model.import.waiting().map(|intake| intake.job).or(self.pages.job()))
    }

    /// What has happened since the last call.
    pub fn take_notices(&mut self) -> Vec<Notice> {
        std::mem::take(&mut self.model.notices)
    }

    /// What the job of the [screen](Self::screen) is.
    pub fn task(&self) -> Option<Task> {
        self.model.import.waiting().map(Intake::task).or_else(|| self.pages.task())
    }

    /// What `canvas` shows at a `size` in pixels.
    pub fn draw(&self, canvas: Canvas, size: Point) -> Drawing {
        match (canvas.pane(), self.page().playback()) {
            (Some(pane), _) => self.model.stage.draw(pane, self.panes.picture_in(pane)),
            _ if canvas == Canvas::Preview => self.model.import.draw(size.x),
            (_, Some((_, timeline))) if canvas == Canvas::Scrubber => scrubber::draw(timeline, size),
            _ => self.pages.figure(canvas, size),
        }
    }

    /// The vertex at `point` of a pane. A `rough` pointer, such as a finger, takes the nearest.
    pub fn hit(&self, pane: usize, point: Point, rough: bool) -> Option<Vertex> {
        self.model.stage.hit(pane, self.panes.picture_in(pane), point, rough)
    }

    /// The best coloring of the current graph.
    pub fn answer(&self) -> Vec<ColorClass> {
        answer::list(&self.model.current)
    }

    pub fn export(&self, what: Export) -> String {
        let (Shown { puzzle, link, .. }, model) = (self.showing().shown, &self.model);
        match what {
            Export::Line => puzzle.to_string(),
            // The rows of a nearly empty large grid would pass for as many small puzzles.
            Export::Grid if puzzle.to_grid().parse().as_ref() == Ok(puzzle) => puzzle.to_grid(),
            Export::Grid => puzzle.to_string(),
            Export::Dimacs => puzzle.to_dimacs(),
            Export::Print => paper::question(puzzle, &model.stage),
            Export::Answer => answer::text(&model.current),
            Export::AnswerCsv => answer::csv(&model.current),
            Export::Results => self.pages.compare.results_csv(),
            Export::EmbedLink => Link { embed: true, ..link }.to_string(),
            Export::FullLink => Link { embed: false, ..link }.to_string(),
            Export::Games => model.saved_games.export(),
        }
    }

    /// The first `steps` of the page's run, to be worked by hand.
    pub fn worksheet(&self, steps: usize) -> Result<Worksheet, Error> {
        paper::worksheet(self.showing().shown.run, &self.model, steps)
    }

    /// The steps numbered `first` to `last`, from 1, of the page's timeline.
    pub fn csv(&self, first: u64, last: u64) -> Result<Csv, String> {
        Csv::new(&self.showing(), first, last)
    }
}

#[cfg(test)]
mod tests;
