//! Predict mode: the learner names each step of a run before it is taken. The page has no timeline, since its
//! length and curve would tell what lies ahead.

use crate::Error;
use crate::app::protocol::keys::{dashed, pair};
use crate::app::protocol::{Action, Counter, Input, Keys, Link, Pad, PadDigit, View};
use crate::app::shared::{Event, Model, Narration, Page, Pictures, Shown, run_facts};
use crate::coloring::{Referee, Run, Violation};
use crate::graph::{Color, Vertex};
use crate::numbers::grouped;
use crate::scene::{Mark, Picture, Tone, step};
use crate::timeline::{Assignment, Step};
use crate::words;
use crate::work::Work;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Turn {
    Asking,
    /// A color was pressed with no vertex selected.
    Reminding,
    /// The step is on show, and not yet taken.
    Answered(Assignment, Option<Violation>),
}

/// How many predictions were right, and how many were made.
#[derive(Clone, Copy, Default)]
pub(super) struct Score {
    right: u64,
    asked: u64,
}

/// The score of a link, and the answer that it has on show and has counted.
pub(super) fn read(keys: &Keys) -> Result<(Score, Option<Assignment>), Error> {
    let (right, asked) = keys.get("score", pair::<u64>)?.unwrap_or_default();
    let answer = |(vertex, color)| Assignment { vertex: Vertex::new(vertex), color: Color::new(color) };
    Ok((Score { right: right.min(asked), asked }, keys.get("answer", pair)?.map(answer)))
}

pub(super) struct Predict {
    pub run: Run,
    /// The step that the run is on its way to.
    target: Option<u64>,
    turn: Turn,
    /// The answer that a link has for that step.
    pub linked_answer: Option<Assignment>,
    pub score: Score,
    /// The vertices and colors of an interchange that has just been taken. Nobody is asked to predict those.
    swapped: Option<(Vec<Vertex>, [Color; 2])>,
}

impl Predict {
    /// Takes up the steps of `watched` at `step`.
    pub fn new(watched: &Run, step: u64, score: Score) -> Self {
        let run = Run::of(watched.spec().clone());
        Self { run, target: Some(step), turn: Turn::Asking, linked_answer: None, score, swapped: None }
    }

    /// The first step that has not been shown.
    pub fn step(&self) -> u64 {
        match (self.target, self.turn) {
            (Some(target), _) => target,
            (None, Turn::Answered(..)) => self.run.state().step() + 1,
            (None, _) => self.run.state().step(),
        }
    }

    pub fn go_on(&mut self) {
        if let Turn::Answered(..) = self.turn {
            self.target = Some(self.step());
            self.swapped = None;
        }
        self.turn = Turn::Asking;
    }

    /// Judges `proposal`, if it is a key of the pad on a vertex of the puzzle, and tells whether it was right.
    fn answer(&mut self, proposal: Assignment) -> Option<bool> {
        let lowest = if self.backtracks() { 0 } else { 1 };
        let is_on_pad = (lowest..=self.highest_choice()).contains(&proposal.color.get());
        let fits = is_on_pad && proposal.vertex.index() < self.run.puzzle().givens().len();
        let referee = Referee::at(&self.run).filter(|_| fits)?;
        let fault = referee.judge(proposal, self.run.recipe().tie_break).err();
        self.turn = Turn::Answered(proposal, fault);
        Some(fault.is_none())
    }

    fn backtracks(&self) -> bool {
        self.run.recipe().algorithm.searches()
    }

    /// The highest color that the next step could take, for all that the learner knows.
    fn highest_choice(&self) -> u16 {
        let k = self.run.puzzle().k();
        if self.backtracks() { k } else { k.max(self.run.state().highest_color()) + 1 }
    }

    fn narration(&self) -> Narration {
        match (self.turn, self.run.reason()) {
            _ if self.target.is_some() => Narration::new("Seeking", words::stage::SEEKING),
            (_, None) => Narration::new("Result", words::predict::result(self.score.right, self.score.asked))
                .offer("See how it ended", Action::Show(View::Solve)),
            (Turn::Answered(proposal, fault), Some(reason)) => Narration::new(
                "Your answer",
                words::predict::verdict(self.run.puzzle().board(), proposal, fault, &reason),
            ),
            (turn, _) => {
                let (swapped, lacks_vertex) = (self.swapped.as_ref().map(|it| it.1), turn == Turn::Reminding);
                let question =
                    words::predict::question(self.step() + 1, swapped, lacks_vertex, self.backtracks());
                Narration::new("Your turn", question)
            }
        }
    }

