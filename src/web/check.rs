use js_sys::{JsString, Uint8Array};
use wasm_bindgen::prelude::*;

use super::convert::{JsOptions, each, mismatch, text, to_js};
use super::puzzle::JsPuzzle;
use super::run::{OPTIONS, read_options};
use crate::check::Refusal;
use crate::puzzle::MAX_BYTES;
use crate::words::reading::refusal;
use crate::{CheckOptions, Puzzle};

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"
export interface CheckOptions extends Omit<RunOptions, "algorithm"> {
  algorithm?: RunOptions["algorithm"] | "any";
  /** Whether the log counts vertices, rows and columns from 0 or from 1, where it does not show that itself. */
  verticesFrom?: 0 | 1;
  /** The same for the colors of a bare graph. */
  colorsFrom?: 0 | 1;
  /** If the colorings come in several wordings, those that are steps: `["place"]`. */
  wordings?: string[];
}

export interface Verdict {
  /** How many steps are legal, with those that the log leaves out. */
  steps: number;
  /** Whether the log has no fault and goes to the end of the run. */
  complete: boolean;
  /** The first step that is not legal. Lines count from 1. */
  fault?: { line: number; message: string };
  /** Only for a finished answer: a grid, or rows of `vertex,color`. */
  answer?: { proper: boolean; complete: boolean; keepsGivens: boolean; colors: number };
  /** What may be behind the fault, which algorithm the log equals or fits better, and how it was read. */
  notices: string[];
}
"#;

const ANY: &str = "any";

/// Checks the steps that a program has logged against an algorithm; every way to break a tie is legal. With the
/// algorithm "any", so is every step that keeps the coloring proper. It also checks a finished answer.
/// Throws if the log has no steps, or does not settle how it is to be read.
#[wasm_bindgen(unchecked_return_type = "Verdict")]
pub fn check(
    puzzle: &JsPuzzle,
    #[wasm_bindgen(unchecked_param_type = "string | Uint8Array")] log: &JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "CheckOptions")] options: &JsValue,
) -> Result<JsValue, JsError> {
    let options = check_options(&puzzle.0, options)?;
    // What will not be read is not copied into the module's memory, which cannot shrink.
    let bytes = match (log.dyn_ref::<JsString>(), log.dyn_ref::<Uint8Array>()) {
        (Some(text), _) => (text.length() as usize <= MAX_BYTES).then(|| String::from(text).into_bytes()),
        (_, Some(bytes)) => (bytes.length() as usize <= MAX_BYTES).then(|| bytes.to_vec()),
        _ => return Err(mismatch("log", "a string or a Uint8Array", log)),
    };
    to_js(&crate::check(&puzzle.0, bytes.ok_or_else(|| refusal(Refusal::TooLarge))?, options)?)
}

fn check_options(puzzle: &Puzzle, options: &JsValue) -> Result<CheckOptions, JsError> {
    let options = JsOptions::new(options, &[OPTIONS, &["verticesFrom", "colorsFrom", "wordings"]].concat())?;
    let name = options.text("algorithm")?;
    let any = name.as_deref() == Some(ANY);
    let run = CheckOptions::from(read_options(puzzle, &options, &[ANY])?);
    let first =
        |key| Ok::<_, JsError>(options.whole(key)?.map(|first| u8::try_from(first).unwrap_or(u8::MAX)));
    Ok(CheckOptions {
        algorithm: name.and(run.algorithm).filter(|_| !any),
        any,
        vertices_from: first("verticesFrom")?,
        colors_from: first("colorsFrom")?,
        wordings: options.get("wordings").map(|list| each("wordings", &list, text)).transpose()?,
        ..run
    })
}
