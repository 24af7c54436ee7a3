//! The readings of a written path, and how well each suits the map or the graph.

use astar_core::{Cost, Graph, NodeId, Space};
use serde::Serialize;
use tsify::Tsify;

use super::cells::{self, PathNotation};
use super::judge::{PathFault, PathVerdict, distance, judge_path, path_cost};
use crate::AnySpace;
use crate::answers::nodes::{Names, Stop};
use crate::answers::number::read_plain_number;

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
    pub written: Vec<Stop>,
    pub notation: PathNotation,
    /// From the start, and with no node twice running.
    stops: Vec<Stop>,
    is_reversed: bool,
    lacks_start: bool,
}

/// Every way to read the text.
pub fn walks(text: &str, space: &AnySpace, ends: [NodeId; 2]) -> Vec<Walk> {
    let readings = match space {
        AnySpace::Map(map) => cells::readings(text, map.map(), ends[0]),
        AnySpace::Graph(graph) => Vec::from_iter(named_stops(text, space, graph.graph())),
    };
    readings.into_iter().map(|(written, notation)| Walk::new(written, notation, space, ends)).collect()
}

/// Those that suit the space best, and equally well.
pub fn best(mut walks: Vec<Walk>, space: &AnySpace, ends: [NodeId; 2]) -> Vec<Walk> {
    let best_rank = walks.iter().map(|walk| walk.rank(space, ends)).max();
    walks.retain(|walk| Some(walk.rank(space, ends)) == best_rank);
    walks
}

/// Nothing for a text that describes a graph, and not a path in it.
fn named_stops(text: &str, space: &AnySpace, graph: &Graph) -> Option<(Vec<Stop>, PathNotation)> {
    let names = Names::of(space);
    let lines: Vec<Vec<Stop>> = text.lines().map(|line| names.stops(line)).filter(|line| !line.is_empty()).collect();
    let is_number = |name: &str| read_plain_number(name).is_some();
    let any_name = |fits: &dyn Fn(&str) -> bool| graph.vertices().iter().any(|vertex| fits(&vertex.name));
    // Rows of three are a table of edges, a colon lists neighbours, and a number after two names is a weight.
    let is_table = lines.len() > 1 && lines.iter().all(|line| line.len() > 2);
    let lists_neighbours = text.contains(':') && !any_name(&|name| name.contains(':'));
    let mut stops = lines.concat();
    let has_weights =
        stops.iter().any(|stop| stop.as_ref().is_err_and(|name| is_number(name))) && any_name(&|name| !is_number(name));
    // A path printed as its edges names each inner vertex twice.
    stops.dedup();
    (!is_table && !lists_neighbours && !has_weights && !stops.is_empty()).then_some((stops, PathNotation::Names))
}

impl Walk {
    /// Turns round a path printed from the goal, and puts back a start that was left out.
    fn new(written: Vec<Stop>, notation: PathNotation, space: &AnySpace, [start, goal]: [NodeId; 2]) -> Walk {
        let mut walk = Walk { stops: written.clone(), written, notation, is_reversed: false, lacks_start: false };
        // Many programs print an end twice.
        walk.stops.dedup();
        if walk.ends_matched([goal, start]) > walk.ends_matched([start, goal]) && notation != PathNotation::Moves {
            walk.stops.reverse();
            walk.is_reversed = true;
        }
        if let (Some(&Ok(first)), true) = (walk.stops.first(), walk.stops.last() == Some(&Ok(goal)))
            && first != start
            && space.move_cost(start, first).is_some()
        {
            walk.stops.insert(0, Ok(start));
            walk.lacks_start = true;
        }
        walk
    }

    fn ends_matched(&self, [start, goal]: [NodeId; 2]) -> usize {
        usize::from(self.stops.first() == Some(&Ok(start))) + usize::from(self.stops.last() == Some(&Ok(goal)))
    }

    /// The share of the written steps, in per cent, that go to a cell nearby or join two vertices that exist.
    fn near_share(&self, space: &AnySpace) -> usize {
        let is_near = |pair: &&[Stop]| match (space, &pair[0], &pair[1]) {
            (AnySpace::Map(space), &Ok(from), &Ok(to)) => distance(space.map(), from, to).into_iter().max() == Some(1),
            (_, from, to) => from.is_ok() && to.is_ok(),
        };
        let restored = usize::from(self.lacks_start);
        100 * (self.written.windows(2).filter(is_near).count() + restored) / (self.written.len() - 1 + restored).max(1)
    }

    pub fn resembles_path(&self, space: &AnySpace, ends: [NodeId; 2]) -> bool {
        let (length, matched) = (self.written.len(), self.ends_matched(ends));
        let is_graph = matches!(space, AnySpace::Graph(_));
        let is_long_enough = length >= 2 && (is_graph || matched == 2 || matched == 1 && length >= 4 || length >= 6);
        // A table of zeros and ones keeps coming back to the same four cells.
        let first = &self.written[..length.min(50)];
        let is_varied =
            4 * (0..first.len()).filter(|&index| first[..index].contains(&first[index])).count() <= first.len();
        is_long_enough && is_varied && self.near_share(space) >= if matched == 2 { 30 } else { 70 }
    }

    /// Higher for a reading that suits the map better.
    fn rank(&self, space: &AnySpace, ends: [NodeId; 2]) -> impl Ord + use<> {
        let is_sound = self.is_sound(space);
        (self.near_share(space) >= 30, self.ends_matched(ends), is_sound, !self.lacks_start, self.near_share(space))
    }

    /// Whether it can be walked from the start to the goal.
    pub fn arrives(&self, space: &AnySpace, ends: [NodeId; 2]) -> bool {
        self.ends_matched(ends) == 2 && self.is_sound(space)
    }

    fn is_sound(&self, space: &AnySpace) -> bool {
        self.stops.iter().all(Result::is_ok) && path_cost(space, &self.nodes()).is_ok()
    }

    pub fn nodes(&self) -> Vec<NodeId> {
        self.stops.iter().map_while(|stop| stop.clone().ok()).collect()
    }

    /// `least` is the cost of a cheapest path between `ends`.
    pub fn judge(&self, space: &AnySpace, ends: [NodeId; 2], least: Option<Cost>) -> PrintedPath {
        let nodes = self.nodes();
        let verdict = match self.stops.get(nodes.len()) {
            Some(Err(text)) if path_cost(space, &nodes).is_ok() => {
                PathVerdict::Broken { step: nodes.len(), fault: PathFault::NoSuchNode { text: text.clone() } }
            }
            _ => judge_path(space, ends, &nodes, least),
        };
        let Walk { notation, is_reversed, lacks_start, .. } = *self;
        PrintedPath { nodes, notation, is_reversed, lacks_start, verdict }
    }
}
