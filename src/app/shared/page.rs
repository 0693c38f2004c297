//! What a page is: it takes events, and returns what it shows as plain data.

use super::{Model, Narration, Playback};
use crate::app::protocol::solve::{TreeAction, TreePanel};
use crate::app::protocol::{
    BarePanel, Canvas, CluesAction, Counter, Facts, Input, Keys, Link, Listing, News, Pad, Panel, View,
    WhyAction,
};
use crate::coloring::RunSpec;
use crate::graph::Vertex;
use crate::puzzle::Puzzle;
use crate::scene::{Drawing, Picture, Point};
use crate::timeline::Timeline;
use crate::work::Work;

/// One tab, or one mode of a tab. A tab also has an `act` for its own actions and an `open` for its own links.
pub(crate) trait Page {
    /// Its words and controls.
    fn shown<'a>(&'a self, model: &'a Model) -> Shown<'a>;

    /// Its pictures. They are asked for on every frame, and the words are not.
    fn pictures(&self, model: &Model) -> Pictures;

    fn handle(&mut self, event: Event, model: &mut Model);

    /// Its timeline, if it has one, and the controls on it.
    fn playback(&self) -> Option<(&Playback, &Timeline)> {
        None
    }

    fn playback_mut(&mut self) -> Option<(&mut Playback, &mut Timeline)> {
        None
    }

    /// What a canvas that only this page has shows, at a size in pixels.
    fn figure(&self, _canvas: Canvas, _size: Point) -> Drawing {
        Drawing::default()
    }

    /// Does a slice of any work besides playback.
    fn work(&mut self, _model: &mut Model) -> Work {
        Work::Done
    }
}

/// All that a page shows outside its canvases.
pub(crate) struct Shown<'a> {
    /// The puzzle that it is about.
    pub puzzle: &'a Puzzle,
    pub facts: Facts,
    /// What is going on, in a few words.
    pub title: String,
    pub narration: Narration,
    pub listing: Listing,
    pub counters: Vec<Counter>,
    /// The pad, if it is typed into.
    pub pad: Option<Pad>,
    pub tree: Option<TreePanel>,
    pub panel: Panel,
    /// What it shows of a bare graph, in the grid's place.
    pub bare: Option<BarePanel>,
    /// The algorithm on its puzzle, if a worksheet can be made of it.
    pub run: Option<&'a RunSpec>,
    /// The link to the page as it stands. The view, the layout and the step of its timeline are added to it.
    pub link: Link,
    /// A sentence on each thing that it shows and its link cannot hold.
    pub left_out: Vec<&'static str>,
    /// What sets this moment apart in the browser's history: another puzzle is a place to go Back from.
    pub place: String,
}

impl<'a> Shown<'a> {
    /// The current puzzle under a sentence, and nothing else.
    pub fn new(model: &'a Model, narration: Narration) -> Self {
        Self {
            puzzle: model.puzzle(),
            facts: model.current.facts(),
            title: String::new(),
            narration,
            listing: Listing::default(),
            counters: Vec::new(),
            pad: None,
            tree: None,
            panel: Panel::None,
            bare: None,
            run: None,
            link: model.link(Keys::default()),
            left_out: model.left_out(),
            place: model.current.key(),
        }
    }
}

/// What a page shows in its panes.
pub(crate) struct Pictures {
    pub first: Picture,
    /// With two runs: what the second pane shows.
    pub second: Option<Picture>,
    /// Whether all panes show graphs or all grids; `None` leaves each as the user has it.
    pub as_graphs: Option<bool>,
}

impl From<Picture> for Pictures {
    fn from(first: Picture) -> Self {
        Self { first, second: None, as_graphs: None }
    }
}

/// Something that can happen to any page.
#[derive(Debug)]
pub(crate) enum Event {
    /// It is about to be shown as this view, or shown again.
    Enter(View),
    /// Another page takes its place.
    Leave,
    /// Its link is about to be copied. It drops what no link holds, such as its remark on the last key.
    Rest,
    /// So many milliseconds have passed, or no end of them for a user who wants no motion.
    Tick(f32),
    /// The user has moved along its timeline.
    Moved,
    Why(WhyAction),
    Tree(TreeAction),
    Clues(CluesAction),
    Input(Input),
    /// The user has selected a vertex, or none.
    Selected,
    /// A vertex has been clicked, or Enter pressed on it.
    Pressed(Vertex),
    /// The user has set the number of colors for a bare graph.
    Colors(u16),
    /// The worker has news of its job.
    News(News),
    /// Its job is to be given up.
    Cancel,
}

/// Where the app goes after a page's action. Only this and its offers let a page reach another.
#[derive(Debug)]
pub(crate) enum Next {
    Stay,
    Show(View),
    Open(View, Puzzle),
    Follow(Box<Link>),
}
