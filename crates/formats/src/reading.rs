//! Ranks the candidates, and writes each in the project's own format.

use std::cmp::Reverse;

use astar_core::NodeId;
use astar_core::unstable::write_graph;
use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::candidate::{Attempts, Candidate, Fit, World};
use super::{Assumption, ReadingProblem, TextFormat, ends};

const MOST_READINGS: usize = 6;

#[derive(Debug, Serialize, Tsify)]
pub struct Readings {
    /// The likeliest first; never empty.
    pub list: Vec<Reading>,
    /// Nothing decides for the first reading, so the user has to choose.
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
    /// The map is meant for eight directions.
    pub diagonal: bool,
    pub format: TextFormat,
    pub size: ReadingSize,
    pub assumptions: Vec<Assumption>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum ReadingKind {
    Map,
    Graph,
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

impl Attempts {
    pub(super) fn rank(mut self, open: Option<ReadingKind>) -> Result<Readings, ReadingProblem> {
        let rank = |candidate: &Candidate| (candidate.fit, Some(candidate.kind()) == open);
        let mut distinct: Vec<Candidate> = Vec::new();
        let best =
            |candidates: &[Candidate]| (0..candidates.len()).min_by_key(|&index| Reverse(rank(&candidates[index])));
        while let Some(candidate) = best(&self.candidates).map(|index| self.candidates.remove(index)) {
            let is_new = distinct.iter().all(|known| (&known.world, known.ends) != (&candidate.world, candidate.ends));
            if is_new && distinct.len() < MOST_READINGS {
                distinct.push(candidate);
            }
        }
        let Some(first) = distinct.first() else { return Err(self.refusal.unwrap_or(ReadingProblem::Unrecognised)) };
        let is_unlikely = first.fit == Fit::Unlikely;
        Ok(Readings {
            asks: is_unlikely || distinct.get(1).is_some_and(|second| rank(second) == rank(first)),
            doubt: self.refusal.filter(|_| is_unlikely),
            list: distinct.into_iter().map(Reading::of).collect(),
        })
    }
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
        let marked = |node: NodeId| match &world {
            World::Map(_) => MarkedEnd::Cell(node),
            World::Graph(graph) => MarkedEnd::Vertex(graph.vertices()[node as usize].name.clone()),
        };
        let [usual_start, usual_goal] = ends::usual(&world, [start, goal]);
        Reading {
            kind,
            text,
            start: usual_start,
            goal: usual_goal,
            marked_start: start.map(marked),
            marked_goal: goal.map(marked),
            diagonal: format == TextFormat::MovingAi,
            format,
            size,
            assumptions,
        }
    }
}
