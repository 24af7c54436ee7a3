//! Most heuristics are multiples of Manhattan, Chebyshev or octile distance. Recognising one spares the search a
//! walk of the formula's tree at every cell.

use std::f64::consts::SQRT_2;

use super::expression::{Distance, Expression, Operator};
use crate::Cost;

/// h = `long`·max(dx, dy) + `short`·min(dx, dy), in millionths.
#[derive(Clone, Copy, Debug)]
pub struct Shortcut {
    long: i64,
    short: Factor,
}

#[derive(Clone, Copy, Debug)]
enum Factor {
    Whole(i64),
    Fractional(f64),
}

impl Shortcut {
    pub fn of(expression: &Expression) -> Option<Shortcut> {
        let [dx, dy, min] = coefficients(expression)?.map(|coefficient| coefficient * 1e6);
        let long = whole(dx).filter(|_| dx == dy)?;
        let short = dx + min;
        (short.abs() < 1e14)
            .then(|| Shortcut { long, short: whole(short).map_or(Factor::Fractional(short), Factor::Whole) })
    }

    #[inline(always)]
    pub fn value(&self, dx: u32, dy: u32) -> Cost {
        let short = match self.short {
            Factor::Whole(factor) => factor.wrapping_mul(i64::from(dx.min(dy))),
            Factor::Fractional(factor) => (factor * f64::from(dx.min(dy)) + 0.5).floor() as i64,
        };
        Cost::from_millionths(self.long.wrapping_mul(i64::from(dx.max(dy))).wrapping_add(short))
    }

    /// The factor, if this is a multiple of Manhattan distance.
    pub fn manhattan_factor(self) -> Option<i64> {
        matches!(self.short, Factor::Whole(short) if short == self.long).then_some(self.long)
    }

    /// `value` in Python.
    pub fn to_python(self) -> String {
        let long = self.long;
        match self.short {
            _ if self.manhattan_factor().is_some() => format!("{long} * (dx + dy)"),
            Factor::Whole(short) => format!("{long} * max(dx, dy) + {short} * min(dx, dy)"),
            Factor::Fractional(short) => format!("{long} * max(dx, dy) + floor({short} * min(dx, dy) + 0.5)"),
        }
    }
}

/// The integer that `value` is, but for the error of floats.
fn whole(value: f64) -> Option<i64> {
    (value.abs() < 1e14 && (value - value.round()).abs() <= value.abs() * 1e-15).then_some(value.round() as i64)
}

/// The expression as a sum of multiples of dx, dy and min(dx, dy), if it is one.
fn coefficients(expression: &Expression) -> Option<[f64; 3]> {
    let constant = |side: &Expression| side.is_constant().then(|| side.value(0.0, 0.0).ok()).flatten();
    match expression {
        _ if expression.is_constant() => (constant(expression)? == 0.0).then_some([0.0; 3]),
        Expression::Distance(Distance::Dx) => Some([1.0, 0.0, 0.0]),
        Expression::Distance(Distance::Dy) => Some([0.0, 1.0, 0.0]),
        Expression::Distance(Distance::Manhattan) => Some([1.0, 1.0, 0.0]),
        Expression::Distance(Distance::Chebyshev) => Some([1.0, 1.0, -1.0]),
        Expression::Distance(Distance::Octile) => Some([1.0, 1.0, SQRT_2 - 2.0]),
        Expression::Binary(operator, pair) => match (operator, constant(&pair.0), constant(&pair.1)) {
            (Operator::Multiply, Some(factor), _) => Some(coefficients(&pair.1)?.map(|term| term * factor)),
            (Operator::Multiply, _, Some(factor)) => Some(coefficients(&pair.0)?.map(|term| term * factor)),
            (Operator::Divide, _, Some(divisor)) => Some(coefficients(&pair.0)?.map(|term| term / divisor)),
            (Operator::Add, ..) => {
                let (left, right) = (coefficients(&pair.0)?, coefficients(&pair.1)?);
                Some([0, 1, 2].map(|term| left[term] + right[term]))
            }
            _ => None,
        },
        _ => None,
    }
}
