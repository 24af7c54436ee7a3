//! The readers and judges of replies, where the page needs them outside a task.

use astar_core::{Error, NodeId, Space};
use astar_course::answers::{self, EstimateRange};
use tsify::Ts;
use wasm_bindgen::prelude::*;

use crate::audit::AuditHandle;
use crate::boundary::{Answer, send};

/// A number as a student types it: «1,5», «3/2», «16 384».
#[wasm_bindgen(js_name = readNumber)]
pub fn read_number(text: &str) -> Answer<f64> {
    Ok(answers::read_number(text)?.to_f64())
}

/// The audit must be complete.
#[wasm_bindgen(js_name = estimateRange)]
pub fn estimate_range(audit: &AuditHandle, node: NodeId) -> Answer<Ts<EstimateRange>> {
    Error::check_node(node, audit.audit().space().node_count())?;
    send(&EstimateRange::of(audit.audit(), node))
}
