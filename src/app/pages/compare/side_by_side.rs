//! Two runs side by side, and where they part.

use crate::app::shared::{Analysis, Playback};
use crate::check::{Inspection, Log, Rule};
use crate::coloring::{Recipe, RunSpec};
use crate::puzzle::Puzzle;
use crate::scene::{Picture, step};
use crate::timeline::{Pair, State, Timeline};
use crate::work::Work;

pub(super) struct SideBySide {
    pub playback: Playback,
    pub timeline: Timeline,
    pub parting: Parting,
    specs: [RunSpec; 2],
    /// It stands in for the run on its side.
    pub logged: Option<Logged>,
}

/// A student's log, which runs as far as it keeps the coloring proper.
pub(super) struct Logged {
    pub side: usize,
    /// The log as the link holds it.
    pub linked: String,
    pub inspection: Inspection,
    /// Until the inspection is done, the side has no steps.
    pub is_ready: bool,
}

#[derive(Debug)]
pub(super) enum Parting {
    /// The runs have been the same up to these states.
    Sought([State; 2]),
    /// They have so many steps in common, and differ in the next.
    After(u64),
    Never,
}

impl SideBySide {
    /// A recipe that does not suit the puzzle gives way to the default one.
    pub fn new(known: &Analysis, recipes: [Recipe; 2], colors: Option<u16>, mut playback: Playback) -> Self {
        let suited =
            |recipe: Recipe| if recipe.algorithm.suits(&known.puzzle) { recipe } else { Recipe::default() };
        let specs = recipes.map(|recipe| known.spec(suited(recipe), colors));
        let states = specs.each_ref().map(RunSpec::start);
        let parting = if specs[0] == specs[1] { Parting::Never } else { Parting::Sought(states.clone()) };
        playback.reset();
        Self { playback, timeline: Timeline::new(Box::new(Pair(states))), parting, specs, logged: None }
    }

    /// Puts a log on its side. It runs once it has been inspected.
    pub fn put_log(&mut self, side: usize, log: &Log, puzzle: &Puzzle) {
        let inspection = Inspection::new(Rule::Any(puzzle.clone()), log.clone(), false);
        self.put(Logged { side, linked: log.linked(), inspection, is_ready: false });
    }

    fn put(&mut self, logged: Logged) {
        let mut states = self.specs.each_ref().map(RunSpec::start);
        states[logged.side] = logged.inspection.replay();
        self.parting = Parting::Sought(states.clone());
        self.timeline = Timeline::new(Box::new(Pair(states)));
        self.logged = Some(logged);
    }

    pub fn logged_at(&self, side: usize) -> Option<&Logged> {
        self.logged.as_ref().filter(|logged| logged.side == side)
    }

    /// Whether a log is still being inspected. Until it is, the timeline is not to be played.
    pub fn is_waiting(&self) -> bool {
        self.logged.as_ref().is_some_and(|logged| !logged.is_ready)
    }

    pub fn puzzle(&self) -> &Puzzle {
        &self.specs[0].puzzle
    }

    pub fn recipes(&self) -> [Recipe; 2] {
        self.specs.each_ref().map(|spec| spec.recipe.clone())
    }

    /// The step at which the cursor will rest.
    pub fn step(&self) -> u64 {
        self.playback.destination(&self.timeline)
    }

    /// Where each run stands at the cursor.
    pub fn pair(&self) -> &Pair {
        self.timeline.state().machine().expect("the timeline was started with a pair")
    }

    /// One of the runs, and where it stands at the cursor.
    pub fn side(&self, side: usize) -> (&RunSpec, &State) {
        (&self.specs[side], &self.pair().0[side])
    }

    /// Inspects the log or looks for the parting, for a slice.
    pub fn work(&mut self) -> Work {
        if self.is_waiting() {
            if let Some(logged) = self.logged.take_if(|logged| logged.inspection.work().is_done()) {
                self.put(Logged { is_ready: true, ..logged });
            }
            return Work::Remaining;
        }
        let Parting::Sought([first, second]) = &mut self.parting else { return Work::Done };
        for _ in 0..first.pace().min(second.pace()).div_ceil(8) {
            let (shared, step) = (first.step(), first.take_step());
            if step != second.take_step() {
                self.parting = Parting::After(shared);
                self.playback.landmark = Some(shared);
                break;
            } else if step.is_none() {
                self.parting = Parting::Never;
                break;
            }
        }
        Work::Remaining
    }

    /// The number of steps before the first that differs, if that is known.
    pub fn shared_steps(&self) -> Option<u64> {
        match self.parting {
            Parting::After(shared) => Some(shared),
            _ => None,
        }
    }

    pub fn picture(&self, side: usize) -> Picture {
        let (spec, state) = self.side(side);
        let (phase, fleeting) = (self.playback.phase(), self.playback.is_fleeting());
        let Some(logged) = self.logged_at(side) else { return step::picture(spec, state, phase, fleeting) };
        let mut picture =
            Picture { fleeting, ..Picture::new(logged.inspection.rule.puzzle(), state.colors()) };
        if state.step() > 0 {
            picture.begin();
        }
        if let Some(step) = state.peek() {
            step::illustrate_bare(&mut picture, &step, phase);
        }
        picture
    }
}
