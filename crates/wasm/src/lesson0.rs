//! Lesson 0's figures and tasks.

use astar_core::{Algorithm, NodeId};
use astar_course::lessons::lesson0::broken::{self, Prices, WaveVisits};
use astar_course::lessons::lesson0::by_hand::{self, Game};
use astar_course::lessons::lesson0::matching::{self, MatchingGrade};
use astar_course::lessons::lesson0::route::{self, Route};
use tsify::Ts;
use wasm_bindgen::prelude::*;

use crate::boundary::{Answer, receive_any, send, send_any};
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

#[wasm_bindgen(js_name = playDijkstra)]
pub fn play_dijkstra(map: &MapHandle, start: NodeId, goal: NodeId, moves: &[NodeId]) -> Answer<Ts<Game>> {
    send(&by_hand::play(map.map(), start, goal, moves)?)
}

#[wasm_bindgen(js_name = matchingPictures, unchecked_return_type = "Algorithm[]")]
pub fn matching_pictures() -> Answer<JsValue> {
    send_any(&matching::PICTURES)
}

#[wasm_bindgen(js_name = gradeMatching)]
pub fn grade_matching(
    map: &MapHandle,
    start: NodeId,
    goal: NodeId,
    #[wasm_bindgen(unchecked_param_type = "(Algorithm | undefined)[]")] named: JsValue,
) -> Answer<Ts<MatchingGrade>> {
    send(&matching::grade(map.map(), start, goal, &receive_any::<Vec<Option<Algorithm>>>(named)?)?)
}
