//! Tree search: the same loop on a space whose nodes are paths. No path comes twice, so nothing is closed or discarded.

use std::cell::RefCell;

use astar_core::cheapest_moves;
use astar_core::{Cost, NodeId, Space, TieBreak};

use crate::AnySpace;

/// Numbers the paths from one start in the order in which they are queued; 0 is the start alone.
pub struct PathTree {
    space: AnySpace,
    /// Each path's last node, and the path before that node.
    paths: RefCell<Vec<(NodeId, Option<NodeId>)>>,
}

impl PathTree {
    pub fn new(space: AnySpace, start: NodeId) -> PathTree {
        PathTree { space, paths: RefCell::new(vec![(start, None)]) }
    }

    pub fn last_node(&self, path: NodeId) -> NodeId {
        self.paths.borrow()[path as usize].0
    }

    pub fn parent(&self, path: NodeId) -> Option<NodeId> {
        self.paths.borrow()[path as usize].1
    }

    pub fn nodes(&self, path: NodeId) -> Vec<NodeId> {
        let paths = std::iter::successors(Some(path), |&path| self.parent(path));
        let mut nodes: Vec<NodeId> = paths.map(|path| self.last_node(path)).collect();
        nodes.reverse();
        nodes
    }
}

impl Space for PathTree {
    fn node_count(&self) -> usize {
        self.paths.borrow().len()
    }

    fn goal(&self) -> Option<NodeId> {
        None
    }

    fn is_goal(&self, path: NodeId) -> bool {
        self.space.is_goal(self.last_node(path))
    }

    fn is_passable(&self, path: NodeId) -> bool {
        self.space.is_passable(self.last_node(path))
    }

    /// Each call makes new paths, and a search makes one call for each path.
    fn moves(&self, from: NodeId, mut visit: impl FnMut(NodeId, Cost)) {
        // A path is its nodes, so parallel edges make one.
        for (node, cost) in cheapest_moves(&self.space, self.last_node(from)) {
            self.paths.borrow_mut().push((node, Some(from)));
            visit(self.node_count() as NodeId - 1, cost);
        }
    }

    fn estimate(&self, path: NodeId) -> Cost {
        self.space.estimate(self.last_node(path))
    }

    /// The last node decides, and then the path's number: the earlier push.
    fn tie_rank(&self, path: NodeId, ties: TieBreak) -> u32 {
        let node = self.last_node(path);
        match (&self.space, ties) {
            (AnySpace::Graph(graph), TieBreak::Name) => graph.tie_rank(node, ties),
            _ => node,
        }
    }
}
