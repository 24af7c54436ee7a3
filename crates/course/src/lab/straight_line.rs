//! An honest h for a graph that is drawn: the distance to the goal, at the cheapest rate that any edge offers.

use astar_core::{Cost, Graph, NodeId, limits};

const MILLION: i64 = 1_000_000;

/// A consistent h for each vertex. It has no more decimals than the weights have. A vertex without a position is at 0 0.
pub fn straight_estimates(graph: &Graph, goal: NodeId) -> Vec<Cost> {
    let place =
        |node: NodeId| graph.vertices().get(node as usize).and_then(|vertex| vertex.position).unwrap_or_default();
    let distance = |from, to| (place(from).0 - place(to).0).hypot(place(from).1 - place(to).1);
    let edges = graph.edges();
    let rates = edges.iter().map(|edge| edge.weight.millionths() as f64 / distance(edge.from, edge.to));
    let rate = rates.filter(|rate| rate.is_finite()).min_by(f64::total_cmp).unwrap_or(0.0);
    let mut unit = MILLION;
    while edges.iter().any(|edge| edge.weight.millionths() % unit != 0) {
        unit /= 10;
    }
    // Rounding down to the weights' own unit keeps the triangle inequality. The nudge keeps 5 from becoming 4.
    let estimate = |node| ((rate * distance(node, goal) / unit as f64 + 1e-9) as i64).saturating_mul(unit);
    let mut estimates: Vec<i64> =
        (0..graph.vertices().len() as NodeId).map(|node| estimate(node).min(limits::GIVEN_NUMBER * MILLION)).collect();
    // Exact arithmetic has the last word over the floats.
    let excess = |estimates: &[i64], index: usize| {
        let edge = &edges[index];
        estimates[edge.from as usize] - estimates[edge.to as usize] - edge.weight.millionths()
    };
    while let Some(index) = (0..edges.len()).find(|&index| excess(&estimates, index) > 0) {
        estimates[edges[index].from as usize] -= excess(&estimates, index);
    }
    estimates.into_iter().map(Cost::from_millionths).collect()
}
