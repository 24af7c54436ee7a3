//! Maps and graphs from text.
#![allow(missing_docs, dead_code)]

use crate::{Cost, Edge, Error, Graph, Map, NodeId, Terrain, Vertex};

/// Text that is not a map or a graph.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[cfg_attr(feature = "page", derive(serde::Serialize, tsify::Tsify))]
#[error("{cause}")]
#[non_exhaustive]
pub struct ReadError {
    /// The line at fault, from 1, where there is one.
    pub line: Option<u32>,
    /// What is wrong.
    pub cause: ReadCause,
}

/// What is wrong with a text.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[cfg_attr(feature = "page", derive(serde::Serialize, tsify::Tsify), serde(tag = "kind", rename_all = "camelCase"))]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant's message documents it")]
pub enum ReadCause {
    #[error("cannot read {text}")]
    Unreadable { text: String },
}

/// A map, as its text gave it.
pub struct MapText {
    pub map: Map,
}

/// A graph, with the start and the goal that its text names.
pub struct GraphText {
    pub graph: Graph,
    pub start: Option<NodeId>,
    pub goal: Option<NodeId>,
}

fn unreadable(line: usize, text: &str) -> Error {
    ReadError { line: Some(line as u32 + 1), cause: ReadCause::Unreadable { text: text.into() } }.into()
}

pub fn read_map(text: &str) -> Result<MapText, Error> {
    let mut rows: Vec<Vec<Terrain>> = Vec::new();
    for (index, line) in text.lines().map(str::trim).enumerate().filter(|(_, line)| !line.is_empty()) {
        let row: Option<Vec<Terrain>> = line.chars().map(Terrain::with_letter).collect();
        let row = row.filter(|row| rows.first().is_none_or(|first| first.len() == row.len()));
        rows.push(row.ok_or_else(|| unreadable(index, line))?);
    }
    let cols = rows.first().map_or(0, Vec::len);
    let map = Map::from_fn(rows.len() as u32, cols as u32, |row, col| rows[row as usize][col as usize].cost())?;
    Ok(MapText { map })
}

pub fn read_graph(text: &str) -> Result<GraphText, Error> {
    let (mut vertices, mut edges, mut start, mut goal) = (Vec::<Vertex>::new(), Vec::new(), None, None);
    for (index, line) in text.lines().enumerate() {
        for statement in line.split(';') {
            let number = |word| Cost::parse(word).ok_or_else(|| unreadable(index, statement));
            let mut vertex = |name: &str| {
                vertices.iter().position(|vertex| vertex.name == name).unwrap_or_else(|| {
                    vertices.push(Vertex { name: name.into(), h: Cost::ZERO, position: None });
                    vertices.len() - 1
                }) as NodeId
            };
            match statement.split([' ', '(', ')']).filter(|word| !word.is_empty()).collect::<Vec<_>>()[..] {
                [] => {}
                ["start", name] => start = Some(vertex(name)),
                ["goal", name] => goal = Some(vertex(name)),
                [from, "->", to, weight] => {
                    edges.push(Edge { from: vertex(from), to: vertex(to), weight: number(weight)? })
                }
                ["h", name, "=", h] => {
                    let node = vertex(name) as usize;
                    vertices[node].h = number(h)?;
                }
                [name, "@", x, y] => {
                    let node = vertex(name) as usize;
                    vertices[node].position = Some((number(x)?.to_f64(), number(y)?.to_f64()));
                }
                _ => return Err(unreadable(index, statement)),
            }
        }
    }
    Ok(GraphText { graph: Graph::new(vertices, edges)?, start, goal })
}

impl Map {
    /// Reads a map of letters.
    pub fn parse(text: &str) -> Result<Map, Error> {
        Ok(read_map(text)?.map)
    }
}

impl Graph {
    /// Reads a graph's statements.
    pub fn parse(text: &str) -> Result<Graph, Error> {
        Ok(read_graph(text)?.graph)
    }
}
