//! Values across the boundary. JavaScript callers can pass anything, so every argument is checked here, and a wrong
//! one becomes an error that names it. Serde's messages would not, so it reads only what the page's own scripts send.

use std::str::FromStr;

use js_sys::{Array, ArrayBuffer, JsString, Number, Object, Reflect, Uint8Array};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::error::excerpt;
use crate::puzzle::MAX_BYTES;
use crate::{Error, Vertex};

/// A call returns this, or throws.
pub type Result<T, E = JsError> = std::result::Result<T, E>;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(typescript_type = "string | Uint8Array")]
    pub type TextOrBytes;
}

pub fn to_js(value: &impl Serialize) -> Result<JsValue> {
    Ok(serde_wasm_bindgen::to_value(value)?)
}

/// The error for an argument `what` that should have been `wanted`.
pub fn mismatch(what: &str, wanted: &str, value: &JsValue) -> JsError {
    let found = match (value.as_string(), value.dyn_ref::<Number>()) {
        (Some(text), _) => format!("the string \"{}\"", excerpt(&text)),
        (_, Some(number)) => number.to_string_with_radix(10).map_or(String::new(), Into::into),
        _ if value.is_null() => "null".into(),
        _ if Array::is_array(value) => "an array".into(),
        _ => format!("of type {}", value.js_typeof().as_string().unwrap_or_default()),
    };
    JsError::new(&format!("{what} must be {wanted}, but is {found}."))
}

pub fn text(what: &str, value: &JsValue) -> Result<String> {
    value.as_string().ok_or_else(|| mismatch(what, "a string", value))
}

pub fn name<T: FromStr<Err = Error>>(what: &str, value: &JsValue) -> Result<T> {
    Ok(text(what, value)?.parse()?)
}

pub fn whole(what: &str, value: &JsValue) -> Result<u64> {
    let number = value.as_f64().filter(|&number| number >= 0.0 && Number::is_safe_integer(value));
    Ok(number.ok_or_else(|| mismatch(what, "a whole number from 0 to 2^53 - 1", value))? as u64)
}

/// `None` for more than will be read. That is never copied into the module's memory, which cannot shrink.
pub fn bytes(what: &str, value: &TextOrBytes) -> Result<Option<Vec<u8>>> {
    let fits = |length: u32| length as usize <= MAX_BYTES;
    match (value.dyn_ref::<JsString>(), value.dyn_ref::<Uint8Array>()) {
        (Some(text), _) => Ok(fits(text.length()).then(|| String::from(text).into_bytes())),
        (_, Some(bytes)) => Ok(fits(bytes.length()).then(|| bytes.to_vec())),
        _ => Err(mismatch(what, "a string or a Uint8Array", value)),
    }
}

/// The items of an array, or of a typed one, each as `read` makes it out.
pub fn each<T>(what: &str, value: &JsValue, read: impl Fn(&str, &JsValue) -> Result<T>) -> Result<Vec<T>> {
    if !Array::is_array(value) && !ArrayBuffer::is_view(value) {
        return Err(mismatch(what, "an array", value));
    }
    let items = Array::from(value);
    items.iter().enumerate().map(|(index, item)| read(&format!("{what}[{index}]"), &item)).collect()
}

/// An array of numbers below `count`.
pub fn vertices(what: &str, value: &JsValue, count: usize) -> Result<Vec<Vertex>> {
    each(what, value, |place, item| match whole(place, item)? {
        number if number < count as u64 => Ok(Vertex::at(number as usize)),
        number => Err(Error::no_such_vertex(what, number, count).into()),
    })
}

/// An options object, and the keys that have been looked for in it.
pub struct Options {
    object: Object,
    known: Vec<&'static str>,
}

impl Options {
    /// What `read` makes of the options. A key that it does not look for is an error.
    pub fn read<T: Tsify>(given: Option<Ts<T>>, read: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        let value = given.map_or_else(|| Object::new().into(), JsValue::from);
        if !value.is_object() || Array::is_array(&value) {
            return Err(mismatch("options", "an object", &value));
        }
        let mut options = Self { object: value.unchecked_into(), known: Vec::new() };
        let found = read(&mut options)?;
        let keys = Object::keys(&options.object);
        match keys.iter().filter_map(|key| key.as_string()).find(|key| !options.known.contains(&&**key)) {
            Some(key) => Err(Error::unknown("option", &key, &options.known).into()),
            None => Ok(found),
        }
    }

    pub fn get<T>(
        &mut self,
        key: &'static str,
        read: impl Fn(&str, &JsValue) -> Result<T>,
    ) -> Result<Option<T>> {
        self.known.push(key);
        let value = Reflect::get(&self.object, &key.into()).ok().filter(|value| !value.is_undefined());
        value.map(|value| read(key, &value)).transpose()
    }
}
