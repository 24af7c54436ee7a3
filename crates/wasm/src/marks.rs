//! Marks, from the logs that the page keeps.

use astar_course::marks::{self, Entry, Mastery, Progress, ProgressVersion1, Scope, TriedVariant};
use tsify::Ts;
use wasm_bindgen::prelude::*;

use crate::boundary::{Answer, receive, send};

#[wasm_bindgen(js_name = progressFrom)]
pub fn progress_from(log: Vec<Ts<Entry>>, scope: Ts<Scope>, has_draft: bool) -> Answer<Ts<Progress>> {
    let log = log.into_iter().map(receive).collect::<Answer<Vec<_>>>()?;
    send(&marks::progress(&log, &receive(scope)?, has_draft))
}

/// Whether a stored value can be part of a log.
#[wasm_bindgen(js_name = isLogEntry)]
pub fn is_log_entry(value: JsValue) -> bool {
    serde_wasm_bindgen::from_value::<Entry>(value).is_ok()
}

#[wasm_bindgen(js_name = logOfVersion1)]
pub fn log_of_version_1(id: &str, progress: Ts<ProgressVersion1>) -> Answer<Vec<Ts<Entry>>> {
    receive(progress)?.log(id).iter().map(send).collect()
}

#[wasm_bindgen(js_name = masteryFrom)]
pub fn mastery_from(variants: Vec<Ts<TriedVariant>>) -> Answer<Ts<Mastery>> {
    send(&marks::mastery(&variants.into_iter().map(receive).collect::<Answer<Vec<_>>>()?))
}
