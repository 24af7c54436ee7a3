//! The one search loop. Read [`Search::step`] beside the lesson's listing.
//!
//! What the loop inlines reads arrays with `get`: an index may panic, which is a call, and calls slow the loop in wasm.

mod entry;
mod in_turn;
mod queue;
mod records;
mod report;
mod rules;
mod two_sided;

pub use entry::Entry;
use entry::Tie;
use queue::Queue;
use records::{Records, State};
pub use report::{Event, EventKind, Outcome, Status};
pub use rules::{Algorithm, Rules, TieBreak};
pub use two_sided::{Side, TwoEnded, TwoSided};

use crate::{Cost, NodeId, Space, Weight, limits};

/// A resumable A* with lazy deletion. It borrows its space for one step at a time, and reuses its memory: a second
/// search clears nothing.
///
/// ```
/// use astar_core::{EventKind, Map, MapSpace, Rules, Search, Status};
///
/// let space = MapSpace::new(&Map::parse(".ff\n..f")?, 2)?;
/// let mut search = Search::new();
/// let mut stale = Vec::new();
/// search.start(&space, 4, Rules::default(), |_| {});
/// while search.status().is_none() {
///     search.step(&space, |event| if event.kind == EventKind::Stale { stale.push(event.node) });
/// }
/// assert_eq!((search.status(), stale), (Some(Status::Found), vec![0]));
/// # Ok::<(), astar_core::Error>(())
/// ```
#[derive(Default)]
pub struct Search {
    rules: Rules,
    weight_of_h: Weight,
    queue: Queue,
    records: Records,
    status: Option<Status>,
    reached_goal: NodeId,
    expanded: u32,
    reexpanded: u32,
    stale_pops: u32,
}

impl Search {
    /// A search that has not started.
    pub fn new() -> Search {
        Search::default()
    }

    /// Searches from `start` to the end.
    pub fn run(&mut self, space: &impl Space, start: NodeId, rules: Rules) -> Outcome {
        self.start(space, start, rules, |_| {});
        self.advance(space, u32::MAX, |_| {});
        self.outcome(space)
    }

    /// Forgets the previous search and queues `start`.
    pub fn start(&mut self, space: &impl Space, start: NodeId, rules: Rules, mut on_event: impl FnMut(Event)) {
        (self.rules, self.weight_of_h) = (rules, rules.weight_of_h());
        self.queue.reset(&rules, space.node_count());
        self.records.reset(space.node_count());
        (self.expanded, self.reexpanded, self.stale_pops) = (0, 0, 0);
        if !space.is_passable(start) || space.goal().is_some_and(|goal| !space.is_passable(goal)) {
            self.status = Some(Status::Blocked);
            return;
        }
        self.status = None;
        self.records.write(start, Cost::ZERO, start, State::Open);
        self.queue.push(Entry::new(&rules, space, start, Cost::ZERO, 0));
        on_event(Event { kind: EventKind::Pushed, node: start, g: Cost::ZERO });
    }

    /// Pops one entry and, unless it is stale, expands its node. Does nothing once the search has ended.
    #[inline(always)]
    pub fn step(&mut self, space: &impl Space, mut on_event: impl FnMut(Event)) {
        if self.status.is_some() {
            return;
        }
        let Some(node) = self.queue.pop() else {
            self.status = Some(Status::Unreachable);
            return;
        };
        let (state, g) = self.records.read(node);
        if state == State::Closed {
            self.stale_pops += 1;
            on_event(Event { kind: EventKind::Stale, node, g });
            return;
        }
        if state == State::Reopened {
            if self.reexpanded == limits::REEXPANSIONS {
                self.status = Some(Status::Limit);
                return;
            }
            self.reexpanded += 1;
        }
        self.records.close(node);
        self.expanded += 1;
        on_event(Event { kind: EventKind::Expanded, node, g });
        if space.is_goal(node) {
            (self.status, self.reached_goal) = (Some(Status::Found), node);
            return;
        }
        if !self.rules.algorithm.compares_costs() {
            return self.queue_in_turn(space, node, g, &mut on_event);
        }
        let (w, is_greedy) = (self.weight_of_h, self.rules.algorithm == Algorithm::Greedy);
        space.moves(
            node,
            #[inline(always)]
            |next, cost| {
                let g = g + cost;
                if !self.records.is_beaten_by(next, g) {
                    return;
                }
                let (kind, state) = match self.records.read(next).0 {
                    State::Unseen => (EventKind::Pushed, State::Open),
                    // The old entry stays in the heap, and is skipped when it pops.
                    state @ (State::Open | State::Reopened) => (EventKind::Improved, state),
                    State::Closed if self.rules.reopen => (EventKind::Reopened, State::Reopened),
                    State::Closed => return on_event(Event { kind: EventKind::Discarded, node: next, g }),
                };
                self.records.write(next, g, node, state);
                let h = space.estimate(next);
                // A* and greedy search have w = 1, and Dijkstra's algorithm w = 0.
                let f = if is_greedy { w * h } else { g + w * h };
                self.queue.push(Entry { f, tie: Tie::of(&self.rules, space, next, g), node: next });
                on_event(Event { kind, node: next, g });
            },
        );
    }

    /// Takes at most `steps` steps, and tells whether the search has ended.
    pub fn advance(&mut self, space: &impl Space, steps: u32, mut on_event: impl FnMut(Event)) -> bool {
        let mut left = steps;
        while left > 0 && self.status.is_none() {
            self.step(space, &mut on_event);
            left -= 1;
        }
        self.status.is_some()
    }

    /// How the search ended, or `None` while it runs.
    pub fn status(&self) -> Option<Status> {
        self.status
    }

    /// Expansions so far.
    pub fn expanded(&self) -> u32 {
        self.expanded
    }

    /// The node of the entry that pops next, stale or not.
    pub fn peek(&self) -> Option<NodeId> {
        self.queue.peek()
    }

    /// The cost of the best path found to `node`, if any.
    #[inline]
    pub fn g(&self, node: NodeId) -> Option<Cost> {
        let (state, g) = self.records.read(node);
        (state != State::Unseen).then_some(g)
    }

    /// Whether `node` has been expanded, and not queued again since.
    pub fn is_closed(&self, node: NodeId) -> bool {
        self.records.read(node).0 == State::Closed
    }

    /// The best path found to a node that has a `g`.
    pub fn path_to(&self, node: NodeId) -> Vec<NodeId> {
        self.records.path_to(node)
    }

    /// The result. A search that was stopped before its end reports [`Status::Limit`].
    pub fn outcome(&self, space: &impl Space) -> Outcome {
        let status = self.status.unwrap_or(Status::Limit);
        let goal = (status == Status::Found).then_some(self.reached_goal);
        let path = goal.map(|goal| self.records.path_to(goal)).unwrap_or_default();
        // After a reopening the goal's g may be out of date: a node on its path may have a cheaper parent by now.
        let cost = goal.and_then(|goal| if self.rules.reopen { space.path_cost(&path) } else { self.g(goal) });
        Outcome { status, cost, expanded: self.expanded, stale_pops: self.stale_pops, path }
    }
}
