//! Which path is found?

use astar_core::{Algorithm, Cost, NodeId, Space};
use serde::Serialize;
use tsify::Tsify;

use super::reply::Unreadable;
use super::{Method, World};
use crate::answers::Verdict;
use crate::answers::path::{PathFault, PathVerdict, judge_path, path_cost, read_paths};

#[derive(Debug, PartialEq, Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum PathFinding {
    Right {
        cost: Option<Cost>,
    },
    PathExists,
    WrongStart {
        node: NodeId,
    },
    WrongEnd {
        node: NodeId,
    },
    /// With `is_reversed`, there is a move the other way.
    NoMove {
        from: NodeId,
        to: NodeId,
        is_reversed: bool,
    },
    OtherTies {
        cost: Cost,
    },
    /// It is a cheapest path, and the algorithm finds a dearer one.
    Cheapest {
        cost: Cost,
    },
    FirstSight {
        cost: Cost,
    },
    OtherAlgorithm {
        algorithm: Algorithm,
        cost: Cost,
    },
    /// `shortcut` beats the end of her path, which costs `piece_cost`.
    Dearer {
        cost: Cost,
        piece_cost: Cost,
        shortcut: Vec<NodeId>,
        shortcut_cost: Cost,
    },
    /// Going back from the goal, the algorithm came to `node` from `parent`, and she from `hers`.
    OtherParent {
        cost: Cost,
        node: NodeId,
        parent: NodeId,
        hers: NodeId,
        is_as_cheap: bool,
    },
    /// She comes back to the start.
    Loops {
        node: NodeId,
    },
}

pub fn grade(world: &World, method: Option<Method>, reply: &str) -> Result<(Verdict, PathFinding), Unreadable> {
    let found = world.outcome(method);
    if world.denies_path(reply) {
        return Ok(match found.cost {
            Some(_) => (Verdict::Wrong, PathFinding::PathExists),
            None => (Verdict::Right, PathFinding::Right { cost: None }),
        });
    }
    let path = read_paths(&world.space, [world.start, world.goal], reply)?.all.swap_remove(0);
    if path.is_empty() {
        return Err(Unreadable::Empty);
    }
    let cost = match walk(world, &path) {
        Ok(cost) => cost,
        Err(flaw) => return Ok((Verdict::Wrong, flaw)),
    };
    let is_as_cheap = Some(cost) == found.cost;
    if path == found.path || (method.is_none() && is_as_cheap) {
        return Ok((Verdict::Right, PathFinding::Right { cost: Some(cost) }));
    }
    if method.is_some_and(|method| world.with_other_ties(method).any(|other| other.path == path)) {
        return Ok((Verdict::Partly, PathFinding::OtherTies { cost }));
    }
    let other_algorithm = || world.with_other_algorithms(method).find(|(_, other)| other.path == path);
    let finding = if is_as_cheap {
        other_parent(&path, &found.path, cost, true)
    } else if Some(cost) == world.audit.remainder(world.start) {
        PathFinding::Cheapest { cost }
    } else if world.first_sight(method).as_ref() == Some(&path) {
        PathFinding::FirstSight { cost }
    } else if let Some((algorithm, _)) = other_algorithm() {
        PathFinding::OtherAlgorithm { algorithm, cost }
    } else if let Some(dearer) = method.is_none().then(|| dearer(world, &path, cost)).flatten() {
        dearer
    } else {
        other_parent(&path, &found.path, cost, false)
    };
    Ok((if is_as_cheap { Verdict::Partly } else { Verdict::Wrong }, finding))
}

/// The cost of a path from the start to the goal, or its first flaw.
fn walk(world: &World, path: &[NodeId]) -> Result<Cost, PathFinding> {
    match judge_path(&world.space, [world.start, world.goal], path, world.audit.remainder(world.start)) {
        _ if path[0] != world.start => Err(PathFinding::WrongStart { node: path[0] }),
        PathVerdict::Broken { step, fault } => {
            let is_reversed = matches!(fault, PathFault::AgainstEdge { .. });
            Err(PathFinding::NoMove { from: path[step - 1], to: path[step], is_reversed })
        }
        PathVerdict::OtherEnds { to, .. } => Err(PathFinding::WrongEnd { node: to }),
        PathVerdict::Cheapest { cost } | PathVerdict::Dearer { cost, .. } => Ok(cost),
    }
}

/// The last place from which a cheaper way to the goal leaves her path.
fn dearer(world: &World, path: &[NodeId], cost: Cost) -> Option<PathFinding> {
    let mut piece_cost = Cost::ZERO;
    (0..path.len() - 1).rev().find_map(|index| {
        piece_cost = piece_cost + world.space.move_cost(path[index], path[index + 1])?;
        let shortcut_cost = world.audit.remainder(path[index]).filter(|&least| least < piece_cost)?;
        Some(PathFinding::Dearer { cost, piece_cost, shortcut: world.audit.shortest_path(path[index]), shortcut_cost })
    })
}

fn other_parent(path: &[NodeId], found: &[NodeId], cost: Cost, is_as_cheap: bool) -> PathFinding {
    let mut moves_back = path.windows(2).rev().zip(found.windows(2).rev());
    match moves_back.find(|(hers, right)| hers[0] != right[0]) {
        Some((hers, right)) => {
            PathFinding::OtherParent { cost, node: right[1], parent: right[0], hers: hers[0], is_as_cheap }
        }
        None => PathFinding::Loops { node: path[0] },
    }
}

impl World {
    /// Nothing if some move of the path does not exist.
    pub(super) fn cost_of(&self, path: &[NodeId]) -> Option<Cost> {
        path_cost(&self.space, path).ok()
    }
}
