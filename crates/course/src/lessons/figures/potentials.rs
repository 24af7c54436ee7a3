//! A heuristic as a potential: the weights that it shifts, and its sums along a shortest path.

use serde::Serialize;
use tsify::Tsify;

use crate::{Recording, SpaceAudit};
use astar_core::{Cost, Edge, EventKind, Graph, NodeId, Space, Vertex};

/// The graph with weights w + h(to) − h(from) and no heuristic. A weight may come out negative, but never a cycle.
pub fn reduced(graph: &Graph) -> Graph {
    let h = |node: NodeId| graph.vertices()[node as usize].h;
    let edges = graph.edges().iter().map(|&edge| Edge { weight: edge.weight + h(edge.to) - h(edge.from), ..edge });
    let vertices = graph.vertices().iter().map(|vertex| Vertex { h: Cost::ZERO, ..vertex.clone() });
    Graph::link(vertices.collect(), edges.collect())
}

#[derive(Debug, PartialEq, Serialize, Tsify)]
pub struct Waypoint {
    pub node: NodeId,
    pub g: Cost,
    pub h: Cost,
    pub f: Cost,
}

/// The nodes of a shortest path from `start`, with the unweighted h.
pub fn waypoints(audit: &SpaceAudit, start: NodeId) -> Vec<Waypoint> {
    let remainder = |node| audit.remainder(node).unwrap_or_default();
    let waypoint = |node| {
        let (g, h) = (remainder(start) - remainder(node), audit.space().estimate(node));
        Waypoint { node, g, h, f: g + h }
    };
    audit.shortest_path(start).into_iter().map(waypoint).collect()
}

/// Where a search that missed the shortest path lost it: the step of that path on which f falls, nearest to the first
/// node that was not expanded with its true g. Negative edges elsewhere did no harm.
pub fn losing_step(audit: &SpaceAudit, start: NodeId, search: &Recording) -> Option<(NodeId, NodeId)> {
    let path = waypoints(audit, start);
    let is_settled = |point: &Waypoint| {
        search
            .events()
            .iter()
            .any(|event| (event.kind, event.node, event.g) == (EventKind::Expanded, point.node, point.g))
    };
    if path.last().is_none_or(is_settled) {
        return None;
    }
    let lost = path.iter().position(|point| !is_settled(point))?;
    let falls = (1..path.len()).filter(|&to| path[to].f < path[to - 1].f);
    // The start is expanded whatever its h, so a fall on the first step puts nothing off.
    let to = falls.filter(|&to| to > 1).min_by_key(|&to| to.abs_diff(lost))?;
    Some((path[to - 1].node, path[to].node))
}
