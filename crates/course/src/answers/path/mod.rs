//! A path, typed as a reply or printed by a program: as names, cell numbers, pairs or moves.

mod cells;
mod judge;
mod output;
mod printed;
mod walk;

use std::collections::HashSet;

use astar_core::NodeId;

use super::nodes::{Names, all_found, are_pairs};
use super::{Certainty, Reading, Unreadable, spell_nodes};
use crate::AnySpace;
pub use cells::PathNotation;
pub use judge::{PathFault, PathVerdict, is_cost, judge_path, path_cost};
use output::Output;
pub use output::{labelled_cost, says_no_path};
pub use printed::{AnswerReport, PrintedCost, judge_answer};
pub use walk::PrintedPath;
use walk::Walk;

/// The paths that a reply may mean, the likeliest first. Never none.
pub struct Paths {
    pub all: Vec<Vec<NodeId>>,
    /// The first as she wrote it, if it had to be turned round, renumbered, given its start or rid of a repeat.
    written: Option<Vec<NodeId>>,
}

/// A reply is taken as it is written, unless only the lab's reading of a program's output leads from the start to the goal.
pub fn read_paths(space: &AnySpace, ends: [NodeId; 2], reply: &str) -> Result<Paths, Unreadable> {
    let walks = || Output::of(reply).map(|output| walk::walks(&output.path, space, ends)).unwrap_or_default();
    let arrives = |nodes: &[NodeId]| {
        [nodes.first(), nodes.last()] == [Some(&ends[0]), Some(&ends[1])] && path_cost(space, nodes).is_ok()
    };
    let plain = as_written(space, ends, reply, walks);
    let mut mended = Vec::new();
    if !plain.as_ref().is_ok_and(|paths| arrives(&paths[0])) {
        mended = walk::best(walks(), space, ends);
        mended.retain(|walk| walk.arrives(space, ends));
    }
    let Some(first) = mended.first() else { return Ok(Paths { all: plain?, written: None }) };
    let written = Some(all_found(first.written.clone())?);
    Ok(Paths { all: distinct(mended.iter().map(Walk::nodes)), written })
}

/// A task's picture numbers its cells, so a bare list of numbers is a list of cells.
fn as_written(
    space: &AnySpace,
    ends: [NodeId; 2],
    reply: &str,
    walks: impl Fn() -> Vec<Walk>,
) -> Result<Vec<Vec<NodeId>>, Unreadable> {
    let listed = all_found(Names::of(space).stops(reply));
    let has_pairs = matches!(space, AnySpace::Map(_))
        && (are_pairs(reply.split([')', ']', '}', '\n'])) || are_pairs(reply.split([' ', ';', '>', '→'])));
    let is_sound = |nodes: &[NodeId]| path_cost(space, nodes).is_ok() && nodes.last() == Some(&ends[1]);
    if listed.as_ref().is_ok_and(|nodes| !has_pairs || is_sound(nodes)) {
        return Ok(vec![listed?]);
    }
    let mut walks = walks();
    walks.retain(|walk| match walk.notation {
        PathNotation::Pairs { .. } => has_pairs,
        PathNotation::CellNumbers { counted_from } => counted_from == 0 && !has_pairs,
        PathNotation::Moves | PathNotation::Names => true,
    });
    let mut found = walk::best(walks, space, ends).into_iter().map(|walk| all_found(walk.written));
    let first = found.next().unwrap_or(listed)?;
    Ok(distinct([first].into_iter().chain(found.flatten())))
}

fn distinct(paths: impl Iterator<Item = Vec<NodeId>>) -> Vec<Vec<NodeId>> {
    let mut seen = HashSet::new();
    paths.filter(|path| seen.insert(path.clone())).collect()
}

/// Nothing for a reply that names no path.
pub fn reading(space: &AnySpace, ends: [NodeId; 2], reply: &str) -> Option<Reading> {
    let Paths { all, written } = read_paths(space, ends, reply).ok().filter(|paths| !paths.all[0].is_empty())?;
    Some(Reading {
        certainty: match (all.len(), &written) {
            (1, None) => Certainty::Sure,
            (1, Some(_)) => Certainty::Likely,
            _ => Certainty::Unclear,
        },
        spellings: all.iter().map(|nodes| spell_nodes(space, nodes)).collect(),
        // Her next tap adds to these.
        nodes: written.unwrap_or_else(|| all[0].clone()),
    })
}
