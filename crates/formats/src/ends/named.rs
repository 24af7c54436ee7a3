//! The start and the goal that a text names beside its data.

use astar_core::{Graph, Map, NodeId, ReadCause};

use crate::found::{Assumption, Attempts, Candidate, Fit, ReadingProblem, World};
use crate::text::{excerpt, is_name, single_spaced};

const END_WORDS: [&[&str]; 2] = [
    &["start", "source", "src", "initial", "origin", "старт", "начало", "начальная"],
    &["goal", "end", "finish", "stop", "target", "dest", "destination", "dst", "цель", "финиш", "конец", "конечная"],
];
/// What may follow them in a variable's name.
const PLACE_WORDS: &[&str] =
    &["", "node", "vertex", "city", "state", "pos", "position", "point", "cell", "name", "id", "coord", "coords"];

/// 0 for a word that names the start, such as `start` or `startNode`; 1 for the goal.
pub fn end_called(word: &str) -> Option<usize> {
    let word = (word.len() <= 40).then(|| word.to_lowercase())?;
    let names_it =
        |known: &&str| word.strip_prefix(known).is_some_and(|rest| PLACE_WORDS.contains(&rest.trim_matches('_')));
    END_WORDS.iter().position(|words| words.iter().any(names_it))
}

#[derive(Clone, PartialEq)]
pub enum Place {
    /// A vertex's name or a cell's number.
    Name(String),
    Pair {
        first: u32,
        second: u32,
        counted_from: u32,
        /// The order to try first.
        row_first: bool,
    },
}

impl Place {
    fn written(&self) -> String {
        match self {
            Place::Name(name) => single_spaced(name),
            Place::Pair { first, second, .. } => format!("({first}, {second})"),
        }
    }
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
    let suit_some = placed.contains(&Ok(true));
    for (candidate, placed) in attempts.candidates.iter_mut().zip(&placed).filter(|(_, placed)| **placed != Ok(true)) {
        candidate.fit = if suit_some { Fit::Unlikely } else { candidate.fit };
        candidate.is_doubtful |= placed.is_ok();
    }
    if placed.iter().any(Result::is_ok) { None } else { placed.into_iter().find_map(Result::err) }
}

/// A program's `start` may be anything, so one that is no place is no fault. But if it looks like a place, it is
/// misspelt, and the user is told and asked.
pub fn place_if_known(attempts: &mut Attempts, mut named: NamedEnds) {
    let is_found = |world: &World, end: &NamedEnd| match world {
        World::Graph(graph) => vertex(graph, end).is_ok(),
        World::Map(map) => [true, false].into_iter().any(|row_first| cell(map, &end.place, row_first).is_ok()),
    };
    for end in &mut named {
        let Some(NamedEnd { place, .. }) =
            end.take_if(|end| !attempts.candidates.iter().any(|candidate| is_found(&candidate.world, end)))
        else {
            continue;
        };
        let text = place.written();
        for candidate in &mut attempts.candidates {
            let is_alike = match &candidate.world {
                World::Map(_) => matches!(place, Place::Pair { .. }),
                World::Graph(graph) => graph.vertices().iter().any(|vertex| is_name(&vertex.name) == is_name(&text)),
            };
            if is_alike {
                candidate.doubt(Assumption::UnknownEnd { text: excerpt(&text) });
            }
        }
    }
    place(attempts, &named);
}

/// Whether both ends are passable.
fn place_on(candidate: &mut Candidate, named: &NamedEnds) -> Result<bool, ReadingProblem> {
    let (found, are_passable) = match &candidate.world {
        World::Graph(graph) => (each_end(named, |end| vertex(graph, end))?, true),
        World::Map(map) => {
            let cells = |row_first| each_end(named, |end| cell(map, &end.place, row_first));
            let usual = !named.iter().flatten().any(|end| matches!(end.place, Place::Pair { row_first: false, .. }));
            let row_first = usual == cells(usual).is_ok();
            let mut found = cells(row_first)?;
            // Beside a mark on the map, `START = 2` is that mark's code, and not a cell's number.
            for (index, end) in named.iter().enumerate() {
                if let Some(NamedEnd { place: Place::Name(_), .. }) = end {
                    found[index] = candidate.ends[index].or(found[index]);
                }
            }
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
    let name = end.place.written();
    graph.find(&name).ok_or_else(|| ReadCause::UnknownVertex.at(end.line, &name).into())
}

fn cell(map: &Map, place: &Place, row_first: bool) -> Result<NodeId, ReadingProblem> {
    let cell = match *place {
        Place::Name(ref name) => name.parse().ok().filter(|&cell: &NodeId| (cell as usize) < map.cell_count()),
        Place::Pair { first, second, counted_from, .. } => {
            let (row, col) = if row_first { (first, second) } else { (second, first) };
            let (row, col) = (row.wrapping_sub(counted_from), col.wrapping_sub(counted_from));
            (row < map.rows() && col < map.cols()).then(|| row * map.cols() + col)
        }
    };
    cell.ok_or(ReadingProblem::EndOffMap { rows: map.rows(), cols: map.cols() })
}
