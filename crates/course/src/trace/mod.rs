//! A search with every event kept, to be shown at any step.
//!
//! Step `i` is the state just after event `i`; one more step, the last, shows how the search ended.

mod frame;
mod heap_replay;

use serde::Serialize;
use tsify::Tsify;

use crate::AnySpace;
use astar_core::unstable::Entry;
use astar_core::{Cost, Event, EventKind, NodeId, Outcome, Rules, Score, Search, Space};
use frame::Frame;
pub use frame::Mark;
use heap_replay::HeapReplay;

pub struct Recording {
    space: AnySpace,
    rules: Rules,
    search: Search,
    events: Vec<Event>,
    /// The step of each expansion.
    expansions: Vec<u32>,
    outcome: Option<Outcome>,
    frame: Frame,
    heap: HeapReplay,
    step: usize,
}

/// What one step did, with the numbers that its sentence needs.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Step {
    /// Absent on the last step.
    pub event: Option<StepEvent>,
    /// The node expanded last.
    pub current: Option<NodeId>,
    pub expanded: u32,
    pub stale_pops: u32,
    /// Entries in the heap, the stale ones too.
    pub queued: u32,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct StepEvent {
    pub kind: EventKind,
    pub node: NodeId,
    pub g: Cost,
    /// weight·h.
    pub h: Score,
    pub f: Score,
    /// For a move out of the current node: its cost.
    pub move_cost: Option<Cost>,
    /// The g that an improvement replaced, or failed to replace.
    pub known_g: Option<Cost>,
}

/// What is known of a node at the current step.
#[derive(Serialize, Tsify)]
pub struct NodeFacts {
    pub mark: Mark,
    pub g: Option<Cost>,
    /// weight·h; absent on a mountain.
    pub h: Option<Score>,
    pub f: Option<Score>,
    pub parent: Option<NodeId>,
}

#[derive(Debug, PartialEq, Serialize, Tsify)]
pub struct QueueEntry {
    pub node: NodeId,
    pub f: Score,
    /// It will be skipped when it pops.
    pub stale: bool,
}

impl Recording {
    /// A recording that `advance` has yet to fill.
    pub fn new(space: AnySpace, start: NodeId, rules: Rules) -> Recording {
        let (mut search, mut events) = (Search::new(), Vec::new());
        search.start(&space, start, rules, |event| events.push(event));
        Recording {
            space,
            rules,
            search,
            events,
            expansions: Vec::new(),
            outcome: None,
            frame: Frame::default(),
            heap: HeapReplay::default(),
            step: 0,
        }
    }

    /// A whole search, at its last step.
    pub fn complete(space: impl Into<AnySpace>, start: NodeId, rules: Rules) -> Recording {
        let mut recording = Recording::new(space.into(), start, rules);
        recording.advance(u32::MAX);
        recording.seek(usize::MAX);
        recording
    }

    /// Records at most `budget` more pops, and tells whether the search has ended.
    pub fn advance(&mut self, budget: u32) -> bool {
        let Recording { space, search, events, expansions, outcome, .. } = self;
        if outcome.is_some() {
            return true;
        }
        let recorded = events.len();
        let has_ended = match space {
            // Only maps are large enough to deserve a search compiled for them alone.
            AnySpace::Map(map) => search.advance(
                map,
                budget,
                #[inline(always)]
                |event| events.push(event),
            ),
            AnySpace::Graph(_) => search.advance(space, budget, |event| events.push(event)),
        };
        note_expansions(expansions, events, recorded);
        if has_ended {
            *outcome = Some(std::mem::take(search).outcome(space));
        }
        has_ended
    }

    pub fn space(&self) -> &AnySpace {
        &self.space
    }

    pub fn rules(&self) -> Rules {
        self.rules
    }

    pub fn events(&self) -> &[Event] {
        &self.events
    }

    /// The result so far: until the search ends, its status is `Limit`.
    pub fn outcome(&self) -> Outcome {
        self.outcome.clone().unwrap_or_else(|| self.search.outcome(&self.space))
    }

    /// The expanded nodes, in order.
    pub fn order(&self) -> impl ExactSizeIterator<Item = NodeId> {
        self.expansions.iter().map(|&step| self.events[step as usize].node)
    }

    pub fn last_step(&self) -> usize {
        self.events.len()
    }

