//! Disjoint sets. They can merge, and never split.

#[derive(Clone, Debug, Default)]
pub struct UnionFind {
    parents: Vec<u32>,
    /// Bounds each tree's height, so that `find` takes O(log n) without changing anything.
    ranks: Vec<u8>,
}

impl UnionFind {
    /// Adds a set of one item, and returns the item.
    pub fn add(&mut self) -> u32 {
        let item = self.parents.len() as u32;
        self.parents.push(item);
        self.ranks.push(0);
        item
    }

    /// The item that stands for the whole set.
    pub fn find(&self, mut item: u32) -> u32 {
        while self.parents[item as usize] != item {
            item = self.parents[item as usize];
        }
        item
    }

    /// Merges two sets, and tells whether they were different.
    pub fn union(&mut self, a: u32, b: u32) -> bool {
        let (a, b) = (self.find(a) as usize, self.find(b) as usize);
        if a == b {
            return false;
        }
        let (root, child) = if self.ranks[a] >= self.ranks[b] { (a, b) } else { (b, a) };
        self.parents[child] = root as u32;
        self.ranks[root] += u8::from(self.ranks[root] == self.ranks[child]);
        true
    }
}
