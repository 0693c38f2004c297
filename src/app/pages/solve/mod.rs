//! The Solve page: one algorithm on the current puzzle. Its run is watched, predicted, or matched against a
//! student's log. Predict and Check take their puzzle and algorithm from Watch, and follow when those change.

mod check;
mod explorer;
mod predict;
mod watch;

use check::{Check, Incoming};
use explorer::Explorer;
use predict::{Predict, Score};
use watch::{Topic, Watch};

use crate::Error;
use crate::app::protocol::keys::name;
use crate::app::protocol::solve::{SolveAction, SolvePanel};
use crate::app::protocol::{Canvas, Change, Keys, Link, Move, Panel, RecipeKeys, View};
use crate::app::shared::recipes::{self, OwnOrdering};
use crate::app::shared::{Event, Model, Next, Page, Pictures, Playback, Shown};
use crate::check::{Log, Rule};
use crate::coloring::{Algorithm, Recipe, RunSpec};
use crate::graph::Vertex;
use crate::puzzle::Puzzle;
use crate::scene::{Drawing, Point};
use crate::timeline::Timeline;
use crate::words;
use crate::work::Work;

/// In a link, in place of an algorithm: any legal coloring.
const ANY: &str = "any";

pub(crate) struct Solve {
    /// Predict, Check, or else Solve itself, where the run is watched.
    mode: View,
    /// Of the puzzle that the runs are on.
    revision: u32,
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
            mode: View::Solve,
            revision: model.revision,
            predict: Predict::new(&watch.run, 0, Score::default()),
            check: Check::new(rule, Log::default(), Move::Start, Explorer::default()),
            accepts_any: false,
            watch,
        }
    }

    pub fn act(&mut self, action: SolveAction, model: &mut Model) -> Result<Next, Error> {
        self.catch_up(model);
        match action {
            SolveAction::Change(change) => self.change(change, model),
            SolveAction::Watch(action) => {
                self.set_mode(View::Solve, model);
                self.watch.act(action, model);
            }
            SolveAction::NextQuestion if self.mode == View::Predict => self.predict.go_on(),
            SolveAction::NextQuestion => return Ok(Next::Stay),
            SolveAction::CheckSteps(bytes) => {
                self.check_steps(Incoming::read(&bytes, model.puzzle())?, model);
            }
            SolveAction::ReadLogAs(told) => {
                model.set_own_log(model.log().read_as(told, model.puzzle().board()));
                self.set_mode(View::Check, model);
            }
            SolveAction::AcceptAny => {
                self.accepts_any = true;
                self.set_mode(View::Check, model);
            }
            SolveAction::TakeBetterFit => self.take_better_fit(model),
        }
        Ok(Next::Show(self.mode))
    }

    pub fn open(&mut self, link: &Link, model: &mut Model) -> Result<(), Error> {
        let (keys, puzzle) = (&link.keys, model.puzzle_or_first(link)?);
        let accepts_any = link.view == View::Check && keys.text("algo") == Some(ANY);
        let recipe = if accepts_any {
            Recipe::default()
        } else {
            RecipeKeys::ONLY.read(keys, Algorithm::default(), &puzzle)?
        };
        if link.view != View::Solve && !recipe.algorithm.has_rule() {
            return Err(Error::link("algo", words::link::no_rule(recipe.algorithm)));
        }
        let (topic, explorer, (score, answer)) =
            (keys.get("about", name)?, Explorer::read(keys)?, predict::read(keys)?);
        let log = Log::from_link(keys.text("log").unwrap_or_default(), puzzle.board())?;

        model.open_puzzle(puzzle, link);
        self.pause();
        (self.mode, self.revision) = (link.view, model.revision);
        let is_usual =
            link.view == View::Solve && recipe == Recipe::default() && topic.is_none() && explorer.is_usual();
        self.watch.restart(recipe, link.colors, model);
        self.watch.open(link, topic, explorer.clone());
        // A link that says nothing of a run opens the first screen.
        self.watch.intro = is_usual && link.puzzle.is_none() && link.colors.is_none() && link.step() == 0;
        if link.view == View::Predict {
            self.predict = Predict::new(&self.watch.run, link.step(), score);
            self.predict.linked_answer = answer;
        } else if link.view == View::Check {
            (model.linked_log, self.accepts_any) = (log, accepts_any);
            self.check = Check::new(self.rule(model), model.log().clone(), Move::Seek(link.step()), explorer);
        }
        Ok(())
    }

    /// Starts over if another page has changed the puzzle.
    fn catch_up(&mut self, model: &Model) {
        if self.revision != model.revision {
            self.revision = model.revision;
            self.watch.restart(self.recipe_for_another_puzzle(), None, model);
        }
    }

    fn recipe(&self) -> &Recipe {
        self.watch.run.recipe()
    }

    fn recipe_for_another_puzzle(&self) -> Recipe {
        Recipe { own_order: Vec::new(), ..self.recipe().clone() }
    }

    fn change(&mut self, change: Change, model: &Model) {
        let recipe = recipes::changed(self.recipe(), change);
        self.accepts_any = false;
        if change == Change::OwnOrder {
            self.set_mode(View::Solve, model);
            self.watch.restart(recipe, self.watch.colors, model);
            self.watch.tell(Topic::Order);
        } else {
            self.rerun(recipe, self.watch.colors, model);
        }
    }

    /// Starts another run, in the mode that the user is in if its algorithm allows.
    fn rerun(&mut self, recipe: Recipe, colors: Option<u16>, model: &Model) {
        let mode = if recipe.algorithm.has_rule() { self.mode } else { View::Solve };
        self.watch.restart(recipe, colors, model);
        self.set_mode(mode, model);
    }

    /// Carries the moment over to `mode`, and brings that up to date with the run.
    fn set_mode(&mut self, mode: View, model: &Model) {
        let is_change = mode != self.mode;
        if is_change {
            self.stop_mode();
        }
        self.mode = mode;
        if mode == View::Solve {
            return;
        }
        self.watch.begin();
        if !self.recipe().algorithm.has_rule() && mode == View::Check {
            self.accepts_any = true;
        } else if !self.recipe().algorithm.has_rule() {
            self.watch.restart(self.recipe().with_algorithm(Algorithm::default()), None, model);
        }
        let run = &self.watch.run;
        if mode == View::Predict {
            let step = self.watch.unfinished_step();
            if self.predict.run.spec() != run.spec() {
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
        if self.mode == View::Predict && self.predict.run.spec() == self.watch.run.spec() {
            self.watch.seek(self.predict.step());
        }
    }

    fn is_accepting_any(&self) -> bool {
        self.mode == View::Check && self.accepts_any
    }

    /// What Check holds its log to.
    fn rule(&self, model: &Model) -> Rule {
        if self.accepts_any {
            Rule::Any(model.puzzle().clone())
        } else {
            Rule::Of(self.watch.run.spec().clone())
        }
    }

    /// Checks the steps of a log, and plays them.
    fn check_steps(&mut self, log: Incoming, model: &mut Model) {
        self.set_mode(View::Check, model);
        self.check.take(log, model);
    }

    fn take_better_fit(&mut self, model: &Model) {
        if let Some(RunSpec { recipe, puzzle, .. }) = self.check.better_fit().cloned() {
            self.watch.restart(recipe, puzzle.color_limit(), model);
            self.set_mode(View::Check, model);
        }
    }

    /// Watches `puzzle` from its start: an example with the recipe of its `lesson`.
    pub fn load(&mut self, puzzle: Puzzle, lesson: Option<Recipe>, model: &mut Model) {
        let recipe = lesson.clone().unwrap_or_else(|| self.recipe_for_another_puzzle());
        model.set_puzzle(puzzle);
        self.revision = model.revision;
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

    fn mode(&self) -> &dyn Page {
        match self.mode {
            View::Predict => &self.predict,
            View::Check => &self.check,
            _ => &self.watch,
        }
    }

    fn mode_mut(&mut self) -> &mut dyn Page {
        match self.mode {
            View::Predict => &mut self.predict,
            View::Check => &mut self.check,
            _ => &mut self.watch,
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
        let held_to = self.check.rule().recipe().filter(|_| self.mode == View::Check);
        SolvePanel {
            recipe: recipes::panel(held_to.unwrap_or(self.recipe()), model.puzzle().board(), ordering),
            watch: (self.mode == View::Solve).then(|| self.watch.panel(model)),
            accepts_any: self.is_accepting_any(),
        }
    }

    /// The link of the mode that is showing, with what all modes share.
    fn link(&self, link: Link) -> Link {
        if self.watch.intro {
            // The first screen has no puzzle of its own, and keeps its address bare.
            return Link { puzzle: None, keys: Keys::default(), ..link };
        }
        let mut keys = Keys::default();
        if self.is_accepting_any() {
            keys.put("algo", ANY);
        } else {
            RecipeKeys::ONLY.write(&mut keys, self.recipe(), Some(self.recipe().tie_break));
        }
        keys.append(&link.keys);
        Link {
            keys,
            colors: self.watch.colors,
            step: link.step.or((self.mode == View::Solve).then_some(0)),
            ..link
        }
    }

    fn enter(&mut self, mode: View, model: &mut Model) {
        self.catch_up(model);
        self.set_mode(mode, model);
        model.stage_board(self.watch.run.puzzle().board());
        // No step changes a given, so it is no answer to start from.
        let is_given = |vertex: Vertex| model.puzzle().givens()[vertex.index()].is_some();
        if self.mode == View::Predict && model.stage.selected().is_some_and(is_given) {
            model.stage.select(None);
        }
    }
}

impl Page for Solve {
    fn shown<'a>(&'a self, model: &'a Model) -> Shown<'a> {
        let shown = self.mode().shown(model);
        let bare = model.current.bare_panel(self.watch.colors.filter(|_| !self.is_accepting_any()));
        Shown { panel: Panel::Solve(self.panel(model)), bare, link: self.link(shown.link), ..shown }
    }

    fn pictures(&self, model: &Model) -> Pictures {
        self.mode().pictures(model)
    }

    fn handle(&mut self, event: Event, model: &mut Model) {
        match event {
            Event::Enter(view) => self.enter(view, model),
            Event::Leave => self.set_mode(View::Solve, model),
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

    fn figure(&self, canvas: Canvas, size: Point) -> Drawing {
        if canvas == Canvas::Tree { self.mode().figure(canvas, size) } else { Drawing::default() }
    }

    fn work(&mut self, model: &mut Model) -> Work {
        self.mode_mut().work(model)
    }
}
