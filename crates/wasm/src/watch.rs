//! A pupil's recorded program, to be shown at any step.

use astar_course::programs::watch::{Watch, WatchFrame, WatchSummary, WatchedMap};
use tsify::Ts;
use wasm_bindgen::prelude::*;

use crate::boundary::{Answer, receive, send};
use crate::graph::GraphHandle;

#[wasm_bindgen]
pub struct WatchHandle(Watch);

#[wasm_bindgen]
impl WatchHandle {
    /// Nothing, if the recording is not sound.
    pub fn open(recording: &str, map: Option<Ts<WatchedMap>>) -> Answer<Option<WatchHandle>> {
        Ok(Watch::new(recording, map.map(receive).transpose()?).map(WatchHandle))
    }

    pub fn summary(&self) -> Answer<Ts<WatchSummary>> {
        send(&self.0.summary())
    }

    pub fn frame(&self, step: usize) -> Answer<Ts<WatchFrame>> {
        send(&self.0.frame(step))
    }

    /// The graph that the call was given, if any.
    pub fn graph(&self) -> Option<GraphHandle> {
        self.0.graph().cloned().map(GraphHandle::of)
    }

    /// The nearest step after or before `from` at which this line starts.
    #[wasm_bindgen(js_name = visitNear)]
    pub fn visit_near(&self, line: u32, from: usize, forwards: bool) -> Option<usize> {
        self.0.visit_near(line, from, forwards)
    }
}
