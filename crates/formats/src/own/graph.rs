//! A graph from its statements or from a table of its edges.

use std::collections::{HashMap, HashSet};

use astar_core::{Error, Graph, NodeId, ReadCause, Vertex};

use super::graph_title::header_columns;
use super::graph_title::is_title;
use super::statement::{Statement, has_arrow, is_comment, pieces, read_row, read_statement};
use crate::found::{GraphBuilder, ReadNote, graph_numbers};
use crate::text::{
    Bookmark, Cells, Lines, doubtful_fractions, excerpt, fold_lookalikes, inside_quotes, undouble_quotes,
};

/// A graph, with the start and the goal that its text names.
pub struct GraphText {
    pub graph: Graph,
    /// From `start s`.
    pub start: Option<NodeId>,
    /// From `goal t`.
    pub goal: Option<NodeId>,
    /// What the reader chose.
    pub notes: Vec<ReadNote>,
}

/// Reads statements, or table rows of from, to and weight. Vertices are numbered by first mention.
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
        let next = lines.bookmark();
        Ok(PendingGraph { text, builder, notes, next })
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
    pub fn finish(self) -> Result<GraphText, Error> {
        let mut read = self.builder.finish(self.notes)?;
        let fractions = doubtful_fractions(&self.text, &[',', '.'], graph_numbers(&read.graph));
        read.notes.extend(fractions.first().map(|&(_, text)| ReadNote::Fraction { text: text.into() }));
        read.notes.extend(twins(read.graph.vertices()));
        Ok(read)
    }
}

#[derive(Default)]
struct Builder {
    /// Where from, to and weight stand, if the text is a table.
    columns: Option<[usize; 3]>,
    graph: GraphBuilder,
    estimated: HashSet<NodeId>,
    /// Those that something other than `start` and `goal` mentions.
    existing: HashSet<NodeId>,
    /// The start and the goal, each with its line.
    ends: [Option<(NodeId, u32)>; 2],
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
                self.read_line(&undouble_quotes(inside), line, false)?;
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
                let (from, to) = (self.mention(from)?, self.mention(to)?);
                self.graph.edge(from, to, Some(weight))?;
                return if both_ways && from != to { self.graph.edge(to, from, Some(weight)) } else { Ok(()) };
            }
            Statement::Estimate(name, h) => {
                let node = self.mention(name)?;
                let is_first = self.estimated.insert(node);
                std::mem::replace(&mut self.graph.at(node).h, h) == h || is_first
            }
            Statement::Place(name, x, y) => {
                let (node, position) = (self.mention(name)?, (x.to_f64(), y.to_f64()));
                *self.graph.at(node).position.get_or_insert(position) == position
            }
            Statement::End(end, name) => {
                let node = self.graph.vertex_called(name)?;
                self.ends[end].get_or_insert((node, line)).0 == node
            }
        };
        if agrees { Ok(()) } else { Err(ReadCause::Contradiction.at(line, text)) }
    }

    fn mention(&mut self, name: String) -> Result<NodeId, Error> {
        let node = self.graph.vertex_called(name)?;
        self.existing.insert(node);
        Ok(node)
    }

    fn finish(mut self, notes: Vec<ReadNote>) -> Result<GraphText, Error> {
        if let Some((node, line)) = self.ends.into_iter().flatten().find(|(node, _)| !self.existing.contains(node)) {
            return Err(ReadCause::UnknownVertex.at(line, &self.graph.at(node).name));
        }
        let [start, goal] = self.ends.map(|end| end.map(|(node, _)| node));
        Ok(GraphText { graph: self.graph.graph()?, start, goal, notes })
    }
}

/// The first two names that look the same.
fn twins(vertices: &[Vertex]) -> Option<ReadNote> {
    let mut seen = HashMap::new();
    vertices.iter().find_map(|Vertex { name, .. }| {
        let first = seen.insert(fold_lookalikes(name), name)?;
        Some(ReadNote::Twins { first: excerpt(first), second: excerpt(name) })
    })
}
