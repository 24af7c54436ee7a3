//! A place in a trace, and the state of the search there. A move either way costs the events that it passes.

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
    /// What the events so far have overwritten, but for the usual: a push finds its node unseen, an expansion open.
    overwritten: Vec<Overwritten>,
    pub(super) applied: usize,
    pub(super) expanded: u32,
    pub(super) stale_pops: u32,
    pub(super) pushes: u32,
}

/// A node's state before the event at `step`.
struct Overwritten {
    step: u32,
    mark: u8,
    queued_at: u32,
}

// The next event's kind cannot be predicted and a scrub passes half a million, so the usual ones take no branch.
impl Cursor {
    /// Moves to a step; past the end, to the last one.
    pub fn seek(&mut self, trace: &Trace, step: usize) {
        self.step = step.min(trace.last_step());
        self.marks.resize(trace.node_count(), Mark::Unseen as u8);
        self.queued_at.resize(trace.node_count(), 0);
        let (events, wanted) = (trace.events(), (self.step + 1).min(trace.last_step()));
        (self.applied..wanted).for_each(|step| self.apply(step as u32, events[step]));
        (wanted..self.applied).rev().for_each(|step| self.undo(step as u32, events[step]));
        self.applied = wanted;
    }

    #[inline(always)]
    fn apply(&mut self, step: u32, Event { kind, node, .. }: Event) {
        let (pushed, expanded, queued) = (kind == EventKind::Pushed, kind == EventKind::Expanded, queues(kind));
        let (mark, queued_at) = (&mut self.marks[node as usize], &mut self.queued_at[node as usize]);
        let is_usual = pushed & (*mark == Mark::Unseen as u8) | expanded & (*mark == Mark::Open as u8);
        if (queued | expanded) & !is_usual {
            self.overwritten.push(Overwritten { step, mark: *mark, queued_at: *queued_at });
        }
        *mark = select(pushed, Mark::Open as u8, *mark);
        *mark = select(kind == EventKind::Reopened, Mark::Reopened as u8, *mark);
        *mark = select(expanded, Mark::Closed as u8, *mark);
        *queued_at = select(queued, step, *queued_at);
        self.pushes += u32::from(queued);
        self.expanded += u32::from(expanded);
        self.stale_pops += u32::from(kind == EventKind::Stale);
    }

    #[inline(always)]
    fn undo(&mut self, step: u32, Event { kind, node, .. }: Event) {
        let (mark, queued_at) = (&mut self.marks[node as usize], &mut self.queued_at[node as usize]);
        *mark = select(kind == EventKind::Pushed, Mark::Unseen as u8, *mark);
        *mark = select(kind == EventKind::Expanded, Mark::Open as u8, *mark);
        if let Some(before) = self.overwritten.pop_if(|before| before.step == step) {
            (*mark, *queued_at) = (before.mark, before.queued_at);
        }
        self.pushes -= u32::from(queues(kind));
        self.expanded -= u32::from(kind == EventKind::Expanded);
        self.stale_pops -= u32::from(kind == EventKind::Stale);
    }

    /// If the last event queued its node again: the step that had queued it before.
    pub(super) fn replaced(&self) -> Option<usize> {
        self.overwritten.last().map(|before| before.queued_at as usize)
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

#[inline(always)]
fn queues(kind: EventKind) -> bool {
    matches!(kind, EventKind::Pushed | EventKind::Improved | EventKind::Reopened | EventKind::Requeued)
}
