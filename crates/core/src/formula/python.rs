//! A formula as Python that does the same operations in the same order, and so gets the same bits.

use super::Formula;
use super::expression::{Distance, Expression, Function, Operator};

/// How tightly a piece of Python holds together.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Binding {
    Sum,
    Product,
    Atom,
}

impl Formula {
    /// The formula as a Python expression of `dx` and `dy` that gives h in millionths.
    pub fn to_python(&self) -> String {
        match &self.shortcut {
            Some(shortcut) => shortcut.to_python(),
            None => ["exact(", &write(&self.expression, Binding::Sum), ")"].concat(),
        }
    }
}

/// The expression, in brackets if it holds together less tightly than its place needs.
fn write(expression: &Expression, needed: Binding) -> String {
    use Binding::{Atom, Product, Sum};
    let part = |expression, needed| write(expression, needed);
    let (binding, text) = match expression {
        Expression::Number(number) => (Atom, number.to_string()),
        Expression::Distance(distance) => {
            let (binding, text) = match distance {
                Distance::Dx => (Atom, "dx"),
                Distance::Dy => (Atom, "dy"),
                Distance::Manhattan => (Sum, "dx + dy"),
                Distance::Euclid => (Atom, "sqrt(dx * dx + dy * dy)"),
                Distance::Chebyshev => (Atom, "max(dx, dy)"),
                Distance::Octile => (Sum, "max(dx, dy) + (sqrt(2) - 1) * min(dx, dy)"),
            };
            (binding, text.into())
        }
        Expression::Unary(Function::Negate, operand) => (Atom, ["-", &part(operand, Atom)].concat()),
        Expression::Unary(Function::Sqrt, operand) => (Atom, ["sqrt(", &part(operand, Sum), ")"].concat()),
        Expression::Unary(Function::Abs, operand) => (Atom, ["abs(", &part(operand, Sum), ")"].concat()),
        Expression::Binary(operator, pair) => {
            let (binding, [open, between, close], left, right) = match operator {
                Operator::Add => (Sum, ["", " + ", ""], Sum, Product),
                Operator::Subtract => (Sum, ["", " - ", ""], Sum, Product),
                Operator::Multiply => (Product, ["", " * ", ""], Product, Atom),
                Operator::Divide => (Product, ["", " / ", ""], Product, Atom),
                Operator::Power => (Atom, ["pow(", ", ", ")"], Sum, Sum),
                Operator::Min => (Atom, ["min(", ", ", ")"], Sum, Sum),
                Operator::Max => (Atom, ["max(", ", ", ")"], Sum, Sum),
            };
            let left = part(&pair.0, left);
            // min(a, b, c) is nested in the tree, and Python allows only so many nested brackets.
            let is_chain = matches!((&pair.0, operator), (Expression::Binary(inner, _), Operator::Min | Operator::Max) if inner == operator);
            let left = if is_chain { &left[open.len()..left.len() - 1] } else { &left };
            (binding, [open, left, between, &part(&pair.1, right), close].concat())
        }
    };
    if binding < needed { ["(", &text, ")"].concat() } else { text }
}
