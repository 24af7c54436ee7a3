//! How much the lab takes.

use serde::Serialize;
use tsify::Tsify;

use astar_core::limits;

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
