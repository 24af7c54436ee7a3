//! What a search did, as data, and the ways to read it.
//!
//! A [`Trace`] holds events and knows nothing of what produced them. Any number of [`Cursor`]s read one. A [`Recording`]
//! has the engine produce a trace, and adds what only the space and the rules know: h, f and the queue's order.
//!
//! Step `i` is the state just after event `i`; one more step, the last, shows how the search ended.

mod cursor;
mod facts;
mod heap_replay;
mod path_tree;
mod recording;
mod step;
mod table;

pub use cursor::{Cursor, Mark};
pub use facts::AlgorithmFacts;
pub use recording::Recording;
pub use step::{NodeFacts, QueueEntry, Step, TreeNode};
pub use table::TraceRow;

use astar_core::{Event, EventKind, NodeId};

/// Past this many events a trace takes room for a whole search at once: doubling would copy for longer than a frame.
const MOST_DOUBLED: usize = 1 << 19;
const USUAL_EVENTS_A_NODE: usize = 3;

/// How many parts of a search, from its first expansions to its last, a picture tells apart.
pub const BANDS: u8 = 8;

#[derive(Clone, Default)]
pub struct Trace {
    node_count: usize,
    events: Vec<Event>,
    /// For each event, the node whose expansion it belongs to. The start's first event has the start.
    parents: Vec<NodeId>,
    /// The step of each expansion.
    expansions: Vec<u32>,
}

impl Trace {
    pub fn new(node_count: usize) -> Trace {
        Trace { node_count, ..Trace::default() }
    }

    /// Adds events. The parent of a queued node is the node expanded last.
    pub fn extend(&mut self, events: &[Event]) {
        let first = self.events.len();
        if first < MOST_DOUBLED && first + events.len() >= MOST_DOUBLED {
            self.reserve_for_every_node();
        }
        self.events.extend_from_slice(events);
        let mut parent = self.parents.last().copied().or(events.first().map(|event| event.node)).unwrap_or_default();
        let mut count = self.expansions.len();
        self.expansions.resize(count + events.len(), 0);
        // Without a branch on each event's kind, which cannot be predicted.
        self.parents.extend((first as u32..).zip(events).map(|(step, event)| {
            let is_expansion = event.kind == EventKind::Expanded;
            self.expansions[count] = step;
            count += usize::from(is_expansion);
            parent = std::hint::select_unpredictable(is_expansion, event.node, parent);
            parent
        }));
        self.expansions.truncate(count);
    }

    fn reserve_for_every_node(&mut self) {
        let more = (USUAL_EVENTS_A_NODE * self.node_count).saturating_sub(self.events.len());
        self.events.reserve_exact(more);
        self.parents.reserve_exact(more);
        self.expansions.reserve_exact(self.node_count);
    }

    /// Gives back the memory that was held for more events.
    pub fn shrink(&mut self) {
        self.events.shrink_to_fit();
        self.parents.shrink_to_fit();
        self.expansions.shrink_to_fit();
    }

    pub fn node_count(&self) -> usize {
        self.node_count
    }

    pub fn events(&self) -> &[Event] {
        &self.events
    }

    /// The node being expanded at a step: the parent of whatever that step queues. The first step has none.
    pub fn parent_at(&self, step: usize) -> Option<NodeId> {
        self.parents.get(step).or(self.parents.last()).copied().filter(|_| step > 0)
    }

    /// The expanded nodes, in order.
    pub fn order(&self) -> impl ExactSizeIterator<Item = NodeId> {
        self.expansions.iter().map(|&step| self.events[step as usize].node)
    }

    /// The step of each expansion.
    pub fn expansion_steps(&self) -> &[u32] {
        &self.expansions
    }

    /// For each node, which of [`BANDS`] equal parts of the search first expanded it, from 0.
    pub fn bands(&self) -> Vec<u8> {
        let mut bands = vec![0; self.node_count];
        let start_of = |band: u8| (self.expansions.len() * usize::from(band)).div_ceil(usize::from(BANDS));
        for band in (0..BANDS).rev() {
            for &step in &self.expansions[start_of(band)..start_of(band + 1)] {
                bands[self.events[step as usize].node as usize] = band;
            }
        }
        bands
    }

    pub fn last_step(&self) -> usize {
        self.events.len()
    }

    /// The step at which `count` expansions are complete, neighbours and all.
    pub fn step_after_expansions(&self, count: usize) -> usize {
        self.expansions.get(count).map_or(self.last_step(), |&next| next as usize - 1)
    }

    /// How many expansions have begun by a step.
    pub fn expansions_by(&self, step: usize) -> usize {
        self.expansions.partition_point(|&expansion| expansion as usize <= step)
    }

    /// The steps with an event of this kind, on one node or on any.
    pub fn steps_of(&self, kind: EventKind, node: Option<NodeId>) -> impl Iterator<Item = u32> {
        let matches = move |event: &Event| event.kind == kind && node.is_none_or(|node| node == event.node);
        (0..).zip(&self.events).filter(move |(_, event)| matches(event)).map(|(step, _)| step)
    }
}
