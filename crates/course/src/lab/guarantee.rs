//! What a search promises of the path that it finds.

use serde::Serialize;
use tsify::Tsify;

use crate::{AnySpace, Recording, SpaceAudit};
use astar_core::{Algorithm, Cost, NodeId, Score, Space, Weight};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Guarantee {
    /// Dijkstra, or A* with weight 0.
    ByCostAlone,
    /// A*, and no move breaks the inequality of consistency.
    Consistent,
    /// A* with an admissible h, and closed nodes are reopened.
    AdmissibleWithReopening,
    /// A* with an admissible h, and nothing is closed.
    AdmissibleOnTree,
    /// Breadth-first search where every move costs the same.
    EqualMoves,
    /// A* with an h that is only admissible.
    NeedsReopening,
    /// A* with an h that overestimates, or is not zero at the goal.
    BadEstimate,
    /// Any other breadth-first search.
    FewestMoves,
    Greedy,
    DepthFirst,
}

impl Guarantee {
    /// The audit must be complete, and have the search's weight.
    pub fn of(recording: &Recording, audit: &SpaceAudit) -> Guarantee {
        let (rules, audit) = (recording.rules(), audit.audit());
        match rules.algorithm {
            Algorithm::Bfs if has_equal_moves(recording.space()) => Guarantee::EqualMoves,
            Algorithm::Bfs => Guarantee::FewestMoves,
            Algorithm::Dfs => Guarantee::DepthFirst,
            Algorithm::Greedy => Guarantee::Greedy,
            _ if rules.weight_of_h() == Weight::ZERO => Guarantee::ByCostAlone,
            _ if audit.broken_edges.is_empty() => Guarantee::Consistent,
            _ if !audit.is_admissible() || audit.goal_estimate != Score::ZERO => Guarantee::BadEstimate,
            _ if recording.is_tree() => Guarantee::AdmissibleOnTree,
            _ if rules.reopen => Guarantee::AdmissibleWithReopening,
            _ => Guarantee::NeedsReopening,
        }
    }
}

fn has_equal_moves(space: &AnySpace) -> bool {
    let mut first: Option<Cost> = None;
    (0..space.node_count() as NodeId).filter(|&node| space.is_passable(node)).all(|node| {
        let mut are_equal = true;
        space.moves(node, |_, cost| are_equal &= *first.get_or_insert(cost) == cost);
        are_equal
    })
}
