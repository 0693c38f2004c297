use std::sync::Arc;

use itertools::Itertools;

use super::pane::gently;
use super::sheet::Guide;
use super::trail::Trail;
use super::{Illustration, Role};
use crate::exact::Trade;
use crate::graph::{Board, Color, ColorSet, Coloring, Graph, Vertex};
use crate::puzzle::Puzzle;

/// Beyond these, candidates are too many to show or to list.
const MOST_COLORS: u16 = 16;
const MOST_VERTICES: usize = 256;

/// Everything that grid and graph show of one moment. Both are drawn from it, so they cannot disagree.
#[derive(Clone, Debug)]
pub(crate) struct Picture {
    pub board: Arc<Board>,
    pub givens: Vec<Color>,
    pub colors: Vec<Color>,
    pub edges: Edges,
    /// What a bare graph has in place of a grid, if anything.
    pub illustration: Option<Illustration>,
    /// For each vertex, the colors that it may still take.
    pub candidates: Option<Vec<ColorSet>>,
    /// Whether every cell has them as pencil marks, and not only those that the moment is about.
    pub shows_all_candidates: bool,
    /// Whether the candidates are a player's own notes, where none at a vertex means that none are written.
    pub notes_by_hand: bool,
    /// The vertex that the moment is about.
    pub active: Option<(Vertex, Tone)>,
    /// Whether the picture is about to be replaced. Nothing then fades, so nothing flickers.
    pub fleeting: bool,
    /// Whether this is the first screen, where the active vertex only shows what an edge is.
    pub is_opening: bool,
    /// Whether the graph is being drawn. It then stands as drawn, and no vertex fades or grows.
    pub is_sheet: bool,
    pub guide: Option<Guide>,
    pub marks: Vec<Mark>,
    pub trail: Option<Trail>,
    /// For a heat map, how often each vertex has been recolored. Otherwise empty.
    pub recolorings: Vec<u64>,
    /// What the graph shows in place of its edges, in a few words.
    pub subject: Option<String>,
    pub motion: Motion,
}

/// How far a trade has come forward in the graph, and how far its colors are through a swap, each from 0 to 1.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Motion {
    pub arrival: f32,
    pub swap: f32,
}

impl Motion {
    /// When these parts of their times have passed.
    pub fn after(arrival: f32, swap: f32) -> Self {
        Self { arrival: gently(arrival), swap: gently(swap) }
    }
}

/// The edges that matter now.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Edges {
    /// The whole problem, before work on it begins.
    All,
    /// What is left of it: those between two uncolored vertices.
    Open,
    /// All again, in the colors of their ends, once every vertex has one.
    Woven,
}

/// What a highlight means.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Tone {
    Attention,
    Trouble,
}

impl Tone {
    pub(super) fn role(self) -> Role {
        match self {
            Self::Attention => Role::Accent,
            Self::Trouble => Role::Alarm,
        }
    }
}

/// Evidence, drawn over the coloring.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Mark {
    /// A solid outline.
    Outline(Vertex, Tone),
    /// A dashed outline: a vertex that could as well have been the active one.
    Tie(Vertex),
    /// How many colors an uncolored vertex sees, and which.
    Saturation(Vertex),
    /// A strong edge, on the grid too.
    Link(Vertex, Vertex, Tone),
    /// A color `progress` of the way along the edge to `to`, where it is ruled out.
    Token { from: Vertex, to: Vertex, color: Color, progress: f32 },
    /// The place of an uncolored vertex in an order, from 1.
    Place(Vertex, usize),
    /// How many neighbors of the active vertex could take a color.
    Count(Color, u16),
    /// A color that an uncolored vertex has in a solution, faintly.
    Ghost(Vertex, Color),
    /// The colors that a vertex has in two solutions, side by side.
    Either(Vertex, [Color; 2]),
    /// A clue that must stay, with the number of solutions without it once that is known.
    Needed(Vertex, Option<u64>),
    /// A clue that steps back.
    Faded(Vertex),
    /// An edge of the graph, in a color.
    Thread(Vertex, Vertex, Color),
    /// A tint on every vertex of a clique.
    Clique(usize, Tone),
    /// One side or the other of a 2-coloring.
    Side(Vertex, bool),
    /// A candidate that an argument rests on or, as [`Tone::Trouble`], strikes out.
    Candidate(Vertex, Color, Tone),
    /// A color that is coming or going, at a `scale` from 0 to 1.
    Swell { vertex: Vertex, color: Color, scale: f32 },
}

