//! Lower bounds from measured distances and the triangle inequality.

use std::sync::Arc;

use super::distances::Distances;
use crate::space::Flood;
use crate::{Cost, Error, Map, MapSpace, NodeId, Rules, Search, limits};

/// The distances between a few cells and all the others, both ways: with entry costs d(a, b) ≠ d(b, a).
///
/// ```
/// use astar_core::{Cost, Landmarks, Map};
///
/// let landmarks = Landmarks::measure(&Map::parse(".#.\n...")?, &[2], false)?;
/// assert_eq!(landmarks.bound(0, 2), Cost::whole(4)); // Manhattan says 2
/// # Ok::<(), astar_core::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Landmarks {
    /// For each landmark, the distances from it and then the distances to it.
    tables: Arc<Vec<Distances>>,
}

impl Landmarks {
    /// Runs two full searches for each of `cells`.
    pub fn measure(map: &Map, cells: &[NodeId], diagonal: bool) -> Result<Landmarks, Error> {
        let mut landmarks = PendingLandmarks::new(map, cells, diagonal)?;
        while !landmarks.advance(u32::MAX) {}
        Ok(landmarks.landmarks)
    }

    /// max(0, d(L, goal) − d(L, cell), d(cell, L) − d(goal, L)) over the landmarks L, leaving out infinite terms.
    /// The textbook |d(L, goal) − d(L, cell)| would overestimate here.
    pub fn bound(&self, cell: NodeId, goal: NodeId) -> Cost {
        let gap = |table: &Distances, far: NodeId, near: NodeId| match (table.get(far), table.get(near)) {
            (Some(far), Some(near)) => far - near,
            _ => Cost::ZERO,
        };
        let bounds = self.tables.chunks_exact(2).map(|pair| gap(&pair[0], goal, cell).max(gap(&pair[1], cell, goal)));
        bounds.fold(Cost::ZERO, Cost::max)
    }

    pub(super) fn is_empty(&self) -> bool {
        self.tables.is_empty()
    }
}

/// A measuring of landmarks that can pause.
pub struct PendingLandmarks {
    space: MapSpace,
    cells: Vec<NodeId>,
    search: Option<Search>,
    /// What is measured so far.
    pub landmarks: Landmarks,
}

impl PendingLandmarks {
    /// Checks the cells and the limit, and measures nothing yet.
    pub fn new(map: &Map, cells: &[NodeId], diagonal: bool) -> Result<PendingLandmarks, Error> {
        let limit = limits::LANDMARK_CELLS / map.cell_count();
        if cells.len() > limit {
            return Err(Error::TooManyLandmarks { limit });
        }
        cells.iter().try_for_each(|&cell| Error::check_node(cell, map.cell_count()))?;
        let space = MapSpace::new(map, 0)?.with_diagonals(diagonal);
        Ok(PendingLandmarks {
            space,
            cells: cells.to_vec(),
            search: None,
            landmarks: Landmarks { tables: Arc::default() },
        })
    }

    /// Expands at most `budget` cells, and tells whether every landmark is measured.
    pub fn advance(&mut self, budget: u32) -> bool {
        let measured = self.landmarks.tables.len();
        let Some(&cell) = self.cells.get(measured / 2) else { return true };
        let flood = Flood { space: &self.space, backward: measured % 2 == 1 };
        let search = self.search.get_or_insert_with(|| {
            let mut search = Search::new();
            search.start(&flood, cell, Rules::DIJKSTRA, |_| {});
            search
        });
        if search.advance(&flood, budget, |_| {}) {
            let table = Distances::from_fn(self.space.map().cell_count(), |cell| search.g(cell));
            Arc::make_mut(&mut self.landmarks.tables).push(table);
            self.search = None;
        }
        false
    }

    /// The share of the tables that are complete.
    pub fn progress(&self) -> f64 {
        self.landmarks.tables.len() as f64 / (2 * self.cells.len()).max(1) as f64
    }
}
