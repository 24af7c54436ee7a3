//! The range of h that a vertex may have.

use astar_core::{Error, NodeId, Space};
use astar_course::questions::EstimateRange;
use tsify::Ts;
use wasm_bindgen::prelude::*;

use crate::audit::AuditHandle;
use crate::boundary::{Answer, send};

/// The audit must be complete.
#[wasm_bindgen(js_name = estimateRange)]
pub fn estimate_range(audit: &AuditHandle, node: NodeId) -> Answer<Ts<EstimateRange>> {
    Error::check_node(node, audit.audit().space().node_count())?;
    send(&EstimateRange::of(audit.audit(), node))
}
