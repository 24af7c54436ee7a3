//! A road network with the landmarks that have been measured on it, and the memory of its searches.

use astar_core::roads::{JAM_FACTOR, Measure, RoadSpace, Roads, StreetId, Traffic};
use astar_core::{Error, LandmarkTable, NodeId, Outcome, PendingLandmarks, Rules, Search, TwoSided};
use astar_formats::roads::RoadOrigin;
use serde::Serialize;
use tsify::Tsify;

use super::{RoadHeuristic, RoadQuery};

/// How many landmarks the engine places when it is left to choose.
pub const LANDMARK_COUNT: usize = 8;
/// How many it measures to choose them from.
const CANDIDATES: usize = 2 * LANDMARK_COUNT;
/// Searches that are compared may each have landmarks of their own.
const KEPT_SETS: usize = 4;

pub struct Navigator {
    roads: Roads,
    origin: RoadOrigin,
    /// The last used is last.
    landmarks: Vec<(LandmarksKey, Measuring)>,
    pub(super) search: Search,
    pub(super) two_sided: TwoSided,
}

/// The measure, the junctions if they are given, and the streets that were closed.
type LandmarksKey = (Measure, Option<Vec<NodeId>>, Option<Vec<StreetId>>);

struct Measuring {
    pending: PendingLandmarks<RoadSpace>,
    /// Made by the first search after the measuring has ended.
    table: Option<LandmarkTable>,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct RoadsSummary {
    pub junctions: usize,
    pub streets: usize,
    /// In km/h, rounded up to a tenth, so that it is honest as shown.
    pub top_speed: f64,
    pub typical_speed: u32,
    pub jam_factor: u8,
    /// A good first trip.
    pub start: NodeId,
    pub goal: NodeId,
    pub origin: RoadOrigin,
}

impl Navigator {
    pub fn new((roads, origin): (Roads, RoadOrigin)) -> Navigator {
        Navigator { roads, origin, landmarks: Vec::new(), search: Search::new(), two_sided: TwoSided::default() }
    }

    pub fn of_city(seed: u32) -> Navigator {
        Navigator::new((Roads::city(seed), RoadOrigin::measured()))
    }

    pub fn roads(&self) -> &Roads {
        &self.roads
    }

    pub fn summary(&self) -> RoadsSummary {
        let (roads, (start, goal)) = (&self.roads, self.roads.long_trip());
        RoadsSummary {
            junctions: roads.ids().len(),
            streets: roads.streets().len(),
            top_speed: (roads.top_speed() * 10.0 - 1e-9).ceil() / 10.0,
            typical_speed: roads.typical_speed(),
            jam_factor: JAM_FACTOR,
            start,
            goal,
            origin: self.origin,
        }
    }

    /// Measures the query's landmarks for up to `budget` expansions. Returns the share done: 1 when nothing is left.
    pub fn prepare(&mut self, query: &RoadQuery, budget: u32) -> Result<f64, Error> {
        let Some(Measuring { pending, .. }) = self.landmarks_for(query)? else { return Ok(1.0) };
        Ok(if pending.advance(budget) { 1.0 } else { pending.progress() })
    }

    /// The search alone, with nothing for a picture.
    pub fn search(&mut self, query: &RoadQuery) -> Result<Outcome, Error> {
        let (space, weight) = (self.space(query)?, query.weight()?);
        Ok(match query.is_two_sided() {
            true => self.two_sided.run(&space, weight),
            false => self.search.run(&space, query.start, Rules::weighted(weight)),
        })
    }

    /// Where the query's landmarks stand.
    pub fn landmarks(&mut self, query: &RoadQuery) -> Result<Vec<NodeId>, Error> {
        while self.prepare(query, u32::MAX)? < 1.0 {}
        Ok(self.landmarks_for(query)?.map(|measured| measured.pending.landmarks.nodes().collect()).unwrap_or_default())
    }

    /// The space that the query asks about. Landmarks that `prepare` has not finished are measured now.
    pub fn space(&mut self, query: &RoadQuery) -> Result<RoadSpace, Error> {
        let (jams, closed) = (query.jams.as_deref().unwrap_or_default(), query.closed.as_deref().unwrap_or_default());
        let space = self.clear_space(query)?.with_traffic(Traffic::new(&self.roads, jams, closed));
        let junctions = self.roads.ids().len();
        if let Some(Measuring { pending, table }) = self.landmarks_for(query)? {
            while !pending.advance(u32::MAX) {}
            let table = match query.assumes_symmetry {
                Some(true) => &LandmarkTable::new(&pending.landmarks.assuming_symmetry(), junctions),
                _ => table.get_or_insert_with(|| LandmarkTable::new(&pending.landmarks, junctions)),
            };
            return Ok(space.with_straight_line(None).with_landmarks(table));
        }
        Ok(match query.heuristic {
            Some(RoadHeuristic::Straight) => space.with_straight_line(query.speed.filter(|&speed| speed > 0.0)),
            _ => space,
        })
    }

    /// With no traffic and no estimate.
    pub(super) fn clear_space(&self, query: &RoadQuery) -> Result<RoadSpace, Error> {
        RoadSpace::new(&self.roads, query.start, query.goal, query.measure.unwrap_or_default())
    }

    /// They are measured on a clear day, so no jam and no closure outdates them.
    fn landmarks_for(&mut self, query: &RoadQuery) -> Result<Option<&mut Measuring>, Error> {
        if query.heuristic.unwrap_or_default() != RoadHeuristic::Landmarks {
            return Ok(None);
        }
        let key = (query.measure.unwrap_or_default(), query.landmarks.clone(), query.measured_without.clone());
        if let Some(known) = self.landmarks.iter().position(|(known, _)| *known == key) {
            self.landmarks[known..].rotate_left(1);
        } else {
            let traffic = Traffic::new(&self.roads, &[], key.2.as_deref().unwrap_or_default());
            let space = self.clear_space(query)?.with_traffic(traffic);
            let pending = match &key.1 {
                Some(junctions) => PendingLandmarks::at(space, junctions, 0),
                None => PendingLandmarks::at(space, &[self.roads.far_junction()], CANDIDATES)
                    .map(|pending| pending.keeping(LANDMARK_COUNT)),
            };
            self.landmarks.push((key, Measuring { pending: pending?, table: None }));
            self.landmarks.drain(..self.landmarks.len().saturating_sub(KEPT_SETS));
        }
        Ok(self.landmarks.last_mut().map(|(_, measuring)| measuring))
    }
}
