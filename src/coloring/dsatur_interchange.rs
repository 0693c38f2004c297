//! DSatur with interchanges (Brélaz, 1979): before it opens a new color, it tries to free an old one by
//! swapping two colors along Kempe chains. A try costs O(*m*), and there are up to *h*² for one vertex.

use crate::graph::{Color, Coloring, Graph, Vertex};
use crate::puzzle::Puzzle;
use crate::timeline::Step;

/// The first swap that frees a color at `vertex`, if its `lowest` free color would be a new one.
pub(super) fn interchange(puzzle: &Puzzle, colors: &[Color], lowest: Color, vertex: Vertex) -> Option<Step> {
    let highest = colors.highest().max(puzzle.k());
    if lowest.get() <= highest {
        return None;
    }
    let mut holders = vec![Vec::new(); usize::from(highest) + 1].into_boxed_slice();
    for &neighbor in puzzle.graph().neighbors(vertex) {
        holders[usize::from(colors[neighbor.index()].get())].push(neighbor);
    }
    let classes: Box<[_]> = holders[1..].iter().map(|holders| Class::new(puzzle.graph(), holders)).collect();
    let classes = || Color::up_to(highest).zip(&classes);
    classes().find_map(|(a, freed)| {
        classes().filter(|&(b, _)| b != a).find_map(|(b, other)| {
            let vertices = chains(puzzle, colors, [a, b], freed.members, &other.is_beside)?;
            Some(Step::Interchange { vertices, colors: [a, b] })
        })
    })
}

/// The neighbors of the vertex that have one color.
struct Class<'a> {
    members: &'a [Vertex],
    /// Whether each vertex is adjacent to a member. In a dense graph nearly every chain fails at once by this.
    is_beside: Box<[bool]>,
}

impl<'a> Class<'a> {
    fn new(graph: &Graph, members: &'a [Vertex]) -> Self {
        let mut is_beside = vec![false; graph.vertex_count()].into_boxed_slice();
        for &member in members {
            for neighbor in graph.neighbors(member) {
                is_beside[neighbor.index()] = true;
            }
        }
        Self { members, is_beside }
    }
}

/// All that `starts`, which have `a`, reach through `a` and `b`, in ascending order. `None` if swapping the two there
/// would change a given, or bring `a` back to a neighbor: a chain that `is_beside` one with `b` goes on to it.
fn chains(
    puzzle: &Puzzle,
    colors: &[Color],
    [a, b]: [Color; 2],
    starts: &[Vertex],
    is_beside: &[bool],
) -> Option<Vec<Vertex>> {
    let (graph, givens) = (puzzle.graph(), puzzle.givens());
    let fails = |link: &Vertex| is_beside[link.index()] || givens[link.index()].is_some();
    if starts.iter().any(fails) {
        return None;
    }
    let mut reached = vec![false; colors.len()].into_boxed_slice();
    for start in starts {
        reached[start.index()] = true;
    }
    let mut open = starts.to_vec();
    while let Some(from) = open.pop() {
        let color = if colors[from.index()] == a { b } else { a };
        for link in graph.neighbors(from) {
            if colors[link.index()] == color && !std::mem::replace(&mut reached[link.index()], true) {
                // Each is judged as it is found, since following even one more costs a pass over its neighbors.
                if fails(link) {
                    return None;
                }
                open.push(*link);
            }
        }
    }
    Some(graph.vertices().filter(|link| reached[link.index()]).collect())
}
