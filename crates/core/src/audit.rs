//! Proves or refutes a heuristic by checking every node and every move.

use std::sync::Arc;

use crate::space::Flood;
use crate::{Cost, NodeId, Reversible, Rules, Score, Search, Weight};

/// The verdict on weight·h for one goal.
///
/// ```
/// use astar_core::{Audit, Map, MapSpace, Weight};
///
/// let space = MapSpace::new(&Map::parse("..f")?, 2)?;
/// let audit = Audit::of(&space, Weight::new(2.0)?);
/// assert!(audit.is_admissible() && !audit.is_consistent());
/// assert_eq!(audit.broken_edges, [(0, 1)]);
/// # Ok::<(), astar_core::Error>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Audit {
    /// The nodes whose weight·h exceeds the true remainder, in node order.
    pub overestimates: Vec<NodeId>,
    /// The pairs with a move on which weight·h drops by more than the move costs.
    pub broken_edges: Vec<(NodeId, NodeId)>,
    /// weight·h at the goal.
    pub goal_estimate: Score,
    /// The first node with a negative weight·h.
    pub first_negative: Option<NodeId>,
}

impl Audit {
    /// Finds the true remainders by one backward search, and compares.
    pub fn of(space: &impl Reversible, weight: Weight) -> Audit {
        let mut pending = PendingAudit::new(space, weight);
        while !pending.advance(space, u32::MAX) {}
        pending.audit
    }

    /// No node is overestimated.
    pub fn is_admissible(&self) -> bool {
        self.overestimates.is_empty()
    }

    /// No edge is broken, and h is zero at the goal.
    pub fn is_consistent(&self) -> bool {
        self.broken_edges.is_empty() && self.goal_estimate == Score::ZERO
    }
}

/// An audit that can pause.
pub struct PendingAudit {
    weight: Weight,
    /// The search backwards from the goal: its g is the true cost that remains.
    pub remainders: Arc<Search>,
    /// The nodes below this one are checked.
    pub checked_nodes: NodeId,
    /// What is found so far.
    pub audit: Audit,
}

impl PendingAudit {
    /// An audit of weight·h that has done no work yet.
    pub fn new(space: &impl Reversible, weight: Weight) -> PendingAudit {
        let mut remainders = Search::new();
        remainders.start(
            &Flood { space, backward: true },
            space.goal().unwrap_or(NodeId::MAX),
            Rules::DIJKSTRA,
            |_| {},
        );
        PendingAudit::with_remainders(space, weight, Arc::new(remainders))
    }

    /// Shares the finished backward search of another audit with the same moves and goal.
    pub fn with_remainders(space: &impl Reversible, weight: Weight, remainders: Arc<Search>) -> PendingAudit {
        let goal_estimate = weight * space.goal().map_or(Cost::ZERO, |goal| space.estimate(goal));
        PendingAudit { weight, remainders, checked_nodes: 0, audit: Audit { goal_estimate, ..Audit::default() } }
    }

    /// Works through about `budget` nodes, and tells whether the audit is complete.
    pub fn advance(&mut self, space: &impl Reversible, budget: u32) -> bool {
        if let Some(remainders) = Arc::get_mut(&mut self.remainders)
            && !remainders.advance(&Flood { space, backward: true }, budget, |_| {})
        {
            return false;
        }
        let node_count = space.node_count() as NodeId;
        let end = self.checked_nodes.saturating_add(budget).min(node_count);
        for node in (self.checked_nodes..end).filter(|&node| space.is_passable(node)) {
            self.check(space, node);
        }
        self.checked_nodes = end;
        end == node_count
    }

    fn check(&mut self, space: &impl Reversible, node: NodeId) {
        let PendingAudit { weight, remainders, audit, .. } = self;
        let promised = *weight * space.estimate(node);
        if promised < Score::ZERO {
            audit.first_negative.get_or_insert(node);
        }
        // A node that cannot reach the goal has an infinite remainder, which nothing overestimates.
        if remainders.g(node).is_some_and(|remainder| promised > remainder.into()) {
            audit.overestimates.push(node);
        }
        space.moves(node, |next, cost| {
            let is_parallel = audit.broken_edges.last() == Some(&(node, next));
            if promised > cost + *weight * space.estimate(next) && !is_parallel {
                audit.broken_edges.push((node, next));
            }
        });
    }
}
