//! An adjacency matrix, with or without names.

use astar_core::{Cost, NodeId, ReadCause, limits};

use super::entry::Entry;
use super::labels::Labels;
use super::origin::Origin;
use crate::found::{Assumption, Direction, Fit, Found, GraphBuilder, ReadingProblem, TextFormat, distinct, each};
use crate::text::{Row, excerpt, fold_lookalikes, weight, width};

pub fn read(rows: &[Row<'_>], origin: Origin) -> Found {
    read_numbered(rows, origin, Fit::Possible)
}

/// `fit` is what a matrix with an empty diagonal gets when nothing else speaks for it.
pub fn read_numbered(rows: &[Row<'_>], origin: Origin, fit: Fit) -> Found {
    let size = rows.len();
    let is_square = match origin {
        Origin::Delimited => width(rows) == size,
        _ => rows.iter().all(|row| row.cells.len() == size),
    };
    if !is_square || !(2..=limits::VERTICES).contains(&size) {
        return Ok(Vec::new());
    }
    let matrix = Matrix::of(rows);
    let first = origin.first_vertex();
    let is_plain = |entry: &Entry| matches!(entry, Entry::Number(value) if *value >= Cost::ZERO);
    let has_gaps = !matrix.entries.iter().all(is_plain);
    let fit = match matrix.has_empty_diagonal() {
        // Zeros and walls alone are a map.
        _ if matrix.entries.iter().all(|&entry| is_gap(entry, true)) => return Ok(Vec::new()),
        true if size > 2 && (has_gaps || matrix.is_symmetric()) => Fit::Likely,
        true => fit,
        false if has_gaps || !matrix.entries.contains(&Entry::ZERO) => return Ok(Vec::new()),
        false => Fit::Unlikely,
    };
    let found = matrix.graphs(&|| GraphBuilder::numbered(first, size), fit);
    // A map that merely happens to be square should not be refused as a graph.
    let found = if fit == Fit::Likely { found } else { found.or(Ok(Vec::new())) };
    each(found, |graph| graph.assumptions.push(Assumption::NumberedFrom { first }))
}

pub fn read_labelled(labels: &Labels<'_>, origin: Origin) -> Found {
    let names = if labels.columns.is_empty() { &labels.rows } else { &labels.columns };
    let (size, is_certain) = (names.len(), labels.name_vertices());
    if size != labels.body.len() || width(&labels.body) > size {
        let problem = ReadingProblem::NotSquare { rows: labels.body.len(), cols: size.max(width(&labels.body)) };
        return if is_certain { Err(problem) } else { Ok(Vec::new()) };
    }
    if let Some(short) = labels.body.iter().find(|row| row.cells.len() < size && origin != Origin::Delimited) {
        return Err(ReadingProblem::BlanksLost { line: short.line });
    }
    let vertices = || {
        let mut builder = GraphBuilder::default();
        for (index, (name, row)) in names.iter().zip(&labels.body).enumerate() {
            if builder.vertex(name, row.line)? as usize != index {
                return Err(ReadingProblem::RowName { line: row.line, text: excerpt(name) });
            }
        }
        Ok(builder)
    };
    if size > limits::VERTICES {
        return if is_certain { vertices().map(|_| Vec::new()) } else { Ok(Vec::new()) };
    }
    let rows = if is_certain { in_column_order(labels, names)? } else { labels.body.clone() };
    let matrix = Matrix::of(&rows);
    if is_certain || matrix.has_empty_diagonal() {
        matrix.graphs(&vertices, Fit::Likely)
    } else {
        matrix.graphs(&vertices, Fit::Unlikely).or(Ok(Vec::new()))
    }
}

/// A name typed with a Latin A on one side and a Cyrillic one on the other is the same name.
fn in_column_order<'a>(labels: &Labels<'a>, columns: &[&str]) -> Result<Vec<Row<'a>>, ReadingProblem> {
    let folded: Vec<String> = columns.iter().map(|name| fold_lookalikes(name)).collect();
    let mut ordered = vec![None; columns.len()];
    for (name, row) in labels.rows.iter().zip(&labels.body) {
        let alike = fold_lookalikes(name);
        let column = columns.iter().position(|known| known == name).or(folded.iter().position(|known| *known == alike));
        match column.filter(|&column| ordered[column].is_none()) {
            Some(column) => ordered[column] = Some(row.clone()),
            None => return Err(ReadingProblem::RowName { line: row.line, text: excerpt(name) }),
        }
    }
    Ok(ordered.into_iter().flatten().collect())
}

struct Matrix<'a> {
    rows: &'a [Row<'a>],
    /// Row by row, with `Nothing` for each number that stands for no edge, other than zero.
    entries: Vec<Entry>,
}

