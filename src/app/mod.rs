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
    Action, Canvas, ColorClass, Export, Intent, Job, JobId, Link, Move, News, Notice, Screen, StageAction,
    View, WhyAction, Worksheet,
};
pub(crate) use shared::catalog::catalog;
pub(crate) use shared::csv::Csv;
use shared::import::Intake;
pub(crate) use shared::paper::handout;
use shared::screen::Showing;
use shared::{Event, Model, Next, Page, Panes, Shown, answer, examples, paper};
pub(crate) use worker::Worker;

use crate::Error;
use crate::coloring::Recipe;
use crate::graph::Vertex;
use crate::puzzle::Puzzle;
use crate::read::ReadOptions;
use crate::scene::{Drawing, Point, Thumbnail, scrubber};
use crate::words::{self, examples::EXAMPLES};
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
    pub fn act(&mut self, action: impl Into<Action>) -> Result<(), Error> {
        let next = self.route(action.into())?;
        self.go(next)
    }

    fn route(&mut self, action: Action) -> Result<Next, Error> {
        let (view, pages, model) = (self.view, &mut self.pages, &mut self.model);
        match action {
            Action::Learn(action) => return Ok(pages.learn.act(action)),
            Action::Solve(action) => return pages.solve.act(action, model),
            Action::Compare(action) => pages.compare.act(action, model),
            Action::Generate(action) => pages.generate.act(action, model),
            Action::Play(action) => return pages.play.act(action, model),
            Action::Edit(board) => return Ok(pages.edit.change_board(board, model)),
            Action::Draw(action) if view == View::Draw => pages.draw.act(action, model)?,
            // The pointer may still move over the sheet in the frame in which it is left.
            Action::Draw(_) => {}

            Action::Clues(action) => self.tell(Event::Clues(action)),
            Action::Move(movement) => self.steer(movement),
            Action::Input(input) => self.tell(Event::Input(input)),
            Action::Why(action) => self.tell(Event::Why(action)),
            Action::Tree(action) => {
                model.stage.follow_picture();
                self.tell(Event::Tree(action));
            }
            Action::Press(index) => {
                if let Some(vertex) = model.staged_vertex(index) {
                    self.tell(Event::Pressed(vertex));
                }
            }
            Action::Colors(colors) => self.tell(Event::Colors(colors)),
            Action::Cancel => self.tell(Event::Cancel),
            Action::Rest => self.rest(),
            Action::TakeOffer(index) => {
                if let Some((_, action)) = self.showing().shown.narration.offers.into_iter().nth(index) {
                    return self.route(action);
                }
            }
            Action::All(actions) => actions.into_iter().try_for_each(|action| self.act(action))?,

            Action::Show(view) => return Ok(Next::Show(view)),
            Action::TakeTo(target) => return Ok(Next::Open(target, self.showing().shown.puzzle.clone())),
            Action::OpenLink { fragment, game, work } => {
                self.open(Link { game, ..Link::parse(&fragment)? })?;
                // These two pages may show another puzzle than the current one, so their links do not name it.
                let is_aside = matches!(self.view, View::Learn | View::Generate);
                if let Some(puzzle) = work.filter(|_| is_aside).and_then(|key| self.model.stored_puzzle(&key))
                {
                    self.model.set_puzzle(puzzle);
                }
            }
            Action::Recall(stored) => {
                model.recall(&stored);
                if view == View::Check {
                    self.tell(Event::Enter(view));
                }
            }
            Action::OpenStored(key) => {
                let puzzle =
                    model.stored_puzzle(&key).ok_or(Error::Invalid(words::link::NOT_STORED.into()))?;
                return Ok(Next::Open(view, puzzle));
            }
            Action::OpenListed(index) => {
                return Ok(model
                    .import
                    .puzzles()
                    .get(index)
                    .map_or(Next::Stay, |puzzle| Next::Open(view, puzzle.clone())));
            }
            Action::OpenExample(index) => {
                if let Some(example) = EXAMPLES.get(index) {
                    self.load(view, examples::puzzle(index), Some(example.recipe()));
                }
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

    /// Begins to read pasted text or a file. Nothing else changes unless it holds something to open.
    pub fn read(&mut self, name: String, bytes: Vec<u8>, options: Option<ReadOptions>, intent: Intent) {
        self.model.import.intake = None;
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
            let id = JobId(self.model.next_number());
            return self.model.import.intake = Some(Intake::new(name, bytes, options, intent, id));
        };
        let problems = Vec::from_iter(opened.as_ref().err().map(Error::to_string));
        self.model.notices.push(Notice::Read { found: opened.is_ok().into(), listed: false, problems });
    }

    /// Hands news to the page whose job it is.
    fn deliver(&mut self, id: JobId, news: News) {
        if self.model.import.job().is_some_and(|job| job.id == id) {
            return self.model.import.take_news(news);
        }
        let event = if news == News::Failed { Event::Cancel } else { Event::News(news) };
        // A job that was canceled or replaced is nobody's.
        let owner = self.pages.jobs().into_iter().find_map(|(view, job)| (job?.id == id).then_some(view));
        if let Some(owner) = owner {
            self.pages.get_mut(owner).handle(event, &mut self.model);
        }
    }

    // Going from page to page.

    fn go(&mut self, next: Next) -> Result<(), Error> {
        match next {
            Next::Stay => self.refresh(),
            Next::Show(view) => self.show(view),
            Next::Follow(link) => self.open(*link)?,
            Next::Open(view, puzzle) => self.load(view, puzzle, None),
        }
        Ok(())
    }

    /// Offers a puzzle to the page of `view`. An example comes with the algorithm that shows its `lesson`.
    fn load(&mut self, view: View, puzzle: Puzzle, lesson: Option<Recipe>) {
        let taker = self.pages.load(view, puzzle, lesson, &mut self.model);
        self.show(taker);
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
        self.show(link.view);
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
        if let Some((notice, puzzle)) = self.model.import.finish() {
            self.model.notices.push(notice);
            if let Some(puzzle) = puzzle {
                self.load(self.view, puzzle, None);
            }
            return Work::Remaining;
        }
        let page = self.pages.get_mut(self.view);
        let moving = page.playback_mut().map_or(Work::Done, |(playback, timeline)| playback.work(timeline));
        let own = page.work(&mut self.model);
        let counting = self.model.current.work();
        let arranging = self.model.stage.work(&self.panes.picture.board);
        let previewing = self.model.import.thumbnail.as_mut().map_or(Work::Done, Thumbnail::work);
        moving.and(own).and(counting).and(arranging).and(previewing)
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
        self.showing().screen(self.job().map(|job| job.id))
    }

    /// What has happened since the last call.
    pub fn take_notices(&mut self) -> Vec<Notice> {
        std::mem::take(&mut self.model.notices)
    }

    /// The job that the worker should be on. Any others wait.
    pub fn job(&self) -> Option<&Job> {
        self.model.import.job().or(self.pages.jobs().into_iter().find_map(|(_, job)| job))
    }

    /// What `canvas` shows at a `size` in pixels.
    pub fn draw(&self, canvas: Canvas, size: Point) -> Drawing {
        match (canvas.pane(), self.page().playback()) {
            (Some(pane), _) => self.model.stage.draw(pane, self.panes.picture_in(pane)),
            _ if canvas == Canvas::Preview => {
                self.model.import.thumbnail.as_ref().map(|it| it.draw(size.x)).unwrap_or_default()
            }
            (_, Some((_, timeline))) if canvas == Canvas::Scrubber => scrubber::draw(timeline, size),
            _ => self.page().figure(canvas, size),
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
            Export::Results => self.pages.compare.experiment.results.csv(),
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
    pub fn csv(&self, first: u64, last: u64) -> Result<Csv, Error> {
        Csv::new(&self.showing(), first, last)
    }
}

#[cfg(test)]
mod tests;
