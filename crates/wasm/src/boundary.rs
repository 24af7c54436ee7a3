//! How values and refusals cross to JavaScript.

use serde::Serialize;
use serde::de::DeserializeOwned;
use tsify::{Ts, Tsify};
use wasm_bindgen::JsValue;

/// What a method throws: a typed problem as a plain object, which the page words in Russian.
pub struct Refusal(JsValue);

pub type Answer<T> = Result<T, Refusal>;

impl Refusal {
    pub fn of(problem: &impl Serialize) -> Refusal {
        Refusal(serde_wasm_bindgen::to_value(problem).unwrap_or_else(JsValue::from))
    }
}

impl<E: Into<astar_core::Error>> From<E> for Refusal {
    fn from(error: E) -> Refusal {
        Refusal::of(&error.into())
    }
}

impl From<Refusal> for JsValue {
    fn from(refusal: Refusal) -> JsValue {
        refusal.0
    }
}

pub fn send<T: Tsify + Serialize>(value: &T) -> Answer<Ts<T>> {
    send_core(value).map(Ts::new_unchecked)
}

pub fn receive<T: Tsify + DeserializeOwned>(value: Ts<T>) -> Answer<T> {
    receive_core(value.js_value())
}

/// For a type of `astar-core`. The exported function names it with `unchecked_return_type`.
pub fn send_core(value: &impl Serialize) -> Answer<JsValue> {
    serde_wasm_bindgen::to_value(value).map_err(|error| Refusal(error.into()))
}

/// For a type of `astar-core`. The exported function names it with `unchecked_param_type`.
pub fn receive_core<T: DeserializeOwned>(value: JsValue) -> Answer<T> {
    serde_wasm_bindgen::from_value(value).map_err(|error| Refusal(error.into()))
}
