//! `Map::generate`, a little at a time.

use astar_core::{Error, Map, NodeId, Terrain, limits};

const CELLS_A_TURN: usize = 1 << 15;

pub struct RandomMap {
    map: Map,
    terrains: Box<dyn Iterator<Item = Terrain>>,
    drawn: NodeId,
}

impl RandomMap {
    pub fn new(seed: f64, rows: u32, cols: u32) -> Result<RandomMap, Error> {
        if seed.fract() != 0.0 || !(0.0..=limits::SEED as f64).contains(&seed) {
            return Err(Error::SeedOutOfRange);
        }
        let terrains = Box::new(Map::random_terrains(seed as u64, rows, cols)?);
        Ok(RandomMap { map: Map::of_mountains(rows, cols)?, terrains, drawn: 0 })
    }

    /// Returns the share done: 1 when nothing is left.
    pub fn advance(&mut self) -> Result<f64, Error> {
        for terrain in self.terrains.by_ref().take(CELLS_A_TURN) {
            self.map.set_cost(self.drawn, terrain.cost())?;
            self.drawn += 1;
        }
        Ok(f64::from(self.drawn) / self.map.cell_count() as f64)
    }

    pub fn map(&self) -> &Map {
        &self.map
    }
}
