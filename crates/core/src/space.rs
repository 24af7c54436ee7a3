//! What a search needs to know of the world.

use crate::{Cost, TieBreak};

/// A cell, a vertex or a position. Among equal f the smaller one pops first.
#[cfg_attr(feature = "typescript", tsify::declare)]
pub type NodeId = u32;

/// Nodes, moves between them, a goal, and a guess at the cost that remains.
///
/// ```
/// use astar_core::{Cost, NodeId, Rules, Search, Space};
///
/// /// Reach 10 by adding one or doubling.
/// struct Numbers;
///
/// impl Space for Numbers {
///     fn node_count(&self) -> usize { 11 }
///     fn goal(&self) -> Option<NodeId> { Some(10) }
///     fn estimate(&self, _: NodeId) -> Cost { Cost::ZERO }
///     fn moves(&self, from: NodeId, mut visit: impl FnMut(NodeId, Cost)) {
///         [from + 1, from * 2].into_iter().filter(|&to| to <= 10).for_each(|to| visit(to, Cost::whole(1)));
///     }
/// }
///
/// assert_eq!(Search::new().run(&Numbers, 1, Rules::default()).path, [1, 2, 4, 5, 10]);
/// ```
pub trait Space {
    /// How many nodes are known. A space that finds its nodes as it goes may name more in `moves`.
    fn node_count(&self) -> usize;

    /// Where the search stops. Without a goal it visits all that it can reach.
    fn goal(&self) -> Option<NodeId>;

    /// Whether the search stops here. A space with several goals says so here, and names none in [`goal`](Self::goal).
    #[inline(always)]
    fn is_goal(&self, node: NodeId) -> bool {
        self.goal() == Some(node)
    }

    /// Whether a path may start or end here.
    fn is_passable(&self, node: NodeId) -> bool {
        (node as usize) < self.node_count()
    }

    /// Tells each move out of `from`: where it leads and what it costs, never below zero.
    fn moves(&self, from: NodeId, visit: impl FnMut(NodeId, Cost));

    /// The heuristic h.
    fn estimate(&self, node: NodeId) -> Cost;

    /// Among equal priorities the smaller rank pops first, and then the smaller node. A space whose nodes have names
    /// ranks them for [`TieBreak::Name`].
    #[inline(always)]
    fn tie_rank(&self, _node: NodeId, _ties: TieBreak) -> u32 {
        0
    }

    /// The cheapest single move between two nodes.
    fn move_cost(&self, from: NodeId, to: NodeId) -> Option<Cost> {
        let mut cheapest: Option<Cost> = None;
        self.moves(from, |target, cost| {
            if target == to && cheapest.is_none_or(|best| cost < best) {
                cheapest = Some(cost);
            }
        });
        cheapest
    }

    /// What it costs to visit these nodes in turn, if a move joins each to the next.
    fn path_cost(&self, path: &[NodeId]) -> Option<Cost> {
        path.windows(2).try_fold(Cost::ZERO, |sum, pair| Some(sum + self.move_cost(pair[0], pair[1])?))
    }
}

/// A space that can be walked against its moves, which an audit needs.
///
/// ```
/// use astar_core::{Cost, Map, MapSpace, Reversible};
///
/// let mut moves = Vec::new();
/// MapSpace::new(&Map::parse(".f")?, 1)?.moves_into(1, |from, cost| moves.push((from, cost)));
/// assert_eq!(moves, [(0, Cost::whole(3))]);
/// # Ok::<(), astar_core::Error>(())
/// ```
pub trait Reversible: Space {
    /// Tells each move into `to`: where it comes from and what it costs.
    fn moves_into(&self, to: NodeId, visit: impl FnMut(NodeId, Cost));
}

/// The moves out of a node, in the order of their targets. Of parallel ones only the cheapest is kept.
pub fn cheapest_moves(space: &impl Space, from: NodeId) -> Vec<(NodeId, Cost)> {
    let mut moves = Vec::new();
    space.moves(from, |to, cost| moves.push((to, cost)));
    moves.sort_unstable();
    moves.dedup_by_key(|&mut (to, _)| to);
    moves
}

/// A space without its goal and heuristic: searching it measures the distance to, or from, every node.
pub(crate) struct Flood<'a, S> {
    pub space: &'a S,
    pub backward: bool,
}

impl<S: Reversible> Space for Flood<'_, S> {
    fn node_count(&self) -> usize {
        self.space.node_count()
    }

    fn goal(&self) -> Option<NodeId> {
        None
    }

    fn is_passable(&self, node: NodeId) -> bool {
        self.space.is_passable(node)
    }

    fn moves(&self, from: NodeId, visit: impl FnMut(NodeId, Cost)) {
        if self.backward { self.space.moves_into(from, visit) } else { self.space.moves(from, visit) }
    }

    fn estimate(&self, _: NodeId) -> Cost {
        Cost::ZERO
    }
}