impl Mark {
    /// The marks of vertices that are all joined.
    pub fn clique(members: &[Vertex]) -> Vec<Self> {
        /// The edges of a larger clique would hide everything else.
        const LARGEST_LINKED: usize = 16;
        let linked = if members.len() <= LARGEST_LINKED { members } else { &[] };
        let links = linked.iter().tuple_combinations().map(|(&a, &b)| Self::Link(a, b, Tone::Attention));
        links.chain(members.iter().map(|&member| Self::Outline(member, Tone::Attention))).collect()
    }

    /// The marks of the edges whose ends have the same one of `colors`.
    pub fn clashes(graph: &Graph, colors: &[Color]) -> Vec<Self> {
        let tone = Tone::Trouble;
        let marks = |(a, b)| [Self::Link(a, b, tone), Self::Outline(a, tone), Self::Outline(b, tone)];
        graph.clashes(colors).flat_map(marks).collect()
    }
}

impl Picture {
    /// `colors` on the puzzle's board, with their free colors, and every clash marked.
    pub fn new(puzzle: &Puzzle, colors: &[Color]) -> Self {
        // Without a limit, the colors are those in use and the next.
        let (graph, k) =
            (puzzle.graph(), puzzle.color_limit().unwrap_or_else(|| colors.highest().max(1) + 1));
        let free = |vertex| {
            let used = graph.neighbors(vertex).iter().map(|neighbor| colors[neighbor.index()]);
            ColorSet::up_to(k) - used.filter(|color| color.get() <= k).collect()
        };
        Self {
            board: Arc::clone(puzzle.board()),
            givens: puzzle.givens().to_vec(),
            colors: colors.to_vec(),
            edges: if colors.colored_count() == colors.len() {
                Edges::Woven
            } else if colors == puzzle.givens() {
                Edges::All
            } else {
                Edges::Open
            },
            shows_all_candidates: false,
            is_opening: false,
            illustration: None,
            is_sheet: false,
            guide: None,
            trail: None,
            candidates: (k <= MOST_COLORS && colors.len() <= MOST_VERTICES)
                .then(|| graph.vertices().map(free).collect()),
            notes_by_hand: false,
            active: None,
            fleeting: false,
            recolorings: Vec::new(),
            subject: None,
            motion: Motion::after(1.0, 1.0),
            // A bare graph may have too many edges to look at them all for each picture.
            marks: Mark::clashes(graph, if puzzle.is_bare() { puzzle.givens() } else { colors }),
        }
    }

    /// The same without candidates, where no algorithm is at work.
    pub fn still(puzzle: &Puzzle, colors: &[Color]) -> Self {
        Self { candidates: None, ..Self::new(puzzle, colors) }
    }

    /// Leaves of the edges only those that clash, without outlines, for a run in which clashes are nothing unusual.
    pub(super) fn show_only_clashes(&mut self) {
        /// More are a red fog, and slow to paint.
        const MOST_DRAWN: usize = 1500;
        self.edges = Edges::Open;
        let clashes = self.board.graph().clashes(&self.colors).take(MOST_DRAWN);
        self.marks = clashes.map(|(a, b)| Mark::Link(a, b, Tone::Trouble)).collect();
    }

    /// Says that work has begun, even if only the givens have colors just now.
    pub fn begin(&mut self) {
        if self.edges == Edges::All {
            self.edges = Edges::Open;
        }
    }

