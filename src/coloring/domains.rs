//! The colors that each vertex may still take, for a search that looks ahead or weighs its colors.

use std::sync::Arc;

use super::{ColorOrder, Lookahead, Recipe};
use crate::graph::{Color, ColorSet, FreeColors, Graph, Vertex};
use crate::puzzle::Puzzle;

const WORD: usize = u64::BITS as usize;

/// A color that leaves the domain of a vertex.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Strike {
    pub cause: Cause,
    pub vertex: Vertex,
    pub color: Color,
    /// How many colors the vertex has after it.
    pub left: u16,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Cause {
    /// This neighbor has the color, or has no other left.
    Neighbor(Vertex),
    /// The vertex is the only place in this clique for another color.
    Clique(u16),
}

impl Strike {
    /// The neighbor that strikes the color, if one does.
    pub fn by(self) -> Option<Vertex> {
        if let Cause::Neighbor(neighbor) = self.cause { Some(neighbor) } else { None }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum DeadEnd {
    NoColor(Vertex),
    NoPlace { clique: usize, color: Color },
}

/// Colors must be taken back in the reverse of the order in which they were given.
#[derive(Clone, Debug)]
pub(crate) struct Domains {
    pub(super) graph: Arc<Graph>,
    k: u16,
    pub(super) lookahead: Lookahead,
    color_order: ColorOrder,
    colors: Box<[Color]>,
    /// A row of words for each vertex, in which bit *c* stands for color *c*.
    bits: Box<[u64]>,
    row: usize,
    sizes: Box<[u16]>,
    /// Every strike since the start, and where those of each coloring begin.
    trail: Vec<Strike>,
    marks: Vec<u32>,
    /// The first that the lookahead has found.
    dead_end: Option<DeadEnd>,
}

/// How many colors of a vertex are yet to be tried, and the rank of the last that was.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Untried {
    count: u16,
    after: (u16, Color),
}

impl Domains {
    /// The domains under `colors`, if `recipe` needs any beyond the free colors.
    pub fn of(puzzle: &Puzzle, recipe: &Recipe, colors: &[Color]) -> Option<Self> {
        let &Recipe { lookahead, color_order, .. } = recipe;
        if lookahead == Lookahead::None && color_order == ColorOrder::Lowest {
            return None;
        }
        let mut domains = Self {
            graph: Arc::clone(puzzle.shared_graph()),
            k: puzzle.k(),
            lookahead,
            color_order,
            colors: colors.into(),
            bits: Box::default(),
            row: usize::from(puzzle.k()) / WORD + 1,
            sizes: Box::default(),
            trail: Vec::new(),
            marks: Vec::new(),
            dead_end: None,
        };
        domains.start_over();
        Some(domains)
    }

    /// Works all domains out from the coloring alone, and returns the strikes that this takes.
    fn start_over(&mut self) -> Vec<Strike> {
        self.trail.clear();
        let mut full = vec![0; self.row];
        for color in 1..=usize::from(self.k) {
            full[color / WORD] |= 1 << (color % WORD);
        }
        self.bits = full.repeat(self.colors.len()).into();
        self.sizes = vec![self.k; self.colors.len()].into();
        self.dead_end = None;
        for vertex in self.graph.vertices() {
            match self.colors[vertex.index()] {
                Color::NONE if self.k == 0 && self.lookahead != Lookahead::None => {
                    self.dead_end = Some(DeadEnd::NoColor(vertex));
                }
                Color::NONE if self.k == 1 && self.lookahead.propagates() => {
                    self.strike_around(vertex, Color::new(1));
                }
                color if color.is_none() || color.get() > self.k => {}
                color => self.strike_around(vertex, color),
            }
        }
        self.propagate(0);
        // There is no going back beyond this, and checkpoints need not carry it.
        std::mem::take(&mut self.trail)
    }

