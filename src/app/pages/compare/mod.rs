//! The Compare page: two runs side by side, a table of all algorithms, and an experiment on many puzzles.

mod experiment;
mod logged;
mod panel;
mod results;
mod side_by_side;
mod story;
mod table;
mod trials;

use experiment::Experiment;
use logged::Logged;
use side_by_side::SideBySide;
use table::Table;
use table::lineup;
pub(crate) use trials::Trials;

use crate::Error;
use crate::app::protocol::compare::{CompareAction, CompareLink, Part, Setup, Source};
use crate::app::protocol::{JobId, Link, News, PageLink, Panel, Task};
use crate::app::shared::{Event, Model, Next, Page, Pictures, Playback, Revision, Shown, recipes};
use crate::check::Log;
use crate::coloring::{Family, Lookahead, Recipe};
use crate::puzzle::Puzzle;
use crate::timeline::Timeline;
use crate::words;
use crate::work::Work;

pub(crate) struct Compare {
    /// Of the puzzle that the runs are on.
    revision: Revision,
    part: Part,
    as_graphs: bool,
    /// For a bare graph, the number of colors that searches get.
    colors: Option<u16>,
    /// The side that the log of Check my steps takes.
    log_side: Option<usize>,
    pair: SideBySide,
    table: Table,
    experiment: Experiment,
}

impl Compare {
    pub fn new(model: &Model) -> Self {
        let CompareLink { part, pair, as_graphs, setup, .. } = CompareLink::default();
        Self {
            revision: model.revision(),
            part,
            as_graphs,
            colors: None,
            log_side: None,
            table: Table::new(lineup(&pair), setup.budget),
            pair: SideBySide::new(&model.current, pair, None, Playback::default()),
            experiment: Experiment::new(setup),
        }
    }

    pub fn act(&mut self, action: CompareAction, model: &mut Model) -> Next {
        match action {
            CompareAction::Show(part) => {
                self.part = part;
                self.pair.playback.seek(self.pair.step());
            }
            CompareAction::Change { side, change } => {
                let mut pair = self.pair.recipes();
                if let Some(recipe) = pair.get_mut(side) {
                    *recipe = recipes::changed(recipe, change);
                    self.log_side.take_if(|logged| *logged == side);
                    self.start(pair, self.colors, model);
                }
            }
            CompareAction::UseLog { side } => {
                (self.part, self.log_side) = (Part::Pair, Some(side.min(1)));
                self.start(self.pair.recipes(), self.colors, model);
            }
            CompareAction::AsGraphs(as_graphs) => self.as_graphs = as_graphs,
            CompareAction::GoToParting => {
                model.stage.follow_picture();
                if let Some(step) = self.pair.shared_steps() {
                    self.pair.playback.seek(step);
                }
            }
            CompareAction::Budget(steps) => self.set_table(steps, model),
            CompareAction::Experiment(form) => {
                self.experiment.submit(&form, self.pair.recipes(), model);
            }
        }
        Next::Stay
    }

    pub fn open(&mut self, link: &Link, own: &CompareLink, model: &mut Model) -> Result<(), Error> {
        let puzzle = model.puzzle_or_first(link)?;
        for recipe in own.pair.iter().chain(own.tried.iter().flatten()) {
            recipe.check_against(puzzle.graph())?;
        }
        let log = own.logged.as_ref().map(|(_, log)| Log::from_link(log, puzzle.board())).transpose()?;
        match own.part {
            Part::Pair => {}
            Part::Table => self.table.budget = own.setup.budget,
            Part::Experiment => self.experiment.open(own, model)?,
        }
        model.open_puzzle(puzzle, link);
        if let Some(log) = log {
            model.set_linked_log(log);
        }
        self.log_side = own.logged.as_ref().map(|&(side, _)| side);
        self.start(own.pair.clone(), link.colors, model);
        self.pair.playback.seek(link.step);
        self.part = own.part;
        self.as_graphs = own.as_graphs;
        Ok(())
    }

    /// Starts the pair and the table on the current puzzle. The experiment does not depend on it, and stays.
    fn start(&mut self, pair: [Recipe; 2], colors: Option<u16>, model: &Model) {
        self.revision = model.revision();
        self.colors = model.current.colors(colors);
        self.pair = SideBySide::new(&model.current, pair, self.colors, self.pair.playback.clone());
        self.log_side.take_if(|_| model.log().entries.is_empty());
        if let Some(side) = self.log_side {
            self.pair.put(Logged::new(side, model.log(), model.puzzle()));
        }
        self.set_table(self.table.budget, model);
    }

    /// The same after a change of puzzle, to which no order of the user's own carries over.
    fn start_over(&mut self, model: &Model) {
        self.start(self.pair.recipes().map(|recipe| Recipe { own_order: Vec::new(), ..recipe }), None, model);
    }

