//! The engine as the page sees it: a few coarse handles, and functions for the figures and the exercises.

mod audit;
mod boundary;
mod challenges;
mod graph;
mod homework;
mod lab;
mod lesson0;
mod lesson1;
mod lesson2;
mod map;
mod marks;
mod own_task;
mod paint;
mod practice;
mod questions;
mod readings;
mod run;

use wasm_bindgen::prelude::*;

/// `astar-core` knows nothing of TypeScript, so its types are declared by hand.
#[wasm_bindgen(typescript_custom_section)]
const CORE_TYPES: &str = include_str!("core_types.d.ts");

/// Sends a panic's message to the console, where it would otherwise be a bare `unreachable`.
#[wasm_bindgen(start)]
fn report_panics() {
    std::panic::set_hook(Box::new(|panic| web_sys::console::error_1(&panic.to_string().into())));
}

/// A fresh number below `limit`, for a new seed or variant.
#[wasm_bindgen(js_name = randomBelow)]
pub fn random_below(limit: u32) -> Result<u32, JsError> {
    let drawn = getrandom::u32().map_err(|_| JsError::new("no source of randomness"))?;
    Ok(drawn % limit.max(1))
}
