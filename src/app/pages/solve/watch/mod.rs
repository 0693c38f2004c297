//! Watching a run, with its reasons and its search tree.

mod landmarks;
mod own_order;
mod story;

use super::explorer::Explorer;
use crate::app::protocol::solve::{WatchAction, WatchPanel};
use crate::app::protocol::{Canvas, Counter, Keys, Link, WhyAction};
use crate::app::shared::{Event, Model, Page, Pictures, Playback, Shown, StepFilter, Why, run_facts};
use crate::coloring::{Bounds, Family, Reason, Recipe, Run, WrongChoice};
use crate::graph::Vertex;
use crate::logic::Deduction;
use crate::named::named_enum;
use crate::scene::{Drawing, Mark, Picture, Point, clues, step};
use crate::timeline::{Outcome, Step, Timeline};
use crate::words::pseudocode::Operation;
use crate::work::Work;

named_enum! {
    /// What is told in place of the next step.
    pub(super) enum Topic as "topic" {
        /// What can be done with a puzzle that has just been brought.
        Choices = "choices",
        Solution = "solution",
        /// Why the next step is the first that no solution agrees with.
        WrongChoice = "wrong-choice",
        /// The order that the user is clicking together.
        Order = "order",
        /// The best coloring of a bare graph, and the search for a better.
        Fewest = "fewest",
    }
}

pub(super) struct Watch {
    /// Whether the opening explanation is showing.
    pub intro: bool,
    pub run: Run,
    /// The number of colors of a run on a bare graph, if it needs one.
    pub colors: Option<u16>,
    playback: Playback,
    explorer: Explorer,
    wrong_choice: WrongChoice,
    /// What is told in place of the next step, until the run moves.
    topic: Option<Topic>,
    /// Under Why?, the link of the argument that is showing.
    why: Option<usize>,
}

impl Watch {
    pub fn first_screen(model: &Model) -> Self {
        Self { intro: true, ..Self::start(Recipe::default(), None, Playback::default(), model) }
    }

    fn start(recipe: Recipe, colors: Option<u16>, mut playback: Playback, model: &Model) -> Self {
        let run = Run::of(model.current.spec(recipe, colors));
        playback.reset();
        playback.landmark = first_shortage(&run);
        Self {
            intro: false,
            explorer: Explorer::default(),
            topic: None,
            why: None,
            wrong_choice: WrongChoice::new(&run),
            colors: run.puzzle().color_limit().filter(|_| run.puzzle().is_bare()),
            run,
            playback,
        }
    }

    /// Starts another run on the current puzzle, at the same speed.
    pub fn restart(&mut self, recipe: Recipe, colors: Option<u16>, model: &Model) {
        *self = Self {
            explorer: self.explorer.anew(),
            ..Self::start(recipe, colors, self.playback.clone(), model)
        };
    }

    /// Goes to the moment of `link`, whose run it has been restarted on.
    pub fn open(&mut self, link: &Link, topic: Option<Topic>, explorer: Explorer) {
        self.playback.seek(link.step());
        (self.explorer, self.why) = (explorer, link.why);
        self.topic = topic.filter(|&topic| self.can_tell(topic));
    }

    pub fn act(&mut self, action: WatchAction, model: &mut Model) {
        self.begin();
        match action {
            WatchAction::NextDeadEnd => self.next_dead_end(),
            WatchAction::NextGuess => self.next_guess(),
            WatchAction::NextChange => {
                if let Some(vertex) = self.followed(model) {
                    self.playback.seek_next(self.run.timeline(), StepFilter::ChangeAt(vertex));
                }
            }
            WatchAction::FirstWrongChoice => self.first_wrong_choice(),
            WatchAction::ShowSolution => self.tell(Topic::Solution),
            WatchAction::ClearOrder => self.set_order(Vec::new(), model),
            WatchAction::FewestColors | WatchAction::StopFewest => {
                let known = &mut model.current;
                match &mut known.search {
                    Some(search) if action == WatchAction::StopFewest => search.stop(),
                    Some(search) => search.start(&known.puzzle, &self.run.recipe().seed),
                    None => return,
                }
                model.is_worth_keeping |= known.example.is_none();
                self.tell(Topic::Fewest);
            }
        }
    }

