//! A shortcut past the heap. On a map thousands of entries share a few values of f, and among equal f the order is
//! that of the nodes' numbers, which a set of bits gives in O(1).

use crate::NodeId;

/// How many different f can wait at once. An entry that finds its place taken stays with the heap.
const PLACES: usize = 8;
/// The most bits that a node may have.
pub const NODE_BITS: u32 = 24;
const VACANT: u64 = u64::MAX;

/// Entries grouped by f: the lowest group sorted, the others as they came.
#[derive(Default)]
pub struct Levels {
    current_f: u64,
    current: NodeSet,
    waiting_f: [u64; PLACES],
    waiting: [Vec<NodeId>; PLACES],
}

impl Levels {
    /// Empties the levels, in time proportional to what was left in them.
    pub fn reset(&mut self, node_bits: u32) {
        while let Some(node) = self.current.first() {
            self.current.remove(node);
        }
        self.current.reserve(node_bits);
        self.waiting.iter_mut().for_each(Vec::clear);
        (self.current_f, self.waiting_f) = (0, [VACANT; PLACES]);
    }

    /// Takes an entry if there is a place for its f. One node never comes twice with the same f.
    #[inline(always)]
    pub fn accept(&mut self, f: u64, node: NodeId) -> bool {
        if f == self.current_f {
            self.current.insert(node);
            return true;
        }
        // Fibonacci hashing: evenly spaced values of f get different places.
        let place = (f.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> (64 - PLACES.ilog2())) as usize;
        let fits = f > self.current_f && (self.waiting_f[place] == f || self.waiting_f[place] == VACANT);
        if fits {
            self.waiting_f[place] = f;
            self.waiting[place].push(node);
        }
        fits
    }

    /// The smallest entry. Once the lowest group is used up, this sorts the next.
    #[inline(always)]
    pub fn first(&mut self) -> Option<(u64, NodeId)> {
        if self.current.top == 0 {
            self.rise();
        }
        self.current.first().map(|node| (self.current_f, node))
    }

    /// What `first` would give.
    pub fn peek(&self) -> Option<(u64, NodeId)> {
        let place = self.lowest_place();
        let waiting = || self.waiting[place].iter().min().map(|&node| (self.waiting_f[place], node));
        self.current.first().map(|node| (self.current_f, node)).or_else(waiting)
    }

    /// Removes the entry that `first` gave.
    #[inline(always)]
    pub fn remove(&mut self, node: NodeId) {
        self.current.remove(node);
    }

    #[inline(never)]
    fn rise(&mut self) {
        let place = self.lowest_place();
        if self.waiting_f[place] != VACANT {
            self.current_f = std::mem::replace(&mut self.waiting_f[place], VACANT);
            while let Some(node) = self.waiting[place].pop() {
                self.current.insert(node);
            }
        }
    }

    fn lowest_place(&self) -> usize {
        (1..PLACES).fold(0, |lowest, place| if self.waiting_f[place] < self.waiting_f[lowest] { place } else { lowest })
    }
}

/// Nodes as bits. Each bit of a tier says whether a word of the tier below has any.
#[derive(Default)]
struct NodeSet {
    top: u64,
    tiers: [Vec<u64>; 3],
}

impl NodeSet {
    fn reserve(&mut self, node_bits: u32) {
        for (tier, shift) in self.tiers.iter_mut().zip([6, 12, 18]) {
            tier.resize(tier.len().max(1 << node_bits.saturating_sub(shift)), 0);
        }
    }

    #[inline(always)]
    fn insert(&mut self, node: NodeId) {
        let node = node as usize;
        self.tiers[0][node >> 6] |= 1 << (node & 63);
        self.tiers[1][node >> 12] |= 1 << (node >> 6 & 63);
        self.tiers[2][node >> 18] |= 1 << (node >> 12 & 63);
        self.top |= 1 << (node >> 18);
    }

    #[inline(always)]
    fn first(&self) -> Option<NodeId> {
        if self.top == 0 {
            return None;
        }
        let descend = |word: usize, tier: usize| word << 6 | self.tiers[tier][word].trailing_zeros() as usize;
        Some(descend(descend(descend(self.top.trailing_zeros() as usize, 2), 1), 0) as NodeId)
    }

    #[inline(always)]
    fn remove(&mut self, node: NodeId) {
        // Clears a bit if the word below it has just run empty, and tells whether this word has.
        let clear = |word: &mut u64, bit: usize, emptied: bool| {
            *word &= !(u64::from(emptied) << (bit & 63));
            *word == 0
        };
        let node = node as usize;
        let emptied = clear(&mut self.tiers[0][node >> 6], node, true);
        let emptied = clear(&mut self.tiers[1][node >> 12], node >> 6, emptied);
        let emptied = clear(&mut self.tiers[2][node >> 18], node >> 12, emptied);
        clear(&mut self.top, node >> 18, emptied);
    }
}
