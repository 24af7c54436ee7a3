//! The usual questions of a course, on any map or graph. Generated tasks and a teacher's own both ask them.

mod estimate_range;
mod pick;
mod range_answer;
mod reading;
mod table_answer;

pub use estimate_range::EstimateRange;
pub use pick::{PickCause, WrongPick, diagnose_pick};
pub use range_answer::{Property, RangeGrade, grade_range, range_answer};
pub use reading::{Unreadable, read_nodes};
pub use table_answer::{TableFault, TableGrade, ValueCause, grade_table, table_answer};
