//! Check my steps: plays the log of a student's program for as long as it keeps to the rule.

mod incoming;
mod story;

pub(super) use self::incoming::Incoming;
use super::explorer::Explorer;
use crate::Error;
use crate::app::protocol::{Canvas, Counter, Keys, Link, Listing, Move};
use crate::app::shared::{Event, Model, Page, Pictures, Playback, Shown, Speed, run_facts};
use crate::check::{Inspection, Log, LogReader, Rule};
use crate::coloring::{Recipe, RunSpec};
use crate::numbers::grouped;
use crate::scene::{Drawing, Mark, Picture, Point, Tone, step};
use crate::timeline::Timeline;
use crate::words::{checking, verdict};
use crate::work::Work;

/// A wrong answer on a large graph may have more clashes than a frame can draw.
const MOST_MARKS: usize = 600;

pub(super) struct Check {
    /// A long log that is still being read, or why the last such was refused.
    reader: Option<Box<LogReader>>,
    refusal: Option<Error>,
    inspection: Inspection,
    /// The log as the link holds it.
    linked: String,
    /// The legal steps. Empty until the inspection is done.
    timeline: Timeline,
    playback: Playback,
    /// What the playback does once it is.
    then: Option<Move>,
    explorer: Explorer,
    has_tree: bool,
}

impl Check {
    pub fn new(rule: Rule, log: Log, then: Move, explorer: Explorer) -> Self {
        let is_default = rule.recipe().is_some_and(|recipe| recipe.algorithm == Recipe::default().algorithm);
        let inspection = Inspection::new(rule, log, is_default);
        Self {
            reader: None,
            refusal: None,
            linked: inspection.log.linked(),
            timeline: inspection.replay().into(),
            inspection,
            playback: Playback::default(),
            then: Some(then),
            explorer,
            has_tree: false,
        }
    }

    /// Starts over. A log that is being read goes on.
    pub fn restart(&mut self, rule: Rule, log: Log, then: Move) {
        let reader = self.reader.take();
        *self = Self { reader, ..Self::new(rule, log, then, self.explorer.anew()) };
    }

    /// Makes `log` the current one as soon as it is read, and plays it.
    pub fn take(&mut self, log: Incoming, model: &mut Model) {
        match log {
            Incoming::Reading(reader) => self.reader = Some(reader),
            Incoming::Read(log) => {
                model.set_own_log(log.clone());
                self.reader = None;
                let then = if log.is_answer { Move::End } else { Move::RunOrPause };
                self.restart(self.inspection.rule.clone(), log, then);
            }
        }
    }

    pub fn is_of(&self, rule: &Rule, log: &Log) -> bool {
        self.inspection.rule == *rule && self.inspection.log == *log
    }

    pub fn better_fit(&self) -> Option<&RunSpec> {
        match &self.inspection.better_fit()?.rule {
            Rule::Of(spec) => Some(spec),
            Rule::Any(_) => None,
        }
    }

    /// What the log is held to.
    pub fn rule(&self) -> &Rule {
        let search = self.inspection.search_instead().filter(|_| self.then.is_none());
        search.map_or(&self.inspection.rule, |search| &search.rule)
    }

    /// Whether there is a verdict, rather than work to do or a question.
    fn is_settled(&self) -> bool {
        self.then.is_none() && self.reader.is_none() && self.inspection.question().is_none()
    }

    fn read_on(&mut self, mut reader: Box<LogReader>, model: &mut Model) {
        if reader.puzzle != *model.puzzle() {
            return;
        } else if !reader.work().is_done() {
            return self.reader = Some(reader);
        }
        match incoming::finish(*reader) {
            Ok(log) => self.take(Incoming::Read(log), model),
            Err(refusal) => self.refusal = Some(refusal),
        }
    }

    fn begin(&mut self, movement: Move) {
        if self.inspection.question().is_some() {
            return;
        }
        let audit = self.inspection.audit();
        self.timeline = self.inspection.replay().into();
        self.has_tree = audit.uncolors;
        self.playback.reset();
        self.playback.set_speed(Speed::brisk(audit.steps as usize));
        self.playback.steer(movement, &self.timeline);
    }

