//! How values and refusals cross to JavaScript.

use std::fmt::Display;

use astar_core::{Error, FormulaError, ReadError};
use astar_course::homework::HomeworkFault;
use astar_course::own_task::OwnTaskFault;
use astar_formats::ReadingProblem;
use astar_formats::roads::RoadProblem;
use derive_more::From;
use serde::Serialize;
use serde::de::DeserializeOwned;
use tsify::{Ts, Tsify};
use wasm_bindgen::{JsError, JsValue};

/// Why input was refused. Every call throws it in this one shape, and `explain` words it in Russian.
#[derive(Serialize, Tsify, From)]
#[serde(tag = "topic", content = "cause", rename_all = "camelCase")]
pub enum Problem {
    #[from(Error, FormulaError, ReadError)]
    Engine(#[tsify(type = "EngineError")] Error),
    #[from]
    Reading(ReadingProblem),
    #[from]
    Roads(RoadProblem),
    #[from]
    OwnTask(OwnTaskFault),
    #[from]
    Homework(HomeworkFault),
}

/// What a call throws: a [`Problem`] for bad input, or an `Error` if the page itself is at fault.
pub struct Refusal(JsValue);

pub type Answer<T> = Result<T, Refusal>;

impl Refusal {
    pub fn bug(cause: impl Display) -> Refusal {
        Refusal(JsError::new(&cause.to_string()).into())
    }
}

impl<Cause: Into<Problem>> From<Cause> for Refusal {
    fn from(cause: Cause) -> Refusal {
        Refusal(serde_wasm_bindgen::to_value(&cause.into()).unwrap_or_else(JsValue::from))
    }
}

impl From<Refusal> for JsValue {
    fn from(refusal: Refusal) -> JsValue {
        refusal.0
    }
}

pub fn send<T: Tsify + Serialize>(value: &T) -> Answer<Ts<T>> {
    send_any(value).map(Ts::new_unchecked)
}

pub fn receive<T: Tsify + DeserializeOwned>(value: Ts<T>) -> Answer<T> {
    receive_any(value.js_value())
}

/// For a value whose type has no name of its own, such as a list with gaps.
pub fn send_any(value: &impl Serialize) -> Answer<JsValue> {
    serde_wasm_bindgen::to_value(value).map_err(Refusal::bug)
}

pub fn receive_any<T: DeserializeOwned>(value: JsValue) -> Answer<T> {
    serde_wasm_bindgen::from_value(value).map_err(Refusal::bug)
}
