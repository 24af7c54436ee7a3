//! The lessons' «Теперь сам» tasks. Each is graded by what the answer means, and refuted by an example.

pub mod by_hand;
pub mod claims;
pub mod honest_formula;
pub mod label_pairs;
pub mod matching;
pub mod navigator;
mod setting;
pub mod trap;
pub mod weight_bound;

use crate::task::Task;

type Listed = (&'static str, fn() -> Task);

/// A number is the name under which work is kept and set for home, so a released task keeps its own.
pub const LESSON_TASKS: &[Listed] = &[
    ("0.1", || by_hand::task().into()),
    ("0.2", || matching::task().into()),
    ("0.3", || trap::task().into()),
    ("1.1", || honest_formula::task().into()),
    ("1.2", || label_pairs::task().into()),
    ("1.3", || weight_bound::task().into()),
    ("2.1", || claims::task().into()),
    ("3.1", || navigator::speed::task().into()),
    ("3.2", || navigator::bound::task().into()),
    ("3.3", || navigator::placing::task().into()),
];
