//! The Solve page: one algorithm on the current puzzle. Its run is watched, predicted, or matched against a
//! student's log. Predict and Check take their puzzle and algorithm from Watch, and follow when those change.

mod check;
mod explorer;
mod predict;
mod watch;

use check::{Check, Incoming};
use predict::Predict;
use watch::Watch;

use crate::Error;
use crate::app::protocol::solve::{Mode, Score, SolveAction, SolveLink, SolvePanel, Topic, TreeLook};
use crate::app::protocol::{Change, Link, Move, PageLink, Panel};
use crate::app::shared::recipes::{self, OwnOrdering};
use crate::app::shared::{Event, Model, Next, Page, Pictures, Playback, Revision, Shown};
use crate::check::{Log, Rule};
use crate::coloring::{Algorithm, Recipe, RunSpec};
use crate::graph::Vertex;
use crate::puzzle::Puzzle;
use crate::scene::{Drawing, Point};
use crate::timeline::Timeline;
use crate::work::Work;

pub(crate) struct Solve {
    mode: Mode,
    /// Of the puzzle that the runs are on.
    revision: Revision,
    watch: Watch,
    predict: Predict,
    check: Check,
    /// Whether Check holds its log to no algorithm.
    accepts_any: bool,
}

impl Solve {
    /// The first screen.
    pub fn new(model: &Model) -> Self {
        let (watch, rule) = (Watch::first_screen(model), Rule::Any(model.puzzle().clone()));
        Self {
            mode: Mode::Watch,
            revision: model.revision(),
            predict: Predict::new(watch.run(), 0, Score::default()),
            check: Check::new(rule, Log::default(), Move::Start, TreeLook::default()),
            accepts_any: false,
            watch,
        }
    }

    pub fn act(&mut self, action: SolveAction, model: &mut Model) -> Result<Next, Error> {
        self.catch_up(model);
        match action {
            SolveAction::Change(change) => self.change(change, model),
            SolveAction::Watch(action) => {
                self.set_mode(Mode::Watch, model);
                self.watch.act(action, model);
            }
            SolveAction::NextQuestion if self.mode == Mode::Predict => self.predict.go_on(),
            SolveAction::NextQuestion => return Ok(Next::Stay),
            SolveAction::Tree(action) => match self.mode {
                Mode::Watch => self.watch.explore(action),
                Mode::Predict => {}
                Mode::Check => self.check.explore(action),
            },
            SolveAction::CheckSteps(bytes) => {
                self.check_steps(Incoming::read(&bytes, model.puzzle())?, model);
            }
            SolveAction::ReadLogAs(told) => {
                model.set_own_log(model.log().read_as(told, model.puzzle().board()));
                self.set_mode(Mode::Check, model);
            }
            SolveAction::AcceptAny => {
                self.accepts_any = true;
                self.set_mode(Mode::Check, model);
            }
            SolveAction::TakeBetterFit => self.take_better_fit(model),
        }
        Ok(Next::Show(self.mode.view()))
    }

    pub fn open(&mut self, link: &Link, own: &SolveLink, model: &mut Model) -> Result<(), Error> {
        let puzzle = model.puzzle_or_first(link)?;
        let log = Log::from_link(&own.log, puzzle.board())?;
        let algorithm = own.recipe.algorithm;
        own.recipe.check_against(puzzle.graph())?;
        if own.mode != Mode::Watch && !algorithm.has_rule() {
            let cause = format!("The steps of {algorithm} cannot be predicted or checked.");
            return Err(Error::link("algo", cause));
        }
        model.open_puzzle(puzzle, link);
        self.revision = model.revision();
        self.pause();
        self.watch.open(link, own, model);
        self.mode = own.mode;
        match own.mode {
            Mode::Watch => {}
            Mode::Predict => {
                self.predict = Predict::new(self.watch.run(), link.step, own.score).answered(own.answer);
            }
            Mode::Check => {
                model.set_linked_log(log);
                self.accepts_any = own.accepts_any;
                self.check =
                    Check::new(self.rule(model), model.log().clone(), Move::Seek(link.step), own.tree);
            }
        }
        Ok(())
    }

