//! A log in a link: `vertex.color` joined by `_`, after `12-` if it begins with step 12.

use super::Log;
use super::row::numbered;
use crate::Error;
use crate::error::excerpt;
use crate::graph::{Board, Color};
use crate::timeline::Assignment;

/// A longer log is left out of the link.
const MAX_LINKED: usize = 1000;

impl Log {
    /// What to say of a link that cannot hold it.
    pub fn left_out(&self) -> Option<&'static str> {
        (self.entries.len() > MAX_LINKED).then_some(
            "Your log has over 1,000 entries, too many for a link, which opens without it. Share the log too.",
        )
    }

    /// Empty if it is too long.
    pub fn to_link(&self) -> String {
        let entry = |entry: &Assignment| format!("{}.{}", entry.vertex.index(), entry.color);
        let entries = self.entries.iter().map(entry).collect::<Vec<_>>().join("_");
        if self.steps_before > 0 { format!("{}-{entries}", self.steps_before + 1) } else { entries }
    }

    pub fn from_link(text: &str, board: &Board) -> Result<Self, Error> {
        let late = text.split_once('-').and_then(|(first, rest)| Some((first.parse::<u64>().ok()?, rest)));
        let (first_step, text) = late.unwrap_or((1, text));
        let read = |text: &str| {
            let (vertex, color) = text.split_once('.')?;
            Some(Assignment { vertex: numbered(vertex, board)?, color: Color::new(color.parse().ok()?) })
        };
        let entry = |text: &str| {
            read(text).ok_or_else(|| {
                let cause =
                    format!("\"{}\" is not a vertex of this puzzle and a color, such as 3.5.", excerpt(text));
                Error::link("log", cause)
            })
        };
        let entries = text.split_terminator('_').map(entry).collect::<Result<_, _>>()?;
        Ok(Self { entries, steps_before: first_step.saturating_sub(1), ..Self::default() })
    }
}
