//! What the page and its worker call.

#![expect(private_interfaces, reason = "wasm-bindgen needs `pub`, but only JavaScript calls these")]

use std::collections::HashMap;
use std::collections::hash_map::Entry;

use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;
use web_sys::{Element, HtmlCanvasElement};

use super::convert::{Result, to_js};
use super::painter::{Surface, theme_at};
use crate::ReadOptions;
use crate::app::protocol::{Action, Canvas, Catalog, Export, Handout, Intent, News, Screen, Task, Worksheet};
use crate::app::{App, Csv, Worker, catalog, handout};
use crate::generate::{GenerateOptions, Report};
use crate::play::Summary;
use crate::scene::{PANES, Point, Thumbnail, svg};
use crate::work::Work;

/// The state of the project's own page. Not promised API: it changes with the page.
/// @internal
#[wasm_bindgen]
pub struct InternalPage {
    app: App,
    surfaces: HashMap<Canvas, Surface>,
}

#[wasm_bindgen]
impl InternalPage {
    /// The first screen.
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self { app: App::new(), surfaces: Default::default() }
    }

    /// The choices that never change.
    pub fn catalog() -> Result<Ts<Catalog>> {
        Ok(catalog().into_ts()?)
    }

    /// Takes over the element for a canvas, whenever its size or the theme changes.
    pub fn attach(
        &mut self,
        canvas: Ts<Canvas>,
        element: HtmlCanvasElement,
        width: f32,
        height: f32,
        ratio: f32,
    ) -> Result<(), JsValue> {
        let canvas = canvas.to_rust().map_err(JsError::from)?;
        let surface = match self.surfaces.entry(canvas) {
            Entry::Occupied(entry) => entry.into_mut(),
            Entry::Vacant(entry) => entry.insert(Surface::new(element)?),
        };
        surface.reset(Point::new(width, height), ratio)?;
        if let Some(pane) = canvas.pane() {
            self.app.resize_pane(pane, width);
        }
        Ok(())
    }

    /// Carries out an action, or throws and changes nothing.
    pub fn act(&mut self, action: Ts<Action>) -> Result<()> {
        self.app.model.saved_games.now = (js_sys::Date::now() / 1000.0) as u32;
        Ok(self.app.act(action.to_rust()?)?)
    }

    /// The vertex at a point of a pane. A rough pointer, such as a finger, takes the nearest.
    pub fn hit(&self, pane: usize, x: f32, y: f32, rough: bool) -> Option<usize> {
        self.app.hit(pane % PANES, Point::new(x, y), rough).map(|vertex| vertex.index())
    }

    /// Begins to read pasted text or a file, as told or else as what it proves to be.
    pub fn read(
        &mut self,
        name: String,
        bytes: Vec<u8>,
        options: Option<Ts<ReadOptions>>,
        intent: Ts<Intent>,
    ) -> Result<()> {
        let options = options.map(|options| options.to_rust()).transpose()?;
        self.app.read(name, bytes, options, intent.to_rust()?);
        Ok(())
    }

    /// The changes that storage has yet to get.
    #[wasm_bindgen(unchecked_return_type = "StoredGame[]")]
    pub fn writes(&self) -> Result<JsValue> {
        to_js(&self.app.model.saved_games.writes())
    }

    /// The text of the puzzle with a key, for storage.
    #[wasm_bindgen(js_name = storedText)]
    pub fn stored_text(&self, key: &str) -> Option<String> {
        self.app.model.stored_puzzle(key).map(|puzzle| puzzle.to_string())
    }

    /// What searches have found out about it; empty if nothing.
    pub fn findings(&self, key: &str) -> String {
        self.app.model.known(key).map(|known| known.findings().keys().to_string()).unwrap_or_default()
    }

    /// The log that the user has brought.
    #[wasm_bindgen(js_name = ownLog)]
    pub fn own_log(&self) -> String {
        self.app.model.current.log.to_link()
    }

    /// The facts and the text of one puzzle of the list.
    #[wasm_bindgen(js_name = listRow, unchecked_return_type = "ListRow | undefined")]
    pub fn list_row(&self, index: usize) -> Result<JsValue> {
        to_js(&self.app.model.import.row(index))
    }

    /// The best coloring of the current graph.
    #[wasm_bindgen(unchecked_return_type = "ColorClass[]")]
    pub fn answer(&self) -> Result<JsValue> {
        to_js(&self.app.answer())
    }

    /// The text of something to copy, save or print.
    pub fn export(&self, what: Ts<Export>) -> Result<String> {
        Ok(self.app.export(what.to_rust()?))
    }

    /// What a canvas shows, as SVG, in the theme that is in force at an element.
    pub fn svg(&self, canvas: Ts<Canvas>, themed: &Element) -> Result<String, JsValue> {
        let canvas = canvas.to_rust().map_err(JsError::from)?;
        let size = self.surfaces.get(&canvas).map_or_else(Point::default, Surface::size);
        Ok(svg::write(&self.app.draw(canvas, size), size, &theme_at(themed)?))
    }

    /// A saved game as SVG, in the theme that is in force at an element.
    pub fn thumbnail(&self, game: &str, themed: &Element) -> Result<Option<String>, JsValue> {
        let (game, theme) = (self.app.model.saved_games.get(game).and_then(Summary::game), theme_at(themed)?);
        Ok(game.map(|game| Thumbnail::of_game(&game, &theme)))
    }

    /// The first steps of the page's run, to be worked by hand.
    pub fn worksheet(&self, steps: usize) -> Result<Ts<Worksheet>> {
        Ok(self.app.worksheet(steps)?.into_ts()?)
    }

    /// The puzzle that a search has found, for paper.
    pub fn handout(options: Ts<GenerateOptions>, report: Ts<Report>) -> Result<Ts<Handout>> {
        Ok(handout(&options.to_rust()?, report.to_rust()?)?.into_ts()?)
    }

    /// A range of steps, counted from 1, as CSV.
    pub fn csv(&self, first: f64, last: f64) -> Result<InternalCsv> {
        Ok(InternalCsv(self.app.csv(first as u64, last as u64)?))
    }

    /// Lets so many milliseconds pass.
    pub fn tick(&mut self, elapsed: f32) {
        self.app.tick(elapsed);
    }

    /// Does a slice of work.
    pub fn work(&mut self) -> Result<Ts<Work>> {
        Ok(self.app.work().into_ts()?)
    }

    /// Paints the canvases as they stand after so many milliseconds, and tells whether anything is in motion.
    pub fn paint(&mut self, elapsed: f32) -> Result<bool, JsValue> {
        let moving = self.app.compose(elapsed);
        for (&canvas, surface) in self.surfaces.iter_mut().filter(|(_, surface)| surface.size().x > 0.0) {
            surface.show(self.app.draw(canvas, surface.size()))?;
        }
        Ok(moving)
    }

    /// All that is shown outside the canvases, as of the last `paint`.
    pub fn screen(&self) -> Result<Ts<Screen>> {
        Ok(self.app.screen().into_ts()?)
    }

    /// What has happened since the last call.
    #[wasm_bindgen(js_name = takeNotices, unchecked_return_type = "Notice[]")]
    pub fn take_notices(&mut self) -> Result<JsValue> {
        to_js(&self.app.take_notices())
    }

    /// What the screen's job is, for the worker.
    #[wasm_bindgen(unchecked_return_type = "Task | undefined")]
    pub fn task(&self) -> Result<JsValue> {
        to_js(&self.app.job().map(|job| &job.task))
    }
}

/// A CSV file in the making. Not promised API: it changes with the page.
/// @internal
#[wasm_bindgen]
pub struct InternalCsv(Csv);

#[wasm_bindgen]
impl InternalCsv {
    /// The next piece of the file, which may be empty, or `undefined` at its end.
    pub fn slice(&mut self) -> Option<String> {
        self.0.next()
    }
}

/// A long piece of the page's work, for its worker. Not promised API: it changes with the page.
/// @internal
#[wasm_bindgen]
pub struct InternalJob(Worker);

#[wasm_bindgen]
impl InternalJob {
    /// Starts the job that the page has asked for.
    #[wasm_bindgen(constructor)]
    pub fn new(task: Ts<Task>) -> Result<Self> {
        Ok(Self(Worker::new(task.to_rust()?)?))
    }

    /// Does a slice of work.
    pub fn work(&mut self) -> Result<Ts<Work>> {
        Ok(self.0.work()?.into_ts()?)
    }

    /// What there is to tell the page.
    pub fn news(&mut self) -> Result<Ts<News>> {
        Ok(self.0.news().into_ts()?)
    }
}
