//! Marks. They are never stored: each is derived from the log of what a student did.

mod history;
mod log;
mod mastery;
mod progress;
mod version_1;

use serde::{Deserialize, Serialize};
use tsify::Tsify;

pub use log::{Action, Answer, Entry, Help, Outcome, Scope};
pub use mastery::{Mastery, TriedVariant, mastery};
pub use progress::{Progress, progress};
pub use version_1::{ProgressVersion1, SolvedVersion1};

/// From the best to the least.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Standing {
    /// Solved with no help and no mistake.
    Clean,
    /// Solved after mistakes.
    Mended,
    /// Solved after the hint.
    Hinted,
    /// The solution was opened first, whether or not the task was then solved.
    Seen,
    Begun,
    Untouched,
}

/// All that a standing depends on.
#[derive(Clone, Copy, Debug)]
pub struct Work {
    pub solved: bool,
    pub help: Help,
    /// Trials are not among them.
    pub mistakes: usize,
    pub tried: bool,
}

pub fn standing(work: Work) -> Standing {
    match work {
        Work { help: Help::Solution, .. } => Standing::Seen,
        Work { solved: false, tried: true, .. } => Standing::Begun,
        Work { solved: false, .. } => Standing::Untouched,
        Work { help: Help::Hint, .. } => Standing::Hinted,
        Work { mistakes: 0, .. } => Standing::Clean,
        Work { .. } => Standing::Mended,
    }
}
