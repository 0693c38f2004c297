//! The words of a verdict, for the page and the API alike. They are [prose](crate::scene::prose).

use super::Inspection;
use super::ties::Ties;
use crate::graph::Coloring;
use crate::numbers::{counted, grouped};
use crate::scene::fault;
use crate::scene::prose::{Strong, clash, list};
use crate::timeline::Outcome;

/// More combinations than these are only counted.
const MOST_NAMED: usize = 3;

impl Inspection {
    /// Why the first entry that is not accepted breaks the rule.
    pub fn reason(&self) -> Option<String> {
        let ((entry, violation), puzzle) = (self.audit().broken()?, self.rule.puzzle());
        let sentence = fault::sentence(puzzle.board(), entry, violation);
        Some(match clash(puzzle.board(), puzzle.givens()) {
            Some(clash) => format!("{sentence} {clash}"),
            None => sentence,
        })
    }

    /// Where a log without a fault ends.
    pub fn ending(&self) -> String {
        let (audit, puzzle) = (self.audit(), self.rule.puzzle());
        match audit.outcome {
            None if self.log.is_cut => String::new(),
            None if self.rule.recipe().is_some() => "Your log stops before the run ends.".into(),
            None => format!("It leaves {} uncolored.", grouped(audit.colors().uncolored().len() as u64)),
            Some(Outcome::NoSolution) => "The run is complete, and finds no solution.".into(),
            Some(_) if self.rule.recipe().is_none() && puzzle.color_limit().is_none() => {
                format!(
                    "The run is complete, with {}.",
                    counted(audit.colors().color_count().into(), "color")
                )
            }
            Some(Outcome::ExtraColors) if self.rule.recipe().is_none() => {
                let colors = counted(audit.colors().highest().into(), "color");
                format!("The run is complete, but with {colors}, not {}.", puzzle.k())
            }
            Some(_) => "The run is complete.".into(),
        }
    }

    /// Which of our combinations the log is, where anything goes.
    pub fn likeness(&self) -> Option<String> {
        if self.rule.recipe().is_some() || self.audit().fault.is_some() || self.log.entries.is_empty() {
            return None;
        }
        let mut equals: Vec<_> = self.rivals.equals.iter().map(|spec| &spec.recipe).collect();
        equals.dedup_by_key(|recipe| recipe.name());
        let more = equals.split_off(equals.len().min(MOST_NAMED)).len();
        let names = equals.iter().map(|recipe| format!("“{}”", Strong(recipe.title())));
        let names = list(names.chain((more > 0).then(|| format!("{more} more of our combinations"))));
        Some(match self.whole_fit() {
            None => "It equals none of our combinations.".into(),
            Some(fit) if equals.is_empty() => {
                format!("It keeps to the rule of “{}”, with ties of its own.", Strong(fit.spec.recipe.name()))
            }
            Some(fit) if fit.audit.outcome.is_none() => format!("As far as it goes, it equals {names}."),
            Some(_) => format!("It equals {names}."),
        })
    }

    pub fn suggestion(&self) -> Option<String> {
        match self.better_fit() {
            Some(spec) => Some(format!("Your log fits {} better.", Strong(spec.recipe.title()))),
            None => self.is_merely_different().then(|| "Yet every step keeps the coloring proper.".into()),
        }
    }

    /// How the log breaks ties, if the algorithm has any.
    pub fn tie_remark(&self) -> Option<String> {
        self.rule.recipe()?.ties()?;
        let first = if self.rule.puzzle().is_bare() { "vertex" } else { "cell" };
        Some(match self.audit().ties() {
            Ties { count: 0, .. } => {
                return self.audit().fault.is_none().then(|| "There was no tie to break.".into());
            }
            Ties { index: true, degree: true, .. } => {
                format!("Your ties match both “Uncolored degree” and “First {first}”.")
            }
            Ties { degree: true, .. } => "Your ties match “Uncolored degree”.".into(),
            Ties { index: true, .. } => format!("Your ties match “First {first}”."),
            Ties { any_degree: true, .. } => {
                format!("Your ties go by uncolored degree, but then not to the first {first}.")
            }
            _ => "Your ties are legal, but match neither of our tie-breaks.".into(),
        })
    }

    /// What was assumed and what was skipped.
    pub fn notices(&self) -> impl Iterator<Item = String> {
        let source = self.rule.recipe().or(self.whole_fit().map(|fit| &fit.spec.recipe));
        let before = match source {
            Some(recipe) => format!("those before it are taken from {}", recipe.title()),
            None => "it is played from the givens".into(),
        };
        let first = grouped(self.log.steps_before + 1);
        let late =
            (self.log.steps_before > 0).then(|| format!("The log begins with step {first}; {before}."));
        self.log.notices.iter().cloned().chain(late).chain(self.assumed_retreat())
    }

    /// Where anything goes, only its end shows that a log without uncolorings is that of a search.
    fn assumed_retreat(&self) -> Option<String> {
        let audit = self.audit();
        if self.rule.recipe().is_some() || self.whole_fit().is_some() || audit.outcome.is_some() {
            return None;
        }
        let sources = (0..).map_while(|taken| audit.step(taken)).map(|(_, entry)| entry);
        let entry = sources.skip_while(Option::is_some).flatten().next()?;
        let name = self.rule.puzzle().board().vertex_name(self.log.entries[entry].vertex);
        Some(format!(
            "Assumed that the second color for {name} takes back all that was colored after its first."
        ))
    }
}
