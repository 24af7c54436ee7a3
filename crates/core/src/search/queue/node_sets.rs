//! A few sets of nodes, as bits, that give their smallest node in O(1).

use crate::NodeId;

/// How many there are.
pub const SETS: usize = 8;
/// The most bits that a node may have.
pub const NODE_BITS: u32 = 24;
const NONE: NodeId = NodeId::MAX;

/// The same word of every set: side by side, so that neighbouring cells share the processor's cache.
type Words = [u64; SETS];

/// A bit of the lowest tier is a node; a bit of a higher one says whether a word of the tier below has any.
/// A word of the second tier covers a block of 4,096 nodes, and only a block's first and last node touch those above.
pub struct NodeSets {
    tiers: [Vec<Words>; 3],
    top: Words,
    /// Found a pop in advance, so that the search need not wait for it.
    smallest: [NodeId; SETS],
}

impl Default for NodeSets {
    fn default() -> NodeSets {
        NodeSets { tiers: Default::default(), top: [0; SETS], smallest: [NONE; SETS] }
    }
}

impl NodeSets {
    /// Empties the sets, and makes room for nodes of this many bits.
    pub fn reset(&mut self, node_bits: u32) {
        for set in 0..SETS {
            while self.smallest[set] != NONE {
                self.remove_smallest(set);
            }
        }
        for (tier, shift) in self.tiers.iter_mut().zip([6, 12, 18]) {
            tier.resize(tier.len().max(1 << node_bits.saturating_sub(shift)), [0; SETS]);
        }
    }

    /// Tells whether there was room for the node.
    #[inline(always)]
    pub fn insert(&mut self, set: usize, node: NodeId) -> bool {
        let Some((word, block)) = self.words_of(set, node) else { return false };
        *word |= 1 << (node & 63);
        if std::mem::replace(block, *block | 1 << (node >> 6 & 63)) == 0 {
            self.insert_block(set, node as usize >> 12);
        }
        self.smallest[set] = self.smallest[set].min(node);
        true
    }

    #[inline(always)]
    pub fn smallest(&self, set: usize) -> Option<NodeId> {
        Some(self.smallest[set]).filter(|&node| node != NONE)
    }

    /// Tells whether the set is empty now.
    #[inline(always)]
    pub fn remove_smallest(&mut self, set: usize) -> bool {
        let node = self.smallest[set];
        let Some((word, block)) = self.words_of(set, node) else { return true };
        if drop_lowest(block, drop_lowest(word, true)) {
            return self.remove_block(set, node as usize >> 12);
        }
        self.smallest[set] = self.smallest_in(set, node as usize >> 12).unwrap_or(NONE);
        false
    }

    /// The words of the two lowest tiers that have a node's bits.
    #[inline(always)]
    fn words_of(&mut self, set: usize, node: NodeId) -> Option<(&mut u64, &mut u64)> {
        let [words, blocks, _] = &mut self.tiers;
        Some((&mut words.get_mut(node as usize >> 6)?[set], &mut blocks.get_mut(node as usize >> 12)?[set]))
    }

    #[inline(never)]
    fn insert_block(&mut self, set: usize, block: usize) {
        self.tiers[2][block >> 6][set] |= 1 << (block & 63);
        self.top[set] |= 1 << (block >> 6);
    }

    #[inline(never)]
    fn remove_block(&mut self, set: usize, block: usize) -> bool {
        let emptied = drop_lowest(&mut self.tiers[2][block >> 6][set], true);
        let is_empty = drop_lowest(&mut self.top[set], emptied);
        let next_block = if is_empty { None } else { self.descend(set, 2, self.top[set].trailing_zeros() as usize) };
        self.smallest[set] = next_block.and_then(|block| self.smallest_in(set, block)).unwrap_or(NONE);
        is_empty
    }

    #[inline(always)]
    fn smallest_in(&self, set: usize, block: usize) -> Option<NodeId> {
        Some(self.descend(set, 0, self.descend(set, 1, block)?)? as NodeId)
    }

    /// The number of a word's lowest bit within its tier.
    #[inline(always)]
    fn descend(&self, set: usize, tier: usize, word: usize) -> Option<usize> {
        Some(word << 6 | self.tiers[tier].get(word)?[set].trailing_zeros() as usize)
    }
}

/// Clears the lowest bit if told to, without a branch, and tells whether the word is now zero.
#[inline(always)]
fn drop_lowest(word: &mut u64, should: bool) -> bool {
    *word &= word.wrapping_sub(u64::from(should));
    *word == 0
}
