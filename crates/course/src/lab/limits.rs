//! How much the lab takes.

use serde::Serialize;
use tsify::Tsify;

use astar_core::{Map, limits};

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Limits {
    pub landmarks: usize,
    /// Of a text that a user brings.
    pub text_bytes: usize,
    /// Of a saved work. The largest table, with every cost written out to millionths, takes 56 MiB.
    pub work_bytes: usize,
    /// The size of an h or of an edge's weight.
    pub number: i64,
    /// How many shades a layer tells apart.
    pub shades: u8,
    /// Where a search gives up; an exported program does so too.
    pub reexpansions: u32,
    pub tree_expansions: u32,
    pub tree_paths: usize,
}

pub const LIMITS: Limits = Limits {
    landmarks: 8,
    text_bytes: limits::TEXT_BYTES,
    work_bytes: 2 * limits::TEXT_BYTES,
    number: limits::GIVEN_NUMBER,
    shades: super::SHADES,
    reexpansions: limits::REEXPANSIONS,
    tree_expansions: limits::TREE_EXPANSIONS,
    tree_paths: limits::TREE_PATHS,
};

/// Reads a table as a `Map` writes it, a row at a time. Written out, `1/3` is `0.333333`, so a map that was accepted
/// can have a text that is too long for the reader.
pub fn read_long_table(text: &str) -> Option<Map> {
    let lines = text.lines().take(limits::MAP_SIDE as usize + 1);
    let rows: Vec<Map> = lines.map(|line| Map::parse(line).ok()).collect::<Option<_>>()?;
    let cols = rows.first()?.cols();
    if rows.iter().any(|row| (row.rows(), row.cols()) != (1, cols)) {
        return None;
    }
    Map::from_fn(rows.len() as u32, cols, |row, col| rows[row as usize].cost(col)).ok()
}
