//! Three A*s in four directions with Manhattan distance. Each builds its path; what it can prepare is not timed.

use astar_core::{Map, MapSpace, NodeId, Rules, Search, Space, TieBreak};
use petgraph::graph::{DiGraph, NodeIndex};

use crate::courses::whole;

/// The cost of the path from a start to a goal.
type Finder = Box<dyn FnMut(NodeId, NodeId) -> Option<u32>>;

pub struct Contender {
    pub name: &'static str,
    pub search: Finder,
}

/// Ours runs with both orders of ties. Each crate has one order, built in.
pub fn all(map: &Map) -> [Contender; 4] {
    [
        Contender { name: "astar-core", search: ours(map.clone(), TieBreak::Index) },
        Contender { name: "astar-core, deeper", search: ours(map.clone(), TieBreak::Deeper) },
        Contender { name: "pathfinding", search: pathfinding(map) },
        Contender { name: "petgraph", search: petgraph(map) },
    ]
}

fn ours(map: Map, tie_break: TieBreak) -> Finder {
    let (mut search, rules) = (Search::new(), Rules { tie_break, ..Rules::default() });
    Box::new(move |start, goal| search.run(&MapSpace::new(&map, goal).ok()?, start, rules).cost.map(whole))
}

/// Nodes are (row, column), and their successors come without an allocation.
fn pathfinding(map: &Map) -> Finder {
    let (rows, cols) = (map.rows(), map.cols());
    let costs: Vec<u32> = map.costs().map(|cost| cost.map_or(0, whole)).collect();
    Box::new(move |start, goal| {
        let (start, goal) = ((start / cols, start % cols), (goal / cols, goal % cols));
        let successors = |&(row, col): &(u32, u32)| {
            [(row.wrapping_sub(1), col), (row, col.wrapping_sub(1)), (row, col + 1), (row + 1, col)]
                .into_iter()
                .filter(|&(row, col)| row < rows && col < cols)
                .map(|(row, col)| ((row, col), costs[(row * cols + col) as usize]))
                .filter(|&(_, cost)| cost > 0)
        };
        let found = pathfinding::prelude::astar(&start, successors, |&at| manhattan(at, goal), |&at| at == goal);
        found.map(|(_, cost)| cost)
    })
}

/// The graph is built beforehand, with each node's position as its weight.
fn petgraph(map: &Map) -> Finder {
    let space = MapSpace::new(map, 0).unwrap();
    let cells = 0..map.cell_count() as NodeId;
    let mut graph = DiGraph::<(u32, u32), u32>::new();
    for cell in cells.clone() {
        graph.add_node(map.position(cell));
    }
    for from in cells.filter(|&cell| space.is_passable(cell)) {
        space.moves(from, |to, cost| _ = graph.add_edge(from.into(), to.into(), whole(cost)));
    }
    Box::new(move |start, goal| {
        let goal = NodeIndex::from(goal);
        let target = graph[goal];
        let estimate = |node| manhattan(graph[node], target);
        let found = petgraph::algo::astar(&graph, start.into(), |node| node == goal, |edge| *edge.weight(), estimate);
        found.map(|(cost, _)| cost)
    })
}

fn manhattan(from: (u32, u32), to: (u32, u32)) -> u32 {
    from.0.abs_diff(to.0) + from.1.abs_diff(to.1)
}
