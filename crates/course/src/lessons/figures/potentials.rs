//! A heuristic as a potential: the weights that it shifts, and its sums along a shortest path.

use serde::Serialize;
use tsify::Tsify;

use crate::SpaceAudit;
use astar_core::{Cost, Edge, Graph, NodeId, Space, Vertex};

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
