//! A graph from its statements or from a table of its edges.

use std::collections::HashMap;

use super::cells::{Cells, doubtful_fraction, inside_quotes, unescape, without_quotes};
use super::error::excerpt;
use super::graph_title::{header_columns, is_title};
use super::statement::{Statement, pieces, read_row, read_statement, split_at_arrow};
use super::text::{Bookmark, Lines};
use super::{ReadCause, ReadNote};
use crate::{Cost, Edge, Error, Graph, NodeId, Vertex, limits};

const TOO_LARGE: Error = Error::GraphSize { vertices: limits::VERTICES, edges: limits::EDGES };

/// A graph, with the start and the goal that its text names.
pub struct GraphText {
    /// The graph.
    pub graph: Graph,
    /// From `start s`.
    pub start: Option<NodeId>,
    /// From `goal t`.
    pub goal: Option<NodeId>,
    /// What the reader chose.
    pub notes: Vec<ReadNote>,
}

/// Like [`Graph::parse`], with all that the text says.
pub fn read_graph(text: &str) -> Result<GraphText, Error> {
    let mut pending = PendingGraph::new(text.into())?;
    pending.advance(usize::MAX)?;
    pending.finish()
}

/// [`read_graph`], some lines at a time.
pub struct PendingGraph {
    text: String,
    builder: Builder,
    notes: Vec<ReadNote>,
    /// Where the statements begin, after a title or a header.
    first: Bookmark,
    next: Bookmark,
}

impl PendingGraph {
    pub fn new(text: String) -> Result<PendingGraph, Error> {
        let mut lines = Lines::of(&text)?;
        let mut notes = Vec::new();
        let is_table = !lines.sample().any(|line| !is_comment(line.text) && has_arrow(line.text));
        let mut columns = None;
        for may_be_title in [true, false] {
            let mut after = lines.clone();
            let Some(first) = after.next().filter(|_| after.peek().is_some()) else { break };
            columns = header_columns(first.text, after.sample().rest).filter(|_| is_table);
            if columns.is_some() {
                lines = after;
                break;
            }
            if may_be_title && is_title(first.text, after.sample().rest, is_table) {
                notes.extend((!is_comment(first.text)).then(|| ReadNote::Title { text: excerpt(first.text) }));
                lines = after;
            }
        }
        // Among arrows a row is more likely a slip, such as `h a 4`, than an edge.
        let builder = Builder { columns: is_table.then(|| columns.unwrap_or([0, 1, 2])), ..Builder::default() };
        let first = lines.bookmark();
        Ok(PendingGraph { text, builder, notes, first, next: first })
    }

    /// Reads at most `count` more lines, and returns the share done: 1 when nothing is left.
    pub fn advance(&mut self, count: usize) -> Result<f64, Error> {
        let mut lines = Lines::resumed(&self.text, self.next);
        for line in lines.by_ref().take(count).filter(|line| !is_comment(line.text)) {
            self.builder.read_line(line.text, line.number, true)?;
        }
        self.next = lines.bookmark();
        Ok(1.0 - lines.rest.len() as f64 / self.text.len().max(1) as f64)
    }

    /// For a text that has been read to its end.
    pub fn finish(mut self) -> Result<GraphText, Error> {
        self.notes.extend(doubtful_fraction(Lines::resumed(&self.text, self.first)));
        self.builder.finish(self.notes)
    }
}

/// Whether the line has an edge such as `s -> a`.
pub fn has_arrow(line: &str) -> bool {
    pieces(line).any(|piece| split_at_arrow(without_quotes(piece)).is_some())
}

pub fn is_comment(line: &str) -> bool {
    line.starts_with("# ") || line.starts_with("//")
}

#[derive(Default)]
struct Builder {
    /// Where from, to and weight stand, if the text is a table.
    columns: Option<[usize; 3]>,
    vertices: Vec<Vertex>,
    facts: Vec<Facts>,
    by_name: HashMap<String, usize>,
    edges: Vec<Edge>,
    /// The start and the goal, each with its line.
    ends: [Option<(NodeId, u32)>; 2],
}

#[derive(Clone, Copy, Default)]
struct Facts {
    has_estimate: bool,
    /// Something other than `start` and `goal` mentions it.
    exists: bool,
}

