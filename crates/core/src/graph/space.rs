//! A graph with a goal.

use std::sync::OnceLock;

use super::name_order::name_ranks;
use crate::{Cost, Error, Graph, NodeId, Reversible, Space, TieBreak};

/// A [`Graph`] to search.
///
/// ```
/// use astar_core::{Cost, Graph, GraphSpace, Rules, Search};
///
/// let graph = Graph::parse("s -> a 1; s -> b 3; a -> b 1; b -> t 3; h(a) = 4")?;
/// let space = GraphSpace::new(&graph, graph.find("t").unwrap())?;
/// let cost = |reopen| Search::new().run(&space, 0, Rules { reopen, ..Rules::default() }).cost;
/// assert_eq!((cost(false), cost(true)), (Some(Cost::whole(6)), Some(Cost::whole(5))));
/// # Ok::<(), astar_core::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct GraphSpace {
    graph: Graph,
    goal: NodeId,
    name_ranks: OnceLock<Vec<u32>>,
}

impl GraphSpace {
    /// The way to `goal` in `graph`, guided by the vertices' own h.
    pub fn new(graph: &Graph, goal: NodeId) -> Result<GraphSpace, Error> {
        Error::check_node(goal, graph.vertices().len())?;
        Ok(GraphSpace { graph: graph.clone(), goal, name_ranks: OnceLock::new() })
    }

    /// The graph.
    pub fn graph(&self) -> &Graph {
        &self.graph
    }
}

impl Space for GraphSpace {
    fn node_count(&self) -> usize {
        self.graph.vertices().len()
    }

    fn goal(&self) -> Option<NodeId> {
        Some(self.goal)
    }

    fn moves(&self, from: NodeId, mut visit: impl FnMut(NodeId, Cost)) {
        self.graph.0.outgoing[from as usize].iter().for_each(|&(to, weight)| visit(to, weight));
    }

    fn estimate(&self, node: NodeId) -> Cost {
        self.graph.vertices()[node as usize].h
    }

    fn tie_rank(&self, node: NodeId, ties: TieBreak) -> u32 {
        match ties {
            TieBreak::Name => self.name_ranks.get_or_init(|| name_ranks(self.graph.vertices()))[node as usize],
            TieBreak::Index | TieBreak::Deeper => 0,
        }
    }
}

impl Reversible for GraphSpace {
    fn moves_into(&self, to: NodeId, mut visit: impl FnMut(NodeId, Cost)) {
        self.graph.0.incoming[to as usize].iter().for_each(|&(from, weight)| visit(from, weight));
    }
}
