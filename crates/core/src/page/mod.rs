//! What only the page needs. Nothing here is a stable interface.

mod any_space;
mod boundary;
mod examination;
pub mod exercises;
pub mod figures;
mod frame;
mod heap_replay;
pub mod lab;
pub mod practice;
mod query;
mod recording;
mod surveyed_map;

pub use any_space::AnySpace;
pub use examination::{AuditSummary, Examination, MoveCheck, NodeCheck};
pub use frame::Mark;
pub use query::Query;
pub use recording::{NodeFacts, QueueEntry, Recording, Step};
pub use surveyed_map::SurveyedMap;

pub use crate::read::scenario::{ScenarioRow, is_scenario, read_scenario};
pub use crate::read::{GraphText, MapText, ReadNote, read_graph, read_map, write_graph};
