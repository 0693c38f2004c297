//! All that the page shows outside its canvases.

use super::compare::ComparePanel;
use super::draw::DrawPanel;
use super::generate::GeneratePanel;
use super::learn::LearnPanel;
use super::play::PlayPanel;
use super::solve::{SolvePanel, TreePanel};
use super::{Counter, JobId, Listing, Pad, View, WorkLabel};
use crate::graph::{BoardKind, CliqueKind};
use crate::read::Sample;
use crate::scene::{Layout, Span};
use crate::wire::{apply, outgoing};

#[apply(outgoing)]
pub(crate) struct Screen {
    pub view: View,
    /// What is going on, in a few words.
    pub title: String,
    pub embed: bool,
    pub address: Address,
    /// Nothing where there is nothing to store.
    pub work: Option<WorkLabel>,
    /// Whether enough has been made here to ask the browser never to clear its storage.
    pub is_worth_keeping: bool,
    pub puzzle: PuzzlePanel,
    pub bare: Option<BarePanel>,
    pub graph: GraphPanel,
    /// The label of each cell; nothing while they change too fast to be read.
    pub cells: Option<Vec<String>>,
    pub selected: Option<usize>,
    pub inspector: Vec<Span>,
    pub story: Story,
    pub listing: Listing,
    pub counters: Vec<Counter>,
    pub transport: Option<Transport>,
    pub tree: Option<TreePanel>,
    /// Whether its steps can be saved as CSV.
    pub has_csv: bool,
    pub pad: Option<Pad>,
    /// Whether pasted text or a file is being read.
    pub is_reading: bool,
    pub list: Option<ListPanel>,
    /// The job that the worker should be on.
    pub job: Option<JobId>,
    pub panel: Panel,
}

/// What only the showing page has.
#[apply(outgoing)]
#[serde(tag = "page")]
pub(crate) enum Panel {
    Learn(LearnPanel),
    Solve(SolvePanel),
    Compare(ComparePanel),
    Generate(GeneratePanel),
    Play(PlayPanel),
    Draw(DrawPanel),
    None,
}

/// Something that has happened, and is told once.
#[apply(outgoing)]
#[serde(rename_all_fields = "camelCase", tag = "kind")]
pub(crate) enum Notice {
    /// Pasted text or a file has been read.
    Read {
        /// How many puzzles it held.
        found: usize,
        /// Whether the user is to pick from the list. Otherwise its one puzzle, if it had one, is open.
        listed: bool,
        problems: Vec<String>,
    },
    /// It has been read to be shown, and nothing has been opened.
    Preview {
        /// What it holds, unless it cannot be read: `7 vertices, 10 edges`.
        found: Option<String>,
        /// `an edge list`.
        read_as: &'static str,
        /// The first vertices of a graph that names them: `Math · Art · Latin …`.
        names: String,
        problems: Vec<String>,
        table: Option<Sample>,
    },
    /// It is a file of saved games, which can be imported.
    Games,
    Warning {
        message: String,
    },
}

/// The moment, for the address bar.
#[apply(outgoing)]
pub(crate) struct Address {
    /// What stands after the `#`.
    pub fragment: String,
    /// Moments with the same place are one entry in the browser's history.
    pub place: String,
    /// The saved game. The address lags a little behind the moves, so a reload goes by this instead.
    pub game: Option<String>,
    /// A sentence on each thing on screen that the link cannot hold.
    pub left_out: Vec<&'static str>,
}

#[apply(outgoing)]
pub(crate) struct PuzzlePanel {
    /// The side of the grid of cells. A bare graph has one cell, which stands for the selected vertex.
    pub side: usize,
    pub board: Option<BoardKind>,
    /// Its place among the examples.
    pub example: Option<usize>,
    pub facts: Facts,
}

/// The line above the grid.
#[apply(outgoing)]
pub(crate) struct Facts {
    pub text: String,
    /// Whether it is bad news.
    pub alarm: bool,
}

impl Facts {
    pub fn plain(text: String) -> Self {
        Self { text, alarm: false }
    }
}

/// What stands in the grid's place for a bare graph.
#[apply(outgoing)]
pub(crate) struct BarePanel {
    pub meaning: &'static str,
    /// The name of each, its value, and what it rests on.
    pub bounds: Vec<(&'static str, u16, &'static str)>,
    /// It changes when the best coloring does, which is too large to send with every screen.
    pub answer_id: String,
    /// What the list of that coloring is called, which says whether it is the one in the picture.
    pub answer_title: &'static str,
    /// The number of colors, if the run has one.
    pub colors: Option<u16>,
}

/// The vertices of one color.
#[apply(outgoing)]
pub(crate) struct ColorClass {
    pub chip: Vec<Span>,
    pub names: Vec<String>,
}

#[apply(outgoing)]
pub(crate) struct GraphPanel {
    /// Which edges are drawn.
    pub caption: Vec<Span>,
    pub layout: Layout,
    /// Those that suit the board.
    pub layouts: Vec<Layout>,
    /// Whether a bare graph has a picture in the grid's place.
    pub is_illustrated: bool,
    /// Whether the first pane shows the graph.
    pub in_first_pane: bool,
    pub edge_kinds: Vec<EdgeKind>,
    /// The range of the degrees on a board where they differ, and so are not the sum of the above.
    pub degrees: Option<String>,
    pub cliques: Vec<String>,
    pub clique: Option<usize>,
}

#[apply(outgoing)]
pub(crate) struct EdgeKind {
    pub kind: CliqueKind,
    /// How many of it a vertex has: `6`, or `0–12`.
    pub count: String,
    pub is_shown: bool,
}

#[apply(outgoing)]
pub(crate) struct Story {
    pub heading: &'static str,
    pub sentence: Vec<Span>,
    pub offers: Vec<&'static str>,
    /// Whether it is about to change. Speech cannot keep up with that.
    pub is_passing: bool,
    /// Whether its first offer leads to another like it, and so should stay where it is.
    pub is_one_of_many: bool,
}

/// The controls of a timeline.
#[apply(outgoing)]
pub(crate) struct Transport {
    /// Whether the main button pauses.
    pub running: bool,
    pub step: u64,
    /// The last step known.
    pub length: u64,
    pub at_end: bool,
    pub step_text: String,
    pub length_text: String,
    /// A place on the slider, from 0 to 1.
    pub speed: f64,
    pub speed_text: String,
    pub speed_rises: bool,
}

/// The puzzles of a file that held several.
#[apply(outgoing)]
pub(crate) struct ListPanel {
    pub title: String,
    pub length: usize,
}

#[apply(outgoing)]
pub(crate) struct ListRow {
    pub facts: String,
    pub text: String,
}

/// The first steps of a run, to be worked by hand on paper. Pictures are SVG.
#[apply(outgoing)]
pub(crate) struct Worksheet {
    /// What it takes, beside the pseudocode, to arrive at these steps and no others.
    pub rules: Vec<String>,
    /// The givens, and the coloring after the last of the steps.
    pub question: String,
    pub answer: String,
    /// For each step its vertex, the saturation of that, and the color that it takes.
    pub trace: Vec<Vec<String>>,
}

/// A generated puzzle for paper, in SVG.
#[apply(outgoing)]
pub(crate) struct Handout {
    pub question: String,
    pub answer: String,
}
