//! Whether a path can be walked, and whether it is the cheapest.

use astar_core::{Cost, GraphSpace, Map, MapSpace, NodeId, Rules, Search, Space};
use serde::Serialize;
use tsify::Tsify;

use crate::AnySpace;

#[derive(Debug, PartialEq, Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum PathVerdict {
    Cheapest {
        cost: Cost,
    },
    Dearer {
        cost: Cost,
        cheapest: Cost,
    },
    /// A sound path between other nodes than the start and the goal; `cheapest` is between its own.
    OtherEnds {
        from: NodeId,
        to: NodeId,
        cost: Cost,
        cheapest: Cost,
    },
    /// `step` counts moves from 1; 0 is the first node.
    Broken {
        step: usize,
        fault: PathFault,
    },
}

#[derive(Debug, PartialEq, Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum PathFault {
    NoSuchNode {
        text: String,
    },
    Mountain {
        cell: NodeId,
    },
    Jump {
        from: NodeId,
        to: NodeId,
    },
    /// The map has four directions.
    Diagonal {
        from: NodeId,
        to: NodeId,
    },
    /// A diagonal past a mountain.
    CutsCorner {
        from: NodeId,
        to: NodeId,
    },
    NoEdge {
        from: NodeId,
        to: NodeId,
    },
    AgainstEdge {
        from: NodeId,
        to: NodeId,
    },
}

/// `least` is the cost of a cheapest path between `ends`.
pub fn judge_path(space: &AnySpace, ends: [NodeId; 2], path: &[NodeId], least: Option<Cost>) -> PathVerdict {
    match (path_cost(space, path), path.first().zip(path.last())) {
        (Err((step, fault)), _) => PathVerdict::Broken { step, fault },
        (Ok(cost), Some((&from, &to))) if [from, to] != ends => {
            let cheapest = cheapest(space, [from, to]).map_or(cost, |(cost, _)| cost);
            PathVerdict::OtherEnds { from, to, cost, cheapest }
        }
        (Ok(cost), _) => match least.filter(|&cheapest| cheapest < cost) {
            Some(cheapest) => PathVerdict::Dearer { cost, cheapest },
            None => PathVerdict::Cheapest { cost },
        },
    }
}

/// Whether a number is this cost. One with a longer fraction, as diagonals give, may be rounded to hundredths.
pub fn is_cost(given: Cost, cost: Cost) -> bool {
    const HUNDREDTH: i64 = 10_000;
    given == cost || (cost.millionths() % HUNDREDTH != 0 && (given - cost).millionths().abs() < HUNDREDTH)
}

/// The sum of the moves, or the first node that cannot be entered, and why.
pub fn path_cost(space: &AnySpace, path: &[NodeId]) -> Result<Cost, (usize, PathFault)> {
    let mut cost = Cost::ZERO;
    for (step, &node) in path.iter().enumerate() {
        if !space.is_passable(node) {
            return Err((step, PathFault::Mountain { cell: node }));
        }
        if let Some(&from) = path[..step].last() {
            cost = cost + space.move_cost(from, node).ok_or_else(|| (step, why_no_move(space, from, node)))?;
        }
    }
    Ok(cost)
}

/// The cost and the number of nodes of a cheapest path. Dijkstra, so that no heuristic can spoil it.
pub(super) fn cheapest(space: &AnySpace, [from, to]: [NodeId; 2]) -> Option<(Cost, usize)> {
    let space: AnySpace = match space {
        _ if space.goal() == Some(to) => space.clone(),
        AnySpace::Map(space) => MapSpace::new(space.map(), to).ok()?.with_diagonals(space.has_diagonals()).into(),
        AnySpace::Graph(space) => GraphSpace::new(space.graph(), to).ok()?.into(),
    };
    let outcome = Search::new().run(&space, from, Rules::DIJKSTRA);
    Some((outcome.cost?, outcome.path.len()))
}

/// In rows and in columns.
pub(super) fn distance(map: &Map, from: NodeId, to: NodeId) -> [u32; 2] {
    let (from, to) = (map.position(from), map.position(to));
    [from.0.abs_diff(to.0), from.1.abs_diff(to.1)]
}

fn why_no_move(space: &AnySpace, from: NodeId, to: NodeId) -> PathFault {
    match space {
        AnySpace::Graph(_) if space.move_cost(to, from).is_some() => PathFault::AgainstEdge { from, to },
        AnySpace::Graph(_) => PathFault::NoEdge { from, to },
        AnySpace::Map(space) if distance(space.map(), from, to) != [1, 1] => PathFault::Jump { from, to },
        AnySpace::Map(space) if space.clone().with_diagonals(true).move_cost(from, to).is_some() => {
            PathFault::Diagonal { from, to }
        }
        AnySpace::Map(_) => PathFault::CutsCorner { from, to },
    }
}
