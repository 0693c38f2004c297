//! The page's half of an experiment: it checks the setup, asks the worker, and keeps what comes back.

use super::results::Results;
use super::table::lineup;
use super::trials;
use crate::Error;
use crate::app::protocol::compare::{Chart, ExperimentPanel, ExperimentTask, Setup, Source, Trial};
use crate::app::protocol::{Action, Job, Keys, Task};
use crate::app::shared::{Model, Narration};
use crate::coloring::Recipe;
use crate::graph::Board;
use crate::puzzle::Puzzle;
use crate::random::fresh_seed;
use crate::words::experiment as words;

/// The most puzzles in one experiment, whose CSV then takes some 40 MB.
const MAX_PUZZLES: u64 = 20_000;

#[derive(Debug)]
pub(crate) struct Experiment {
    /// What the form shows. Back and Forward change it, and the results wait until it is theirs again.
    pub form: Setup,
    /// Why the form was last refused.
    refusal: Option<String>,
    pub job: Option<Job>,
    pub results: Results,
    begun: Option<Begun>,
}

/// What the results are of.
#[derive(Debug)]
pub(crate) struct Begun {
    setup: Setup,
    pub pair: [Recipe; 2],
    /// How many puzzles it has in all, and after how many it was stopped.
    total: u64,
    pub stop: Option<u64>,
    k: u16,
    /// Where the puzzles come from, as the end of a sentence.
    origin: String,
}

impl Experiment {
    pub fn new() -> Self {
        let form = Setup::read(&Keys::default()).expect("every key may be left out");
        Self { form, refusal: None, job: None, results: Results::default(), begun: None }
    }

    /// A link with a seed repeats its experiment, unless that is still here. Any other only fills in the form.
    pub fn open(
        &mut self,
        setup: Setup,
        pair: [Recipe; 2],
        stop: Option<u64>,
        model: &mut Model,
    ) -> Result<(), Error> {
        let is_here =
            self.begun.as_ref().is_some_and(|it| (&it.setup, &it.pair, it.stop) == (&setup, &pair, stop));
        if is_here || setup.source == Source::File || setup.seed.is_empty() {
            (self.form, self.refusal) = (setup, None);
            return Ok(());
        }
        self.begin(setup, pair, stop, model)
    }

    /// The one that has begun, if the form describes it.
    pub fn showing(&self) -> Option<&Begun> {
        self.begun.as_ref().filter(|begun| begun.setup == self.form)
    }

    /// Begins what `form` asks for. If it cannot, it says why and keeps its results.
    pub fn submit(&mut self, form: &Keys, pair: [Recipe; 2], model: &mut Model) {
        self.refusal = Setup::read(form)
            .and_then(|setup| self.begin(setup, pair, None, model))
            .err()
            .map(words::refusal);
    }

    fn begin(
        &mut self,
        mut setup: Setup,
        pair: [Recipe; 2],
        stop: Option<u64>,
        model: &mut Model,
    ) -> Result<(), Error> {
        let (listed, total, k, origin) = match setup.source {
            Source::Generated => {
                (Vec::new(), complete(&mut setup)?, Board::of(setup.board).k(), words::GENERATED.into())
            }
            Source::File => {
                let (taken, origin) = comparable(model.import.puzzles())?;
                (taken.iter().map(ToString::to_string).collect(), taken.len() as u64, taken[0].k(), origin)
            }
        };
        let task = ExperimentTask { setup: setup.clone(), recipes: contestants(&pair), listed, done: 0 };
        *self = Self {
            form: setup.clone(),
            refusal: None,
            results: Results::new(task.recipes.clone()),
            job: Some(model.new_job(Task::Experiment(task))),
            begun: Some(Begun { setup, pair, total, stop: stop.filter(|&stop| stop < total), k, origin }),
        };
        self.receive(Vec::new());
        Ok(())
    }