    fn picture(&self) -> Picture {
        let (audit, state) = (self.inspection.audit(), self.timeline.state());
        let (puzzle, next) = (self.inspection.rule.puzzle(), state.peek());
        let is_verdict = next.is_none() && self.is_settled();
        if let Some(colors) = self.inspection.answer().filter(|_| is_verdict) {
            let mut picture = Picture::still(puzzle, &colors);
            picture.marks = Mark::clashes(puzzle.graph(), &colors);
            picture.marks.truncate(MOST_MARKS);
            picture.active = audit.broken().map(|(entry, _)| (entry.vertex, Tone::Trouble));
            return picture;
        }
        let mut picture = Picture::new(puzzle, state.colors());
        picture.begin();
        picture.fleeting = self.playback.is_fleeting();
        match (next, audit.broken()) {
            (Some(step), _) => step::illustrate_bare(&mut picture, &step, self.playback.phase()),
            (None, Some((entry, fault))) if is_verdict => {
                picture.active = Some((entry.vertex, Tone::Trouble));
                let others = audit.due().iter().copied().filter(|&other| other != entry.vertex);
                picture.marks.extend(others.map(Mark::Tie));
                if self.rule().recipe().is_some_and(|recipe| recipe.ties().is_some()) {
                    picture.show_saturations();
                }
                step::illustrate_fault(&mut picture, entry, fault);
            }
            _ => {}
        }
        if self.has_tree {
            self.explorer.tint(&mut picture, state);
        }
        picture
    }

    fn listing(&self) -> Listing {
        match self.rule() {
            Rule::Of(spec) => run_facts::listing(spec, None),
            Rule::Any(_) => Listing { lines: checking::ANY_RULE.map(Into::into).into(), current: None },
        }
    }

    fn counters(&self) -> Vec<Counter> {
        let (audit, state) = (self.inspection.audit(), self.timeline.state());
        let [accepted, all] =
            [audit.accepted, self.inspection.log.entries.len()].map(|count| grouped(count as u64));
        let accepted = Counter::new(format!("{accepted} / {all}"), "accepted");
        vec![
            run_facts::colorings(state),
            run_facts::uncolorings(state),
            run_facts::colored(state),
            Counter { alarm: audit.fault.is_some() && self.is_settled(), ..accepted },
        ]
    }
}

impl Page for Check {
    fn shown<'a>(&'a self, model: &'a Model) -> Shown<'a> {
        let is_answer = self.inspection.log.is_answer;
        let (board, mut keys) = (self.inspection.rule.puzzle().board(), Keys::default());
        self.explorer.write(&mut keys);
        model.put_log(&mut keys, &self.linked);
        // The step of a link waits for the inspection.
        let step = if let Some(Move::Seek(step @ 1..)) = self.then { Some(step) } else { None };
        Shown {
            title: verdict::rule_name(self.rule()),
            // An answer has no steps to count, and no rule to follow.
            listing: if is_answer { Listing::default() } else { self.listing() },
            counters: if is_answer { Vec::new() } else { self.counters() },
            tree: self.has_tree.then(|| self.explorer.panel(&self.timeline, board, &self.playback)),
            link: Link { step, ..model.link(keys) },
            left_out: model.left_out().into_iter().chain(model.log().left_out()).collect(),
            ..Shown::new(model, self.story())
        }
    }

    fn pictures(&self, _: &Model) -> Pictures {
        self.picture().into()
    }

    fn handle(&mut self, event: Event, _: &mut Model) {
        match event {
            Event::Rest => self.refusal = None,
            Event::Tree(action) => self.explorer.act(action, &self.timeline, &mut self.playback),
            _ => {}
        }
    }

    fn figure(&self, _: Canvas, size: Point) -> Drawing {
        self.explorer.draw(size, self.inspection.rule.puzzle().board(), self.timeline.state())
    }

    fn playback(&self) -> Option<(&Playback, &Timeline)> {
        Some((&self.playback, &self.timeline))
    }

    fn playback_mut(&mut self) -> Option<(&mut Playback, &mut Timeline)> {
        Some((&mut self.playback, &mut self.timeline))
    }

    fn work(&mut self, model: &mut Model) -> Work {
        if let Some(reader) = self.reader.take() {
            self.read_on(reader, model);
            return Work::Remaining;
        }
        match self.then {
            None if self.has_tree => return self.explorer.work(&self.timeline, &self.playback),
            None => return Work::Done,
            Some(movement) if self.inspection.work().is_done() => {
                self.then = None;
                self.begin(movement);
            }
            Some(_) => {}
        }
        Work::Remaining
    }
}
