//! The Play page: a game on the grid and the graph.

mod advising;
mod hint;
mod keys;
mod saving;
mod story;

use hint::Advice;

use crate::Error;
use crate::app::protocol::play::{PlayAction, PlaySettings};
use crate::app::protocol::{Facts, Findings, Job, Keys, Link, News, Pad, PadDigit, Panel, Task, View};
use crate::app::shared::{Analysis, Event, Model, Next, Page, Pictures, Shown, examples};
use crate::generate::{GenerateOptions, Plan, Report};
use crate::graph::{BoardKind, Color, Coloring, Vertex};
use crate::logic::Level;
use crate::numbers::{clock, counted};
use crate::play::{Game, SavedGames, Sheet};
use crate::puzzle::Puzzle;
use crate::scene::{Edges, Mark, Picture, Tone};
use crate::words;
use crate::work::Work;

#[derive(Clone, Debug)]
pub(crate) struct Play {
    game: Game,
    /// Its place among the saved games, which it gets with its first move.
    id: Option<String>,
    /// Whether `game` is only a stand-in, until the page is first shown.
    is_placeholder: bool,
    /// Of the model, when the page last chose its game.
    revision: u32,
    /// Whether the puzzle is one that the player did not ask for, and may want to swap.
    is_unasked: bool,
    /// The position of the link that led here, if the game had gone past it. It is offered until the next move.
    earlier: Option<Sheet>,
    /// Whether another tab has counted the present second.
    is_timed_elsewhere: bool,
    /// Of the game's puzzle, which is the current one unless that cannot be played.
    analysis: Analysis,
    notes_mode: bool,
    /// The color whose vertices are lit.
    lit: Color,
    advice: Option<Advice>,
    /// The coloring of a graph that was last held against the best.
    challenged: Vec<Color>,
    /// What the last key did, until the selection moves.
    remark: String,
    /// The new game that the worker is looking for.
    pub wanted: Option<(Job, Plan)>,
    import_report: String,
    settings: PlaySettings,
}

impl Play {
    pub fn new(model: &Model) -> Self {
        let settings = PlaySettings { board: BoardKind::default(), level: Level::Easy, shows_timer: true };
        let fresh = Self::with(Game::new(model.puzzle().clone()), model.revision, settings);
        Self { analysis: model.current.clone(), is_placeholder: true, ..fresh }
    }

    fn with(game: Game, revision: u32, settings: PlaySettings) -> Self {
        Self {
            analysis: Analysis::new(game.puzzle.clone()),
            game,
            id: None,
            is_placeholder: false,
            revision,
            is_unasked: false,
            earlier: None,
            is_timed_elsewhere: false,
            notes_mode: false,
            lit: Color::NONE,
            advice: None,
            challenged: Vec::new(),
            remark: String::new(),
            wanted: None,
            import_report: String::new(),
            settings,
        }
    }

