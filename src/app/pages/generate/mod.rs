//! The Generate page: the worker searches, and the search is then told on a timeline.

mod story;

use crate::Error;
use crate::app::protocol::generate::{GenerateAction, GenerateForm, GenerateLink, GeneratePanel};
use crate::app::protocol::{
    Counter, Facts, JobId, Link, LinkedPuzzle, Listing, Move, News, PageLink, Panel, Task, whole,
};
use crate::app::shared::{Event, Model, Next, Page, Pictures, Playback, Shown};
use crate::generate::{GenerateOptions, Generation, GenerationReason, Plan, Report};
use crate::graph::{Color, Coloring};
use crate::numbers::{counted, grouped};
use crate::puzzle::Puzzle;
use crate::scene::{Drawing, Picture, Point, chart, generation};
use crate::timeline::{Step, Timeline};
use crate::words::generate::PSEUDOCODE;
use crate::work::Work;

#[derive(Clone, Debug)]
pub(crate) struct Generate {
    /// What was asked for. It has a seed once a search has begun.
    options: GenerateOptions,
    /// The form as it stands, and why it was refused if it was.
    form: GenerateForm,
    refusal: Option<String>,
    plan: Plan,
    report: Report,
    /// The way to the report's best puzzle.
    generation: Generation,
    playback: Playback,
    search: Option<PendingSearch>,
    /// The result that a link carried. It outranks ours, as a seed may give another puzzle in a later release.
    linked: Option<Puzzle>,
    /// Whether the result has yet to become the current puzzle, which it does once it is seen.
    is_unseen: bool,
    /// Whether the page has yet to be visited, and whether its search is one that nobody has asked for.
    is_untouched: bool,
    is_sample: bool,
}

/// A search that the worker is on.
#[derive(Clone, Copy, Debug)]
struct PendingSearch {
    job: JobId,
    /// Where to pause when it is over; `None` runs from the start.
    then_at: Option<u64>,
}

impl Generate {
    pub fn new() -> Self {
        let plan = Plan::new(&GenerateOptions::default().seed("")).expect("the default options are possible");
        Self {
            is_untouched: true,
            ..Self::idle(GenerateOptions::default().clues(30), plan, Playback::default())
        }
    }

    fn idle(options: GenerateOptions, plan: Plan, mut playback: Playback) -> Self {
        let report = Report::default();
        let generation = Generation::retell(&plan, &report);
        playback.reset();
        let form = GenerateForm {
            board: options.board,
            clues: options.clues.map_or_else(String::new, |clues| clues.to_string()),
            symmetry: options.symmetry,
            level: options.level,
            seed: String::new(),
        };
        Self {
            form,
            refusal: None,
            options,
            plan,
            report,
            generation,
            playback,
            search: None,
            linked: None,
            is_unseen: false,
            is_untouched: false,
            is_sample: false,
        }
    }

    pub fn act(&mut self, action: GenerateAction, model: &mut Model) -> Next {
        match action {
            GenerateAction::Form(form) => self.form = form,
            GenerateAction::Start => self.submit(self.form.seed.clone(), model),
            GenerateAction::Another => self.submit(String::new(), model),
            GenerateAction::AtFloor => {
                self.form.clues = self.plan.floor.to_string();
                self.submit(self.form.seed.clone(), model);
            }
        }
        Next::Stay
    }

    /// Begins a search with the options of the form and this `seed`, which may be empty, or says why not.
    fn submit(&mut self, seed: String, model: &mut Model) {
        match self.planned(seed) {
            // The first press only says what can be reached, since such a search may take minutes and fail.
            Ok((options, plan)) if is_below_floor(&options, &plan) && !self.was_told_floor() => {
                let idle = Self::idle(GenerateOptions { seed: None, ..options }, plan, self.playback.clone());
                *self = Self { form: self.form.clone(), ..idle };
            }
            Ok((options, plan)) => {
                let search = PendingSearch { job: model.new_job(), then_at: None };
                let idle = Self::idle(options.seed(&plan.seed), plan, self.playback.clone());
                *self = Self { form: self.form.clone(), search: Some(search), ..idle };
            }
            Err(error) => self.refusal = Some(error.to_string()),
        }
    }

