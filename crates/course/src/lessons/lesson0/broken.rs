//! Searches with one of a beginner's mistakes in them.

use std::cell::RefCell;
use std::collections::VecDeque;

use astar_core::{Algorithm, Cost, Error, Map, NodeId, Search, Space, Strategy};
use serde::Serialize;
use tsify::Tsify;

/// A wave that remembers nothing is given up after this many expansions.
const MOST_EXPANSIONS: u32 = 1_000_000;

/// What a search has settled on.
#[derive(Debug, PartialEq, Serialize, Tsify)]
pub struct Prices {
    /// Each node's g.
    pub g: Vec<Option<Cost>>,
    pub path: Vec<NodeId>,
}

/// Dijkstra's search. Unless it `improves`, it keeps the first price that it finds for each node.
pub fn dijkstra_prices(space: &impl Space, start: NodeId, improves: bool) -> Prices {
    let mut found = vec![false; space.node_count()];
    if let Some(start) = found.get_mut(start as usize) {
        *start = true;
    }
    let (mut search, strategy) = (Search::new(), Strategy::of(Algorithm::Dijkstra));
    let outcome = if improves {
        search.run_with(space, start, strategy)
    } else {
        search.run_with(&FirstOffers { space, found: RefCell::new(found) }, start, strategy)
    };
    Prices { g: (0..space.node_count() as NodeId).map(|node| search.g(node)).collect(), path: outcome.path }
}

/// A space that offers only the first move into each node.
struct FirstOffers<'a, S> {
    space: &'a S,
    found: RefCell<Vec<bool>>,
}

impl<S: Space> Space for FirstOffers<'_, S> {
    fn node_count(&self) -> usize {
        self.space.node_count()
    }

    fn goal(&self) -> Option<NodeId> {
        self.space.goal()
    }

    fn estimate(&self, _: NodeId) -> Cost {
        Cost::ZERO
    }

    fn moves(&self, from: NodeId, mut visit: impl FnMut(NodeId, Cost)) {
        self.space.moves(from, |to, cost| {
            let was_found = std::mem::replace(&mut self.found.borrow_mut()[to as usize], true);
            if !was_found {
                visit(to, cost);
            }
        });
    }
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
        let mut neighbours = Vec::new();
        map.neighbours(cell, |near, _| neighbours.push(near));
        neighbours.sort_unstable();
        neighbours.retain(|&near| !(std::mem::replace(&mut seen[near as usize], true) && remembers));
        queue.extend(neighbours);
    }
    Ok(WaveVisits { times, expanded })
}
