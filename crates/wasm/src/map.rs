//! A map that the page holds, edits and asks.

use std::cell::OnceCell;

use astar_core::{Components, Cost, Error, Map, NodeId, Search, Terrain, limits};
use astar_course::{CachedMap, Query, SpaceAudit};
use astar_formats::{ReadNote, read_map};
use tsify::Ts;
use wasm_bindgen::prelude::*;

use crate::audit::AuditHandle;
use crate::boundary::{Answer, receive, send_any};
use crate::ground::ground;
use crate::run::{RunHandle, SearchResult, send_outcome};

#[wasm_bindgen]
pub struct MapHandle {
    cached: CachedMap,
    search: Search,
    revision: u32,
    grounds: OnceCell<Vec<u8>>,
    notes: Vec<ReadNote>,
}

impl MapHandle {
    pub fn of(map: Map) -> MapHandle {
        MapHandle {
            cached: CachedMap::new(map),
            search: Search::new(),
            revision: 0,
            grounds: OnceCell::new(),
            notes: Vec::new(),
        }
    }

    /// Every cell's ground, worked out when the map is first painted.
    pub fn grounds(&self) -> &[u8] {
        self.grounds.get_or_init(|| self.map().encode(&ground))
    }

    pub fn map(&self) -> &Map {
        self.cached.map()
    }

    pub fn components(&mut self) -> &Components {
        self.cached.components()
    }
}

#[wasm_bindgen]
impl MapHandle {
    pub fn open(text: &str) -> Answer<MapHandle> {
        let read = read_map(text)?;
        Ok(MapHandle { notes: read.notes, ..MapHandle::of(read.map) })
    }

    pub fn generate(seed: f64, rows: u32, cols: u32) -> Answer<MapHandle> {
        if seed.fract() != 0.0 || !(0.0..=limits::SEED as f64).contains(&seed) {
            return Err(Error::SeedOutOfRange.into());
        }
        Ok(MapHandle::of(Map::generate(seed as u64, rows, cols)?))
    }

    #[wasm_bindgen(getter)]
    pub fn rows(&self) -> u32 {
        self.map().rows()
    }

    #[wasm_bindgen(getter)]
    pub fn cols(&self) -> u32 {
        self.map().cols()
    }

    /// Grows with each edit, so that the page knows when to ask again.
    #[wasm_bindgen(getter)]
    pub fn revision(&self) -> u32 {
        self.revision
    }

    /// What the reader of its text chose.
    #[wasm_bindgen(unchecked_return_type = "ReadNote[]")]
    pub fn notes(&self) -> Answer<JsValue> {
        send_any(&self.notes)
    }

    /// Letters, or a table where some cost has no letter.
    pub fn text(&self) -> String {
        self.map().to_string()
    }

    /// The cost of entering a cell; 0 for a mountain.
    pub fn cost(&self, cell: NodeId) -> f64 {
        self.map().cost(cell).map_or(0.0, Cost::to_f64)
    }

    /// The cell's index in the page's list of grounds.
    pub fn ground(&self, cell: NodeId) -> u8 {
        ground(self.map().cost(cell))
    }

    #[wasm_bindgen(js_name = passableCount)]
    pub fn passable_count(&self) -> usize {
        self.map().costs().flatten().count()
    }

    /// Sets a cell's cost; 0 raises a mountain.
    #[wasm_bindgen(js_name = setCost)]
    pub fn set_cost(&mut self, cell: NodeId, cost: f64) -> Answer<()> {
        self.edit(cell, (cost != 0.0).then(|| Cost::from_f64(cost)))
    }

    pub fn paint(&mut self, cell: NodeId, terrain: Ts<Terrain>) -> Answer<()> {
        self.edit(cell, receive(terrain)?.cost())
    }

    pub fn connected(&mut self, a: NodeId, b: NodeId) -> Answer<bool> {
        let (node, count) = (a.max(b), self.map().cell_count());
        if node as usize >= count {
            return Err(Error::NoSuchNode { node, count }.into());
        }
        Ok(self.cached.components().connected(a, b))
    }

    /// Each cell's component, numbered from 1 in reading order; 0 for a mountain.
    pub fn labels(&mut self) -> Vec<u32> {
        let cells = 0..self.map().cell_count() as NodeId;
        let components = self.cached.components();
        let (mut numbers, mut count) = (Vec::new(), 0);
        let mut number = |label: u32| {
            numbers.resize(numbers.len().max(label as usize + 1), 0);
            if numbers[label as usize] == 0 {
                count += 1;
                numbers[label as usize] = count;
            }
            numbers[label as usize]
        };
        cells.map(|cell| components.label(cell).map_or(0, &mut number)).collect()
    }

    /// Measures the query's landmarks for a while, and returns the share done. The other methods would finish the
    /// job at once, which on a large map takes seconds.
    #[wasm_bindgen(js_name = measureLandmarks)]
    pub fn measure_landmarks(&mut self, query: Ts<Query>, budget: u32) -> Answer<f64> {
        Ok(self.cached.measure_landmarks(&receive(query)?, budget)?)
    }

    /// Searches without keeping the steps, in memory that the next search reuses.
    pub fn search(&mut self, query: Ts<Query>) -> Answer<Ts<SearchResult>> {
        let query = receive(query)?;
        let rules = query.rules(self.map().cell_count())?;
        let space = self.cached.space(&query)?;
        send_outcome(&self.search.run(&space, query.start, rules))
    }

    /// A recording that `advance` has yet to fill.
    pub fn record(&mut self, query: Ts<Query>) -> Answer<RunHandle> {
        let query = receive(query)?;
        Ok(RunHandle::of(query.record(self.cached.space(&query)?)?))
    }

    /// An audit that `advance` has yet to carry out.
    pub fn audit(&mut self, query: Ts<Query>) -> Answer<AuditHandle> {
        let query = receive(query)?;
        let rules = query.rules(self.map().cell_count())?;
        Ok(AuditHandle::of(SpaceAudit::new(self.cached.space(&query)?.into(), rules.weight)))
    }

    fn edit(&mut self, cell: NodeId, cost: Option<Cost>) -> Answer<()> {
        if self.map().cost(cell) != cost {
            self.cached.set_cost(cell, cost)?;
            self.revision += 1;
            if let Some(grounds) = self.grounds.get_mut() {
                grounds[cell as usize] = ground(cost);
            }
        }
        Ok(())
    }
}
