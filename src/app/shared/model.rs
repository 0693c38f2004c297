//! The state that outlasts a change of page.

use std::sync::Arc;

use super::import::Import;
use super::{Analysis, examples};
use crate::Error;
use crate::app::protocol::{
    Findings, Focus, GraphId, Job, JobId, Keys, Link, LinkedPuzzle, Notice, StageAction, StoredWork, Task,
    WorkLabel,
};
use crate::check::Log;
use crate::graph::{Board, Vertex};
use crate::play::SavedGames;
use crate::puzzle::Puzzle;
use crate::scene::{PANES, Point, ViewState};
use crate::words;
use crate::words::preview;

/// A graph at the limit takes some 10 MB, and a log more.
const MOST_SHELVED: usize = 8;

#[derive(Debug)]
pub(crate) struct Model {
    /// The puzzle that every page shows, with its best coloring.
    pub current: Analysis,
    /// The number of its log, if that was brought since the puzzle became current.
    log_number: Option<u32>,
    /// The log of a link. Unless it is empty, it is shown in place of the user's own. It is never stored over that.
    pub linked_log: Log,
    /// Changes whenever another puzzle is opened, so that a page can tell whether its runs are of the current one.
    pub revision: u32,
    /// The number of the drawing or typed puzzle that the current one is a stage of.
    draft: Option<u32>,
    /// Whether the current puzzle is one of the loaded list.
    is_listed: bool,
    /// The puzzles that were current of late, latest first. Back and Forward find them here, even where the browser
    /// blocks storage.
    shelf: Vec<Analysis>,
    /// Whether the user has spent effort that the browser should never clear away.
    pub is_worth_keeping: bool,
    pub import: Import,
    pub saved_games: SavedGames,
    /// How many jobs, drafts and logs have been begun.
    begun: u32,
    /// The selection, the layout, and all else about how the picture is looked at.
    pub stage: ViewState,
    /// The board that the stage's vertices and cliques refer to.
    staged: Arc<Board>,
    /// What has happened since the page last asked.
    pub notices: Vec<Notice>,
    pub embed: bool,
    pub reduced_motion: bool,
}

impl Model {
    /// The first screen's.
    pub fn new() -> Self {
        let puzzle = examples::puzzle(0);
        let mut stage = ViewState::default();
        stage.replay_morph();
        Self {
            staged: Arc::clone(puzzle.board()),
            current: Analysis::new(puzzle),
            revision: 0,
            is_listed: false,
            log_number: None,
            linked_log: Log::default(),
            draft: None,
            shelf: Vec::new(),
            is_worth_keeping: false,
            import: Import::default(),
            saved_games: SavedGames::default(),
            begun: 0,
            stage,
            notices: Vec::new(),
            embed: false,
            reduced_motion: false,
        }
    }

    pub fn puzzle(&self) -> &Puzzle {
        &self.current.puzzle
    }

    pub fn new_job(&mut self, task: Task) -> Job {
        Job { id: JobId(self.next_number()), task }
    }

    /// A number that nothing else has.
    pub fn next_number(&mut self) -> u32 {
        self.begun += 1;
        self.begun
    }

    pub fn log(&self) -> &Log {
        if self.linked_log.is_empty() { &self.current.log } else { &self.linked_log }
    }

    pub fn set_own_log(&mut self, log: Log) {
        (self.current.log, self.log_number, self.linked_log) =
            (log, Some(self.next_number()), Log::default());
    }

    /// Makes `puzzle` the current one, with whatever was made on it before. The one that it was goes on the shelf.
    pub fn set_puzzle(&mut self, puzzle: Puzzle) {
        if let Some(before) = self.replace(puzzle) {
            self.shelve(before);
        }
    }

    /// Sets the next stage of a `draft`, which takes the place of the stage before it.
    pub fn revise_puzzle(&mut self, puzzle: Puzzle, draft: u32) {
        let is_next_stage = self.draft == Some(draft);
        if let Some(before) = self.replace(puzzle).filter(|_| !is_next_stage) {
            self.shelve(before);
        }
        self.draft = Some(draft);
    }

    fn shelve(&mut self, known: Analysis) {
        self.shelf.truncate(MOST_SHELVED - 1);
        self.shelf.insert(0, known);
    }

    /// Takes `puzzle` off the shelf, or begins it afresh.
    fn unshelve(&mut self, puzzle: Puzzle) -> Analysis {
        let index = self.shelf.iter().position(|known| known.puzzle == puzzle);
        index.map_or_else(|| Analysis::new(puzzle), |index| self.shelf.remove(index))
    }