    pub fn panel(&self, model: &Model) -> WatchPanel {
        WatchPanel {
            intro: self.intro,
            dead_end_ahead: self.dead_end_ahead(),
            guesses: self.guesses() && !self.intro,
            has_wrong_choice: self.wrong_choice.found().is_some(),
            followed: self.followed(model).map(|vertex| self.run.puzzle().board().vertex_name(vertex)),
        }
    }

    /// Turns to the run itself, from the first screen or any other topic.
    pub fn begin(&mut self) {
        self.intro = false;
        self.topic = None;
        self.why = None;
    }

    fn can_tell(&self, topic: Topic) -> bool {
        match topic {
            Topic::Fewest => self.run.puzzle().is_bare(),
            Topic::Order => self.run.recipe().algorithm.takes_order(),
            Topic::Choices | Topic::Solution | Topic::WrongChoice => self.run.puzzle().board().is_grid(),
        }
    }

    /// A puzzle with several solutions says so until its run is touched, however it came here.
    fn topic_for(&self, model: &Model) -> Option<Topic> {
        let is_news =
            model.current.has_several() && self.is_untouched() && *self.run.recipe() == Recipe::default();
        self.topic.or(Some(Topic::Choices).filter(|&topic| is_news && self.can_tell(topic)))
    }

    fn is_untouched(&self) -> bool {
        self.run.state().step() == 0 && !self.playback.is_moving() && !self.playback.is_seeking()
    }

    /// Turns to `topic`, if it suits the run, before the run's first step.
    pub fn tell(&mut self, topic: Topic) {
        if self.can_tell(topic) {
            self.seek(0);
            self.topic = Some(topic);
        }
    }

    pub fn seek(&mut self, step: u64) {
        self.why = None;
        self.playback.seek(step);
    }

    /// The step at which the run rests, or 0 if that is its end.
    pub fn unfinished_step(&self) -> u64 {
        let (step, frontier) =
            (self.playback.destination(self.run.timeline()), self.run.timeline().frontier());
        if frontier.is_final() && step == frontier.step() { 0 } else { step }
    }

    /// The selected vertex, if the run can change it.
    fn followed(&self, model: &Model) -> Option<Vertex> {
        let is_blank = |vertex: &Vertex| {
            model.puzzle().givens().get(vertex.index()).is_some_and(|given| given.is_none())
        };
        model.stage.selected().filter(|vertex| !self.intro && is_blank(vertex))
    }

    /// Whether the run has a search tree.
    fn backtracks(&self) -> bool {
        self.run.recipe().algorithm.searches()
    }

    /// The part of the algorithm being carried out; none while that changes too fast to see.
    fn operation(&self) -> Option<Operation> {
        match self.run.reason() {
            Some(_) if self.intro || self.topic.is_some() || self.playback.is_fleeting() => None,
            Some(reason) => Some(step::operation(&reason, self.playback.phase())),
            None if self.run.state().outcome() == Outcome::NoSolution => Some(Operation::Fail),
            None => Some(Operation::Finish),
        }
    }

