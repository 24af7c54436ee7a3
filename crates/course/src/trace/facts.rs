//! What there is to say of an algorithm. All of it is read off its priority, so a new one needs no entry here.

use astar_core::{Algorithm, Cost, Rules, Weight};
use serde::Serialize;
use tsify::Tsify;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct AlgorithmFacts {
    pub uses_g: bool,
    pub uses_h: bool,
    /// Whether the weight changes its order.
    pub is_weighted: bool,
    pub queue: QueueKind,
    /// What its heap is ordered by.
    #[tsify(optional)]
    pub letter: Option<PriorityLetter>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum QueueKind {
    Heap,
    Queue,
    Stack,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum PriorityLetter {
    G,
    H,
    F,
}

impl AlgorithmFacts {
    pub fn of(algorithm: Algorithm) -> AlgorithmFacts {
        let priority = |g, h, turn, weight| {
            Rules { weight, ..Rules::of(algorithm) }.priority(Cost::whole(g), Cost::whole(h), turn)
        };
        let plain = priority(1, 1, 1, Weight::ONE);
        let (uses_g, uses_h) = (priority(2, 1, 1, Weight::ONE) != plain, priority(1, 2, 1, Weight::ONE) != plain);
        let queue = match priority(1, 1, 2, Weight::ONE).cmp(&plain) {
            std::cmp::Ordering::Equal => QueueKind::Heap,
            std::cmp::Ordering::Greater => QueueKind::Queue,
            std::cmp::Ordering::Less => QueueKind::Stack,
        };
        let letter = match (uses_g, uses_h) {
            (true, true) => Some(PriorityLetter::F),
            (true, false) => Some(PriorityLetter::G),
            (false, true) => Some(PriorityLetter::H),
            (false, false) => None,
        };
        AlgorithmFacts { uses_g, uses_h, is_weighted: priority(1, 1, 1, Weight::ZERO) != plain, queue, letter }
    }
}
