//! A road network that the page holds and asks.

mod arrays;

use astar_core::NodeId;
use astar_core::roads::{Measure, Price};
use astar_course::roads::{Navigator, RoadHeuristic, RoadQuery, RoadsSummary, TripReview};
use astar_formats::roads::{RoadReader, check_size, resembles_roads};
use tsify::Ts;
use wasm_bindgen::prelude::*;

use crate::boundary::{Answer, receive, send};
use arrays::{RoadsDrawing, Trip};

#[wasm_bindgen]
pub struct RoadsHandle {
    navigator: Navigator,
}

#[wasm_bindgen]
impl RoadsHandle {
    pub fn city(seed: u32) -> RoadsHandle {
        RoadsHandle { navigator: Navigator::of_city(seed) }
    }

    pub fn summary(&self) -> Answer<Ts<RoadsSummary>> {
        send(&self.navigator.summary())
    }

    pub fn drawing(&self) -> Answer<Ts<RoadsDrawing>> {
        send(&RoadsDrawing::of(self.navigator.roads()))
    }

    /// Each junction's name in its file.
    pub fn ids(&self) -> Vec<String> {
        self.navigator.roads().ids().to_vec()
    }

    /// One junction's name in its file.
    #[wasm_bindgen(js_name = junctionId)]
    pub fn junction_id(&self, junction: usize) -> Option<String> {
        self.navigator.roads().ids().get(junction).cloned()
    }

    /// Its longitude and latitude, or its x and y.
    pub fn place(&self, junction: usize) -> Option<Vec<f64>> {
        self.navigator.roads().coordinates().get(junction).map(|place| place.to_vec())
    }

    /// From, to, seconds and metres of each street in each of its directions, one after another.
    pub fn edges(&self) -> Vec<f64> {
        let directions = self.navigator.roads().streets().iter().flat_map(|street| [(street, 0), (street, 1)]);
        let edges = directions.filter_map(|(street, side)| {
            let Price { seconds, metres } = street.prices[side]?;
            Some([street.ends[side].into(), street.ends[1 - side].into(), seconds.to_f64(), metres.to_f64()])
        });
        edges.flatten().collect()
    }

    /// Measures the query's landmarks for a while, and returns the share done. The other methods would finish the job.
    pub fn prepare(&mut self, query: Ts<RoadQuery>, budget: u32) -> Answer<f64> {
        Ok(self.navigator.prepare(&receive(query)?, budget)?)
    }

    pub fn trip(&mut self, query: Ts<RoadQuery>) -> Answer<Ts<Trip>> {
        Trip::send(&self.navigator.trip(&receive(query)?)?)
    }

    pub fn review(&mut self, query: Ts<RoadQuery>) -> Answer<Ts<TripReview>> {
        send(&self.navigator.review(&receive(query)?)?)
    }

    /// The cost (NaN without a path), the expansions, and then the path. In a district a search is over so soon that
    /// passing objects would take longer.
    pub fn search(
        &mut self,
        start: NodeId,
        goal: NodeId,
        by_length: bool,
        landmarks_or_line: Option<bool>,
        weight: f64,
        bidirectional: bool,
    ) -> Answer<Vec<f64>> {
        let heuristic = match landmarks_or_line {
            Some(true) => RoadHeuristic::Landmarks,
            Some(false) => RoadHeuristic::Straight,
            None => RoadHeuristic::None,
        };
        let outcome = self.navigator.search(&RoadQuery {
            measure: by_length.then_some(Measure::Metres),
            weight: Some(weight),
            bidirectional: Some(bidirectional),
            ..RoadQuery::between(start, goal, heuristic)
        })?;
        let head = [outcome.cost.map_or(f64::NAN, |cost| cost.to_f64()), outcome.expanded.into()];
        Ok(head.into_iter().chain(outcome.path.into_iter().map(f64::from)).collect())
    }

    /// The junction nearest to a point of the picture.
    pub fn nearest(&self, x: f32, y: f32) -> NodeId {
        self.navigator.roads().nearest([x, y], |_| true).unwrap_or(0)
    }

    /// Where an arrow key takes a marker: at least this far that way, or nowhere.
    #[wasm_bindgen(js_name = nextTowards)]
    pub fn next_towards(&self, junction: NodeId, dx: f32, dy: f32) -> NodeId {
        self.navigator.roads().next_towards(junction, [dx, dy]).unwrap_or(junction)
    }

    #[wasm_bindgen(js_name = streetsNear)]
    pub fn streets_near(&self, x: f32, y: f32, radius: f32) -> Vec<u32> {
        self.navigator.roads().streets_near([x, y], radius)
    }
}

/// Reads a network's files a piece at a time.
#[wasm_bindgen]
#[derive(Default)]
pub struct RoadReaderHandle {
    reader: RoadReader,
}

#[wasm_bindgen]
impl RoadReaderHandle {
    #[wasm_bindgen(constructor)]
    pub fn new() -> RoadReaderHandle {
        RoadReaderHandle::default()
    }

    /// Whether a file that begins so can only be meant for this reader.
    pub fn takes(head: &str) -> bool {
        resembles_roads(head)
    }

    /// Refuses a file by its size alone.
    #[wasm_bindgen(js_name = checkSize)]
    pub fn check_size(bytes: f64) -> Answer<()> {
        Ok(check_size(bytes as usize)?)
    }

    pub fn push(&mut self, text: &str) -> Answer<()> {
        Ok(self.reader.push(text)?)
    }

    #[wasm_bindgen(js_name = endFile)]
    pub fn end_file(&mut self) -> Answer<()> {
        Ok(self.reader.end_file()?)
    }

    /// Leaves this reader empty.
    pub fn finish(&mut self) -> Answer<RoadsHandle> {
        Ok(RoadsHandle { navigator: Navigator::new(std::mem::take(&mut self.reader).finish()?) })
    }
}
