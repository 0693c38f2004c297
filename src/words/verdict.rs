//! What is said of a log that has been inspected.

use itertools::Itertools;

use super::prose::{Strong, clash, list};
use super::{fault, reading};
use crate::check::{Audit, Inspection, Rule};
use crate::coloring::{Recipe, TieBreak};
use crate::graph::{Color, Coloring};
use crate::numbers::{counted, grouped, vertices};
use crate::puzzle::Puzzle;
use crate::timeline::Outcome;

/// More combinations than these are only counted.
const MOST_NAMED: usize = 3;

pub(crate) fn rule_name(rule: &Rule) -> String {
    rule.recipe().map_or_else(|| "Any legal coloring".into(), Recipe::name)
}

/// Where the student finds an entry. Some links keep no lines.
pub(crate) fn place(inspection: &Inspection, entry: usize) -> String {
    inspection.log.line(entry).map_or_else(|| format!("Entry {}", entry + 1), |line| format!("Line {line}"))
}

/// All of the verdict, as the page says it.
pub(crate) fn whole(inspection: &Inspection) -> String {
    let (audit, log) = (inspection.audit(), &inspection.log);
    let place = place(inspection, audit.accepted);
    let finding = match (reason(inspection), inspection.answer()) {
        (Some(reason), _) if audit.fault.is_none() => {
            format!("{} {reason}", Strong(format!("{place} cannot be read.")))
        }
        (reason, Some(colors)) => {
            let finding = answer(inspection.rule.puzzle(), &colors, reason.is_none());
            reason.into_iter().fold(finding, |finding, reason| format!("{finding} {reason}"))
        }
        (Some(reason), None) => format!("{} {reason}", Strong(format!("{place} breaks the rule."))),
        (None, None) => {
            let steps = counted(audit.steps, "step");
            format!("{} {}", Strong(format!("No fault in {steps}.")), ending(inspection))
        }
    };
    let ties = tie_remark(inspection).filter(|_| audit.fault.is_none());
    let by_name = reading::counting(log).is_none() && !log.is_answer;
    let parts = [finding].into_iter().chain(remarks(inspection)).chain(ties).chain(notices(inspection));
    parts.chain(by_name.then(|| "Your log was read by the names in the picture.".into())).join(" ")
}

/// What is wrong with the first entry that is not accepted.
pub(super) fn reason(inspection: &Inspection) -> Option<String> {
    let puzzle = inspection.rule.puzzle();
    if let Some(step) = inspection.unreadable() {
        return Some(reading::unreadable(&inspection.log, step, puzzle.board()));
    }
    let (entry, violation) = inspection.audit().broken()?;
    let sentence = fault::sentence(puzzle.board(), entry, violation);
    Some(match clash(puzzle.board(), puzzle.givens()) {
        Some(clash) => format!("{sentence} {clash}"),
        None => sentence,
    })
}

/// Whether a finished answer is proper, is complete and keeps the givens, and how many colors it has.
pub(super) fn answer(puzzle: &Puzzle, colors: &[Color], is_legal: bool) -> String {
    let (clashes, blanks) = (puzzle.graph().clashes(colors).count(), colors.uncolored().len());
    let (changed, count) = (changed_givens(puzzle, colors), colors.color_count());
    let facts = [
        Some(match clashes {
            0 => "is proper".into(),
            1 => "has 1 clash".into(),
            _ => format!("has {} clashes", grouped(clashes as u64)),
        }),
        Some(if blanks == 0 {
            "is complete".into()
        } else {
            format!("leaves {} uncolored", vertices(blanks))
        }),
        (puzzle.given_count() > 0).then(|| match changed {
            0 => "keeps the givens".into(),
            _ => format!("changes {}", counted(changed as u64, "given")),
        }),
        Some(format!("uses {}", counted(count.into(), "color"))),
    ];
    let headline = match (is_legal, blanks) {
        (false, _) => "Your answer is wrong.",
        (true, 0) if puzzle.is_bare() => "Your answer is a coloring.",
        (true, 0) => "Your answer is a solution.",
        (true, _) => "Your answer is not finished.",
    };
    let limit = puzzle.color_limit().filter(|&k| count > k).map(|k| format!(", not {k}"));
    format!("{} It {}{}.", Strong(headline), list(facts.into_iter().flatten()), limit.unwrap_or_default())
}

pub(super) fn changed_givens(puzzle: &Puzzle, colors: &[Color]) -> usize {
    puzzle.givens().iter().zip(colors).filter(|&(given, color)| given.is_some() && given != color).count()
}

/// Where a log without a fault ends.
pub(super) fn ending(inspection: &Inspection) -> String {
    let (audit, puzzle, is_any) =
        (inspection.audit(), inspection.rule.puzzle(), inspection.rule.recipe().is_none());
    let with = |count: u16| format!("with {}", counted(count.into(), "color"));
    match audit.outcome {
        None if is_any => format!("It leaves {} uncolored.", vertices(audit.colors().uncolored().len())),
        None => "Your log stops before the run ends.".into(),
        Some(Outcome::NoSolution) if puzzle.is_bare() => {
            format!("The run is complete, and finds no coloring {}.", with(audit.rule.puzzle().k()))
        }
        Some(Outcome::NoSolution) => "The run is complete, and finds no solution.".into(),
        Some(_) if is_any && puzzle.color_limit().is_none() => {
            format!("The run is complete, {}.", with(audit.colors().color_count()))
        }
        Some(Outcome::ExtraColors) if is_any => {
            format!("The run is complete, but {}, not {}.", with(audit.colors().highest()), puzzle.k())
        }
        Some(_) => "The run is complete.".into(),
    }
}

