//! A text in an own format, as one of the candidates.

use super::graph::read_graph;
use super::map::read_map;
use super::statement::{has_arrow, is_comment};
use crate::found::{Assumption, Candidate, Fit, Found, GraphBuilder, ReadNote, TextFormat, World, each};
use crate::text::{Cells, Lines, is_infinity};

/// A graph within the limits is shorter, and the reader would be slow to find that out.
pub const LONGEST_GRAPH: usize = 4 << 20;

pub fn has_arrows(text: &str) -> bool {
    let first_lines = Lines::of(text).into_iter().flat_map(|lines| lines.sample());
    text.len() <= LONGEST_GRAPH && first_lines.filter(|line| !is_comment(line.text)).any(|line| has_arrow(line.text))
}

/// A graph of statements that reads as it stands, and so keeps its text.
pub fn sound_statements(text: &str) -> Option<Candidate> {
    let candidate = has_arrows(text).then(|| statements(text))?.ok()?.pop()?;
    Some(Candidate { own_text: Some(text.into()), ..candidate })
}

pub fn statements(text: &str) -> Found {
    let read = read_graph(text)?;
    let candidate = Candidate::new(World::Graph(read.graph), TextFormat::Statements, Fit::Likely);
    Ok(vec![Candidate { ends: [read.start, read.goal], ..candidate.assuming(assumptions(read.notes)) }])
}

/// Rows of from, to and weight, among which other statements may stand.
pub fn edge_rows(text: &str) -> Found {
    if text.len() > LONGEST_GRAPH {
        return Ok(Vec::new());
    }
    let read = read_graph(text)?;
    // Titles and headers were set aside before, so a first row that is skipped here is an edge with a bad weight.
    let first = Lines::of(text)?.next().and_then(|line| Cells::of(line.text).last());
    if first.is_some_and(is_infinity) {
        return Ok(Vec::new());
    }
    let builder = GraphBuilder::of(&read.graph);
    each(builder.finish(TextFormat::EdgeList, Fit::Possible, builder.listed_direction()), |candidate| {
        candidate.ends = [read.start, read.goal];
        candidate.assumptions.extend(assumptions(read.notes.clone()));
    })
}

/// `format` is what the text has been seen to resemble.
pub fn map(text: &str, format: TextFormat) -> Found {
    let read = read_map(text)?;
    let is_doubtful = read.notes.iter().any(|note| matches!(note, ReadNote::OneColumn | ReadNote::ZerosAndOnes));
    let fit = if is_doubtful { Fit::Unlikely } else { Fit::Possible };
    Ok(vec![Candidate::new(World::Map(read.map), format, fit).assuming(assumptions(read.notes))])
}

/// Twins and doubtful fractions are looked for in every format, later.
fn assumptions(notes: Vec<ReadNote>) -> impl Iterator<Item = Assumption> {
    notes
        .into_iter()
        .filter(|note| !matches!(note, ReadNote::Twins { .. } | ReadNote::Fraction { .. }))
        .map(|note| Assumption::Note { note })
}
