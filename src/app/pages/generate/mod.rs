//! The Generate page: the worker searches, and the search is then told on a timeline.

mod story;

use crate::Error;
use crate::app::protocol::generate::{GenerateAction, GeneratePanel};
use crate::app::protocol::keys::{count, name, whole};
use crate::app::protocol::{
    Canvas, Counter, Facts, Job, Keys, Link, LinkedPuzzle, Listing, Move, News, Panel, Task,
};
use crate::app::shared::{Event, Model, Page, Pictures, Playback, Shown};
use crate::generate::{GenerateOptions, Generation, GenerationReason, Plan, Report};
use crate::graph::{Color, Coloring};
use crate::numbers::{counted, grouped};
use crate::puzzle::Puzzle;
use crate::scene::{Drawing, Picture, Point, chart, generation};
use crate::timeline::{Step, Timeline};
use crate::words::generate::{BAD_CLUES, PSEUDOCODE};
use crate::work::Work;

pub(crate) struct Generate {
    /// What was asked for. It has a seed once a search has begun.
    options: GenerateOptions,
    /// The form as it stands, and why it was refused if it was.
    form: Keys,
    refusal: Option<String>,
    plan: Plan,
    report: Report,
    /// The way to the report's best puzzle.
    generation: Generation,
    playback: Playback,
    pub job: Option<Job>,
    /// Where to pause when the search is over; `None` runs from the start.
    then_at: Option<u64>,
    /// The result that a link carried. It outranks ours, as a seed may give another puzzle in a later release.
    linked: Option<Puzzle>,
    /// Whether the result has yet to become the current puzzle, which it does once it is seen.
    is_unseen: bool,
    /// Whether the page has yet to be visited, and whether its search is one that nobody has asked for.
    is_untouched: bool,
    is_sample: bool,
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
        playback.reset();
        Self {
            form: write(&GenerateOptions { seed: None, effort: None, ..options.clone() }),
            refusal: None,
            options,
            generation: Generation::retell(&plan, &Report::default()),
            plan,
            report: Report::default(),
            playback,
            job: None,
            then_at: None,
            linked: None,
            is_unseen: false,
            is_untouched: false,
            is_sample: false,
        }
    }

    pub fn act(&mut self, action: GenerateAction, model: &mut Model) {
        match action {
            GenerateAction::Form(form) => self.form = Keys::parse(&form),
            GenerateAction::Start => self.submit(true, model),
            GenerateAction::Another => self.submit(false, model),
            GenerateAction::AtFloor => {
                self.form.put("clues", self.plan.floor);
                self.submit(true, model);
            }
        }
    }

    /// Begins a search with the options of the form, or says why not.
    fn submit(&mut self, takes_seed: bool, model: &mut Model) {
        // The other fields are menus, or take any text.
        let Ok(mut options) = read(&self.form) else { return self.refusal = Some(BAD_CLUES.into()) };
        options.seed.take_if(|_| !takes_seed);
        let plan = match Plan::new(&options) {
            Ok(plan) => plan,
            Err(error) => return self.refusal = Some(error.to_string()),
        };
        // The first press only says what can be reached, since such a search may take minutes and fail.
        let searches = !is_below_floor(&options, &plan) || self.was_told_floor();
        options.seed = searches.then(|| plan.seed.clone());
        *self = Self { form: self.form.clone(), ..Self::idle(options, plan, self.playback.clone()) };
        self.search(None, model);
    }

    /// Sets the worker going, if there is a seed.
    fn search(&mut self, then_at: Option<u64>, model: &mut Model) {
        if self.options.seed.is_some() {
            (self.job, self.then_at) = (Some(model.new_job(Task::Search(self.options.clone()))), then_at);
        }
    }

    fn was_told_floor(&self) -> bool {
        is_below_floor(&self.options, &self.plan) && self.form.choice("symmetry") == Ok(self.options.symmetry)
    }

    /// A link with a seed repeats its search. One without only fills in the options.
    pub fn open(&mut self, link: &Link, model: &mut Model) -> Result<(), Error> {
        let (options, puzzle) = (read(&link.keys)?, model.puzzle_of(link)?);
        if options == self.options && puzzle.is_some() && puzzle.as_ref() == self.result() {
            // Back has come to the search that is still here.
            self.playback.seek(link.step());
        } else {
            let linked = puzzle.filter(|puzzle| puzzle.board().is(options.board));
            let idle = if options == GenerateOptions::default() {
                Self::new()
            } else {
                Self::idle(options.clone(), Plan::new(&options)?, self.playback.clone())
            };
            *self = Self { is_untouched: idle.is_untouched && linked.is_none(), linked, ..idle };
            self.search(Some(link.step()), model);
        }
        if let Some(result) = self.result() {
            model.set_puzzle(result.clone());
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
        (self.job, self.then_at, self.is_unseen) = (None, None, self.linked.is_none());
        self.generation = Generation::retell(&self.plan, &self.report);
        self.playback.reset();
        self.playback.landmark = self.generation.first(|why| matches!(why, GenerationReason::PutBack { .. }));
        match at {
            Some(step) => self.playback.seek(step),
            None => self.playback.steer(Move::RunOrPause, self.generation.timeline()),
        }
    }

    fn result(&self) -> Option<&Puzzle> {
        let ours = self.job.is_none() && self.report.fewest().is_some();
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

    fn take_report(&mut self, report: Report) {
        self.report = report;
        if self.report.is_over {
            // A search that gave up opens on saying so.
            self.end_search(self.then_at.or((!self.report.arrived).then_some(u64::MAX)));
        }
    }

    /// Stops the search, and keeps its best puzzle. The effort spent goes into the link, which so leads to
    /// the same puzzle.
    fn cancel(&mut self) {
        if self.job.is_some() {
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

/// From a link or from the form.
fn read(keys: &Keys) -> Result<GenerateOptions, Error> {
    Ok(GenerateOptions {
        board: keys.choice("board")?,
        clues: keys.get("clues", whole)?,
        symmetry: keys.choice("symmetry")?,
        level: keys.get("level", name)?,
        seed: keys.text("seed").map(str::to_owned),
        effort: keys.get("effort", count)?,
    })
}

fn write(GenerateOptions { board, clues, symmetry, level, seed, effort }: &GenerateOptions) -> Keys {
    let mut keys = Keys::default();
    keys.put_unless_default("board", board);
    keys.put_some("clues", *clues);
    keys.put_unless_default("symmetry", symmetry);
    keys.put_some("level", *level);
    keys.put_some("seed", seed.as_ref());
    keys.put_some("effort", *effort);
    keys
}

fn is_below_floor(options: &GenerateOptions, plan: &Plan) -> bool {
    options.clues.is_some_and(|clues| clues < plan.floor)
}

impl Page for Generate {
    fn shown<'a>(&'a self, model: &'a Model) -> Shown<'a> {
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
                options: self.options.clone(),
                refusal: self.refusal.clone(),
                has_result: self.result().is_some(),
                has_chart: self.report.trail.len() > 1,
            }),
            link: Link {
                puzzle: self.result().map(LinkedPuzzle::of),
                keys: write(&self.options),
                // A seed never comes last, where a full stop after the link would pass for part of it.
                step: self.then_at.or(self.options.seed.as_ref().and(Some(0))),
                focus: model.focus().if_any(),
                ..Link::default()
            },
            left_out: Vec::new(),
            // A search and its result are one place.
            place: write(&GenerateOptions { effort: None, ..self.options.clone() }).to_string(),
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
                self.submit(false, model);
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

    fn figure(&self, canvas: Canvas, size: Point) -> Drawing {
        if canvas == Canvas::Chart { chart::clues_over_time(&self.report, size) } else { Drawing::default() }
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
