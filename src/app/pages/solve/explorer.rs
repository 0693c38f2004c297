//! What Solve shows of a search as a whole: its tree, and where it labors.

use crate::app::protocol::solve::{TreeAction, TreeLook, TreePanel};
use crate::app::shared::Playback;
use crate::graph::Board;
use crate::numbers::{counted, grouped};
use crate::scene::{Drawing, Picture, Point, TreeView};
use crate::timeline::{Assignment, State, Timeline, Tree, TreeBuilder, Window};
use crate::words::prose::list;
use crate::work::Work;

/// The fewest steps that the tree can be zoomed to.
const NARROWEST: u64 = 8;
/// A racing cursor moves this often before the window follows, or the tree would flash.
const PATIENCE: u32 = 20;

#[derive(Clone, Debug, Default)]
pub(super) struct Explorer {
    pub look: TreeLook,
    /// The latest whole tree. It stays in view while the next is built.
    tree: Tree,
    builder: Option<TreeBuilder>,
    /// Where the cursor was last seen, and how often it has moved since the window last followed it.
    cursor: Option<u64>,
    moves: u32,
}

impl Explorer {
    pub fn new(look: TreeLook) -> Self {
        Self { look, ..Self::default() }
    }

    /// The steps that should be in view.
    fn window(&self, timeline: &Timeline) -> Window {
        let known = timeline.frontier().step();
        self.look.zoom.filter(|zoom| zoom.last <= known).unwrap_or(Window { first: 0, last: known })
    }

    /// Shows `span` steps, with the step `pivot` at `place` from 0 to 1 across them.
    fn frame(&mut self, timeline: &Timeline, span: u64, pivot: u64, place: f32) {
        let room = timeline.frontier().step().saturating_sub(span);
        let first = pivot.saturating_sub((span as f64 * f64::from(place)) as u64).min(room);
        self.look.zoom = (room > 0).then(|| Window { first, last: first + span });
    }

    pub fn act(&mut self, action: TreeAction, timeline: &Timeline, playback: &mut Playback) {
        match action {
            TreeAction::Zoom { inward, place } => self.zoom(timeline, inward, place),
            TreeAction::Press { x, y, width, height } => {
                playback.seek(TreeView::new(&self.tree, Point::new(width, height)).step_at(Point::new(x, y)));
            }
            TreeAction::Enlarge => self.look.large = !self.look.large,
            TreeAction::Heat => self.look.heat = !self.look.heat,
        }
    }

    fn zoom(&mut self, timeline: &Timeline, inward: bool, place: Option<f32>) {
        let window = self.window(timeline);
        let place = place.map(|place| place.clamp(0.0, 1.0));
        let under = |place| window.first + (window.span() as f64 * f64::from(place)) as u64;
        // A wheel sends many notches, a button few presses.
        let factor = if place.is_some() { 2 } else { 4 };
        let span = if inward {
            (window.span() / factor).max(NARROWEST)
        } else {
            window.span().saturating_mul(factor)
        };
        self.frame(timeline, span, place.map_or(timeline.state().step(), under), place.unwrap_or(0.5));
    }

    /// Brings the cursor into a zoomed window. That happens only after it has moved, so the user can look elsewhere.
    fn follow(&mut self, timeline: &Timeline, playback: &Playback) {
        let cursor = timeline.state().step();
        if self.cursor.replace(cursor).is_some_and(|before| before != cursor) {
            self.moves = self.moves.saturating_add(1);
        }
        let is_due = if playback.is_racing() {
            self.moves >= PATIENCE && self.builder.is_none()
        } else {
            self.moves > 0
        };
        if !is_due || playback.is_seeking() {
            return;
        }
        self.moves = 0;
        if let Some(zoom) = self.look.zoom.filter(|zoom| !zoom.contains(cursor)) {
            self.frame(timeline, zoom.span(), cursor, if cursor < zoom.first { 0.75 } else { 0.25 });
        }
    }

    /// Does a slice of building the tree.
    pub fn work(&mut self, timeline: &Timeline, playback: &Playback) -> Work {
        self.follow(timeline, playback);
        let (wanted, shown) =
            (self.window(timeline), self.builder.as_ref().map_or(self.tree.window, TreeBuilder::window));
        // While the run is still being measured, its tree is built only each time it has grown fourfold.
        let is_growing = self.look.zoom.is_none() && !timeline.frontier().is_final();
        let can_wait = is_growing
            && (playback.is_scouting(timeline) || playback.is_fleeting())
            && wanted.last / 4 < shown.span();
        if wanted != shown && !can_wait {
            self.builder = Some(TreeBuilder::new(timeline, wanted));
        }
        let Some(builder) = &mut self.builder else { return Work::Done };
        if let Some(tree) = builder.grow(timeline) {
            self.tree = tree;
            self.builder = None;
        }
        Work::Remaining
    }

    /// Lays the heat map over `picture`, if it is asked for.
    pub fn tint(&self, picture: &mut Picture, state: &State) {
        if self.look.heat {
            picture.recolorings = state.recolorings().collect();
            // Pencil marks would not be legible on the tints.
            picture.candidates = None;
        }
    }

    pub fn draw(&self, size: Point, board: &Board, state: &State) -> Drawing {
        TreeView::new(&self.tree, size).draw(board, state)
    }

    pub fn panel(&self, timeline: &Timeline, board: &Board, playback: &Playback) -> TreePanel {
        let guesses = if playback.is_fleeting() { Vec::new() } else { timeline.state().guesses() };
        let name = |guess: &Assignment| format!("{}={}", board.vertex_name(guess.vertex), guess.color);
        let path = if guesses.is_empty() { "none".into() } else { list(guesses.iter().map(name)) };
        let window = self.window(timeline);
        let hottest = timeline.state().recolorings().max().unwrap_or(0);
        TreePanel {
            caption: match self.look.zoom {
                Some(_) => format!("steps {} to {}", grouped(window.first), grouped(window.last)),
                None => "Guesses over time; click one".into(),
            },
            path: format!("The search tree. Guesses on the current path: {path}"),
            can_zoom_in: window.span() > NARROWEST,
            can_zoom_out: self.look.zoom.is_some(),
            large: self.look.large,
            heat: self.look.heat.then(|| counted(hottest, "recoloring")),
        }
    }
}