    fn input(&mut self, input: Input, model: &mut Model) {
        // The selection keeps its place, but its edges make way for the answer.
        model.stage.follow_picture();
        let number = if matches!(input, Input::Backspace | Input::Delete) { Some(0) } else { input.number() };
        let is_asking = self.target.is_none() && !matches!(self.turn, Turn::Answered(..));
        let Some(color) = number.filter(|_| is_asking).map(Color::new) else { return };
        let Some(vertex) = model.stage.selected() else { return self.turn = Turn::Reminding };
        if let Some(is_right) = self.answer(Assignment { vertex, color }) {
            self.score.right = self.score.right.saturating_add(is_right.into());
            self.score.asked = self.score.asked.saturating_add(1);
        }
    }

    fn link(&self, model: &Model) -> Link {
        let answer = match self.turn {
            Turn::Answered(proposal, _) => Some(proposal),
            _ => self.linked_answer,
        };
        let (Score { right, asked }, mut keys) = (self.score, Keys::default());
        keys.put_some("score", (asked > 0).then(|| dashed((right, asked))));
        keys.put_some("answer", answer.map(|it| dashed((it.vertex.index(), it.color.get().into()))));
        // An interchange is taken again, so that it is marked again.
        let step = self.target.unwrap_or(self.run.state().step()) - u64::from(self.swapped.is_some());
        Link { step: (step > 0).then_some(step), ..model.link(keys) }
    }
}

impl Page for Predict {
    fn shown<'a>(&'a self, model: &'a Model) -> Shown<'a> {
        let Score { right, asked } = self.score;
        let digit = |color| PadDigit::new(color, self.run.puzzle().color_limit());
        Shown {
            title: format!("{} · {} of {} right", self.run.recipe().title(), grouped(right), grouped(asked)),
            listing: run_facts::listing(self.run.spec(), None),
            counters: vec![
                Counter::new(grouped(right), "right"),
                Counter::new(grouped(asked - right), "wrong"),
                Counter::new(grouped(self.run.state().step()), "steps taken"),
            ],
            pad: Some(Pad {
                digits: Color::up_to(self.highest_choice()).map(digit).collect(),
                can_uncolor: self.backtracks(),
                can_go_on: matches!(self.turn, Turn::Answered(..)),
                ..Pad::default()
            }),
            link: self.link(model),
            ..Shown::new(model, self.narration())
        }
    }

    fn pictures(&self, _: &Model) -> Pictures {
        let mut picture = Picture::new(self.run.puzzle(), self.run.state().colors());
        picture.begin();
        picture.fleeting = self.target.is_some();
        if let (Turn::Answered(proposal, fault), Some(reason)) = (self.turn, self.run.reason()) {
            step::illustrate(&mut picture, &reason, 0.0);
            if let Some(fault) = fault {
                step::illustrate_fault(&mut picture, proposal, fault);
            }
        } else if let Some((chain, _)) = &self.swapped {
            picture.marks.extend(chain.iter().map(|&vertex| Mark::Outline(vertex, Tone::Attention)));
        }
        if picture.active.is_none() && !picture.fleeting {
            step::pose(&mut picture, self.run.spec());
        }
        picture.into()
    }

    fn handle(&mut self, event: Event, model: &mut Model) {
        match event {
            Event::Selected => self.go_on(),
            Event::Input(input) => self.input(input, model),
            Event::Rest if self.turn == Turn::Reminding => self.turn = Turn::Asking,
            _ => {}
        }
    }

    fn work(&mut self, _: &mut Model) -> Work {
        let Some(target) = self.target else { return Work::Done };
        if self.run.timeline_mut().approach(target) {
            self.target = None;
            if let Some(Step::Interchange { vertices, colors }) = self.run.state().peek() {
                self.target = Some(self.step() + 1);
                self.swapped = Some((vertices, colors));
            } else if let Some(proposal) = self.linked_answer.take() {
                self.answer(proposal);
            }
        }
        Work::Remaining
    }
}
