//! Why the node that a student would expand next is not the one that the search does.

use astar_core::{Algorithm, NodeId, Space};
use serde::Serialize;
use tsify::Tsify;

use crate::{QueueEntry, Recording};

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct WrongPick {
    pub named: NodeId,
    pub cause: PickCause,
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum PickCause {
    /// The goal was expanded before, or the queue is empty.
    SearchEnded,
    Closed,
    NotQueued,
    /// It has the same priority as the right one.
    Tie {
        entry: Box<QueueEntry>,
        first: Box<QueueEntry>,
    },
    /// It is the goal, which is queued but not first.
    GoalTooEarly {
        entry: Box<QueueEntry>,
        first: Box<QueueEntry>,
    },
    /// It has the least g, though the algorithm goes by something else.
    LeastG {
        entry: Box<QueueEntry>,
        first: Box<QueueEntry>,
    },
    /// The same for h.
    LeastH {
        entry: Box<QueueEntry>,
        first: Box<QueueEntry>,
    },
    NotFirst {
        entry: Box<QueueEntry>,
        first: Box<QueueEntry>,
    },
}

/// Nothing if `named` is the node of expansion number `row`, counted from 1.
pub fn diagnose_pick(recording: &Recording, row: usize, named: NodeId) -> Option<WrongPick> {
    let cause = match &recording.table(row.saturating_sub(1)..row + 1, usize::MAX)[..] {
        [_, after] if after.expanded.as_ref()?.node == named => return None,
        [before, _] if before.closed.contains(&named) => PickCause::Closed,
        [before, _] => among_queued(recording, before.queue.iter().filter(|entry| !entry.stale).collect(), named),
        _ => PickCause::SearchEnded,
    };
    Some(WrongPick { named, cause })
}

fn among_queued(recording: &Recording, queue: Vec<&QueueEntry>, named: NodeId) -> PickCause {
    let Some(&entry) = queue.iter().find(|entry| entry.node == named) else { return PickCause::NotQueued };
    let (entry, first) = (Box::new(entry.clone()), Box::new(queue[0].clone()));
    let (space, algorithm) = (recording.space(), recording.rules().algorithm);
    let has_least_g = entry.g < first.g && queue.iter().all(|other| entry.g <= other.g);
    let h = |entry: &QueueEntry| space.estimate(entry.node);
    let has_least_h = h(&entry) < h(&first) && queue.iter().all(|other| h(&entry) <= h(other));
    if algorithm.compares_costs() && entry.f == first.f {
        PickCause::Tie { entry, first }
    } else if space.is_goal(named) {
        PickCause::GoalTooEarly { entry, first }
    } else if has_least_g {
        PickCause::LeastG { entry, first }
    } else if has_least_h && algorithm == Algorithm::AStar {
        PickCause::LeastH { entry, first }
    } else {
        PickCause::NotFirst { entry, first }
    }
}
