//! Task 3.3: three landmarks that serve a whole day's trips.

use astar_core::NodeId;
use astar_core::roads::Point;
use serde::Serialize;
use tsify::Tsify;

use super::{CITY_SEED, SOUND, in_city};
use crate::roads::{Navigator, RoadHeuristic, RoadQuery};
use crate::task::{Grade, Kind, Question, Variant};

const COUNT: usize = 3;
/// In metres from the middle of the city. They run every way, so that no one side of it serves them all.
const TRIPS: [[Point; 2]; 6] = [
    [[-3000.0, -900.0], [2400.0, 900.0]],
    [[300.0, -2600.0], [-600.0, 2300.0]],
    [[2800.0, -1300.0], [-1900.0, 1400.0]],
    [[1900.0, 2200.0], [-1500.0, -1900.0]],
    [[-2900.0, 1200.0], [1200.0, -1200.0]],
    [[-300.0, 1100.0], [1500.0, -2400.0]],
];
/// Where the worked solution puts them.
const SOLUTION: [Point; COUNT] = [[41.0, 2970.0], [-3307.0, -1456.0], [3264.0, -1515.0]];
/// The expansions to come within, over all the trips.
const MOST_WORK: u32 = 3000;

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct PlacingTask {
    pub seed: u32,
    pub count: usize,
    pub trips: Vec<[NodeId; 2]>,
    pub most_work: u32,
}

#[derive(Debug, PartialEq, Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum PlacingFinding {
    /// The reply does not name three junctions.
    Unplaced,
    /// The expansions on each trip, and on all of them.
    Measured { work: Vec<u32>, total: u32 },
}

impl Kind for PlacingTask {
    const ALLOWS_TRIALS: bool = true;
    type Ask = ();
    type Step = ();
    type Finding = PlacingFinding;
}

/// The reply is the landmarks' junctions, with spaces between.
pub fn task() -> Variant<PlacingTask> {
    let nearest = |point| in_city(|city| city.roads().nearest(point, |_| true)).expect(SOUND);
    let trips: Vec<[NodeId; 2]> = TRIPS.iter().map(|ends| ends.map(nearest)).collect();
    let key = SOLUTION.map(|point| nearest(point).to_string()).join(" ");
    let given = PlacingTask { seed: CITY_SEED, count: COUNT, trips: trips.clone(), most_work: MOST_WORK };
    let question = Question::text((), vec![()], key, move |reply| {
        let Some(work) = in_city(|city| work_of(city, &trips, reply)) else {
            return Ok(Grade::unreadable(PlacingFinding::Unplaced));
        };
        let total = work.iter().sum();
        let grade = if total <= MOST_WORK { Grade::right } else { Grade::wrong };
        Ok(grade(PlacingFinding::Measured { work, total }))
    });
    Variant::fixed(given, vec![question])
}

fn work_of(city: &mut Navigator, trips: &[[NodeId; 2]], reply: &str) -> Option<Vec<u32>> {
    let landmarks: Vec<NodeId> = reply.split_whitespace().map(|word| word.parse().ok()).collect::<Option<_>>()?;
    let landmarks = Some(Some(landmarks).filter(|landmarks| landmarks.len() == COUNT)?);
    let work = trips.iter().map(|&[start, goal]| {
        let query =
            RoadQuery { landmarks: landmarks.clone(), ..RoadQuery::between(start, goal, RoadHeuristic::Landmarks) };
        Some(city.search(&query).ok()?.expanded)
    });
    work.collect()
}
