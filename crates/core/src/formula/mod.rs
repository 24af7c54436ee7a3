//! Heuristics as formulas of dx and dy, read the way students type them.

mod display;
mod domain;
mod error;
mod expression;
mod linear;
mod parser;
mod python;
mod tokens;

use std::sync::Arc;

pub use error::FormulaError;
use expression::{Distance, Expression};
use linear::Shortcut;
pub use tokens::lowercase;

use crate::Cost;

/// A function of `dx` and `dy`, the absolute distances to the goal along each axis.
///
/// ```
/// use astar_core::{Cost, Formula};
///
/// for text in ["0,5*(dx+dy)", "h = ½·Manhattan", "манхэттен/2"] {
///     assert_eq!(Formula::parse(text)?.value(3, 5)?, Cost::whole(4));
/// }
/// assert!(Formula::parse("1/dx")?.value(0, 0).is_err());
/// # Ok::<(), astar_core::FormulaError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Formula {
    expression: Arc<Expression>,
    shortcut: Option<Shortcut>,
}

impl Formula {
    /// Reads numbers, `dx`, `dy`, `manhattan`, `euclid`, `chebyshev`, `octile` and their Russian names,
    /// `+ - * / ^`, brackets, `min`, `max`, `sqrt` and `abs`.
    pub fn parse(text: &str) -> Result<Formula, FormulaError> {
        parser::parse(text).map(Formula::new)
    }

    /// dx + dy.
    pub fn manhattan() -> Formula {
        Formula::new(Expression::Distance(Distance::Manhattan))
    }

    /// The value, to the nearest millionth.
    pub fn value(&self, dx: u32, dy: u32) -> Result<Cost, FormulaError> {
        self.check_point(dx, dy)?;
        Ok(self.estimate(dx, dy))
    }

    fn new(expression: Expression) -> Formula {
        Formula { shortcut: Shortcut::of(&expression), expression: Arc::new(expression) }
    }

    /// The value at a point that `check` has covered.
    #[inline(always)]
    pub fn estimate(&self, dx: u32, dy: u32) -> Cost {
        match &self.shortcut {
            Some(shortcut) => shortcut.value(dx, dy),
            None => self.interpret(dx, dy),
        }
    }

    /// In millionths, if the formula is a multiple of Manhattan distance.
    pub fn manhattan_factor(&self) -> Option<i64> {
        self.shortcut?.manhattan_factor()
    }

    #[inline(never)]
    fn interpret(&self, dx: u32, dy: u32) -> Cost {
        Cost::from_f64(self.expression.value(f64::from(dx), f64::from(dy)).unwrap_or(0.0))
    }

    /// This formula times the Manhattan distance.
    pub fn times_manhattan(self) -> Formula {
        let manhattan = Expression::Distance(Distance::Manhattan);
        Formula::new(expression::Operator::Multiply.of(Arc::unwrap_or_clone(self.expression), manhattan))
    }

    /// Whether the formula names no distance.
    pub fn is_constant(&self) -> bool {
        self.expression.is_constant()
    }
}