    /// Puts `candidates` in every cell as pencil marks.
    pub fn pencil_in(&mut self, candidates: Vec<ColorSet>) {
        self.candidates = Some(candidates);
        self.shows_all_candidates = true;
    }

    /// Shows what every uncolored vertex sees, for a moment that is about choosing one.
    pub fn show_saturations(&mut self) {
        self.shows_all_candidates = true;
        self.marks.extend(self.colors.uncolored().into_iter().map(Mark::Saturation));
    }

    /// Shows the vertices of `trade` in both their colors, and the rest of `solution` faintly.
    pub(super) fn show_trade(&mut self, solution: &[Color], trade: &Trade) {
        let agreed = self.colors.uncolored().into_iter().filter(|&vertex| !trade.has(vertex));
        self.marks.extend(agreed.map(|vertex| Mark::Ghost(vertex, solution[vertex.index()])));
        self.marks.extend(trade.0.iter().map(|&(vertex, colors)| Mark::Either(vertex, colors)));
    }

    /// Numbers the uncolored vertices by their place in `order`, but for those that show something else.
    pub(super) fn number_places(&mut self, order: &[Vertex]) {
        let (singled_out, active) = (self.singled_out(), self.active.map(|(vertex, _)| vertex));
        let is_idle = |&(_, &vertex): &(usize, &Vertex)| {
            self.colors[vertex.index()].is_none() && !singled_out[vertex.index()] && Some(vertex) != active
        };
        let places = (1..).zip(order).filter(is_idle);
        self.marks.extend(places.map(|(place, &vertex)| Mark::Place(vertex, place)));
    }

    /// Takes the color of `vertex` out of the picture, which undoes a weave.
    pub(super) fn take_color(&mut self, vertex: Vertex) -> Color {
        self.edges = Edges::Open;
        std::mem::take(&mut self.colors[vertex.index()])
    }

    pub fn is_given(&self, vertex: Vertex) -> bool {
        self.givens[vertex.index()].is_some()
    }

    pub(super) fn is_open(&self, (a, b): (Vertex, Vertex)) -> bool {
        self.colors[a.index()].is_none() && self.colors[b.index()].is_none()
    }

    pub(super) fn edges_that_matter(&self) -> impl Iterator<Item = (Vertex, Vertex)> {
        let matters = |&edge: &_| self.subject.is_none() && (self.edges != Edges::Open || self.is_open(edge));
        self.board.graph().edges().filter(matters)
    }

    pub fn candidates_at(&self, vertex: Vertex) -> Option<ColorSet> {
        Some(self.candidates.as_ref()?[vertex.index()]).filter(|set| !(self.notes_by_hand && set.is_empty()))
    }

    /// For each vertex, whether some mark singles it out.
    pub(super) fn singled_out(&self) -> Vec<bool> {
        let is_on_trail = |vertex| self.trail.as_ref().is_some_and(|trail| trail.touches(vertex));
        let mut singled_out: Vec<_> = self.board.graph().vertices().map(is_on_trail).collect();
        for mark in &self.marks {
            if let Mark::Outline(vertex, _)
            | Mark::Tie(vertex)
            | Mark::Either(vertex, _)
            | Mark::Side(vertex, _)
            | Mark::Candidate(vertex, ..) = mark
            {
                singled_out[vertex.index()] = true;
            }
        }
        singled_out
    }

    /// The different colors that the neighbors of `vertex` use, in ascending order, each with a neighbor
    /// that has it. Their number is the saturation.
    pub fn blockers(&self, vertex: Vertex) -> Vec<(Color, Vertex)> {
        let neighbors = self.board.graph().neighbors(vertex).iter().map(|&by| (self.colors[by.index()], by));
        let colored = neighbors.filter(|(color, _)| color.is_some());
        colored.sorted_by_key(|&(color, _)| color).dedup_by(|a, b| a.0 == b.0).collect()
    }
}
