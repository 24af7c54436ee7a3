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
//! heuristic, and [`Components`] answers "is there a way at all?" without searching.
#![warn(missing_docs)]

mod audit;
mod components;
mod cost;
mod error;
mod formula;
mod graph;
mod grid;
mod heap;
pub mod limits;
mod puzzle;
mod read;
mod search;
mod space;
mod union_find;

#[cfg(feature = "page")]
#[doc(hidden)]
#[allow(missing_docs)]
pub mod page;

pub use audit::Audit;
pub use components::Components;
pub use cost::{Cost, Score, Weight};
pub use error::Error;
pub use formula::{Formula, FormulaError};
pub use graph::{Edge, Graph, GraphSpace, Vertex};
pub use grid::{Landmarks, Map, MapSpace, Terrain};
pub use heap::Heap;
pub use puzzle::{Puzzle, PuzzleSolver, TileHeuristic};
pub use read::{ReadCause, ReadError};
pub use search::{Event, EventKind, Outcome, Rules, Search, Status, TieBreak};
pub use space::{NodeId, Reversible, Space};
