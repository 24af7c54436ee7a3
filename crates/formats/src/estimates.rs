//! Values of h that a text gives beside its graph.

use astar_core::{Cost, Graph};

use crate::found::{Assumption, Candidate, ReadingProblem, World};
use crate::text::single_spaced;

/// A vertex's name and its h.
pub type Estimate = (String, Cost);

/// Gives a graph the values of those vertices that it has; `source` is the variable that holds them.
pub fn apply(candidate: &mut Candidate, estimates: &[Estimate], source: Option<String>) -> Result<(), ReadingProblem> {
    let (World::Graph(graph), false) = (&candidate.world, estimates.is_empty()) else { return Ok(()) };
    let mut vertices = graph.vertices().to_vec();
    let mut is_missing = vec![true; vertices.len()];
    for (vertex, h) in estimates.iter().filter_map(|(name, h)| Some((graph.find(&single_spaced(name))? as usize, *h))) {
        (vertices[vertex].h, is_missing[vertex]) = (h, false);
    }
    candidate.world = World::Graph(Graph::new(vertices, graph.edges().to_vec())?);
    candidate.own_text = None;
    let missing = is_missing.into_iter().filter(|&is_missing| is_missing).count();
    candidate.assumptions.push(Assumption::Estimates { name: source, missing });
    Ok(())
}
