//! A table with an edge in each row. It may have a header, row numbers and further columns, in any order.

use astar_core::{ReadCause, limits};

use crate::columns::{DIRECTION, ONE_WAY, ROW_NUMBER, TOTAL, TWO_WAY, WEIGHT, is_called, is_header, named_ends};
use crate::found::{Assumption, Direction, Fit, Found, GraphBuilder, ReadingProblem, TextFormat, each};
use crate::text::{Row, counts_up, excerpt, is_infinity, is_name, is_number, is_one_of, weight, whole_number, width};

/// A longer table of three numbers that never joins a vertex to itself is hardly a map.
const FEW_ROWS: usize = 6;

/// Whether at least half of the rows name a vertex with a word.
pub fn has_names(rows: &[Row<'_>]) -> bool {
    let sample = &rows[..rows.len().min(100)];
    2 * sample.iter().filter(|row| row.cells.iter().take(3).any(|cell| is_name(cell))).count() > sample.len()
}

/// A narrow table with more rows than any map has can only be edges, so its faults are theirs.
pub fn outgrow_a_map(rows: &[Row<'_>]) -> bool {
    rows.len() > limits::MAP_SIDE as usize + 1
        && (2..=6).contains(&width(rows))
        && rows[1].cells.iter().take(2).all(|cell| is_vertex(cell))
}

fn is_vertex(name: &str) -> bool {
    let is_possible = whole_number(name).is_some() || is_name(name) || name.is_empty() || name.starts_with('(');
    is_possible && !name.contains(['[', '{', '='])
}

pub fn read(rows: &[Row<'_>]) -> Found {
    let is_statement = |row: &Row<'_>| {
        row.cell(0).starts_with(['h', 'H']) && row.cell(0).get(1..2) == Some("(") || row.cells.contains(&"@")
    };
    if !(2..=64).contains(&width(rows)) || rows.iter().any(is_statement) {
        return Ok(Vec::new());
    }
    let (header, mut rows) = split_header(rows);
    let mut skipped = None;
    if let [before @ .., last] = rows
        && last.cells.iter().take(3).any(|cell| is_called(cell, TOTAL))
        && last.cells.contains(&"")
    {
        (rows, skipped) = (before, Some(Assumption::Skipped { text: excerpt(last.cells.join(" ").trim()) }));
    }
    if rows.is_empty() {
        return Err(ReadCause::Empty.overall().into());
    }
    let table = Table { header, rows, width: header.map_or_else(|| usual_width(rows), |header| header.cells.len()) };
    each(table.graphs(), |graph| graph.assumptions.extend(skipped.clone()))
}

/// A first row of words above numbers is a header, unless it names a vertex: then it is an edge with a slip.
fn split_header<'a>(rows: &'a [Row<'a>]) -> (Option<&'a Row<'a>>, &'a [Row<'a>]) {
    let [first, rest @ ..] = rows else { return (None, rows) };
    let is_new_word = |cell: &&str| {
        cell.is_empty()
            || !cell.starts_with(char::is_numeric)
                && !is_infinity(cell)
                && rest.iter().all(|row| !row.cells.contains(cell))
    };
    let has_numbers = rest.first().is_some_and(|row| row.cells.iter().any(|cell| is_number(cell)));
    if is_header(first) || has_numbers && first.cells.iter().all(is_new_word) {
        (Some(first), rest)
    } else {
        (None, rows)
    }
}

/// The commonest number of cells; among equals, the one that comes first.
fn usual_width(rows: &[Row<'_>]) -> usize {
    let widths = || rows.iter().take(50).map(|row| row.cells.len());
    widths().rev().max_by_key(|&width| widths().filter(|&other| other == width).count()).unwrap_or(0)
}

struct Table<'a> {
    header: Option<&'a Row<'a>>,
    rows: &'a [Row<'a>],
    width: usize,
}

impl Table<'_> {
    fn graphs(&self) -> Found {
        let data: Vec<usize> = (0..self.width).filter(|&column| !self.is_row_number(column)).collect();
        let mut named: Vec<usize> = data.iter().copied().filter(|&column| self.mostly(column, is_name)).collect();
        // A word that every row repeats, as in «из A в B 5 км», names no vertex.
        let varies = |&column: &usize| self.cells(column).any(|cell| cell != self.rows[0].cell(column));
        if named.iter().copied().filter(varies).count() >= 2 {
            named.retain(varies);
        }
        let ends = match (self.header.and_then(named_ends), &named[..], &data[..]) {
            (Some(ends), ..) => ends,
            (_, &[from, to, ..], _) => [from, to],
            (_, [_], &[first, _]) if named == [first] => return Err(ReadingProblem::OnlyEstimates),
            (_, &[name], &[first, x, _])
                if name == first && self.mostly(x, |cell| is_number(cell) && !is_vertex(cell)) =>
            {
                return Err(ReadingProblem::OnlyPlaces);
            }
            (_, _, &[from, to] | &[from, to, _]) => [from, to],
            (_, _, &[from, to, ..]) if self.header.is_some() || outgrow_a_map(self.rows) => [from, to],
            _ => return Ok(Vec::new()),
        };
        let Some(fit) = self.fit(ends) else { return Ok(Vec::new()) };
        let direction = data.iter().copied().find(|&column| !ends.contains(&column) && self.is_direction(column));
        let others: Vec<usize> =
            data.into_iter().filter(|column| !ends.contains(column) && Some(*column) != direction).collect();
        let is_weight = |column: &usize| self.header.is_some_and(|header| is_called(header.cell(*column), WEIGHT));
        let is_numeric = |column: &usize| self.mostly(*column, is_number);
        let mut weights: Vec<usize> = others.iter().copied().filter(is_weight).collect();
        if weights.is_empty() {
            weights = others.iter().copied().filter(is_numeric).collect();
        }
        if let (true, None, Some(&column)) = (weights.is_empty(), self.header, others.first()) {
            // Rows of words alone are prose; a column with some numbers is the weights, with slips.
            if !self.cells(column).any(|cell| cell.contains(char::is_numeric)) {
                return Ok(Vec::new());
            }
            weights.push(column);
        }
        let mut found = Vec::new();
        for weight in if weights.is_empty() { vec![None] } else { weights.into_iter().map(Some).take(3).collect() } {
            found.extend(self.graph(Columns { ends, weight, direction }, &others, fit)?);
        }
        let are_ends_guessed = named.len() > 2 && self.header.and_then(named_ends).is_none();
        found.iter_mut().for_each(|graph| graph.is_doubtful = are_ends_guessed);
        Ok(found)
    }

    fn cells(&self, column: usize) -> impl Iterator<Item = &str> {
        self.rows.iter().map(move |row| row.cell(column))
    }

    fn mostly(&self, column: usize, test: fn(&str) -> bool) -> bool {
        2 * self.cells(column).filter(|cell| test(cell)).count() >= self.rows.len()
    }

    fn is_row_number(&self, column: usize) -> bool {
        match self.header {
            Some(header) if named_ends(header).is_some_and(|ends| ends.contains(&column)) => false,
            Some(header) if is_called(header.cell(column), WEIGHT) => false,
            Some(header) => is_called(header.cell(column), ROW_NUMBER) && counts_up(self.cells(column)),
            None => {
                let are_edges = || self.mostly(1, is_name) || outgrow_a_map(self.rows);
                column == 0 && self.width > 3 && are_edges() && counts_up(self.cells(column))
            }
        }
    }

    fn is_direction(&self, column: usize) -> bool {
        self.header.is_some_and(|header| is_called(header.cell(column), DIRECTION))
            && self.cells(column).all(|cell| is_one_of(cell, ONE_WAY) || is_one_of(cell, TWO_WAY))
    }

    /// `None` if the rows do not look like edges at all.
    fn fit(&self, [from, to]: [usize; 2]) -> Option<Fit> {
        if self.header.is_some_and(is_header) {
            return Some(Fit::Likely);
        }
        let names = || self.cells(from).chain(self.cells(to));
        let is_joined = self.rows.len() > 1
            && self.cells(to).take(100).any(|name| names().filter(|other| *other == name).nth(1).is_some());
        if !names().all(is_vertex) || self.width == 2 && !is_joined {
            return None;
        }
        let loops = self.cells(from).zip(self.cells(to)).filter(|(from, to)| from == to).count();
        Some(match names().filter(|name| whole_number(name).is_none()).count() {
            0 if 20 * loops > self.rows.len() => Fit::Unlikely,
            0 if self.rows.len() <= FEW_ROWS => Fit::Possible,
            // A map with its marks, or with a slip.
            1 | 2 if self.rows.len() > 1 => Fit::Unlikely,
            _ => Fit::Likely,
        })
    }

    fn graph(&self, columns: Columns, others: &[usize], fit: Fit) -> Found {
        let mut builder = GraphBuilder::default();
        for row in self.rows {
            let [from, to] = columns.ends.map(|column| row.cell(column));
            // Without a header nothing tells which cell of a row is the odd one.
            let is_shifted = self.header.is_none() && self.width > 3 && columns.weight >= Some(row.cells.len());
            if row.cells.len() > self.width || is_shifted {
                return Err(ReadingProblem::ColumnCount {
                    line: row.line,
                    expected: self.width,
                    found: row.cells.len(),
                });
            }
            let weight = match columns.weight.map(|column| row.cell(column)) {
                Some("") => return Err(ReadCause::MissingWeight.at(row.line, &format!("{from} → {to}")).into()),
                text => text.map(|text| weight(text, row.line)).transpose()?,
            };
            builder.named_edge(from, to, weight, row.line)?;
            if columns.direction.is_some_and(|column| is_one_of(row.cell(column), TWO_WAY)) {
                builder.named_edge(to, from, weight, row.line)?;
            }
        }
        let direction = if columns.direction.is_some() { Direction::Stated } else { builder.listed_direction() };
        // The rows of a small map seldom join into one graph.
        let fit = if fit == Fit::Possible && !builder.is_connected() { Fit::Unlikely } else { fit };
        let assumptions = self.assumptions(columns, others);
        each(builder.finish(TextFormat::EdgeList, fit, direction), |graph| {
            graph.assumptions.extend(assumptions.clone())
        })
    }

    fn assumptions(&self, Columns { ends, weight, direction }: Columns, others: &[usize]) -> Vec<Assumption> {
        let name = |column: usize| match self.header.map(|header| header.cell(column)) {
            Some(name) if !name.is_empty() => excerpt(name),
            _ => (column + 1).to_string(),
        };
        let unused = others.iter().copied().filter(|&column| Some(column) != weight).map(name).collect::<Vec<_>>();
        let is_usual = self.header.is_none() && ends == [0, 1] && unused.is_empty();
        let columns = Assumption::Columns { from: name(ends[0]), to: name(ends[1]), weight: weight.map(name), unused };
        let direction = direction.map(|column| Assumption::DirectionColumn { name: name(column) });
        (!is_usual).then_some(columns).into_iter().chain(direction).collect()
    }
}

#[derive(Clone, Copy)]
struct Columns {
    ends: [usize; 2],
    weight: Option<usize>,
    direction: Option<usize>,
}