    pub fn receive(&mut self, trials: Vec<Trial>) {
        let (Some(begun), Some(Job { task: Task::Experiment(task), .. })) = (&self.begun, &mut self.job)
        else {
            return;
        };
        let last = begun.stop.unwrap_or(begun.total);
        trials.into_iter().filter(|trial| trial.number <= last).for_each(|trial| self.results.add(trial));
        task.done = self.results.puzzles();
        if task.done >= last {
            self.job = None;
        }
    }

    /// Stops it, and keeps what it has found.
    pub fn stop(&mut self) {
        if let (Some(begun), Some(_)) = (&mut self.begun, self.job.take()) {
            begun.stop = Some(self.results.puzzles());
        }
    }

    pub fn charts(&self) -> Vec<Chart> {
        self.showing().map(|begun| self.results.charts(begun.k, self.form.budget)).unwrap_or_default()
    }

    pub fn panel(&self) -> ExperimentPanel {
        ExperimentPanel {
            setup: self.form.clone(),
            refusal: self.refusal.clone(),
            finding: self.showing().and(self.results.finding(self.form.budget)).unwrap_or_default(),
            running: self.job.is_some() && self.showing().is_some(),
            progress: self
                .begun
                .as_ref()
                .map_or(0.0, |begun| self.results.puzzles() as f64 / begun.total as f64),
        }
    }

    pub fn narration(&self) -> Narration {
        let Some(begun) = self.showing() else { return Narration::new("Experiment", words::IDEA) };
        let progress =
            |is_stopped| words::progress(self.results.puzzles(), begun.total, &begun.origin, is_stopped);
        match self.job {
            Some(_) => Narration::passing("Running", progress(false)).offer("Cancel", Action::Cancel),
            None if self.results.puzzles() < begun.total => Narration::new("Stopped", progress(true)),
            None => Narration::new("Finished", progress(false)),
        }
    }
}

/// Fills in what `setup` leaves open, refuses what cannot be generated, and counts the puzzles.
fn complete(setup: &mut Setup) -> Result<u64, Error> {
    if setup.clue_counts.is_empty() {
        setup.clue_counts = Setup::usual_counts(setup.board);
    }
    if setup.seed.is_empty() {
        setup.seed = fresh_seed()?;
    }
    let total = trials::generated_total(setup);
    if !(1..=MAX_PUZZLES).contains(&total) {
        return Err(Error::link("each", words::size_limit(MAX_PUZZLES)));
    }
    for (index, clues) in setup.clue_counts.iter().enumerate() {
        trials::plan(setup, index as u64).map_err(|error| Error::link("counts", error.to_string()))?;
        if setup.clue_counts[..index].contains(clues) {
            return Err(Error::link("counts", words::repeated(*clues)));
        }
    }
    Ok(total)
}

/// Those puzzles of `list` that one chart can speak of, and their origin: on one board, and with a run to make.
fn comparable(list: &[Puzzle]) -> Result<(Vec<&Puzzle>, String), Error> {
    let (read, unread) = list.split_at(list.len().min(MAX_PUZZLES as usize));
    let (clashing, sound): (Vec<_>, Vec<_>) = read.iter().partition(|puzzle| puzzle.has_clash());
    let board = sound.iter().find_map(|puzzle| puzzle.board().kind());
    let (taken, foreign): (Vec<&Puzzle>, Vec<_>) =
        sound.into_iter().partition(|puzzle| board.is_some_and(|board| puzzle.board().is(board)));
    let left_out = [clashing.len(), foreign.len(), unread.len()];
    match taken.len() {
        0 if list.is_empty() => Err(Error::link("source", words::NO_LIST.into())),
        0 => Err(Error::link("source", words::nothing_to_run(left_out))),
        _ => Ok((taken, words::listed(left_out))),
    }
}

/// The greedy algorithms and the searches, which are what the two charts are of.
fn contestants(pair: &[Recipe; 2]) -> Vec<Recipe> {
    lineup(pair).into_iter().filter(|recipe| recipe.algorithm.has_rule()).collect()
}
