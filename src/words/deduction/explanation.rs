//! A deduction in plain text, for programs.

use serde::Serialize;

use super::link::link;
use crate::coloring::{Reason, Run};
use crate::words::prose::plain;

/// Why the human strategies take a step.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
pub struct Explanation {
    /// The strategy's name in lower case, with hyphens for spaces: `xy-chain`, `naked-pair`, `contradiction`.
    pub strategy: String,
    /// One sentence for each link of the argument. The wording may change between releases.
    pub reasons: Vec<String>,
}

impl Run {
    /// Why the next step is taken. `None` at the end, and for any algorithm but the human strategies.
    ///
    /// ```
    /// use sudoku_graph::{Algorithm, Puzzle, Run, RunOptions};
    ///
    /// let puzzle: Puzzle = "1234341221434.21".parse()?;
    /// let run = Run::new(&puzzle, &RunOptions::default().algorithm(Algorithm::Strategies))?;
    /// let why = run.explanation().unwrap();
    /// assert_eq!(why.strategy, "last-cell");
    /// assert_eq!(why.reasons, ["Row 4 has one place for 3: r4c2."]);
    /// # Ok::<(), sudoku_graph::Error>(())
    /// ```
    pub fn explanation(&self) -> Option<Explanation> {
        let position = self.state().position()?;
        let Reason::Deduce(deduction) = self.reason()? else { return None };
        let (board, links) = (self.puzzle().board(), deduction.argument(position));
        let slug = |ch: char| if ch == ' ' { '-' } else { ch.to_ascii_lowercase() };
        Some(Explanation {
            strategy: deduction.strategy.name().chars().map(slug).collect(),
            reasons: links.iter().map(|each| plain(&link(board, &deduction, each))).collect(),
        })
    }
}
