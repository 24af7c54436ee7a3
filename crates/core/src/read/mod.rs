//! Maps and graphs from text, as people type it and as spreadsheets and programs save it.

mod cells;
mod error;
mod graph;
mod graph_title;
mod list;
mod map;
mod map_rows;
mod map_title;
mod moving_ai;
mod remarks;
pub(crate) mod scenario;
mod statement;
mod text;
mod write;

pub use error::{ReadCause, ReadError};
pub use graph::{GraphText, PendingGraph, read_graph};
pub use map::{MapText, read_map};
pub use write::write_graph;

use crate::{Error, Graph, Map};

/// What readers of other formats share with these.
pub mod parts {
    pub use super::cells::{doubtful_fraction, separator_in};
    pub use super::error::excerpt;
    pub use super::graph::{fold_lookalikes, has_arrow, is_comment, twins};
    pub use super::graph_title::is_title as is_graph_title;
    pub use super::map_title::is_title as is_map_title;
    pub use super::moving_ai::starts_here as is_moving_ai_header;
    pub use super::remarks::keep_remarks;
    pub use super::scenario::scenario_map_name;
    pub use super::text::{Line, Lines, given_number, is_blank, is_one_of, number, trim, words};
}

/// A choice that a reader made, which the user should hear of.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(tag = "kind", rename_all = "camelCase"))]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[allow(missing_docs, reason = "each variant's comment covers its fields")]
pub enum ReadNote {
    /// The first line was skipped.
    Title { text: String },
    /// A table of only 0 and 1, of which 0 was taken for the wall.
    ZerosAndOnes,
    /// A table with one number a row, which may have been meant as one digit a cell.
    OneColumn,
    /// A number such as 1,500 was read as a fraction, though it may have meant thousands.
    Fraction { text: String },
    /// A Moving AI map, which is meant for eight directions.
    MovingAi,
    /// Water was read as impassable.
    Water,
    /// Two vertices whose names differ only in case or in alphabet.
    Twins { first: String, second: String },
}

impl Map {
    /// Reads letters, a table of costs with 0 for a mountain, a Python or JSON list of rows, or a Moving AI map.
    ///
    /// ```
    /// use astar_core::Map;
    ///
    /// for text in ["My map\r\n. F\r\n# R\r\n", "1;3\n0;0,5", "karta = [[1, 3], [0, 0.5]]"] {
    ///     assert_eq!(Map::parse(text)?.to_string(), ".f\n#r");
    /// }
    /// # Ok::<(), astar_core::Error>(())
    /// ```
    pub fn parse(text: &str) -> Result<Map, Error> {
        Ok(read_map(text)?.map)
    }
}

impl Graph {
    /// Reads statements (`s -> a 1`, `a -- b 2`, `h(a) = 4`, `start s`, `goal t`, `a @ 120 40`), or table rows of
    /// from, to and weight. Vertices are numbered by first mention.
    pub fn parse(text: &str) -> Result<Graph, Error> {
        Ok(read_graph(text)?.graph)
    }
}
