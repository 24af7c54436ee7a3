//! Proves that a formula has a value at every cell, so that a search never meets a fault halfway.
//!
//! Interval arithmetic clears a whole rectangle at once; only a doubtful one is split, down to single cells.

use super::expression::{Expression, Fault, Function, Operator};
use super::{Formula, FormulaError};
use crate::limits;

/// The least and the greatest value.
type Span<T> = (T, T);

const LARGEST: f64 = limits::COMPUTED_ESTIMATE as f64;

impl Formula {
    /// Finds a fault at any dx and dy up to these.
    pub fn check(&self, max_dx: u32, max_dy: u32) -> Result<(), FormulaError> {
        self.check_rectangle((0, max_dx), (0, max_dy))
    }

    pub(super) fn check_point(&self, dx: u32, dy: u32) -> Result<(), FormulaError> {
        match self.expression.value(f64::from(dx), f64::from(dy)) {
            Ok(value) if value.abs() <= LARGEST => Ok(()),
            Err(Fault::DivisionByZero) => Err(FormulaError::DivisionByZero { dx, dy }),
            Err(Fault::NegativeRoot) => Err(FormulaError::NegativeRoot { dx, dy }),
            Ok(_) | Err(Fault::Overflow) => {
                Err(FormulaError::ValueTooLarge { dx, dy, limit: limits::COMPUTED_ESTIMATE })
            }
        }
    }

    fn check_rectangle(&self, dx: Span<u32>, dy: Span<u32>) -> Result<(), FormulaError> {
        if span(&self.expression, dx, dy).is_some_and(|(low, high)| -LARGEST <= low && high <= LARGEST) {
            return Ok(());
        }
        let (width, height) = (dx.1 - dx.0, dy.1 - dy.0);
        if width.max(height) < 8 {
            return (dy.0..=dy.1).try_for_each(|y| (dx.0..=dx.1).try_for_each(|x| self.check_point(x, y)));
        }
        let halves = |(low, high): Span<u32>| [(low, low.midpoint(high)), (low.midpoint(high) + 1, high)].into_iter();
        if width > height {
            halves(dx).try_for_each(|half| self.check_rectangle(half, dy))
        } else {
            halves(dy).try_for_each(|half| self.check_rectangle(dx, half))
        }
    }
}

/// Bounds on the expression over a rectangle, or `None` if it may have a fault there.
fn span(expression: &Expression, dx: Span<u32>, dy: Span<u32>) -> Option<Span<f64>> {
    let magnitude = |(low, high): Span<f64>| (low.max(-high).max(0.0), high.max(-low));
    match expression {
        Expression::Number(number) => Some((*number, *number)),
        Expression::Distance(distance) => {
            Some((distance.value(dx.0.into(), dy.0.into()), distance.value(dx.1.into(), dy.1.into())))
        }
        Expression::Unary(function, operand) => {
            let (low, high) = span(operand, dx, dy)?;
            match function {
                Function::Negate => Some((-high, -low)),
                Function::Sqrt => (low >= 0.0).then(|| (low.sqrt(), high.sqrt())),
                Function::Abs => Some(magnitude((low, high))),
            }
        }
        Expression::Binary(operator, pair) => {
            let (mut left, right) = (span(&pair.0, dx, dy)?, span(&pair.1, dx, dy)?);
            match operator {
                Operator::Divide if right.0 <= 0.0 && 0.0 <= right.1 => return None,
                Operator::Power if left.0 < 0.0 && (right.0 != right.1 || right.0 < 0.0) => return None,
                Operator::Power if right.0 == right.1 && (right.0 / 2.0).fract() == 0.0 => left = magnitude(left),
                _ => {}
            }
            // What is left is monotonic in each operand, so the extremes lie at the corners.
            let corners = [(left.0, right.0), (left.0, right.1), (left.1, right.0), (left.1, right.1)];
            corners.into_iter().try_fold((f64::MAX, f64::MIN), |(low, high), (a, b)| {
                operator.apply(a, b).ok().map(|value| (low.min(value), high.max(value)))
            })
        }
    }
}
