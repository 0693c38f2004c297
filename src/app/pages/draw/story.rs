//! The sentences of the Draw page.

use super::Draw;
use crate::app::protocol::draw::Tool;
use crate::app::protocol::{Action, View};
use crate::app::shared::{Model, Narration};
use crate::scene::prose::{Strong, clash_near};

const HEADING: &str = "Draw a graph";

impl Draw {
    pub(super) fn story(&self, model: &Model) -> Narration {
        let puzzle = model.puzzle();
        let next = match (self.anchor, clash_near(puzzle.board(), puzzle.givens(), model.stage.selected())) {
            (Some(anchor), _) => {
                format!("An edge from {}: now pick its other end.", Strong(self.sketch().name(anchor)))
            }
            (None, Some(clash)) => format!("{clash} No coloring can keep both."),
            (None, None) => self.invitation(model).into(),
        };
        let narration = Narration::new(HEADING, format!("{} {next}", self.remark).trim_start());
        if puzzle.givens().is_empty() {
            return narration;
        }
        narration
            .offer_run("Color it", Action::TakeTo(View::Solve))
            .offer("Color it by hand", Action::TakeTo(View::Play))
    }

    fn invitation(&self, model: &Model) -> &'static str {
        match (self.tool, self.sketch().vertices.len()) {
            (Tool::Move, _) => "Drag a vertex to move it, or the sheet to pan.",
            (Tool::Eraser, _) => "Press a vertex or an edge to delete it.",
            (Tool::Pen, 0) => "Press anywhere on the sheet to add a vertex.",
            (Tool::Pen, _) if model.puzzle().graph().edge_count() == 0 => {
                "Add more, and drag from one to another for an edge."
            }
            (Tool::Pen, _) => "Press for a vertex, and drag for an edge.",
        }
    }
}