    /// Gives back what was current, unless that is `puzzle`.
    fn replace(&mut self, puzzle: Puzzle) -> Option<Analysis> {
        self.is_listed = self.import.puzzles().contains(&puzzle);
        if puzzle == *self.puzzle() {
            return None;
        }
        let mut known = self.unshelve(puzzle);
        // Names and places make no difference to what was made, and after other edits a coloring may still do.
        let (new, old) = (&known.puzzle, self.puzzle());
        if new.graph() == old.graph() && new.givens() == old.givens() {
            known.verify(&self.current.findings());
            if known.log.is_empty() {
                known.log = self.current.log.clone();
            }
        } else {
            (self.log_number, self.linked_log) = (None, Log::default());
            known.verify(&Findings { bounds: None, ..self.current.findings() });
        }
        (self.revision, self.draft) = (self.revision.wrapping_add(1), None);
        Some(std::mem::replace(&mut self.current, known))
    }

    /// Makes the puzzle that `link` has opened on the current one, and checks what the link claims of it.
    pub fn open_puzzle(&mut self, puzzle: Puzzle, link: &Link) {
        self.set_puzzle(puzzle);
        self.current.verify(&link.findings);
    }

    /// Takes in what storage holds of a puzzle. If its text is damaged, a link to it is refused like any other.
    pub fn recall(&mut self, stored: &StoredWork) {
        let from_text = || Puzzle::from_stored(stored.text.as_ref()?).ok();
        if stored.key == self.current.key() {
            self.current.recall(stored);
        } else if let Some(puzzle) = self.stored_puzzle(&stored.key).or_else(from_text) {
            let mut known = self.unshelve(puzzle);
            known.recall(stored);
            self.shelve(known);
        }
    }

    /// The current puzzle, and then those on the shelf.
    fn at_hand(&self) -> impl Iterator<Item = &Analysis> {
        [&self.current].into_iter().chain(&self.shelf)
    }

    pub fn known(&self, key: &str) -> Option<&Analysis> {
        self.at_hand().find(|known| known.key() == key)
    }

    pub fn stored_puzzle(&self, key: &str) -> Option<Puzzle> {
        self.known(key).map(|known| known.puzzle.clone())
    }

    /// What storage is to know of the current puzzle. A frame in another site leaves nothing behind.
    pub fn label(&self) -> Option<WorkLabel> {
        let puzzle = Some(self.puzzle()).filter(|puzzle| !puzzle.is_blank() && !self.embed)?;
        Some(WorkLabel {
            key: self.current.key(),
            title: preview::size(puzzle),
            names: if puzzle.is_bare() { preview::first_names(puzzle) } else { puzzle.to_string() },
            is_graph: puzzle.is_bare(),
            is_example: self.current.example.is_some(),
            draft: self.draft,
            bounds: self.current.findings().bounds,
            log: self.log_number,
        })
    }

    /// The link to the current puzzle, with the `keys` of a page.
    pub fn link(&self, keys: Keys) -> Link {
        let mut findings = self.current.findings();
        if matches!(self.current.linked, LinkedPuzzle::Large(_)) {
            // Such a link opens only where storage has the coloring too.
            findings.best.clear();
        }
        let focus = self.focus().if_any();
        Link { puzzle: Some(self.current.linked.clone()), findings, keys, focus, ..Link::default() }
    }

    /// Adds the `linked` text of the log to `keys`, or else the key under which the page's script finds it stored.
    pub fn put_log(&self, keys: &mut Keys, linked: &str) {
        keys.put_unless_default("log", &linked);
        keys.put_some("hash", self.log().left_out().map(|_| self.current.key()));
    }

