//! Rows of cells, whether from a spreadsheet or from a list in a program, and the converters that they go to.

use astar_core::{Error, ReadCause};

use super::candidate::{Attempts, Fit, each};
use super::labels::Labels;
use super::{Assumption, ReadingProblem, column_names, cost_table, edge_table, estimates, matrix, maze};

#[derive(Clone)]
pub struct Row<'a> {
    pub line: u32,
    /// Trimmed and unquoted, without the empty ones at the end.
    pub cells: Vec<&'a str>,
}

impl<'a> Row<'a> {
    pub fn cell(&self, column: usize) -> &'a str {
        self.cells.get(column).copied().unwrap_or_default()
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Origin {
    /// Separated by spaces, so that no cell is empty.
    Spaced,
    /// Separated by a sign, so that a short row ends in empty cells.
    Delimited,
    Code,
}

impl Origin {
    /// The number of a nameless matrix's first vertex.
    pub fn first_vertex(self) -> u32 {
        u32::from(self != Origin::Code)
    }
}

pub fn width(rows: &[Row<'_>]) -> usize {
    rows.iter().map(|row| row.cells.len()).max().unwrap_or(0)
}

/// The number of cells in each row, if they all have the same.
pub fn even_width(rows: &[Row<'_>]) -> Result<usize, Error> {
    let expected = rows.first().ok_or_else(|| ReadCause::Empty.overall())?.cells.len();
    match rows.iter().find(|row| row.cells.len() != expected) {
        Some(row) => {
            Err(ReadCause::Ragged { expected: expected as u32, found: row.cells.len() as u32 }.at(row.line, ""))
        }
        None => Ok(expected),
    }
}

/// Every reading of a table: as a list of edges, as a matrix, and as a map.
pub fn read(rows: &[Row<'_>], origin: Origin) -> Attempts {
    let read = || -> Result<Attempts, ReadingProblem> {
        let (rows, estimates) = estimates::split_rows(rows)?;
        let mut attempts = read_without_estimates(rows, origin);
        attempts.candidates.iter_mut().try_for_each(|graph| estimates::apply(graph, &estimates, None))?;
        Ok(attempts)
    };
    read().unwrap_or_else(|problem| Err(problem).into())
}

fn read_without_estimates(rows: &[Row<'_>], origin: Origin) -> Attempts {
    if rows.first().is_some_and(column_names::is_header) {
        return edge_table::read(rows).into();
    }
    let mut attempts = Attempts::default();
    match Labels::of(rows, origin) {
        Some(labels) => {
            attempts.add(matrix::read_labelled(&labels, origin));
            if !labels.name_vertices() {
                let is_matrix = attempts.best_fit() == Some(Fit::Likely);
                attempts.add(each(cost_table::read(&labels.body), |map| {
                    map.assumptions.insert(0, Assumption::LabelsSkipped);
                    map.fit = if is_matrix { Fit::Unlikely } else { map.fit };
                }));
                attempts.add(edge_table::read(rows));
                // The labels may be weights that happen to count up.
                attempts.add(each(matrix::read(rows, origin), |graph| graph.fit = Fit::Unlikely));
            }
        }
        None => {
            attempts.add(maze::read_cells(rows));
            attempts.add(matrix::read(rows, origin));
            let (edges, costs) = (edge_table::read(rows), cost_table::read(rows));
            for found in if edge_table::has_names(rows) { [edges, costs] } else { [costs, edges] } {
                attempts.add(found);
            }
        }
    }
    attempts
}
