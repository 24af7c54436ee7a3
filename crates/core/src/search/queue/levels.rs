//! A shortcut past the heap. On a map thousands of entries share a few values of f, and among equal f the order is
//! that of the nodes' numbers, which a set of bits gives in O(1).

use super::node_sets::{NodeSets, SETS};
use crate::NodeId;

const VACANT: u64 = u64::MAX;

/// Entries grouped by f, each group in a set of its own.
pub struct Levels {
    sets: NodeSets,
    f: [u64; SETS],
    /// The set with the lowest f. Reading it modulo `SETS` spares the bounds checks.
    current: usize,
}

impl Default for Levels {
    fn default() -> Levels {
        Levels { sets: NodeSets::default(), f: [VACANT; SETS], current: 0 }
    }
}

impl Levels {
    /// Empties the levels, in time proportional to what was left in them.
    pub fn reset(&mut self, node_bits: u32) {
        self.sets.reset(node_bits);
        self.f = [VACANT; SETS];
    }

    /// Takes an entry if its f has a level. One node never comes twice with the same f.
    #[inline(always)]
    pub fn join(&mut self, f: u64, node: NodeId) -> bool {
        let set = set_for(f);
        self.f[set] == f && self.sets.insert(set, node)
    }

    /// Begins a level with an entry, unless another f has its set: then the entry is left to the heap.
    pub fn begin(&mut self, f: u64, node: NodeId) -> bool {
        let set = set_for(f);
        if self.f[set] == VACANT {
            if f < self.f[self.current] {
                self.current = set;
            }
            self.f[set] = f;
        }
        self.join(f, node)
    }

    /// The smallest entry.
    #[inline(always)]
    pub fn first(&self) -> Option<(u64, NodeId)> {
        let set = self.current % SETS;
        self.sets.smallest(set).map(|node| (self.f[set], node))
    }

    /// Removes the entry that `first` gave.
    #[inline(always)]
    pub fn remove_first(&mut self) {
        if self.sets.remove_smallest(self.current % SETS) {
            self.rise();
        }
    }

    #[inline(never)]
    fn rise(&mut self) {
        self.f[self.current] = VACANT;
        self.current = (1..SETS).fold(0, |lowest, set| if self.f[set] < self.f[lowest] { set } else { lowest });
    }
}

/// Fibonacci hashing: evenly spaced values of f get different sets.
#[inline(always)]
fn set_for(f: u64) -> usize {
    (f.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> (64 - SETS.ilog2())) as usize
}
