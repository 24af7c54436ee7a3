//! A search with all that the picture shows of it.

use astar_core::roads::{RoadSpace, StreetId};
use astar_core::{Cost, Error, Event, EventKind, NodeId, Outcome, Rules, Score, Side, Space, Status, TwoEnded, Weight};
use serde::Serialize;
use tsify::Tsify;

use super::{Navigator, RoadQuery, Route};

#[derive(Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct TripFacts {
    pub status: Status,
    /// By the query's measure.
    pub cost: Option<Cost>,
    /// h at the start, without the weight.
    pub estimate: Cost,
    pub expanded: u32,
    pub route: Option<Route>,
    pub landmarks: Vec<NodeId>,
    /// Of a search from both ends: its first meeting, and each one that was better than those before.
    pub meetings: Vec<Meeting>,
    /// Of a search from both ends: the two least keys with which it stopped.
    pub last_keys: Option<[Score; 2]>,
    pub impasse: Option<Impasse>,
}

pub struct Trip {
    pub facts: TripFacts,
    pub light: Light,
}

/// The search as it spreads. A junction or a street is its number doubled, plus 1 on the side of the goal.
#[derive(Debug, Default)]
pub struct Light {
    /// The expanded junctions, in order.
    pub junctions: Vec<u32>,
    /// The g of each.
    pub costs: Vec<f32>,
    /// The streets, in the order in which the search first looked along them.
    pub streets: Vec<u32>,
    /// How many streets that is after each expansion.
    pub counts: Vec<u32>,
    /// If the trip is impossible, the streets that the car can get to, as plain numbers.
    pub reach: Vec<StreetId>,
}

#[derive(Debug, Serialize, Tsify)]
pub struct Meeting {
    /// The expansions up to it.
    pub expanded: u32,
    pub junction: NodeId,
    pub route: Route,
}

/// Why a trip is impossible, and where the car can get to.
#[derive(Debug, PartialEq, Serialize, Tsify)]
pub struct Impasse {
    pub cause: ImpasseCause,
    /// How many junctions, the start among them.
    pub reachable: usize,
    /// Of those, the nearest to the goal.
    pub nearest: NodeId,
    /// How far that is from the goal in the picture.
    pub gap: f32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum ImpasseCause {
    /// It would be possible with no street closed.
    Closed,
    /// It would be if every street were two-way.
    OneWay,
    /// No streets join the ends at all.
    Apart,
}

/// Each expansion: its side, its junction and its g.
type Expansions = Vec<(Side, NodeId, Cost)>;

impl Navigator {
    pub fn trip(&mut self, query: &RoadQuery) -> Result<Trip, Error> {
        let (space, weight) = (self.space(query)?, query.weight()?);
        let (mut expansions, mut meetings) = (Expansions::new(), Vec::new());
        let outcome = match query.is_two_sided() {
            true => self.watch_both_sides(&space, weight, &mut expansions, &mut meetings),
            false => self.watch(&space, weight, &mut expansions),
        };
        let mut light = light_of(&space, &expansions);
        let last_keys = query.is_two_sided().then(|| self.two_sided.keys(&space)).flatten();
        let mut impasse = None;
        if outcome.status == Status::Unreachable {
            if query.is_two_sided() {
                expansions.clear();
                self.watch(&space, Weight::ZERO, &mut expansions);
            }
            light.reach = light_of(&space, &expansions).streets.iter().map(|street| street / 2).collect();
            impasse = Some(self.impasse(query, expansions.len())?);
        }
        let Outcome { status, cost, expanded, path, .. } = outcome;
        let (route, landmarks) = (Route::along(&space, path), self.landmarks(query)?);
        let estimate = space.estimate(query.start);
        let facts = TripFacts { status, cost, estimate, expanded, route, landmarks, meetings, last_keys, impasse };
        Ok(Trip { facts, light })
    }

    fn watch(&mut self, space: &RoadSpace, weight: Weight, expansions: &mut Expansions) -> Outcome {
        self.search.start(space, space.start(), Rules::weighted(weight), |_| {});
        self.search.advance(space, u32::MAX, |event| note(expansions, Side::Forward, event));
        self.search.outcome(space)
    }

    fn watch_both_sides(
        &mut self,
        space: &RoadSpace,
        weight: Weight,
        expansions: &mut Expansions,
        meetings: &mut Vec<Meeting>,
    ) -> Outcome {
        let search = &mut self.two_sided;
        search.start(space, weight);
        while search.status().is_none() {
            let before = search.meeting();
            search.step(space, |side, event| note(expansions, side, event));
            if let Some((junction, _)) = search.meeting().filter(|&meeting| Some(meeting) != before) {
                let Outcome { expanded, path, .. } = search.outcome();
                meetings.extend(Route::along(space, path).map(|route| Meeting { expanded, junction, route }));
            }
        }
        search.outcome()
    }

    /// The last one-sided search must be this query's, which has expanded all that the car can reach.
    fn impasse(&mut self, query: &RoadQuery, reachable: usize) -> Result<Impasse, Error> {
        let (roads, open) = (self.roads().clone(), self.clear_space(query)?);
        let goal = roads.positions()[query.goal as usize];
        let nearest = roads.nearest(goal, |junction| self.search.g(junction).is_some()).unwrap_or(query.start);
        let [x, y] = roads.positions()[nearest as usize];
        let has_closures = query.closed.as_ref().is_some_and(|closed| !closed.is_empty());
        let cause = if has_closures && self.search.run(&open, query.start, Rules::DIJKSTRA).status == Status::Found {
            ImpasseCause::Closed
        } else if roads.are_joined(query.start, query.goal) {
            ImpasseCause::OneWay
        } else {
            ImpasseCause::Apart
        };
        Ok(Impasse { cause, reachable, nearest, gap: (x - goal[0]).hypot(y - goal[1]) })
    }
}

#[inline(always)]
fn note(expansions: &mut Expansions, side: Side, event: Event) {
    if event.kind == EventKind::Expanded {
        expansions.push((side, event.node, event.g));
    }
}

fn light_of(space: &RoadSpace, expansions: &Expansions) -> Light {
    let (mut light, mut is_lit) = (Light::default(), vec![false; space.roads().streets().len()]);
    for &(side, junction, g) in expansions {
        for street in space.streets_at(junction, side == Side::Backward) {
            if !std::mem::replace(&mut is_lit[street as usize], true) {
                light.streets.push(2 * street + side as u32);
            }
        }
        light.junctions.push(2 * junction + side as u32);
        light.costs.push(g.to_f64() as f32);
        light.counts.push(light.streets.len() as u32);
    }
    light
}
