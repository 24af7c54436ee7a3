//! What waits in a search's queue.

use std::cmp::Reverse;

use crate::{Cost, NodeId, Score, Space, Strategy, Ties};

/// Entries sort in the order of popping.
#[doc(hidden)]
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Entry {
    pub f: Score,
    pub(super) tie: Tie,
    pub node: NodeId,
}

/// What decides between equal f before the nodes' numbers do. With ties by index it is nothing: the default.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Tie {
    pub depth: Reverse<Cost>,
    pub rank: u32,
}

#[doc(hidden)]
impl Entry {
    /// The entry of a node that is queued with this g after `turn` expansions.
    #[inline(always)]
    pub fn new(strategy: &Strategy, space: &impl Space, node: NodeId, g: Cost, turn: u32) -> Entry {
        Entry::with_estimate(strategy, space, node, g, space.estimate(node), turn)
    }

    #[inline(always)]
    pub(super) fn with_estimate(
        strategy: &Strategy,
        space: &impl Space,
        node: NodeId,
        g: Cost,
        h: Cost,
        turn: u32,
    ) -> Entry {
        let f = strategy.priority(g, h, turn);
        let depth = Reverse(if strategy.ties == Ties::Deeper { g } else { Cost::ZERO });
        Entry { f, tie: Tie { depth, rank: space.tie_rank(node, strategy.ties) }, node }
    }
}
