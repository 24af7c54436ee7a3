//! The lesson's key, f·multiplier + cell, and how a small multiplier corrupts it.

use serde::Serialize;
use tsify::Tsify;

#[derive(Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct PackedKey {
    pub key: u64,
    pub unpacked_f: u64,
    pub unpacked_cell: u32,
    pub intact: bool,
    /// How many of the map's cells come back as another.
    pub corrupted_cells: u32,
}

pub fn pack_key(f: u32, cell: u32, multiplier: u32, cell_count: u32) -> PackedKey {
    let wide_multiplier = u64::from(multiplier.max(1));
    let key = u64::from(f) * wide_multiplier + u64::from(cell);
    let unpacked_cell = (key % wide_multiplier) as u32;
    PackedKey {
        key,
        unpacked_f: key / wide_multiplier,
        unpacked_cell,
        intact: unpacked_cell == cell,
        corrupted_cells: cell_count.saturating_sub(multiplier),
    }
}
