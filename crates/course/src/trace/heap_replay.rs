//! The lesson's single heap at any step of a recording. Copies kept along the way make scrubbing a long one quick.

use astar_core::unstable::Entry;
use astar_core::{Event, EventKind, Heap};

/// A copy is kept once the events since the last one outnumber its entries this many times, which bounds the memory.
const EVENTS_PER_KEPT_ENTRY: usize = 8;
const FEWEST_EVENTS_BETWEEN_COPIES: usize = 1024;

#[derive(Default)]
pub struct HeapReplay {
    /// The heap after this many events, in rising order.
    copies: Vec<(usize, Heap<Entry>)>,
}

impl HeapReplay {
    /// The heap after `events`, which are a beginning of the same run each time.
    pub fn after(&mut self, events: &[Event], entry_of: impl Fn(&Event) -> Entry) -> Heap<Entry> {
        let usable = self.copies.iter().rfind(|(applied, _)| *applied <= events.len());
        let (applied, mut heap) = usable.cloned().unwrap_or_default();
        let mut last_copied = self.copies.last().map_or(0, |(applied, _)| *applied);
        for (index, event) in events.iter().enumerate().skip(applied) {
            if index >= last_copied + FEWEST_EVENTS_BETWEEN_COPIES + EVENTS_PER_KEPT_ENTRY * heap.as_slice().len() {
                self.copies.push((index, heap.clone()));
                last_copied = index;
            }
            match event.kind {
                EventKind::Expanded | EventKind::Stale => _ = heap.pop(),
                EventKind::Discarded => {}
                _ => heap.push(entry_of(event)),
            }
        }
        heap
    }
}

#[cfg(test)]
mod tests {
    use crate::Recording;
    use astar_core::{Map, MapSpace, Rules};

    #[test]
    fn the_heap_at_a_step_does_not_depend_on_the_steps_seen_before() {
        let space = MapSpace::new(&Map::generate(41, 128, 128).unwrap(), 128 * 64 + 100).unwrap();
        let record = || Recording::complete(space.clone(), 128 * 5 + 5, Rules::DIJKSTRA);
        let heap_at = |recording: &mut Recording, step| {
            recording.seek(step);
            recording.queue(usize::MAX, false)
        };
        let mut scrubbed = record();
        for step in [9000, 20_000, 3, 15_000, 8999, 21_000] {
            let heap = heap_at(&mut scrubbed, step);
            assert!(!heap.is_empty());
            assert_eq!(heap, heap_at(&mut record(), step), "step {step}");
        }
    }
}
