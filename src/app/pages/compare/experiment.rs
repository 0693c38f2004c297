//! The page's half of an experiment: it checks the setup, asks the worker, and keeps what comes back.

use super::results::Results;
use super::table::lineup;
use super::trials;
use crate::Error;
use crate::app::protocol::compare::{
    Chart, CompareLink, ExperimentForm, ExperimentPanel, ExperimentTask, Setup, Source, Trial, clue_counts,
    usual_counts,
};
use crate::app::protocol::{JobId, count};
use crate::app::shared::{Model, Narration};
use crate::coloring::Recipe;
use crate::graph::Board;
use crate::numbers::{counted, grouped};
use crate::puzzle::Puzzle;
use crate::random::fresh_seed;
use crate::words;
use crate::words::prose::Strong;

/// The most puzzles in one experiment, whose CSV then takes some 40 MB.
const MAX_PUZZLES: u64 = 20_000;

#[derive(Debug)]
pub(super) struct Experiment {
    /// What the form shows. Back and Forward change it, and the results wait until it is theirs again.
    pub form: Setup,
    /// What the results are of.
    setup: Setup,
    pair: [Recipe; 2],
    pub results: Results,
    /// Why the form was last refused.
    refusal: Option<String>,
    /// How many puzzles it has in all; 0 until it is begun.
    total: u64,
    /// After how many of them it was stopped.
    stop: Option<u64>,
    k: u16,
    /// The puzzles taken from the loaded list.
    listed: Vec<String>,
    /// Where the puzzles come from, as the end of a sentence.
    origin: String,
    pub job: Option<JobId>,
}

impl Experiment {
    pub fn new(setup: Setup) -> Self {
        Self {
            form: setup.clone(),
            setup,
            results: Results::default(),
            refusal: None,
            total: 0,
            stop: None,
            pair: CompareLink::default().pair,
            k: 0,
            listed: Vec::new(),
            origin: String::new(),
            job: None,
        }
    }

    /// A link with a seed repeats its experiment, unless that is still here. Any other only fills in the form.
    pub fn open(&mut self, link: &CompareLink, model: &mut Model) -> Result<(), Error> {
        let (setup, pair) = (&link.setup, link.tried.as_ref().unwrap_or(&link.pair));
        let is_here = *setup == self.setup && *pair == self.pair && link.stop == self.stop;
        if is_here || setup.source == Source::File || setup.seed.is_empty() {
            (self.form, self.refusal) = (setup.clone(), None);
        } else {
            self.begin(setup.clone(), pair.clone(), model)?;
            self.stop = link.stop.filter(|&stop| stop < self.total);
            self.receive(Vec::new());
        }
        Ok(())
    }

    /// Its part of a link, on a page whose `pair` may have changed since it began.
    pub fn link(&self, pair: &[Recipe; 2]) -> CompareLink {
        CompareLink {
            setup: self.form.clone(),
            tried: (self.is_showing() && self.pair != *pair).then(|| self.pair.clone()),
            stop: self.stop.filter(|_| self.is_showing()),
            ..CompareLink::default()
        }
    }

    /// Whether it has begun, and is the one that the form describes.
    fn is_showing(&self) -> bool {
        self.total > 0 && self.form == self.setup
    }

    /// Begins what `form` asks for. If it cannot, it says why and keeps its results.
    pub fn submit(&mut self, form: &ExperimentForm, pair: [Recipe; 2], model: &mut Model) {
        let begun = read(form).and_then(|setup| self.begin(setup, pair, model));
        self.refusal = begun.err().map(|error| match error {
            Error::Link { key, cause } if key == "counts" => format!("Clue counts: {cause}"),
            Error::Link { key, cause } if key == "each" => format!("Puzzles per count: {cause}"),
            Error::Link { cause, .. } => cause,
            other => other.to_string(),
        });
    }

    fn begin(&mut self, setup: Setup, pair: [Recipe; 2], model: &mut Model) -> Result<(), Error> {
        let ready = match setup.source {
            Source::Generated => Self::on_generated(setup)?,
            Source::File => Self::on_list(setup, model.import.puzzles())?,
        };
        let results = Results::new(contestants(&pair));
        *self = Self { job: Some(model.new_job()), pair, results, ..ready };
        Ok(())
    }

    /// Fills in what `setup` leaves open, and refuses what cannot be generated.
    fn on_generated(mut setup: Setup) -> Result<Self, Error> {
        if setup.clue_counts.is_empty() {
            setup.clue_counts = usual_counts(setup.board);
        }
        if setup.seed.is_empty() {
            setup.seed = fresh_seed()?;
        }
        let total = trials::generated_total(&setup);
        if !(1..=MAX_PUZZLES).contains(&total) {
            let most = grouped(MAX_PUZZLES);
            return Err(Error::link("each", format!("An experiment takes from 1 to {most} puzzles in all.")));
        }
        for (index, clues) in setup.clue_counts.iter().enumerate() {
            trials::plan(&setup, index as u64).map_err(|error| Error::link("counts", error.to_string()))?;
            if setup.clue_counts[..index].contains(clues) {
                return Err(Error::link("counts", format!("{clues} is there twice.")));
            }
        }
        let origin = "generated. The same seed gives the same figures.".into();
        Ok(Self { total, k: Board::of(setup.board).k(), origin, ..Self::new(setup) })
    }

