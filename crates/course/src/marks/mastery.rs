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
    let mut latest_first: Vec<_> = variants.iter().filter(|tried| tried.standing != Standing::Untouched).collect();
    latest_first.sort_by(|a, b| b.touched_at.total_cmp(&a.touched_at));
    let begun = latest_first.iter().enumerate().find(|(place, tried)| {
        tried.standing == Standing::Begun && (*place == 0 || best(level_of(tried.variant)) == Standing::Begun)
    });
    Mastery {
        levels: (0..3).map(best).collect(),
        next_level: (0..3).find(|&level| best(level) != Standing::Clean),
        begun: begun.map(|(_, tried)| tried.variant),
    }
}
