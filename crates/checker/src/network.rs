//! A test as nodes and moves, whether it is a map under her rules or a graph. The engine's search gives its answers.

use astar_core::{Cost, NodeId, Rules, Search, Space};
use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::input::{Cell, GraphTest, MapTest, NodeName};

/// Numbers of hers that differ by less than this are taken to be equal.
pub const EPSILON: f64 = 1e-4;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, Tsify)]
pub struct Diagonals {
    /// The factor of the entered cell's cost.
    pub cost: f64,
    /// How many of the two cells beside the step must be open: 0, 1 or 2.
    pub sides: usize,
}

pub struct Network {
    names: Vec<NodeName>,
    moves: Vec<Vec<(NodeId, Cost)>>,
    /// A graph's h. A map has none.
    estimates: Vec<u32>,
    pub start: NodeName,
    pub goal: NodeName,
}

pub struct Route {
    pub cost: f64,
    pub nodes: Vec<NodeName>,
}

impl Network {
    pub fn of_map(map: &MapTest, diagonals: Option<Diagonals>) -> Network {
        let MapTest { grid, start, goal } = map;
        let open: Vec<Cell> = grid.cells().filter(|&cell| grid.is_open(cell)).collect();
        let step = |[row, col]: Cell, [down, right]: [i32; 2]| {
            let to = [row + down, col + right];
            let open_sides = [[to[0], col], [row, to[1]]].into_iter().filter(|&side| grid.is_open(side)).count();
            let is_straight = down == 0 || right == 0;
            let factor = if is_straight { 1.0 } else { diagonals.filter(|rule| open_sides >= rule.sides)?.cost };
            Some((open.binary_search(&to).ok()? as NodeId, Cost::from_f64(grid.get(to)? * factor)))
        };
        let around = [[-1, 0], [1, 0], [0, -1], [0, 1], [-1, -1], [-1, 1], [1, -1], [1, 1]];
        Network {
            moves: open.iter().map(|&cell| around.iter().filter_map(|&shift| step(cell, shift)).collect()).collect(),
            names: open.iter().copied().map(NodeName::Cell).collect(),
            estimates: Vec::new(),
            start: NodeName::Cell(*start),
            goal: NodeName::Cell(*goal),
        }
    }

    pub fn of_graph(graph: &GraphTest) -> Network {
        let name = |vertex| NodeName::Vertex(graph.name(vertex));
        let mut moves = vec![Vec::new(); graph.h.len()];
        for &(from, to, weight) in &graph.edges {
            moves[from].push((to as NodeId, Cost::whole(weight.into())));
        }
        Network {
            names: (0..graph.h.len()).map(name).collect(),
            moves,
            estimates: graph.h.clone(),
            start: name(graph.start),
            goal: name(graph.goal),
        }
    }

    /// Mountains are not nodes.
    pub fn has(&self, node: &NodeName) -> bool {
        self.id(node).is_some()
    }

    pub fn given_estimate(&self, node: &NodeName) -> Option<f64> {
        self.estimates.get(self.id(node)? as usize).copied().map(f64::from)
    }

    pub fn step_cost(&self, from: &NodeName, to: &NodeName) -> Option<f64> {
        let to = self.id(to)?;
        self.moves[self.id(from)? as usize].iter().find(|step| step.0 == to).map(|step| step.1.to_f64())
    }

    pub fn cheapest(&self, from: &NodeName, to: &NodeName) -> Option<Route> {
        let space = DescribedSpace {
            node_count: self.names.len(),
            goal: self.id(to)?,
            moves: &|from, visit| self.moves[from as usize].iter().for_each(|&(to, cost)| visit(to, cost)),
            estimate: &|_| Cost::ZERO,
        };
        let outcome = Search::new().run(&space, self.id(from)?, Rules::default());
        let nodes = outcome.path.iter().map(|&node| self.names[node as usize].clone()).collect();
        Some(Route { cost: outcome.cost?.to_f64(), nodes })
    }

    pub fn best(&self) -> Option<Route> {
        self.cheapest(&self.start, &self.goal)
    }

    pub fn distance(&self, from: &NodeName, to: &NodeName) -> f64 {
        self.cheapest(from, to).map_or(f64::INFINITY, |route| route.cost)
    }

    fn id(&self, node: &NodeName) -> Option<NodeId> {
        self.names.iter().position(|name| name == node).map(|index| index as NodeId)
    }
}

type Visit<'a> = &'a mut dyn FnMut(NodeId, Cost);

/// A space made of closures, so that the page carries one copy of the search for all that is checked here.
pub struct DescribedSpace<'a> {
    pub node_count: usize,
    pub goal: NodeId,
    pub moves: &'a dyn Fn(NodeId, Visit),
    pub estimate: &'a dyn Fn(NodeId) -> Cost,
}

impl Space for DescribedSpace<'_> {
    fn node_count(&self) -> usize {
        self.node_count
    }

    fn goal(&self) -> Option<NodeId> {
        Some(self.goal)
    }

    fn moves(&self, from: NodeId, mut visit: impl FnMut(NodeId, Cost)) {
        (self.moves)(from, &mut visit);
    }

    fn estimate(&self, node: NodeId) -> Cost {
        (self.estimate)(node)
    }
}