    fn was_told_floor(&self) -> bool {
        is_below_floor(&self.options, &self.plan) && self.options.symmetry == self.form.symmetry
    }

    fn planned(&self, seed: String) -> Result<(GenerateOptions, Plan), Error> {
        let GenerateForm { board, ref clues, symmetry, level, .. } = self.form;
        let clues = match clues.as_str() {
            "" => None,
            typed => Some(whole(typed).map_err(|_| {
                Error::Invalid("The number of clues must be a whole number, or empty.".into())
            })?),
        };
        let seed = Some(seed).filter(|seed| !seed.is_empty());
        let options = GenerateOptions { board, clues, symmetry, level, seed, effort: None };
        let plan = Plan::new(&options)?;
        Ok((options, plan))
    }

    /// A link with a seed repeats its search. One without only fills in the options.
    pub fn open(
        &mut self,
        link: &Link,
        GenerateLink(options): &GenerateLink,
        model: &mut Model,
    ) -> Result<(), Error> {
        let puzzle = model.puzzle_of(link)?;
        if *options == self.options && puzzle.is_some() && puzzle.as_ref() == self.result() {
            // Back has come to the search that is still here.
            self.playback.seek(link.step);
        } else {
            self.repeat(options, link.step, model)?;
            self.linked = puzzle.filter(|puzzle| puzzle.board().is(options.board));
        }
        if let Some(result) = self.result() {
            model.set_puzzle(result.clone());
        }
        Ok(())
    }

    fn repeat(&mut self, options: &GenerateOptions, step: u64, model: &mut Model) -> Result<(), Error> {
        *self = if *options == GenerateOptions::default() {
            Self { is_untouched: false, ..Self::new() }
        } else {
            Self::idle(options.clone(), Plan::new(options)?, self.playback.clone())
        };
        if options.seed.is_some() {
            self.search = Some(PendingSearch { job: model.new_job(), then_at: Some(step) });
        }
        Ok(())
    }

    fn end_search(&mut self, at: Option<u64>) {
        if self.linked.as_ref().is_some_and(|linked| {
            linked.givens() != self.report.best.givens || linked.board() != self.generation.puzzle().board()
        }) {
            // This search is not the story of that puzzle.
            self.report = Report::default();
        }
        (self.search, self.is_unseen) = (None, self.linked.is_none());
        self.generation = Generation::retell(&self.plan, &self.report);
        self.playback.reset();
        self.playback.landmark = self.generation.first(|why| matches!(why, GenerationReason::PutBack { .. }));
        match at {
            Some(step) => self.playback.seek(step),
            None => self.playback.steer(Move::RunOrPause, self.generation.timeline()),
        }
    }

    fn result(&self) -> Option<&Puzzle> {
        let ours = self.search.is_none() && self.report.fewest().is_some();
        self.linked.as_ref().or(ours.then(|| self.generation.puzzle()))
    }

    /// The coloring on the board: that of the telling, the best of a search so far, or the result.
    fn colors(&self) -> &[Color] {
        if self.generation.upcoming().is_some() {
            self.generation.state().colors()
        } else if self.linked.is_none() && self.report.fewest().is_some() {
            &self.report.best.givens
        } else {
            self.result_or_empty().givens()
        }
    }

    fn result_or_empty(&self) -> &Puzzle {
        self.result().unwrap_or(self.generation.puzzle())
    }

    pub fn job(&self) -> Option<JobId> {
        self.search.map(|search| search.job)
    }

    pub fn task(&self) -> Task {
        Task::Search(self.options.clone().into())
    }

    pub fn chart(&self, size: Point) -> Drawing {
        chart::clues_over_time(&self.report, size)
    }

    fn take_report(&mut self, report: Report) {
        self.report = report;
        if let Some(search) = self.search.filter(|_| self.report.is_over) {
            // A search that gave up opens on saying so.
            self.end_search(search.then_at.or((!self.report.arrived).then_some(u64::MAX)));
        }
    }

    /// Stops the search, and keeps its best puzzle. The effort spent goes into the link, which so leads to
    /// the same puzzle.
    fn cancel(&mut self) {
        if self.search.is_some() {
            self.report.tried += 1;
            if self.linked.is_none() {
                self.options.effort = Some(self.report.tried);
            }
            self.end_search(Some(u64::MAX));
        }
    }

