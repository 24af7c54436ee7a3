//! Gathers a graph's vertices and edges, and settles which way the edges go.

use std::collections::{HashMap, HashSet};

use astar_core::{Cost, Edge, Error, Graph, NodeId, ReadCause, Vertex, limits};

use super::assumption::{Assumption, TextFormat};
use super::candidate::{Candidate, Fit, Found, World};
use super::problem::ReadingProblem;
use crate::text::{single_spaced, undouble_quotes};

const TOO_LARGE: Error = Error::GraphSize { vertices: limits::VERTICES, edges: limits::EDGES };

/// What a text says of its edges.
#[derive(Clone, Copy, PartialEq)]
pub enum Direction {
    /// The format leaves no doubt, and each edge was added as it goes.
    Stated,
    OneWay,
    TwoWay,
    Unknown,
}

#[derive(Clone, Default)]
pub struct GraphBuilder {
    vertices: Vec<Vertex>,
    ids: HashMap<String, NodeId>,
    edges: Vec<Edge>,
    unweighted: usize,
}

impl GraphBuilder {
    /// Vertices named by their numbers.
    pub fn numbered(first: u32, count: usize) -> Result<GraphBuilder, ReadingProblem> {
        let mut builder = GraphBuilder::default();
        for number in (first..).take(count) {
            builder.vertex(&number.to_string(), 0)?;
        }
        Ok(builder)
    }

    pub fn of(graph: &Graph) -> GraphBuilder {
        GraphBuilder { vertices: graph.vertices().to_vec(), edges: graph.edges().to_vec(), ..GraphBuilder::default() }
    }

    /// Finds or adds a vertex, whose name is tidied first.
    pub fn vertex(&mut self, name: &str, line: u32) -> Result<NodeId, ReadingProblem> {
        let name = undouble_quotes(&single_spaced(name));
        if name.is_empty() { Err(ReadingProblem::EmptyName { line }) } else { Ok(self.vertex_called(name)?) }
    }

    /// Finds or adds a vertex of just this name.
    pub fn vertex_called(&mut self, name: String) -> Result<NodeId, Error> {
        if let Some(&id) = self.ids.get(&name) {
            return Ok(id);
        }
        if self.vertices.len() == limits::VERTICES {
            return Err(TOO_LARGE);
        }
        let id = self.vertices.len() as NodeId;
        self.ids.insert(name.clone(), id);
        self.vertices.push(Vertex { name, h: Cost::ZERO, position: None });
        Ok(id)
    }

    pub fn vertex_count(&self) -> usize {
        self.vertices.len()
    }

    pub fn has(&self, name: &str) -> bool {
        self.ids.contains_key(name)
    }

    pub fn at(&mut self, vertex: NodeId) -> &mut Vertex {
        &mut self.vertices[vertex as usize]
    }

    /// An edge without a weight costs 1.
    pub fn edge(&mut self, from: NodeId, to: NodeId, weight: Option<Cost>) -> Result<(), Error> {
        if self.edges.len() == limits::EDGES {
            return Err(TOO_LARGE);
        }
        self.unweighted += usize::from(weight.is_none());
        self.edges.push(Edge { from, to, weight: weight.unwrap_or(Cost::whole(1)) });
        Ok(())
    }

    pub fn named_edge(&mut self, from: &str, to: &str, weight: Option<Cost>, line: u32) -> Result<(), ReadingProblem> {
        let (from, to) = (self.vertex(from, line)?, self.vertex(to, line)?);
        Ok(self.edge(from, to, weight)?)
    }

    /// The graph with its edges just as they were added.
    pub fn graph(self) -> Result<Graph, Error> {
        if self.vertices.is_empty() { Err(ReadCause::Empty.overall()) } else { Graph::new(self.vertices, self.edges) }
    }

    /// Whether the edges, taken both ways, join all the vertices.
    pub fn is_connected(&self) -> bool {
        let mut parts: Vec<NodeId> = (0..self.vertices.len() as NodeId).collect();
        for edge in &self.edges {
            let (old, new) = (parts[edge.from as usize], parts[edge.to as usize]);
            if old != new {
                parts.iter_mut().filter(|part| **part == old).for_each(|part| *part = new);
            }
        }
        parts.iter().all(|&part| part == parts[0])
    }

    /// A list of two-way roads gives each once. One that gives a road back at another price is one-way.
    pub fn listed_direction(&self) -> Direction {
        let mut leaving = vec![Vec::new(); self.vertices.len()];
        self.edges.iter().for_each(|edge| leaving[edge.from as usize].push(edge));
        let differs = |edge: &Edge| {
            let mut ways_back = leaving[edge.to as usize].iter().filter(|back| back.to == edge.from).peekable();
            ways_back.peek().is_some() && ways_back.all(|back| back.weight != edge.weight)
        };
        if self.edges.iter().any(differs) { Direction::OneWay } else { Direction::Unknown }
    }

    /// The graph with its edges as given and with each going both ways, the likelier first.
    pub fn finish(&self, format: TextFormat, fit: Fit, direction: Direction) -> Found {
        if self.vertices.is_empty() {
            return Err(ReadCause::Empty.overall().into());
        }
        let weights = match self.unweighted {
            0 => None,
            count if count == self.edges.len() => Some(Assumption::UnitWeights),
            count => Some(Assumption::SomeUnitWeights { count }),
        };
        let candidate = |edges, fit, way: Option<Assumption>| -> Result<Candidate, ReadingProblem> {
            let graph = World::Graph(Graph::new(self.vertices.clone(), edges)?);
            Ok(Candidate::new(graph, format, fit).assuming(way).assuming(weights.clone()))
        };
        let (given, both_ways) = (self.paired_edges(false), self.paired_edges(true));
        if direction == Direction::Stated {
            return Ok(vec![candidate(given, fit, None)?]);
        }
        if given.len() == both_ways.len() {
            return Ok(vec![candidate(given, fit, Some(Assumption::TwoWay))?]);
        }
        let way = if format == TextFormat::Matrix { Assumption::RowIsSource } else { Assumption::OneWay };
        let one_way = |fit| candidate(given, fit, Some(way));
        let two_way = |fit| candidate(both_ways, fit, Some(Assumption::TwoWay));
        Ok(match direction {
            Direction::TwoWay => vec![two_way(fit)?, one_way(Fit::Unlikely)?],
            Direction::Unknown => match two_way(fit) {
                Ok(two_way) => vec![two_way, one_way(fit)?],
                // Doubled, the edges exceed the limit; that is no evidence that they are one-way.
                Err(_) => vec![one_way(Fit::Unlikely)?],
            },
            _ => [one_way(fit)?].into_iter().chain(two_way(Fit::Unlikely)).collect(),
        })
    }

    /// Each edge once, with its way back next to it, so that the two are written as `a -- b`.
    fn paired_edges(&self, adds_ways_back: bool) -> Vec<Edge> {
        let key = |edge: &Edge| (edge.from, edge.to, edge.weight);
        let given: HashSet<_> = self.edges.iter().map(key).collect();
        let mut written = HashSet::new();
        let pairs = self.edges.iter().flat_map(|&edge| [edge, Edge { from: edge.to, to: edge.from, ..edge }]);
        pairs.filter(|edge| (adds_ways_back || given.contains(&key(edge))) && written.insert(key(edge))).collect()
    }
}
