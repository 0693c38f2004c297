//! What `Run` and `Generation` have in common.

use std::cell::RefCell;
use std::rc::Rc;

use serde::Serialize;
use wasm_bindgen::prelude::*;

use super::convert::{to_js, whole};
use crate::{Color, State};

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"
/** One change to a coloring. Later releases may add kinds and fields. */
export type Step = (
  | { kind: "color" | "uncolor"; vertex: number; color: number }
  | { kind: "recolor"; vertex: number; color: number; from: number }
  | { kind: "interchange"; vertices: number[]; colors: [number, number] }
  | { kind: "eliminate"; removals: Assignment[] }
  | { kind: "walk"; removed: Assignment[]; added: Assignment[] }
) & {
  /** On a step of "strategies": its name, such as "xy-chain" or "contradiction". */
  strategy?: string;
  /** On a step of "strategies": one sentence for each link of the argument. */
  reasons?: string[];
};

/** A color at a vertex. */
export interface Assignment {
  vertex: number;
  color: number;
}

/** A run after some number of steps. */
export interface State {
  step: number;
  /** The color of each vertex, from 1; 0 for none. */
  colors: number[];
  colorings: number;
  uncolorings: number;
  /** "running" while there is a next step. Later releases may add outcomes. */
  outcome: Outcome;
}
"#;

/// A run or a generation, which its iterators move too.
pub(super) type Shared<T> = Rc<RefCell<T>>;

pub(super) fn shared<T>(steps: T) -> Shared<T> {
    Rc::new(RefCell::new(steps))
}

/// Gives a wrapper's class its ways to move, and `state`. It is a macro because wasm-bindgen exports no traits.
macro_rules! stepping_methods {
    ($wrapper:ident as $class:ident, $next:ident) => {
        #[wasm_bindgen(js_class = $class)]
        impl $wrapper {
            /// Takes one step and returns it, or `undefined` at the end.
            #[wasm_bindgen(js_name = next, unchecked_return_type = "Step | undefined")]
            pub fn next_step(&self) -> Result<JsValue, JsError> {
                $next(&mut self.0.borrow_mut())
            }

            /// Takes the remaining steps, one by one.
            #[wasm_bindgen(js_name = "[Symbol.iterator]", unchecked_return_type = "Iterator<Step>")]
            pub fn iterator(&self) -> Result<JsValue, JsError> {
                let steps = self.0.clone();
                $crate::web::stepping::iterator(move || $next(&mut steps.borrow_mut()))
            }

            /// Moves to the state after `step` steps, either way, or to the end if that comes first, as it
            /// does for `Infinity`.
            pub fn seek(
                &self,
                #[wasm_bindgen(unchecked_param_type = "number")] step: &JsValue,
            ) -> Result<(), JsError> {
                let step = $crate::web::stepping::destination(step)?;
                self.0.borrow_mut().seek(step);
                Ok(())
            }

            /// Where it stands.
            #[wasm_bindgen(unchecked_return_type = "State")]
            pub fn state(&self) -> Result<JsValue, JsError> {
                $crate::web::stepping::state_to_js(self.0.borrow().state())
            }
        }
    };
}

pub(super) use stepping_methods;

pub(super) fn destination(step: &JsValue) -> Result<u64, JsError> {
    if step.as_f64() == Some(f64::INFINITY) { Ok(u64::MAX) } else { whole("step", step) }
}

/// A JavaScript iterator over what `step` gives, until that is `undefined`.
pub(super) fn iterator(step: impl Fn() -> Result<JsValue, JsError> + 'static) -> Result<JsValue, JsError> {
    #[derive(Serialize)]
    struct JsIterator {
        #[serde(with = "serde_wasm_bindgen::preserve")]
        next: JsValue,
    }
    #[derive(Serialize)]
    struct JsResult {
        done: bool,
        #[serde(with = "serde_wasm_bindgen::preserve")]
        value: JsValue,
    }
    let next = move || step().and_then(|value| to_js(&JsResult { done: value.is_undefined(), value }));
    to_js(&JsIterator { next: Closure::<dyn Fn() -> _>::new(next).into_js_value() })
}

pub(super) fn state_to_js(state: &State) -> Result<JsValue, JsError> {
    #[derive(Serialize)]
    struct JsState<'a> {
        step: u64,
        colors: &'a [Color],
        colorings: u64,
        uncolorings: u64,
        outcome: &'static str,
    }
    to_js(&JsState {
        step: state.step(),
        colors: state.colors(),
        colorings: state.colorings(),
        uncolorings: state.uncolorings(),
        outcome: state.outcome().name(),
    })
}
