use crate::app::protocol::draw::Tool;
use crate::graph::{Place, Vertex};
use crate::scene::Point;
use crate::scene::sheet::Spot;

/// The way of the pointer since it went down.
#[derive(Clone, Copy, Debug)]
pub(super) struct Gesture {
    pub tool: Tool,
    pub start: Point,
    pub latest: Point,
    pub from: Spot,
    /// Where it would end, once it is more than a click.
    pub to: Option<Spot>,
}

impl Gesture {
    /// The vertex that it moves, and where to.
    pub fn carried(&self) -> Option<(Vertex, Place)> {
        self.from.vertex.zip(self.to.map(|to| to.place)).filter(|_| self.tool == Tool::Move)
    }

    /// The ends of the edge that it draws.
    pub fn edge(&self) -> Option<[Spot; 2]> {
        let to = self.to.filter(|&to| self.tool == Tool::Pen && to.is_apart_from(self.from))?;
        Some([self.from, to])
    }
}
