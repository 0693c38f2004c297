//! What the user can do.

use derive_more::From;

use super::compare::CompareAction;
use super::draw::DrawAction;
use super::generate::GenerateAction;
use super::learn::LearnAction;
use super::play::PlayAction;
use super::solve::{SolveAction, TreeAction, WatchAction};
use super::{Change, Input, JobId, News, StoredWork, View};
use crate::graph::{BoardKind, CliqueKind};
use crate::scene::{Layout, Look};
use crate::wire::{apply, incoming};

#[apply(incoming)]
#[derive(From)]
pub(crate) enum Action {
    // Each of these goes to its own page, whether that is showing or not.
    #[from]
    Learn(LearnAction),
    #[from(SolveAction, WatchAction, Change)]
    Solve(SolveAction),
    #[from]
    Compare(CompareAction),
    #[from]
    Generate(GenerateAction),
    #[from]
    Play(PlayAction),
    /// Goes on typing on a board of this kind.
    Edit(BoardKind),

    // These go to the page that is showing.
    #[from]
    Clues(CluesAction),
    #[from]
    Draw(DrawAction),
    #[from]
    Move(Move),
    #[from]
    Input(Input),
    #[from]
    Why(WhyAction),
    #[from]
    Tree(TreeAction),
    /// A vertex is clicked, or Enter is pressed on it.
    Press(usize),
    /// Sets the number of colors for a bare graph.
    Colors(u16),
    /// Stops the page's job.
    Cancel,
    /// Stops all motion, so that the link is just what is on screen.
    Rest,
    /// Takes up what the sentence offers, by its place in the list.
    TakeOffer(usize),
    /// One after the other.
    All(Vec<Action>),

    Show(View),
    /// Takes the puzzle of this page to another.
    TakeTo(View),
    /// Opens the part of an address after its `#`.
    OpenLink {
        fragment: String,
        /// The saved game that this tab had open at that address.
        game: Option<String>,
        /// The key of the puzzle that was current at that address.
        work: Option<String>,
    },
    /// What the browser has stored of a puzzle.
    Recall(StoredWork),
    /// Opens the puzzle with this key, once it has been recalled.
    OpenStored(String),
    /// Opens a puzzle of the list.
    OpenListed(usize),
    OpenExample(usize),

    #[from]
    Stage(StageAction),
    /// What the worker has to tell of a job.
    Job {
        id: JobId,
        news: News,
    },
    ReduceMotion(bool),
}

impl<const N: usize> From<[Self; N]> for Action {
    fn from(actions: [Self; N]) -> Self {
        Self::All(actions.into())
    }
}

/// What to do with pasted text or a file, once it is read.
#[apply(incoming)]
#[derive(Copy, Eq)]
pub(crate) enum Intent {
    Preview,
    /// Opens a Sudoku or a DIMACS file about which nothing was assumed, and previews anything else.
    OpenIfClean,
    Open,
}

/// A move along a timeline.
#[apply(incoming)]
#[derive(Copy)]
pub(crate) enum Move {
    RunOrPause,
    Step,
    Back,
    Start,
    End,
    Seek(u64),
    /// A place on the slider, from 0 to 1, or nothing for the speed that rises by itself.
    Speed(Option<f64>),
}

/// A move along the links of a deduction.
#[apply(incoming)]
#[derive(Copy)]
pub(crate) enum WhyAction {
    /// To the next link, or to the first.
    Next,
    Back,
    Close,
}

#[apply(incoming)]
#[derive(Copy)]
pub(crate) enum CluesAction {
    Swap,
    NextSolution,
    DropSpare,
    /// Adds the clue that leaves the fewest solutions.
    AddClue,
}

/// A change in how the picture is looked at. Vertices are numbered from 0, and so are the panes.
#[apply(incoming)]
#[derive(Copy)]
pub(crate) enum StageAction {
    Layout(Layout),
    ToggleEdges(CliqueKind),
    ShowClique(Option<usize>),
    /// Turns a pane into the graph, or back into the grid.
    ShowGraph {
        pane: usize,
        graph: bool,
    },
    Hover(Option<usize>),
    Select(Option<usize>),
    /// In a bare graph, moves the selection by as many vertices as the two together.
    MoveSelection {
        rows: isize,
        columns: isize,
    },
    /// Holds a vertex at a point of a pane, in pixels.
    Drag {
        pane: usize,
        vertex: usize,
        x: f32,
        y: f32,
    },
    Release,
    Look(Look),
}

/// Something to copy, save or print.
#[apply(incoming)]
#[derive(Copy, Eq)]
pub(crate) enum Export {
    Line,
    Grid,
    Dimacs,
    /// The puzzle alone, in SVG, black on white.
    Print,
    /// The best coloring of a bare graph, as a list and in CSV.
    Answer,
    AnswerCsv,
    /// What the page has measured, in CSV.
    Results,
    /// The link to this moment, for a frame in another site.
    EmbedLink,
    /// The link to this moment, for a whole window.
    FullLink,
    /// All saved games.
    Games,
}
