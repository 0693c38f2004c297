use wasm_bindgen::prelude::*;

use super::convert::to_js;
use crate::app::Job;

/// A long piece of the page's work, for its worker. Not promised API: it changes with the page.
/// @internal
#[wasm_bindgen]
pub struct InternalJob(Job);

#[wasm_bindgen]
impl InternalJob {
    /// Starts the job that the page has asked for.
    #[wasm_bindgen(constructor)]
    pub fn new(request: &str) -> Result<Self, JsError> {
        Ok(Self(Job::new(request)?))
    }

    /// Does a slice of work, and tells whether the job is over.
    pub fn work(&mut self) -> bool {
        self.0.work()
    }

    /// How it stands, for the page.
    #[wasm_bindgen(unchecked_return_type = "Report")]
    pub fn report(&self) -> Result<JsValue, JsError> {
        to_js(self.0.report())
    }
}
