//! What may stand above or below the rows of a graph: values of h, and the two ends.

use crate::estimates::Estimate;
use crate::found::ReadingProblem;
use crate::text::{Row, given_number, is_name, is_number, width};

/// Cuts off a second table, of a name and a number, that stands under a wider one; it may have a header.
pub fn split_rows<'a>(rows: &'a [Row<'a>]) -> Result<(&'a [Row<'a>], Vec<Estimate>), ReadingProblem> {
    let is_estimate = |row: &&Row<'_>| matches!(row.cells[..], [name, h] if is_name(name) && is_number(h));
    let count = rows.iter().rev().take(astar_core::limits::VERTICES).take_while(is_estimate).count();
    let (mut above, below) = rows.split_at(rows.len() - count);
    if let [before @ .., header] = above
        && header.cells.len() <= 2
        && !header.cells.iter().any(|cell| is_number(cell))
    {
        above = before;
    }
    // A matrix's last rows may be this short too, but only its header has named them before.
    let is_vertex = |row: &Row<'_>| {
        above
            .iter()
            .skip(1)
            .chain(above.first().filter(|top| top.cells.iter().any(|cell| is_number(cell))))
            .any(|edge| edge.cells.iter().take(3).any(|cell| *cell == row.cell(0)))
    };
    if count < 2 || !below.iter().take(3).all(is_vertex) || width(above) < 3 {
        return Ok((rows, Vec::new()));
    }
    let estimate = |row: &Row<'_>| Ok((row.cell(0).to_owned(), given_number(row.cell(1), row.line)?));
    Ok((above, below.iter().map(estimate).collect::<Result<_, ReadingProblem>>()?))
}

/// Cuts off the names of two vertices, on one row or two, that stand before or after edges with weights.
pub fn split_ends<'a>(rows: &'a [Row<'a>]) -> Option<(&'a [Row<'a>], [&'a str; 2])> {
    let cuts = (1..=2).filter(|count| count + 2 <= rows.len()).flat_map(|count| {
        let (edges, below) = rows.split_at(rows.len() - count);
        [rows.split_at(count), (below, edges)]
    });
    cuts.into_iter().find_map(|(ends, edges)| {
        let names: [&str; 2] = ends.iter().flat_map(|row| row.cells.clone()).collect::<Vec<_>>().try_into().ok()?;
        let is_edge = |row: &Row<'_>| row.cells.len() == 3 && is_name(row.cell(0)) && is_name(row.cell(1));
        let is_vertex = |name: &&str| edges.iter().any(|edge| edge.cells[..2].contains(name));
        (edges.iter().all(is_edge) && names.iter().all(is_vertex)).then_some((edges, names))
    })
}
