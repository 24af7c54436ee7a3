//! What converters give: candidates with their assumptions, or a problem.

mod assumption;
mod candidate;
mod graph_builder;
mod problem;

pub use assumption::{Assumption, EndSign, HeaderNumber, ReadNote, TextFormat, distinct};
pub use candidate::{Attempts, Candidate, Fit, Found, ReadingKind, World, each, graph_numbers};
pub use graph_builder::{Direction, GraphBuilder};
pub use problem::ReadingProblem;
