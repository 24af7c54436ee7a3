//! The queue for any entries: a heap, and beside it a stack for those that come in falling order.
//!
//! A search that prefers the deeper node mostly pops what it has just pushed. Such an entry never enters the heap.

use crate::search::Entry;
use crate::{Heap, NodeId};

#[derive(Default)]
pub struct GeneralQueue {
    /// The smallest is last.
    falling: Vec<Entry>,
    heap: Heap<Entry>,
}

impl GeneralQueue {
    pub fn clear(&mut self) {
        self.falling.clear();
        self.heap.clear();
    }

    #[inline(never)]
    pub fn push(&mut self, entry: Entry) {
        if self.falling.last().is_none_or(|last| entry < *last) {
            self.falling.push(entry);
        } else {
            self.heap.push(entry);
        }
    }

    #[inline(never)]
    pub fn pop(&mut self) -> Option<NodeId> {
        if self.is_first_on_stack() { self.falling.pop() } else { self.heap.pop() }.map(|entry| entry.node)
    }

    pub fn peek(&self) -> Option<Entry> {
        if self.is_first_on_stack() { self.falling.last() } else { self.heap.as_slice().first() }.copied()
    }

    #[inline(always)]
    fn is_first_on_stack(&self) -> bool {
        self.falling.last().is_some_and(|last| self.heap.as_slice().first().is_none_or(|root| last < root))
    }
}
