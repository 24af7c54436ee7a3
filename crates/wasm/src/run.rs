//! A recorded search, to be shown at any step.

use std::cell::OnceCell;
use std::rc::Rc;

use astar_core::{EventKind, NodeId, Outcome, Status};
use astar_course::{Cursor, NodeFacts, QueueEntry, Recording, Step, TraceRow, TreeNode};
use js_sys::{Uint8Array, Uint32Array};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::boundary::{Answer, receive, send};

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

/// A recording and one cursor on it.
#[wasm_bindgen]
pub struct RunHandle {
    recording: Rc<Recording>,
    cursor: Cursor,
    bands: OnceCell<Vec<u8>>,
}

impl RunHandle {
    pub fn of(recording: Recording) -> RunHandle {
        RunHandle { recording: Rc::new(recording), cursor: Cursor::default(), bands: OnceCell::new() }
    }

    pub fn recording(&self) -> &Recording {
        &self.recording
    }

    pub fn cursor(&self) -> &Cursor {
        &self.cursor
    }

    /// For a finished search.
    pub fn bands(&self) -> &[u8] {
        self.bands.get_or_init(|| self.recording.trace().bands())
    }
}

#[wasm_bindgen]
impl RunHandle {
    /// Records at most `budget` more pops, and tells whether the search has ended.
    pub fn advance(&mut self, budget: u32) -> bool {
        // Only a finished recording is shared.
        Rc::get_mut(&mut self.recording).is_none_or(|recording| recording.advance(budget))
    }

    /// The same search, finished, with a cursor of its own.
    pub fn fork(&mut self) -> RunHandle {
        self.advance(u32::MAX);
        RunHandle { recording: Rc::clone(&self.recording), cursor: Cursor::default(), bands: OnceCell::new() }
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
        self.recording.trace().last_step()
    }

    /// The step at which `count` expansions are complete, neighbours and all.
    #[wasm_bindgen(js_name = stepAfterExpansions)]
    pub fn step_after_expansions(&self, count: usize) -> usize {
        self.recording.trace().step_after_expansions(count)
    }

    /// The steps with an event of this kind, on one node or on any.
    #[wasm_bindgen(js_name = stepsOf)]
    pub fn steps_of(&self, kind: Ts<EventKind>, node: Option<NodeId>) -> Answer<Vec<u32>> {
        Ok(self.recording.trace().steps_of(receive(kind)?, node).collect())
    }

    /// The trace table's rows from `first` up to `end`, with at most `longest` items in a list. Row 0 is the start.
    pub fn table(&self, first: usize, end: usize, longest: usize) -> Answer<Vec<Ts<TraceRow>>> {
        self.recording.table(first..end, longest).iter().map(send).collect()
    }

    /// The first paths of a tree search.
    #[wasm_bindgen(js_name = treeNodes)]
    pub fn tree_nodes(&self, limit: usize) -> Answer<Vec<Ts<TreeNode>>> {
        self.recording.tree_nodes(limit).iter().map(send).collect()
    }

    /// Moves the cursor to a step; `marks`, `facts` and `queue` then speak of that step.
    pub fn seek(&mut self, step: usize) -> Answer<Ts<Step>> {
        self.cursor.seek(self.recording.trace(), step);
        send(&self.recording.step(&self.cursor))
    }

    /// Each node's `Mark`, as its index.
    pub fn marks(&self) -> Uint8Array {
        self.cursor.marks().into()
    }

    pub fn facts(&self, node: NodeId) -> Answer<Ts<NodeFacts>> {
        send(&self.recording.facts(&self.cursor, node))
    }

    /// The queue's first entries: as the heap's array has them, or in the order of popping.
    pub fn queue(&self, limit: usize, in_pop_order: bool) -> Answer<Vec<Ts<QueueEntry>>> {
        self.recording.queue(&self.cursor, limit, in_pop_order).iter().map(send).collect()
    }
}
