//! The lesson's single heap at any step of a recording. Copies kept along the way make scrubbing a long one quick.

use std::cmp::Reverse;

use astar_core::Entry;
use astar_core::{Event, EventKind, Heap};

/// A copy is kept once the events since the last one outnumber its entries by this many, which bounds the memory.
const FEWEST_EVENTS_BETWEEN_COPIES: usize = 1024;

/// Greedy search queues a node twice with one key. The later entry counts as the first, since the older is the stale one.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Queued {
    entry: Entry,
    pub step: Reverse<u32>,
}

#[derive(Default)]
pub struct HeapReplay {
    /// The heap's array after this many events, as the steps that queued its entries. In rising order.
    copies: Vec<(usize, Vec<u32>)>,
}

impl HeapReplay {
    /// The heap after `events`, which are a beginning of the same run each time.
    pub fn after(&mut self, events: &[Event], entry_at: impl Fn(usize) -> Entry) -> Heap<Queued> {
        let usable = self.copies.iter().rfind(|(applied, _)| *applied <= events.len());
        let (applied, steps) = usable.cloned().unwrap_or_default();
        let queued = |step: u32| Queued { entry: entry_at(step as usize), step: Reverse(step) };
        let mut heap = Heap::new();
        // The copy is a heap already, so each entry stays in the slot that it is pushed to.
        steps.into_iter().for_each(|step| heap.push(queued(step)));
        let mut last_copied = self.copies.last().map_or(0, |(applied, _)| *applied);
        for (step, event) in events.iter().enumerate().skip(applied) {
            if step >= last_copied + FEWEST_EVENTS_BETWEEN_COPIES + heap.as_slice().len() {
                self.copies.push((step, heap.as_slice().iter().map(|queued| queued.step.0).collect()));
                last_copied = step;
            }
            match event.kind {
                EventKind::Expanded | EventKind::Stale => _ = heap.pop(),
                EventKind::Discarded => {}
                _ => heap.push(queued(step as u32)),
            }
        }
        heap
    }
}
