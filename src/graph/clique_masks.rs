use std::sync::Arc;

use super::{Color, ColorSet, FreeColors, Graph, Vertex};

// Both are powers of two, so that an index taken modulo them needs no bounds check.
const MAX_VERTICES: usize = 256;
const MAX_CLIQUES: usize = 64;

/// Free colors from one word per clique: a coloring costs three writes, not one per neighbor. With `EXTRA`, a vertex
/// may lie in two more cliques, as where the diagonals of an X board cross.
#[derive(Clone, Debug)]
pub(crate) struct CliqueMasks<const EXTRA: bool> {
    /// The cliques of each vertex. One that has fewer names some twice, which changes no result.
    memberships: Arc<[[u8; 8]; MAX_VERTICES]>,
    /// The colors in use in each clique. A proper coloring uses each at most once, so a bit is enough.
    used: [ColorSet; MAX_CLIQUES],
    all: ColorSet,
}

impl<const EXTRA: bool> CliqueMasks<EXTRA> {
    /// Masks for `k` colors on an uncolored `graph`, if it is small and each vertex lies in few enough cliques.
    pub fn new(graph: &Graph, k: u16) -> Option<Self> {
        if graph.vertex_count() > MAX_VERTICES || graph.cliques().len() > MAX_CLIQUES || k > ColorSet::HIGHEST
        {
            return None;
        }
        let mut memberships = [[0; 8]; MAX_VERTICES];
        for vertex in graph.vertices() {
            let cliques = graph.cliques_of(vertex);
            if !(1..=if EXTRA { 5 } else { 3 }).contains(&cliques.len()) {
                return None;
            }
            memberships[vertex.index()] = std::array::from_fn(|place| cliques[place % cliques.len()] as u8);
        }
        let used = [ColorSet::EMPTY; MAX_CLIQUES];
        Some(Self { memberships: Arc::new(memberships), used, all: ColorSet::up_to(k) })
    }

    /// Shows `visit` each of the `cliques` of a vertex.
    fn each(cliques: &[u8; 8], mut visit: impl FnMut(usize)) {
        for &clique in &cliques[..if EXTRA { 5 } else { 3 }] {
            visit(usize::from(clique) % MAX_CLIQUES);
        }
    }

    fn used_around(&self, vertex: Vertex) -> ColorSet {
        let mut used = ColorSet::EMPTY;
        Self::each(&self.memberships[vertex.index() % MAX_VERTICES], |clique| used |= self.used[clique]);
        used
    }
}

impl<const EXTRA: bool> FreeColors for CliqueMasks<EXTRA> {
    type Untried = ColorSet;

    fn add(&mut self, vertex: Vertex, color: Color) {
        let cliques = &self.memberships[vertex.index() % MAX_VERTICES];
        Self::each(cliques, |clique| self.used[clique] |= ColorSet::of(color));
    }

    fn remove(&mut self, vertex: Vertex, color: Color) {
        let cliques = &self.memberships[vertex.index() % MAX_VERTICES];
        Self::each(cliques, |clique| self.used[clique].remove(color));
    }

    fn saturation(&self, vertex: Vertex) -> u16 {
        self.used_around(vertex).len()
    }

    fn untried(&self, vertex: Vertex) -> ColorSet {
        self.all - self.used_around(vertex)
    }

    fn take(&mut self, _: Vertex, untried: &mut ColorSet) -> Option<Color> {
        untried.pop()
    }

    fn any(untried: ColorSet) -> bool {
        !untried.is_empty()
    }

    fn heap_bytes(&self) -> usize {
        0
    }
}
