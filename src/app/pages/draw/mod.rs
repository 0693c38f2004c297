//! Drawing a graph. The drawing is the current puzzle, so every other page goes on with it.

mod edits;
mod gesture;
mod pointing;
mod sketch;

use gesture::Gesture;
use sketch::Sketch;

use crate::Error;
use crate::app::protocol::draw::{DrawAction, DrawPanel, Tool};
use crate::app::protocol::{Action, Facts, Input, Keys, Link, PadDigit, Panel, View};
use crate::app::shared::{Drafts, Event, Model, Narration, Page, Pictures, Shown};
use crate::graph::Vertex;
use crate::play::History;
use crate::puzzle::Puzzle;
use crate::scene::sheet::{self, Spot};
use crate::scene::{Edges, Picture};
use crate::words::draw as words;
use crate::words::prose::clash_near;

#[derive(Default)]
pub(crate) struct Draw {
    drafts: Drafts<Sketch>,
    /// Whether the sketch is the current puzzle, as the stage shows it.
    is_current: bool,
    tool: Tool,
    gesture: Option<Gesture>,
    /// What a mouse is over.
    pointed: Option<Spot>,
    /// Where an edge has been begun without dragging.
    anchor: Option<Vertex>,
    /// What the last change did, until the selection moves.
    remark: String,
}

impl Draw {
    pub fn act(&mut self, action: DrawAction, model: &mut Model) -> Result<(), Error> {
        match (action, model.stage.selected()) {
            (DrawAction::Tool(tool), _) => {
                self.tool = tool;
                self.let_go();
            }
            (DrawAction::Down { at, shift }, _) => self.put_down(at, shift, model),
            (DrawAction::Point(pointer), _) => self.point(pointer, model),
            (DrawAction::Up, _) => self.lift(model),
            (DrawAction::Leave, _) => (self.gesture, self.pointed) = (None, None),
            (DrawAction::Abandon, _) => self.let_go(),
            (DrawAction::Add, _) => self.add(None, model),
            (DrawAction::Join, Some(vertex)) => self.pressed(vertex, model),
            (DrawAction::Nudge { x, y }, Some(vertex)) => {
                self.move_to(vertex, sheet::nudged(&self.sketch().places(), vertex, x, y), model);
            }
            (DrawAction::Rename(name), Some(vertex)) => {
                self.rename(vertex, &crate::text::name(&name), model)?;
            }
            (DrawAction::Join | DrawAction::Nudge { .. } | DrawAction::Rename(_), None) => {}
        }
        Ok(())
    }

    pub fn open(&mut self, link: &Link, model: &mut Model) -> Result<(), Error> {
        let tool = link.keys.choice("tool")?;
        match model.puzzle_if(link, Puzzle::is_drawable)? {
            Some(puzzle) => {
                model.stage.set_layout(link.layout);
                self.take(&puzzle, model);
            }
            None => self.publish(model),
        }
        model.current.verify(&link.findings);
        self.tool = tool;
        Ok(())
    }

    fn sketch(&self) -> &Sketch {
        self.drafts.history.current()
    }

    /// Goes on from `puzzle`, as the stage would show it. Undo brings back what was there.
    pub fn take(&mut self, puzzle: &Puzzle, model: &mut Model) {
        model.stage_board(puzzle.board());
        let sketch = Sketch::new(puzzle, &model.stage.places(puzzle.board()));
        // What was made on the puzzle carries over to the drawing of it.
        model.set_puzzle(puzzle.clone());
        self.drafts.begin(sketch, model);
        self.tool = Tool::default();
        model.stage.set_layout(None);
        self.publish(model);
    }

    /// Makes the sketch the current puzzle.
    fn publish(&mut self, model: &mut Model) {
        let puzzle = self.sketch().puzzle();
        model.stage_revised(puzzle.board());
        self.drafts.publish(puzzle, model);
        self.is_current = true;
        self.let_go();
    }

    /// Drops all that refers to the vertices as they were.
    fn let_go(&mut self) {
        (self.gesture, self.pointed, self.anchor) = (None, None, None);
        self.remark.clear();
    }

    /// Goes back or forth in the history. The selection stays with its name.
    fn travel(&mut self, go: fn(&mut History<Sketch>), remark: &str, model: &mut Model) {
        let name = model.stage.selected().map(|vertex| self.sketch().name(vertex).to_owned());
        go(&mut self.drafts.history);
        self.publish(model);
        model.stage.select(name.and_then(|name| self.sketch().vertex_named(&name)));
        self.remark = remark.into();
    }

