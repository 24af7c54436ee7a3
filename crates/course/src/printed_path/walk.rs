//! One reading of a printed path: how well it suits the map or the graph, and its verdict.

use astar_core::{Algorithm, Cost, GraphSpace, Map, MapSpace, NodeId, Rules, Search, Space};
use serde::Serialize;
use tsify::Tsify;

use crate::AnySpace;

/// A node, or the text that names none.
pub type Stop = Result<NodeId, String>;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum PathNotation {
    Pairs { row_first: bool, counted_from: u32 },
    CellNumbers { counted_from: u32 },
    Moves,
    Names,
}

#[derive(Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct PrintedPath {
    /// From the start's side, as far as they exist.
    pub nodes: Vec<NodeId>,
    pub notation: PathNotation,
    pub is_reversed: bool,
    /// The program left the start out, as one does that follows parents until there are none.
    pub lacks_start: bool,
    pub verdict: PathVerdict,
}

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
    /// The lab has four directions.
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

impl PrintedPath {
    pub fn cost(&self) -> Option<Cost> {
        match self.verdict {
            PathVerdict::Cheapest { cost } | PathVerdict::Dearer { cost, .. } | PathVerdict::OtherEnds { cost, .. } => {
                Some(cost)
            }
            PathVerdict::Broken { .. } => None,
        }
    }
}

pub struct Walk {
    stops: Vec<Stop>,
    notation: PathNotation,
    is_reversed: bool,
    lacks_start: bool,
}

/// The cost and the number of nodes of a cheapest path. Dijkstra, so that no heuristic can spoil it.
pub fn cheapest(space: &AnySpace, [from, to]: [NodeId; 2]) -> Option<(Cost, usize)> {
    let space: AnySpace = match space {
        _ if space.goal() == Some(to) => space.clone(),
        AnySpace::Map(space) => MapSpace::new(space.map(), to).ok()?.with_diagonals(space.has_diagonals()).into(),
        AnySpace::Graph(space) => GraphSpace::new(space.graph(), to).ok()?.into(),
    };
    let outcome = Search::new().run(&space, from, Rules::of(Algorithm::Dijkstra));
    Some((outcome.cost?, outcome.path.len()))
}

impl Walk {
    pub fn new(stops: Vec<Stop>, notation: PathNotation) -> Walk {
        Walk { stops, notation, is_reversed: false, lacks_start: false }
    }

    pub fn written_length(&self) -> usize {
        self.stops.len() - usize::from(self.lacks_start)
    }

    /// Turns round a path printed from the goal, and puts back a start that was left out.
    pub fn fitted(mut self, space: &AnySpace, [start, goal]: [NodeId; 2]) -> Walk {
        if self.ends_matched([goal, start]) > self.ends_matched([start, goal]) && self.notation != PathNotation::Moves {
            self.stops.reverse();
            self.is_reversed = true;
        }
        if let (Some(&Ok(first)), true) = (self.stops.first(), self.stops.last() == Some(&Ok(goal)))
            && first != start
            && space.move_cost(start, first).is_some()
        {
            self.stops.insert(0, Ok(start));
            self.lacks_start = true;
        }
        self
    }

    fn ends_matched(&self, [start, goal]: [NodeId; 2]) -> usize {
        usize::from(self.stops.first() == Some(&Ok(start))) + usize::from(self.stops.last() == Some(&Ok(goal)))
    }

    /// The share of the steps, in per cent, that go to a cell nearby or join two vertices that exist.
    fn near_share(&self, space: &AnySpace) -> usize {
        let is_near = |pair: &&[Stop]| match (space, &pair[0], &pair[1]) {
            (AnySpace::Map(space), &Ok(from), &Ok(to)) => distance(space.map(), from, to).into_iter().max() == Some(1),
            (_, from, to) => from.is_ok() && to.is_ok(),
        };
        100 * self.stops.windows(2).filter(is_near).count() / (self.stops.len() - 1).max(1)
    }

    pub fn resembles_path(&self, space: &AnySpace, ends: [NodeId; 2]) -> bool {
        let (length, matched) = (self.written_length(), self.ends_matched(ends));
        let is_graph = matches!(space, AnySpace::Graph(_));
        let is_long_enough = length >= 2 && (is_graph || matched == 2 || matched == 1 && length >= 4 || length >= 6);
        // A table of zeros and ones keeps coming back to the same four cells.
        let first = &self.stops[..self.stops.len().min(50)];
        let is_varied =
            4 * (0..first.len()).filter(|&index| first[..index].contains(&first[index])).count() <= first.len();
        is_long_enough && is_varied && self.near_share(space) >= if matched == 2 { 30 } else { 70 }
    }

    /// Higher for a reading that suits the map better.
    pub fn rank(&self, space: &AnySpace, ends: [NodeId; 2]) -> impl Ord + use<> {
        let is_sound = self.cost(space).is_ok();
        (self.near_share(space) >= 30, self.ends_matched(ends), is_sound, !self.lacks_start, self.near_share(space))
    }

    /// `best` is the least cost between `ends`.
    pub fn judge(&self, space: &AnySpace, ends: [NodeId; 2], best: Option<Cost>) -> PrintedPath {
        let nodes: Vec<NodeId> = self.stops.iter().map_while(|stop| stop.clone().ok()).collect();
        let verdict = match (self.cost(space), nodes.first().zip(nodes.last())) {
            (Err((step, fault)), _) => PathVerdict::Broken { step, fault },
            (Ok(cost), Some((&from, &to))) if [from, to] != ends => {
                let cheapest = cheapest(space, [from, to]).map_or(cost, |(cost, _)| cost);
                PathVerdict::OtherEnds { from, to, cost, cheapest }
            }
            (Ok(cost), _) => match best.filter(|&cheapest| cheapest < cost) {
                Some(cheapest) => PathVerdict::Dearer { cost, cheapest },
                None => PathVerdict::Cheapest { cost },
            },
        };
        PrintedPath {
            nodes,
            notation: self.notation,
            is_reversed: self.is_reversed,
            lacks_start: self.lacks_start,
            verdict,
        }
    }

    fn cost(&self, space: &AnySpace) -> Result<Cost, (usize, PathFault)> {
        let (mut cost, mut previous) = (Cost::ZERO, None);
        for (step, stop) in self.stops.iter().enumerate() {
            let node = stop.clone().map_err(|text| (step, PathFault::NoSuchNode { text }))?;
            if !space.is_passable(node) {
                return Err((step, PathFault::Mountain { cell: node }));
            }
            // Many programs print an end twice.
            if let Some(from) = previous.replace(node).filter(|&from| from != node) {
                cost = cost + space.move_cost(from, node).ok_or_else(|| (step, why_no_move(space, from, node)))?;
            }
        }
        Ok(cost)
    }
}

fn distance(map: &Map, from: NodeId, to: NodeId) -> [u32; 2] {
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