    /// Starts over if another page has changed the puzzle.
    fn catch_up(&mut self, model: &Model) {
        if self.revision != model.revision() {
            self.revision = model.revision();
            self.watch.restart(self.recipe_for_another_puzzle(), None, model);
        }
    }

    fn recipe(&self) -> &Recipe {
        self.watch.run().recipe()
    }

    fn recipe_for_another_puzzle(&self) -> Recipe {
        Recipe { own_order: Vec::new(), ..self.recipe().clone() }
    }

    fn change(&mut self, change: Change, model: &Model) {
        let recipe = recipes::changed(self.recipe(), change);
        self.accepts_any = false;
        if change == Change::OwnOrder {
            self.set_mode(Mode::Watch, model);
            self.watch.restart(recipe, self.watch.colors(), model);
            self.watch.tell(Topic::Order);
        } else {
            self.rerun(recipe, self.watch.colors(), model);
        }
    }

    /// Starts another run, in the mode that the user is in if its algorithm allows.
    fn rerun(&mut self, recipe: Recipe, colors: Option<u16>, model: &Model) {
        let mode = if recipe.algorithm.has_rule() { self.mode } else { Mode::Watch };
        self.watch.restart(recipe, colors, model);
        self.set_mode(mode, model);
    }

    /// Carries the moment over to `mode`, and brings that up to date with the run.
    fn set_mode(&mut self, mode: Mode, model: &Model) {
        let is_change = mode != self.mode;
        if is_change {
            self.stop_mode();
        }
        self.mode = mode;
        if mode == Mode::Watch {
            return;
        }
        self.watch.begin();
        if !self.recipe().algorithm.has_rule() && mode == Mode::Check {
            self.accepts_any = true;
        } else if !self.recipe().algorithm.has_rule() {
            self.watch.restart(self.recipe().with_algorithm(Algorithm::default()), None, model);
        }
        let run = self.watch.run();
        if mode == Mode::Predict {
            let step = self.watch.unfinished_step();
            if self.predict.run().spec() != run.spec() {
                self.predict = Predict::new(run, step, Score::default());
            } else if is_change && step != self.predict.step() {
                // Going back begins another round.
                let score = if step > self.predict.step() { self.predict.score } else { Score::default() };
                self.predict = Predict::new(run, step, score);
            }
        } else if !self.check.is_of(&self.rule(model), model.log()) {
            self.check.restart(self.rule(model), model.log().clone(), Move::End);
        }
    }

    /// Stops the mode that is showing. Watch goes on from where the predictions have got to.
    fn stop_mode(&mut self) {
        self.pause();
        if self.mode == Mode::Predict && self.predict.run().spec() == self.watch.run().spec() {
            self.watch.seek(self.predict.step());
        }
    }

    fn is_accepting_any(&self) -> bool {
        self.mode == Mode::Check && self.accepts_any
    }

    /// What Check holds its log to.
    fn rule(&self, model: &Model) -> Rule {
        if self.accepts_any {
            Rule::Any(model.puzzle().clone())
        } else {
            Rule::Of(self.watch.run().spec().clone())
        }
    }

    /// Checks the steps of a log, and plays them.
    fn check_steps(&mut self, log: Incoming, model: &mut Model) {
        self.set_mode(Mode::Check, model);
        self.check.take(log, model);
    }

    fn take_better_fit(&mut self, model: &Model) {
        if let Some(RunSpec { recipe, puzzle, .. }) = self.check.better_fit().cloned() {
            self.watch.restart(recipe, puzzle.color_limit(), model);
            self.set_mode(Mode::Check, model);
        }
    }

    /// Watches `puzzle` from its start: an example with the recipe of its `lesson`.
    pub fn load(&mut self, puzzle: Puzzle, lesson: Option<Recipe>, model: &mut Model) {
        let recipe = lesson.clone().unwrap_or_else(|| self.recipe_for_another_puzzle());
        model.set_puzzle(puzzle);
        self.revision = model.revision();
        self.watch.restart(recipe, None, model);
        if lesson.is_none() {
            self.watch.tell(Topic::Choices);
        }
    }

