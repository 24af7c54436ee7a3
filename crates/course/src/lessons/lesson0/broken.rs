//! Searches with one of a beginner's mistakes in them.

use std::collections::VecDeque;

use astar_core::{Algorithm, Cost, Error, EventKind, Graph, GraphSpace, Map, NodeId, Rules};
use serde::Serialize;
use tsify::Tsify;

use crate::Recording;

/// A wave that remembers nothing is given up after this many expansions.
const MOST_EXPANSIONS: u32 = 1_000_000;

/// What a search has settled on.
#[derive(Debug, PartialEq, Serialize, Tsify)]
pub struct Prices {
    /// Each node's g.
    pub g: Vec<Option<Cost>>,
    pub path: Vec<NodeId>,
}

/// Dijkstra's search on a graph without parallel edges. Unless it `improves`, it keeps the first price that it finds
/// for each vertex, which is the same as not seeing the edges that would lower one.
pub fn dijkstra_prices(graph: &Graph, start: NodeId, goal: NodeId, improves: bool) -> Result<Prices, Error> {
    Error::check_node(start, graph.vertices().len())?;
    let recording = Recording::complete(GraphSpace::new(graph, goal)?, start, Rules::of(Algorithm::Dijkstra));
    let trace = recording.trace();
    if let Some(step) = trace.steps_of(EventKind::Improved, None).next().filter(|_| !improves) {
        let (from, to) = (trace.parent_at(step as usize), trace.events()[step as usize].node);
        let seen = graph.edges().iter().filter(|edge| (Some(edge.from), edge.to) != (from, to)).cloned().collect();
        return dijkstra_prices(&Graph::new(graph.vertices().to_vec(), seen)?, start, goal, improves);
    }
    let end = recording.cursor_at(trace.last_step());
    let g = (0..graph.vertices().len() as NodeId).map(|node| end.g(trace, node)).collect();
    Ok(Prices { g, path: recording.outcome().path })
}

#[derive(Debug, PartialEq, Serialize, Tsify)]
pub struct WaveVisits {
    /// How many times each cell was expanded.
    pub times: Vec<u32>,
    pub expanded: u32,
}

/// Breadth-first search up to the goal. Unless it `remembers`, it queues every neighbour each time.
pub fn wave_visits(map: &Map, start: NodeId, goal: NodeId, remembers: bool) -> Result<WaveVisits, Error> {
    Error::check_node(start, map.cell_count())?;
    let (mut times, mut expanded) = (vec![0; map.cell_count()], 0);
    let mut seen = vec![false; map.cell_count()];
    seen[start as usize] = true;
    let mut queue = VecDeque::from([start]);
    while let Some(cell) = queue.pop_front() {
        times[cell as usize] += 1;
        expanded += 1;
        if cell == goal || expanded == MOST_EXPANSIONS {
            break;
        }
        map.neighbours(cell, |near, _| {
            let was_seen = std::mem::replace(&mut seen[near as usize], true);
            if !(remembers && was_seen) {
                queue.push_back(near);
            }
        });
    }
    Ok(WaveVisits { times, expanded })
}
