//! A hint: the easiest deduction, given away in stages, or the way to the next digit.

use crate::Error;
use crate::app::protocol::WhyAction;
use crate::app::protocol::play::PlayAction;
use crate::app::shared::{Narration, Why};
use crate::graph::{Board, Vertex};
use crate::logic::{Deduction, Finder, Leg, Position, Route};
use crate::scene::{Mark, Picture, Tone, deduction};
use crate::timeline::Step;
use crate::words::deduction::{Reveal, sentence};
use crate::words::play as words;
use crate::work::Work;

/// In a link, in place of how much of a hint is revealed.
const CHECK: &str = "check";

/// The inverse of [`Advice::asked`]: nothing for a check.
pub(super) fn revealed(asked: &str) -> Result<Option<Reveal>, String> {
    let known: Vec<_> = [CHECK].into_iter().chain(Reveal::ALL.iter().map(|reveal| reveal.name())).collect();
    if known.contains(&asked) {
        Ok(asked.parse().ok())
    } else {
        Err(Error::unknown("advice", asked, &known).to_string())
    }
}

#[derive(Clone, Debug)]
pub(super) struct Hint {
    finder: Finder,
    /// The search in the position as the notes have it, until it is needed: a color that follows without them
    /// comes first.
    noted: Option<Finder>,
    /// The position without the notes, once the search has gone on with them.
    unnoted: Option<Position>,
    /// Whether the hint holds only if the notes are right.
    rests_on_notes: bool,
    is_ready: bool,
    pub reveal: Reveal,
    /// On the way to the next digit, the leg that is showing.
    pub leg: Option<usize>,
    /// That way, once it is asked for and the hint is ready.
    route: Option<Route>,
    /// Under Why?, the link of the argument that is showing.
    pub why: Option<usize>,
}

impl Hint {
    pub fn new(finder: Finder, noted: Option<Finder>) -> Self {
        Self {
            finder,
            noted,
            unnoted: None,
            rests_on_notes: false,
            is_ready: false,
            reveal: Reveal::Where,
            route: None,
            leg: None,
            why: None,
        }
    }

    /// Looks for it for a slice.
    pub fn work(&mut self) -> Work {
        if self.is_ready {
            return self.find_route();
        }
        self.is_ready = self.finder.work().is_done();
        let places = self.finder.found().is_some_and(|found| found.placement.is_some());
        if let Some(noted) = self.noted.take_if(|_| self.is_ready && !places) {
            self.unnoted = Some(self.finder.position().clone());
            self.finder = noted;
            self.is_ready = false;
        } else if let Some((unnoted, found)) = self.unnoted.as_ref().zip(self.finder.found()) {
            self.rests_on_notes = !found.holds_in(unnoted, self.finder.position());
        }
        Work::Remaining
    }

    fn find_route(&mut self) -> Work {
        let Some(leg) = &mut self.leg else { return Work::Done };
        // Any of its legs may.
        self.rests_on_notes = self.unnoted.is_some();
        let route = self.route.get_or_insert_with(|| Route::new(self.finder.clone()));
        let work = route.work();
        if let Some(legs) = route.legs() {
            *leg = legs.len().saturating_sub(1).min(*leg);
        }
        work
    }

    /// Goes one link, stage or leg further. After the last, returns the steps to write down.
    pub fn advance(&mut self) -> Vec<Step> {
        if self.why.is_some() {
            self.explain(WhyAction::Next);
            return Vec::new();
        }
        let Some((_, shown)) = self.shown() else { return Vec::new() };
        match (self.reveal, self.leg.zip(self.legs())) {
            (Reveal::Where, _) => self.reveal = Reveal::Strategy,
            (Reveal::Strategy, _) => self.reveal = Reveal::Step,
            (Reveal::Step, None) => return vec![shown.step()],
            (Reveal::Step, Some((leg, legs))) if leg + 1 < legs.len() => self.leg = Some(leg + 1),
            (Reveal::Step, Some((_, legs))) => return legs.iter().map(|leg| leg.deduction.step()).collect(),
        }
        Vec::new()
    }

    pub fn seek_next_digit(&mut self) {
        if self.leg.is_none() {
            (self.reveal, self.leg, self.why) = (Reveal::Step, Some(0), None);
        }
    }

    pub fn explain(&mut self, action: WhyAction) {
        if self.reveal == Reveal::Step && self.shown().is_some() {
            self.why = Why::moved(self.argument(), action);
        }
    }

