//! The one model of a task: what is given, and a few questions that are asked in turn.
//!
//! A lesson's task, a generated one, a teacher's own and a program are each a [`Variant`] of some [`Kind`]. A [`Task`]
//! is any of them with its types hidden. [`crate::catalogue`] finds one by name.

mod question;
mod review;
mod variant;

pub use crate::answers::{Grade, Reading, Verdict};
pub use question::Question;
pub use review::{Review, ReviewedReply};
pub use variant::{Kind, Task, Variant};

/// Raised whenever some reply gets another verdict than before, so that kept grades are worked out again.
pub const GRADER_VERSION: u32 = 3;
