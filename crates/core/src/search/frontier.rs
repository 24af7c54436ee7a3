//! The queue of a search: the heap, with the narrowest key that is still exact.
//!
//! As in the lesson, f and the node are packed into one integer. Unlike the lesson's, this key cannot be corrupted:
//! the first entry that does not fit moves the whole queue to wide entries, which sort the same way.
//!
//! A move straight towards the goal keeps f, so its entry would climb the whole heap only to pop a moment later.
//! Such entries go to a second, small heap, and a pop takes the smaller of the two roots: the order is the same.

use std::cmp::Reverse;

use crate::{Cost, Heap, NodeId, Rules, Score, TieBreak};

/// A wide entry: it holds any f, and sorts in the order of popping.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Entry {
    pub f: Score,
    depth: Reverse<Cost>,
    pub node: NodeId,
}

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
    later: Heap<u64>,
    /// Entries whose f was no more than that of the entry popped last.
    soon: Heap<u64>,
    /// The largest key with that f.
    soon_limit: u64,
    wide: Heap<Entry>,
}

impl Frontier {
    pub fn reset(&mut self, rules: Rules, node_count: usize) {
        self.rules = rules;
        self.node_bits = (node_count as u32).max(1).ilog2() + 1;
        self.is_wide = rules.tie_break == TieBreak::Deeper;
        self.soon_limit = 0;
        self.soon.clear();
        self.later.clear();
        self.wide.clear();
    }

    #[inline(always)]
    pub fn push(&mut self, node: NodeId, g: Cost, h: Cost) {
        match self.pack(node, g, h) {
            Some(key) => {
                let heap = if key <= self.soon_limit { &mut self.soon } else { &mut self.later };
                heap.push(key);
            }
            None => self.push_wide(node, g, h),
        }
    }

    #[inline(always)]
    pub fn pop(&mut self) -> Option<NodeId> {
        if self.is_wide {
            return self.pop_wide();
        }
        let heap = if root(&self.soon) < root(&self.later) { &mut self.soon } else { &mut self.later };
        let key = heap.pop()?;
        self.soon_limit = key | self.node_mask();
        Some(self.node_of(key))
    }

    pub fn peek(&self) -> Option<NodeId> {
        let packed = self.soon.as_slice().first().into_iter().chain(self.later.as_slice().first()).min();
        packed.map(|&key| self.node_of(key)).or(self.wide.as_slice().first().map(|entry| entry.node))
    }

    #[inline(always)]
    fn pack(&self, node: NodeId, g: Cost, h: Cost) -> Option<u64> {
        let (g, h, node) = (g.millionths() as u64, h.millionths() as u64, u64::from(node));
        // Below 2^48 neither product can overflow; a negative h has its top bit set, and fails too.
        let f = g.wrapping_mul(100).wrapping_add(h.wrapping_mul(u64::from(self.rules.weight.hundredths())));
        let excess = (g | h) >> 48 | f >> (63 - self.node_bits) | node >> self.node_bits;
        (excess == 0 && !self.is_wide).then_some(f << self.node_bits | node)
    }

    #[inline(always)]
    fn node_mask(&self) -> u64 {
        (1 << self.node_bits) - 1
    }

    #[inline(always)]
    fn node_of(&self, key: u64) -> NodeId {
        (key & self.node_mask()) as NodeId
    }

    fn unpack(&self, key: u64) -> Entry {
        Entry { f: Score(i128::from(key >> self.node_bits)), depth: Reverse(Cost::ZERO), node: self.node_of(key) }
    }

    #[inline(never)]
    fn push_wide(&mut self, node: NodeId, g: Cost, h: Cost) {
        if !self.is_wide {
            self.is_wide = true;
            for heap in [std::mem::take(&mut self.soon), std::mem::take(&mut self.later)] {
                for &key in heap.as_slice() {
                    self.wide.push(self.unpack(key));
                }
            }
        }
        self.wide.push(Entry::new(self.rules, node, g, h));
    }

    #[inline(never)]
    fn pop_wide(&mut self) -> Option<NodeId> {
        self.wide.pop().map(|entry| entry.node)
    }
}

/// No key has its top bit set, so an empty heap compares as larger than any other.
#[inline(always)]
fn root(heap: &Heap<u64>) -> u64 {
    heap.as_slice().first().copied().unwrap_or(u64::MAX)
}
