//! The lessons' «Теперь сам» tasks. Each is graded by what the answer means, and refuted by an example.

pub mod claims;
pub mod honest_formula;
pub mod label_pairs;
pub mod number;
mod ratio_answer;
pub mod weight_bound;

use serde::{Deserialize, Serialize};
use tsify::Tsify;

/// The grade of an answer that could be read. One that could not is an error, and no attempt.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Verdict {
    Right,
    Partly,
    Wrong,
}
