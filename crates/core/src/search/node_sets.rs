//! A few sets of nodes, as bits, that give their smallest node in O(1).

use crate::NodeId;

/// How many there are.
pub const SETS: usize = 8;
/// The most bits that a node may have.
pub const NODE_BITS: u32 = 24;

/// The same word of every set: side by side, so that neighbouring cells share the processor's cache.
type Words = [u64; SETS];

/// A bit of the lowest tier is a node; a bit of a higher one says whether a word of the tier below has any.
/// A word of the second tier covers a block of 4,096 nodes, and only a block's first and last node touch those above.
#[derive(Default)]
pub struct NodeSets {
    tiers: [Vec<Words>; 3],
    top: Words,
    /// Of each set that is not empty.
    first_block: [usize; SETS],
}

impl NodeSets {
    /// Empties the sets, and makes room for nodes of this many bits.
    pub fn reset(&mut self, node_bits: u32) {
        for set in 0..SETS {
            while self.top[set] != 0 {
                self.remove(set, self.first(set));
            }
        }
        for (tier, shift) in self.tiers.iter_mut().zip([6, 12, 18]) {
            tier.resize(tier.len().max(1 << node_bits.saturating_sub(shift)), [0; SETS]);
        }
    }

    #[inline(always)]
    pub fn insert(&mut self, set: usize, node: NodeId) {
        let node = node as usize;
        self.tiers[0][node >> 6][set] |= 1 << (node & 63);
        let block = &mut self.tiers[1][node >> 12][set];
        if std::mem::replace(block, *block | 1 << (node >> 6 & 63)) == 0 {
            self.insert_block(set, node >> 12);
        }
    }

    /// The smallest node of a set that is not empty.
    #[inline(always)]
    pub fn first(&self, set: usize) -> NodeId {
        self.descend(set, 0, self.descend(set, 1, self.first_block[set])) as NodeId
    }

    /// Removes the node that `first` gave, and tells whether the set has run empty.
    #[inline(always)]
    pub fn remove(&mut self, set: usize, node: NodeId) -> bool {
        let node = node as usize;
        let emptied = drop_lowest(&mut self.tiers[0][node >> 6][set], true);
        drop_lowest(&mut self.tiers[1][node >> 12][set], emptied) && self.remove_block(set, node >> 12)
    }

    #[inline(never)]
    fn insert_block(&mut self, set: usize, block: usize) {
        if self.top[set] == 0 || block < self.first_block[set] {
            self.first_block[set] = block;
        }
        self.tiers[2][block >> 6][set] |= 1 << (block & 63);
        self.top[set] |= 1 << (block >> 6);
    }

    #[inline(never)]
    fn remove_block(&mut self, set: usize, block: usize) -> bool {
        let emptied = drop_lowest(&mut self.tiers[2][block >> 6][set], true);
        let is_empty = drop_lowest(&mut self.top[set], emptied);
        if !is_empty {
            self.first_block[set] = self.descend(set, 2, self.top[set].trailing_zeros() as usize);
        }
        is_empty
    }

    /// The number of a word's lowest bit within its tier.
    #[inline(always)]
    fn descend(&self, set: usize, tier: usize, word: usize) -> usize {
        word << 6 | self.tiers[tier][word][set].trailing_zeros() as usize
    }
}

/// Clears the lowest bit if told to, without a branch, and tells whether the word is now zero.
#[inline(always)]
fn drop_lowest(word: &mut u64, should: bool) -> bool {
    *word &= word.wrapping_sub(u64::from(should));
    *word == 0
}
