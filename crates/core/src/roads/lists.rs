//! A list for each node, all in one array.

use crate::NodeId;

#[derive(Debug)]
pub struct Lists<T> {
    /// Where each node's list begins, and where the last one ends.
    starts: Vec<u32>,
    items: Vec<T>,
}

impl<T: Copy + Default> Lists<T> {
    /// Each list keeps the order in which `entries` has its items.
    pub fn new(node_count: usize, entries: impl Iterator<Item = (NodeId, T)> + Clone) -> Lists<T> {
        let mut starts = vec![0; node_count + 1];
        entries.clone().for_each(|(node, _)| starts[node as usize + 1] += 1);
        (0..node_count).for_each(|node| starts[node + 1] += starts[node]);
        let (mut items, mut next) = (vec![T::default(); starts[node_count] as usize], starts.clone());
        for (node, item) in entries {
            items[next[node as usize] as usize] = item;
            next[node as usize] += 1;
        }
        Lists { starts, items }
    }

    #[inline(always)]
    pub fn of(&self, node: NodeId) -> &[T] {
        &self.items[self.starts[node as usize] as usize..self.starts[node as usize + 1] as usize]
    }
}
