//! The engine as the page sees it: a few coarse handles, and functions for the figures and the exercises.

mod answers;
mod audit;
mod boundary;
mod challenges;
mod graph;
mod ground;
mod homework;
mod lab;
mod lesson0;
mod lesson1;
mod lesson2;
mod map;
mod marks;
mod own_task;
mod paint;
mod readings;
mod roads;
mod run;
mod task;

use wasm_bindgen::prelude::*;

use crate::boundary::{Answer, Refusal};

/// Sends a panic's message to the console, where it would otherwise be a bare `unreachable`.
#[wasm_bindgen(start)]
fn report_panics() {
    std::panic::set_hook(Box::new(|panic| web_sys::console::error_1(&panic.to_string().into())));
}

/// A fresh number below `limit`, for a new seed or variant.
#[wasm_bindgen(js_name = randomBelow)]
pub fn random_below(limit: u32) -> Answer<u32> {
    let drawn = getrandom::u32().map_err(Refusal::bug)?;
    Ok(drawn % limit.max(1))
}
