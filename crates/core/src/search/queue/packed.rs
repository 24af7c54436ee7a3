//! The queue for entries that order by f and node alone. As in the lesson, the two are packed into one integer.
//!
//! Entries with a common f go to the [`Levels`] instead of the heap, and a pop takes the smaller of the two.

use super::levels::Levels;
use super::node_sets::NODE_BITS;
use crate::search::entry::{Entry, Tie};
use crate::{Heap, NodeId, Score};

#[derive(Default)]
pub struct PackedQueue {
    node_bits: u32,
    levels: Levels,
    heap: Heap<u64>,
}

// On a map nearly every entry joins a level and pops from it. Only that much of a push and a pop is inlined.
impl PackedQueue {
    pub fn reset(&mut self, node_count: usize) {
        self.node_bits = (node_count as u32).max(1).ilog2().min(NODE_BITS - 1) + 1;
        self.levels.reset(self.node_bits);
        self.heap.clear();
    }

    /// Takes a node whose f has a level. One node must not come twice with the same f, here or to `try_push`.
    #[inline(always)]
    pub fn join(&mut self, f: u64, node: NodeId) -> bool {
        node >> self.node_bits == 0 && self.levels.join(f, node)
    }

    /// Takes the entry if it fits a key.
    pub fn try_push(&mut self, Entry { f, tie, node }: Entry) -> bool {
        let Ok(f) = u64::try_from(f.0) else { return false };
        let fits = tie.rank == 0 && node >> self.node_bits == 0 && f.leading_zeros() >= self.node_bits;
        if fits && !self.levels.begin(f, node) {
            self.heap.push(self.key(f, node));
        }
        fits
    }

    #[inline(always)]
    pub fn pop(&mut self) -> Option<NodeId> {
        match self.levels.first() {
            Some((_, node)) if self.heap.as_slice().is_empty() => {
                self.levels.remove_first();
                Some(node)
            }
            _ => self.pop_compared(),
        }
    }

    #[inline(never)]
    fn pop_compared(&mut self) -> Option<NodeId> {
        if let Some((f, node)) = self.levels.first()
            && self.heap.as_slice().first().is_none_or(|&root| self.key(f, node) < root)
        {
            self.levels.remove_first();
            return Some(node);
        }
        self.heap.pop().map(|key| self.node_of(key))
    }

    pub fn peek(&self) -> Option<Entry> {
        let level = self.levels.first().map(|(f, node)| self.key(f, node));
        let key = level.into_iter().chain(self.heap.as_slice().first().copied()).min()?;
        Some(Entry { f: Score((key >> self.node_bits).into()), tie: Tie::default(), node: self.node_of(key) })
    }

    #[inline(always)]
    fn key(&self, f: u64, node: NodeId) -> u64 {
        f << self.node_bits | u64::from(node)
    }

    #[inline(always)]
    fn node_of(&self, key: u64) -> NodeId {
        (key & ((1 << self.node_bits) - 1)) as NodeId
    }
}
