//! The JavaScript API and the canvas painter: the only module that knows of a browser.

mod convert;
mod options;
mod page;
mod painter;
mod puzzle;
mod stepping;

/// Sends the text and the place of every panic to the console, since JavaScript itself sees only
/// `RuntimeError: unreachable`. It runs when the module is loaded.
#[wasm_bindgen::prelude::wasm_bindgen(start, private)]
fn log_panics() {
    console_error_panic_hook::set_once();
}