    /// The argument for the `deduction` that is the next step, if Why? is open.
    fn argument<'a>(&self, deduction: &'a Deduction) -> Option<Why<'a>> {
        Some(Why::new(deduction, self.run.state().position()?, self.why?))
    }

    fn explain(&mut self, action: WhyAction) {
        self.why = match (self.run.reason(), self.topic) {
            (Some(Reason::Deduce(deduction)), None) if !self.playback.is_seeking() => {
                self.playback.pause();
                Why::moved(self.argument(&deduction), action)
            }
            _ => None,
        };
    }

    fn picture(&self, model: &Model) -> Picture {
        let still = |colors| Picture::still(model.puzzle(), colors);
        let givens = model.puzzle().givens();
        match self.topic_for(model) {
            _ if self.intro => return Picture { is_opening: true, ..still(givens) },
            Some(Topic::Choices) => return clues::shared(model.puzzle(), model.current.census.as_ref()),
            Some(Topic::Solution) => return still(model.current.solution().unwrap_or(givens)),
            Some(Topic::Order) => return self.ordering_picture(),
            Some(Topic::Fewest) => {
                let Some(search) = &model.current.search else { return still(givens) };
                let mut picture = Picture::new(model.puzzle(), &search.proved.best);
                if search.under_way().is_none() {
                    mark_clique(&mut picture, &search.proved);
                }
                return picture;
            }
            Some(Topic::WrongChoice) | None => {}
        }
        let state = self.run.state();
        let fleeting = self.playback.is_fleeting() && !state.is_final();
        let mut picture = step::picture(self.run.spec(), state, self.playback.phase(), fleeting);
        if self.backtracks() {
            self.explorer.tint(&mut picture, state);
        }
        if let Some(Reason::Deduce(deduction)) = self.why.and_then(|_| self.run.reason())
            && let Some(why) = self.argument(&deduction)
        {
            why.illustrate(&mut picture);
        }
        if let Some(bounds) = model.current.bounds().filter(|_| state.is_final()) {
            mark_clique(&mut picture, bounds);
        }
        picture
    }

    fn counters(&self) -> Vec<Counter> {
        let state = self.run.state();
        if let Some(clashes) = state.clashes() {
            vec![run_facts::clashes(clashes), run_facts::recolorings(state)]
        } else if self.backtracks() {
            // A search never goes above k, and nothing else uncolors.
            vec![run_facts::colorings(state), run_facts::uncolorings(state), run_facts::colored(state)]
        } else {
            vec![
                run_facts::colorings(state),
                run_facts::colored(state),
                run_facts::highest_color(state, self.run.puzzle()),
            ]
        }
    }
}

impl Page for Watch {
    fn shown<'a>(&'a self, model: &'a Model) -> Shown<'a> {
        let (board, mut keys) = (self.run.puzzle().board(), Keys::default());
        keys.put_some("about", self.topic);
        self.explorer.write(&mut keys);
        Shown {
            title: self.run.recipe().title(),
            listing: run_facts::listing(self.run.spec(), self.operation()),
            counters: self.counters(),
            run: Some(self.run.spec()),
            tree: self.backtracks().then(|| self.explorer.panel(self.run.timeline(), board, &self.playback)),
            link: Link { why: self.why, ..model.link(keys) },
            ..Shown::new(model, self.story(model))
        }
    }

    fn pictures(&self, model: &Model) -> Pictures {
        self.picture(model).into()
    }

    fn handle(&mut self, event: Event, model: &mut Model) {
        match event {
            Event::Moved => self.begin(),
            Event::Why(action) => self.explain(action),
            Event::Tree(action) => {
                self.begin();
                self.explorer.act(action, self.run.timeline(), &mut self.playback);
            }
            Event::Pressed(vertex) if self.is_ordering() => self.toggle_place(vertex, model),
            _ => {}
        }
    }

    fn figure(&self, _: Canvas, size: Point) -> Drawing {
        self.explorer.draw(size, self.run.puzzle().board(), self.run.state())
    }

    fn playback(&self) -> Option<(&Playback, &Timeline)> {
        Some((&self.playback, self.run.timeline()))
    }

    fn playback_mut(&mut self) -> Option<(&mut Playback, &mut Timeline)> {
        Some((&mut self.playback, self.run.timeline_mut()))
    }

    fn work(&mut self, model: &mut Model) -> Work {
        let tree = if self.backtracks() {
            self.explorer.work(self.run.timeline(), &self.playback)
        } else {
            Work::Done
        };
        model.current.learn(self.run.spec(), self.run.state());
        tree.and(self.wrong_choice.work())
    }
}

/// Marks the clique, if the lower bound rests on it.
fn mark_clique(picture: &mut Picture, bounds: &Bounds) {
    if bounds.rests_on_clique() {
        picture.marks.extend(Mark::clique(&bounds.clique));
    }
}

/// The number of steps before the first interchange, or color above the board's. Only greedy
/// runs have one, and on a Sudoku they are short.
fn first_shortage(run: &Run) -> Option<u64> {
    let is_shortage = |step: Step| match step {
        Step::Color { color, .. } => color.get() > run.puzzle().k(),
        _ => true,
    };
    if run.recipe().family() != Family::Greedy || run.puzzle().is_bare() {
        return None;
    }
    run.state().remaining().position(is_shortage).map(|index| index as u64)
}
