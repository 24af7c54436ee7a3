//! A map or a graph behind one type, so that audits and replays are compiled once.

use astar_core::{Cost, GraphSpace, MapSpace, NodeId, Reversible, Space};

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
    /// The visitor is `dyn`, or each kind of move would get its own copy of each visitor's code.
    #[inline(never)]
    fn visit_moves(&self, from: NodeId, visit: &mut dyn FnMut(NodeId, Cost)) {
        either!(self, space => space.moves(from, visit));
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

    fn moves(&self, from: NodeId, mut visit: impl FnMut(NodeId, Cost)) {
        self.visit_moves(from, &mut visit);
    }

    fn estimate(&self, node: NodeId) -> Cost {
        either!(self, space => space.estimate(node))
    }
}

impl Reversible for AnySpace {
    fn moves_into(&self, to: NodeId, mut visit: impl FnMut(NodeId, Cost)) {
        let visit: &mut dyn FnMut(NodeId, Cost) = &mut visit;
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
