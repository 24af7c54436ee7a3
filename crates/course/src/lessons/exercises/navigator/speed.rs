//! Task 3.1: by which speed may the straight line be divided?

use astar_core::roads::{Class, Measure, RoadSpace, Roads};
use astar_core::{Cost, NodeId, Space};
use serde::Serialize;
use tsify::Tsify;

use super::{CITY_SEED, SOUND, in_city};
use crate::roads::{Navigator, RoadHeuristic, RoadQuery};
use crate::task::{Grade, Kind, Question, Variant};

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct SpeedTask {
    pub seed: u32,
    /// Each speed in km/h, from the lowest, with its share of the city's roads.
    pub speeds: Vec<(u32, f64)>,
    pub ring_speed: u32,
    pub top_speed: u32,
}

#[derive(Debug, PartialEq, Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum SpeedFinding {
    NoSpeed,
    /// On the trip from `start` to `goal` it promises more than the trip takes.
    Overestimates {
        speed: Cost,
        start: NodeId,
        goal: NodeId,
        estimate: Cost,
        seconds: Cost,
    },
    /// Honest, but on this trip it takes more expansions than the top speed does.
    Weak {
        speed: Cost,
        expanded: u32,
        at_top: u32,
    },
    /// Below the top speed, but by so little that no street of this city is straight enough to refute it.
    Narrow,
}

impl Kind for SpeedTask {
    type Ask = ();
    type Step = ();
    type Finding = SpeedFinding;
}

pub fn task() -> Variant<SpeedTask> {
    let given = in_city(|city| given(city.roads()));
    let top = Cost::whole(given.top_speed.into());
    let question = Question::number((), vec![()], top, move |speed| in_city(|city| judge(city, speed, top)));
    Variant::fixed(given, vec![question])
}

fn given(roads: &Roads) -> SpeedTask {
    let total: f64 = roads.speeds().iter().map(|(_, metres)| metres).sum();
    let is_ring = |way: u32| roads.ways()[way as usize].class == Class::Highway;
    let ring = roads
        .streets()
        .iter()
        .find(|street| roads.stretches()[street.stretches.clone()].iter().all(|stretch| is_ring(stretch.way)));
    let price = ring.and_then(|street| street.prices[0]).expect("a city has a ring road");
    SpeedTask {
        seed: CITY_SEED,
        speeds: roads.speeds().iter().map(|&(speed, metres)| (speed, metres / total)).collect(),
        ring_speed: (3.6 * price.metres.to_f64() / price.seconds.to_f64()).round() as u32,
        top_speed: roads.top_speed().round() as u32,
    }
}

fn judge(city: &mut Navigator, speed: Cost, top: Cost) -> Grade<SpeedFinding> {
    if speed < Cost::whole(1) {
        return Grade::unreadable(SpeedFinding::NoSpeed);
    }
    if speed < top {
        return worst_street(city, speed).map_or(Grade::right(SpeedFinding::Narrow), Grade::wrong);
    }
    let (start, goal) = city.roads().long_trip();
    let [expanded, at_top] = [speed, top].map(|speed| {
        let query =
            RoadQuery { speed: Some(speed.to_f64()), ..RoadQuery::between(start, goal, RoadHeuristic::Straight) };
        city.search(&query).expect(SOUND).expanded
    });
    Grade::partly(SpeedFinding::Weak { speed, expanded, at_top })
}

/// The street whose time is overestimated by the most. If none is, the estimate is consistent for every goal.
fn worst_street(city: &mut Navigator, speed: Cost) -> Option<SpeedFinding> {
    let roads = city.roads().clone();
    let overestimates =
        roads.streets().iter().flat_map(|street| [0, 1].map(|side| (street, side))).filter_map(|(street, side)| {
            let (start, goal) = (street.ends[side], street.ends[1 - side]);
            let space = RoadSpace::new(&roads, start, goal, Measure::Seconds).expect(SOUND);
            let estimate = space.with_straight_line(Some(speed.to_f64())).estimate(start);
            Some((estimate - street.prices[side]?.seconds, start, goal, estimate))
        });
    let (_, start, goal, estimate) = overestimates.max().filter(|&(excess, ..)| excess > Cost::ZERO)?;
    let seconds = city.search(&RoadQuery::between(start, goal, RoadHeuristic::None)).expect(SOUND).cost?;
    Some(SpeedFinding::Overestimates { speed, start, goal, estimate, seconds })
}