impl Builder {
    fn read_line(&mut self, text: &str, line: u32, may_be_quoted: bool) -> Result<(), Error> {
        let as_row = self.columns.map(|columns| read_row(text, columns, line));
        let row_fault = match as_row {
            Some(Ok(statement)) => return self.add(statement, text, line),
            Some(Err(fault)) => Some(fault),
            None => None,
        };
        for piece in pieces(text) {
            // A spreadsheet quotes a cell that holds a separator.
            let holds_statement = |inside: &&str| self.columns.is_none() || Cells::of(inside).nth(1).is_some();
            if let Some(inside) = inside_quotes(piece).filter(holds_statement).filter(|_| may_be_quoted) {
                self.read_line(&unescape(inside), line, false)?;
                continue;
            }
            let statement = match (read_statement(piece, line)?, self.columns, &row_fault) {
                (Some(statement), ..) => statement,
                // A lone word is a cell of the row that the whole line failed to be.
                (None, _, Some(fault)) if Cells::of(piece).nth(2).is_none() => return Err(fault.clone()),
                (None, Some(columns), _) => read_row(piece, columns, line)?,
                (None, None, _) => return Err(ReadCause::Statement.at(line, piece)),
            };
            self.add(statement, piece, line)?;
        }
        Ok(())
    }

    fn add(&mut self, statement: Statement, text: &str, line: u32) -> Result<(), Error> {
        let agrees = match statement {
            Statement::Edge { from, to, weight, both_ways } => {
                let (from, to) = (self.mention(from, true)? as NodeId, self.mention(to, true)? as NodeId);
                self.edges.push(Edge { from, to, weight });
                if both_ways && from != to {
                    self.edges.push(Edge { from: to, to: from, weight });
                }
                return if self.edges.len() > limits::EDGES { Err(TOO_LARGE) } else { Ok(()) };
            }
            Statement::Estimate(name, h) => {
                let node = self.mention(name, true)?;
                let had_estimate = std::mem::replace(&mut self.facts[node].has_estimate, true);
                std::mem::replace(&mut self.vertices[node].h, h) == h || !had_estimate
            }
            Statement::Place(name, x, y) => {
                let (node, position) = (self.mention(name, true)?, (x.to_f64(), y.to_f64()));
                *self.vertices[node].position.get_or_insert(position) == position
            }
            Statement::End(end, name) => {
                let node = self.mention(name, false)? as NodeId;
                self.ends[end].get_or_insert((node, line)).0 == node
            }
        };
        if agrees { Ok(()) } else { Err(ReadCause::Contradiction.at(line, text)) }
    }

    fn mention(&mut self, name: String, exists: bool) -> Result<usize, Error> {
        let node = match self.by_name.get(&name) {
            Some(&node) => node,
            None if self.vertices.len() == limits::VERTICES => return Err(TOO_LARGE),
            None => {
                self.by_name.insert(name.clone(), self.vertices.len());
                self.vertices.push(Vertex { name, h: Cost::ZERO, position: None });
                self.facts.push(Facts::default());
                self.vertices.len() - 1
            }
        };
        self.facts[node].exists |= exists;
        Ok(node)
    }

    fn finish(self, mut notes: Vec<ReadNote>) -> Result<GraphText, Error> {
        if let Some((node, line)) = self.ends.into_iter().flatten().find(|&(node, _)| !self.facts[node as usize].exists)
        {
            return Err(ReadCause::UnknownVertex.at(line, &self.vertices[node as usize].name));
        }
        if self.vertices.is_empty() {
            return Err(ReadCause::Empty.overall());
        }
        notes.extend(twins(&self.vertices));
        let [start, goal] = self.ends.map(|end| end.map(|(node, _)| node));
        Ok(GraphText { graph: Graph::new(self.vertices, self.edges)?, start, goal, notes })
    }
}

/// The first two names that look the same.
pub fn twins(vertices: &[Vertex]) -> Option<ReadNote> {
    let folded: Vec<String> = vertices.iter().map(|vertex| fold_lookalikes(&vertex.name)).collect();
    folded.iter().enumerate().find_map(|(second, name)| {
        let first = folded[..second].iter().position(|earlier| earlier == name)?;
        Some(ReadNote::Twins { first: excerpt(&vertices[first].name), second: excerpt(&vertices[second].name) })
    })
}

/// The same for names that differ only in case, in Cyrillic letters that look like Latin ones, or in a no-break space.
pub fn fold_lookalikes(name: &str) -> String {
    let fold = |letter: char| {
        let mut lookalikes = "авекмнорстх\u{a0}".chars().zip("abekmhopctx ".chars());
        lookalikes.find(|&(cyrillic, _)| cyrillic == letter).map_or(letter, |(_, latin)| latin)
    };
    name.to_lowercase().chars().map(fold).collect()
}
