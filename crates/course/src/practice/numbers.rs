//! Between the whole numbers that generators draw and the exact costs that students reply with.

use crate::lessons::exercises::number::read_number;
use astar_core::{Cost, FormulaError, limits};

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

/// What every field of practice is read by.
pub fn read_reply(reply: &str) -> Result<Cost, FormulaError> {
    within_limit(read_number(without_name(reply))?)
}

/// «g = 3 + 1 = 4» and «×4» both say 4.
pub fn without_name(reply: &str) -> &str {
    reply.rsplit('=').next().unwrap_or(reply).trim().trim_start_matches(['×', '*', '·', 'x', 'х'])
}

pub fn unreadable(reply: &str) -> FormulaError {
    FormulaError::BadNumber { text: reply.trim().into() }
}

/// «10^9» gets past the limit on what is typed.
pub fn within_limit(number: Cost) -> Result<Cost, FormulaError> {
    let too_large = FormulaError::NumberTooLarge { limit: limits::GIVEN_NUMBER as i32 };
    if number.is_within_given_limit() { Ok(number) } else { Err(too_large) }
}
