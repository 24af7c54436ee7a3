//! The project's own formats, in which a text has one meaning. Works and links hold such texts, so what was read once
//! must always be read the same.

pub mod candidates;
mod graph;
pub mod graph_title;
mod list;
mod map;
mod map_rows;
pub mod map_title;
pub mod moving_ai;
mod remarks;
pub mod statement;
mod write;

pub use graph::{GraphText, PendingGraph, read_graph};
pub use map::{MapText, read_map};
pub use remarks::keep_remarks;
pub use write::write_graph;
