//! Changes to a whole map, and where its marked cells go.

use astar_core::{Components, Error, Map, NodeId, Terrain};

/// Keeps the top left corner; new cells are meadow.
pub fn resize(map: &Map, rows: u32, cols: u32) -> Result<Map, Error> {
    Map::from_fn(rows, cols, |row, col| {
        if row < map.rows() && col < map.cols() { map.cost(row * map.cols() + col) } else { Terrain::Meadow.cost() }
    })
}

/// The cell nearest to `goal`, as the crow flies, of those that can be reached from `start`.
pub fn nearest_reachable(map: &Map, components: &Components, start: NodeId, goal: NodeId) -> Option<NodeId> {
    let label = components.label(start)?;
    map.nearest(map.position(goal), |cell| components.label(cell) == Some(label))
}
