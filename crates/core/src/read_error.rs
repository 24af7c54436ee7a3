//! Why a text is not a map or a graph.

use crate::Error;

const EXCERPT_LENGTH: usize = 60;

/// Text that cannot be read.
///
/// ```
/// use astar_core::{Error, Map};
///
/// let Err(Error::Read { error }) = Map::parse("..\n.x") else { panic!("x is no terrain") };
/// assert_eq!(error.line, Some(2));
/// ```
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[error("{}{cause}{}{text}", line.map(|line| format!("line {line}: ")).unwrap_or_default(), if text.is_empty() { "" } else { ": " })]
#[non_exhaustive]
pub struct ReadError {
    /// The line at fault, from 1, where there is one.
    pub line: Option<u32>,
    /// What is wrong.
    pub cause: ReadCause,
    /// The beginning of the piece at fault; it may be empty.
    pub text: String,
}

/// What is wrong with a text. The readers of `astar-formats` report through it too.
#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(tag = "kind", rename_all = "camelCase"))]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant's message documents it")]
pub enum ReadCause {
    #[error("there is nothing to read")]
    Empty,
    #[error("a text has at most 32 MiB")]
    TooLong,
    #[error("this is not plain text")]
    Binary,
    #[error("the text was not saved as UTF-8")]
    Encoding,
    #[error("cell {column} has an unknown letter")]
    UnknownLetter { column: u32 },
    #[error("the row has {found} cells instead of {expected}")]
    Ragged { expected: u32, found: u32 },
    #[error("a cell is empty")]
    EmptyCell,
    #[error("not a number")]
    NotANumber,
    #[error("digits run together; separate the cells")]
    JoinedDigits,
    #[error("a comma may be a separator or a decimal comma")]
    AmbiguousComma,
    #[error("a cell's cost is negative")]
    NegativeCost,
    #[error("a cell's cost rounds to zero")]
    TinyCost,
    #[error("a number exceeds 1000000")]
    HugeNumber,
    #[error("a list's brackets or quotes do not match")]
    BrokenList,
    #[error("a Moving AI map starts with `type octile`, `height`, `width` and `map`")]
    MovingAiHeader,
    #[error("cell {column} is not a Moving AI letter")]
    MovingAiLetter { column: u32 },
    #[error("the map has {found} rows instead of {expected}")]
    RowCount { expected: u32, found: u32 },
    #[error("not a statement or a table row")]
    Statement,
    #[error("an edge has no weight")]
    MissingWeight,
    #[error("an edge's weight is negative")]
    NegativeWeight,
    #[error("the start or the goal is mentioned nowhere else")]
    UnknownVertex,
    #[error("this contradicts an earlier statement")]
    Contradiction,
    #[error("not a row of a Moving AI scenario")]
    ScenarioRow,
    #[error("the scenario is for a map {cols} wide and {rows} high")]
    ScenarioMap { cols: u32, rows: u32 },
    #[error("a path of the scenario begins or ends on a mountain, so it is for another map")]
    ScenarioMountain,
}

impl ReadCause {
    /// This fault in the text as a whole.
    pub fn overall(self) -> Error {
        ReadError { line: None, cause: self, text: String::new() }.into()
    }

    /// This fault in a piece of a line. Where decoding has mangled the piece, that is the real cause.
    pub fn at(self, line: u32, piece: &str) -> Error {
        let cause = if piece.contains(char::REPLACEMENT_CHARACTER) { ReadCause::Encoding } else { self };
        ReadError { line: Some(line), cause, text: ReadError::excerpt(piece) }.into()
    }
}

impl ReadError {
    /// As much of a text as a message has room for.
    pub fn excerpt(text: &str) -> String {
        match text.char_indices().nth(EXCERPT_LENGTH) {
            Some((end, _)) => [&text[..end], "…"].concat(),
            None => text.into(),
        }
    }
}
