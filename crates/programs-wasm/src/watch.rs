//! A pupil's recorded program, to be shown at any step.

use astar_checker::watch::{Watch, WatchFrame, WatchSummary, WatchedWorld};
use astar_core::{Edge, Vertex};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

#[derive(Serialize, Tsify)]
pub struct WatchedGraph {
    vertices: Vec<Vertex>,
    edges: Vec<Edge>,
}

#[wasm_bindgen]
pub struct WatchHandle(Watch);

#[wasm_bindgen]
impl WatchHandle {
    /// Nothing, if the recording is not sound.
    pub fn open(recording: &str, world: Option<Ts<WatchedWorld>>) -> Result<Option<WatchHandle>, JsError> {
        Ok(Watch::new(recording, world.as_ref().map(Ts::to_rust).transpose()?).map(WatchHandle))
    }

    pub fn summary(&self) -> Result<Ts<WatchSummary>, JsError> {
        Ok(self.0.summary().into_ts()?)
    }

    pub fn frame(&self, step: usize) -> Result<Ts<WatchFrame>, JsError> {
        Ok(self.0.frame(step).into_ts()?)
    }

    /// The graph that the call was given, if any.
    pub fn graph(&self) -> Result<Option<Ts<WatchedGraph>>, JsError> {
        let graph = self
            .0
            .graph()
            .map(|graph| WatchedGraph { vertices: graph.vertices().to_vec(), edges: graph.edges().to_vec() });
        Ok(graph.map(|graph| graph.into_ts()).transpose()?)
    }

    /// The nearest step after or before `from` at which this line starts.
    #[wasm_bindgen(js_name = visitNear)]
    pub fn visit_near(&self, line: u32, from: usize, forwards: bool) -> Option<usize> {
        self.0.visit_near(line, from, forwards)
    }
}
