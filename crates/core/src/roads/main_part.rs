//! The largest set of nodes that can all reach each other, by Kosaraju's two passes.

use super::lists::Lists;
use crate::NodeId;

pub fn main_part(node_count: usize, moves: impl Iterator<Item = (NodeId, NodeId)> + Clone) -> Vec<NodeId> {
    let along = Lists::new(node_count, moves.clone());
    let against = Lists::new(node_count, moves.map(|(from, to)| (to, from)));
    let mut is_seen = vec![false; node_count];
    let finished: Vec<NodeId> =
        (0..node_count as NodeId).flat_map(|root| explore(&along, root, &mut is_seen)).collect();
    is_seen.fill(false);
    let parts = finished.into_iter().rev().map(|root| explore(&against, root, &mut is_seen));
    parts.max_by_key(Vec::len).unwrap_or_default()
}

/// The unseen nodes within reach of `root`, in the order that a depth-first walk leaves them.
fn explore(moves: &Lists<NodeId>, root: NodeId, is_seen: &mut [bool]) -> Vec<NodeId> {
    let mut is_new = |node: NodeId| !std::mem::replace(&mut is_seen[node as usize], true);
    let mut finished = Vec::new();
    let mut stack = Vec::from_iter(is_new(root).then(|| (root, moves.of(root).iter())));
    while let Some((node, rest)) = stack.last_mut() {
        if let Some(&next) = rest.find(|&&next| is_new(next)) {
            stack.push((next, moves.of(next).iter()));
        } else {
            finished.push(*node);
            stack.pop();
        }
    }
    finished
}
