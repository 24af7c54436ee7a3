//! A graph that the page holds and asks.

use astar_core::{Edge, Graph, GraphSpace, NodeId, Vertex};
use astar_course::{Query, SpaceAudit};
use astar_formats::{GraphText, PendingGraph, ReadNote, read_graph};
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::audit::AuditHandle;
use crate::boundary::{Answer, receive, send, send_any};
use crate::run::{RunHandle, SearchResult};

/// A graph as plain data, to draw or to change.
#[derive(Serialize, Deserialize, Tsify)]
pub struct GraphData {
    pub vertices: Vec<Vertex>,
    pub edges: Vec<Edge>,
    pub start: Option<NodeId>,
    pub goal: Option<NodeId>,
}

#[wasm_bindgen]
pub struct GraphHandle {
    graph: Graph,
    start: Option<NodeId>,
    goal: Option<NodeId>,
    notes: Vec<ReadNote>,
}

impl GraphHandle {
    pub fn of(graph: Graph) -> GraphHandle {
        GraphHandle { graph, start: None, goal: None, notes: Vec::new() }
    }

    fn of_text(GraphText { graph, start, goal, notes }: GraphText) -> GraphHandle {
        GraphHandle { graph, start, goal, notes }
    }

    pub fn graph(&self) -> &Graph {
        &self.graph
    }
}

#[wasm_bindgen]
impl GraphHandle {
    pub fn open(text: &str) -> Answer<GraphHandle> {
        Ok(GraphHandle::of_text(read_graph(text)?))
    }

    pub fn build(data: Ts<GraphData>) -> Answer<GraphHandle> {
        let GraphData { vertices, edges, start, goal } = receive(data)?;
        Ok(GraphHandle { graph: Graph::new(vertices, edges)?, start, goal, notes: Vec::new() })
    }

    /// What the reader of its text chose.
    #[wasm_bindgen(unchecked_return_type = "ReadNote[]")]
    pub fn notes(&self) -> Answer<JsValue> {
        send_any(&self.notes)
    }

    pub fn data(&self) -> Answer<Ts<GraphData>> {
        let (vertices, edges) = (self.graph.vertices().to_vec(), self.graph.edges().to_vec());
        send(&GraphData { vertices, edges, start: self.start, goal: self.goal })
    }

    pub fn search(&self, query: Ts<Query>) -> Answer<Ts<SearchResult>> {
        let mut run = self.record(query)?;
        run.advance(u32::MAX);
        run.outcome()
    }

    /// A recording that `advance` has yet to fill.
    pub fn record(&self, query: Ts<Query>) -> Answer<RunHandle> {
        let query = receive(query)?;
        Ok(RunHandle::of(query.record(self.space(&query)?)?))
    }

    /// An audit that `advance` has yet to carry out.
    pub fn audit(&self, query: Ts<Query>) -> Answer<AuditHandle> {
        let query = receive(query)?;
        let weight = query.rules(self.graph.vertices().len())?.weight;
        Ok(AuditHandle::of(SpaceAudit::new(self.space(&query)?.into(), weight)))
    }

    fn space(&self, query: &Query) -> Answer<GraphSpace> {
        Ok(GraphSpace::new(&self.graph, query.goal)?)
    }
}

/// `GraphHandle::open`, some lines at a time.
#[wasm_bindgen]
pub struct PendingGraphHandle {
    pending: PendingGraph,
}

#[wasm_bindgen]
impl PendingGraphHandle {
    #[wasm_bindgen(constructor)]
    pub fn new(text: String) -> Answer<PendingGraphHandle> {
        Ok(PendingGraphHandle { pending: PendingGraph::new(text)? })
    }

    /// Returns the share done.
    pub fn advance(&mut self, lines: usize) -> Answer<f64> {
        Ok(self.pending.advance(lines)?)
    }

    /// Frees this handle.
    pub fn finish(self) -> Answer<GraphHandle> {
        Ok(GraphHandle::of_text(self.pending.finish()?))
    }
}