impl<'a> Matrix<'a> {
    fn of(rows: &'a [Row<'a>]) -> Matrix<'a> {
        let cells = rows.iter().flat_map(|row| (0..rows.len()).map(|column| row.cell(column)));
        let mut entries: Vec<Entry> = cells.map(Entry::of).collect();
        let stand_in = stand_in_for_infinity(&entries, rows.len());
        for entry in entries.iter_mut().filter(|entry| **entry == Entry::MINUS_ONE || Some(**entry) == stand_in) {
            *entry = Entry::Nothing;
        }
        Matrix { rows, entries }
    }

    fn at(&self, from: usize, to: usize) -> Entry {
        self.entries[from * self.rows.len() + to]
    }

    fn off_diagonal(&self) -> impl Iterator<Item = (usize, usize)> {
        let size = self.rows.len();
        (0..size).flat_map(move |from| (0..size).map(move |to| (from, to))).filter(|(from, to)| from != to)
    }

    fn has_empty_diagonal(&self) -> bool {
        let diagonal = || (0..self.rows.len()).map(|vertex| self.at(vertex, vertex));
        diagonal().all(|entry| is_gap(entry, true))
            && (diagonal().all(|entry| entry == self.at(0, 0)) || self.is_symmetric())
    }

    fn is_symmetric(&self) -> bool {
        self.off_diagonal().all(|(from, to)| self.at(from, to) == self.at(to, from))
    }

    /// A table of roads often leaves blank the half that would repeat the other.
    fn direction(&self) -> Direction {
        let is_blank = |lower: bool| {
            self.off_diagonal().all(|(from, to)| (from > to) != lower || self.at(from, to) == Entry::Blank)
        };
        if is_blank(true) || is_blank(false) { Direction::Unknown } else { Direction::OneWay }
    }

    /// Beside another sign for "no edge", a zero is more likely an edge that costs nothing.
    fn graphs(&self, vertices: &dyn Fn() -> Result<GraphBuilder, ReadingProblem>, fit: Fit) -> Found {
        let has = |wanted: &[Entry]| self.off_diagonal().any(|(from, to)| wanted.contains(&self.at(from, to)));
        if !has(&[Entry::ZERO]) || !has(&[Entry::Nothing, Entry::Blank]) {
            return self.graph(vertices()?, true, fit);
        }
        let zero_edges = self.graph(vertices()?, false, fit);
        let mut found = each(zero_edges, |graph| graph.assumptions.push(Assumption::ZeroIsEdge))?;
        let other_fit = if has(&[Entry::Nothing]) { fit.lower() } else { fit };
        found.extend(self.graph(vertices()?, true, other_fit)?);
        Ok(found)
    }

    fn graph(&self, mut builder: GraphBuilder, zero_is_gap: bool, fit: Fit) -> Found {
        let mut gaps = Vec::new();
        for (from, row) in self.rows.iter().enumerate() {
            for to in 0..self.rows.len() {
                let weight = match self.at(from, to) {
                    entry if is_gap(entry, zero_is_gap || from == to) => {
                        gaps.extend((from != to).then(|| row.cell(to)));
                        continue;
                    }
                    Entry::Tick if from == to => continue,
                    Entry::Tick => None,
                    Entry::ONE => Some(Cost::whole(1)),
                    Entry::Word => return Err(ReadCause::NotANumber.at(row.line, row.cell(to)).into()),
                    _ => Some(weight(row.cell(to), row.line)?),
                };
                builder.edge(from as NodeId, to as NodeId, weight)?;
            }
        }
        // pandas prints every gap as NaN. Beside another sign for a gap, it is a weight that failed.
        let is_nan = |cell: &str| cell.eq_ignore_ascii_case("nan");
        let has_failures = gaps.iter().any(|gap| is_nan(gap)) && !is_nan(self.rows[0].cell(0));
        let symbols = distinct(gaps);
        each(builder.finish(TextFormat::Matrix, fit, self.direction()), |graph| {
            graph.is_doubtful = has_failures;
            graph.assumptions.extend((!symbols.is_empty()).then(|| Assumption::NoEdge { symbols: symbols.clone() }));
        })
    }
}

fn is_gap(entry: Entry, zero_is_gap: bool) -> bool {
    matches!(entry, Entry::Blank | Entry::Nothing) || zero_is_gap && entry == Entry::ZERO
}

/// A repeated 999 or 10000 that is dearer than any path could be.
fn stand_in_for_infinity(entries: &[Entry], size: usize) -> Option<Entry> {
    let numbers = entries.iter().filter_map(|entry| if let Entry::Number(value) = entry { Some(*value) } else { None });
    let largest = numbers.clone().max()?;
    let next = numbers.clone().filter(|&value| value < largest).max().filter(|&next| next > Cost::ZERO)?;
    let is_round = (3..=9).any(|power| [0, 1].iter().any(|less| largest == Cost::whole(10_i64.pow(power) - less)));
    let is_repeated = numbers.filter(|&value| value == largest).nth(1).is_some();
    (is_round && is_repeated && largest.to_f64() > next.to_f64() * size as f64).then_some(Entry::Number(largest))
}