/// What the log is like, and what may be behind its fault.
pub(super) fn remarks(inspection: &Inspection) -> impl Iterator<Item = String> {
    let is_blamed = inspection.audit().fault.is_some();
    let held_to = inspection.search_instead().map(|search| {
        let name = Strong(rule_name(&search.rule));
        format!("Your log takes colors back, so it is checked against the closest search, {name}.")
    });
    let cause = if is_blamed && inspection.colors_givens_from_its_start() {
        Some("It changes givens from its start, so it may belong to another puzzle.".into())
    } else if inspection.prints_before_testing() {
        Some("The next step takes that color back: your program seems to print before it tests. Move the print to just after the test.".into())
    } else if let Some(fit) = inspection.better_fit() {
        Some(better_fit(inspection, fit))
    } else if inspection.is_merely_different() {
        Some("Still, no step gives two neighbors the same color.".into())
    } else {
        likeness(inspection).filter(|_| !is_blamed)
    };
    cause.into_iter().chain(held_to)
}

fn better_fit(inspection: &Inspection, fit: &Audit) -> String {
    let name = Strong(rule_name(&fit.rule));
    let Some((entry, violation)) = fit.broken() else { return format!("Your log fits {name} better.") };
    let place = place(inspection, fit.accepted).to_lowercase();
    let reason = fault::sentence(fit.rule.puzzle().board(), entry, violation);
    format!("Your log fits {name} better, up to {place}: {reason}")
}

/// Which of our combinations the log is, where anything goes.
fn likeness(inspection: &Inspection) -> Option<String> {
    if inspection.rule.recipe().is_some() || inspection.log.is_answer || inspection.log.entries.is_empty() {
        return None;
    }
    let (named, more) = inspection.equals().split_at(inspection.equals().len().min(MOST_NAMED));
    let names = named.iter().map(|recipe| format!("“{}”", Strong(recipe.title())));
    let names = list(names.chain((!more.is_empty()).then(|| format!("{} more", more.len()))));
    let Some(fit) = inspection.whole_fit() else {
        return Some("It follows none of the algorithms on this page.".into());
    };
    let rule = Strong(rule_name(&fit.rule));
    Some(match fit.outcome {
        _ if fit.forced > 0 => format!("It fits “{rule}”, if the forced colorings are left out."),
        _ if named.is_empty() => format!("It keeps to the rule of “{rule}”, with ties of its own."),
        None => format!("As far as it goes, it equals {names}."),
        Some(_) => format!("It equals {names}."),
    })
}

/// How the log breaks ties, if the algorithm has any.
pub(super) fn tie_remark(inspection: &Inspection) -> Option<String> {
    let audit = inspection.audit();
    inspection.rule.recipe().and(audit.rule.recipe())?.ties()?;
    let (ties, first) = (audit.ties(), if audit.rule.puzzle().is_bare() { "vertex" } else { "cell" });
    Some(match (ties.go_by(TieBreak::Degree), ties.go_by(TieBreak::Index)) {
        _ if !ties.any => "There was no tie to break.".into(),
        (true, true) => format!("Your ties match both “Uncolored degree” and “First {first}”."),
        (true, false) => "Your ties match “Uncolored degree”.".into(),
        (false, true) => format!("Your ties match “First {first}”."),
        _ if ties.has_lower_degree => "Your ties are legal, but match neither of our tie-breaks.".into(),
        _ => format!("Your ties go by uncolored degree, but then not to the first {first}."),
    })
}

/// What was filled in, what was passed over, and how the log was read.
pub(super) fn notices(inspection: &Inspection) -> impl Iterator<Item = String> {
    let (audit, log) = (inspection.audit(), &inspection.log);
    let late = (log.transcript.steps_before > 0).then(|| {
        let first = grouped(log.transcript.steps_before + 1);
        match audit.rule.recipe().map(Recipe::title) {
            Some(title) => {
                format!("The log begins with step {first}; those before it are taken from {title}.")
            }
            None => format!("The log begins with step {first}; it is played from the givens."),
        }
    });
    let forced = (audit.forced > 0)
        .then(|| format!("Filled in {} that the lookahead has forced.", counted(audit.forced, "coloring")));
    // Where anything goes, only its end shows that a log without uncolorings is that of a search.
    let is_open = audit.rule.recipe().is_none() && audit.outcome.is_none();
    let retreat = audit.first_retreat.filter(|_| is_open).map(|entry| {
        let name = audit.rule.puzzle().board().vertex_name(log.entries[entry].vertex);
        format!("Assumed that the second color for {name} takes back all that was colored after its first.")
    });
    let givens = (audit.repeated_givens > 0 && !log.is_answer)
        .then(|| format!("Passed over {} that it only repeats.", counted(audit.repeated_givens, "given")));
    let is_full = matches!(audit.outcome, Some(Outcome::Solved | Outcome::ExtraColors)) && !log.is_answer;
    let end = audit.accepted.checked_sub(1).and_then(|last| log.line(last)).filter(|_| is_full);
    let after = end.filter(|&end| end < log.transcript.last_line).map(|end| {
        let rest = counted((log.transcript.last_line - end).into(), "line");
        format!("It reaches a full coloring at line {end}; the check leaves out the {rest} after that.")
    });
    let own = [late, forced, retreat, givens, after].into_iter().flatten();
    own.chain(reading::skipped(log, end.unwrap_or(u32::MAX))).chain(reading::counting(log))
}
