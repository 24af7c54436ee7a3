//! Why a search returned a path that is not the shortest.
//!
//! Walk a shortest path from the start. Some node on it is the first that the search did not expand at its best
//! cost. The node before it was, and so offered it that cost. Either the offer still waits in the heap, or it came
//! when the node was closed and was thrown away.

use serde::Serialize;
use tsify::Tsify;

use crate::{Mark, Recording, SpaceAudit};
use astar_core::{Cost, Event, EventKind, NodeId, Score, Space};

#[derive(Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Detour {
    pub shortest: Vec<NodeId>,
    pub optimum: Cost,
    /// The node of the shortest path at which the search left it.
    pub node: NodeId,
    /// The step of the offer that led nowhere.
    pub step: u32,
    /// The node's best g, which it was offered.
    pub g: Cost,
    /// weight·h.
    pub h: Score,
    pub f: Score,
    pub remainder: Cost,
    pub overestimates: bool,
    /// The f with which the goal popped.
    pub goal_f: Score,
    /// weight·h at the goal.
    pub goal_h: Score,
    /// The dearer g with which the node was closed, if the offer was discarded. Otherwise the node was put off.
    pub closed_with: Option<Cost>,
}

/// Nothing if the search found a shortest path, or none. Both jobs must be complete.
pub fn explain_detour(recording: &Recording, audit: &SpaceAudit) -> Option<Detour> {
    let outcome = recording.outcome();
    let (&start, &goal, cost) = (outcome.path.first()?, outcome.path.last()?, outcome.cost?);
    let optimum = audit.remainder(start).filter(|&optimum| optimum < cost)?;
    let shortest = audit.shortest_path(start);
    let end = recording.cursor_at(usize::MAX);
    let final_g = |node| end.g(recording.trace(), node);
    let (node, remainder) = shortest.iter().find_map(|&node| {
        let remainder = audit.remainder(node)?;
        let is_settled = end.mark(node) == Mark::Closed && final_g(node) == Some(optimum - remainder);
        (!is_settled).then_some((node, remainder))
    })?;
    let g = optimum - remainder;
    let is_offer = |event: &Event| event.node == node && event.g == g && event.kind != EventKind::Stale;
    let step = recording.events().iter().position(is_offer)? as u32;
    let weight = recording.strategy().weight;
    let [h, goal_h] = [node, goal].map(|node| recording.space().estimate(node));
    Some(Detour {
        shortest,
        optimum,
        node,
        step,
        g,
        h: weight.times(h),
        f: weight.score(g, h),
        remainder,
        overestimates: weight.times(h) > remainder.into(),
        goal_f: weight.score(final_g(goal)?, goal_h),
        goal_h: weight.times(goal_h),
        closed_with: final_g(node).filter(|&known| known > g),
    })
}
