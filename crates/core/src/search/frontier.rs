//! The queue of a search: the heap, with the narrowest key that is still exact.
//!
//! As in the lesson, f and the node are packed into one integer. Unlike the lesson's, this key cannot be corrupted:
//! the first entry that does not fit moves the whole queue to wide entries, which sort the same way.
//!
//! Entries with a common f go to the [`Levels`] instead, and a pop takes the smaller of the two: the order is the same.

use std::cmp::Reverse;

use super::levels::Levels;
use super::node_sets::NODE_BITS;
use crate::{Cost, Heap, NodeId, Rules, Score, TieBreak};

/// A wide entry: it holds any f, and sorts in the order of popping.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
#[doc(hidden)]
pub struct Entry {
    pub f: Score,
    depth: Reverse<Cost>,
    pub node: NodeId,
}

#[doc(hidden)]
impl Entry {
    pub fn new(rules: Rules, node: NodeId, g: Cost, h: Cost) -> Entry {
        let depth = Reverse(if rules.tie_break == TieBreak::Deeper { g } else { Cost::ZERO });
        Entry { f: rules.weight.score(g, h), depth, node }
    }
}

#[derive(Default)]
pub struct Frontier {
    rules: Rules,
    node_bits: u32,
    is_wide: bool,
    packed: Heap<u64>,
    levels: Levels,
    wide: Heap<Entry>,
}

impl Frontier {
    pub fn reset(&mut self, rules: Rules, node_count: usize) {
        self.rules = rules;
        self.node_bits = (node_count as u32).max(1).ilog2().min(NODE_BITS - 1) + 1;
        self.is_wide = rules.tie_break == TieBreak::Deeper;
        self.levels.reset(self.node_bits);
        self.packed.clear();
        self.wide.clear();
    }

    // On a map nearly every entry joins a level and pops from it. Only that much of `push` and `pop` is inlined.
    #[inline(always)]
    pub fn push(&mut self, node: NodeId, g: Cost, h: Cost) {
        match self.narrow_f(node, g, h) {
            Some(f) if self.levels.join(f, node) => {}
            _ => self.push_apart(node, g, h),
        }
    }

    /// For an entry whose f has no level.
    #[inline(never)]
    fn push_apart(&mut self, node: NodeId, g: Cost, h: Cost) {
        match self.narrow_f(node, g, h).filter(|f| !self.is_wide && f.leading_zeros() >= self.node_bits) {
            Some(f) if self.levels.begin(f, node) => {}
            Some(f) => self.packed.push(self.key(f, node)),
            None => self.push_wide(node, g, h),
        }
    }

    #[inline(always)]
    pub fn pop(&mut self) -> Option<NodeId> {
        match self.levels.first() {
            Some((_, node)) if self.packed.as_slice().is_empty() => {
                self.levels.remove_first();
                Some(node)
            }
            _ => self.pop_compared(),
        }
    }

    #[inline(never)]
    fn pop_compared(&mut self) -> Option<NodeId> {
        if self.is_wide {
            self.wide.pop().map(|entry| entry.node)
        } else {
            self.pop_packed().map(|key| self.node_of(key))
        }
    }

    pub fn peek(&self) -> Option<NodeId> {
        let level = self.levels.first().map(|(f, node)| self.key(f, node));
        let packed = level.into_iter().chain(self.packed.as_slice().first().copied()).min();
        packed.map(|key| self.node_of(key)).or(self.wide.as_slice().first().map(|entry| entry.node))
    }

    fn pop_packed(&mut self) -> Option<u64> {
        if let Some((f, node)) = self.levels.first()
            && self.packed.as_slice().first().is_none_or(|&root| self.key(f, node) < root)
        {
            self.levels.remove_first();
            return Some(self.key(f, node));
        }
        self.packed.pop()
    }

    #[inline(always)]
    fn key(&self, f: u64, node: NodeId) -> u64 {
        f << self.node_bits | u64::from(node)
    }

    /// f, if it fits 64 bits and the node fits its share of a key.
    #[inline(always)]
    fn narrow_f(&self, node: NodeId, g: Cost, h: Cost) -> Option<u64> {
        let (g, h, node) = (g.millionths() as u64, h.millionths() as u64, u64::from(node));
        // Below 2^48 neither product can overflow; a negative h has its top bit set, and fails too.
        let f = g.wrapping_mul(100).wrapping_add(h.wrapping_mul(u64::from(self.rules.weight.hundredths())));
        ((g | h) >> 48 | node >> self.node_bits == 0).then_some(f)
    }

    #[inline(always)]
    fn node_of(&self, key: u64) -> NodeId {
        (key & ((1 << self.node_bits) - 1)) as NodeId
    }

    fn unpack(&self, key: u64) -> Entry {
        Entry { f: Score(i128::from(key >> self.node_bits)), depth: Reverse(Cost::ZERO), node: self.node_of(key) }
    }

    fn push_wide(&mut self, node: NodeId, g: Cost, h: Cost) {
        if !self.is_wide {
            self.is_wide = true;
            while let Some(key) = self.pop_packed() {
                self.wide.push(self.unpack(key));
            }
        }
        self.wide.push(Entry::new(self.rules, node, g, h));
    }
}

#[cfg(test)]
mod tests {
    use std::collections::{BinaryHeap, HashSet};

    use super::*;

    #[test]
    fn a_new_frontier_is_empty() {
        let mut frontier = Frontier::default();
        assert_eq!((frontier.peek(), frontier.pop()), (None, None));
    }

    #[test]
    fn levels_packed_keys_and_wide_entries_pop_in_one_order() {
        let mut dice = rand_mt::Mt::new(41);
        let mut frontier = Frontier::default();
        for (node_count, spread, dearest) in
            [(1 << 24, 2, 1), (1 << 22, 3, 1), (5000, 40, 1), (70, 5, 1), (1 << 22, 5, 1_000_000)]
        {
            frontier.reset(Rules::default(), node_count);
            let (mut oracle, mut pushed) = (BinaryHeap::new(), HashSet::new());
            for round in 0..20_000 {
                let node = dice.next_u32() % node_count as u32;
                let scale = if (10_000..10_010).contains(&round) { dearest } else { 1 };
                let g = Cost::whole(i64::from(round / 100 + dice.next_u32() % spread) * scale);
                if dice.next_u32() % 5 < 3 && pushed.insert((g, node)) {
                    frontier.push(node, g, Cost::ZERO);
                    oracle.push(Reverse((g, node)));
                } else {
                    let expected = oracle.pop().map(|Reverse((_, node))| node);
                    assert_eq!((frontier.peek(), frontier.pop()), (expected, expected));
                }
            }
        }
    }
}
