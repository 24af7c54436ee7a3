//! The audit of a trip's estimate, and why its route is not the best.

use astar_core::roads::RoadSpace;
use astar_core::{Cost, Error, NodeId, PendingAudit, Score, Search, Space, Weight};
use serde::Serialize;
use tsify::Tsify;

use super::{Navigator, RoadQuery, Route};

/// Of weight·h, on the way to the query's goal.
#[derive(Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct TripReview {
    pub admissible: bool,
    pub consistent: bool,
    pub overestimates: Vec<NodeId>,
    /// The junction that is overestimated by the most.
    pub worst: Option<Forecast>,
    /// Nothing if the search found a best route, or none.
    pub detour: Option<RoadDetour>,
}

/// What weight·h says at a junction, and the truth.
#[derive(Clone, Copy, Debug, Serialize, Tsify)]
pub struct Forecast {
    pub junction: NodeId,
    pub h: Score,
    pub remainder: Cost,
}

#[derive(Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct RoadDetour {
    pub best: Route,
    pub optimum: Cost,
    /// What the search found.
    pub cost: Cost,
    /// For a search from one end: the first junction of the best route that it did not expand at its best cost.
    pub lost: Option<Forecast>,
    /// That junction was expanded too early, at a higher cost. Otherwise it was left waiting in the heap.
    pub was_closed: bool,
}

impl Navigator {
    pub fn review(&mut self, query: &RoadQuery) -> Result<TripReview, Error> {
        let (space, weight) = (self.space(query)?, query.weight()?);
        let mut pending = PendingAudit::new(&space, weight);
        while !pending.advance(&space, u32::MAX) {}
        let PendingAudit { audit, remainders, .. } = pending;
        let forecasts =
            audit.overestimates.iter().filter_map(|&junction| forecast(&space, weight, &remainders, junction));
        let excess = |forecast: &Forecast| forecast.h.to_f64() - forecast.remainder.to_f64();
        let worst = forecasts.max_by(|a, b| excess(a).total_cmp(&excess(b)));
        let dearer = self.search(query)?.cost.zip(remainders.g(query.start)).filter(|(cost, optimum)| cost > optimum);
        let detour = dearer.and_then(|(cost, optimum)| {
            let best = Route::along(&space, remainders.path_to(query.start).into_iter().rev().collect())?;
            let (mut lost, mut was_closed) = (None, false);
            if !query.is_two_sided() {
                let mut stops =
                    best.path.iter().filter_map(|&junction| forecast(&space, weight, &remainders, junction));
                let is_best = |stop: &Forecast| self.search.g(stop.junction) == Some(optimum - stop.remainder);
                lost = stops.find(|stop| !(self.search.is_closed(stop.junction) && is_best(stop)));
                was_closed = lost.is_some_and(|stop| self.search.is_closed(stop.junction));
            }
            Some(RoadDetour { best, optimum, cost, lost, was_closed })
        });
        let (admissible, consistent) = (audit.is_admissible(), audit.is_consistent());
        Ok(TripReview { admissible, consistent, overestimates: audit.overestimates, worst, detour })
    }
}

fn forecast(space: &RoadSpace, weight: Weight, remainders: &Search, junction: NodeId) -> Option<Forecast> {
    Some(Forecast { junction, h: weight * space.estimate(junction), remainder: remainders.g(junction)? })
}