    fn listing(&self) -> Listing {
        let line = |(step, why): &(Step, GenerationReason)| match why {
            GenerationReason::Fill => 0,
            GenerationReason::Remove { .. } => 2,
            GenerationReason::Follow if matches!(step, Step::Uncolor { .. }) => 2,
            GenerationReason::PutBack { .. } | GenerationReason::Follow => 3,
            GenerationReason::GoBack | GenerationReason::Return => 4,
            GenerationReason::Walk { .. } => 5,
        };
        let current = self.generation.upcoming().filter(|_| !self.playback.is_fleeting()).map(line);
        Listing { lines: PSEUDOCODE.map(String::from).into(), current }
    }

    fn facts(&self) -> Facts {
        let count = self.colors().colored_count();
        let filling = matches!(self.generation.upcoming(), Some((_, GenerationReason::Fill)));
        Facts::plain(if filling { format!("{count} filled") } else { counted(count as u64, "clue") })
    }
}

fn is_below_floor(options: &GenerateOptions, plan: &Plan) -> bool {
    options.clues.is_some_and(|clues| clues < plan.floor)
}

impl Page for Generate {
    fn shown<'a>(&'a self, model: &'a Model) -> Shown<'a> {
        let GenerateOptions { board, clues, symmetry, level, seed, effort: _ } = &self.options;
        let fewest = self.report.fewest().map_or("–".to_owned(), |clues| clues.to_string());
        Shown {
            puzzle: self.result_or_empty(),
            facts: self.facts(),
            title: "Generating".into(),
            listing: self.listing(),
            counters: vec![
                Counter::new(fewest, "fewest clues found"),
                Counter::new(grouped(self.report.tried), "puzzles tried in all"),
            ],
            panel: Panel::Generate(GeneratePanel {
                options: self.options.clone().into(),
                refusal: self.refusal.clone(),
                has_result: self.result().is_some(),
                has_chart: self.report.trail.len() > 1,
            }),
            link: Link {
                puzzle: self.result().map(LinkedPuzzle::of),
                page: PageLink::Generate(GenerateLink(self.options.clone())),
                step: self.search.and_then(|search| search.then_at).unwrap_or(0),
                focus: model.focus().if_any(),
                ..Link::default()
            },
            left_out: Vec::new(),
            // A search and its result are one place.
            place: format!("{board} {clues:?} {symmetry} {level:?} {seed:?}"),
            ..Shown::new(model, self.story())
        }
    }

    fn pictures(&self, _: &Model) -> Pictures {
        let still = || {
            let is_ours = self.linked.is_none() && self.report.fewest().is_some();
            let puzzle = if is_ours {
                self.plan.puzzle(self.colors().to_vec())
            } else {
                self.result_or_empty().clone()
            };
            Picture::still(&puzzle, puzzle.givens())
        };
        let told = generation::picture(&self.generation, self.playback.phase(), self.playback.is_fleeting());
        told.unwrap_or_else(still).into()
    }

    fn handle(&mut self, event: Event, model: &mut Model) {
        match event {
            Event::News(News::Search(report)) => self.take_report(report),
            // The first visit opens on a puzzle being made.
            Event::Enter(_) if self.is_untouched => {
                self.submit(String::new(), model);
                self.is_sample = true;
            }
            Event::Cancel => self.cancel(),
            Event::Rest => self.refusal = None,
            _ => {}
        }
    }

    fn playback(&self) -> Option<(&Playback, &Timeline)> {
        Some((&self.playback, self.generation.timeline()))
    }

    fn playback_mut(&mut self) -> Option<(&mut Playback, &mut Timeline)> {
        Some((&mut self.playback, self.generation.timeline_mut()))
    }

    fn work(&mut self, model: &mut Model) -> Work {
        // A glance at the page does not take the current puzzle away.
        let is_seen = !self.is_sample || self.generation.upcoming().is_none();
        if is_seen
            && std::mem::take(&mut self.is_unseen)
            && let Some(result) = self.result()
        {
            model.set_puzzle(result.clone());
        }
        Work::Done
    }
}