    fn input(&mut self, input: Input, model: &mut Model) {
        match (input, model.stage.selected()) {
            (Input::Undo, _) if self.drafts.history.can_undo() => {
                self.travel(History::undo, words::UNDONE, model);
            }
            (Input::Redo, _) if self.drafts.history.can_redo() => {
                self.travel(History::redo, words::REDONE, model);
            }
            (Input::Undo | Input::Redo, _) => {}
            (Input::Clear, _) => self.clear(model),
            (_, None) => self.remark = words::PICK_FIRST.into(),
            (Input::Delete | Input::Backspace, Some(vertex)) => self.remove(vertex, model),
            (Input::Digit(_) | Input::Note(_), Some(vertex)) => {
                if let Some(color) = input.color() {
                    self.fix(vertex, color, model);
                }
            }
        }
    }

    fn pressed(&mut self, vertex: Vertex, model: &mut Model) {
        self.remark.clear();
        match self.anchor.take() {
            None => self.anchor = Some(vertex),
            Some(anchor) if anchor == vertex => {}
            Some(anchor) => self.join([anchor, vertex].map(|end| self.spot_of(end)), model),
        }
    }

    fn story(&self, model: &Model) -> Narration {
        let puzzle = model.puzzle();
        let clash = clash_near(puzzle.board(), puzzle.givens(), model.stage.selected());
        let next = match (self.anchor, clash, self.tool) {
            (Some(anchor), ..) => words::begun_edge(self.sketch().name(anchor)),
            (_, Some(clash), _) => format!("{clash} {}", words::CLASH),
            (.., Tool::Move) => words::MOVE.into(),
            (.., Tool::Eraser) => words::ERASER.into(),
            _ if puzzle.is_blank() => words::FIRST_VERTEX.into(),
            _ if puzzle.graph().edge_count() == 0 => words::FIRST_EDGE.into(),
            _ => words::PEN.into(),
        };
        let narration = Narration::new("Draw a graph", format!("{} {next}", self.remark).trim_start());
        if puzzle.is_blank() {
            return narration;
        }
        narration
            .offer_run("Color it", Action::TakeTo(View::Solve))
            .offer("Color it by hand", Action::TakeTo(View::Play))
    }
}

impl Page for Draw {
    fn shown<'a>(&'a self, model: &'a Model) -> Shown<'a> {
        let givens: Vec<_> = self.sketch().vertices.iter().map(|vertex| vertex.given).collect();
        let mut keys = Keys::default();
        keys.put_unless_default("tool", &self.tool);
        Shown {
            facts: Facts::plain(String::new()),
            pad: Some(self.drafts.pad(PadDigit::without_limit(&givens))),
            panel: Panel::Draw(DrawPanel {
                tool: self.tool,
                name: model.stage.selected().map(|vertex| self.sketch().name(vertex).to_owned()),
                is_joining: self.anchor.is_some(),
            }),
            link: model.link(keys),
            place: self.drafts.place(),
            ..Shown::new(model, self.story(model))
        }
    }

    fn pictures(&self, model: &Model) -> Pictures {
        let puzzle = model.puzzle();
        let mut picture = Picture {
            edges: Edges::All,
            candidates: None,
            is_sheet: true,
            ..Picture::new(puzzle, puzzle.givens())
        };
        self.foreshadow(&mut picture, model.stage.selected());
        picture.into()
    }

    fn handle(&mut self, event: Event, model: &mut Model) {
        match event {
            // It goes on from the current puzzle if that can be drawn on, and otherwise from the last drawing.
            Event::Enter(_) if self.is_current => model.stage_board(&model.puzzle().board().clone()),
            Event::Enter(_) if model.puzzle().is_drawable() => self.take(&model.puzzle().clone(), model),
            Event::Enter(_) => {
                model.stage.set_layout(None);
                self.publish(model);
            }
            // The vertices may be dragged elsewhere, and are to be taken as they then stand.
            Event::Leave => self.is_current = false,
            Event::Rest => self.let_go(),
            Event::Input(input) => self.input(input, model),
            Event::Selected => self.remark.clear(),
            Event::Pressed(vertex) => self.pressed(vertex, model),
            _ => {}
        }
    }
}
