//! Values of h that a text gives beside its graph.

use astar_core::unstable::read_parts::given_number;
use astar_core::{Cost, Graph};

use super::candidate::{Candidate, World};
use super::entry::{is_name, is_number};
use super::graph_builder::tidy;
use super::table::{Row, width};
use super::{Assumption, ReadingProblem};

/// A vertex's name and its h.
pub type Estimate = (String, Cost);

/// Gives a graph the values of those vertices that it has; `source` is the variable that holds them.
pub fn apply(candidate: &mut Candidate, estimates: &[Estimate], source: Option<String>) -> Result<(), ReadingProblem> {
    let (World::Graph(graph), false) = (&candidate.world, estimates.is_empty()) else { return Ok(()) };
    let mut vertices = graph.vertices().to_vec();
    let mut is_missing = vec![true; vertices.len()];
    for (vertex, h) in estimates.iter().filter_map(|(name, h)| Some((graph.find(&tidy(name))? as usize, *h))) {
        (vertices[vertex].h, is_missing[vertex]) = (h, false);
    }
    candidate.world = World::Graph(Graph::new(vertices, graph.edges().to_vec())?);
    candidate.own_text = None;
    let missing = is_missing.into_iter().filter(|&is_missing| is_missing).count();
    candidate.assumptions.push(Assumption::Estimates { name: source, missing });
    Ok(())
}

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
