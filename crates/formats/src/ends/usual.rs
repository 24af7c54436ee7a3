//! The ends to begin with where a text marks none.

use std::collections::HashSet;

use astar_core::{Map, NodeId};

use crate::found::World;

/// Fills in the ends that are not marked: a maze's two doors or a map's corners. For a graph they are only a first
/// answer to the question that the user is asked.
pub fn usual(world: &World, [start, goal]: [Option<NodeId>; 2]) -> [NodeId; 2] {
    let [first, last] = match world {
        World::Map(map) => gaps(map)
            .try_into()
            .unwrap_or_else(|_| [map.nearest_passable(0, 0), map.nearest_passable(map.rows(), map.cols())]),
        World::Graph(graph) => {
            let last = graph.vertices().len() as NodeId - 1;
            let left: HashSet<NodeId> = graph.edges().iter().map(|edge| edge.from).collect();
            let dead_end = (0..=last).rfind(|vertex| !left.contains(vertex));
            [0, dead_end.filter(|&vertex| vertex > 0).unwrap_or(last)]
        }
    };
    match (start, goal) {
        (Some(start), None) if start == last => [start, first],
        (None, Some(goal)) if goal == first => [last, goal],
        _ => [start.unwrap_or(first), goal.unwrap_or(last)],
    }
}

/// The passable cells of a map's border.
pub fn gaps(map: &Map) -> Vec<NodeId> {
    border(map.rows(), map.cols()).filter(|&cell| map.cost(cell).is_some()).collect()
}

pub fn border(rows: u32, cols: u32) -> impl Iterator<Item = NodeId> {
    (0..rows).flat_map(move |row| {
        let step = if row == 0 || row + 1 == rows { 1 } else { cols.max(2) - 1 };
        (row * cols..(row + 1) * cols).step_by(step as usize)
    })
}
