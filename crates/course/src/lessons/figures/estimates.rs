//! How good a heuristic is at each node, and what a perfect one costs.

use crate::{Recording, SpaceAudit};
use astar_core::{Cost, NodeId, Rules, Search, Space};

/// The grade of an h that reaches the true remainder.
pub const EXACT: u8 = 5;

/// For each node, 1 plus the whole quarters of its true remainder that h covers; 0 where there is no remainder.
pub fn tightness(audit: &SpaceAudit) -> Vec<u8> {
    let space = audit.space();
    let grade = |h: Cost, remainder: Cost| {
        if h >= remainder { EXACT } else { 1 + (4 * h.millionths().max(0) / remainder.millionths().max(1)) as u8 }
    };
    let nodes = 0..space.node_count() as NodeId;
    nodes.map(|node| audit.remainder(node).map_or(0, |remainder| grade(space.estimate(node), remainder))).collect()
}

/// For each node, the expansions that Dijkstra's algorithm takes to find its exact h. Only nodes that the recorded
/// search queued need one, and each needs it once.
pub fn nested_work(outer: &Recording) -> Vec<u32> {
    let mut work = vec![0; outer.space().node_count()];
    let mut inner = Search::new();
    for event in outer.events() {
        if work[event.node as usize] == 0 {
            work[event.node as usize] = inner.run(outer.space(), event.node, Rules::DIJKSTRA).expanded;
        }
    }
    work
}
