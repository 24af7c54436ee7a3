//! One push or pop of the heap, comparison by comparison.

use serde::Serialize;
use tsify::Tsify;

use astar_core::Heap;

#[derive(Debug, PartialEq, Serialize, Tsify)]
pub struct HeapMoves {
    /// The array once the travelling item is in its first slot: the last one on a push, the root on a pop.
    pub placed: Vec<u32>,
    /// The slots that the item then moves from and to.
    pub swaps: Vec<(usize, usize)>,
    pub result: Vec<u32>,
    pub popped: Option<u32>,
}

/// Pushes `item` onto the heap whose array is `items`, or pops when there is no item.
pub fn heap_moves(items: &[u32], item: Option<u32>) -> HeapMoves {
    let mut heap = Heap::new();
    // An array that is a heap already comes out as it went in.
    items.iter().for_each(|&item| heap.push(item));
    let mut placed = heap.as_slice().to_vec();
    let mut swaps = Vec::new();
    let popped = match item {
        Some(item) => {
            placed.push(item);
            heap.push_watched(item, |from, to| swaps.push((from, to)));
            None
        }
        None => heap.pop_watched(|from, to| swaps.push((from, to))).inspect(|_| _ = placed.swap_remove(0)),
    };
    HeapMoves { placed, swaps, result: heap.as_slice().to_vec(), popped }
}
