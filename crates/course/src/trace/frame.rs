//! The state of a search after some of its events. Going back replays from the start: undoing would be a second A*.

use std::hint::select_unpredictable as select;

use serde::Serialize;
use tsify::Tsify;

use astar_core::{Cost, Event, EventKind, NodeId};

/// A node's state. The page's overlay tints are listed in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[repr(u8)]
pub enum Mark {
    Unseen,
    Open,
    Closed,
    Reopened,
}

#[derive(Default)]
pub struct Frame {
    /// Each node's `Mark`, as the byte that the page paints by.
    pub marks: Vec<u8>,
    /// Each seen node's latest queueing event, which holds its g. Its parent is the last node expanded before that.
    pub queued_by: Vec<u32>,
    /// If the last event queued its node again: the one that had queued it before.
    pub replaced: u32,
    pub applied: usize,
    pub expanded: u32,
    pub stale_pops: u32,
    pub pushes: u32,
}

impl Frame {
    /// Becomes the state after `events`, which are a beginning of the same run each time.
    pub fn replay(&mut self, events: &[Event], node_count: usize) {
        if events.len() < self.applied || self.marks.is_empty() {
            self.marks.clear();
            self.marks.resize(node_count, Mark::Unseen as u8);
            self.queued_by.resize(node_count, 0);
            (self.applied, self.expanded, self.stale_pops, self.pushes) = (0, 0, 0, 0);
        }
        // Without branches: the next event's kind cannot be predicted, and a scrub replays half a million.
        for (index, &Event { kind, node, .. }) in (self.applied as u32..).zip(&events[self.applied..]) {
            let (pushed, reopened) = (kind == EventKind::Pushed, kind == EventKind::Reopened);
            let (expanded, queued) = (kind == EventKind::Expanded, pushed | reopened | (kind == EventKind::Improved));
            let (mark, queued_by) = (&mut self.marks[node as usize], &mut self.queued_by[node as usize]);
            *mark = select(pushed, Mark::Open as u8, *mark);
            *mark = select(reopened, Mark::Reopened as u8, *mark);
            *mark = select(expanded, Mark::Closed as u8, *mark);
            self.replaced = std::mem::replace(queued_by, select(queued, index, *queued_by));
            self.pushes += u32::from(queued);
            self.expanded += u32::from(expanded);
            self.stale_pops += u32::from(kind == EventKind::Stale);
        }
        self.applied = events.len();
    }

    pub fn mark(&self, node: NodeId) -> Mark {
        let marks = [Mark::Unseen, Mark::Open, Mark::Closed, Mark::Reopened];
        self.marks.get(node as usize).map_or(Mark::Unseen, |&code| marks[usize::from(code)])
    }

    pub fn queueing_event(&self, node: NodeId) -> Option<usize> {
        (self.mark(node) != Mark::Unseen).then(|| self.queued_by[node as usize] as usize)
    }

    pub fn g(&self, events: &[Event], node: NodeId) -> Option<Cost> {
        self.queueing_event(node).map(|index| events[index].g)
    }
}
