//! A map with what has been worked out about it, kept until an edit outdates it.

use super::Query;
use astar_core::PendingLandmarks;
use astar_core::{Components, Cost, Error, Formula, Map, MapSpace, NodeId};

pub struct CachedMap {
    map: Map,
    components: Option<Components>,
    landmarks: Option<(LandmarksKey, PendingLandmarks<MapSpace>)>,
}

/// The landmarks, and whether moves go diagonally.
type LandmarksKey = (Vec<NodeId>, bool);

impl CachedMap {
    pub fn new(map: Map) -> CachedMap {
        CachedMap { map, components: None, landmarks: None }
    }

    pub fn map(&self) -> &Map {
        &self.map
    }

    pub fn components(&mut self) -> &Components {
        self.components.get_or_insert_with(|| Components::of(&self.map))
    }

    pub fn set_cost(&mut self, cell: NodeId, cost: Option<Cost>) -> Result<(), Error> {
        // The landmarks share the map's cells; dropping them first spares a copy of them.
        self.landmarks = None;
        self.map.set_cost(cell, cost)?;
        match &mut self.components {
            Some(components) if cost.is_some() => _ = components.update(&self.map, cell),
            // A brush raises many mountains in a row, so relabelling waits until labels are asked for.
            _ => self.components = None,
        }
        Ok(())
    }

    /// Measures the query's landmarks for up to `budget` expansions. Returns the share done: 1 when nothing is left.
    pub fn measure_landmarks(&mut self, query: &Query, budget: u32) -> Result<f64, Error> {
        let Some(pending) = self.pending_for(query)? else { return Ok(1.0) };
        pending.advance(budget);
        Ok(pending.progress())
    }

    /// The space that the query asks about. Landmarks that `measure_landmarks` has not finished are measured now.
    pub fn space(&mut self, query: &Query) -> Result<MapSpace, Error> {
        let mut space = MapSpace::new(&self.map, query.goal)?.with_diagonals(query.diagonal.unwrap_or_default());
        if let Some(formula) = &query.heuristic {
            space = space.with_formula(&Formula::parse(formula)?)?;
        }
        let Some(pending) = self.pending_for(query)? else { return Ok(space) };
        while !pending.advance(u32::MAX) {}
        Ok(space.with_landmarks(&pending.landmarks))
    }

    fn pending_for(&mut self, query: &Query) -> Result<Option<&mut PendingLandmarks<MapSpace>>, Error> {
        let Some(cells) = query.landmarks.clone().filter(|cells| !cells.is_empty()) else { return Ok(None) };
        let key = (cells, query.diagonal.unwrap_or_default());
        if self.landmarks.as_ref().is_none_or(|(known, _)| *known != key) {
            let landmarks = PendingLandmarks::new(&self.map, &key.0, key.1)?;
            self.landmarks = Some((key, landmarks));
        }
        Ok(self.landmarks.as_mut().map(|(_, landmarks)| landmarks))
    }
}
