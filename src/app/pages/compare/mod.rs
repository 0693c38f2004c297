//! The Compare page: two runs side by side, a table of all algorithms, and an experiment on many puzzles.

mod experiment;
mod link;
mod results;
mod side_by_side;
mod story;
mod table;
mod trials;

use experiment::Experiment;
use side_by_side::SideBySide;
use table::{Table, lineup};
pub(crate) use trials::Trials;

use crate::app::protocol::compare::{CompareAction, ComparePanel, Part, Setup};
use crate::app::protocol::{Keys, News, Panel};
use crate::app::shared::recipes::{self, OwnOrdering};
use crate::app::shared::{Event, Model, Page, Pictures, Playback, Shown};
use crate::coloring::{Algorithm, Family, Lookahead, Preset, Recipe};
use crate::puzzle::Puzzle;
use crate::timeline::Timeline;
use crate::work::Work;

/// The same search with and without DSatur's choice of vertex.
const DEFAULT_PAIR: [Algorithm; 2] = [Algorithm::Backtracking, Algorithm::DsaturBacktracking];

pub(crate) struct Compare {
    /// Of the puzzle that the runs are on.
    revision: u32,
    part: Part,
    as_graphs: bool,
    /// For a bare graph, the number of colors that searches get.
    colors: Option<u16>,
    /// The side that the log of Check my steps takes.
    log_side: Option<usize>,
    pair: SideBySide,
    table: Table,
    pub experiment: Experiment,
}

impl Compare {
    pub fn new(model: &Model) -> Self {
        let pair = DEFAULT_PAIR.map(Recipe::of);
        Self {
            revision: model.revision,
            part: Part::default(),
            as_graphs: false,
            colors: None,
            log_side: None,
            table: Table::new(lineup(&pair), Setup::USUAL_BUDGET),
            pair: SideBySide::new(&model.current, pair, None, Playback::default()),
            experiment: Experiment::new(),
        }
    }

    pub fn act(&mut self, action: CompareAction, model: &mut Model) {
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
                self.experiment.submit(&Keys::parse(&form), self.pair.recipes(), model);
            }
        }
    }

    /// Starts the pair and the table on the current puzzle. The experiment does not depend on it, and stays.
    fn start(&mut self, pair: [Recipe; 2], colors: Option<u16>, model: &Model) {
        self.revision = model.revision;
        self.colors = model.current.colors(colors);
        self.pair = SideBySide::new(&model.current, pair, self.colors, self.pair.playback.clone());
        self.log_side.take_if(|_| model.log().entries.is_empty());
        if let Some(side) = self.log_side {
            self.pair.put_log(side, model.log(), model.puzzle());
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

    fn panel(&self, model: &Model) -> ComparePanel {
        let (puzzle, is_pair) = (model.puzzle(), self.part == Part::Pair);
        let recipe = |recipe| recipes::panel(&recipe, puzzle.board(), OwnOrdering::Unavailable);
        let is_unsuited = |preset: &Preset| !preset.recipe().algorithm.suits(puzzle);
        ComparePanel {
            part: self.part,
            as_graphs: self.as_graphs || puzzle.is_bare(),
            unsuited: Preset::ALL.iter().copied().filter(is_unsuited).collect(),
            recipes: self.pair.recipes().map(recipe).into(),
            has_log: !model.log().entries.is_empty(),
            log_side: self.log_side,
            sides: if is_pair { vec![self.side_panel(0), self.side_panel(1)] } else { Vec::new() },
            has_parting: self.pair.shared_steps().is_some(),
            budget: self.table.budget,
            charts: match self.part {
                Part::Pair => Vec::new(),
                Part::Table => vec![self.table.chart()],
                Part::Experiment => self.experiment.charts(),
            },
            experiment: (self.part == Part::Experiment).then(|| self.experiment.panel()),
        }
    }
}

impl Page for Compare {
    fn shown<'a>(&'a self, model: &'a Model) -> Shown<'a> {
        let seed = if self.part == Part::Experiment { &self.experiment.form.seed } else { "" };
        Shown {
            title: if self.part == Part::Pair { "Both runs".into() } else { String::new() },
            panel: Panel::Compare(self.panel(model)),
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
            Event::Enter(_) if self.revision != model.revision => self.start_over(model),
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
            model.current.learn(spec, state);
        }
        let table =
            if self.part == Part::Table { self.table.work(&model.current, self.colors) } else { Work::Done };
        table.and(self.pair.work())
    }
}