    pub fn act(&mut self, action: PlayAction, model: &mut Model) -> Result<Next, Error> {
        match action {
            PlayAction::NewGame => {
                self.ask_for_puzzle(model)?;
                return Ok(Next::Show(View::Play));
            }
            PlayAction::ResumeGame(id) => {
                self.resume(&model.saved_games, |saved| saved.id == id);
                self.publish(model);
                return Ok(Next::Show(View::Play));
            }
            PlayAction::DeleteGame(id) => self.delete(&id, &mut model.saved_games),
            PlayAction::ImportGames(file) => {
                self.import_report = words::play::imported(model.saved_games.import(&file));
                model.is_worth_keeping |= !model.saved_games.games().is_empty();
                // The file may have had a later copy of the open game.
                if let Some(later) = self.id.as_ref().and_then(|id| model.saved_games.get(id)?.game()) {
                    self.advice.take_if(|_| later.history != self.game.history);
                    self.game = later;
                }
            }
            PlayAction::OpenEarlier => {
                if let Some(sheet) = self.earlier.take() {
                    self.switch_to(Game::at(self.game.puzzle.clone(), sheet), None);
                }
            }
            PlayAction::SolveFromHere => return Ok(Next::Open(View::Solve, self.position())),
            // These rest on a Sudoku's digits.
            PlayAction::NotesMode | PlayAction::AutoNotes | PlayAction::Hint | PlayAction::Check
                if self.game.puzzle.is_bare() => {}
            PlayAction::NotesMode => self.change(model, |play| play.notes_mode = !play.notes_mode),
            PlayAction::AutoNotes => {
                self.change(model, |play| play.game.write(|sheet, _| sheet.auto_notes = !sheet.auto_notes));
            }
            PlayAction::Hint => {
                self.make_way_for_advice(model);
                let before = self.game.sheet().clone();
                self.make_move(model, Self::hint);
                // The focus goes back to the grid, and would otherwise select its first cell.
                if model.stage.selected().is_none()
                    && let Some(changed) = self.first_change(&before)
                {
                    model.stage.select(Some(changed));
                }
            }
            PlayAction::EraseMistakes => self.make_move(model, Self::erase_mistakes),
            PlayAction::NextDigit => {
                if let Some(Advice::Hint(hint)) = &mut self.advice {
                    hint.seek_next_digit();
                }
            }
            PlayAction::Check => {
                self.make_way_for_advice(model);
                self.change(model, Self::check);
            }
            PlayAction::Dismiss => self.change(model, |play| play.advice = None),
            PlayAction::Settings(settings) => self.settings = settings,
            PlayAction::Second => self.tick_clock(&mut model.saved_games),
            PlayAction::Stored(stored) => self.found(stored, model),
            PlayAction::Written(id) => model.saved_games.written(&id),
        }
        Ok(Next::Stay)
    }

    /// Changes the game, and saves what that did.
    fn change(&mut self, model: &mut Model, change: impl FnOnce(&mut Self)) {
        let (sheet, hints) = (self.game.sheet().clone(), self.game.hints);
        change(self);
        self.remark.clear();
        self.earlier = None;
        if *self.game.sheet() != sheet {
            self.advice = None;
        }
        if *self.game.sheet() != sheet || self.game.hints != hints {
            self.save(&mut model.saved_games);
            model.is_worth_keeping |= self.game.history.is_long();
        }
    }

    /// A change that is remarked on.
    fn make_move(&mut self, model: &mut Model, change: impl FnOnce(&mut Self)) {
        let before = self.game.sheet().clone();
        self.change(model, change);
        // The selection is of the page that is showing, which may be another.
        let selected =
            model.stage.selected().filter(|vertex| vertex.index() < self.game.puzzle.givens().len());
        let named = self.first_change(&before).or(selected);
        self.remark = named.map(|vertex| words::play::cell(&self.game, vertex)).unwrap_or_default();
    }

    /// The first cell whose color has changed since they stood as `before`, or else whose notes have.
    fn first_change(&self, before: &Sheet) -> Option<Vertex> {
        let (puzzle, sheet) = (&self.game.puzzle, self.game.sheet());
        let (then, now, mut cells) = (before.colors(), sheet.colors(), puzzle.graph().vertices());
        let recolored = cells.clone().find(|cell| then[cell.index()] != now[cell.index()]);
        recolored.or_else(|| cells.find(|&cell| before.notes(puzzle, cell) != sheet.notes(puzzle, cell)))
    }

    /// The marks of a hint or a check are to be the only ones. The selection keeps its place, but not its edges.
    fn make_way_for_advice(&mut self, model: &mut Model) {
        self.lit = Color::NONE;
        model.stage.follow_picture();
    }

    /// Asks the worker for a puzzle. The game goes on until it comes.
    fn ask_for_puzzle(&mut self, model: &mut Model) -> Result<(), Error> {
        let PlaySettings { board, level, .. } = self.settings;
        let options = GenerateOptions::default().board(board).level(level);
        let plan = Plan::new(&options)?;
        self.wanted = Some((model.new_job(Task::Search(options.seed(&plan.seed))), plan));
        Ok(())
    }

