//! A road network with a trip, the day's traffic and a heuristic.

use std::sync::Arc;

use super::ground::{Place, chord};
use super::network::Exit;
use super::{Measure, Price, Roads, StreetId};
use crate::{Cost, Error, LandmarkTable, NodeId, Reversible, Space, TwoEnded};

/// How many times as long a jammed street takes.
pub const JAM_FACTOR: u8 = 5;
const CLOSED: u8 = 0;
/// Takes more off the straight line than floats can add to it, so that an exact estimate never overestimates.
const MARGIN: f64 = 1.0 - 1e-9;

/// Jams and closed streets. They only raise prices, so an estimate that knows nothing of them stays honest.
#[derive(Clone, Debug, Default)]
pub struct Traffic {
    /// For each street the factor of its time, or `CLOSED`. Empty on a clear day.
    factors: Arc<[u8]>,
}

impl Traffic {
    /// A street in both lists is closed. Numbers that no street has are ignored.
    pub fn new(roads: &Roads, jams: &[StreetId], closed: &[StreetId]) -> Traffic {
        if jams.is_empty() && closed.is_empty() {
            return Traffic::default();
        }
        let mut factors = vec![1; roads.streets().len()];
        for (streets, factor) in [(jams, JAM_FACTOR), (closed, CLOSED)] {
            for &street in streets {
                factors.get_mut(street as usize).into_iter().for_each(|slot| *slot = factor);
            }
        }
        Traffic { factors: factors.into() }
    }

    #[inline(always)]
    fn price(&self, exit: &Exit) -> Option<Price> {
        let factor = if (exit.street as usize) < self.factors.len() { self.factors[exit.street as usize] } else { 1 };
        let seconds = Cost::from_millionths(exit.price.seconds.millionths() * i64::from(factor));
        if factor == CLOSED { None } else { Some(Price { seconds, ..exit.price }) }
    }
}

/// [`Roads`] to search: on a clear day and with h = 0, unless told otherwise.
#[derive(Clone, Debug)]
pub struct RoadSpace {
    roads: Roads,
    ends: [NodeId; 2],
    places: [Place; 2],
    measure: Measure,
    traffic: Traffic,
    /// The millionths of h for a unit of the straight line.
    pace: f64,
    landmarks: Option<LandmarkTable>,
}

impl RoadSpace {
    /// The trip from `start` to `goal`.
    pub fn new(roads: &Roads, start: NodeId, goal: NodeId, measure: Measure) -> Result<RoadSpace, Error> {
        let ends = [start, goal];
        ends.into_iter().try_for_each(|end| Error::check_node(end, roads.ids().len()))?;
        let places = ends.map(|end| roads.0.places[end as usize]);
        Ok(RoadSpace {
            roads: roads.clone(),
            ends,
            places,
            measure,
            traffic: Traffic::default(),
            pace: 0.0,
            landmarks: None,
        })
    }

    /// With jams and closed streets.
    pub fn with_traffic(self, traffic: Traffic) -> RoadSpace {
        RoadSpace { traffic, ..self }
    }

    /// Takes the straight line for h. To give seconds it is divided by a speed in km/h: by default the network's top
    /// speed, which is honest.
    pub fn with_straight_line(self, speed: Option<f64>) -> RoadSpace {
        let a_metre = match self.measure {
            Measure::Seconds => 3.6 / speed.unwrap_or(self.roads.top_speed()),
            Measure::Metres => 1.0,
        };
        RoadSpace { pace: a_metre * self.roads.0.metres_a_unit * 1e6 * MARGIN, ..self }
    }

    /// Raises h to the landmarks' bound where that is larger. They must be measured on these roads by this measure.
    pub fn with_landmarks(self, landmarks: &LandmarkTable) -> RoadSpace {
        RoadSpace { landmarks: Some(landmarks.clone()), ..self }
    }

    /// The network.
    pub fn roads(&self) -> &Roads {
        &self.roads
    }

    /// The open streets that lead out of a junction, or into it.
    pub fn streets_at(&self, junction: NodeId, inward: bool) -> impl Iterator<Item = StreetId> {
        let lists = if inward { &self.roads.0.entries } else { &self.roads.0.exits };
        lists.of(junction).iter().filter(|exit| self.traffic.price(exit).is_some()).map(|exit| exit.street)
    }

    /// The best open street from one junction to the next, and its price today.
    pub fn street_between(&self, from: NodeId, to: NodeId) -> Option<(StreetId, Price)> {
        let exits = self.roads.0.exits.of(from).iter().filter(|exit| exit.far_end == to);
        let priced = exits.filter_map(|exit| Some((exit.street, self.traffic.price(exit)?)));
        priced.min_by_key(|&(_, price)| (price.by(self.measure), price))
    }

    #[inline(always)]
    fn straight_line(&self, junction: NodeId, end: usize) -> Cost {
        // Past this, g + h could overflow. A ceiling keeps h consistent.
        const MOST: f64 = 1e18;
        let millionths = chord(self.roads.0.places[junction as usize], self.places[end]) * self.pace;
        Cost::from_millionths(if millionths > MOST { MOST } else { millionths } as i64)
    }

    #[inline(always)]
    fn visit_open(&self, mut exits: &[Exit], mut visit: impl FnMut(NodeId, Cost)) {
        while let [exit, rest @ ..] = exits {
            if let Some(price) = self.traffic.price(exit) {
                visit(exit.far_end, price.by(self.measure));
            }
            exits = rest;
        }
    }
}

impl Space for RoadSpace {
    fn node_count(&self) -> usize {
        self.roads.0.places.len()
    }

    #[inline(always)]
    fn goal(&self) -> Option<NodeId> {
        Some(self.ends[1])
    }

    #[inline(always)]
    fn moves(&self, from: NodeId, visit: impl FnMut(NodeId, Cost)) {
        self.visit_open(self.roads.0.exits.of(from), visit);
    }

    #[inline(always)]
    fn estimate(&self, junction: NodeId) -> Cost {
        let line = self.straight_line(junction, 1);
        match &self.landmarks {
            Some(landmarks) => line.max(landmarks.bound(junction, self.ends[1])),
            None => line,
        }
    }
}

impl Reversible for RoadSpace {
    #[inline(always)]
    fn moves_into(&self, to: NodeId, visit: impl FnMut(NodeId, Cost)) {
        self.visit_open(self.roads.0.entries.of(to), visit);
    }
}

impl TwoEnded for RoadSpace {
    fn start(&self) -> NodeId {
        self.ends[0]
    }

    fn estimate_behind(&self, junction: NodeId) -> Cost {
        let line = self.straight_line(junction, 0);
        self.landmarks.as_ref().map_or(line, |landmarks| line.max(landmarks.bound(self.ends[0], junction)))
    }
}
