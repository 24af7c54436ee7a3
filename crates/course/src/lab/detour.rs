//! Why a search returned a path that is not the shortest.

use serde::Serialize;
use tsify::Tsify;

use crate::{Mark, Recording, SpaceAudit};
use astar_core::{Algorithm, Cost, Event, EventKind, NodeId, Score, Space};

#[derive(Debug, PartialEq, Serialize, Tsify)]
pub struct Detour {
    pub shortest: Vec<NodeId>,
    pub optimum: Cost,
    /// The node of the shortest path at which the search left it.
    pub node: NodeId,
    /// The step that shows it.
    pub step: u32,
    pub cause: DetourCause,
}

/// `g` is the node's best, which it was offered, and `h` has its weight.
#[derive(Debug, PartialEq, Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum DetourCause {
    /// The offer came when the node was closed.
    Discarded { g: Cost, closed_with: Cost },
    /// A* popped the goal first, because the node's h is too high.
    Overestimated { g: Cost, h: Score, f: Score, goal_f: Score, remainder: Cost },
    /// A* popped the goal first, because the goal's h is negative.
    NegativeGoal { g: Cost, f: Score, goal_f: Score, goal_h: Score },
    /// Greedy search never took the offer. `rival` is what it expanded next.
    LookedFar { g: Cost, h: Score, rival: NodeId, rival_h: Score },
    /// Breadth-first search counts moves.
    CountedMoves { moves: usize, shortest_moves: usize },
    /// Depth-first search went from `fork` to `taken`, and reached the goal that way.
    WentDeep { fork: NodeId, taken: NodeId },
}

/// Nothing if the search found a shortest path, or none. Both jobs must be complete.
pub fn explain_detour(recording: &Recording, audit: &SpaceAudit) -> Option<Detour> {
    let outcome = recording.outcome();
    let (&start, cost) = (outcome.path.first()?, outcome.cost?);
    let optimum = audit.remainder(start).filter(|&optimum| optimum < cost)?;
    let shortest = audit.shortest_path(start);
    let best_g = |&node: &NodeId| Some((node, optimum - audit.remainder(node)?));
    let stops: Vec<(NodeId, Cost)> = shortest.iter().map(best_g).collect::<Option<_>>()?;
    let (node, step, cause) = if recording.rules().algorithm.compares_costs() {
        lost_offer(recording, &stops)?
    } else {
        parting(recording, &stops, &outcome.path)?
    };
    Some(Detour { shortest, optimum, node, step: step as u32, cause })
}

/// Walk the shortest path from the start. Some node on it is the first that the search did not expand at its best
/// cost. The node before it was, and so offered it that cost. Either the offer still waits in the heap, or it came
/// when the node was closed and was thrown away.
fn lost_offer(recording: &Recording, stops: &[(NodeId, Cost)]) -> Option<(NodeId, usize, DetourCause)> {
    let (events, rules) = (recording.events(), recording.rules());
    let end = recording.cursor_at(usize::MAX);
    let final_g = |node| end.g(recording.trace(), node);
    let was_expanded = |&(node, g): &(NodeId, Cost)| {
        if recording.is_tree() {
            events.contains(&Event { kind: EventKind::Expanded, node, g })
        } else {
            end.mark(node) == Mark::Closed && final_g(node) == Some(g)
        }
    };
    let &(node, g) = stops.iter().find(|stop| !was_expanded(stop))?;
    let step = events.iter().position(|event| (event.node, event.g) == (node, g))?;
    let estimate = |node| rules.weight_of_h() * recording.space().estimate(node);
    let priority = |node, g| rules.priority(g, recording.space().estimate(node), 0);
    let (goal, remainder) = (events.last()?, stops.last()?.1 - g);
    let (h, f, goal_f) = (estimate(node), priority(node, g), priority(goal.node, goal.g));
    let cause = if events[step].kind == EventKind::Discarded {
        DetourCause::Discarded { g, closed_with: final_g(node)? }
    } else if rules.algorithm == Algorithm::Greedy {
        let rival = events[step..].iter().find(|event| event.kind == EventKind::Expanded)?.node;
        DetourCause::LookedFar { g, h, rival, rival_h: estimate(rival) }
    } else if h > remainder.into() {
        DetourCause::Overestimated { g, h, f, goal_f, remainder }
    } else {
        DetourCause::NegativeGoal { g, f, goal_f, goal_h: estimate(goal.node) }
    };
    Some((node, step, cause))
}

/// A search that sees no costs has nothing to lose, so show where its path parts from the shortest.
fn parting(recording: &Recording, stops: &[(NodeId, Cost)], found: &[NodeId]) -> Option<(NodeId, usize, DetourCause)> {
    let common = stops.iter().zip(found).position(|((stop, _), node)| stop != node)?;
    let (fork, g) = stops[common.checked_sub(1)?];
    let step =
        recording.events().iter().position(|&event| event == Event { kind: EventKind::Expanded, node: fork, g })?;
    let cause = match recording.rules().algorithm {
        Algorithm::Bfs => DetourCause::CountedMoves { moves: found.len() - 1, shortest_moves: stops.len() - 1 },
        _ => DetourCause::WentDeep { fork, taken: found[common] },
    };
    Some((stops[common].0, step, cause))
}