    fn tick_clock(&mut self, saved_games: &mut SavedGames) {
        if self.clock_runs() && !std::mem::take(&mut self.is_timed_elsewhere) {
            self.game.seconds = self.game.seconds.saturating_add(1);
            self.save(saved_games);
        }
    }

    /// From the player's own first move, which is when the game gets its id.
    fn clock_runs(&self) -> bool {
        self.id.is_some() && !self.game.is_solved()
    }

    /// The position as a puzzle, with the entries as givens.
    fn position(&self) -> Puzzle {
        self.game.puzzle.with_givens(self.game.sheet().colors())
    }

    /// Goes on with an unfinished game of `puzzle` if there is one, and otherwise starts one.
    pub fn take_up(&mut self, puzzle: Puzzle, model: &mut Model) {
        if !self.resume(&model.saved_games, |saved| saved.puzzle == puzzle && !saved.solved) {
            self.switch_to(Game::new(puzzle), None);
        }
        self.publish(model);
    }

    /// Makes the game's puzzle the current one.
    fn publish(&mut self, model: &mut Model) {
        model.set_puzzle(self.game.puzzle.clone());
        self.revision = model.revision;
    }

    /// Takes up a puzzle that has become current since the last time. On the first visit with none, goes on with
    /// the latest unfinished game.
    fn enter(&mut self, model: &mut Model) {
        let current = model.puzzle().clone();
        let is_new = std::mem::replace(&mut self.revision, model.revision) != model.revision;
        if is_new {
            model.warn_if_too_large(&current);
        }
        if !Game::suits(&current) || current.is_blank() && current != self.game.puzzle {
            // A Sudoku stands in, and the other tabs keep the current puzzle.
            if (self.is_placeholder || self.game.puzzle.is_bare())
                && !self.resume(&model.saved_games, |saved| !saved.solved && !saved.puzzle.is_bare())
            {
                self.switch_to(Game::new(examples::puzzle(0)), None);
                self.is_unasked = true;
            }
            return;
        }
        // Solve from here has made the game's own position the current puzzle.
        let is_another = is_new && current != self.game.puzzle && current != self.position();
        if is_another || self.is_placeholder && !self.resume(&model.saved_games, |saved| !saved.solved) {
            self.take_up(current, model);
            self.is_unasked = true;
        }
        self.publish(model);
    }

    fn take_report(&mut self, report: Report, model: &mut Model) {
        let Some((_, plan)) = self.wanted.take_if(|_| report.is_over) else { return };
        if !report.arrived {
            return model.warn(words::generate::LEVEL_NOT_FOUND);
        }
        let auto_notes = self.game.sheet().auto_notes;
        self.switch_to(Game::with_notes(plan.puzzle(report.best.givens), auto_notes), None);
        self.publish(model);
    }

    fn facts(&self) -> Facts {
        let givens = counted(self.game.puzzle.given_count() as u64, "given");
        match self.game.level {
            _ if self.game.puzzle.is_bare() => Facts::plain(format!(
                "{} used",
                counted(self.game.sheet().colors().color_count().into(), "color")
            )),
            Some(level) => Facts::plain(format!("{givens} · {level}")),
            None => self.analysis.facts(),
        }
    }

    fn link(&self, model: &Model) -> Link {
        let hint = if let Some(Advice::Hint(hint)) = &self.advice { Some(hint) } else { None };
        let mut keys = Keys::default();
        keys.put_unless_default("sheet", &self.game.sheet().changes_from(&Sheet::new(&self.game.puzzle)));
        keys.put_on("notes", self.notes_mode);
        keys.put_unless_default("lit", &self.lit);
        keys.put_some("advice", self.advice.as_ref().map(Advice::asked));
        keys.put_some("leg", hint.and_then(|hint| Some(hint.leg? + 1)));
        let link = model.link(keys);
        Link {
            puzzle: Some(self.analysis.linked.clone()),
            findings: if self.game.puzzle.is_bare() { link.findings } else { Findings::default() },
            game: self.mark(&model.saved_games),
            why: hint.and_then(|hint| hint.why),
            ..link
        }
    }
}