    /// Check takes text that is plainly a log or an answer.
    pub fn read_log(&mut self, bytes: &[u8], model: &mut Model) -> Option<Result<(), Error>> {
        let log = Incoming::if_unmistakable(bytes, model.puzzle())?;
        Some(log.map(|log| self.check_steps(log, model)))
    }

    /// The search tree, at a `size` in pixels.
    pub fn tree(&self, size: Point) -> Drawing {
        if self.mode == Mode::Check { self.check.tree(size) } else { self.watch.tree(size) }
    }

    fn mode(&self) -> &dyn Page {
        match self.mode {
            Mode::Watch => &self.watch,
            Mode::Predict => &self.predict,
            Mode::Check => &self.check,
        }
    }

    fn mode_mut(&mut self) -> &mut dyn Page {
        match self.mode {
            Mode::Watch => &mut self.watch,
            Mode::Predict => &mut self.predict,
            Mode::Check => &mut self.check,
        }
    }

    fn pause(&mut self) {
        if let Some((playback, _)) = self.playback_mut() {
            playback.pause();
        }
    }

    fn panel(&self, model: &Model) -> SolvePanel {
        let ordering = if self.watch.is_ordering() { OwnOrdering::UnderWay } else { OwnOrdering::Available };
        // A log that goes back is held to a search, whatever was chosen.
        let held_to = self.check.rule().recipe().filter(|_| self.mode == Mode::Check);
        SolvePanel {
            recipe: recipes::panel(held_to.unwrap_or(self.recipe()), model.puzzle().board(), ordering),
            watch: (self.mode == Mode::Watch).then(|| self.watch.panel(model)),
            tree: match self.mode {
                Mode::Watch => self.watch.tree_panel(),
                Mode::Predict => None,
                Mode::Check => self.check.tree_panel(),
            },
            accepts_any: self.is_accepting_any(),
        }
    }

    /// The link of the mode that is showing, with what all modes share.
    fn link(&self, mut link: Link) -> Link {
        if let PageLink::Solve(own) = &mut link.page {
            (own.mode, own.recipe, own.accepts_any) =
                (self.mode, self.recipe().clone(), self.is_accepting_any());
        }
        Link { puzzle: link.puzzle.filter(|_| !self.watch.is_intro()), colors: self.watch.colors(), ..link }
    }

    fn enter(&mut self, mode: Mode, model: &mut Model) {
        self.catch_up(model);
        self.set_mode(mode, model);
        model.stage_board(self.watch.run().puzzle().board());
        // No step changes a given, so it is no answer to start from.
        let is_given = |vertex: Vertex| model.puzzle().givens()[vertex.index()].is_some();
        if self.mode == Mode::Predict && model.stage.selected().is_some_and(is_given) {
            model.stage.select(None);
        }
    }
}

impl Page for Solve {
    fn shown<'a>(&'a self, model: &'a Model) -> Shown<'a> {
        let shown = self.mode().shown(model);
        let bare = model.current.bare_panel(self.watch.colors().filter(|_| !self.is_accepting_any()));
        Shown { panel: Panel::Solve(self.panel(model)), bare, link: self.link(shown.link), ..shown }
    }

    fn pictures(&self, model: &Model) -> Pictures {
        self.mode().pictures(model)
    }

    fn handle(&mut self, event: Event, model: &mut Model) {
        match event {
            Event::Enter(view) => self.enter(Mode::of(view), model),
            Event::Leave => self.set_mode(Mode::Watch, model),
            Event::Colors(colors) => {
                self.rerun(self.recipe().clone(), Some(colors), model);
                model.stage.follow_picture();
            }
            event => self.mode_mut().handle(event, model),
        }
    }

    fn playback(&self) -> Option<(&Playback, &Timeline)> {
        self.mode().playback()
    }

    fn playback_mut(&mut self) -> Option<(&mut Playback, &mut Timeline)> {
        self.mode_mut().playback_mut()
    }

    fn work(&mut self, model: &mut Model) -> Work {
        self.mode_mut().work(model)
    }
}
