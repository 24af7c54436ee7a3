//! A number at every node, as a shade.

use serde::Deserialize;
use tsify::Tsify;

use crate::{Cursor, Recording, SpaceAudit};
use astar_core::{Algorithm, Cost, NodeId, Space};

/// Shades are numbered from 1; 0 is a node without a value.
pub const SHADES: u8 = 12;

#[derive(Clone, Copy, PartialEq, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Measure {
    G,
    H,
    F,
    Remainder,
}

/// The measure at a node whose g, if it has one, is given. It only picks a shade, so floats will do.
#[inline(always)]
fn value(measure: Measure, recording: &Recording, audit: &SpaceAudit, node: NodeId, g: Option<Cost>) -> Option<f64> {
    let space = recording.space();
    let units = |cost: Cost| cost.millionths() as f64 * 1e-6;
    let h = || units(space.estimate(node)) * f64::from(recording.rules().weight_of_h().hundredths()) * 0.01;
    match measure {
        Measure::G => Some(units(g?)),
        Measure::F => match recording.rules().algorithm {
            Algorithm::Bfs | Algorithm::Dfs => None,
            Algorithm::Greedy => g.map(|_| h()),
            _ => Some(units(g?) + h()),
        },
        Measure::H => space.is_passable(node).then(h),
        Measure::Remainder => audit.remainder(node).map(units),
    }
}

/// The least and the greatest value over the whole search, so that a shade means the same at every step.
pub fn measure_range(measure: Measure, recording: &Recording, audit: &SpaceAudit) -> [f64; 2] {
    let mut range: Option<[f64; 2]> = None;
    let mut include = |node, g| {
        if let Some(value) = value(measure, recording, audit, node, g) {
            range = Some(range.map_or([value; 2], |[low, high]| [low.min(value), high.max(value)]));
        }
    };
    match measure {
        Measure::G | Measure::F => recording.events().iter().for_each(|event| include(event.node, Some(event.g))),
        Measure::H | Measure::Remainder => {
            (0..recording.space().node_count()).for_each(|node| include(node as NodeId, None))
        }
    }
    range.unwrap_or_default()
}

/// Each node's shade at the cursor.
pub fn shades(
    measure: Measure,
    recording: &Recording,
    cursor: &Cursor,
    audit: &SpaceAudit,
    [low, high]: [f64; 2],
) -> Vec<u8> {
    let scale = f64::from(SHADES) / (high - low).max(1e-6);
    let shade = |value: f64| 1 + (((value - low) * scale + 1e-6) as u8).min(SHADES - 1);
    let nodes = 0..recording.space().node_count() as NodeId;
    nodes
        .map(|node| value(measure, recording, audit, node, cursor.g(recording.trace(), node)).map_or(0, shade))
        .collect()
}
