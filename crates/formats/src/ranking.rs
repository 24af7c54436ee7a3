//! Ranks the candidates, and writes each in the project's own format.

use std::cmp::Reverse;

use astar_core::NodeId;
use serde::Serialize;
use tsify::Tsify;

use crate::ends;
use crate::found::{Assumption, Attempts, Candidate, Fit, ReadingKind, ReadingProblem, TextFormat, World};
use crate::own::write_graph;

const MOST_READINGS: usize = 6;

#[derive(Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Readings {
    /// The likeliest first; never empty.
    pub list: Vec<Reading>,
    /// Another reading fits as well as the first, or the first rests on a guess.
    pub is_ambiguous: bool,
    /// The first reading is not sure: the text is ambiguous, or leaves an end to the user.
    pub asks: bool,
    /// Why the text is not what it resembles most, when only unlikely readings are left.
    pub doubt: Option<ReadingProblem>,
}

#[derive(Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Reading {
    pub kind: ReadingKind,
    pub text: String,
    /// Marked in the text, or else chosen here.
    pub start: NodeId,
    pub goal: NodeId,
    pub marked_start: Option<MarkedEnd>,
    pub marked_goal: Option<MarkedEnd>,
    /// A graph whose text leaves an end to the user.
    pub needs_ends: bool,
    /// A graph's vertices.
    pub names: Vec<String>,
    /// The map is meant for eight directions.
    pub diagonal: bool,
    pub format: TextFormat,
    pub size: ReadingSize,
    pub assumptions: Vec<Assumption>,
}

#[derive(Debug, PartialEq, Serialize, Tsify)]
#[serde(untagged)]
pub enum MarkedEnd {
    Cell(NodeId),
    Vertex(String),
}

#[derive(Debug, PartialEq, Serialize, Tsify)]
#[serde(untagged)]
pub enum ReadingSize {
    Map { rows: u32, cols: u32 },
    Graph { vertices: usize },
}

pub fn rank(Attempts { mut candidates, refusal }: Attempts) -> Result<Readings, ReadingProblem> {
    candidates.sort_by_key(|candidate| Reverse(candidate.fit));
    let mut distinct: Vec<Candidate> = Vec::new();
    for candidate in candidates {
        let is_new = distinct.iter().all(|known| (&known.world, known.ends) != (&candidate.world, candidate.ends));
        if is_new && distinct.len() < MOST_READINGS {
            distinct.push(candidate);
        }
    }
    let Some(first) = distinct.first() else { return Err(refusal.unwrap_or(ReadingProblem::Unrecognised)) };
    let is_unlikely = first.fit == Fit::Unlikely;
    let is_ambiguous =
        is_unlikely || first.is_doubtful || distinct.get(1).is_some_and(|second| second.fit == first.fit);
    let list: Vec<Reading> = distinct.into_iter().map(Reading::of).collect();
    Ok(Readings {
        is_ambiguous,
        asks: is_ambiguous || list[0].needs_ends,
        doubt: refusal.filter(|_| is_unlikely),
        list,
    })
}

impl Reading {
    fn of(candidate: Candidate) -> Reading {
        let kind = candidate.kind();
        let Candidate { world, ends: [start, goal], format, assumptions, own_text, .. } = candidate;
        let (text, size) = match &world {
            World::Map(map) => (map.to_string(), ReadingSize::Map { rows: map.rows(), cols: map.cols() }),
            World::Graph(graph) => (
                own_text.unwrap_or_else(|| write_graph(graph, start, goal)),
                ReadingSize::Graph { vertices: graph.vertices().len() },
            ),
        };
        let names: Vec<String> = match &world {
            World::Map(_) => Vec::new(),
            World::Graph(graph) => graph.vertices().iter().map(|vertex| vertex.name.clone()).collect(),
        };
        let marked = |node: NodeId| names.get(node as usize).cloned().map_or(MarkedEnd::Cell(node), MarkedEnd::Vertex);
        let [usual_start, usual_goal] = ends::usual(&world, [start, goal]);
        Reading {
            kind,
            text,
            start: usual_start,
            goal: usual_goal,
            marked_start: start.map(marked),
            marked_goal: goal.map(marked),
            needs_ends: names.len() > 1 && start.and(goal).is_none(),
            names,
            diagonal: format == TextFormat::MovingAi,
            format,
            size,
            assumptions,
        }
    }
}
