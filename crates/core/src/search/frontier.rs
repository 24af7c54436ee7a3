//! The queue of a search: the heap, with the narrowest key that is still exact.
//!
//! As in the lesson, f and the node are packed into one integer. Unlike the lesson's, this key cannot be corrupted:
//! the first entry that does not fit moves the whole queue to wide entries, which sort the same way.

use std::cmp::Reverse;

use crate::{Cost, Heap, NodeId, Rules, Score, TieBreak};

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct WideEntry {
    f: Score,
    depth: Reverse<Cost>,
    node: NodeId,
}

#[derive(Default)]
pub struct Frontier {
    rules: Rules,
    node_bits: u32,
    is_wide: bool,
    packed: Heap<u64>,
    wide: Heap<WideEntry>,
}

impl Frontier {
    pub fn reset(&mut self, rules: Rules, node_count: usize) {
        self.rules = rules;
        self.node_bits = (node_count as u32).max(1).ilog2() + 1;
        self.is_wide = rules.tie_break == TieBreak::Deeper;
        self.packed.clear();
        self.wide.clear();
    }

    #[inline(always)]
    pub fn push(&mut self, node: NodeId, g: Cost, h: Cost) {
        match self.pack(node, g, h) {
            Some(key) => self.packed.push(key),
            None => self.push_wide(node, g, h),
        }
    }

    #[inline(always)]
    pub fn pop(&mut self) -> Option<NodeId> {
        if self.is_wide { self.pop_wide() } else { self.packed.pop().map(|key| self.node_of(key)) }
    }

    pub fn peek(&self) -> Option<NodeId> {
        self.entries().next().map(|(node, _)| node)
    }

    /// Each entry's node and f, in the order of the heap's array.
    pub fn entries(&self) -> impl Iterator<Item = (NodeId, Score)> {
        let packed = self.packed.as_slice().iter().map(|&key| self.unpack(key));
        packed.chain(self.wide.as_slice().iter().copied()).map(|entry| (entry.node, entry.f))
    }

    #[inline(always)]
    fn pack(&self, node: NodeId, g: Cost, h: Cost) -> Option<u64> {
        let (g, h, node) = (g.millionths() as u64, h.millionths() as u64, u64::from(node));
        // Below 2^48 neither product can overflow; a negative h has its top bit set, and fails too.
        let f = g.wrapping_mul(100).wrapping_add(h.wrapping_mul(u64::from(self.rules.weight.hundredths())));
        let excess = (g | h) >> 48 | f >> (64 - self.node_bits) | node >> self.node_bits;
        (excess == 0 && !self.is_wide).then_some(f << self.node_bits | node)
    }

    #[inline(always)]
    fn node_of(&self, key: u64) -> NodeId {
        (key & ((1 << self.node_bits) - 1)) as NodeId
    }

    fn unpack(&self, key: u64) -> WideEntry {
        WideEntry { f: Score(i128::from(key >> self.node_bits)), depth: Reverse(Cost::ZERO), node: self.node_of(key) }
    }

    #[inline(never)]
    fn push_wide(&mut self, node: NodeId, g: Cost, h: Cost) {
        if !self.is_wide {
            self.is_wide = true;
            for &key in std::mem::take(&mut self.packed).as_slice() {
                self.wide.push(self.unpack(key));
            }
        }
        let depth = Reverse(if self.rules.tie_break == TieBreak::Deeper { g } else { Cost::ZERO });
        self.wide.push(WideEntry { f: self.rules.weight.score(g, h), depth, node });
    }

    #[inline(never)]
    fn pop_wide(&mut self) -> Option<NodeId> {
        self.wide.pop().map(|entry| entry.node)
    }
}
