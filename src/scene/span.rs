//! A sentence as the page shows it: stretches of text, each with one look.

use super::palette::fill_and_digit;
use crate::graph::Color;
use crate::wire::{apply, outgoing};
use crate::words::prose::{CHIP, END, STRONG};

/// A stretch of a sentence with one look.
#[apply(outgoing)]
#[derive(Eq)]
pub(crate) struct Span {
    pub text: String,
    pub strong: bool,
    pub chip: Option<ChipStyle>,
}

/// The colors of a chip, in CSS.
#[apply(outgoing)]
#[derive(Eq)]
pub(crate) struct ChipStyle {
    pub fill: String,
    pub digit: String,
}

/// The spans of `sentence`, on a board with this `limit` of colors.
pub(crate) fn spans(sentence: &str, limit: Option<u16>) -> Vec<Span> {
    let span = |part: &str| {
        let color = part.strip_prefix(CHIP).and_then(|number| number.parse().ok()).map(Color::new);
        let css = |color| fill_and_digit(color, limit).map(|rgb| format!("#{rgb:06x}"));
        let inks = color.filter(|color| color.is_some()).map(css);
        Span {
            text: part.trim_start_matches([STRONG, CHIP]).to_owned(),
            strong: part.starts_with(STRONG),
            chip: inks.map(|[fill, digit]| ChipStyle { fill, digit }),
        }
    };
    sentence.split(END).filter(|part| !part.is_empty()).map(span).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::words::prose::{Chip, Strong};

    #[test]
    fn a_sentence_is_cut_at_its_emphasis_and_chips() {
        let spans = spans(&format!("{} takes <b>{}.", Strong("r1c2"), Chip(Color::new(2))), Some(9));
        let texts: Vec<_> = spans.iter().map(|span| (span.text.as_str(), span.strong)).collect();
        assert_eq!(texts, [("r1c2", true), (" takes <b>", false), ("2", false), (".", false)]);
        assert_eq!(spans[2].chip, Some(ChipStyle { fill: "#332288".into(), digit: "#ffffff".into() }));
    }
}
