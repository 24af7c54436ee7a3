//! How far a student has come in one kind of practice.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::Standing;
use crate::practice::level_of;

#[derive(Clone, Copy, Debug, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct TriedVariant {
    pub variant: u32,
    pub standing: Standing,
    pub touched_at: f64,
}

#[derive(Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Mastery {
    /// The best standing at each level.
    pub levels: Vec<Standing>,
    /// The lowest level with no clean solution; absent once the kind is mastered.
    pub next_level: Option<u32>,
    /// The variant to go on with: the last one touched, if it is begun, or else the last that marks a level as begun.
    pub begun: Option<u32>,
}

pub fn mastery(variants: &[TriedVariant]) -> Mastery {
    let best = |level: u32| {
        let at_level = variants.iter().filter(|tried| level_of(tried.variant) == level);
        at_level.map(|tried| tried.standing).min().unwrap_or(Standing::Untouched)
    };
    let touched = || variants.iter().filter(|tried| tried.standing != Standing::Untouched);
    let last_touch = touched().map(|tried| tried.touched_at).fold(0.0, f64::max);
    let shows_as_begun = |tried: &&TriedVariant| {
        tried.standing == Standing::Begun
            && (tried.touched_at == last_touch || best(level_of(tried.variant)) == Standing::Begun)
    };
    let begun = touched().filter(shows_as_begun).max_by(|a, b| a.touched_at.total_cmp(&b.touched_at));
    Mastery {
        levels: (0..3).map(best).collect(),
        next_level: (0..3).find(|&level| best(level) != Standing::Clean),
        begun: begun.map(|tried| tried.variant),
    }
}
