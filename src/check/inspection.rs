//! All that is found out about a log, in slices.

use super::audit::{Audit, Rule};
use super::closest::Closest;
use super::proper::Revisits;
use super::read::{Log, Question, Written};
use super::recording::Recording;
use crate::coloring::{Recipe, Violation};
use crate::graph::{Color, MAX_VERTICES};
use crate::timeline::{Assignment, Outcome, Replay, State};
use crate::work::Work;

pub(crate) struct Inspection {
    pub rule: Rule,
    pub log: Log,
    /// Whether the rule is only the default, which gives way if the log is that of a search.
    is_default: bool,
    revisits: Revisits,
    /// The audit by an algorithm's rule. The next two work only if there is none, or the log breaks it.
    by_rule: Option<Audit>,
    proper: Audit,
    closest: Closest,
    recording: Option<Recording>,
}

impl Inspection {
    pub fn new(rule: Rule, log: Log, is_default: bool) -> Self {
        let (puzzle, revisits) = (rule.puzzle(), Revisits::of(rule.puzzle(), &log.entries));
        let has_rule = rule.recipe().is_some() && !log.is_answer;
        Self {
            by_rule: has_rule.then(|| Audit::new(rule.clone(), &log, revisits)),
            proper: Audit::new(Rule::Any(puzzle.clone()), &log, revisits),
            closest: Closest::new(puzzle, &log, revisits),
            recording: None,
            is_default,
            revisits,
            rule,
            log,
        }
    }

    /// Works toward the verdict.
    pub fn judge(&mut self) -> Work {
        if let Some(audit) = &mut self.by_rule {
            let work = audit.work(&mut |_, _| {});
            if audit.fault.is_none() {
                return work;
            }
        }
        match self.proper.work(&mut |_, _| {}) {
            Work::Done => self.closest.work(self.rule.puzzle(), &self.log, self.revisits),
            Work::Remaining => Work::Remaining,
        }
    }

    /// Works toward the verdict, and then toward the [replay](Self::replay).
    pub fn work(&mut self) -> Work {
        if let Some(recording) = &mut self.recording {
            return recording.work();
        } else if self.judge().is_done() {
            let again = Audit::new(self.audit().rule.clone(), &self.log, self.revisits);
            self.recording = Some(Recording::new(again, self.audit(), self.closest.highest_color));
        }
        Work::Remaining
    }

    /// A run of the legal steps, at its start. It has none until the work is done.
    pub fn replay(&self) -> State {
        let empty = || Replay::start(&self.audit().start, [].into(), Outcome::Stuck);
        self.recording.as_ref().and_then(|recording| recording.run.clone()).unwrap_or_else(empty)
    }

    /// The entry that the step after so many has come from, unless the log leaves it out.
    pub fn entry_of(&self, taken: u64) -> Option<usize> {
        Some((*self.recording.as_ref()?.entries.get(taken as usize)?)? as usize)
    }

    /// The audit that counts. Where anything goes, an algorithm that takes the whole log knows best which
    /// uncolorings it leaves out, and where it ends.
    pub fn audit(&self) -> &Audit {
        let whole = self.whole_fit().filter(|fit| fit.forced == 0);
        self.search_instead().or(self.by_rule.as_ref()).or(whole).unwrap_or(&self.proper)
    }

    /// What has to be asked before there is a verdict.
    pub fn question(&self) -> Option<Question> {
        let is_blamed = self.audit().fault.is_some() || self.unreadable().is_some();
        self.log.question.or_else(|| is_blamed.then(|| self.log.wording_question())?)
    }

    /// The step that cannot be read, if all is well up to it and the run has not ended.
    pub fn unreadable(&self) -> Option<Written> {
        let has_ended = self.audit().outcome.is_some() && !self.log.is_answer;
        self.log.unreadable.filter(|_| self.audit().fault.is_none() && !has_ended)
    }

    /// The closest search, if the log goes back and nobody has asked for the greedy rule.
    pub fn search_instead(&self) -> Option<&Audit> {
        let (own, search) = (self.by_rule.as_ref()?, self.closest.best.as_ref()?);
        let is_search = match self.revisits {
            Revisits::Uncoloring => true,
            Revisits::GoingBack => {
                search.rule.recipe()?.algorithm.searches() && search.accepted >= own.accepted
            }
            Revisits::Never | Revisits::InPlace => false,
        };
        (self.is_default && is_search).then_some(search)
    }

    /// An algorithm that goes clearly farther with the log than the one that it is held to.
    pub fn better_fit(&self) -> Option<&Audit> {
        let fit = self.closest.best.as_ref().filter(|_| self.by_rule.is_some());
        fit.filter(|fit| fit.accepted > self.audit().accepted + 1)
    }

    pub fn whole_fit(&self) -> Option<&Audit> {
        self.closest.best.as_ref().filter(|fit| fit.fault.is_none())
    }

    /// The algorithms that take the log's very steps.
    pub fn equals(&self) -> &[Recipe] {
        &self.closest.equals
    }

    /// Whether the log breaks the rule that it is held to, and no other.
    pub fn is_merely_different(&self) -> bool {
        let whole = self.whole_fit().filter(|fit| fit.forced == 0);
        self.audit().fault.is_some() && whole.unwrap_or(&self.proper).outcome.is_some()
    }

    /// Whether the fault is a clash that the next entry takes back.
    pub fn prints_before_testing(&self) -> bool {
        let Some((entry, Violation::Blocked(_))) = self.audit().broken() else { return false };
        let next = self.log.entries.get(self.audit().accepted + 1);
        next.is_some_and(|next| next.vertex == entry.vertex && next.color != entry.color)
    }

    /// Whether the log changes a given with its first entry, or two of them soon after.
    pub fn colors_givens_from_its_start(&self) -> bool {
        const START: usize = 10;
        let changes_given = |entry: &&Assignment| {
            let given = self.rule.puzzle().givens()[entry.vertex.index()];
            given.is_some() && given != entry.color
        };
        let changed: Vec<_> = self.log.entries.iter().take(START).filter(changes_given).collect();
        changed.iter().any(|&entry| entry == &self.log.entries[0] || entry.vertex != changed[0].vertex)
    }

    /// The coloring that a finished answer has, with the givens where it says nothing.
    pub fn answer(&self) -> Option<Vec<Color>> {
        let mut colors = self.log.is_answer.then(|| self.rule.puzzle().givens().to_vec())?;
        for entry in self.log.entries.iter().filter(|entry| usize::from(entry.color.get()) <= MAX_VERTICES) {
            colors[entry.vertex.index()] = entry.color;
        }
        Some(colors)
    }
}
