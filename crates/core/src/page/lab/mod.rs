//! The lab's own questions: why a path is dear, what a layer looks like, where to draw a graph, and whether a
//! benchmark's lengths come out.

mod detour;
mod layers;
mod layout;
mod reshape;
mod scenario;

pub use detour::{Detour, explain_detour};
pub use layers::{Measure, SHADES, measure_range, shades};
pub use layout::lay_out;
pub use reshape::{move_into, nearest_reachable, resize, swap_walls};
pub use scenario::{ScenarioResult, ScenarioRun};

use crate::{Error, Formula};

/// The formula as a Python expression of `dx` and `dy` that gives the engine's h, in millionths. It may call `floor`,
/// `sqrt`, `pow` and `exact`, which rounds to millionths. `spell` prints a float so that it reads back the same.
pub fn python_estimate(formula: &str, spell: &dyn Fn(f64) -> String) -> Result<String, Error> {
    Ok(Formula::parse(formula)?.to_python(spell))
}
