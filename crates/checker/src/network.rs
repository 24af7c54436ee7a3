//! A test as nodes and moves, whether it is a map under her rules or a graph. The engine's search gives its answers.

use std::collections::BTreeMap;

use astar_core::{Cost, NodeId, Rules, Search, Space};
use serde::{Deserialize, Serialize};
use tsify::Tsify;

use crate::input::{Cell, GraphTest, MOUNTAIN, MapTest, NodeName, ProgramInput};

/// Numbers of hers that differ by less than this are taken to be equal.
pub const EPSILON: f64 = 1e-4;

const AROUND: [Cell; 8] = [[1, 0], [0, 1], [-1, 0], [0, -1], [-1, -1], [-1, 1], [1, -1], [1, 1]];
const KNIGHT: [Cell; 8] = [[1, 2], [2, 1], [-1, 2], [-2, 1], [1, -2], [2, -1], [-1, -2], [-2, -1]];

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Moves {
    Four,
    /// Only right and down.
    Forward,
    Knight,
    /// A diagonal step costs `factor` times the cell and `extra`. Of the two cells beside it, `sides` must be open.
    Eight {
        factor: f64,
        extra: f64,
        sides: usize,
    },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct MapRules {
    /// By the number in a cell, with nothing for a wall. Without them a cell holds its own price.
    pub prices: Option<Vec<Option<f64>>>,
    pub moves: Moves,
}

pub struct Network {
    names: Vec<NodeName>,
    ids: BTreeMap<NodeName, NodeId>,
    moves: Vec<Vec<(NodeId, Cost)>>,
    /// A graph's h. A map has none.
    estimates: Vec<f64>,
    pub start: NodeName,
    pub goal: NodeName,
}

pub struct Route {
    pub cost: f64,
    pub nodes: Vec<NodeName>,
}

impl Moves {
    pub fn is_sound(self) -> bool {
        let Moves::Eight { factor, extra, sides } = self else { return true };
        (0.0..=100.0).contains(&factor) && (0.0..=100.0).contains(&extra) && sides <= 2
    }

    pub fn shifts(self) -> &'static [Cell] {
        match self {
            Moves::Four => &AROUND[..4],
            Moves::Forward => &AROUND[..2],
            Moves::Knight => &KNIGHT,
            Moves::Eight { .. } => &AROUND,
        }
    }
}

impl MapRules {
    pub const OF_TASKS: MapRules = MapRules { prices: None, moves: Moves::Four };

    /// Nothing for a wall, or outside the map.
    pub fn price(&self, map: &MapTest, cell: Cell) -> Option<f64> {
        let held = map.grid.get(cell)?;
        match &self.prices {
            Some(prices) => *prices.get(held as usize)?,
            None => (held != MOUNTAIN).then_some(held),
        }
    }

    pub fn open_sides(&self, map: &MapTest, from: Cell, to: Cell) -> usize {
        [[to[0], from[1]], [from[0], to[1]]].into_iter().filter(|&side| self.price(map, side).is_some()).count()
    }

    pub fn step_price(&self, price: f64, is_diagonal: bool) -> f64 {
        match self.moves {
            Moves::Eight { factor, extra, .. } if is_diagonal => price * factor + extra,
            _ => price,
        }
    }

    fn step(&self, map: &MapTest, from: Cell, [down, right]: Cell) -> Option<(Cell, f64)> {
        let to = [from[0] + down, from[1] + right];
        let is_diagonal = down != 0 && right != 0;
        let is_shut =
            matches!(self.moves, Moves::Eight { sides, .. } if is_diagonal && self.open_sides(map, from, to) < sides);
        (!is_shut).then_some((to, self.step_price(self.price(map, to)?, is_diagonal)))
    }
}

impl Network {
    /// Nothing for a test that is no search.
    pub fn of(input: &ProgramInput, rules: &MapRules) -> Option<Network> {
        match input {
            ProgramInput::Map(map) => Some(Network::of_map(map, rules)),
            ProgramInput::Graph(graph) => Some(Network::of_graph(graph)),
            _ => None,
        }
    }

    pub fn of_map(map: &MapTest, rules: &MapRules) -> Network {
        let open: Vec<Cell> = map.grid.cells().filter(|&cell| rules.price(map, cell).is_some()).collect();
        let moves_from = |&cell: &Cell| {
            let steps = rules.moves.shifts().iter().filter_map(|&shift| rules.step(map, cell, shift));
            steps
                .filter_map(|(to, cost)| Some((open.binary_search(&to).ok()? as NodeId, Cost::from_f64(cost))))
                .collect()
        };
        let names = open.iter().copied().map(NodeName::Cell).collect();
        Network::new(names, open.iter().map(moves_from).collect(), [map.start, map.goal].map(NodeName::Cell))
    }

    pub fn of_graph(graph: &GraphTest) -> Network {
        let names: Vec<_> = graph.names.iter().cloned().map(NodeName::Vertex).collect();
        let mut moves = vec![Vec::new(); names.len()];
        for (from, to, weight) in graph.arrows() {
            moves[from].push((to as NodeId, Cost::from_f64(weight)));
        }
        let ends = [graph.start, graph.goal].map(|end| names[end].clone());
        Network { estimates: graph.h.clone(), ..Network::new(names, moves, ends) }
    }

    fn new(names: Vec<NodeName>, moves: Vec<Vec<(NodeId, Cost)>>, [start, goal]: [NodeName; 2]) -> Network {
        Network { ids: names.iter().cloned().zip(0..).collect(), names, moves, estimates: Vec::new(), start, goal }
    }

    /// Mountains are not nodes.
    pub fn has(&self, node: &NodeName) -> bool {
        self.ids.contains_key(node)
    }

    pub fn given_estimate(&self, node: &NodeName) -> Option<f64> {
        self.estimates.get(self.id(node)? as usize).copied()
    }

    pub fn neighbours(&self, node: &NodeName) -> impl Iterator<Item = &NodeName> {
        self.id(node).into_iter().flat_map(|id| &self.moves[id as usize]).map(|step| &self.names[step.0 as usize])
    }

    pub fn step_cost(&self, from: &NodeName, to: &NodeName) -> Option<f64> {
        let to = self.id(to)?;
        let steps = self.moves[self.id(from)? as usize].iter().filter(|step| step.0 == to);
        steps.map(|step| step.1).min().map(Cost::to_f64)
    }

    /// Nothing unless it leads from the start to the goal by allowed moves.
    pub fn path_cost(&self, path: &[NodeName]) -> Option<f64> {
        if path.first() != Some(&self.start) || path.last() != Some(&self.goal) {
            return None;
        }
        let sum: f64 = path.windows(2).map(|pair| self.step_cost(&pair[0], &pair[1])).sum::<Option<f64>>()?;
        Some((sum * 1e6).round() / 1e6 + 0.0)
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
        self.ids.get(node).copied()
    }
}

type Visit<'a> = &'a mut dyn FnMut(NodeId, Cost);

/// A space made of closures.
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
