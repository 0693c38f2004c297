//! [`check`]: the verdict on a log, as a script gets it.

use serde::Serialize;

use super::prose::plain;
use super::{reading, verdict};
use crate::check::{CheckOptions, Inspection, Log, LogReader, Refusal};
use crate::coloring::Algorithm;
use crate::error::Error;
use crate::graph::Coloring;
use crate::puzzle::Puzzle;
use crate::timeline::Outcome;

/// What a check of a log has found.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
pub struct Verdict {
    /// How many steps are legal, with those that the log leaves out.
    pub steps: u64,
    /// Whether the log has no fault and goes to the end of the run.
    pub complete: bool,
    /// The first step that is not legal.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub fault: Option<Fault>,
    /// What the text is like, if it is a finished answer and not a log of steps.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub answer: Option<Answer>,
    /// What may be behind the fault, which algorithm the log equals or fits better, and how it was read.
    pub notices: Vec<String>,
}

/// A step that is not legal.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
pub struct Fault {
    /// Its line in the log, from 1.
    pub line: usize,
    /// What is wrong with it.
    pub message: String,
}

/// A finished answer: a grid, or rows of `vertex,color`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
pub struct Answer {
    /// Whether no two neighbors have the same color.
    pub proper: bool,
    /// Whether every vertex has a color.
    pub complete: bool,
    /// Whether every given has its own color.
    pub keeps_givens: bool,
    /// How many different colors it has.
    pub colors: u16,
}

/// Checks the steps that a program has logged on `puzzle`, or its finished answer, as text or as the bytes of a
/// file. Any way to break a tie is legal. The human strategies have no rule, and count as [any](CheckOptions::any).
///
/// It fails if the options do not fit together, if the log has no step where the run needs one, or if neither the log
/// nor the options settle how it is to be read.
///
/// ```
/// use sudoku_graph::{Algorithm, CheckOptions, Puzzle, check};
///
/// let puzzle: Puzzle = "1..............4".parse()?;
/// let log = "r1c2=2\nr1c3=4";
/// let backtracking = CheckOptions { algorithm: Some(Algorithm::Backtracking), ..Default::default() };
/// let verdict = check(&puzzle, log, backtracking)?;
/// assert_eq!((verdict.steps, verdict.fault.map(|fault| fault.line)), (1, Some(2)));
/// assert_eq!(check(&puzzle, log, CheckOptions::any())?.fault, None);
/// # Ok::<(), sudoku_graph::Error>(())
/// ```
pub fn check(
    puzzle: &Puzzle,
    log: impl AsRef<[u8]>,
    options: impl Into<CheckOptions>,
) -> Result<Verdict, Error> {
    let (options, board) = (options.into(), puzzle.board());
    if options.algorithm == Some(Algorithm::Tabu) {
        return Err(reading::refusal(Refusal::Tabu));
    }
    for (option, first) in [("verticesFrom", options.vertices_from), ("colorsFrom", options.colors_from)] {
        if first > Some(1) {
            return Err(Error::Invalid(format!("The option \"{option}\" must be 0 or 1.")));
        }
    }
    let (rule, log) = (options.rule(puzzle)?, read(log.as_ref(), puzzle).map_err(reading::refusal)?);
    let told = options.reading(&log)?;
    let log = if told == log.told { log } else { log.read_as(told, board) };
    let mut inspection = Inspection::new(rule, log, options.algorithm.is_none());
    while !inspection.judge().is_done() {}

    let (audit, log) = (inspection.audit(), &inspection.log);
    // A search that needs no guess may rightly print nothing. Other text is more likely steps that cannot be read.
    let needs_none = audit.outcome.is_some() && (audit.steps == 0 || log.transcript.last_line == 0);
    match inspection.question() {
        Some(question) => Err(reading::unanswered(log, question, board)),
        None if log.steps().next().is_none() && !needs_none => Err(reading::no_steps(board)),
        None => Ok(Verdict::of(&inspection)),
    }
}

fn read(bytes: &[u8], puzzle: &Puzzle) -> Result<Log, Refusal> {
    let mut reader = LogReader::new(bytes, puzzle)?;
    while !reader.work().is_done() {}
    reader.finish()
}

impl Verdict {
    fn of(inspection: &Inspection) -> Self {
        let (audit, puzzle, colors) = (inspection.audit(), inspection.rule.puzzle(), inspection.answer());
        let line = inspection.log.line(audit.accepted).unwrap_or(1) as usize;
        let fault = verdict::reason(inspection).map(|reason| Fault { line, message: plain(&reason) });
        let has_other_ties =
            inspection.rule.recipe().is_some_and(|recipe| !audit.ties().go_by(recipe.tie_break));
        let has_extra_colors =
            inspection.rule.recipe().is_none() && audit.outcome == Some(Outcome::ExtraColors);
        let has_failed = audit.outcome == Some(Outcome::NoSolution);
        let summary = match &colors {
            Some(colors) => Some(verdict::answer(puzzle, colors, fault.is_none())),
            None => (has_extra_colors || has_failed).then(|| verdict::ending(inspection)),
        };
        let ties = verdict::tie_remark(inspection).filter(|_| has_other_ties);
        let notices = summary.into_iter().chain(verdict::remarks(inspection)).chain(ties);
        Self {
            steps: audit.steps,
            complete: audit.outcome.is_some() && fault.is_none(),
            fault,
            answer: colors.map(|colors| Answer {
                proper: puzzle.graph().clashes(&colors).next().is_none(),
                complete: colors.uncolored().is_empty(),
                keeps_givens: verdict::changed_givens(puzzle, &colors) == 0,
                colors: colors.color_count(),
            }),
            notices: notices.chain(verdict::notices(inspection)).map(|text| plain(&text)).collect(),
        }
    }
}