    fn strike_around(&mut self, by: Vertex, color: Color) {
        let (word, bit) = Self::place(color);
        for &vertex in self.graph.neighbors(by) {
            let bits = &mut self.bits[vertex.index() * self.row + word];
            if *bits & bit != 0 && self.colors[vertex.index()].is_none() {
                *bits &= !bit;
                self.sizes[vertex.index()] -= 1;
                let left = self.sizes[vertex.index()];
                self.trail.push(Strike { cause: Cause::Neighbor(by), vertex, color, left });
                if left == 0 && self.lookahead != Lookahead::None {
                    self.dead_end.get_or_insert(DeadEnd::NoColor(vertex));
                }
            }
        }
    }

    /// Follows up each strike from `next` on that has left one color. The trail is its own queue, so the wave spreads
    /// breadth first. The cliques get their turn whenever it dies down.
    fn propagate(&mut self, mut next: usize) {
        while self.lookahead.propagates() && self.dead_end.is_none() {
            if let Some(&Strike { vertex, left, .. }) = self.trail.get(next) {
                if left == 1 {
                    let only = self.domain(vertex).next().expect("no domain is empty yet");
                    self.strike_around(vertex, only);
                }
                next += 1;
            } else if self.lookahead == Lookahead::Cliques
                && let Some((clique, color)) = self.scarce_color()
            {
                self.confine(clique, color);
            } else {
                break;
            }
        }
    }

    /// The domain of `vertex`, where the colors are few enough for a set, as on every board.
    fn set(&self, vertex: Vertex) -> ColorSet {
        self.domain(vertex).collect()
    }

    /// A clique that needs every color, and a color that is not yet sure of a place in it and has at most one.
    /// A color with none comes first.
    fn scarce_color(&self) -> Option<(usize, Color)> {
        let full =
            self.graph.cliques().enumerate().filter(|(_, members)| members.len() == usize::from(self.k));
        let scarce = full.filter_map(|(clique, members)| {
            let [mut once, mut twice, mut sure] = [ColorSet::EMPTY; 3];
            for &member in members {
                match self.colors[member.index()] {
                    Color::NONE if self.sizes[member.index()] == 1 => sure |= self.set(member),
                    Color::NONE => {
                        let domain = self.set(member);
                        twice |= once & domain;
                        once |= domain;
                    }
                    color => sure |= ColorSet::of(color),
                }
            }
            let colors = (ColorSet::up_to(self.k) - sure - twice).iter();
            colors.map(|color| (once.contains(color), clique, color)).min()
        });
        scarce.min().map(|(_, clique, color)| (clique, color))
    }

    /// Makes `color` the whole domain of its only place in `clique`. With no place, this is a dead end.
    fn confine(&mut self, clique: usize, color: Color) {
        let is_place = |&&member: &&Vertex| self.has(member, color);
        let Some(&vertex) = self.graph.clique(clique).iter().find(is_place) else {
            self.dead_end = Some(DeadEnd::NoPlace { clique, color });
            return;
        };
        for color in (self.set(vertex) - ColorSet::of(color)).iter() {
            let (word, bit) = Self::place(color);
            self.bits[vertex.index() * self.row + word] &= !bit;
            self.sizes[vertex.index()] -= 1;
            let left = self.sizes[vertex.index()];
            self.trail.push(Strike { cause: Cause::Clique(clique as u16), vertex, color, left });
        }
    }

    /// Whether `vertex` is uncolored and may take `color`.
    fn has(&self, vertex: Vertex, color: Color) -> bool {
        let (word, bit) = Self::place(color);
        self.bits[vertex.index() * self.row + word] & bit != 0 && self.colors[vertex.index()].is_none()
    }

    /// The word of a row that has `color`, and its bit.
    fn place(color: Color) -> (usize, u64) {
        let number = usize::from(color.get());
        (number / WORD, 1 << (number % WORD))
    }

    /// The colors that the uncolored `vertex` may take, in ascending order.
    pub fn domain(&self, vertex: Vertex) -> impl Iterator<Item = Color> {
        let words = self.bits[vertex.index() * self.row..][..self.row].iter().enumerate();
        words.flat_map(|(index, &word)| {
            let rests = std::iter::successors(Some(word), |rest| Some(rest & rest.wrapping_sub(1)));
            let color = move |rest: u64| Color::new((index * WORD) as u16 + rest.trailing_zeros() as u16);
            rests.take_while(|&rest| rest != 0).map(color)
        })
    }

