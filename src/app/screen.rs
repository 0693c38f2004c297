//! All that the page shows outside its canvases, as plain data.

use serde::Serialize;

use super::examples::EXAMPLES;
use super::player::Transport;
use super::solve::{AlgorithmPanel, Counter};
use super::{App, inspector};
use crate::coloring::Algorithm;
use crate::generate::clue_range;
use crate::graph::{BoardKind, CliqueKind, Vertex};
use crate::scene::Layout;
use crate::scene::prose::{Span, spans};

#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
pub(crate) struct Screen {
    pub intro: bool,
    pub link: String,
    pub puzzle: PuzzlePanel,
    pub graph: GraphPanel,
    /// The label of each cell; nothing while they change too fast to be read.
    pub cells: Option<Vec<String>>,
    pub selected: Option<usize>,
    pub inspector: Vec<Span>,
    pub story: Story,
    pub algorithm: AlgorithmPanel,
    pub current_line: Option<usize>,
    pub counters: Vec<Counter>,
    pub transport: Transport,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
pub(crate) struct PuzzlePanel {
    pub text: String,
    pub side: usize,
    pub example: Option<usize>,
    pub facts: String,
    pub unsolvable: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
pub(crate) struct GraphPanel {
    pub facts: String,
    pub layout: &'static str,
    /// Whether the first pane shows the graph.
    pub in_first_pane: bool,
    /// Each kind of edge, how many of it a vertex has, and whether it is shown.
    pub edge_kinds: Vec<(&'static str, usize, bool)>,
    pub cliques: Vec<String>,
    pub clique: Option<usize>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
pub(crate) struct Story {
    pub heading: &'static str,
    pub sentence: Vec<Span>,
    pub offers: Vec<&'static str>,
}

/// The choices that never change. Each pair is a name and its title.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
pub(crate) struct Catalog {
    examples: Vec<&'static str>,
    algorithms: Vec<(&'static str, &'static str)>,
    layouts: Vec<(&'static str, &'static str)>,
    /// Each board, with the fewest and the most clues that can be asked for.
    boards: Vec<(&'static str, u32, u32)>,
}

impl Catalog {
    pub fn new() -> Self {
        let board = |&board: &BoardKind| (board.name(), *clue_range(board).start(), *clue_range(board).end());
        Self {
            examples: EXAMPLES.iter().map(|example| example.title).collect(),
            algorithms: Algorithm::ALL
                .iter()
                .map(|algorithm| (algorithm.name(), algorithm.method().title))
                .collect(),
            layouts: Layout::ALL.iter().map(|layout| (layout.name(), layout.title())).collect(),
            boards: BoardKind::ALL.iter().map(board).collect(),
        }
    }
}

impl App {
    pub fn screen(&self) -> Screen {
        let (puzzle, picture, narration) = (self.subject.puzzle(), &self.picture, self.narration());
        let active = picture.active.filter(|_| !picture.fleeting).map(|(vertex, _)| vertex);
        let inspected = self.stage.inspected().or(active);
        let cells = picture.board.graph().vertices().map(|vertex| inspector::cell_label(picture, vertex));
        Screen {
            intro: self.intro,
            link: self.link().to_string(),
            puzzle: PuzzlePanel {
                text: puzzle.to_string(),
                side: puzzle.board().side(),
                example: self.subject.example,
                facts: self.subject.facts(),
                unsolvable: self.subject.solutions() == Some(0),
            },
            graph: self.graph_panel(),
            cells: (!picture.fleeting).then(|| cells.collect()),
            selected: self.stage.selected().map(Vertex::index),
            inspector: inspected
                .map_or(Vec::new(), |vertex| spans(&inspector::facts(picture, vertex), puzzle.k())),
            story: Story {
                heading: narration.heading,
                sentence: spans(&narration.sentence, puzzle.k()),
                offers: narration.offers.iter().map(|offer| offer.label).collect(),
            },
            algorithm: self.solve.panel(),
            current_line: self.solve.current_line().filter(|_| !self.intro),
            counters: self.solve.counters(),
            transport: self.solve.player.transport(self.solve.timeline()),
        }
    }

    fn graph_panel(&self) -> GraphPanel {
        let board = self.subject.puzzle().board();
        let (graph, first) = (board.graph(), Vertex::new(0));
        let edge_kind = |&kind: &CliqueKind| {
            let count =
                graph.neighbors(first).iter().filter(|&&other| board.edge_kind(first, other) == kind).count();
            (kind.name(), count, !self.stage.hidden_edges.contains(&kind))
        };
        GraphPanel {
            facts: format!("{} vertices · {} edges", graph.vertex_count(), graph.edge_count()),
            layout: self.stage.layout().name(),
            in_first_pane: self.stage.shows_graph(0),
            edge_kinds: CliqueKind::ALL.iter().map(edge_kind).collect(),
            cliques: (0..graph.cliques().len()).map(|clique| board.clique_name(clique)).collect(),
            clique: self.stage.clique,
        }
    }
}
