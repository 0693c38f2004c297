//! Puts together what the page shows outside its canvases.

use super::{Model, Narration, Page, Panes, Playback, Shown};
use crate::app::protocol::{
    Address, BarePanel, EdgeKind, GraphPanel, JobId, Link, PuzzlePanel, Screen, Story, View,
};
use crate::graph::{Board, BoardKind, CliqueKind, Vertex};
use crate::scene::{Layout, Picture, Span, clues, edges, spans};
use crate::timeline::Timeline;
use crate::words;

/// The page that is showing, with what it stands on.
pub(crate) struct Showing<'a> {
    pub shown: Shown<'a>,
    pub model: &'a Model,
    picture: &'a Picture,
    playback: Option<(&'a Playback, &'a Timeline)>,
    /// The timeline, if it is of one run.
    pub single_run: Option<&'a Timeline>,
}

impl<'a> Showing<'a> {
    /// Adds to what `page` shows all that is the same on every page.
    pub fn new(view: View, page: &'a dyn Page, model: &'a Model, panes: &'a Panes) -> Self {
        let (mut shown, playback, picture) = (page.shown(model), page.playback(), &panes.picture);
        let step = playback.map_or(0, |(playback, timeline)| playback.destination(timeline));
        shown.link = Link {
            view,
            step: (step > 0).then_some(step).max(shown.link.step),
            layout: model.stage.chosen_layout(),
            hidden_edges: model.stage.hidden_edges.clone(),
            embed: model.embed,
            ..shown.link
        };
        if model.stage.is_rearranged() {
            shown.left_out.push(words::link::REARRANGED);
        }
        if let Some(clique) = model.stage.clique {
            shown.narration = Narration::lone_clique(&picture.board, clique);
        }
        let single_run = playback.filter(|_| panes.second.is_none()).map(|(_, timeline)| timeline);
        Self { shown, model, picture, playback, single_run }
    }

    pub fn screen(self, job: Option<JobId>) -> Screen {
        let model = self.model;
        Screen {
            view: self.shown.link.view,
            embed: model.embed,
            address: self.address(),
            work: model.label(),
            is_worth_keeping: model.is_worth_keeping,
            puzzle: self.puzzle_panel(),
            bare: self.bare_panel(),
            graph: self.graph_panel(),
            cells: self.cells(),
            selected: model.stage.selected().map(Vertex::index),
            inspector: self.inspector(),
            story: self.story(),
            transport: self.playback.map(|(playback, timeline)| playback.transport(timeline)),
            has_csv: self.single_run.is_some_and(|timeline| timeline.frontier().step() > 0),
            is_reading: model.import.intake.is_some(),
            list: model.import.panel(),
            job,
            title: self.shown.title,
            listing: self.shown.listing,
            counters: self.shown.counters,
            pad: self.shown.pad,
            tree: self.shown.tree,
            panel: self.shown.panel,
        }
    }

    fn address(&self) -> Address {
        let Shown { link, place, left_out, .. } = &self.shown;
        Address {
            fragment: link.to_string(),
            // A frame adds nothing to the history of the site around it.
            place: if link.embed { String::new() } else { format!("{} {place}", link.view) },
            left_out: left_out.clone(),
            game: link.game.clone(),
        }
    }

    fn story(&self) -> Story {
        let narration = &self.shown.narration;
        let is_running = self.playback.is_some_and(|(playback, _)| playback.is_running());
        Story {
            heading: narration.heading,
            sentence: spans(&narration.sentence, self.picture.board.color_limit()),
            offers: narration.offers.iter().map(|&(label, _)| label).collect(),
            is_one_of_many: narration.is_one_of_many,
            is_passing: narration.is_passing || is_running,
        }
    }

    fn puzzle_panel(&self) -> PuzzlePanel {
        let (puzzle, current) = (self.shown.puzzle, &self.model.current);
        PuzzlePanel {
            side: puzzle.board().kind().map_or(1, BoardKind::side),
            board: puzzle.board().kind(),
            // A page's own puzzle is not the example, even if it has the same givens.
            example: current.example.filter(|_| std::ptr::eq(puzzle, &current.puzzle)),
            facts: self.shown.facts.clone(),
        }
    }

    fn bare_panel(&self) -> Option<BarePanel> {
        let mut panel = self.shown.bare.clone()?;
        if self.model.current.bounds()?.best == self.picture.colors {
            panel.answer_title = words::bounds::ANSWER_IN_PICTURE;
        }
        Some(panel)
    }

    fn cells(&self) -> Option<Vec<String>> {
        if self.picture.fleeting {
            return None;
        }
        let board = &self.picture.board;
        let only = self.model.stage.selected().unwrap_or(Vertex::new(0));
        let cells = board.graph().vertices().filter(|&vertex| board.is_grid() || vertex == only);
        let label = |vertex| {
            let (is_given, candidates) = (self.picture.is_given(vertex), self.picture.candidates_at(vertex));
            let label = words::stage::cell_label(board, &self.picture.colors, vertex, is_given, candidates);
            match clues::remark(self.picture, vertex) {
                Some(remark) => format!("{label}, {remark}"),
                None => label,
            }
        };
        Some(cells.map(label).collect())
    }

    fn inspector(&self) -> Vec<Span> {
        let Picture { board, colors, recolorings, .. } = self.picture;
        let Some(vertex) = self.model.stage.inspected() else { return Vec::new() };
        spans(
            &words::stage::facts(board, colors, vertex, recolorings.get(vertex.index())),
            board.color_limit(),
        )
    }

    fn graph_panel(&self) -> GraphPanel {
        let (board, stage) = (&self.picture.board, &self.model.stage);
        let graph = board.graph();
        let edge_kind = |kind| EdgeKind {
            kind,
            count: range(degrees(board, Some(kind))),
            is_shown: !stage.hidden_edges.contains(&kind),
        };
        let all_degrees = board.is_grid().then(|| degrees(board, None));
        GraphPanel {
            caption: spans(&edges::caption(self.picture, stage), None),
            layout: stage.layout(board),
            layouts: Layout::ALL.iter().copied().filter(|layout| layout.suits(board)).collect(),
            is_illustrated: self.picture.illustration.is_some(),
            in_first_pane: stage.shows_graph(0),
            edge_kinds: board.clique_kinds().map(edge_kind).collect(),
            degrees: all_degrees.filter(|(fewest, most)| fewest != most).map(range),
            cliques: (0..graph.cliques().len()).map(|clique| board.clique_name(clique)).collect(),
            clique: stage.clique,
        }
    }
}

/// The fewest and the most edges at a vertex, of one `kind` or of all.
fn degrees(board: &Board, kind: Option<CliqueKind>) -> (usize, usize) {
    let (mut fewest, mut most) = (usize::MAX, 0);
    // On a board with nothing but lines and boxes, every vertex is like the first.
    let is_regular = board.kind().is_some_and(|kind| !kind.has_regions() && kind.spec().extra.is_none());
    for vertex in board.graph().vertices().take(if is_regular { 1 } else { usize::MAX }) {
        let neighbors = board.graph().neighbors(vertex).iter();
        let count =
            neighbors.filter(|&&other| kind.is_none() || board.edge_kind(vertex, other) == kind).count();
        (fewest, most) = (fewest.min(count), most.max(count));
    }
    (fewest, most)
}

fn range((fewest, most): (usize, usize)) -> String {
    if fewest == most { most.to_string() } else { format!("{fewest}–{most}") }
}
