//! What a text should read as, if it is taken for a graph.

use std::collections::BTreeSet;

use sudoku_graph::{Format, Puzzle, ReadOptions, Reading};

use super::named_graph;

pub fn messages(reading: &Reading) -> String {
    reading.problems.iter().map(|problem| format!("{}\n", problem.message)).collect()
}

/// Asserts that `text` has the edges `a~b` and the lone vertices of `expected`, which bars separate, and a notice
/// with the words `notice`, or none if there are none.
#[track_caller]
pub fn assert_reads(text: impl AsRef<[u8]>, options: impl Into<ReadOptions>, expected: &str, notice: &str) {
    let reading = Puzzle::read_as(&text, options);
    let (text, said) = (String::from_utf8_lossy(text.as_ref()), messages(&reading));
    assert_graph(&text, &reading, expected);
    assert!(said.contains(notice) && said.is_empty() == notice.is_empty(), "{text}\n{said}");
}

#[track_caller]
pub fn assert_all_read(cases: &[(&str, &str, &str)]) {
    for (text, expected, notice) in cases {
        assert_reads(text, Format::Graph, expected, notice);
    }
}

/// Asserts that `text` gets a question, and reads as `expected` once that has its `answer`.
#[track_caller]
pub fn assert_asks(text: &str, answer: impl Into<ReadOptions>, expected: &str) {
    let reading = Puzzle::read_as(text, Format::Graph);
    assert!(reading.puzzles.is_empty() && messages(&reading).contains("Set `format`"), "{text}\n{reading:?}");
    assert_graph(text, &Puzzle::read_as(text, answer), expected);
}

#[track_caller]
fn assert_graph(text: &str, reading: &Reading, expected: &str) {
    let said = messages(reading);
    let (names, edges) = named_graph(reading.puzzles.first().unwrap_or_else(|| panic!("{text}\n{said}")));
    let pairs = expected.split('|').filter_map(|item| item.split_once('~'));
    assert_eq!(edges, pairs.map(|(a, b)| [a.min(b), a.max(b)].map(String::from)).collect(), "{text}\n{said}");
    assert_eq!(BTreeSet::from_iter(names), expected.split(['|', '~']).map(String::from).collect(), "{text}");
}