    fn set_table(&mut self, budget: u64, model: &Model) {
        let (pair, puzzle) = (self.pair.recipes(), model.puzzle());
        // On a hard Sudoku, tabu search would hold the table up for all its steps. A bare graph lists no cliques.
        let is_of_use = |recipe: &Recipe| {
            if puzzle.is_bare() {
                recipe.lookahead != Lookahead::Cliques
            } else {
                recipe.family() != Family::LocalSearch
            }
        };
        let mut recipes = lineup(&pair);
        recipes
            .retain(|recipe| recipe.algorithm.suits(puzzle) && (is_of_use(recipe) || pair.contains(recipe)));
        self.table = Table::new(recipes, budget);
    }

    pub fn load(&mut self, puzzle: Puzzle, model: &mut Model) {
        model.set_puzzle(puzzle);
        self.start_over(model);
    }

    pub fn job(&self) -> Option<JobId> {
        self.experiment.job
    }

    pub fn task(&self) -> Task {
        Task::Experiment(self.experiment.task())
    }

    /// What the experiment has measured.
    pub fn results_csv(&self) -> String {
        self.experiment.results.csv()
    }

    fn link(&self, model: &Model) -> Link {
        let pair = self.pair.recipes();
        let mut own = match self.part {
            Part::Pair => CompareLink::default(),
            Part::Table => {
                let setup = Setup { budget: self.table.budget, ..Setup::default() };
                CompareLink { setup, ..CompareLink::default() }
            }
            Part::Experiment => self.experiment.link(&pair),
        };
        (own.part, own.pair, own.as_graphs) = (self.part, pair, self.as_graphs);
        own.logged = self.pair.logged.as_ref().map(|logged| (logged.side, logged.linked.clone()));
        let stored = self.log_side.and(model.log().left_out()).map(|_| model.current.key());
        Link {
            stored,
            colors: self.colors,
            step: self.pair.step(),
            ..model.link(PageLink::Compare(own.into()))
        }
    }

    fn left_out(&self, model: &Model) -> Vec<&'static str> {
        match (self.part, self.experiment.form.source) {
            (Part::Experiment, Source::File) => vec![words::link::RESULTS_OF_LIST],
            (Part::Experiment, Source::Generated) => Vec::new(),
            _ => model.left_out().into_iter().chain(self.log_side.and(model.log().left_out())).collect(),
        }
    }
}

impl Page for Compare {
    fn shown<'a>(&'a self, model: &'a Model) -> Shown<'a> {
        let seed = if self.part == Part::Experiment { &self.experiment.form.seed } else { "" };
        Shown {
            title: if self.part == Part::Pair { "Both runs".into() } else { String::new() },
            panel: Panel::Compare(self.showing_part(model)),
            bare: model.current.bare_panel(self.colors),
            link: self.link(model),
            left_out: self.left_out(model),
            place: format!("{} {} {seed}", model.current.key(), self.part),
            ..Shown::new(model, self.story(model))
        }
    }

    fn pictures(&self, _: &Model) -> Pictures {
        Pictures {
            first: self.pair.picture(0),
            second: Some(self.pair.picture(1)),
            as_graphs: Some(self.as_graphs),
        }
    }

    fn handle(&mut self, event: Event, model: &mut Model) {
        let has_old_log =
            || self.pair.logged.as_ref().is_some_and(|logged| logged.inspection.log != *model.log());
        match event {
            Event::Enter(_) if self.revision != model.revision() => self.start_over(model),
            Event::Enter(_) if has_old_log() => self.start(self.pair.recipes(), self.colors, model),
            Event::Colors(colors) => self.start(self.pair.recipes(), Some(colors), model),
            Event::News(News::Trials(trials)) => self.experiment.receive(trials),
            Event::Cancel => self.experiment.stop(),
            _ => {}
        }
    }

    fn playback(&self) -> Option<(&Playback, &Timeline)> {
        (self.part == Part::Pair).then_some((&self.pair.playback, &self.pair.timeline))
    }

    fn playback_mut(&mut self) -> Option<(&mut Playback, &mut Timeline)> {
        (self.part == Part::Pair && !self.pair.is_waiting())
            .then_some((&mut self.pair.playback, &mut self.pair.timeline))
    }

    fn work(&mut self, model: &mut Model) -> Work {
        let ours = (0..2).filter(|&side| self.log_side != Some(side)).map(|side| self.pair.side(side));
        for (spec, state) in ours.chain(self.table.runs()) {
            model.current.learn(state, spec.puzzle.k());
        }
        let table =
            if self.part == Part::Table { self.table.work(&model.current, self.colors) } else { Work::Done };
        table.and(self.pair.work())
    }
}
