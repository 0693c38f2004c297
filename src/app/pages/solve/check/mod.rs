//! Check my steps: plays the log of a student's program for as long as it keeps to the rule.

mod story;

use super::Explorer;
use crate::app::protocol::solve::{SolveLink, TreeAction, TreeLook, TreePanel};
use crate::app::protocol::{Counter, Link, Listing, Move, PageLink};
use crate::app::shared::{Event, Model, Page, Pictures, Playback, Shown, Speed, run_facts};
use crate::check::{Inspection, Log, Rule};
use crate::coloring::RunSpec;
use crate::numbers::grouped;
use crate::scene::{Drawing, Mark, Picture, Point, Tone, fault, step};
use crate::timeline::{Step, Timeline};
use crate::work::Work;

pub(super) struct Check {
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
    pub fn new(rule: Rule, log: Log, then: Move, look: TreeLook) -> Self {
        let inspection = Inspection::new(rule, log);
        Self {
            linked: if inspection.log.left_out().is_some() {
                String::new()
            } else {
                inspection.log.to_link()
            },
            timeline: inspection.audit().replay().into(),
            inspection,
            playback: Playback::default(),
            then: Some(then),
            explorer: Explorer::new(look),
            has_tree: false,
        }
    }

    pub fn is_of(&self, rule: &Rule, log: &Log) -> bool {
        self.inspection.rule == *rule && self.inspection.log == *log
    }

    pub fn better_fit(&self) -> Option<&RunSpec> {
        self.inspection.better_fit()
    }

    /// The step of a link that waits for the inspection, or else 0.
    pub fn awaited_step(&self) -> u64 {
        match self.then {
            Some(Move::Seek(step)) => step,
            _ => 0,
        }
    }

    pub fn explore(&mut self, action: TreeAction) {
        self.explorer.act(action, &self.timeline, &mut self.playback);
    }

    pub fn tree_look(&self) -> TreeLook {
        self.explorer.look
    }

    pub fn tree_panel(&self) -> Option<TreePanel> {
        let board = self.inspection.rule.puzzle().board();
        self.has_tree.then(|| self.explorer.panel(&self.timeline, board, &self.playback))
    }

    /// The step after the cursor, and the entry of the log that it has come from, unless the log leaves it out.
    fn next(&self) -> Option<(&Step, Option<usize>)> {
        self.inspection.audit().step(self.timeline.state().step()).filter(|_| self.then.is_none())
    }

    fn begin(&mut self, movement: Move) {
        let audit = self.inspection.audit();
        self.timeline = audit.replay().into();
        self.has_tree = audit.uncolors();
        self.playback.reset();
        self.playback.set_speed(Speed::brisk(audit.step_count() as usize));
        self.playback.steer(movement, &self.timeline);
    }

    pub fn tree(&self, size: Point) -> Drawing {
        self.explorer.draw(size, self.inspection.rule.puzzle().board(), self.timeline.state())
    }

    fn listing(&self) -> Listing {
        match &self.inspection.rule {
            Rule::Of(spec) => run_facts::listing(spec, None),
            Rule::Any(_) => {
                let lines = ["in any order:", "  give a vertex a free color,", "  or take a color back"];
                Listing { lines: lines.map(Into::into).into(), current: None }
            }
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
            Counter { alarm: audit.fault.is_some() && self.then.is_none(), ..accepted },
        ]
    }
}

impl Page for Check {
    fn shown<'a>(&'a self, model: &'a Model) -> Shown<'a> {
        let own = SolveLink { log: self.linked.clone(), tree: self.explorer.look, ..SolveLink::default() };
        Shown {
            title: self.inspection.rule.name(),
            listing: self.listing(),
            counters: self.counters(),
            link: Link { step: self.awaited_step(), ..model.link(PageLink::Solve(own)) },
            left_out: model.left_out().into_iter().chain(model.log().left_out()).collect(),
            ..Shown::new(model, self.story())
        }
    }

    fn handle(&mut self, _: Event, _: &mut Model) {}

    fn playback(&self) -> Option<(&Playback, &Timeline)> {
        Some((&self.playback, &self.timeline))
    }

    fn playback_mut(&mut self) -> Option<(&mut Playback, &mut Timeline)> {
        Some((&mut self.playback, &mut self.timeline))
    }

    fn work(&mut self, _: &mut Model) -> Work {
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

    fn pictures(&self, _: &Model) -> Pictures {
        let (audit, state) = (self.inspection.audit(), self.timeline.state());
        let mut picture = Picture::new(self.inspection.rule.puzzle(), state.colors());
        picture.begin();
        picture.fleeting = self.playback.is_fleeting();
        match (self.next(), audit.broken()) {
            (Some((step, _)), _) => step::illustrate_bare(&mut picture, step, self.playback.phase()),
            (None, Some((entry, fault))) if self.then.is_none() => {
                picture.active = Some((entry.vertex, Tone::Trouble));
                let others = audit.due().into_iter().filter(|&other| other != entry.vertex);
                picture.marks.extend(others.map(Mark::Tie));
                if self.inspection.rule.recipe().is_some_and(|recipe| recipe.ties().is_some()) {
                    picture.show_saturations();
                }
                fault::illustrate(&mut picture, entry, fault);
            }
            _ => {}
        }
        if self.has_tree {
            self.explorer.tint(&mut picture, state);
        }
        picture.into()
    }
}
