//! What Solve shows of a search as a whole: its tree, and where it labors.

use crate::Error;
use crate::app::protocol::Keys;
use crate::app::protocol::keys::{dashed, pair};
use crate::app::protocol::solve::{TreeAction, TreePanel};
use crate::app::shared::Playback;
use crate::graph::Board;
use crate::numbers::counted;
use crate::scene::{Drawing, Picture, Point, TreeView};
use crate::timeline::{State, Timeline, Tree, TreeBuilder, Window};
use crate::words::stage::{tree_caption, tree_path};
use crate::work::Work;

/// The fewest steps that the tree can be zoomed to.
const NARROWEST: u64 = 8;
/// A racing cursor moves this often before the window follows, or the tree would flash.
const PATIENCE: u32 = 20;

#[derive(Clone, Debug, Default)]
pub(super) struct Explorer {
    /// The steps in view; `None` for all that are known.
    zoom: Option<Window>,
    /// Whether the tree stands in the graph's place.
    large: bool,
    heat: bool,
    /// The latest whole tree. It stays in view while the next is built.
    tree: Tree,
    builder: Option<TreeBuilder>,
    /// Where the cursor was last seen, and how often it has moved since the window last followed it.
    cursor: Option<u64>,
    moves: u32,
}

impl Explorer {
    pub fn read(keys: &Keys) -> Result<Self, Error> {
        let zoom = keys.get("zoom", pair::<u64>)?.filter(|(a, b)| a != b);
        let zoom = zoom.map(|(a, b)| Window { first: a.min(b), last: a.max(b) });
        Ok(Self {
            zoom,
            large: keys.text("tree") == Some("large"),
            heat: keys.is_on("heat"),
            ..Self::default()
        })
    }

    pub fn write(&self, keys: &mut Keys) {
        keys.put_some("zoom", self.zoom.map(|zoom| dashed((zoom.first, zoom.last))));
        keys.put_some("tree", self.large.then_some("large"));
        keys.put_on("heat", self.heat);
    }

    pub fn is_usual(&self) -> bool {
        self.zoom.is_none() && !self.large && !self.heat
    }

    /// One that looks at another run in the same way.
    pub fn anew(&self) -> Self {
        Self { large: self.large, heat: self.heat, ..Self::default() }
    }

    /// The steps that should be in view.
    fn window(&self, timeline: &Timeline) -> Window {
        let known = timeline.frontier().step();
        self.zoom.filter(|zoom| zoom.last <= known).unwrap_or(Window { first: 0, last: known })
    }

    /// Shows `span` steps, with the step `pivot` at `place` from 0 to 1 across them.
    fn frame(&mut self, timeline: &Timeline, span: u64, pivot: u64, place: f32) {
        let room = timeline.frontier().step().saturating_sub(span);
        let first = pivot.saturating_sub((span as f64 * f64::from(place)) as u64).min(room);
        self.zoom = (room > 0).then(|| Window { first, last: first + span });
    }

    pub fn act(&mut self, action: TreeAction, timeline: &Timeline, playback: &mut Playback) {
        match action {
            TreeAction::Zoom { inward, place } => self.zoom(timeline, inward, place),
            TreeAction::Press { x, y, width, height } => {
                playback.seek(TreeView::new(&self.tree, Point::new(width, height)).step_at(Point::new(x, y)));
            }
            TreeAction::Enlarge => self.large = !self.large,
            TreeAction::Heat => self.heat = !self.heat,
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
        if let Some(zoom) = self.zoom.filter(|zoom| !zoom.contains(cursor)) {
            self.frame(timeline, zoom.span(), cursor, if cursor < zoom.first { 0.75 } else { 0.25 });
        }
    }

    /// Does a slice of building the tree.
    pub fn work(&mut self, timeline: &Timeline, playback: &Playback) -> Work {
        self.follow(timeline, playback);
        let (wanted, shown) =
            (self.window(timeline), self.builder.as_ref().map_or(self.tree.window, TreeBuilder::window));
        // While the run is still being measured, its tree is built only each time it has grown fourfold.
        let is_growing = self.zoom.is_none() && !timeline.frontier().is_final();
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
        if self.heat {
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
        let window = self.window(timeline);
        let hottest = timeline.state().recolorings().max().unwrap_or(0);
        TreePanel {
            caption: tree_caption(self.zoom.and(Some(window))),
            path: tree_path(board, &guesses),
            can_zoom_in: window.span() > NARROWEST,
            can_zoom_out: self.zoom.is_some(),
            large: self.large,
            heat: self.heat.then(|| counted(hottest, "recoloring")),
        }
    }
}
