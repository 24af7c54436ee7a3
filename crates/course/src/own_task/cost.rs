//! What does the path cost?

use std::iter::successors;

use astar_core::{Algorithm, Cost, EventKind, NodeId, Space};
use serde::Serialize;
use tsify::Tsify;

use super::reply::Unreadable;
use super::{Method, World};
use crate::answers::path::{is_cost, labelled_cost, says_no_path};
use crate::answers::{Verdict, read_number};

/// `path` is the one that her number fits, which is not the answer unless she is right.
#[derive(Debug, PartialEq, Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum CostFinding {
    Right {
        cost: Option<Cost>,
        path: Vec<NodeId>,
    },
    PathExists,
    NoPath,
    OtherTies {
        cost: Cost,
        path: Vec<NodeId>,
    },
    /// The algorithm finds a dearer path than this one.
    Cheapest {
        cost: Cost,
        path: Vec<NodeId>,
    },
    PaidForStart {
        entry: Cost,
    },
    /// The goal was first queued by this path, and a cheaper one came later.
    FirstSight {
        cost: Cost,
        path: Vec<NodeId>,
    },
    CountedMoves {
        moves: usize,
    },
    OtherAlgorithm {
        algorithm: Algorithm,
        cost: Cost,
        path: Vec<NodeId>,
    },
    /// No path is so cheap.
    TooLow {
        cost: Cost,
        checkpoint: Option<Checkpoint>,
    },
    /// A cheaper one exists, and is asked for.
    TooHigh {
        cost: Cost,
        checkpoint: Option<Checkpoint>,
    },
    NotFound {
        cost: Cost,
        checkpoint: Option<Checkpoint>,
    },
}

/// The first half of the right path, to compare her work with.
#[derive(Debug, PartialEq, Serialize, Tsify)]
pub struct Checkpoint {
    pub path: Vec<NodeId>,
    pub cost: Cost,
}

pub fn grade(world: &World, method: Option<Method>, reply: &str) -> Result<(Verdict, CostFinding), Unreadable> {
    let number = || read_number(reply).or_else(|error| labelled_cost(reply).ok_or(error));
    let given = if says_no_path(reply) { None } else { Some(number()?) };
    let found = world.outcome(method);
    Ok(match (given, found.cost) {
        (None, Some(_)) => (Verdict::Wrong, CostFinding::PathExists),
        (Some(_), None) => (Verdict::Wrong, CostFinding::NoPath),
        (Some(given), Some(cost)) if !is_cost(given, cost) => diagnose(world, method, given, &found.path),
        _ => (Verdict::Right, CostFinding::Right { cost: found.cost, path: found.path }),
    })
}

fn diagnose(world: &World, method: Option<Method>, cost: Cost, right: &[NodeId]) -> (Verdict, CostFinding) {
    let is_hers = |other: Option<Cost>| other.is_some_and(|other| is_cost(cost, other));
    if let Some(other) = method.and_then(|method| world.with_other_ties(method).find(|other| is_hers(other.cost))) {
        return (Verdict::Partly, CostFinding::OtherTies { cost, path: other.path });
    }
    let least = world.audit.remainder(world.start);
    let entry = world.map.as_ref().and_then(|map| map.cost(world.start));
    let finding = if is_hers(least) {
        CostFinding::Cheapest { cost, path: world.audit.shortest_path(world.start) }
    } else if let Some(entry) = entry.filter(|&entry| is_hers(world.cost_of(right).map(|right| right + entry))) {
        CostFinding::PaidForStart { entry }
    } else if let Some(path) = world.first_sight(method).filter(|path| is_hers(world.cost_of(path))) {
        CostFinding::FirstSight { cost, path }
    } else if let Some((algorithm, other)) = world.with_other_algorithms(method).find(|(_, other)| is_hers(other.cost))
    {
        CostFinding::OtherAlgorithm { algorithm, cost, path: other.path }
    } else if cost == Cost::whole(right.len() as i64 - 1) {
        CostFinding::CountedMoves { moves: right.len() - 1 }
    } else {
        let half = &right[..right.len().div_ceil(2)];
        let checkpoint =
            world.cost_of(half).filter(|_| half.len() > 1).map(|cost| Checkpoint { path: half.to_vec(), cost });
        match method {
            _ if Some(cost) < least => CostFinding::TooLow { cost, checkpoint },
            None => CostFinding::TooHigh { cost, checkpoint },
            Some(_) => CostFinding::NotFound { cost, checkpoint },
        }
    };
    (Verdict::Wrong, finding)
}

impl World {
    /// The path by which the goal first entered the queue.
    pub(super) fn first_sight(&self, method: Option<Method>) -> Option<Vec<NodeId>> {
        let run = self.record(method.unwrap_or(Method::CHEAPEST));
        let step = run.trace().steps_of(EventKind::Pushed, Some(self.goal)).next()?;
        let cursor = run.cursor_at(step as usize);
        let in_tree = run.step(&cursor).event?.path;
        in_tree.or_else(|| {
            let back = successors(Some(self.goal), |&node| cursor.parent(run.trace(), node));
            let mut path: Vec<NodeId> = back.take(self.space.node_count()).collect();
            path.reverse();
            Some(path)
        })
    }
}
