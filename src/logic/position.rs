//! A coloring with its candidates, and the demands that a solution has yet to meet.

use std::sync::Arc;

use crate::graph::{Board, Color, ColorSet, Graph, Vertex};
use crate::puzzle::Puzzle;
use crate::timeline::{Assignment, Step};

/// Something that exactly one assignment of a solution does. Those that still could are its *options*.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Demand {
    /// The vertex takes a color.
    Vertex(Vertex),
    /// A vertex of the clique takes the color. It must, as a board's cliques have one vertex per color.
    Clique(usize, Color),
}

impl Demand {
    pub fn clique(self) -> Option<usize> {
        match self {
            Self::Vertex(_) => None,
            Self::Clique(clique, _) => Some(clique),
        }
    }
}

/// What a player knows: the colors so far, and the candidates of the other vertices.
#[derive(Clone, Debug)]
pub(crate) struct Position {
    board: Arc<Board>,
    colors: Box<[Color]>,
    /// Empty for a colored vertex. Never holds the color of a neighbor.
    candidates: Box<[ColorSet]>,
}

impl Position {
    /// `colors` on the puzzle's board, with every free color a candidate.
    pub fn new(puzzle: &Puzzle, colors: &[Color]) -> Self {
        let mut position = Self {
            board: Arc::clone(puzzle.board()),
            colors: vec![Color::NONE; colors.len()].into(),
            candidates: vec![ColorSet::up_to(puzzle.k()); colors.len()].into(),
        };
        for (vertex, &color) in puzzle.graph().vertices().zip(colors).filter(|(_, color)| color.is_some()) {
            position.place(Assignment { vertex, color });
        }
        position
    }

    /// Drops the candidates of `vertex` that are not `allowed`.
    pub fn restrict(&mut self, vertex: Vertex, allowed: ColorSet) {
        self.candidates[vertex.index()] = self.at(vertex) & allowed;
    }

    /// Takes the step of a deduction.
    pub fn apply(&mut self, step: &Step) {
        match *step {
            Step::Color { vertex, color } => self.place(Assignment { vertex, color }),
            Step::Eliminate { ref removals } => {
                for &Assignment { vertex, color } in removals {
                    self.restrict(vertex, self.at(vertex) - ColorSet::of(color));
                }
            }
            _ => {}
        }
    }

    pub(super) fn place(&mut self, Assignment { vertex, color }: Assignment) {
        self.colors[vertex.index()] = color;
        self.candidates[vertex.index()] = ColorSet::EMPTY;
        for neighbor in self.board.graph().neighbors(vertex) {
            self.candidates[neighbor.index()].remove(color);
        }
    }

    pub fn colors(&self) -> &[Color] {
        &self.colors
    }

    /// The candidates of each vertex; none for a colored one.
    pub fn candidates(&self) -> &[ColorSet] {
        &self.candidates
    }

    pub fn is_solved(&self) -> bool {
        self.colors.iter().all(|color| color.is_some())
    }

    pub(super) fn board(&self) -> &Board {
        &self.board
    }

    pub(super) fn graph(&self) -> &Graph {
        self.board.graph()
    }

    /// The candidates of `vertex`.
    pub(super) fn at(&self, vertex: Vertex) -> ColorSet {
        self.candidates[vertex.index()]
    }

    pub(super) fn allows(&self, option: Assignment) -> bool {
        self.at(option.vertex).contains(option.color)
    }

    /// Whether two different assignments cannot both be part of a solution.
    pub(super) fn are_rivals(&self, a: Assignment, b: Assignment) -> bool {
        if a.vertex == b.vertex {
            a.color != b.color
        } else {
            a.color == b.color && self.graph().adjacent(a.vertex, b.vertex)
        }
    }

    /// Whether `option` would meet `demand`, be it a candidate or not.
    pub(super) fn meets(&self, option: Assignment, demand: Demand) -> bool {
        match demand {
            Demand::Vertex(vertex) => option.vertex == vertex,
            Demand::Clique(clique, color) => {
                option.color == color && self.graph().cliques_of(option.vertex).contains(&clique)
            }
        }
    }

    /// The candidates that would meet `demand`; none if it is met already.
    pub(super) fn options(&self, demand: Demand) -> Options<'_> {
        match demand {
            Demand::Vertex(vertex) => Options::Colors(vertex, self.at(vertex)),
            Demand::Clique(clique, color) => Options::Places(self, self.graph().clique(clique).iter(), color),
        }
    }

    /// The candidates for `color` at the vertices that are adjacent to all of `vertices`.
    pub(super) fn seen_by_all(&self, vertices: &[Vertex], color: Color) -> Vec<Assignment> {
        let graph = self.graph();
        let near = graph.neighbors(vertices[0]).iter().map(|&vertex| Assignment { vertex, color });
        let sees_all = |seen: Vertex| vertices[1..].iter().all(|&vertex| graph.adjacent(vertex, seen));
        near.filter(|&option| self.allows(option) && sees_all(option.vertex)).collect()
    }

    /// How many places each color that `clique` lacks has in it.
    pub(super) fn census(&self, clique: usize) -> Census {
        let [mut used, mut once, mut twice, mut more] = [ColorSet::EMPTY; 4];
        for vertex in self.graph().clique(clique) {
            let candidates = self.at(*vertex);
            used |= ColorSet::of(self.colors[vertex.index()]);
            more |= twice & candidates;
            twice |= once & candidates;
            once |= candidates;
        }
        let lacking = ColorSet::up_to(self.board.k()) - used;
        Census { lacking, nowhere: lacking - once, once: once - twice, twice: twice - more }
    }

    /// Lists in `singles` the demands that have one option. Fails with a demand that has none.
    pub(super) fn survey(&self, singles: &mut Vec<Demand>) -> Result<(), Demand> {
        singles.clear();
        for (index, (candidates, color)) in self.candidates.iter().zip(&self.colors).enumerate() {
            if color.is_none() && !candidates.has_several() {
                let demand = Demand::Vertex(Vertex::at(index));
                if candidates.is_empty() {
                    return Err(demand);
                }
                singles.push(demand);
            }
        }
        for clique in 0..self.graph().cliques().len() {
            let mut census = self.census(clique);
            if let Some(color) = census.nowhere.pop() {
                return Err(Demand::Clique(clique, color));
            }
            while let Some(color) = census.once.pop() {
                singles.push(Demand::Clique(clique, color));
            }
        }
        Ok(())
    }

    /// A demand that can no longer be met, which proves that there is no solution.
    pub fn contradiction(&self) -> Option<Demand> {
        self.survey(&mut Vec::new()).err()
    }
}

/// The colors that a clique lacks, and those of them that have exactly no, one and two places in it.
pub(super) struct Census {
    pub lacking: ColorSet,
    pub nowhere: ColorSet,
    pub once: ColorSet,
    pub twice: ColorSet,
}

/// The options of a demand, lowest first.
pub(super) enum Options<'a> {
    Colors(Vertex, ColorSet),
    Places(&'a Position, std::slice::Iter<'a, Vertex>, Color),
}

impl Iterator for Options<'_> {
    type Item = Assignment;

    fn next(&mut self) -> Option<Assignment> {
        match self {
            Self::Colors(vertex, colors) => Some(Assignment { vertex: *vertex, color: colors.pop()? }),
            Self::Places(position, members, color) => {
                members.map(|&vertex| Assignment { vertex, color: *color }).find(|&at| position.allows(at))
            }
        }
    }
}
