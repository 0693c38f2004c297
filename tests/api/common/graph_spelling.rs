//! Writes a graph as people and programs do.

type Edges = [(usize, usize)];

/// Writes so many vertices, numbered from 0, and their edges, which are in order.
type Spelling = fn(usize, &Edges) -> String;

pub const LISTS: &[Spelling] = &[
    |_, edges| each(edges, "A B\n"),
    |_, edges| each(edges, "A\tB\t2.5\r\n"),
    |_, edges| each(edges, "A B 1\n"),
    |_, edges| each(edges, "A B {}\n"),
    |_, edges| each(edges, "A-B\n"),
    |_, edges| each(edges, "A-B, "),
    |_, edges| each(edges, "A -> B\n"),
    |_, edges| each(edges, "(A, B)\n"),
    |_, edges| format!("from;to\n{}", each(edges, "\"A\";\"B\"\n")),
    |count, edges| format!("{count} {}\n{}", edges.len(), each(edges, "A B\n")),
    |count, edges| format!("{count}\n{}\n{}", edges.len(), each(edges, "B A\n")),
    |_, edges| format!("[{}]", each(edges, "[A, B], ")),
    |_, edges| format!("{{\"links\": [{}]}}", each(edges, "{\"source\": A, \"target\": B},\n")),
    |_, edges| format!("graph G {{\n{}}}", each(edges, "  A -- B;\n")),
    |count, edges| lists(count, edges, "V L\n", " "),
    |count, edges| lists(count, edges, "V: L\n", " "),
    |count, edges| lists(count, edges, "V:L\n", ", "),
    |count, edges| format!("g = {{{}}}", lists(count, edges, "'V': [L],\n", ", ")),
];

pub const MATRICES: &[Spelling] = &[
    |count, edges| matrix(count, edges, "R\n", " "),
    |count, edges| matrix(count, edges, "R\n", ""),
    |count, edges| format!("{count}\n{}", matrix(count, edges, "R\n", ",")),
    |count, edges| format!("[{}]", matrix(count, edges, "[R]\n", " ")),
];

fn each(edges: &Edges, pattern: &str) -> String {
    edges.iter().map(|(a, b)| pattern.replace('A', &a.to_string()).replace('B', &b.to_string())).collect()
}

fn are_joined(edges: &Edges, a: usize, b: usize) -> bool {
    edges.binary_search(&(a.min(b), a.max(b))).is_ok()
}

fn lists(count: usize, edges: &Edges, pattern: &str, between: &str) -> String {
    let line = |vertex: usize| {
        let neighbors = (0..count).filter(|&other| are_joined(edges, vertex, other));
        let list: Vec<_> = neighbors.map(|other| other.to_string()).collect();
        pattern.replace('V', &vertex.to_string()).replace('L', &list.join(between))
    };
    (0..count).map(line).collect()
}

fn matrix(count: usize, edges: &Edges, pattern: &str, between: &str) -> String {
    let line = |row| {
        let entries: Vec<_> =
            (0..count).map(|column| if are_joined(edges, row, column) { "1" } else { "0" }).collect();
        pattern.replace('R', &entries.join(between))
    };
    (0..count).map(line).collect()
}
