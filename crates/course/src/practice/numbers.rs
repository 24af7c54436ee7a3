//! Between the whole numbers that generators draw and the exact costs that students reply with.

use astar_core::Cost;

pub fn whole(count: u32) -> Cost {
    Cost::whole(count.into())
}

pub fn hundredths(count: u32) -> Cost {
    Cost::from_millionths(i64::from(count) * 10_000)
}

/// The whole part of a cost, and 0 for a negative one.
pub fn units(cost: Cost) -> u32 {
    (cost.millionths() / 1_000_000).clamp(0, u32::MAX.into()) as u32
}

/// Nothing for a fraction or a negative cost.
pub fn as_whole(cost: Cost) -> Option<u32> {
    Some(units(cost)).filter(|&count| whole(count) == cost)
}
