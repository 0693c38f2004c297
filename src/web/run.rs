use js_sys::Object;
use wasm_bindgen::prelude::*;

use super::convert::{JsOptions, to_js, vertices};
use super::puzzle::JsPuzzle;
use super::stepping::{Shared, shared, stepping_methods};
use crate::coloring::{Preset, Recipe};
use crate::{Algorithm, Error, Lookahead, Order, Puzzle, Run, RunOptions, Vertex};

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"
export interface RunOptions {
  /** The default is "dsatur". A preset is an algorithm with some of the options below. */
  algorithm?: Algorithm | Preset;
  /** Which of the most saturated vertices is taken. The default, "degree", prefers most uncolored neighbors. */
  tieBreak?: TieBreak;
  /** The number of colors, in place of the board's. On a bare graph, backtracking and "tabu" need it. */
  colors?: number;
  /** For "greedy" and "backtracking". The vertices of an array go first, and then the rest by number. */
  order?: Order | number[];
  /** For "backtracking" and "dsatur-backtracking". */
  lookahead?: Lookahead;
  /** For "backtracking" and "dsatur-backtracking". */
  colorOrder?: ColorOrder;
  /** For "tabu", and for the order "random". The default is "1". */
  seed?: string;
}
"#;

/// The steps of one algorithm on one puzzle, in bounded memory.
#[wasm_bindgen(js_name = Run)]
pub struct JsRun(Shared<Run>);

#[wasm_bindgen(js_class = Run)]
impl JsRun {
    /// A run at step 0. If the givens clash, it ends there.
    #[wasm_bindgen(constructor)]
    pub fn new(
        puzzle: &JsPuzzle,
        #[wasm_bindgen(unchecked_optional_param_type = "RunOptions")] options: &JsValue,
    ) -> Result<Self, JsError> {
        let options = JsOptions::new(options, OPTIONS)?;
        Ok(Self(shared(Run::new(&puzzle.0, &read_options(&puzzle.0, &options, &[])?)?)))
    }
}

stepping_methods!(JsRun as Run, next_step);

fn next_step(run: &mut Run) -> Result<JsValue, JsError> {
    let explanation = run.explanation();
    let step = to_js(&run.next())?;
    if let Some(explanation) = explanation {
        Object::assign(step.unchecked_ref::<Object>(), to_js(&explanation)?.unchecked_ref::<Object>());
    }
    Ok(step)
}

pub(super) const OPTIONS: &[&str] =
    &["algorithm", "tieBreak", "colors", "order", "lookahead", "colorOrder", "seed"];

/// The `options` of a run on `puzzle`. The caller knows some names of algorithms `besides`.
pub(super) fn read_options(
    puzzle: &Puzzle,
    options: &JsOptions,
    besides: &[&'static str],
) -> Result<RunOptions, JsError> {
    let name = options.text("algorithm")?.filter(|name| !besides.contains(&name.as_str()));
    let named = name.map(|name| recipe(&name, besides)).transpose()?.unwrap_or_default();
    Ok(RunOptions {
        algorithm: named.algorithm,
        tie_break: options.name("tieBreak")?.unwrap_or_default(),
        colors: options.whole("colors")?.map(|colors| u16::try_from(colors).unwrap_or(u16::MAX)),
        order: read_order(puzzle, options)?
            .or((!named.has_usual_order()).then_some((Vec::new(), named.order))),
        lookahead: options
            .name("lookahead")?
            .or((named.lookahead != Lookahead::None).then_some(named.lookahead)),
        color_order: options.name("colorOrder")?,
        seed: options.text("seed")?,
    })
}

/// The algorithm or the preset of this `name`.
fn recipe(name: &str, besides: &[&'static str]) -> Result<Recipe, Error> {
    name.parse().map(Recipe::of).or_else(|_| name.parse().map(Preset::recipe)).map_err(|_| {
        let algorithms: Vec<_> = Algorithm::ALL.iter().map(|known| known.name()).collect();
        let presets =
            Preset::ALL.iter().map(|known| known.name()).filter(|known| !algorithms.contains(known));
        Error::unknown("algorithm", name, &[&algorithms, &Vec::from_iter(presets), besides].concat())
    })
}

fn read_order(puzzle: &Puzzle, options: &JsOptions) -> Result<Option<(Vec<Vertex>, Order)>, JsError> {
    match options.get("order") {
        Some(list) if !list.is_string() => {
            Ok(Some((vertices("order", &list, puzzle.graph().vertex_count())?, Order::Index)))
        }
        _ => Ok(options.name("order")?.map(|order| (Vec::new(), order))),
    }
}
