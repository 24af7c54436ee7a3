//! An audit that can pause, and that can show the numbers behind its verdict at any node or move.

use serde::Serialize;
use tsify::Tsify;

use super::AnySpace;
use astar_core::PendingAudit;
use astar_core::{Audit, Cost, NodeId, Score, Space, Weight};

pub struct SpaceAudit {
    space: AnySpace,
    weight: Weight,
    pending: PendingAudit,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct AuditSummary {
    pub admissible: bool,
    pub consistent: bool,
    pub overestimate_count: usize,
    pub broken_edge_count: usize,
    pub goal_estimate: Score,
    pub first_negative: Option<NodeId>,
}

/// h ≤ the true remainder, at one node.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct NodeCheck {
    pub node: NodeId,
    /// weight·h.
    pub h: Score,
    /// Absent where the goal cannot be reached.
    pub remainder: Option<Cost>,
    pub holds: bool,
}

/// h(from) ≤ cost + h(to), on one move.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct MoveCheck {
    pub from: NodeId,
    pub to: NodeId,
    pub cost: Cost,
    pub h_from: Score,
    pub h_to: Score,
    /// cost + h(to) − h(from).
    pub reduced: Score,
    pub holds: bool,
}

impl SpaceAudit {
    /// An audit that `advance` has yet to carry out.
    pub fn new(space: AnySpace, weight: Weight) -> SpaceAudit {
        SpaceAudit { pending: PendingAudit::new(&space, weight), space, weight }
    }

    /// Like `new`, but shares this audit's true remainders. It must be complete, with the same moves and goal.
    pub fn of_another_estimate(&self, space: AnySpace, weight: Weight) -> SpaceAudit {
        let pending = PendingAudit::with_remainders(&space, weight, self.pending.remainders.clone());
        SpaceAudit { pending, space, weight }
    }

    pub fn complete(space: impl Into<AnySpace>, weight: Weight) -> SpaceAudit {
        let mut audit = SpaceAudit::new(space.into(), weight);
        while !audit.advance(u32::MAX) {}
        audit
    }

    /// Works through about `budget` nodes, and tells whether the audit is complete.
    pub fn advance(&mut self, budget: u32) -> bool {
        self.pending.advance(&self.space, budget)
    }

    /// The share done, roughly.
    pub fn progress(&self) -> f64 {
        let count = self.space.node_count() as f64;
        let PendingAudit { remainders, checked_nodes, .. } = &self.pending;
        let measured = if remainders.status().is_some() { count } else { f64::from(remainders.expanded()) };
        (measured + f64::from(*checked_nodes)) / (2.0 * count)
    }

    pub fn space(&self) -> &AnySpace {
        &self.space
    }

    pub fn audit(&self) -> &Audit {
        &self.pending.audit
    }

    pub fn summary(&self) -> AuditSummary {
        let audit = self.audit();
        AuditSummary {
            admissible: audit.is_admissible(),
            consistent: audit.is_consistent(),
            overestimate_count: audit.overestimates.len(),
            broken_edge_count: audit.broken_edges.len(),
            goal_estimate: audit.goal_estimate,
            first_negative: audit.first_negative,
        }
    }

    /// The cost of the shortest path from `node` to the goal.
    pub fn remainder(&self, node: NodeId) -> Option<Cost> {
        self.pending.remainders.g(node)
    }

    /// A shortest path from `node` to the goal; empty if there is none.
    pub fn shortest_path(&self, node: NodeId) -> Vec<NodeId> {
        let mut path = self.remainder(node).map(|_| self.pending.remainders.path_to(node)).unwrap_or_default();
        path.reverse();
        path
    }

    /// Nothing on a mountain.
    pub fn check_node(&self, node: NodeId) -> Option<NodeCheck> {
        let h = self.space.is_passable(node).then(|| self.weight * self.space.estimate(node))?;
        let remainder = self.remainder(node);
        Some(NodeCheck { node, h, remainder, holds: remainder.is_none_or(|remainder| h <= remainder.into()) })
    }

    /// Checks the move of this cost, or else the cheapest between the two nodes, if there is one.
    pub fn check_move(&self, from: NodeId, to: NodeId, cost: Option<Cost>) -> Option<MoveCheck> {
        let cheapest = self.space.is_passable(from).then(|| self.space.move_cost(from, to))??;
        let cost = cost.unwrap_or(cheapest);
        let (h_from, h_to) = (self.space.estimate(from), self.space.estimate(to));
        let reduced = cost + self.weight * (h_to - h_from);
        let (h_from, h_to) = (self.weight * h_from, self.weight * h_to);
        Some(MoveCheck { from, to, cost, h_from, h_to, reduced, holds: reduced >= Score::ZERO })
    }
}