    /// What that link cannot hold.
    pub fn left_out(&self) -> Vec<&'static str> {
        self.current.left_out().into_iter().chain(self.is_listed.then_some(words::link::LIST)).collect()
    }

    /// The puzzle that `link` holds or stands for.
    pub fn puzzle_of(&self, link: &Link) -> Result<Option<Puzzle>, Error> {
        match link.puzzle {
            None => Ok(None),
            Some(LinkedPuzzle::Whole(ref puzzle, _)) => Ok(Some(puzzle.clone())),
            Some(LinkedPuzzle::Large(id)) => match self.at_hand().find(|known| id.fits(known.id)) {
                Some(known) => Ok(Some(known.puzzle.clone())),
                None => Err(Error::Invalid(words::link::NOT_AT_HAND.into())),
            },
        }
    }

    /// The same, with the first example for a link that names none.
    pub fn puzzle_or_first(&self, link: &Link) -> Result<Puzzle, Error> {
        Ok(self.puzzle_of(link)?.unwrap_or_else(|| examples::puzzle(0)))
    }

    /// The same, if it `suits` a page that is worked on by hand.
    pub fn puzzle_if(&self, link: &Link, suits: fn(&Puzzle) -> bool) -> Result<Option<Puzzle>, Error> {
        match self.puzzle_of(link)? {
            Some(puzzle) if !suits(&puzzle) => Err(Error::link("view", words::link::opens_only_in(&puzzle))),
            puzzle => Ok(puzzle),
        }
    }

    /// Says why `puzzle` cannot be worked on by hand, if it is a graph that is too large for that.
    pub fn warn_if_too_large(&mut self, puzzle: &Puzzle) {
        if puzzle.is_bare() && !puzzle.is_drawable() {
            self.warn(Puzzle::why_not_drawable());
        }
    }

    pub fn warn(&mut self, message: impl Into<String>) {
        self.notices.push(Notice::Warning { message: message.into() });
    }

    /// Sets the stage for `board`, which is the one on it after an edit.
    pub fn stage_revised(&mut self, board: &Arc<Board>) {
        self.stage.revise_board(board);
        self.staged = Arc::clone(board);
    }

    /// Sets the stage for `board`. If that is another one, the selection and the like are dropped.
    pub fn stage_board(&mut self, board: &Arc<Board>) {
        if board.graph() != self.staged.graph() {
            self.stage.change_board(board);
        }
        self.staged = Arc::clone(board);
    }

    pub fn focus(&self) -> Focus {
        let vertex = self.stage.selected().map(Vertex::index);
        Focus { vertex, leads: vertex.is_some() && self.stage.selection_leads(), clique: self.stage.clique }
    }

    /// Takes on what `link` says of the view, once its page is showing.
    pub fn follow(&mut self, link: &Link) {
        self.stage.set_layout(link.layout);
        if let Some(Focus { vertex, leads, clique }) = link.focus {
            self.look(StageAction::Select(vertex));
            if !leads {
                self.stage.follow_picture();
            }
            self.look(StageAction::ShowClique(clique));
        }
        self.stage.hidden_edges.clone_from(&link.hidden_edges);
        self.embed = link.embed;
        if let Some(LinkedPuzzle::Large(GraphId { fingerprint: None, .. })) = link.puzzle {
            self.warn(words::link::ONLY_SIZE);
        }
    }

    /// The vertex with this number, if the board on stage has one.
    pub fn staged_vertex(&self, index: usize) -> Option<Vertex> {
        (index < self.staged.graph().vertex_count()).then(|| Vertex::at(index))
    }

    /// Changes how the picture is looked at. What was aimed at the board before this one comes to nothing.
    pub fn look(&mut self, action: StageAction) {
        let graph = self.staged.graph();
        let vertex = |index: usize| self.staged_vertex(index);
        match action {
            StageAction::Layout(layout) => self.stage.set_layout(Some(layout)),
            StageAction::ToggleEdges(kind) => self.stage.toggle_edges(kind),
            StageAction::ShowClique(clique) => {
                self.stage.clique = clique.filter(|&clique| clique < graph.cliques().len());
            }
            StageAction::ShowGraph { pane, graph } => self.stage.show_graph(pane % PANES, graph),
            StageAction::Hover(index) => self.stage.hovered = index.and_then(vertex),
            StageAction::Select(index) => self.stage.select(index.and_then(vertex)),
            StageAction::MoveSelection { rows, columns } => {
                self.stage.select(vertex(self.moved_selection(rows, columns)));
                self.stage.reveal_selected();
            }
            StageAction::Drag { pane, vertex: index, x, y } => {
                if let Some(vertex) = vertex(index) {
                    self.stage.drag(pane % PANES, vertex, Point::new(x, y));
                }
            }
            StageAction::Release => self.stage.release(),
            StageAction::Look(look) if self.staged.is_bare() => self.stage.look(look),
            StageAction::Look(_) => {}
        }
    }

    /// The number of the vertex so many rows and columns from the selected one, or at the edge before that.
    fn moved_selection(&self, rows: isize, columns: isize) -> usize {
        let moved = |line: usize, by, count: usize| line.saturating_add_signed(by).min(count - 1);
        match (self.stage.selected(), &*self.staged) {
            (None, _) => 0,
            (Some(vertex), Board::Bare(_)) => {
                moved(vertex.index(), rows + columns, self.staged.graph().vertex_count())
            }
            (Some(vertex), Board::Grid(grid)) => {
                let ((row, column), side) = (grid.kind.cell(vertex), grid.kind.side());
                grid.kind.vertex_at(moved(row, rows, side), moved(column, columns, side)).index()
            }
        }
    }
}
