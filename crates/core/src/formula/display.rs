//! A formula written out so that no rule of precedence is needed to read it.

use std::fmt::{self, Display, Formatter};

use super::Formula;
use super::expression::{Distance, Expression, Function, Operator};

/// Every operation that is part of another stands in brackets. The text reads back as the same formula.
///
/// ```
/// use astar_core::Formula;
///
/// assert_eq!(Formula::parse("½dx + dy")?.to_string(), "(0.5 * dx) + dy");
/// # Ok::<(), astar_core::FormulaError>(())
/// ```
impl Display for Formula {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        self.expression.fmt(out)
    }
}

impl Display for Expression {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        match self {
            Expression::Number(number) => write!(out, "{number}"),
            Expression::Distance(distance) => out.write_str(match distance {
                Distance::Dx => "dx",
                Distance::Dy => "dy",
                Distance::Manhattan => "manhattan",
                Distance::Euclid => "euclid",
                Distance::Chebyshev => "chebyshev",
                Distance::Octile => "octile",
            }),
            Expression::Unary(Function::Negate, operand) => write!(out, "-{}", enclosed(operand)),
            Expression::Unary(Function::Sqrt, operand) => write!(out, "sqrt({operand})"),
            Expression::Unary(Function::Abs, operand) => write!(out, "abs({operand})"),
            Expression::Binary(operator, pair) => {
                let (left, right) = &**pair;
                let sign = match operator {
                    Operator::Min => return write!(out, "min({left}; {right})"),
                    Operator::Max => return write!(out, "max({left}; {right})"),
                    Operator::Add if matches!(left, Expression::Binary(Operator::Add, _)) => {
                        return write!(out, "{left} + {}", enclosed(right));
                    }
                    Operator::Add => '+',
                    Operator::Subtract => '-',
                    Operator::Multiply => '*',
                    Operator::Divide => '/',
                    Operator::Power => '^',
                };
                write!(out, "{} {sign} {}", enclosed(left), enclosed(right))
            }
        }
    }
}

fn enclosed(operand: &Expression) -> String {
    match operand {
        Expression::Binary(Operator::Min | Operator::Max, _) => operand.to_string(),
        Expression::Binary(..) | Expression::Unary(Function::Negate, _) => format!("({operand})"),
        _ => operand.to_string(),
    }
}
