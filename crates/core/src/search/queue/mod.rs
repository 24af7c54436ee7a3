//! The search's queue. From outside it is a `Heap<Entry>`, and a test holds it to that; all else here is for speed.

mod general;
mod levels;
mod node_sets;
mod packed;

use general::GeneralQueue;
use packed::PackedQueue;

use super::entry::{Entry, Tie};
use crate::{Algorithm, NodeId, Rules, Score, TieBreak};

/// Entries are packed for as long as they fit. The first that does not moves them all to the general queue, so unlike
/// the lesson's packed key, this one cannot be corrupted.
#[derive(Default)]
pub struct Queue {
    is_packed: bool,
    packed: PackedQueue,
    general: GeneralQueue,
}

impl Queue {
    pub fn reset(&mut self, rules: &Rules, node_count: usize) {
        // The packed queue takes no node twice with one f, which holds when f grows with g.
        let f_has_g = matches!(rules.algorithm, Algorithm::AStar | Algorithm::Dijkstra);
        self.is_packed = f_has_g && rules.tie_break == TieBreak::Index;
        self.packed.reset(node_count);
        self.general.clear();
    }

    /// On a map an entry's f nearly always has a level already, so only that case is inlined.
    #[inline(always)]
    pub fn push(&mut self, entry: Entry) {
        if self.is_packed
            && entry.tie.rank == 0
            && let Ok(f) = u64::try_from(entry.f.0)
            && self.packed.join(f, entry.node)
        {
            return;
        }
        self.push_apart(entry.f, entry.tie, entry.node);
    }

    #[inline(never)]
    fn push_apart(&mut self, f: Score, tie: Tie, node: NodeId) {
        let entry = Entry { f, tie, node };
        if !self.is_packed {
            self.general.push(entry);
        } else if !self.packed.try_push(entry) {
            self.unpack();
            self.general.push(entry);
        }
    }

    #[inline(always)]
    pub fn pop(&mut self) -> Option<NodeId> {
        if self.is_packed { self.packed.pop() } else { self.general.pop() }
    }

    pub fn peek(&self) -> Option<NodeId> {
        if self.is_packed { self.packed.peek() } else { self.general.peek() }.map(|entry| entry.node)
    }

    #[cold]
    fn unpack(&mut self) {
        self.is_packed = false;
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
    use crate::{Cost, Heap, Space, Weight};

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
        let all_rules = [Algorithm::AStar, Algorithm::Dijkstra, Algorithm::Greedy, Algorithm::Dfs].map(Rules::of);
        let weighted = Rules { weight: Weight::new(1.5).unwrap(), ..Rules::default() };
        let sizes = [(1 << 24, 2, 1), (1 << 22, 3, 1), (5000, 40, 1), (70, 5, 1), (1 << 22, 5, 1_000_000)];
        for rules in all_rules.into_iter().chain([weighted, Rules::default().with_tie_break(TieBreak::Deeper)]) {
            for (node_count, spread, dearest) in sizes {
                queue.reset(&rules, node_count);
                let (mut heap, mut pushed) = (Heap::new(), HashSet::new());
                for round in 0..20_000 {
                    let node = dice.next_u32() % node_count as u32;
                    // Halfway, a few entries are too dear to be packed.
                    let scale = if (10_000..10_010).contains(&round) { dearest } else { 1 };
                    let g = Cost::whole(i64::from(round / 100 + dice.next_u32() % spread) * scale);
                    if dice.next_u32() % 5 < 3 && pushed.insert((g, node)) {
                        let entry = Entry::new(&rules, &SmallEstimates, node, g, round / 4);
                        queue.push(entry);
                        heap.push(entry);
                    } else {
                        let expected = heap.pop().map(|entry| entry.node);
                        assert_eq!((queue.peek(), queue.pop()), (expected, expected));
                    }
                }
            }
        }
    }
}
