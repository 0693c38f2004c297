use wasm_bindgen::prelude::*;

use super::convert::{JsOptions, to_js};
use super::puzzle::JsPuzzle;
use super::stepping::{Shared, shared, stepping_methods};
use crate::{GenerateOptions, Generation};

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"
export interface GenerateOptions {
  /** The exact number of clues. By default, as few as one pass of removals leaves. */
  clues?: number;
  /** The symmetry of the pattern of clues. */
  symmetry?: Symmetry;
  /** The level that `rate()` gives the puzzle. By default, any. */
  level?: Level;
  /** How many puzzles the search may try before it throws. By default 3,000,000 on the classic board. */
  effort?: number;
  /** The same options and seed give the same puzzle. By default the seed is random. */
  seed?: string;
  /** The default is "9x9". */
  board?: BoardKind;
}
"#;

/// A new puzzle with exactly one solution.
#[wasm_bindgen]
pub fn generate(
    #[wasm_bindgen(unchecked_optional_param_type = "GenerateOptions")] options: &JsValue,
) -> Result<JsPuzzle, JsError> {
    Ok(JsPuzzle(crate::generate(&read_options(options)?)?))
}

/// How `generate` gets to its puzzle, as steps. A long walk is summed up in a few. The last state has
/// the puzzle's givens as its colors, and the outcome "solved".
#[wasm_bindgen(js_name = Generation)]
pub struct JsGeneration(Shared<Generation>);

#[wasm_bindgen(js_class = Generation)]
impl JsGeneration {
    /// Does the whole search, and stands at step 0 of its telling: the empty board.
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_optional_param_type = "GenerateOptions")] options: &JsValue,
    ) -> Result<Self, JsError> {
        Ok(Self(shared(Generation::new(&read_options(options)?)?)))
    }

    /// The puzzle that it ends on.
    pub fn puzzle(&self) -> JsPuzzle {
        JsPuzzle(self.0.borrow().puzzle().clone())
    }
}

stepping_methods!(JsGeneration as Generation, next_step);

fn next_step(generation: &mut Generation) -> Result<JsValue, JsError> {
    to_js(&generation.next())
}

fn read_options(options: &JsValue) -> Result<GenerateOptions, JsError> {
    let options = JsOptions::new(options, &["clues", "symmetry", "level", "seed", "board", "effort"])?;
    let too_many =
        |clues| JsError::new(&format!("Cannot generate {clues} clues: no board has that many cells."));
    let clues = options.whole("clues")?.map(|clues| clues.try_into().map_err(|_| too_many(clues)));
    Ok(GenerateOptions {
        board: options.name("board")?.unwrap_or_default(),
        clues: clues.transpose()?,
        symmetry: options.name("symmetry")?.unwrap_or_default(),
        level: options.name("level")?,
        seed: options.text("seed")?,
        effort: options.whole("effort")?,
    })
}
