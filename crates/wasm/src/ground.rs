//! The grounds that the page has a colour for.

use astar_core::{Cost, Terrain};

const TERRAINS: u8 = 5;
const SHADES: u32 = 8;
pub const GROUNDS: usize = TERRAINS as usize + SHADES as usize;

/// A cell's index in the page's list of grounds: the terrains, then shades for other costs, each twice as dear.
pub fn ground(cost: Option<Cost>) -> u8 {
    let shade = |cost: Cost| (cost.millionths() / 250_000).max(1).ilog2().min(SHADES - 1) as u8;
    Terrain::with_cost(cost).map_or_else(|| TERRAINS + cost.map_or(0, shade), |terrain| terrain as u8)
}
