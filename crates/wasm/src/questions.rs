//! The usual questions of a course: the trace table and the range of h.

use astar_core::{Error, NodeId, Space};
use astar_course::questions::{self, EstimateRange, Property, RangeGrade, TableGrade};
use tsify::Ts;
use wasm_bindgen::prelude::*;

use crate::audit::AuditHandle;
use crate::boundary::{Answer, receive, send};
use crate::run::RunHandle;

#[wasm_bindgen(js_name = gradeTable)]
pub fn grade_table(run: &RunHandle, reply: &str) -> Answer<Ts<TableGrade>> {
    send(&questions::grade_table(run.recording(), reply))
}

#[wasm_bindgen(js_name = tableAnswer)]
pub fn table_answer(run: &RunHandle) -> String {
    questions::table_answer(run.recording())
}

/// The audit must be complete, and have weight 1.
#[wasm_bindgen(js_name = estimateRange)]
pub fn estimate_range(audit: &AuditHandle, node: NodeId) -> Answer<Ts<EstimateRange>> {
    send(&range_at(audit, node)?)
}

#[wasm_bindgen(js_name = gradeRange)]
pub fn grade_range(audit: &AuditHandle, node: NodeId, property: Ts<Property>, reply: &str) -> Answer<Ts<RangeGrade>> {
    send(&questions::grade_range(&range_at(audit, node)?, receive(property)?, reply))
}

#[wasm_bindgen(js_name = rangeAnswer)]
pub fn range_answer(audit: &AuditHandle, node: NodeId, property: Ts<Property>) -> Answer<String> {
    Ok(questions::range_answer(&range_at(audit, node)?, receive(property)?))
}

fn range_at(audit: &AuditHandle, node: NodeId) -> Answer<EstimateRange> {
    Error::check_node(node, audit.audit().space().node_count())?;
    Ok(EstimateRange::of(audit.audit(), node))
}
