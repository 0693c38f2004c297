use wasm_bindgen::prelude::*;

use super::convert::Options;
use super::puzzle::JsPuzzle;
use crate::GenerateOptions;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"
export interface GenerateOptions {
  /** The exact number of clues. By default, as few as one pass of removals leaves. */
  clues?: number;
  /** The same options and seed give the same puzzle. By default the seed is random. */
  seed?: string;
  /** "9x9" (the default) or "4x4". */
  board?: string;
}
"#;

/// A new puzzle with exactly one solution.
#[wasm_bindgen]
pub fn generate(
    #[wasm_bindgen(unchecked_optional_param_type = "GenerateOptions")] options: &JsValue,
) -> Result<JsPuzzle, JsError> {
    Ok(JsPuzzle(crate::generate(&read_options(options)?)?))
}

fn read_options(options: &JsValue) -> Result<GenerateOptions, JsError> {
    let options = Options::new(options, &["clues", "seed", "board"])?;
    Ok(GenerateOptions {
        board: options.name("board")?.unwrap_or_default(),
        clues: options.whole("clues")?.map(|clues| clues.try_into().unwrap_or(u32::MAX)),
        seed: options.text("seed")?,
    })
}
