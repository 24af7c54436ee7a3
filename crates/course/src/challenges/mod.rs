//! «Обмани…»: she paints a few cells of an empty map so that a search pays more than it must.

mod levels;
pub mod race;
mod score;
mod trap;

pub use levels::{LESSON_LEVEL, LEVELS, Level};
pub use score::{TrapResult, TrapScore};
pub use trap::{Trap, TrapCodeError};
