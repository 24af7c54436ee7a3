//! The search's queue. From outside it is a `Heap<Entry>`, and a test holds it to that; all else here is for speed.

mod general;
mod levels;
mod node_sets;
mod packed;

use general::GeneralQueue;
use packed::PackedQueue;

use super::Entry;
use crate::{Algorithm, Cost, NodeId, Space, Strategy, Ties, Weight};

/// Entries are packed for as long as they fit. The first that does not moves them all to the general queue, so unlike
/// the lesson's packed key, this one cannot be corrupted.
#[derive(Default)]
pub struct Queue {
    /// While the entries are packed: the factor of h in their f.
    packed_weight: Option<Weight>,
    packed: PackedQueue,
    general: GeneralQueue,
}

impl Queue {
    pub fn reset(&mut self, strategy: &Strategy, node_count: usize) {
        // The packed queue takes no node twice with one f, which holds when f grows with g.
        let f_has_g = matches!(strategy.algorithm, Algorithm::AStar | Algorithm::Dijkstra);
        self.packed_weight = (f_has_g && strategy.ties == Ties::Index).then(|| strategy.weight_of_h());
        self.packed.reset(node_count);
        self.general.clear();
    }

    /// Pushes [`Entry::new`] of these. On a map its f nearly always has a level already, and then no entry is made.
    #[inline(always)]
    pub fn push(&mut self, strategy: &Strategy, space: &impl Space, node: NodeId, g: Cost, turn: u32) {
        let h = space.estimate(node);
        if let Some(weight) = self.packed_weight
            && let Some(f) = weight.small_score(g, h)
            && space.tie_rank(node, strategy.ties) == 0
            && self.packed.join(f, node)
        {
            return;
        }
        self.push_entry(strategy, space, node, g, h, turn);
    }

    #[inline(never)]
    fn push_entry(&mut self, strategy: &Strategy, space: &impl Space, node: NodeId, g: Cost, h: Cost, turn: u32) {
        let entry = Entry::with_estimate(strategy, space, node, g, h, turn);
        if !self.is_packed() {
            self.general.push(entry);
        } else if !self.packed.try_push(entry) {
            self.unpack();
            self.general.push(entry);
        }
    }

    #[inline(always)]
    pub fn pop(&mut self) -> Option<NodeId> {
        if self.is_packed() { self.packed.pop() } else { self.general.pop() }
    }

    pub fn peek(&self) -> Option<NodeId> {
        if self.is_packed() { self.packed.peek() } else { self.general.peek() }.map(|entry| entry.node)
    }

    #[inline(always)]
    fn is_packed(&self) -> bool {
        self.packed_weight.is_some()
    }

    #[cold]
    fn unpack(&mut self) {
        self.packed_weight = None;
        while let Some(entry) = self.packed.peek() {
            self.general.push(entry);
            self.packed.pop();
        }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;
    use crate::Heap;

    struct SmallEstimates;

    impl Space for SmallEstimates {
        fn node_count(&self) -> usize {
            0
        }
        fn goal(&self) -> Option<NodeId> {
            None
        }
        fn moves(&self, _: NodeId, _: impl FnMut(NodeId, Cost)) {}
        fn estimate(&self, node: NodeId) -> Cost {
            Cost::whole(i64::from(node % 3))
        }
    }

    #[test]
    fn a_new_queue_is_empty() {
        let mut queue = Queue::default();
        assert_eq!((queue.peek(), queue.pop()), (None, None));
    }

    #[test]
    fn it_pops_as_the_lessons_heap_does() {
        let mut dice = rand_mt::Mt::new(41);
        let mut queue = Queue::default();
        let strategies = [Algorithm::AStar, Algorithm::Dijkstra, Algorithm::Greedy, Algorithm::Dfs].map(Strategy::of);
        let weighted = Strategy { weight: Weight::new(1.5).unwrap(), ..Strategy::default() };
        let sizes = [(1 << 24, 2, 1), (1 << 22, 3, 1), (5000, 40, 1), (70, 5, 1), (1 << 22, 5, 1_000_000)];
        for strategy in strategies.into_iter().chain([weighted, Strategy::default().with_ties(Ties::Deeper)]) {
            for (node_count, spread, dearest) in sizes {
                queue.reset(&strategy, node_count);
                let (mut heap, mut pushed) = (Heap::new(), HashSet::new());
                for round in 0..20_000 {
                    let node = dice.next_u32() % node_count as u32;
                    // Halfway, a few entries are too dear to be packed.
                    let scale = if (10_000..10_010).contains(&round) { dearest } else { 1 };
                    let g = Cost::whole(i64::from(round / 100 + dice.next_u32() % spread) * scale);
                    if dice.next_u32() % 5 < 3 && pushed.insert((g, node)) {
                        queue.push(&strategy, &SmallEstimates, node, g, round / 4);
                        heap.push(Entry::new(&strategy, &SmallEstimates, node, g, round / 4));
                    } else {
                        let expected = heap.pop().map(|entry| entry.node);
                        assert_eq!((queue.peek(), queue.pop()), (expected, expected));
                    }
                }
            }
        }
    }
}
