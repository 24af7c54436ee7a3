//! The start and the goal: those that a text names beside its data, and the usual ones where it names none.

use astar_core::unstable::read_parts::is_one_of;
use astar_core::{Graph, Map, NodeId, ReadCause};

use super::candidate::{Attempts, Candidate, Fit, World};
use super::{Assumption, ReadingProblem};

const END_WORDS: [&[&str]; 2] = [
    &["start", "source", "src", "start_node", "start_pos", "старт", "начало"],
    &[
        "goal",
        "end",
        "finish",
        "target",
        "dest",
        "goal_node",
        "goal_pos",
        "end_node",
        "end_pos",
        "цель",
        "финиш",
        "конец",
    ],
];

/// 0 for a word that names the start, 1 for the goal.
pub fn end_called(word: &str) -> Option<usize> {
    END_WORDS.iter().position(|words| is_one_of(word, words))
}

#[derive(Clone)]
pub enum Place {
    /// A vertex's name or a cell's number.
    Name(String),
    Pair {
        first: u32,
        second: u32,
        counted_from: u32,
    },
}

#[derive(Clone)]
pub struct NamedEnd {
    pub line: u32,
    pub place: Place,
}

pub type NamedEnds = [Option<NamedEnd>; 2];

/// Marks the ends on each candidate. If they suit only some, the rest become unlikely. Returns the fault if no
/// candidate has such places at all.
pub fn place(attempts: &mut Attempts, named: &NamedEnds) -> Option<ReadingProblem> {
    let placed: Vec<_> = attempts.candidates.iter_mut().map(|candidate| place_on(candidate, named)).collect();
    if placed.contains(&Ok(true)) {
        for (candidate, _) in attempts.candidates.iter_mut().zip(&placed).filter(|(_, placed)| **placed != Ok(true)) {
            candidate.fit = Fit::Unlikely;
        }
    }
    if placed.iter().any(Result::is_ok) { None } else { placed.into_iter().find_map(Result::err) }
}

/// Whether both ends are passable.
fn place_on(candidate: &mut Candidate, named: &NamedEnds) -> Result<bool, ReadingProblem> {
    let (found, are_passable) = match &candidate.world {
        World::Graph(graph) => (each_end(named, |end| vertex(graph, end))?, true),
        World::Map(map) => {
            let cells = |row_first| each_end(named, |end| cell(map, &end.place, row_first));
            let row_first = cells(true).is_ok();
            let found = cells(row_first)?;
            candidate.assumptions.extend(named.iter().flatten().find_map(|end| match end.place {
                Place::Pair { counted_from, .. } => Some(Assumption::EndCells { row_first, counted_from }),
                Place::Name(_) => None,
            }));
            (found, found.iter().flatten().all(|&cell| map.cost(cell).is_some()))
        }
    };
    candidate.ends = [found[0].or(candidate.ends[0]), found[1].or(candidate.ends[1])];
    Ok(are_passable)
}

fn each_end(
    [start, goal]: &NamedEnds,
    find: impl Fn(&NamedEnd) -> Result<NodeId, ReadingProblem>,
) -> Result<[Option<NodeId>; 2], ReadingProblem> {
    Ok([start.as_ref().map(&find).transpose()?, goal.as_ref().map(&find).transpose()?])
}

fn vertex(graph: &Graph, end: &NamedEnd) -> Result<NodeId, ReadingProblem> {
    let name = match &end.place {
        Place::Name(name) => name.clone(),
        Place::Pair { first, second, .. } => format!("({first}, {second})"),
    };
    graph.find(&name).ok_or_else(|| ReadCause::UnknownVertex.at(end.line, &name).into())
}

fn cell(map: &Map, place: &Place, row_first: bool) -> Result<NodeId, ReadingProblem> {
    let cell = match *place {
        Place::Name(ref name) => name.parse().ok().filter(|&cell: &NodeId| (cell as usize) < map.cell_count()),
        Place::Pair { first, second, counted_from } => {
            let (row, col) = if row_first { (first, second) } else { (second, first) };
            let (row, col) = (row.wrapping_sub(counted_from), col.wrapping_sub(counted_from));
            (row < map.rows() && col < map.cols()).then(|| row * map.cols() + col)
        }
    };
    cell.ok_or(ReadingProblem::EndOffMap { rows: map.rows(), cols: map.cols() })
}

/// Fills in the ends that are not marked: a maze's two doors, a map's corners, or a graph's s and t.
pub fn usual(world: &World, [start, goal]: [Option<NodeId>; 2]) -> [NodeId; 2] {
    let [first, last] = match world {
        World::Map(map) => {
            doors(map).unwrap_or_else(|| [map.nearest_passable(0, 0), map.nearest_passable(map.rows(), map.cols())])
        }
        World::Graph(graph) => {
            let called = |names: &[&str]| names.iter().find_map(|name| graph.find(name));
            let last = graph.vertices().len() as NodeId - 1;
            [called(&["start", "s", "S"]).unwrap_or(0), called(&["goal", "fin", "finish", "t", "T"]).unwrap_or(last)]
        }
    };
    match (start, goal) {
        (Some(start), None) if start == last => [start, first],
        (None, Some(goal)) if goal == first => [last, goal],
        _ => [start.unwrap_or(first), goal.unwrap_or(last)],
    }
}

/// The only two passable cells of a map's border.
fn doors(map: &Map) -> Option<[NodeId; 2]> {
    let open: Vec<NodeId> = border(map.rows(), map.cols()).filter(|&cell| map.cost(cell).is_some()).collect();
    open.try_into().ok()
}

pub fn border(rows: u32, cols: u32) -> impl Iterator<Item = NodeId> {
    (0..rows).flat_map(move |row| {
        let step = if row == 0 || row + 1 == rows { 1 } else { cols.max(2) - 1 };
        (row * cols..(row + 1) * cols).step_by(step as usize)
    })
}
