//! A recording at a cursor, with the numbers that its sentences and pictures need.

use astar_core::Entry;
use astar_core::{Cost, Event, EventKind, NodeId, Score, Space};
use serde::Serialize;
use tsify::Tsify;

use super::heap_replay::Queued;
use super::{Cursor, Mark, Recording};

/// What one step did.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Step {
    /// Absent on the last step.
    pub event: Option<StepEvent>,
    /// The node expanded last.
    pub current: Option<NodeId>,
    pub expanded: u32,
    pub stale_pops: u32,
    /// Entries in the queue, the stale ones too.
    pub queued: u32,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct StepEvent {
    pub kind: EventKind,
    pub node: NodeId,
    pub g: Cost,
    /// h as the algorithm counts it: weight·h in A*, and 0 where h is ignored.
    pub h: Score,
    /// The priority. Breadth-first and depth-first search have none to show, and give g.
    pub f: Score,
    /// For a move out of the current node: its cost.
    pub move_cost: Option<Cost>,
    /// The g that the event replaced, or failed to replace.
    pub known_g: Option<Cost>,
    /// In a tree search: the entry's whole path.
    pub path: Option<Vec<NodeId>>,
}

/// What is known of a node. In a tree search a node has many paths, and so no g, f or parent of its own.
#[derive(Serialize, Tsify)]
pub struct NodeFacts {
    pub mark: Mark,
    pub g: Option<Cost>,
    /// As in `StepEvent`; absent on a mountain.
    pub h: Option<Score>,
    /// Absent in breadth-first and depth-first search.
    pub f: Option<Score>,
    pub parent: Option<NodeId>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct QueueEntry {
    pub node: NodeId,
    pub g: Cost,
    /// As in `StepEvent`.
    pub f: Score,
    /// A later entry has replaced it.
    pub stale: bool,
    /// In a tree search: the entry's whole path.
    pub path: Option<Vec<NodeId>>,
}

/// A path of a tree search.
#[derive(Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct TreeNode {
    /// The path's last node.
    pub node: NodeId,
    /// The index of the path without that node.
    pub parent: Option<u32>,
    pub g: Cost,
    pub f: Score,
    /// Steps.
    pub queued_at: u32,
    pub expanded_at: Option<u32>,
}

impl Recording {
    pub fn step(&self, cursor: &Cursor) -> Step {
        let Cursor { expanded, stale_pops, pushes, .. } = *cursor;
        Step {
            event: self.events().get(cursor.step()).map(|&event| self.describe(cursor, event)),
            current: self.trace().parent_at(cursor.step()),
            expanded,
            stale_pops,
            queued: pushes - expanded - stale_pops,
        }
    }

    pub fn facts(&self, cursor: &Cursor, node: NodeId) -> NodeFacts {
        let g = cursor.g(self.trace(), node).filter(|_| !self.is_tree());
        NodeFacts {
            mark: cursor.mark(node),
            g,
            h: self.space().is_passable(node).then(|| self.shown_h(node)),
            f: g.filter(|_| self.rules().algorithm.compares_costs()).map(|g| self.shown_f(node, g)),
            parent: g.and_then(|_| cursor.parent(self.trace(), node)),
        }
    }

    /// The first `limit` entries of the queue: as the heap's array has them, or in the order of popping.
    pub fn queue(&self, cursor: &Cursor, limit: usize, in_pop_order: bool) -> Vec<QueueEntry> {
        let mut heap = self.heap.borrow_mut().after(&self.events()[..cursor.applied], |step| self.entry_at(step));
        let describe = |slot| {
            let Queued { step, .. } = if in_pop_order { heap.pop()? } else { *heap.as_slice().get(slot)? };
            let (step, node) = (step.0 as usize, self.events()[step.0 as usize].node);
            let is_replaced = cursor.mark(node) == Mark::Closed || cursor.queued_at(node) != Some(step);
            Some(QueueEntry { stale: is_replaced && !self.is_tree(), ..self.entry_of(step) })
        };
        (0..limit).map_while(describe).collect()
    }

    /// The first `limit` paths of a tree search. A path's children follow it in the order of their nodes.
    pub fn tree_nodes(&self, limit: usize) -> Vec<TreeNode> {
        let Some(tree) = &self.tree else { return Vec::new() };
        let mut nodes: Vec<Option<TreeNode>> = (0..tree.paths.node_count().min(limit)).map(|_| None).collect();
        for ((step, &Event { node, g, .. }), &path) in (0..).zip(self.events()).zip(&tree.path_at) {
            match nodes.get_mut(path as usize) {
                Some(Some(queued)) => queued.expanded_at = Some(step),
                Some(slot) => {
                    let (parent, f) = (tree.paths.parent(path), self.shown_f(node, g));
                    *slot = Some(TreeNode { node, parent, g, f, queued_at: step, expanded_at: None });
                }
                None => {}
            }
        }
        nodes.into_iter().flatten().collect()
    }

    /// The entry that a step queued or popped.
    pub(super) fn entry_of(&self, step: usize) -> QueueEntry {
        let Event { node, g, .. } = self.events()[step];
        QueueEntry { node, g, f: self.shown_f(node, g), stale: false, path: self.path_at(step) }
    }

    /// The same as the search ordered it.
    fn entry_at(&self, step: usize) -> Entry {
        let (Event { node, g, .. }, rules) = (self.events()[step], self.rules());
        let turn = if rules.algorithm.compares_costs() { 0 } else { self.trace().expansions_by(step) as u32 };
        match &self.tree {
            Some(tree) => Entry::new(&rules, &tree.paths, tree.path_at[step], g, turn),
            None => Entry::new(&rules, self.space(), node, g, turn),
        }
    }

    fn path_at(&self, step: usize) -> Option<Vec<NodeId>> {
        self.tree.as_ref().map(|tree| tree.paths.nodes(tree.path_at[step]))
    }

    fn shown_h(&self, node: NodeId) -> Score {
        self.rules().weight_of_h() * self.space().estimate(node)
    }

    fn shown_f(&self, node: NodeId, g: Cost) -> Score {
        let rules = self.rules();
        if rules.algorithm.compares_costs() { rules.priority(g, self.space().estimate(node), 0) } else { g.into() }
    }

    fn describe(&self, cursor: &Cursor, Event { kind, node, g }: Event) -> StepEvent {
        let trace = self.trace();
        let is_move = !matches!(kind, EventKind::Expanded | EventKind::Stale);
        let expansion = trace.expansion_steps()[..cursor.expanded as usize].last().filter(|_| is_move);
        let known_g = match kind {
            EventKind::Improved | EventKind::Reopened | EventKind::Requeued => {
                cursor.replaced().map(|step| self.events()[step].g)
            }
            EventKind::Discarded => cursor.g(trace, node),
            _ => None,
        };
        StepEvent {
            kind,
            node,
            g,
            h: self.shown_h(node),
            f: self.shown_f(node, g),
            move_cost: expansion.map(|&step| g - self.events()[step as usize].g),
            known_g,
            path: self.path_at(cursor.step()),
        }
    }
}
