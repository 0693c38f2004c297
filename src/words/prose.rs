//! Sentences with emphasis and color chips.
//!
//! A sentence is written with `format!`, in which [`Strong`] and [`Chip`] leave control characters, and
//! [`spans`](crate::scene::spans) cuts it there. It never becomes markup, so no text in it can become an element.

use std::fmt;

use derive_more::Display;

use crate::graph::{Board, Color, Grid, Vertex};

pub(crate) const STRONG: char = '\u{1}';
pub(crate) const CHIP: char = '\u{2}';
pub(crate) const END: char = '\u{3}';

#[derive(Display)]
#[display("{END}{STRONG}{_0}{END}")]
pub(crate) struct Strong<T>(pub T);

/// A color, shown with its digit.
#[derive(Clone, Copy, Display)]
#[display("{END}{CHIP}{_0}{END}")]
pub(crate) struct Chip(pub Color);

/// `sentence` without its looks.
pub(crate) fn plain(sentence: &str) -> String {
    sentence.replace([STRONG, CHIP, END], "")
}

/// `a`, `a and b`, `a, b and c`.
pub(crate) fn list(items: impl IntoIterator<Item = impl fmt::Display>) -> String {
    joined(items.into_iter().map(|item| item.to_string()).collect(), "and")
}

/// A list with `conjunction` before its last item.
pub(crate) fn joined(mut items: Vec<String>, conjunction: &str) -> String {
    let last = items.pop().unwrap_or_default();
    if items.is_empty() { last } else { format!("{} {conjunction} {last}", items.join(", ")) }
}

pub(crate) fn chips(colors: impl IntoIterator<Item = Color>) -> String {
    list(colors.into_iter().map(Chip))
}

/// What a board asks beyond rows, columns and boxes, if anything.
pub(crate) fn extra_rule(board: &Board) -> Option<String> {
    let Board::Grid(Grid { kind, .. }) = board else { return None };
    let clique = kind.spec().extra.map(|(clique, _)| format!("shaded {clique}"));
    let clique = clique.or_else(|| kind.has_regions().then(|| "outlined region".into()))?;
    Some(format!("{}: each {clique} holds every digit once.", kind.spec().title))
}

/// A sentence on the first two neighbors that share a color, if any do.
pub(crate) fn clash(board: &Board, colors: &[Color]) -> Option<String> {
    clash_near(board, colors, None)
}

/// The same, on a clash of the vertex that was colored `last` if that has one.
pub(crate) fn clash_near(board: &Board, colors: &[Color], last: Option<Vertex>) -> Option<String> {
    let (a, b) = board.graph().clash_near(colors, last)?;
    let [first, second] = [a, b].map(|vertex| Strong(board.vertex_name(vertex)));
    let bond = board.edge_kind(a, b).map_or("are joined".into(), |kind| format!("share a {kind}"));
    Some(format!("{first} and {second} {bond}, yet both are {}.", Chip(colors[a.index()])))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lists_read_as_english() {
        assert_eq!([list([1]), list([1, 2]), list([1, 2, 3])], ["1", "1 and 2", "1, 2 and 3"]);
    }
}
