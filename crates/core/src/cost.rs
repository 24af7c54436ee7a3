//! Exact numbers. With floats 0.1 + 0.7 < 0.8, and an audit would call an exact heuristic dishonest.

use std::fmt;
use std::ops::{Add, Mul, Sub};

use crate::{Error, limits};

const MILLION: i64 = 1_000_000;

/// A cost, a distance or an estimate, in integer millionths.
///
/// ```
/// use astar_core::Cost;
///
/// let number = |text| Cost::parse(text).unwrap();
/// assert_eq!(number("0.1") + number("0,7"), number("0.8"));
/// assert_eq!(Cost::whole(3).diagonal().to_string(), "4.242641");
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(type = "number"))]
pub struct Cost(i64);

impl Cost {
    /// Nothing.
    pub const ZERO: Cost = Cost(0);

    /// A whole number of units.
    pub const fn whole(units: i64) -> Cost {
        Cost(units * MILLION)
    }

    /// A number of millionths.
    pub const fn from_millionths(millionths: i64) -> Cost {
        Cost(millionths)
    }

    /// This cost in millionths.
    pub const fn millionths(self) -> i64 {
        self.0
    }

    /// The nearest cost. Values out of range saturate.
    #[inline]
    pub fn from_f64(value: f64) -> Cost {
        Cost((value * MILLION as f64).round() as i64)
    }

    /// The nearest float, for showing.
    pub fn to_f64(self) -> f64 {
        self.0 as f64 / MILLION as f64
    }

    /// Reads a decimal with a point or a comma, an optional sign and an optional exponent.
    /// Digits past the sixth round to nearest; values out of range saturate.
    pub fn parse(text: &str) -> Option<Cost> {
        let unsigned = text.strip_prefix(['-', '−']);
        let sign = if unsigned.is_some() { -1 } else { 1 };
        let unsigned = unsigned.or(text.strip_prefix('+')).unwrap_or(text);
        let (mantissa, exponent) = match unsigned.split_once(['e', 'E']) {
            Some((mantissa, exponent)) => (mantissa, exponent.parse::<i16>().ok()?),
            None => (unsigned, 0),
        };
        let (whole, fraction) = mantissa.split_once(['.', ',']).unwrap_or((mantissa, ""));
        let mut digits = whole.bytes().chain(fraction.bytes());
        if whole.len() + fraction.len() == 0 || !digits.clone().all(|byte| byte.is_ascii_digit()) {
            return None;
        }
        let kept_digits = whole.len() as i64 + i64::from(exponent) + 6;
        let mut millionths = 0_i64;
        // Twenty zeros saturate any value but zero, so `0e30000` need not take 30,000 turns.
        for _ in 0..kept_digits.min(mantissa.len() as i64 + 20) {
            let digit = digits.next().unwrap_or(b'0') - b'0';
            millionths = millionths.saturating_mul(10).saturating_add(i64::from(digit));
        }
        let rounds_up = kept_digits >= 0 && digits.next().is_some_and(|digit| digit >= b'5');
        Some(Cost(sign * millionths.saturating_add(i64::from(rounds_up))))
    }

    /// This cost times √2, rounded up, so that rounding never makes an exact heuristic overestimate.
    #[inline]
    pub fn diagonal(self) -> Cost {
        let mut root = (self.0 as f64 * std::f64::consts::SQRT_2) as i64;
        // The squares overflow, but their difference is small, so wrapping arithmetic gives it exactly.
        let twice_squared = self.0.wrapping_mul(self.0).wrapping_mul(2);
        while root.wrapping_mul(root).wrapping_sub(twice_squared) < 0 {
            root += 1;
        }
        Cost(root)
    }

    /// Whether a user may give this number: see [`limits::GIVEN_NUMBER`].
    pub fn is_within_given_limit(self) -> bool {
        self.0.unsigned_abs() <= Cost::whole(limits::GIVEN_NUMBER).0 as u64
    }
}

