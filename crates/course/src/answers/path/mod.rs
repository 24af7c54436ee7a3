//! A path, typed as a reply or printed by a program: as names, cell numbers, pairs or moves.

mod cells;
mod judge;
mod output;
mod printed;
mod walk;

use astar_core::NodeId;

use super::nodes::{Names, all_found, are_pairs};
use super::{Certainty, Reading, Unreadable, spell_nodes};
use crate::AnySpace;
pub use cells::PathNotation;
pub use judge::{PathFault, PathVerdict, judge_path, path_cost};
use output::Output;
pub use output::says_no_path;
pub use printed::{AnswerReport, PrintedCost, judge_answer};
pub use walk::PrintedPath;

/// The paths that a reply may mean, the likeliest first, each in the order in which it is written. Never none.
///
/// A task's picture numbers its cells, so a bare list of numbers is a list of cells. Anything else is read as the lab
/// reads a program's output.
pub fn read_paths(space: &AnySpace, ends: [NodeId; 2], reply: &str) -> Result<Vec<Vec<NodeId>>, Unreadable> {
    let listed = all_found(Names::of(space).stops(reply));
    let has_pairs = matches!(space, AnySpace::Map(_))
        && (are_pairs(reply.split([')', ']', '}', '\n'])) || are_pairs(reply.split([' ', ';', '>', '→'])));
    let is_sound = |nodes: &[NodeId]| path_cost(space, nodes).is_ok() && nodes.last() == Some(&ends[1]);
    if listed.as_ref().is_ok_and(|nodes| !has_pairs || is_sound(nodes)) {
        return Ok(vec![listed?]);
    }
    let mut walks = Output::of(reply).map(|output| walk::walks(&output.path, space, ends)).unwrap_or_default();
    walks.retain(|walk| match walk.notation {
        PathNotation::Pairs { .. } => has_pairs,
        PathNotation::CellNumbers { counted_from } => counted_from == 0 && !has_pairs,
        PathNotation::Moves | PathNotation::Names => true,
    });
    let mut paths = Vec::new();
    for walk in walk::best(walks, space, ends) {
        match all_found(walk.written) {
            Ok(nodes) if !paths.contains(&nodes) => paths.push(nodes),
            Err(cause) if paths.is_empty() => return Err(cause),
            _ => {}
        }
    }
    if paths.is_empty() { Ok(vec![listed?]) } else { Ok(paths) }
}

/// Nothing for a reply that names no path.
pub fn reading(space: &AnySpace, ends: [NodeId; 2], reply: &str) -> Option<Reading> {
    let paths = read_paths(space, ends, reply).ok().filter(|paths| !paths[0].is_empty())?;
    Some(Reading {
        certainty: if paths.len() > 1 { Certainty::Unclear } else { Certainty::Sure },
        spellings: paths.iter().map(|nodes| spell_nodes(space, nodes)).collect(),
        nodes: paths[0].clone(),
    })
}
