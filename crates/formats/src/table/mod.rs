//! Rows of cells, whether from a spreadsheet or from a list in a program, and the converters that they go to.

pub mod costs;
pub mod edges;
mod entry;
mod extras;
mod labels;
pub mod matrix;
mod origin;

use crate::found::{Assumption, Attempts, EndSign, Fit, Found, ReadingProblem, World, each};
use crate::text::{Row, is_number};
use crate::{columns, ends, estimates, maze};
use astar_core::Error;
use labels::Labels;

pub use origin::Origin;

/// Every reading of a table: as a list of edges, as a matrix, and as a map.
pub fn read(rows: &[Row<'_>], origin: Origin) -> Attempts {
    let read = || -> Result<Attempts, ReadingProblem> {
        let (rows, estimates) = extras::split_rows(rows)?;
        let mut attempts = read_without_estimates(rows, origin);
        if attempts.candidates.is_empty() {
            attempts.add(read_beside_ends(rows));
        }
        attempts.candidates.iter_mut().try_for_each(|graph| estimates::apply(graph, &estimates, None))?;
        Ok(attempts)
    };
    read().unwrap_or_else(|problem| Err(problem).into())
}

fn read_without_estimates(rows: &[Row<'_>], origin: Origin) -> Attempts {
    if rows.first().is_some_and(columns::is_header) {
        return edges::read(rows).into();
    }
    let mut attempts = Attempts::default();
    match Labels::of(rows, origin) {
        Some(labels) if labels.name_vertices() && !columns::names_places(&rows[0]) => {
            attempts.add(matrix::read_labelled(&labels, origin));
        }
        _ if rows.first().is_some_and(columns::names_places) => attempts.add(Err(ReadingProblem::OnlyPlaces)),
        _ if edges::outgrow_a_map(rows) => attempts.add(edges::read(rows)),
        Some(labels) => {
            attempts.add(matrix::read_labelled(&labels, origin));
            let is_matrix = attempts.best_fit() == Some(Fit::Likely);
            attempts.add(each(costs::read(&labels.body), |map| {
                map.assumptions.insert(0, Assumption::LabelsSkipped);
                map.fit = if is_matrix { Fit::Unlikely } else { map.fit };
                map.is_doubtful |= !labels.count_columns();
            }));
            attempts.add(edges::read(rows));
            // The labels may be weights that happen to count up.
            attempts.add(each(matrix::read(rows, origin), |graph| graph.fit = Fit::Unlikely));
        }
        None => {
            let has_names = edges::has_names(rows);
            let has_weights = has_names && rows.iter().all(|row| row.cells.len() == 3 && is_number(row.cell(2)));
            if !has_weights {
                attempts.add(maze::read_cells(rows));
            }
            attempts.add(matrix::read(rows, origin));
            let edges = edges::read(rows);
            // Edges that are too many do not thereby become a map.
            let are_too_many = matches!(edges, Err(ReadingProblem::Engine { problem: Error::GraphSize { .. } }));
            let costs = each(costs::read(rows), |map| map.fit = if are_too_many { Fit::Unlikely } else { map.fit });
            for found in if has_names || are_too_many { [edges, costs] } else { [costs, edges] } {
                attempts.add(found);
            }
        }
    }
    attempts
}

/// A row of two names among edges may as well be an edge that lacks its weight.
fn read_beside_ends(rows: &[Row<'_>]) -> Found {
    let Some((rows, names)) = extras::split_ends(rows) else { return Ok(Vec::new()) };
    each(edges::read(rows), |candidate| {
        let World::Graph(graph) = &candidate.world else { return };
        let nodes = names.map(|name| graph.find(name));
        for (end, node) in nodes.into_iter().enumerate() {
            ends::imply(candidate, end, node, EndSign::Line);
        }
        candidate.fit = Fit::Unlikely;
    })
}