impl Page for Play {
    fn shown<'a>(&'a self, model: &'a Model) -> Shown<'a> {
        let (game, colors) = (&self.game, self.game.sheet().colors());
        let tells_record = game.is_solved() && !game.puzzle.is_bare() && self.id.is_some();
        let record = tells_record.then_some(words::link::RECORD);
        Shown {
            puzzle: &game.puzzle,
            facts: self.facts(),
            title: if self.settings.shows_timer { clock(game.seconds) } else { String::new() },
            pad: Some(Pad {
                digits: match game.puzzle.color_limit() {
                    Some(k) => PadDigit::all(k, &colors),
                    None => PadDigit::without_limit(&colors),
                },
                can_undo: game.history.can_undo(),
                can_redo: game.history.can_redo(),
                ..Pad::default()
            }),
            panel: Panel::Play(self.controls(&model.saved_games)),
            link: self.link(model),
            left_out: self.analysis.left_out().into_iter().chain(record).collect(),
            place: self.analysis.key(),
            ..Shown::new(model, self.story(model))
        }
    }

    fn pictures(&self, _: &Model) -> Pictures {
        let (puzzle, sheet) = (&self.game.puzzle, self.game.sheet());
        let colors = sheet.colors();
        let mut picture = Picture::new(puzzle, &colors);
        if puzzle.is_bare() {
            // Nothing but its edges tells which vertices must differ.
            picture.edges = if self.game.is_solved() { Edges::Woven } else { Edges::All };
            picture.marks = Mark::clashes(puzzle.graph(), &colors);
        } else {
            picture.begin();
            picture.pencil_in(puzzle.graph().vertices().map(|vertex| sheet.notes(puzzle, vertex)).collect());
            picture.notes_by_hand = !sheet.auto_notes;
        }
        let lit = puzzle
            .graph()
            .vertices()
            .filter(|vertex| self.lit.is_some() && colors[vertex.index()] == self.lit);
        // Before the clashes, which are drawn over them.
        picture.marks.splice(..0, lit.map(|vertex| Mark::Outline(vertex, Tone::Attention)));
        if let Some(advice) = &self.advice {
            advice.illustrate(&mut picture);
        }
        picture.into()
    }

    fn handle(&mut self, event: Event, model: &mut Model) {
        match (event, &mut self.advice) {
            (Event::Enter(_), _) => self.enter(model),
            (Event::Leave | Event::Cancel, _) => self.wanted = None,
            (Event::Rest, _) => (self.remark, self.earlier) = (String::new(), None),
            (Event::Why(action), Some(Advice::Hint(hint))) => hint.explain(action),
            (Event::Input(input), _) => self.take_key(input, model),
            (Event::Selected, _) => {
                let colors = self.game.sheet().colors();
                self.lit = model.stage.selected().map_or(Color::NONE, |vertex| colors[vertex.index()]);
                self.remark.clear();
            }
            (Event::News(News::Search(report)), _) => self.take_report(report, model),
            _ => {}
        }
    }

    fn work(&mut self, model: &mut Model) -> Work {
        if self.game.level.is_none() && self.analysis.solutions() == Some(1) {
            self.game.level = Level::ALL.iter().copied().find(|&level| self.game.puzzle.has_level(level));
        }
        // A whole coloring by hand may be the best so far. A search then looks for one with fewer colors.
        let colors = self.game.sheet().colors();
        if self.game.puzzle.is_bare() && colors != self.challenged && self.game.is_solved() {
            let bounds = Some((0, colors.color_count().saturating_sub(1)));
            model.current.verify(&Findings { bounds, best: colors.clone() });
            self.challenged = colors;
        }
        self.analysis.work().and(self.advice.as_mut().map_or(Work::Done, Advice::work))
    }
}
