//! Landmarks on a map.

use crate::{Error, Landmarks, Map, MapSpace, NodeId, PendingLandmarks};

impl Landmarks {
    /// Runs two full searches for each of `cells`.
    pub fn measure(map: &Map, cells: &[NodeId], diagonal: bool) -> Result<Landmarks, Error> {
        let mut pending = PendingLandmarks::new(map, cells, diagonal)?;
        while !pending.advance(u32::MAX) {}
        Ok(pending.landmarks)
    }
}

impl PendingLandmarks<MapSpace> {
    /// Landmarks at `cells` of a map.
    pub fn new(map: &Map, cells: &[NodeId], diagonal: bool) -> Result<PendingLandmarks<MapSpace>, Error> {
        PendingLandmarks::at(MapSpace::new(map, 0)?.with_diagonals(diagonal), cells, cells.len())
    }
}