    /// The step at which `count` expansions are complete, neighbours and all.
    pub fn step_after_expansions(&self, count: usize) -> usize {
        self.expansions.get(count).map_or(self.last_step(), |&next| next as usize - 1)
    }

    /// The steps with an event of this kind, on one node or on any.
    pub fn steps_of(&self, kind: EventKind, node: Option<NodeId>) -> impl Iterator<Item = u32> {
        let matches = move |event: &Event| event.kind == kind && node.is_none_or(|node| node == event.node);
        (0..).zip(&self.events).filter(move |(_, event)| matches(event)).map(|(step, _)| step)
    }

    /// Moves to a step; past the end, to the last one.
    pub fn seek(&mut self, step: usize) -> Step {
        self.step = step.min(self.last_step());
        let applied = (self.step + 1).min(self.events.len());
        self.frame.replay(&self.events[..applied], self.space.node_count());
        let Frame { expanded, stale_pops, pushes, .. } = self.frame;
        let event = self.events.get(self.step).map(|&event| self.describe(event));
        Step {
            event,
            current: self.expanded_by(self.step),
            expanded,
            stale_pops,
            queued: pushes - expanded - stale_pops,
        }
    }

    /// Every node's `Mark`, as a byte, at the current step.
    pub fn marks(&self) -> &[u8] {
        &self.frame.marks
    }

    /// The node's g at the current step.
    #[inline(always)]
    pub fn g(&self, node: NodeId) -> Option<Cost> {
        self.frame.g(&self.events, node)
    }

    pub fn facts(&self, node: NodeId) -> NodeFacts {
        let h = self.space.is_passable(node).then(|| self.space.estimate(node));
        let g = self.g(node);
        NodeFacts {
            mark: self.frame.mark(node),
            g,
            h: h.map(|h| self.rules.weight.times(h)),
            f: g.zip(h).map(|(g, h)| self.rules.weight.score(g, h)),
            parent: self.frame.queueing_event(node).and_then(|step| self.expanded_by(step)),
        }
    }

    /// The first `limit` entries of the heap at the current step: as its array has them, or in the order of popping.
    pub fn queue(&mut self, limit: usize, in_pop_order: bool) -> Vec<QueueEntry> {
        let entry_of = |&Event { node, g, .. }: &Event| Entry::new(self.rules, node, g, self.space.estimate(node));
        let mut heap = self.heap.after(&self.events[..self.frame.applied], entry_of);
        let describe = |slot| {
            let Entry { node, f, .. } = if in_pop_order { heap.pop()? } else { *heap.as_slice().get(slot)? };
            let facts = self.facts(node);
            Some(QueueEntry { node, f, stale: facts.mark == Mark::Closed || facts.f != Some(f) })
        };
        (0..limit).map_while(describe).collect()
    }

    /// The node expanded last, as of a step.
    fn expanded_by(&self, step: usize) -> Option<NodeId> {
        let count = self.expansions.partition_point(|&expansion| expansion as usize <= step);
        self.expansions[..count].last().map(|&expansion| self.events[expansion as usize].node)
    }

    fn describe(&self, Event { kind, node, g }: Event) -> StepEvent {
        let h = self.space.estimate(node);
        let is_move = !matches!(kind, EventKind::Expanded | EventKind::Stale);
        let current_g = self
            .expansions
            .get((self.frame.expanded as usize).wrapping_sub(1))
            .map(|&step| self.events[step as usize].g);
        let known_g = match kind {
            EventKind::Improved | EventKind::Reopened => Some(self.events[self.frame.replaced as usize].g),
            EventKind::Discarded => self.frame.g(&self.events, node),
            _ => None,
        };
        let weight = self.rules.weight;
        let move_cost = current_g.filter(|_| is_move).map(|current_g| g - current_g);
        StepEvent { kind, node, g, h: weight.times(h), f: weight.score(g, h), move_cost, known_g }
    }
}

/// Adds the steps of the expansions among the events from `first` on, without a branch on each event's kind.
fn note_expansions(expansions: &mut Vec<u32>, events: &[Event], first: usize) {
    let mut count = expansions.len();
    expansions.resize(count + events.len() - first, 0);
    for (step, event) in (first as u32..).zip(&events[first..]) {
        expansions[count] = step;
        count += usize::from(event.kind == EventKind::Expanded);
    }
    expansions.truncate(count);
}