impl Add for Cost {
    type Output = Cost;
    #[inline]
    fn add(self, other: Cost) -> Cost {
        Cost(self.0 + other.0)
    }
}

impl Sub for Cost {
    type Output = Cost;
    #[inline]
    fn sub(self, other: Cost) -> Cost {
        Cost(self.0 - other.0)
    }
}

impl fmt::Display for Cost {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let size = self.0.unsigned_abs();
        let sign = if self.0 < 0 { "-" } else { "" };
        let text = format!("{sign}{}.{:06}", size / MILLION as u64, size % MILLION as u64);
        out.write_str(text.trim_end_matches('0').trim_end_matches('.'))
    }
}

/// The factor of the heuristic in f = g + weight·h, in hundredths.
///
/// ```
/// use astar_core::{Cost, Weight};
///
/// let f = Cost::whole(2) + Weight::new(1.5)? * Cost::whole(3);
/// assert_eq!(f.to_f64(), 6.5);
/// # Ok::<(), astar_core::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(type = "number"))]
pub struct Weight(u32);

impl Weight {
    /// Dijkstra's algorithm.
    pub const ZERO: Weight = Weight(0);
    /// Plain A*.
    pub const ONE: Weight = Weight(100);

    /// The nearest weight, if `value` is from 0 to [`limits::WEIGHT`].
    pub fn new(value: f64) -> Result<Weight, Error> {
        if !(0.0..=f64::from(limits::WEIGHT)).contains(&value) {
            return Err(Error::WeightOutOfRange { limit: limits::WEIGHT });
        }
        // By way of millionths, or 1.005 would round down: as a float it is a little less.
        Ok(Weight(((Cost::from_f64(value).0 + 5_000) / 10_000) as u32))
    }

    /// This weight in hundredths.
    pub const fn hundredths(self) -> u32 {
        self.0
    }
}

impl Mul<Cost> for Weight {
    type Output = Score;
    #[inline(always)]
    fn mul(self, h: Cost) -> Score {
        // In two halves: WebAssembly multiplies 128 bits by a slow call.
        let (high, low, weight) = (h.0 >> 32, h.0 & 0xffff_ffff, i64::from(self.0));
        Score((i128::from(high * weight) << 32) + i128::from(low * weight))
    }
}

impl Default for Weight {
    fn default() -> Weight {
        Weight::ONE
    }
}

/// A sum of costs and weighted estimates, such as f. It is a hundred times finer than a [`Cost`].
///
/// ```
/// use astar_core::{Cost, Score, Weight};
///
/// assert!(Weight::new(0.5)? * Cost::from_millionths(1) > Score::ZERO);
/// # Ok::<(), astar_core::Error>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(type = "number"))]
pub struct Score(pub(crate) i128);

impl Score {
    /// Nothing.
    pub const ZERO: Score = Score(0);

    /// The nearest float, for showing.
    pub fn to_f64(self) -> f64 {
        self.0 as f64 / (100 * MILLION) as f64
    }
}

impl From<Cost> for Score {
    #[inline(always)]
    fn from(cost: Cost) -> Score {
        Weight::ONE * cost
    }
}

impl Add<Score> for Cost {
    type Output = Score;
    #[inline(always)]
    fn add(self, weighted: Score) -> Score {
        Score(Score::from(self).0 + weighted.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_weighted_estimate_is_exact_at_any_size_and_sign() {
        let around = |edge: i64| [edge - 1, edge, edge + 1, -edge - 1, -edge];
        for h in [0, 1 << 31, 1 << 32, 1 << 48, i64::MAX - 1].into_iter().flat_map(around) {
            for hundredths in [0, 1, 150, 100 * limits::WEIGHT] {
                assert_eq!(Weight(hundredths) * Cost(h), Score(i128::from(h) * i128::from(hundredths)));
            }
        }
    }
}
