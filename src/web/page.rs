use std::collections::HashMap;
use std::collections::hash_map::Entry;

use wasm_bindgen::prelude::*;
use web_sys::{Element, HtmlCanvasElement};

use super::convert::{from_js, to_js};
use super::painter::{Surface, theme_at};
use crate::app::protocol::{Action, Canvas};
use crate::app::{App, Csv, Worker, catalog, handout};
use crate::play::Summary;
use crate::scene::{PANES, Point, Thumbnail, svg};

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
    #[wasm_bindgen(unchecked_return_type = "Catalog")]
    pub fn catalog() -> Result<JsValue, JsError> {
        to_js(&catalog())
    }

    /// Takes over the element for a canvas, whenever its size or the theme changes.
    pub fn attach(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Canvas")] canvas: JsValue,
        element: HtmlCanvasElement,
        width: f32,
        height: f32,
        ratio: f32,
    ) -> Result<(), JsValue> {
        let canvas: Canvas = from_js(canvas)?;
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
    pub fn act(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Action")] action: JsValue,
    ) -> Result<(), JsError> {
        self.app.model.saved_games.now = (js_sys::Date::now() / 1000.0) as u32;
        Ok(self.app.act(from_js::<Action>(action)?)?)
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
        #[wasm_bindgen(unchecked_param_type = "ReadOptions | undefined")] options: JsValue,
        #[wasm_bindgen(unchecked_param_type = "Intent")] intent: JsValue,
    ) -> Result<(), JsError> {
        self.app.read(name, bytes, from_js(options)?, from_js(intent)?);
        Ok(())
    }

    /// The changes that storage has yet to get.
    #[wasm_bindgen(unchecked_return_type = "StoredGame[]")]
    pub fn writes(&self) -> Result<JsValue, JsError> {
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
    pub fn list_row(&self, index: usize) -> Result<JsValue, JsError> {
        to_js(&self.app.model.import.row(index))
    }

    /// The best coloring of the current graph.
    #[wasm_bindgen(unchecked_return_type = "ColorClass[]")]
    pub fn answer(&self) -> Result<JsValue, JsError> {
        to_js(&self.app.answer())
    }

    /// The text of something to copy, save or print.
    pub fn export(
        &self,
        #[wasm_bindgen(unchecked_param_type = "Export")] what: JsValue,
    ) -> Result<String, JsError> {
        Ok(self.app.export(from_js(what)?))
    }

    /// What a canvas shows, as SVG, in the theme that is in force at an element.
    pub fn svg(
        &self,
        #[wasm_bindgen(unchecked_param_type = "Canvas")] canvas: JsValue,
        themed: &Element,
    ) -> Result<String, JsValue> {
        let canvas = from_js(canvas)?;
        let size = self.surfaces.get(&canvas).map_or_else(Point::default, Surface::size);
        Ok(svg::write(&self.app.draw(canvas, size), size, &theme_at(themed)?))
    }

    /// A saved game as SVG, in the theme that is in force at an element.
    pub fn thumbnail(&self, game: &str, themed: &Element) -> Result<Option<String>, JsValue> {
        let (game, theme) = (self.app.model.saved_games.get(game).and_then(Summary::game), theme_at(themed)?);
        Ok(game.map(|game| Thumbnail::of_game(&game, &theme)))
    }

    /// The first steps of the page's run, to be worked by hand.
    #[wasm_bindgen(unchecked_return_type = "Worksheet")]
    pub fn worksheet(&self, steps: usize) -> Result<JsValue, JsError> {
        to_js(&self.app.worksheet(steps)?)
    }

    /// The puzzle that a search has found, for paper.
    #[wasm_bindgen(unchecked_return_type = "Handout")]
    pub fn handout(
        #[wasm_bindgen(unchecked_param_type = "SearchTask")] task: JsValue,
        #[wasm_bindgen(unchecked_param_type = "Report")] report: JsValue,
    ) -> Result<JsValue, JsError> {
        to_js(&handout(from_js(task)?, from_js(report)?)?)
    }

    /// A range of steps, counted from 1, as CSV.
    pub fn csv(&self, first: f64, last: f64) -> Result<InternalCsv, JsError> {
        Ok(InternalCsv(self.app.csv(first as u64, last as u64)?))
    }

    /// Lets so many milliseconds pass.
    pub fn tick(&mut self, elapsed: f32) {
        self.app.tick(elapsed);
    }

    /// Does a slice of work.
    #[wasm_bindgen(unchecked_return_type = "Work")]
    pub fn work(&mut self) -> Result<JsValue, JsError> {
        to_js(&self.app.work())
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
    #[wasm_bindgen(unchecked_return_type = "Screen")]
    pub fn screen(&self) -> Result<JsValue, JsError> {
        to_js(&self.app.screen())
    }

    /// What has happened since the last call.
    #[wasm_bindgen(js_name = takeNotices, unchecked_return_type = "Notice[]")]
    pub fn take_notices(&mut self) -> Result<JsValue, JsError> {
        to_js(&self.app.take_notices())
    }

    /// What the screen's job is, for the worker.
    #[wasm_bindgen(unchecked_return_type = "Task | undefined")]
    pub fn task(&self) -> Result<JsValue, JsError> {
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
    pub fn new(#[wasm_bindgen(unchecked_param_type = "Task")] task: JsValue) -> Result<Self, JsError> {
        Ok(Self(Worker::new(from_js(task)?)?))
    }

    /// Does a slice of work.
    #[wasm_bindgen(unchecked_return_type = "Work")]
    pub fn work(&mut self) -> Result<JsValue, JsError> {
        to_js(&self.0.work()?)
    }

    /// What there is to tell the page.
    #[wasm_bindgen(unchecked_return_type = "News")]
    pub fn news(&mut self) -> Result<JsValue, JsError> {
        to_js(&self.0.news())
    }
}
