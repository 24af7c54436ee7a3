//! An audit, with the numbers behind its verdict.

use astar_core::{Cost, NodeId};
use astar_course::{AuditSummary, MoveCheck, NodeCheck, SpaceAudit};
use tsify::Ts;
use wasm_bindgen::prelude::*;

use crate::boundary::{Answer, send};

#[wasm_bindgen]
pub struct AuditHandle {
    audit: SpaceAudit,
}

impl AuditHandle {
    pub fn of(audit: SpaceAudit) -> AuditHandle {
        AuditHandle { audit }
    }

    pub fn audit(&self) -> &SpaceAudit {
        &self.audit
    }
}

#[wasm_bindgen]
impl AuditHandle {
    /// Works through about `budget` nodes, and tells whether the audit is complete.
    pub fn advance(&mut self, budget: u32) -> bool {
        self.audit.advance(budget)
    }

    #[wasm_bindgen(getter)]
    pub fn progress(&self) -> f64 {
        self.audit.progress()
    }

    pub fn summary(&self) -> Answer<Ts<AuditSummary>> {
        send(&self.audit.summary())
    }

    pub fn overestimates(&self) -> Vec<NodeId> {
        self.audit.audit().overestimates.clone()
    }

    /// From and to of each broken edge, one after another.
    #[wasm_bindgen(js_name = brokenEdges)]
    pub fn broken_edges(&self) -> Vec<NodeId> {
        self.audit.audit().broken_edges.iter().flat_map(|&(from, to)| [from, to]).collect()
    }

    /// Nothing on a mountain.
    #[wasm_bindgen(js_name = checkNode)]
    pub fn check_node(&self, node: NodeId) -> Answer<Option<Ts<NodeCheck>>> {
        self.audit.check_node(node).as_ref().map(send).transpose()
    }

    /// Checks the move of this cost, or else the cheapest between the two nodes, if there is one.
    #[wasm_bindgen(js_name = checkMove)]
    pub fn check_move(&self, from: NodeId, to: NodeId, cost: Option<f64>) -> Answer<Option<Ts<MoveCheck>>> {
        self.audit.check_move(from, to, cost.map(Cost::from_f64)).as_ref().map(send).transpose()
    }
}
