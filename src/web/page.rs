use wasm_bindgen::prelude::*;
use web_sys::HtmlCanvasElement;

use super::convert::to_js;
use super::painter::Surface;
use crate::app::{App, CANVASES, Catalog};
use crate::scene::{PANES, Point};

/// The state of the project's own page. Not promised API: it changes with the page.
/// @internal
#[wasm_bindgen]
pub struct InternalPage {
    app: App,
    surfaces: [Option<Surface>; CANVASES],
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
        to_js(&Catalog::new())
    }

    /// Takes over a canvas, whenever its size or the theme changes. The slots are the two panes, the
    /// scrubber and the chart.
    pub fn attach(
        &mut self,
        slot: usize,
        canvas: HtmlCanvasElement,
        width: f32,
        height: f32,
        ratio: f32,
    ) -> Result<(), JsValue> {
        *self.surfaces.get_mut(slot).ok_or("no such canvas")? =
            Some(Surface::new(canvas, Point::new(width, height), ratio)?);
        if slot < PANES {
            self.app.resize_pane(slot, width);
        }
        Ok(())
    }

    /// Carries out an action, or throws and changes nothing.
    pub fn act(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Action")] action: JsValue,
    ) -> Result<(), JsError> {
        Ok(self.app.act(serde_wasm_bindgen::from_value(action)?)?)
    }

    /// The vertex at a point of a pane. A rough pointer, such as a finger, takes the nearest.
    pub fn hit(&self, pane: usize, x: f32, y: f32, rough: bool) -> Option<usize> {
        self.app.hit(pane % PANES, Point::new(x, y), rough).map(|vertex| vertex.index())
    }

    /// Lets so many milliseconds pass.
    pub fn tick(&mut self, elapsed: f32) {
        self.app.tick(elapsed);
    }

    /// Does a slice of work, and tells whether there was any.
    pub fn work(&mut self) -> bool {
        self.app.work()
    }

    /// Paints the canvases as they stand after so many milliseconds, and tells whether anything is in motion.
    pub fn paint(&mut self, elapsed: f32) -> Result<bool, JsValue> {
        let moving = self.app.compose(elapsed);
        for (slot, surface) in self.surfaces.iter_mut().enumerate() {
            let Some(surface) = surface else { continue };
            surface.show(self.app.draw(slot, surface.size()))?;
        }
        Ok(moving)
    }

    /// All that is shown outside the canvases, as of the last `paint`.
    #[wasm_bindgen(unchecked_return_type = "Screen")]
    pub fn screen(&self) -> Result<JsValue, JsError> {
        to_js(&self.app.screen())
    }
}
