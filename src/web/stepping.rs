//! The classes `Run` and `Generation`. Each shares its steps with its iterators.

use std::cell::RefCell;
use std::rc::Rc;

use js_sys::{Array, Number, Object};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::convert::{Result, to_js, whole};
use super::options;
use super::puzzle::{JsPuzzle, PuzzleArgument};
use crate::{Color, GenerateOptions, Generation, Outcome, Run, RunOptions};

#[wasm_bindgen(typescript_custom_section)]
const STEP: &str = r#"/** A step of "strategies" is explained. Later releases may add kinds and fields. */
export type Step = StepChange & Partial<Explanation>;"#;

/// A run after some number of steps.
#[derive(Serialize, Tsify)]
pub struct State {
    step: u64,
    /// The color of each vertex, from 1; 0 for none.
    colors: Vec<Color>,
    colorings: u64,
    uncolorings: u64,
    /// "running" while there is a next step. Later releases may add outcomes.
    outcome: Outcome,
}

/// The steps of one algorithm on one puzzle, in bounded memory.
#[wasm_bindgen(js_name = Run)]
pub struct JsRun(Rc<RefCell<Run>>);

#[wasm_bindgen(js_class = Run)]
impl JsRun {
    /// A run at step 0. If the givens clash, it ends there.
    #[wasm_bindgen(constructor)]
    pub fn new(puzzle: &PuzzleArgument, options: Option<Ts<RunOptions>>) -> Result<Self> {
        let puzzle = puzzle.get()?;
        Ok(Self(Rc::new(Run::new(&puzzle, &options::run(&puzzle, options)?)?.into())))
    }

    fn take_step(run: &mut Run) -> Result<JsValue> {
        let explanation = run.explanation();
        let step = to_js(&run.next())?;
        if let Some(explanation) = explanation {
            Object::assign(step.unchecked_ref::<Object>(), to_js(&explanation)?.unchecked_ref::<Object>());
        }
        Ok(step)
    }
}

/// How `generate` gets to its puzzle, as steps. A long walk is summed up in a few. The last state has
/// the puzzle's givens as its colors, and the outcome "solved".
#[wasm_bindgen(js_name = Generation)]
pub struct JsGeneration(Rc<RefCell<Generation>>);

#[wasm_bindgen(js_class = Generation)]
impl JsGeneration {
    /// Does the whole search, and stands at step 0 of its telling: the empty board.
    #[wasm_bindgen(constructor)]
    pub fn new(options: Option<Ts<GenerateOptions>>) -> Result<Self> {
        Ok(Self(Rc::new(Generation::new(&options::generate(options)?)?.into())))
    }

    /// The puzzle that it ends on.
    pub fn puzzle(&self) -> JsPuzzle {
        JsPuzzle(self.0.borrow().puzzle().clone())
    }

    fn take_step(generation: &mut Generation) -> Result<JsValue> {
        to_js(&generation.next())
    }
}

/// Gives a wrapper's class its ways to move, and `state`. It is a macro because wasm-bindgen exports no traits.
macro_rules! stepping_methods {
    ($wrapper:ident as $class:ident) => {
        #[wasm_bindgen(js_class = $class)]
        impl $wrapper {
            /// Takes one step and returns it, or `undefined` at the end.
            #[wasm_bindgen(js_name = next, unchecked_return_type = "Step | undefined")]
            pub fn next_step(&self) -> Result<JsValue> {
                Self::take_step(&mut self.0.borrow_mut())
            }

            /// Takes the remaining steps, one by one.
            #[wasm_bindgen(js_name = "[Symbol.iterator]", unchecked_return_type = "IterableIterator<Step>")]
            pub fn iterator(&self) -> Result<JsValue, JsValue> {
                let steps = Self(self.0.clone());
                iterator(move || steps.next_step())
            }

            /// Moves to the state after `step` steps, either way, or to the end if that comes first, as it
            /// does for `Infinity`.
            pub fn seek(&self, step: &Number) -> Result<()> {
                let step = if step.as_f64() == Some(f64::INFINITY) { u64::MAX } else { whole("step", step)? };
                self.0.borrow_mut().seek(step);
                Ok(())
            }

            /// Where it stands.
            pub fn state(&self) -> Result<Ts<State>> {
                let steps = self.0.borrow();
                let state = steps.state();
                let (step, colors, outcome) = (state.step(), state.colors().to_vec(), state.outcome());
                let (colorings, uncolorings) = (state.colorings(), state.uncolorings());
                Ok(State { step, colors, colorings, uncolorings, outcome }.into_ts()?)
            }

            /// The same state, for `JSON.stringify`.
            #[wasm_bindgen(js_name = toJSON)]
            pub fn to_json(&self) -> Result<Ts<State>> {
                self.state()
            }
        }
    };
}

stepping_methods!(JsRun as Run);
stepping_methods!(JsGeneration as Generation);

/// A JavaScript iterator over what `step` gives, until that is `undefined`.
fn iterator(step: impl Fn() -> Result<JsValue> + 'static) -> Result<JsValue, JsValue> {
    #[derive(Serialize)]
    struct Next {
        done: bool,
        #[serde(with = "serde_wasm_bindgen::preserve")]
        value: JsValue,
    }
    let next = move || step().and_then(|value| to_js(&Next { done: value.is_undefined(), value }));
    // What an array's iterator inherits makes this one iterable too, with `take` and `map` where those exist.
    let iterator =
        Object::create(&Object::get_prototype_of(&Object::get_prototype_of(&Array::new().values())));
    js_sys::Reflect::set(&iterator, &"next".into(), &Closure::<dyn Fn() -> _>::new(next).into_js_value())?;
    Ok(iterator.into())
}
