//! What the user can do.

use serde::Deserialize;

use super::examples::EXAMPLES;
use super::player::Move;
use super::subject::Subject;
use super::{App, Link};
use crate::Error;
use crate::coloring::RunOptions;
use crate::generate::GenerateOptions;
use crate::graph::Vertex;
use crate::scene::{PANES, Point};

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
pub(crate) enum Action {
    /// Opens the part of an address after its `#`.
    OpenLink(String),
    OpenText(String),
    OpenExample(usize),
    /// A board and a number of clues.
    Generate(String, u32),
    Algorithm(String),
    TieBreak(String),
    Move(Move),
    NextDeadEnd,
    FirstWrongChoice,
    /// Takes up what the sentence offers, by its place in the list.
    TakeOffer(usize),
    Layout(String),
    ToggleEdges(String),
    ShowClique(Option<usize>),
    /// Turns a pane into the graph, or back into the grid.
    ShowGraph(usize, bool),
    Hover(Option<usize>),
    Select(Option<usize>),
    /// A pane, a vertex, and where in the pane it is held.
    Drag(usize, usize, f32, f32),
    Release,
    ReduceMotion(bool),
}

impl App {
    /// Carries out `action`. On an error nothing has changed.
    pub fn act(&mut self, action: Action) -> Result<(), Error> {
        let options = self.solve.options();
        match action {
            Action::OpenLink(fragment) => self.open(Link::parse(&fragment)?),
            Action::OpenText(text) => self.load(Subject::new(text.parse()?), options),
            Action::OpenExample(index) => {
                if let Some(example) = EXAMPLES.get(index) {
                    self.load(
                        Subject::new(example.puzzle()),
                        RunOptions::default().algorithm(example.algorithm),
                    );
                }
            }
            Action::Generate(board, clues) => {
                self.generate(&GenerateOptions::default().board(board.parse()?).clues(clues))?
            }
            Action::Algorithm(name) => self.rerun(options.algorithm(name.parse()?)),
            Action::TieBreak(name) if name == options.tie_break.name() => {}
            Action::TieBreak(name) => self.rerun(options.tie_break(name.parse()?)),
            Action::Move(movement) if movement.is_speed() => self.solve.steer(movement),
            Action::Move(movement) => self.follow_run().steer(movement),
            Action::NextDeadEnd => self.follow_run().next_dead_end(),
            Action::FirstWrongChoice => self.follow_run().first_wrong_choice(),
            Action::TakeOffer(index) => {
                let offer = self.narration().offers.into_iter().nth(index);
                offer.into_iter().flat_map(|offer| offer.actions).try_for_each(|action| self.act(action))?;
            }
            Action::Layout(name) => self.stage.set_layout(name.parse()?),
            Action::ToggleEdges(name) => self.stage.toggle_edges(name.parse()?),
            Action::ShowClique(clique) => {
                self.stage.clique =
                    clique.filter(|&clique| clique < self.subject.puzzle().graph().cliques().len());
            }
            Action::ShowGraph(pane, graph) => self.stage.show_graph(pane % PANES, graph),
            Action::Hover(index) => self.stage.hovered = index.and_then(|index| self.vertex(index)),
            Action::Select(index) => self.stage.select(index.and_then(|index| self.vertex(index))),
            Action::Drag(pane, index, x, y) => {
                if let Some(vertex) = self.vertex(index) {
                    self.stage.drag(pane % PANES, vertex, Point::new(x, y));
                }
            }
            Action::Release => self.stage.release(),
            Action::ReduceMotion(reduced) => self.reduced_motion = reduced,
        }
        Ok(())
    }

    /// `None` for an event that was aimed at the board before this one.
    fn vertex(&self, index: usize) -> Option<Vertex> {
        (index < self.subject.puzzle().givens().len()).then(|| Vertex::at(index))
    }

    fn rerun(&mut self, options: RunOptions) {
        let puzzle = self.subject.puzzle().clone();
        self.follow_run().restart(&puzzle, options);
    }

    /// Turns the page's attention to the run.
    fn follow_run(&mut self) -> &mut super::Solve {
        self.intro = false;
        self.stage.follow_picture();
        &mut self.solve
    }
}
