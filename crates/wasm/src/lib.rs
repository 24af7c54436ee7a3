//! The engine as the page sees it.

use wasm_bindgen::prelude::*;

/// A fresh number below `limit`, for a new seed or variant.
#[wasm_bindgen(js_name = randomBelow)]
pub fn random_below(limit: u32) -> Result<u32, JsError> {
    let drawn = getrandom::u32().map_err(|_| JsError::new("no source of randomness"))?;
    Ok(drawn % limit.max(1))
}
