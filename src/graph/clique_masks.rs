use std::ops::BitAnd;
use std::sync::Arc;

use super::{Color, ColorSet, FreeColors, Graph, Vertex};

/// The most vertices, and the most cliques. A byte numbers them, and as an index it needs no bounds check.
const MOST: usize = 256;

/// Free colors from one word per clique: a coloring costs three writes, not one per neighbor. With `EXTRA`, a vertex
/// may lie in two more cliques, as where the diagonals of an X board cross.
#[derive(Clone, Debug)]
pub(crate) struct CliqueMasks<const EXTRA: bool> {
    /// The cliques of each vertex. One that has fewer names some twice, which changes no result.
    memberships: Arc<[[u8; 8]; MOST]>,
    /// The colors that each clique lacks. A proper coloring uses each at most once, so a bit is enough.
    lacking: [ColorSet; MOST],
    k: u16,
}

impl<const EXTRA: bool> CliqueMasks<EXTRA> {
    const CLIQUES_OF_A_VERTEX: usize = if EXTRA { 5 } else { 3 };

    /// Masks for `k` colors on an uncolored `graph`, if it is small and each vertex lies in few enough cliques.
    pub fn new(graph: &Graph, k: u16) -> Option<Self> {
        if graph.vertex_count() > MOST || graph.cliques().len() > MOST || k > ColorSet::HIGHEST {
            return None;
        }
        let mut memberships = [[0; 8]; MOST];
        for vertex in graph.vertices() {
            let cliques = graph.cliques_of(vertex);
            if !(1..=Self::CLIQUES_OF_A_VERTEX).contains(&cliques.len()) {
                return None;
            }
            memberships[vertex.index()] = std::array::from_fn(|place| cliques[place % cliques.len()] as u8);
        }
        Some(Self { memberships: Arc::new(memberships), lacking: [ColorSet::up_to(k); MOST], k })
    }

    fn cliques_of(memberships: &[[u8; 8]; MOST], vertex: Vertex) -> impl Iterator<Item = usize> {
        memberships[vertex.index() % MOST][..Self::CLIQUES_OF_A_VERTEX].iter().map(|&clique| clique.into())
    }
}

impl<const EXTRA: bool> FreeColors for CliqueMasks<EXTRA> {
    type Untried = ColorSet;

    fn add(&mut self, vertex: Vertex, color: Color) {
        Self::cliques_of(&self.memberships, vertex).for_each(|clique| self.lacking[clique].remove(color));
    }

    fn remove(&mut self, vertex: Vertex, color: Color) {
        Self::cliques_of(&self.memberships, vertex)
            .for_each(|clique| self.lacking[clique] |= ColorSet::of(color));
    }

    fn saturation(&self, vertex: Vertex) -> u16 {
        self.k - self.untried(vertex).len()
    }

    fn untried(&self, vertex: Vertex) -> ColorSet {
        let lacking = Self::cliques_of(&self.memberships, vertex).map(|clique| self.lacking[clique]);
        lacking.reduce(BitAnd::bitand).unwrap_or_default()
    }

    fn take(&mut self, _: Vertex, untried: &mut ColorSet) -> Option<Color> {
        untried.pop()
    }

    fn heap_bytes(&self) -> usize {
        0
    }
}
