//! A recorded search, to be shown at any step.

use astar_core::{NodeId, Outcome, Status};
use astar_course::{NodeFacts, QueueEntry, Recording, Step};
use js_sys::{Uint8Array, Uint32Array};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::boundary::{Answer, receive_core, send};

/// An `Outcome` whose path crosses in one copy, not node by node.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct SearchResult {
    status: Status,
    cost: Option<f64>,
    expanded: u32,
    stale_pops: u32,
    #[serde(with = "serde_wasm_bindgen::preserve")]
    #[tsify(type = "Uint32Array")]
    path: Uint32Array,
}

pub fn send_outcome(outcome: &Outcome) -> Answer<Ts<SearchResult>> {
    let &Outcome { status, expanded, stale_pops, .. } = outcome;
    let cost = outcome.cost.map(|cost| cost.to_f64());
    send(&SearchResult { status, cost, expanded, stale_pops, path: outcome.path.as_slice().into() })
}

#[wasm_bindgen]
pub struct RunHandle {
    recording: Recording,
}

impl RunHandle {
    pub fn of(recording: Recording) -> RunHandle {
        RunHandle { recording }
    }

    pub fn recording(&self) -> &Recording {
        &self.recording
    }

    pub fn recording_mut(&mut self) -> &mut Recording {
        &mut self.recording
    }
}

#[wasm_bindgen]
impl RunHandle {
    /// Records at most `budget` more pops, and tells whether the search has ended.
    pub fn advance(&mut self, budget: u32) -> bool {
        self.recording.advance(budget)
    }

    pub fn outcome(&self) -> Answer<Ts<SearchResult>> {
        send_outcome(&self.recording.outcome())
    }

    /// Expansions recorded so far.
    #[wasm_bindgen(getter)]
    pub fn expanded(&self) -> usize {
        self.recording.order().len()
    }

    pub fn order(&self) -> Vec<NodeId> {
        self.recording.order().collect()
    }

    #[wasm_bindgen(getter, js_name = lastStep)]
    pub fn last_step(&self) -> usize {
        self.recording.last_step()
    }

    /// The step at which `count` expansions are complete, neighbours and all.
    #[wasm_bindgen(js_name = stepAfterExpansions)]
    pub fn step_after_expansions(&self, count: usize) -> usize {
        self.recording.step_after_expansions(count)
    }

    /// The steps with an event of this kind, on one node or on any.
    #[wasm_bindgen(js_name = stepsOf)]
    pub fn steps_of(
        &self,
        #[wasm_bindgen(unchecked_param_type = "EventKind")] kind: JsValue,
        node: Option<NodeId>,
    ) -> Answer<Vec<u32>> {
        Ok(self.recording.steps_of(receive_core(kind)?, node).collect())
    }

    /// Moves to a step; `marks`, `facts` and `queue` then speak of that step.
    pub fn seek(&mut self, step: usize) -> Answer<Ts<Step>> {
        send(&self.recording.seek(step))
    }

    /// Each node's `Mark`, as its index.
    pub fn marks(&self) -> Uint8Array {
        self.recording.marks().into()
    }

    pub fn facts(&self, node: NodeId) -> Answer<Ts<NodeFacts>> {
        send(&self.recording.facts(node))
    }

    /// The heap's first entries: as its array has them, or in the order of popping.
    pub fn queue(&mut self, limit: usize, in_pop_order: bool) -> Answer<Vec<Ts<QueueEntry>>> {
        self.recording.queue(limit, in_pop_order).iter().map(send).collect()
    }
}
