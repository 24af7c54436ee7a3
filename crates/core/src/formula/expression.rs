//! The tree of a formula, and its value at one point.

use std::f64::consts::SQRT_2;

#[derive(Clone, Debug)]
pub enum Expression {
    Number(f64),
    Distance(Distance),
    Unary(Function, Box<Expression>),
    Binary(Operator, Box<(Expression, Expression)>),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Distance {
    Dx,
    Dy,
    Manhattan,
    Euclid,
    Chebyshev,
    Octile,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Function {
    Negate,
    Sqrt,
    Abs,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Operator {
    Add,
    Subtract,
    Multiply,
    Divide,
    Power,
    Min,
    Max,
}

#[derive(Clone, Copy, Debug)]
pub enum Fault {
    DivisionByZero,
    NegativeRoot,
    Overflow,
}

impl Expression {
    pub fn value(&self, dx: f64, dy: f64) -> Result<f64, Fault> {
        match self {
            Expression::Number(number) => Ok(*number),
            Expression::Distance(distance) => Ok(distance.value(dx, dy)),
            Expression::Unary(function, operand) => function.apply(operand.value(dx, dy)?),
            Expression::Binary(operator, pair) => operator.apply(pair.0.value(dx, dy)?, pair.1.value(dx, dy)?),
        }
    }

    pub fn is_constant(&self) -> bool {
        match self {
            Expression::Number(_) => true,
            Expression::Distance(_) => false,
            Expression::Unary(_, operand) => operand.is_constant(),
            Expression::Binary(_, pair) => pair.0.is_constant() && pair.1.is_constant(),
        }
    }
}

impl Distance {
    /// Never falls as dx or dy grows.
    pub fn value(self, dx: f64, dy: f64) -> f64 {
        let (short, long) = if dx < dy { (dx, dy) } else { (dy, dx) };
        match self {
            Distance::Dx => dx,
            Distance::Dy => dy,
            Distance::Manhattan => dx + dy,
            Distance::Euclid => (dx * dx + dy * dy).sqrt(),
            Distance::Chebyshev => long,
            Distance::Octile => long + (SQRT_2 - 1.0) * short,
        }
    }
}

impl Function {
    pub fn of(self, operand: Expression) -> Expression {
        Expression::Unary(self, Box::new(operand))
    }

    pub fn apply(self, value: f64) -> Result<f64, Fault> {
        match self {
            Function::Negate => Ok(-value),
            Function::Sqrt if value < 0.0 => Err(Fault::NegativeRoot),
            Function::Sqrt => Ok(value.sqrt()),
            Function::Abs => Ok(value.abs()),
        }
    }
}

impl Operator {
    pub fn of(self, left: Expression, right: Expression) -> Expression {
        Expression::Binary(self, Box::new((left, right)))
    }

    pub fn apply(self, left: f64, right: f64) -> Result<f64, Fault> {
        let value = match self {
            Operator::Add => left + right,
            Operator::Subtract => left - right,
            Operator::Multiply => left * right,
            Operator::Divide if right == 0.0 => return Err(Fault::DivisionByZero),
            Operator::Divide => left / right,
            Operator::Power if left == 0.0 && right < 0.0 => return Err(Fault::DivisionByZero),
            Operator::Power if left < 0.0 && right.fract() != 0.0 => return Err(Fault::NegativeRoot),
            Operator::Power => left.powf(right),
            Operator::Min => left.min(right),
            Operator::Max => left.max(right),
        };
        if value.is_finite() { Ok(value) } else { Err(Fault::Overflow) }
    }
}
