//! One reader and one judge for each sort of reply. Every task uses these, and so does the lab's check of a path.

mod estimate_range;
pub mod formula;
mod grade;
mod nodes;
pub mod number;
pub mod order;
pub mod path;
mod pick;
mod range;
pub mod ratio;
mod table;

pub use estimate_range::EstimateRange;
pub use grade::{Certainty, Grade, Pending, Reading, Verdict};
pub use nodes::{Unreadable, read_nodes, spell_nodes};
pub use number::read_number;
pub use pick::{PickCause, WrongPick, diagnose_pick};
pub use range::{Property, RangeGrade, grade_range, range_answer};
pub use table::{TableFault, TableGrade, ValueCause, grade_table, table_answer};
