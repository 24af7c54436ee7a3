//! A search by the engine, with its trace.

use std::cell::RefCell;

use astar_core::{Event, NodeId, Outcome, Rules, Search, Space, limits};

use super::heap_replay::HeapReplay;
use super::path_tree::PathTree;
use super::{Cursor, Trace};
use crate::AnySpace;

/// Pops between two additions to the trace: few enough for their events to stay in the processor's cache.
const BATCH: u32 = 512;

pub struct Recording {
    space: AnySpace,
    rules: Rules,
    search: Search,
    trace: Trace,
    pub(super) tree: Option<Tree>,
    outcome: Option<Outcome>,
    pub(super) heap: RefCell<HeapReplay>,
}

/// In a tree search the trace names each path by its last node.
pub(super) struct Tree {
    pub paths: PathTree,
    /// The path of each event.
    pub path_at: Vec<NodeId>,
}

impl Recording {
    /// A recording that `advance` has yet to fill.
    pub fn new(space: AnySpace, start: NodeId, rules: Rules) -> Recording {
        let mut recording = Recording::empty(space, rules);
        let Recording { search, space, rules, trace, .. } = &mut recording;
        search.start(space, start, *rules, |event| trace.extend(&[event]));
        recording
    }

    /// The same for a tree search.
    pub fn of_tree(space: AnySpace, start: NodeId, mut rules: Rules) -> Recording {
        rules.reopen = false;
        let tree = Tree { paths: PathTree::new(space.clone(), start), path_at: Vec::new() };
        let (mut recording, mut events) = (Recording::empty(space, rules), Vec::new());
        recording.search.start(&tree.paths, 0, rules, |event| events.push(event));
        recording.tree = Some(tree);
        recording.keep(&mut events);
        recording
    }

    /// A whole search.
    pub fn complete(space: impl Into<AnySpace>, start: NodeId, rules: Rules) -> Recording {
        Recording::new(space.into(), start, rules).finished()
    }

    pub fn finished(mut self) -> Recording {
        self.advance(u32::MAX);
        self
    }

    fn empty(space: AnySpace, rules: Rules) -> Recording {
        let trace = Trace::new(space.node_count());
        Recording { space, rules, search: Search::new(), trace, tree: None, outcome: None, heap: RefCell::default() }
    }

    /// Records at most `budget` more pops, and tells whether the search has ended.
    pub fn advance(&mut self, mut budget: u32) -> bool {
        let mut events = Vec::new();
        while self.outcome.is_none() && budget > 0 {
            let pops = budget.min(BATCH);
            budget -= pops;
            let has_ended = self.search_on(pops, &mut events);
            self.keep(&mut events);
            if has_ended {
                self.outcome = Some(self.outcome());
                self.search = Search::new();
                self.trace.shrink();
            }
        }
        self.outcome.is_some()
    }

    fn search_on(&mut self, pops: u32, events: &mut Vec<Event>) -> bool {
        let search = &mut self.search;
        match (&self.tree, &self.space) {
            (Some(Tree { paths, .. }), _) => (0..pops).any(|_| {
                search.advance(paths, 1, |event| events.push(event))
                    || search.expanded() == limits::TREE_EXPANSIONS
                    || paths.node_count() >= limits::TREE_PATHS
            }),
            // Only maps are large enough to deserve a search compiled for them alone.
            (None, AnySpace::Map(map)) => search.advance(
                map,
                pops,
                #[inline(always)]
                |event| events.push(event),
            ),
            (None, space) => search.advance(space, pops, |event| events.push(event)),
        }
    }

    fn keep(&mut self, events: &mut Vec<Event>) {
        if let Some(Tree { paths, path_at }) = &mut self.tree {
            for event in events.iter_mut() {
                path_at.push(event.node);
                event.node = paths.last_node(event.node);
            }
        }
        self.trace.extend(events);
        events.clear();
    }

    pub fn space(&self) -> &AnySpace {
        &self.space
    }

    pub fn rules(&self) -> Rules {
        self.rules
    }

    pub fn is_tree(&self) -> bool {
        self.tree.is_some()
    }

    pub fn trace(&self) -> &Trace {
        &self.trace
    }

    pub fn events(&self) -> &[Event] {
        self.trace.events()
    }

    /// The expanded nodes, in order.
    pub fn order(&self) -> impl ExactSizeIterator<Item = NodeId> {
        self.trace.order()
    }

    /// The result so far: until the search ends, its status is `Limit`.
    pub fn outcome(&self) -> Outcome {
        match (&self.outcome, &self.tree) {
            (Some(outcome), _) => outcome.clone(),
            (None, None) => self.search.outcome(&self.space),
            (None, Some(Tree { paths, .. })) => {
                let mut outcome = self.search.outcome(paths);
                outcome.path.iter_mut().for_each(|path| *path = paths.last_node(*path));
                outcome
            }
        }
    }

    /// A new cursor at a step; past the end, at the last one.
    pub fn cursor_at(&self, step: usize) -> Cursor {
        let mut cursor = Cursor::default();
        cursor.seek(&self.trace, step);
        cursor
    }
}