    /// Takes those puzzles of `list` that one chart can speak of: on one board, and with a run to make.
    fn on_list(setup: Setup, list: &[Puzzle]) -> Result<Self, Error> {
        if list.is_empty() {
            return Err(Error::link(
                "source",
                "No list is loaded. Load one with several puzzles first.".into(),
            ));
        }
        let (read, unread) = list.split_at(list.len().min(MAX_PUZZLES as usize));
        let (clashing, sound): (Vec<_>, Vec<_>) = read.iter().partition(|puzzle| puzzle.has_clash());
        let board = sound.iter().find_map(|puzzle| puzzle.board().kind());
        let (taken, foreign): (Vec<&Puzzle>, Vec<_>) =
            sound.into_iter().partition(|puzzle| board.is_some_and(|board| puzzle.board().is(board)));
        let causes = [
            (clashing.len(), "whose givens clash"),
            (foreign.len(), "on another board than the first"),
            (unread.len(), "past the limit"),
        ];
        let remark = |(count, cause)| format!(" Left out: {} {cause}.", counted(count as u64, "puzzle"));
        let left_out: String = causes.into_iter().filter(|&(count, _)| count > 0).map(remark).collect();
        let Some(first) = taken.first() else {
            return Err(Error::link("source", format!("The list has nothing to run.{left_out}")));
        };
        Ok(Self {
            total: taken.len() as u64,
            k: first.k(),
            listed: taken.iter().map(ToString::to_string).collect(),
            origin: format!("from the loaded list.{left_out}"),
            ..Self::new(setup)
        })
    }

    /// What is left to do.
    pub fn task(&self) -> ExperimentTask {
        ExperimentTask {
            setup: self.setup.clone(),
            recipes: self.results.recipes.clone(),
            listed: self.listed.clone(),
            done: self.results.puzzles(),
        }
    }

    pub fn receive(&mut self, trials: Vec<Trial>) {
        let last = self.stop.unwrap_or(self.total);
        for trial in trials.into_iter().filter(|trial| trial.number <= last) {
            self.results.add(trial);
        }
        if self.results.puzzles() >= last {
            self.job = None;
        }
    }

    /// Stops it, and keeps what it has found.
    pub fn stop(&mut self) {
        if self.job.take().is_some() {
            self.stop = Some(self.results.puzzles());
        }
    }

    pub fn charts(&self) -> Vec<Chart> {
        if self.is_showing() { self.results.charts(self.k, self.setup.budget) } else { Vec::new() }
    }

    pub fn panel(&self) -> ExperimentPanel {
        ExperimentPanel {
            setup: self.form.clone(),
            refusal: self.refusal.clone(),
            finding: self
                .results
                .finding(self.setup.budget)
                .filter(|_| self.is_showing())
                .unwrap_or_default(),
            running: self.job.is_some() && self.is_showing(),
            progress: self.results.puzzles() as f64 / self.total.max(1) as f64,
        }
    }

    pub fn narration(&self) -> Narration {
        if !self.is_showing() {
            return Narration::new("Experiment", words::compare::EXPERIMENT);
        }
        let done = self.results.puzzles();
        let progress = Strong(format!("{} of {}", grouped(done), counted(self.total, "puzzle")));
        let sentence = format!("{progress}, {}", self.origin);
        match self.job {
            Some(_) => Narration::of_job("Running", sentence),
            None if done < self.total => Narration::new("Stopped", format!("Stopped at {sentence}")),
            None => Narration::new("Finished", sentence),
        }
    }
}

/// The greedy algorithms and the searches, which are what the two charts are of.
fn contestants(pair: &[Recipe; 2]) -> Vec<Recipe> {
    lineup(pair).into_iter().filter(|recipe| recipe.algorithm.has_rule()).collect()
}

/// Reads the fields of `form` that its source needs.
fn read(form: &ExperimentForm) -> Result<Setup, Error> {
    let mut setup = Setup { budget: form.budget, source: form.source, ..Setup::default() };
    if form.source == Source::Generated {
        setup.board = form.board;
        setup.clue_counts =
            clue_counts(form.clue_counts.trim()).map_err(|cause| Error::link("counts", cause))?;
        setup.seed = form.seed.trim().to_owned();
        if !form.each.trim().is_empty() {
            setup.each = count(form.each.trim()).map_err(|cause| Error::link("each", cause))?;
        }
    }
    Ok(setup)
}
