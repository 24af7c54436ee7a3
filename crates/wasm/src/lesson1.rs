//! Lesson 1's figures.

use astar_core::NodeId;
use astar_course::lessons::figures::heap_moves::{self, HeapMoves};
use astar_course::lessons::figures::labelling::{self, ChangedMap, Labelling};
use astar_course::lessons::figures::packed_key::{self, PackedKey};
use astar_course::lessons::figures::stale_entries::{self, StaleWork};
use tsify::Ts;
use wasm_bindgen::prelude::*;

use crate::boundary::{Answer, send};
use crate::map::MapHandle;

/// Pushes `item` onto the heap whose array is `items`, or pops when there is no item.
#[wasm_bindgen(js_name = heapMoves)]
pub fn heap_moves(items: &[u32], item: Option<u32>) -> Answer<Ts<HeapMoves>> {
    send(&heap_moves::heap_moves(items, item))
}

#[wasm_bindgen(js_name = packKey)]
pub fn pack_key(f: u32, cell: NodeId, multiplier: u32, cell_count: u32) -> Answer<Ts<PackedKey>> {
    send(&packed_key::pack_key(f, cell, multiplier, cell_count))
}

#[wasm_bindgen]
pub fn labelling(map: &MapHandle) -> Answer<Ts<Labelling>> {
    send(&labelling::labelling(map.map()))
}

#[wasm_bindgen(js_name = changeMountains)]
pub fn change_mountains(map: &MapHandle, cells: &[NodeId]) -> Answer<Ts<ChangedMap>> {
    send(&labelling::change_mountains(map.map(), cells)?)
}

#[wasm_bindgen(js_name = fanGraph)]
pub fn fan_graph(width: u32) -> String {
    stale_entries::fan(width)
}

#[wasm_bindgen(js_name = staleWork)]
pub fn stale_work(width: u32) -> Answer<Ts<StaleWork>> {
    send(&stale_entries::stale_work(width)?)
}
