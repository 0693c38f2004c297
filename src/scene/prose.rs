//! Sentences with emphasis and color chips.
//!
//! A sentence is written with `format!`, in which [`Strong`] and [`Chip`] leave control characters, and
//! [`spans`] cuts it there. It never becomes markup, so no text in it can become an element.

use std::fmt::{self, Display};

use serde::Serialize;

use super::palette::Swatch;
use crate::graph::{Board, Color, Grid, Vertex};

const STRONG: char = '\u{1}';
const CHIP: char = '\u{2}';
const END: char = '\u{3}';

pub(crate) struct Strong<T>(pub T);

impl<T: Display> Display for Strong<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{END}{STRONG}{}{END}", self.0)
    }
}

/// A color, shown with its digit.
#[derive(Clone, Copy)]
pub(crate) struct Chip(pub Color);

impl Display for Chip {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{END}{CHIP}{}{END}", self.0)
    }
}

/// A stretch of a sentence with one look.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
pub(crate) struct Span {
    pub text: String,
    pub strong: bool,
    pub chip: Option<ChipStyle>,
}

/// The colors of a chip, in CSS.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
pub(crate) struct ChipStyle {
    pub fill: String,
    pub digit: String,
}

/// The spans of `sentence`, on a board with this `limit` of colors.
pub(crate) fn spans(sentence: &str, limit: Option<u16>) -> Vec<Span> {
    let span = |part: &str| {
        let color = part.strip_prefix(CHIP).and_then(|number| number.parse().ok()).map(Color::new);
        let swatch = color.filter(|color| color.is_some()).map(|color| Swatch::of(color, limit));
        Span {
            text: part.trim_start_matches([STRONG, CHIP]).to_owned(),
            strong: part.starts_with(STRONG),
            chip: swatch.map(|swatch| ChipStyle {
                fill: format!("#{:06x}", swatch.fill),
                digit: format!("#{:06x}", swatch.digit),
            }),
        }
    };
    sentence.split(END).filter(|part| !part.is_empty()).map(span).collect()
}

/// `sentence` without its looks.
pub(crate) fn plain(sentence: &str) -> String {
    sentence.replace([STRONG, CHIP, END], "")
}

/// `a`, `a and b`, `a, b and c`.
pub(crate) fn list(items: impl IntoIterator<Item = impl Display>) -> String {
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
    fn a_sentence_is_cut_at_its_emphasis_and_chips() {
        let spans = spans(&format!("{} takes <b>{}.", Strong("r1c2"), Chip(Color::new(2))), Some(9));
        let texts: Vec<_> = spans.iter().map(|span| (span.text.as_str(), span.strong)).collect();
        assert_eq!(texts, [("r1c2", true), (" takes <b>", false), ("2", false), (".", false)]);
        assert_eq!(spans[2].chip, Some(ChipStyle { fill: "#332288".into(), digit: "#ffffff".into() }));
    }

    #[test]
    fn lists_read_as_english() {
        assert_eq!([list([1]), list([1, 2]), list([1, 2, 3])], ["1", "1 and 2", "1, 2 and 3"]);
    }
}
