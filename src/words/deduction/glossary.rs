//! Sudoku's words and the graph's. Hints are written once, in the first, and translated word for word.

const GLOSSARY: [(&str, &str); 17] = [
    ("cell", "vertex"),
    ("cells", "vertices"),
    ("place", "vertex"),
    ("places", "vertices"),
    ("digit", "color"),
    ("digits", "colors"),
    ("candidate", "possible color"),
    ("candidates", "possible colors"),
    ("hold", "take"),
    ("held", "took"),
    ("lines", "cliques"),
    ("row", "row clique"),
    ("column", "column clique"),
    ("box", "box clique"),
    ("region", "region clique"),
    ("window", "window clique"),
    ("diagonal", "diagonal clique"),
];

/// A sentence about the grid as it is said of the graph.
pub(crate) fn in_graph_words(sentence: &str) -> String {
    let is_gap = |ch: char| !ch.is_ascii_alphabetic();
    let mut translation = String::new();
    for piece in sentence.split_inclusive(is_gap) {
        let word = piece.trim_end_matches(is_gap);
        match GLOSSARY.iter().find(|(own, _)| own.eq_ignore_ascii_case(word)) {
            Some(&(own, other)) if own == word => translation += other,
            Some((_, other)) => translation += &super::phrase::capitalized(other),
            None => translation += word,
        }
        translation += &piece[word.len()..];
    }
    translation
}
