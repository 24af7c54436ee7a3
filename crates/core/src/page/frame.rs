//! The state of a search after some of its events. Going back replays from the start: undoing would be a second A*.

use serde::Serialize;
use tsify::Tsify;

use crate::{Cost, Event, EventKind, NodeId};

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
    pub marks: Vec<Mark>,
    /// Each seen node's latest queueing event, which holds its g. Its parent is the last node expanded before that.
    pub queued_by: Vec<u32>,
    /// The queueing event that the last one replaced.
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
            self.marks.resize(node_count, Mark::Unseen);
            self.queued_by.resize(node_count, 0);
            (self.applied, self.expanded, self.stale_pops, self.pushes) = (0, 0, 0, 0);
        }
        for (index, event) in events.iter().enumerate().skip(self.applied) {
            let node = event.node as usize;
            match event.kind {
                EventKind::Expanded => {
                    self.marks[node] = Mark::Closed;
                    self.expanded += 1;
                }
                EventKind::Stale => self.stale_pops += 1,
                EventKind::Discarded => {}
                EventKind::Pushed | EventKind::Improved | EventKind::Reopened => {
                    match event.kind {
                        EventKind::Pushed => self.marks[node] = Mark::Open,
                        EventKind::Reopened => self.marks[node] = Mark::Reopened,
                        _ => {}
                    }
                    self.replaced = std::mem::replace(&mut self.queued_by[node], index as u32);
                    self.pushes += 1;
                }
            }
        }
        self.applied = events.len();
    }

    pub fn mark(&self, node: NodeId) -> Mark {
        self.marks.get(node as usize).copied().unwrap_or(Mark::Unseen)
    }

    pub fn queueing_event(&self, node: NodeId) -> Option<usize> {
        (self.mark(node) != Mark::Unseen).then(|| self.queued_by[node as usize] as usize)
    }

    pub fn g(&self, events: &[Event], node: NodeId) -> Option<Cost> {
        self.queueing_event(node).map(|index| events[index].g)
    }
}
