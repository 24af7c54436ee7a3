//! Lesson 0's figures.

use astar_core::NodeId;
use astar_course::lessons::lesson0::broken::{self, Prices, WaveVisits};
use astar_course::lessons::lesson0::route::{self, Route};
use tsify::Ts;
use wasm_bindgen::prelude::*;

use crate::boundary::{Answer, send};
use crate::graph::GraphHandle;
use crate::map::MapHandle;

#[wasm_bindgen(js_name = walkRoute)]
pub fn walk_route(map: &MapHandle, start: NodeId, goal: NodeId, targets: &[NodeId]) -> Answer<Ts<Route>> {
    send(&route::walk(map.map(), start, goal, targets)?)
}

#[wasm_bindgen(js_name = dijkstraPrices)]
pub fn dijkstra_prices(graph: &GraphHandle, start: NodeId, goal: NodeId, improves: bool) -> Answer<Ts<Prices>> {
    send(&broken::dijkstra_prices(graph.graph(), start, goal, improves)?)
}

#[wasm_bindgen(js_name = waveVisits)]
pub fn wave_visits(map: &MapHandle, start: NodeId, goal: NodeId, remembers: bool) -> Answer<Ts<WaveVisits>> {
    send(&broken::wave_visits(map.map(), start, goal, remembers)?)
}
