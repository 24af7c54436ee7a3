//! Checking and watching a student's program. Neither can be done without Python, so this module travels in python.js.

mod check;
mod watch;

use wasm_bindgen::prelude::*;

/// Sends a panic's message to the console, where it would otherwise be a bare `unreachable`.
#[wasm_bindgen(start)]
fn report_panics() {
    std::panic::set_hook(Box::new(|panic| web_sys::console::error_1(&panic.to_string().into())));
}
