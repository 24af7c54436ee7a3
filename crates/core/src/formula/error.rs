//! Why a formula cannot be read or computed.

/// A fault in a formula.
///
/// ```
/// use astar_core::{Formula, FormulaError};
///
/// assert_eq!(Formula::parse("2(dx + dy").err(), Some(FormulaError::UnclosedBracket));
/// ```
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(tag = "kind", rename_all = "camelCase"))]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant's message documents it")]
pub enum FormulaError {
    #[error("the formula is empty")]
    Empty,
    #[error("a formula has at most {limit} characters")]
    TooLong { limit: usize },
    #[error("a formula is at most {limit} levels deep")]
    TooDeep { limit: usize },
    #[error("unknown name {text}")]
    UnknownName { text: String },
    #[error("unknown symbol {text}")]
    UnknownSymbol { text: String },
    #[error("{text} is not a number")]
    BadNumber { text: String },
    #[error("a number in a formula is at most {limit}")]
    NumberTooLarge { limit: i32 },
    #[error("a value is missing before {text}")]
    MissingValue { text: String },
    #[error("the formula ends too early")]
    UnexpectedEnd,
    #[error("{text} is out of place")]
    Misplaced { text: String },
    #[error("a bracket is not closed")]
    UnclosedBracket,
    #[error("{text} needs two or more values in brackets; a comma between digits is a decimal comma")]
    NeedsSeveralValues { text: String },
    #[error("division by zero at dx = {dx}, dy = {dy}")]
    DivisionByZero { dx: u32, dy: u32 },
    #[error("a root of a negative number at dx = {dx}, dy = {dy}")]
    NegativeRoot { dx: u32, dy: u32 },
    #[error("the value at dx = {dx}, dy = {dy} exceeds {limit}")]
    ValueTooLarge { dx: u32, dy: u32, limit: i64 },
}
