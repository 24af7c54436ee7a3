//! The values that h may take at one node, while it stays as it is at all the others. Only values from 0 up count.

use astar_core::{Cost, NodeId, Reversible, Space};
use serde::Serialize;
use tsify::Tsify;

use crate::SpaceAudit;

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct EstimateRange {
    pub node: NodeId,
    pub is_goal: bool,
    /// The most that is admissible. Absent where the goal cannot be reached: there any h is.
    pub remainder: Option<Cost>,
    /// A shortest path to the goal, which sets `remainder`.
    pub path: Vec<NodeId>,
    /// The move into the node that sets the least consistent value, if that is above 0.
    pub low: Option<Limit>,
    /// The move out of the node that sets the greatest. The goal has none: its h must be 0.
    pub high: Option<Limit>,
    /// No value suits all the node's moves.
    pub is_empty: bool,
    /// A node elsewhere that is overestimated, whatever h is here.
    pub other_overestimate: Option<NodeId>,
    /// Whether the moves that do not touch this node are all consistent, and h is 0 at the goal.
    pub is_rest_consistent: bool,
}

/// One move between the node and a neighbour, and the limit that it sets.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Tsify)]
pub struct Limit {
    pub neighbour: NodeId,
    pub cost: Cost,
    /// The neighbour's.
    pub h: Cost,
    pub value: Cost,
}

impl EstimateRange {
    /// The audit must be complete. With a weight other than 1, all the values are those of weight·h.
    pub fn of(audit: &SpaceAudit, node: NodeId) -> EstimateRange {
        let (space, found) = (audit.space(), audit.audit());
        let estimate = |node| audit.check_node(node).map_or(Cost::ZERO, |check| Cost::from_f64(check.h.to_f64()));
        let (mut lows, mut highs) = (Vec::new(), Vec::new());
        space.moves_into(node, |neighbour, cost| {
            let h = estimate(neighbour);
            lows.push(Limit { neighbour, cost, h, value: h - cost });
        });
        space.moves(node, |neighbour, cost| {
            let h = estimate(neighbour);
            highs.push(Limit { neighbour, cost, h, value: cost + h });
        });
        let is_goal = space.is_goal(node);
        let low = lows
            .into_iter()
            .filter(|limit| limit.neighbour != node && limit.value > Cost::ZERO)
            .max_by_key(|limit| limit.value);
        let high = highs.into_iter().filter(|limit| limit.neighbour != node).min_by_key(|limit| limit.value);
        let mut range = EstimateRange {
            node,
            is_goal,
            remainder: audit.remainder(node),
            path: audit.shortest_path(node),
            low,
            high: high.filter(|limit| !is_goal || limit.value < Cost::ZERO),
            is_empty: false,
            other_overestimate: found.overestimates.iter().copied().find(|&other| other != node),
            is_rest_consistent: found.broken_edges.iter().all(|&(from, to)| from == node || to == node)
                && (is_goal || found.goal_estimate == Default::default()),
        };
        range.is_empty = range.most_consistent().is_some_and(|most| most < range.least_consistent());
        range
    }

    pub fn least_consistent(&self) -> Cost {
        self.low.map_or(Cost::ZERO, |limit| limit.value)
    }

    /// Absent if there is no end.
    pub fn most_consistent(&self) -> Option<Cost> {
        self.high.map(|limit| limit.value).or(self.is_goal.then_some(Cost::ZERO))
    }
}
