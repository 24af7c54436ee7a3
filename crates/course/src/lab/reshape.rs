//! Changes to a whole map, and where its marked cells go.

use astar_core::{Components, Error, Map, NodeId, Terrain};

/// Keeps the top left corner; new cells are meadow.
pub fn resize(map: &Map, rows: u32, cols: u32) -> Result<Map, Error> {
    Map::from_fn(rows, cols, |row, col| {
        if row < map.rows() && col < map.cols() { map.cost(row * map.cols() + col) } else { Terrain::Meadow.cost() }
    })
}

/// The passable cell nearest to this row and column, which may lie outside the map. Cell 0 if there is none.
pub fn move_into(map: &Map, row: u32, col: u32) -> NodeId {
    let target = (row.min(map.rows() - 1), col.min(map.cols() - 1));
    nearest(map, target, &|cell| map.cost(cell).is_some()).unwrap_or(0)
}

/// The cell nearest to `goal`, as the crow flies, of those that can be reached from `start`.
pub fn nearest_reachable(map: &Map, components: &Components, start: NodeId, goal: NodeId) -> Option<NodeId> {
    let label = components.label(start)?;
    nearest(map, map.position(goal), &|cell| components.label(cell) == Some(label))
}

fn nearest(map: &Map, target: (u32, u32), qualifies: &dyn Fn(NodeId) -> bool) -> Option<NodeId> {
    let own = target.0 * map.cols() + target.1;
    if qualifies(own) {
        return Some(own);
    }
    let (mut best, mut least) = (None, u32::MAX);
    for cell in 0..map.cell_count() as NodeId {
        let (row, col) = map.position(cell);
        let squared = row.abs_diff(target.0).pow(2) + col.abs_diff(target.1).pow(2);
        if squared < least && qualifies(cell) {
            (best, least) = (Some(cell), squared);
        }
    }
    best
}
