//! A readable, exact and resumable A*, and an audit that proves or refutes its heuristic.
//!
//! ```
//! use astar_core::{Cost, Map, MapSpace, Rules, Search};
//!
//! let map = Map::generate(41, 20, 20)?;
//! let outcome = Search::new().run(&MapSpace::new(&map, 399)?, 0, Rules::default());
//! assert_eq!((outcome.cost, outcome.expanded), (Some(Cost::whole(46)), 258));
//! # Ok::<(), astar_core::Error>(())
//! ```
//!
//! One [`Search`] runs on any [`Space`], such as a [`MapSpace`] or a [`GraphSpace`]. An [`Audit`] judges the space's
//! heuristic, and [`Components`] answers "is there a way at all?" without searching. [`Rules`] turn the same search
//! into Dijkstra's, a greedy, a breadth-first or a depth-first one.
#![warn(missing_docs)]

mod audit;
mod components;
mod cost;
mod error;
mod formula;
mod graph;
mod grid;
mod heap;
mod landmarks;
pub mod limits;
mod parse;
mod puzzle;
mod read_error;
pub mod roads;
mod search;
#[cfg(feature = "serde")]
mod serde_numbers;
mod space;
mod union_find;

pub use audit::{Audit, PendingAudit};
pub use components::Components;
pub use cost::{Cost, Score, Weight};
pub use error::Error;
pub use formula::{Formula, FormulaError, lowercase};
pub use graph::{Edge, Graph, GraphSpace, Vertex};
pub use grid::{Map, MapSpace, Terrain};
pub use heap::Heap;
pub use landmarks::{LandmarkTable, Landmarks, PendingLandmarks};
pub use puzzle::{Puzzle, PuzzleSolver, TileHeuristic};
pub use read_error::{ReadCause, ReadError};
pub use search::{
    Algorithm, Entry, Event, EventKind, Outcome, Rules, Search, Side, Status, TieBreak, TwoEnded, TwoSided,
};
pub use space::{NodeId, Reversible, Space, cheapest_moves};
