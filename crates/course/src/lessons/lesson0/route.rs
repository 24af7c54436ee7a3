//! A route that the reader draws, and its price.

use astar_core::{Algorithm, Cost, Error, Map, MapSpace, NodeId, Rules};
use serde::Serialize;
use tsify::Tsify;

use crate::Recording;

#[derive(Debug, PartialEq, Serialize, Tsify)]
pub struct Route {
    /// From the start, without loops.
    pub cells: Vec<NodeId>,
    pub cost: Cost,
    /// How many cells of each cost it enters, the cheapest first.
    pub parts: Vec<RoutePart>,
    /// Once it has reached the goal: how much dearer it is than the cheapest.
    pub excess: Option<Cost>,
}

#[derive(Debug, PartialEq, Serialize, Tsify)]
pub struct RoutePart {
    pub cost: Cost,
    pub count: u32,
}

/// Walks from the start towards each of `targets` in turn, as straight as the mountains allow. A step onto the route
/// itself takes back all that came after, and the goal ends it.
pub fn walk(map: &Map, start: NodeId, goal: NodeId, targets: &[NodeId]) -> Result<Route, Error> {
    let space = MapSpace::new(map, goal)?;
    Error::check_node(start, map.cell_count())?;
    let mut cells = vec![start];
    for &target in targets {
        Error::check_node(target, map.cell_count())?;
        let mut next = if cells.contains(&target) { Some(target) } else { step(map, &cells, goal, target) };
        while let Some(cell) = next {
            match cells.iter().position(|&known| known == cell) {
                Some(index) => cells.truncate(index + 1),
                None => cells.push(cell),
            }
            next = step(map, &cells, goal, target);
        }
    }
    let (mut cost, mut parts) = (Cost::ZERO, Vec::<RoutePart>::new());
    for entry in cells[1..].iter().filter_map(|&cell| map.cost(cell)) {
        cost = cost + entry;
        match parts.binary_search_by_key(&entry, |part| part.cost) {
            Ok(index) => parts[index].count += 1,
            Err(index) => parts.insert(index, RoutePart { cost: entry, count: 1 }),
        }
    }
    let least = || Recording::complete(space, start, Rules::of(Algorithm::Dijkstra)).outcome().cost;
    let excess = (cells.last() == Some(&goal)).then(least).flatten().map(|least| cost - least);
    Ok(Route { cells, cost, parts, excess })
}

/// The neighbour of the route's end that is nearest to the target, if it is nearer than the end itself.
fn step(map: &Map, cells: &[NodeId], goal: NodeId, target: NodeId) -> Option<NodeId> {
    let &end = cells.last().filter(|&&end| end != goal)?;
    let distance = |cell| {
        let ((row, col), (to_row, to_col)) = (map.position(cell), map.position(target));
        row.abs_diff(to_row).pow(2) + col.abs_diff(to_col).pow(2)
    };
    let mut nearest = end;
    map.neighbours(end, |cell, _| {
        if distance(cell) < distance(nearest) {
            nearest = cell;
        }
    });
    (nearest != end).then_some(nearest)
}
