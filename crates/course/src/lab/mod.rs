//! The lab's own questions: why a path is dear, what a layer looks like, where to draw a graph, and whether a
//! benchmark's lengths come out.

mod detour;
mod guarantee;
mod layers;
mod layout;
mod limits;
mod random_map;
mod reshape;
mod scenario;
mod straight_line;

pub use detour::{Detour, DetourCause, explain_detour};
pub use guarantee::Guarantee;
pub use layers::{Measure, SHADES, measure_range, shades};
pub use layout::{Layout, lay_out};
pub use limits::{LIMITS, Limits};
pub use random_map::RandomMap;
pub use reshape::{nearest_reachable, resize};
pub use scenario::{ScenarioResult, ScenarioRun};
pub use straight_line::straight_estimates;

use super::Query;
use astar_core::PendingLandmarks;
use astar_core::{Error, Formula, Map, MapSpace};

/// Finds whatever the lab, or a search of the map, would refuse in this query.
pub fn check_query(map: &Map, query: &Query) -> Result<(), Error> {
    query.rules(map.cell_count())?;
    if query.landmarks.as_ref().is_some_and(|cells| cells.len() > LIMITS.landmarks) {
        return Err(Error::TooManyLandmarks { limit: LIMITS.landmarks });
    }
    let formula = query.heuristic.as_deref().map_or(Ok(Formula::manhattan()), Formula::parse)?;
    MapSpace::new(map, query.goal)?.with_formula(&formula)?;
    PendingLandmarks::new(map, query.landmarks.as_deref().unwrap_or_default(), false).map(drop)
}

/// The formula as a Python expression of `dx` and `dy` that gives the engine's h, in millionths. It may call `floor`,
/// `sqrt`, `pow` and `exact`, which rounds to millionths.
pub fn python_estimate(formula: &str) -> Result<String, Error> {
    Ok(Formula::parse(formula)?.to_python())
}
