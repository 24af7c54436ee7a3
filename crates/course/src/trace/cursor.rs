//! A place in a trace, and the state of the search there. Going back replays from the start: undoing would be a second A*.

use std::hint::select_unpredictable as select;

use astar_core::{Cost, Event, EventKind, NodeId};
use serde::Serialize;
use tsify::Tsify;

use super::Trace;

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

/// It takes no memory until it is first moved. Give it the same trace each time.
#[derive(Default)]
pub struct Cursor {
    step: usize,
    /// Each node's `Mark`, as the byte that the page paints by.
    marks: Vec<u8>,
    /// Each seen node's latest queueing event, which holds its g and its parent.
    queued_at: Vec<u32>,
    /// If the last event queued its node again: the one that had queued it before.
    pub(super) replaced: u32,
    pub(super) applied: usize,
    pub(super) expanded: u32,
    pub(super) stale_pops: u32,
    pub(super) pushes: u32,
}

impl Cursor {
    /// Moves to a step; past the end, to the last one.
    pub fn seek(&mut self, trace: &Trace, step: usize) {
        self.step = step.min(trace.last_step());
        let events = &trace.events()[..(self.step + 1).min(trace.last_step())];
        if events.len() < self.applied || self.marks.is_empty() {
            self.marks.clear();
            self.marks.resize(trace.node_count(), Mark::Unseen as u8);
            self.queued_at.resize(trace.node_count(), 0);
            (self.applied, self.expanded, self.stale_pops, self.pushes) = (0, 0, 0, 0);
        }
        // Without branches: the next event's kind cannot be predicted, and a scrub replays half a million.
        for (step, &Event { kind, node, .. }) in (self.applied as u32..).zip(&events[self.applied..]) {
            let (pushed, reopened) = (kind == EventKind::Pushed, kind == EventKind::Reopened);
            let expanded = kind == EventKind::Expanded;
            let queued = pushed | reopened | (kind == EventKind::Improved) | (kind == EventKind::Requeued);
            let (mark, queued_at) = (&mut self.marks[node as usize], &mut self.queued_at[node as usize]);
            *mark = select(pushed, Mark::Open as u8, *mark);
            *mark = select(reopened, Mark::Reopened as u8, *mark);
            *mark = select(expanded, Mark::Closed as u8, *mark);
            self.replaced = std::mem::replace(queued_at, select(queued, step, *queued_at));
            self.pushes += u32::from(queued);
            self.expanded += u32::from(expanded);
            self.stale_pops += u32::from(kind == EventKind::Stale);
        }
        self.applied = events.len();
    }

    pub fn step(&self) -> usize {
        self.step
    }

    /// Every node's `Mark`, as a byte.
    pub fn marks(&self) -> &[u8] {
        &self.marks
    }

    pub fn mark(&self, node: NodeId) -> Mark {
        let marks = [Mark::Unseen, Mark::Open, Mark::Closed, Mark::Reopened];
        self.marks.get(node as usize).map_or(Mark::Unseen, |&code| marks[usize::from(code)])
    }

    /// The step that last queued the node.
    pub fn queued_at(&self, node: NodeId) -> Option<usize> {
        (self.mark(node) != Mark::Unseen).then(|| self.queued_at[node as usize] as usize)
    }

    #[inline(always)]
    pub fn g(&self, trace: &Trace, node: NodeId) -> Option<Cost> {
        self.queued_at(node).map(|step| trace.events()[step].g)
    }

    pub fn parent(&self, trace: &Trace, node: NodeId) -> Option<NodeId> {
        trace.parent_at(self.queued_at(node)?)
    }
}
