//! A map or a graph behind one type, so that audits and replays are compiled once.

use astar_core::{Cost, GraphSpace, MapSpace, NodeId, Reversible, Space, TieBreak};

#[derive(Clone)]
pub enum AnySpace {
    Map(MapSpace),
    Graph(GraphSpace),
}

macro_rules! either {
    ($any:expr, $space:ident => $call:expr) => {
        match $any {
            AnySpace::Map($space) => $call,
            AnySpace::Graph($space) => $call,
        }
    };
}

impl AnySpace {
    /// A vertex's name, or a cell's number.
    pub fn name(&self, node: NodeId) -> String {
        match self {
            AnySpace::Map(_) => node.to_string(),
            AnySpace::Graph(space) => space.graph().vertices()[node as usize].name.clone(),
        }
    }
}

impl Space for AnySpace {
    fn node_count(&self) -> usize {
        either!(self, space => space.node_count())
    }

    #[inline(always)]
    fn goal(&self) -> Option<NodeId> {
        either!(self, space => space.goal())
    }

    fn is_passable(&self, node: NodeId) -> bool {
        either!(self, space => space.is_passable(node))
    }

    fn moves(&self, from: NodeId, visit: impl FnMut(NodeId, Cost)) {
        either!(self, space => space.moves(from, visit));
    }

    fn estimate(&self, node: NodeId) -> Cost {
        either!(self, space => space.estimate(node))
    }

    fn tie_rank(&self, node: NodeId, ties: TieBreak) -> u32 {
        either!(self, space => space.tie_rank(node, ties))
    }
}

impl Reversible for AnySpace {
    fn moves_into(&self, to: NodeId, visit: impl FnMut(NodeId, Cost)) {
        either!(self, space => space.moves_into(to, visit));
    }
}

impl From<MapSpace> for AnySpace {
    fn from(space: MapSpace) -> AnySpace {
        AnySpace::Map(space)
    }
}

impl From<GraphSpace> for AnySpace {
    fn from(space: GraphSpace) -> AnySpace {
        AnySpace::Graph(space)
    }
}
