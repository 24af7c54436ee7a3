//! Endless exercises. A kind and a variant number give a [`Task`]: a statement and a few questions, asked in turn.
//!
//! A number must give the same task for ever, so a generator may not change what it draws, or in which order.

pub mod bound;
pub mod break_closed;
pub mod break_weight;
pub mod classify;
mod dice;
pub mod h_range;
pub mod heap;
pub mod key;
pub mod labels;
pub mod next_pop;
mod numbers;
pub mod scale;
mod strip;
pub mod trace_table;

use super::{AnySpace, Recording};
use crate::task::{Grade, Kind, Question, Task, Variant};
use astar_core::{Map, MapSpace, NodeId, Rules};
use dice::Dice;

pub const LAST_VARIANT: u32 = 999_999;

/// Every kind, in the order in which they are best learnt.
const KINDS: &[Listed] = &[
    listed::<trace_table::TraceTableTask>(),
    listed::<heap::HeapTask>(),
    listed::<next_pop::NextPopTask>(),
    listed::<key::KeyTask>(),
    listed::<scale::ScaleTask>(),
    listed::<bound::BoundTask>(),
    listed::<labels::LabelsTask>(),
    listed::<classify::ClassifyTask>(),
    listed::<h_range::HRangeTask>(),
    listed::<break_weight::BreakWeightTask>(),
    listed::<break_closed::BreakClosedTask>(),
];

/// A kind that is drawn afresh for each variant number.
pub trait Generated: Kind {
    /// In addresses. It also seeds the draws.
    const NAME: &'static str;

    /// The level is 0, 1 or 2.
    fn generate(dice: &mut Dice, level: u32) -> (Self, Vec<Question<Self>>);

    fn variant(number: u32) -> Variant<Self> {
        let level = level_of(number);
        let (given, questions) = Self::generate(&mut Dice::new(Self::NAME, number), level);
        Variant { level, given, questions }
    }
}

struct Listed {
    name: &'static str,
    open: fn(u32) -> Task,
}

const fn listed<K: Generated>() -> Listed {
    Listed { name: K::NAME, open: |number| K::variant(number).into() }
}

/// Nothing for an unknown kind or a number out of range.
pub fn open(kind: &str, variant: u32) -> Option<Task> {
    KINDS.iter().find(|listed| listed.name == kind && is_variant(variant)).map(|listed| (listed.open)(variant))
}

pub fn is_variant(number: u32) -> bool {
    (1..=LAST_VARIANT).contains(&number)
}

pub fn kind_names() -> impl Iterator<Item = &'static str> {
    KINDS.iter().map(|kind| kind.name)
}

pub fn is_kind(name: &str) -> bool {
    kind_names().any(|known| known == name)
}

/// Variants 1, 4, 7… are easy, 2, 5, 8… middle and 3, 6, 9… hard.
pub fn level_of(variant: u32) -> u32 {
    (variant % 3 + 2) % 3
}

/// Draws until a task comes out.
fn first_fitting<T>(mut attempt: impl FnMut() -> Option<T>) -> T {
    loop {
        if let Some(task) = attempt() {
            return task;
        }
    }
}

/// The events and the outcome of a search with Manhattan distance. Generators try thousands, so none is replayed.
fn search_map(map: &Map, start: NodeId, goal: NodeId, rules: Rules) -> Option<Recording> {
    let mut recording = Recording::new(AnySpace::Map(MapSpace::new(map, goal).ok()?), start, rules);
    recording.advance(u32::MAX);
    Some(recording)
}

fn manhattan(map: &Map, from: NodeId, to: NodeId) -> u32 {
    let ((from_row, from_col), (to_row, to_col)) = (map.position(from), map.position(to));
    from_row.abs_diff(to_row) + from_col.abs_diff(to_col)
}