    /// All domains, unless there are too many colors for a set.
    pub fn as_sets(&self) -> Option<Vec<ColorSet>> {
        let sets = || self.graph.vertices().map(|vertex| self.set(vertex)).collect();
        (self.k <= ColorSet::HIGHEST).then(sets)
    }

    /// How many uncolored neighbors of `vertex` have `color` in their domain.
    pub fn constrained(&self, vertex: Vertex, color: Color) -> u16 {
        self.graph.neighbors(vertex).iter().filter(|&&neighbor| self.has(neighbor, color)).count() as u16
    }

    /// Colors are tried in the order of this.
    pub fn rank(&self, vertex: Vertex, color: Color) -> (u16, Color) {
        let is_weighed = self.color_order == ColorOrder::LeastConstraining && self.sizes[vertex.index()] > 1;
        (if is_weighed { self.constrained(vertex, color) } else { 0 }, color)
    }

    pub fn dead_end(&self) -> Option<DeadEnd> {
        self.dead_end
    }

    /// Every strike that leads from the coloring to these domains, in order.
    pub fn all_strikes(&self) -> Vec<Strike> {
        self.clone().start_over()
    }

    /// What the latest coloring has struck, in order.
    pub fn latest_strikes(&self) -> &[Strike] {
        &self.trail[self.marks.last().map_or(0, |&mark| mark as usize)..]
    }
}

impl FreeColors for Domains {
    type Untried = Option<Untried>;

    fn add(&mut self, vertex: Vertex, color: Color) {
        let mark = self.trail.len();
        self.marks.push(mark as u32);
        self.colors[vertex.index()] = color;
        // A color that was the only one left has been struck from the neighbors already.
        if !self.lookahead.propagates() || self.sizes[vertex.index()] > 1 {
            self.strike_around(vertex, color);
            self.propagate(mark);
        }
    }

    fn remove(&mut self, vertex: Vertex, _: Color) {
        self.colors[vertex.index()] = Color::NONE;
        let Some(mark) = self.marks.pop() else {
            self.start_over();
            return;
        };
        for Strike { vertex, color, .. } in self.trail.drain(mark as usize..) {
            let (word, bit) = Self::place(color);
            self.bits[vertex.index() * self.row + word] |= bit;
            self.sizes[vertex.index()] += 1;
        }
        // No color is given at a dead end, so the state before was none.
        self.dead_end = None;
    }

    /// The colors that are not in its domain. Under arc consistency, those are more than its neighbors use.
    fn saturation(&self, vertex: Vertex) -> u16 {
        self.k - self.sizes[vertex.index()]
    }

    /// At a dead end there is nothing to try, at any vertex.
    fn untried(&self, vertex: Vertex) -> Option<Untried> {
        let count = self.sizes[vertex.index()];
        (count > 0 && self.dead_end.is_none()).then_some(Untried { count, after: (0, Color::NONE) })
    }

    fn take(&mut self, vertex: Vertex, untried: &mut Option<Untried>) -> Option<Color> {
        let Untried { count, after } = (*untried)?;
        let ranks = self.domain(vertex).map(|color| self.rank(vertex, color));
        let next = ranks.filter(|&rank| rank > after).min()?;
        *untried = (count > 1).then_some(Untried { count: count - 1, after: next });
        Some(next.1)
    }

    /// In steps of plain backtracking, each of which takes about as long as a look at four neighbors. How far ahead
    /// the length of a run is sought depends on this.
    fn cost(&self) -> u64 {
        let degree = (2 * self.graph.edge_count() / self.colors.len().max(1)) as u64;
        let is_weighing = self.color_order == ColorOrder::LeastConstraining;
        let passes = match self.lookahead {
            Lookahead::None | Lookahead::Forward => 1,
            Lookahead::Arc => 4,
            Lookahead::Cliques => 32,
        };
        degree * (passes + if is_weighing { u64::from(self.k) } else { 0 }) / 4 + u64::from(self.k) / 16
    }

    fn heap_bytes(&self) -> usize {
        let fixed = 2 * size_of_val(&*self.sizes) + size_of_val(&*self.bits);
        fixed + size_of_val(self.trail.as_slice()) + size_of_val(self.marks.as_slice())
    }
}
