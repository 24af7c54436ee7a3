//! What `runner/watch.py` writes down.

use serde::Deserialize;

use super::value::{ValueId, Values};

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct RecordedRun {
    pub values: Values,
    /// The last is the state after the call.
    pub steps: Vec<RecordedStep>,
    /// What her function was first given, as it is at the end.
    pub arguments: ValueId,
    pub result: Option<ValueId>,
    pub is_cut: bool,
}

impl RecordedRun {
    pub fn is_sound(&self) -> bool {
        let mut named = self.steps.iter().flat_map(|step| &step.scopes).chain([&self.arguments]).chain(&self.result);
        self.values.is_sound() && named.all(|&id| id < self.values.0.len())
    }
}

#[derive(Deserialize)]
pub struct RecordedStep {
    pub line: Option<u32>,
    pub scopes: Vec<ValueId>,
    pub printed: usize,
    pub reads: Vec<(f64, f64)>,
}
