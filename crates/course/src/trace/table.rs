//! The trace table that courses ask for: one row an expansion, with the queue and the closed set after it.

use std::ops::Range;

use astar_core::{EventKind, NodeId};
use serde::Serialize;
use tsify::Tsify;

use super::{Cursor, Mark, QueueEntry, Recording};

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct TraceRow {
    /// How many expansions are complete.
    pub number: usize,
    /// Row 0 has none: it shows the start in the queue.
    pub expanded: Option<QueueEntry>,
    /// The first entries, in the order of popping, stale ones too.
    pub queue: Vec<QueueEntry>,
    pub queue_length: usize,
    /// The last nodes to be closed, in that order. A tree search closes none.
    pub closed: Vec<NodeId>,
    pub closed_count: usize,
}

impl Recording {
    /// The rows with these numbers, as far as they exist, each list cut to `longest` items.
    pub fn table(&self, rows: Range<usize>, longest: usize) -> Vec<TraceRow> {
        let steps = self.trace().expansion_steps();
        let mut cursor = Cursor::default();
        let row = |number: usize| {
            cursor.seek(self.trace(), self.end_of_row(number));
            let closed = self.closed(&cursor);
            TraceRow {
                number,
                expanded: number.checked_sub(1).map(|index| self.entry_of(steps[index] as usize)),
                queue: self.queue(&cursor, longest, true),
                queue_length: self.step(&cursor).queued as usize,
                closed: closed[closed.len().saturating_sub(longest)..].to_vec(),
                closed_count: closed.len(),
            }
        };
        (rows.start..rows.end.min(steps.len() + 1)).map(row).collect()
    }

    /// The expansion's last step, before the stale pops that may follow it.
    fn end_of_row(&self, number: usize) -> usize {
        let last = self.trace().step_after_expansions(number).min(self.events().len().saturating_sub(1));
        let is_stale = |step: &usize| self.events().get(*step).is_some_and(|event| event.kind == EventKind::Stale);
        (0..=last).rev().find(|step| !is_stale(step)).unwrap_or_default()
    }

    fn closed(&self, cursor: &Cursor) -> Vec<NodeId> {
        let steps = if self.is_tree() { &[] } else { &self.trace().expansion_steps()[..cursor.expanded as usize] };
        // A node that was reopened stands where it was last closed.
        let closing = |&step: &u32| {
            let node = self.events()[step as usize].node;
            let is_last = cursor.queued_at(node).is_some_and(|queued| queued < step as usize);
            (is_last && cursor.mark(node) == Mark::Closed).then_some(node)
        };
        steps.iter().filter_map(closing).collect()
    }
}
