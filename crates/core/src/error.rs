//! Why a request was refused. The page words each cause in Russian.

use crate::{FormulaError, ReadError};

/// Bad input, or input past one of the [`limits`](crate::limits).
///
/// ```
/// use astar_core::{Error, Map};
///
/// assert_eq!(Map::generate(1, 2049, 1), Err(Error::MapSize { limit: 2048 }));
/// ```
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(rename = "EngineError"))]
#[cfg_attr(feature = "serde", serde(tag = "kind", rename_all = "camelCase"))]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant's message documents it")]
pub enum Error {
    #[error(transparent)]
    Formula {
        #[from]
        error: FormulaError,
    },
    #[error(transparent)]
    Read {
        #[from]
        error: ReadError,
    },
    #[error("a map has from 1 to {limit} rows and columns")]
    MapSize { limit: u32 },
    #[error("a graph has at most {vertices} vertices and {edges} edges")]
    GraphSize { vertices: usize, edges: usize },
    #[error("a cell's cost is above 0, an edge's at least 0, and neither they nor an h exceed {limit}")]
    NumberOutOfRange { limit: i32 },
    #[error("a weight is from 0 to {limit}")]
    WeightOutOfRange { limit: u32 },
    #[error("a seed is a whole number from 0 to 2^53 - 1")]
    SeedOutOfRange,
    #[error("there is no node {node} among {count}")]
    NoSuchNode { node: u32, count: usize },
    #[error("this map takes at most {limit} landmarks")]
    TooManyLandmarks { limit: usize },
}

impl Error {
    pub(crate) const NUMBER_OUT_OF_RANGE: Error = Error::NumberOutOfRange { limit: crate::limits::GIVEN_NUMBER as i32 };

    /// Refuses a node that is not among `count`.
    pub fn check_node(node: u32, count: usize) -> Result<(), Error> {
        if (node as usize) < count { Ok(()) } else { Err(Error::NoSuchNode { node, count }) }
    }
}
