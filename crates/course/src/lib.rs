//! The teaching: what the page shows, asks and grades. Nothing here is a stable interface.

pub mod answers;
mod any_space;
mod cached_map;
pub mod catalogue;
pub mod challenges;
pub mod homework;
pub mod lab;
pub mod lessons;
pub mod marks;
pub mod own_task;
pub mod practice;
mod query;
pub mod roads;
mod space_audit;
pub mod task;
mod trace;

pub use any_space::AnySpace;
pub use cached_map::CachedMap;
pub use query::Query;
pub use space_audit::{AuditSummary, MoveCheck, NodeCheck, SpaceAudit};
pub use trace::{AlgorithmFacts, Cursor, Mark, NodeFacts, QueueEntry, Recording, Step, Trace, TraceRow, TreeNode};
