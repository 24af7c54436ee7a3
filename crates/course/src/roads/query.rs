//! One question about a road network, as the page asks it.

use astar_core::roads::{Measure, StreetId};
use astar_core::{Error, NodeId, Weight};
use serde::{Deserialize, Serialize};
use tsify::Tsify;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum RoadHeuristic {
    /// Their bound or the honest straight line, whichever is greater.
    #[default]
    Landmarks,
    Straight,
    None,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct RoadQuery {
    pub start: NodeId,
    pub goal: NodeId,
    #[tsify(optional, type = "RoadMeasure")]
    pub measure: Option<Measure>,
    #[tsify(optional)]
    pub heuristic: Option<RoadHeuristic>,
    /// In km/h, for `Straight` by seconds. Without it, the network's top speed.
    #[tsify(optional)]
    pub speed: Option<f64>,
    #[tsify(optional)]
    pub weight: Option<f64>,
    #[tsify(optional)]
    pub bidirectional: Option<bool>,
    /// Without them the engine chooses eight.
    #[tsify(optional, type = "readonly number[]")]
    pub landmarks: Option<Vec<NodeId>>,
    #[tsify(optional, type = "readonly number[]")]
    pub jams: Option<Vec<StreetId>>,
    #[tsify(optional, type = "readonly number[]")]
    pub closed: Option<Vec<StreetId>>,
    /// A mistake for the lesson: the landmarks were measured while these streets were closed.
    #[tsify(optional, type = "readonly number[]")]
    pub measured_without: Option<Vec<StreetId>>,
    /// Another: the landmarks' formula takes every street for a two-way one.
    #[tsify(optional)]
    pub assumes_symmetry: Option<bool>,
}

impl RoadQuery {
    pub fn between(start: NodeId, goal: NodeId, heuristic: RoadHeuristic) -> RoadQuery {
        RoadQuery { start, goal, heuristic: Some(heuristic), ..RoadQuery::default() }
    }

    pub(super) fn weight(&self) -> Result<Weight, Error> {
        self.weight.map_or(Ok(Weight::ONE), Weight::new)
    }

    pub(super) fn is_two_sided(&self) -> bool {
        self.bidirectional.unwrap_or_default()
    }
}