    fn legs(&self) -> Option<&[Leg]> {
        self.route.as_ref()?.legs()
    }

    /// The deduction on screen, with the position that it was made in.
    fn shown(&self) -> Option<(&Position, &Deduction)> {
        match self.leg {
            Some(leg) => self.legs()?.get(leg).map(|leg| (&leg.position, &leg.deduction)),
            None => Some((self.finder.position(), self.finder.found().filter(|_| self.is_ready)?)),
        }
    }

    /// The argument for it, if Why? is open.
    fn argument(&self) -> Option<Why<'_>> {
        let (position, shown) = self.shown()?;
        Some(Why::new(shown, position, self.why?))
    }

    pub fn illustrate(&self, picture: &mut Picture) {
        let Some((_, shown)) = self.shown() else { return };
        let is_about_candidates = self.unnoted.is_some() || self.route.is_some() || shown.placement.is_none();
        if self.reveal == Reveal::Step && is_about_candidates {
            // Not the position of the leg, which also lacks what the route has no need of.
            let mut position = self.finder.position().clone();
            for leg in self.legs().unwrap_or_default().iter().take(self.leg.unwrap_or(0)) {
                position.apply(&leg.deduction.step());
            }
            picture.candidates = Some(position.candidates().to_vec());
            picture.notes_by_hand = false;
        }
        deduction::illustrate(picture, shown, self.reveal);
        if let Some(why) = self.argument() {
            why.illustrate(picture);
        }
    }

    pub fn narration(&self, board: &Board) -> Narration {
        let (legs, leg) = (self.leg.map(|_| self.legs()), self.leg.unwrap_or(0));
        let Some((_, shown)) = self.shown() else {
            let sentence = match legs {
                None if !self.is_ready => words::SEEKING_STEP,
                Some(None) => words::SEEKING_DIGIT,
                _ => words::NO_HINT,
            };
            return Narration::new("Hint", sentence);
        };
        if let Some(why) = self.argument() {
            return why.narration(board);
        }
        let mut sentence = sentence(board, shown, self.reveal);
        let (heading, next) = match (self.reveal, legs.flatten()) {
            (Reveal::Where, _) => ("Hint 1 of 3: where to look", "Which strategy?"),
            (Reveal::Strategy, _) => ("Hint 2 of 3: the strategy", "Show the step"),
            (Reveal::Step, None) => ("Hint 3 of 3: the step", "Write it in"),
            (Reveal::Step, Some(legs)) => {
                sentence = words::leg(leg, legs.len(), &sentence);
                let next = if shown.placement.is_none() { "Next step" } else { "Write it all in" };
                ("To your next digit", next)
            }
        };
        let is_step = self.reveal == Reveal::Step;
        if self.rests_on_notes && is_step && leg == 0 {
            sentence = format!("{sentence} {}", words::RESTS_ON_NOTES);
        }
        Narration { is_one_of_many: legs.is_some(), ..Narration::new(heading, sentence) }
            .offer(next, PlayAction::Hint)
            .offer_if(is_step, "Why?", WhyAction::Next)
            .offer_if(legs.is_none() && shown.placement.is_none(), "My next digit", PlayAction::NextDigit)
            .offer("Got it", PlayAction::Dismiss)
    }
}

/// What a hint or a check has found.
#[derive(Clone, Debug)]
pub(super) enum Advice {
    /// The check found nothing wrong.
    AllRight,
    WrongEntries(Vec<Vertex>),
    /// The position has no solution, and there is no one solution to compare it with.
    Unsolvable,
    /// Whether the position has a solution takes too long to find out.
    Undecided,
    Hint(Box<Hint>),
}

impl Advice {
    /// Looks for the hint for a slice.
    pub fn work(&mut self) -> Work {
        if let Self::Hint(hint) = self { hint.work() } else { Work::Done }
    }

    /// What to ask for, to be given it again.
    pub fn asked(&self) -> &'static str {
        match self {
            Self::AllRight => CHECK,
            Self::Hint(hint) => hint.reveal.name(),
            _ => Reveal::Where.name(),
        }
    }

    pub fn illustrate(&self, picture: &mut Picture) {
        match self {
            Self::WrongEntries(vertices) => {
                picture.marks.extend(vertices.iter().map(|&v| Mark::Outline(v, Tone::Trouble)));
            }
            Self::Hint(hint) => hint.illustrate(picture),
            Self::AllRight | Self::Unsolvable | Self::Undecided => {}
        }
    }
}
