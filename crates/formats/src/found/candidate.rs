//! What a converter makes of a text, before the ranking.

use astar_core::{Cost, Graph, Map, NodeId};
use serde::Serialize;
use tsify::Tsify;

use super::assumption::{Assumption, TextFormat};
use super::problem::ReadingProblem;

/// How strongly the text itself speaks for a reading.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Fit {
    /// Offered, but never opened without asking.
    Unlikely,
    Possible,
    Likely,
}

impl Fit {
    pub fn lower(self) -> Fit {
        if self == Fit::Likely { Fit::Possible } else { Fit::Unlikely }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum ReadingKind {
    Map,
    Graph,
}

#[derive(Clone, PartialEq)]
pub enum World {
    Map(Map),
    Graph(Graph),
}

impl World {
    /// Every cost, weight and h.
    pub fn numbers(&self) -> Box<dyn Iterator<Item = Cost> + '_> {
        match self {
            World::Map(map) => Box::new(map.costs().flatten()),
            World::Graph(graph) => Box::new(graph_numbers(graph)),
        }
    }
}

pub fn graph_numbers(graph: &Graph) -> impl Iterator<Item = Cost> {
    graph.edges().iter().map(|edge| edge.weight).chain(graph.vertices().iter().map(|vertex| vertex.h))
}

#[derive(Clone)]
pub struct Candidate {
    pub world: World,
    /// The start and the goal, where the text marks them.
    pub ends: [Option<NodeId>; 2],
    pub format: TextFormat,
    pub fit: Fit,
    /// However well it fits, one of its assumptions needs the user's word.
    pub is_doubtful: bool,
    pub assumptions: Vec<Assumption>,
    /// The user's text, where it is already a graph's own and its comments and layout are worth keeping.
    pub own_text: Option<String>,
}

impl Candidate {
    pub fn new(world: World, format: TextFormat, fit: Fit) -> Candidate {
        Candidate { world, ends: [None; 2], format, fit, is_doubtful: false, assumptions: Vec::new(), own_text: None }
    }

    pub fn assuming(mut self, assumptions: impl IntoIterator<Item = Assumption>) -> Candidate {
        self.assumptions.extend(assumptions);
        self
    }

    pub fn doubt(&mut self, assumption: Assumption) {
        self.is_doubtful = true;
        self.assumptions.push(assumption);
    }

    pub fn kind(&self) -> ReadingKind {
        match self.world {
            World::Map(_) => ReadingKind::Map,
            World::Graph(_) => ReadingKind::Graph,
        }
    }
}

/// A converter's answer. No candidates means "not my shape"; a problem means "my shape, but with this fault".
pub type Found = Result<Vec<Candidate>, ReadingProblem>;

/// Changes each candidate that was found.
pub fn each(found: Found, change: impl FnMut(&mut Candidate)) -> Found {
    let mut candidates = found?;
    candidates.iter_mut().for_each(change);
    Ok(candidates)
}

/// The answers of several converters. They are asked in the order of resemblance, so the first refusal is kept.
#[derive(Default)]
pub struct Attempts {
    pub candidates: Vec<Candidate>,
    pub refusal: Option<ReadingProblem>,
}

impl Attempts {
    pub fn add(&mut self, other: impl Into<Attempts>) {
        let other = other.into();
        self.candidates.extend(other.candidates);
        self.refusal = self.refusal.take().or(other.refusal);
    }

    /// Puts these before each candidate's own assumptions.
    pub fn assume(&mut self, assumptions: &[Assumption]) {
        for candidate in &mut self.candidates {
            candidate.assumptions.splice(0..0, assumptions.iter().cloned());
        }
    }

    pub fn has(&self, kind: ReadingKind) -> bool {
        self.candidates.iter().any(|candidate| candidate.kind() == kind)
    }

    pub fn best_fit(&self) -> Option<Fit> {
        self.candidates.iter().map(|candidate| candidate.fit).max()
    }
}

impl From<Found> for Attempts {
    fn from(found: Found) -> Attempts {
        match found {
            Ok(candidates) => Attempts { candidates, refusal: None },
            Err(problem) => Attempts { candidates: Vec::new(), refusal: Some(problem) },
        }
    }
}
