//! What waits in a search's queue.

use std::cmp::Reverse;

use crate::{Cost, NodeId, Rules, Score, Space, TieBreak};

/// A node in the queue. Entries sort in the order of popping.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Entry {
    /// The smallest pops first.
    pub f: Score,
    pub(super) tie: Tie,
    /// The node that waits.
    pub node: NodeId,
}

impl Entry {
    /// The entry that a search makes for a node with this g after `turn` expansions.
    pub fn new(rules: &Rules, space: &impl Space, node: NodeId, g: Cost, turn: u32) -> Entry {
        Entry { f: rules.priority(g, space.estimate(node), turn), tie: Tie::of(rules, space, node, g), node }
    }
}

/// What decides between equal f before the nodes' numbers do. With ties by index it is nothing: the default.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Tie {
    depth: Reverse<Cost>,
    pub rank: u32,
}

impl Tie {
    #[inline(always)]
    pub fn of(rules: &Rules, space: &impl Space, node: NodeId, g: Cost) -> Tie {
        let depth = Reverse(if rules.tie_break == TieBreak::Deeper { g } else { Cost::ZERO });
        Tie { depth, rank: space.tie_rank(node, rules.tie_break) }
    }
}
