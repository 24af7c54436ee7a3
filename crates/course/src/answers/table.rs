//! A trace table as a student fills it in, and its first wrong row.
//!
//! A reply has a line for each expansion: the node, a tab, and the queue after it. Stale entries may be listed or left
//! out. Only a breadth-first queue must be in order; a stack may be written from either end. The goal's row needs no queue.

use astar_core::{Algorithm, Cost, NodeId, Score, Space};
use serde::Serialize;
use tsify::Tsify;

use super::nodes::{Unreadable, read_entries, read_nodes};
use super::{Grade, WrongPick, diagnose_pick};
use crate::{QueueEntry, Recording, TraceRow};

/// Rows count from 1.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum TableGrade {
    Right,
    Wrong {
        row: usize,
        fault: TableFault,
    },
    Unreadable {
        row: usize,
        cause: Unreadable,
    },
    /// The row has no node, or several, or no queue though more rows follow.
    Unfilled {
        row: usize,
    },
    /// All is right so far, but the search goes on, and this row is the first that is not complete.
    Unfinished {
        row: usize,
    },
}

impl From<TableGrade> for Grade<TableGrade> {
    fn from(found: TableGrade) -> Self {
        match found {
            TableGrade::Right => Grade::right(found),
            TableGrade::Wrong { .. } => Grade::wrong(found),
            TableGrade::Unfinished { .. } => Grade::unfinished(found),
            TableGrade::Unreadable { .. } | TableGrade::Unfilled { .. } => Grade::unreadable(found),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum TableFault {
    Pick {
        pick: WrongPick,
    },
    /// `is_new` if this very expansion queued it.
    Missing {
        node: NodeId,
        expanded: NodeId,
        is_new: bool,
    },
    /// It is in the student's queue, but was expanded.
    Closed {
        node: NodeId,
    },
    NotReached {
        node: NodeId,
    },
    Repeated {
        node: NodeId,
    },
    Value {
        given: Cost,
        entry: QueueEntry,
        h: Score,
        cause: ValueCause,
    },
    /// The right nodes in a wrong order.
    Order {
        first: NodeId,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum ValueCause {
    /// The number from before a cheaper path was found.
    NotImproved,
    /// The number of a dearer path, which the search refused.
    Worsened,
    OnlyG,
    OnlyH,
    /// g + h where the algorithm takes one of them.
    Sum,
    /// The last move's cost in place of g.
    OnlyLastMove,
    /// The parent's f in place of its g.
    ParentsF,
    Unknown,
}

/// A node, with its priority where the algorithm has one.
type Listed = (NodeId, Option<Cost>);

pub fn grade_table(recording: &Recording, reply: &str) -> TableGrade {
    let lines: Vec<&str> = reply.trim_end().lines().collect();
    let read = |(index, line): (usize, &&str)| read_row(recording, index + 1, line, index + 1 == lines.len());
    let given: Vec<_> = match lines.iter().enumerate().map(read).collect() {
        Ok(given) => given,
        Err(grade) => return grade,
    };
    if given.is_empty() {
        return TableGrade::Unfilled { row: 1 };
    }
    let rows = recording.table(0..given.len() + 2, usize::MAX);
    for (row, (node, queue)) in (1..).zip(&given) {
        let fault = match diagnose_pick(recording, row, *node) {
            Some(pick) => Some(TableFault::Pick { pick }),
            None if recording.space().is_goal(*node) => None,
            None => queue_fault(recording, &rows[row - 1], &rows[row], queue),
        };
        let is_blank = lines[row - 1].split_once('\t').is_none_or(|(_, queue)| queue.trim().is_empty());
        if is_blank && matches!(fault, Some(TableFault::Missing { .. })) {
            return TableGrade::Unfinished { row };
        }
        if let Some(fault) = fault {
            return TableGrade::Wrong { row, fault };
        }
    }
    if rows.len() == given.len() + 1 { TableGrade::Right } else { TableGrade::Unfinished { row: given.len() + 1 } }
}

/// A right reply.
pub fn table_answer(recording: &Recording) -> String {
    let (space, has_numbers) = (recording.space(), recording.rules().algorithm.compares_costs());
    let entry = |entry: &QueueEntry| match has_numbers {
        true => format!("{}: {}", space.name(entry.node), Cost::from_f64(entry.f.to_f64())),
        false => space.name(entry.node),
    };
    let line = |row: &TraceRow| {
        let node = row.expanded.as_ref()?.node;
        let queue: Vec<String> = row.queue.iter().filter(|entry| !entry.stale).map(entry).collect();
        Some(format!("{}\t{}", space.name(node), if space.is_goal(node) { String::new() } else { queue.join("; ") }))
    };
    recording.table(1..usize::MAX, usize::MAX).iter().filter_map(line).collect::<Vec<_>>().join("\n")
}

fn read_row(recording: &Recording, row: usize, line: &str, is_last: bool) -> Result<(NodeId, Vec<Listed>), TableGrade> {
    let (space, unreadable) = (recording.space(), |cause| TableGrade::Unreadable { row, cause });
    let (name, queue) = line.split_once('\t').unwrap_or((line, ""));
    let [node] = read_nodes(space, name).map_err(unreadable)?[..] else { return Err(TableGrade::Unfilled { row }) };
    if space.is_goal(node) {
        return Ok((node, Vec::new()));
    }
    if queue.trim().is_empty() && !is_last {
        return Err(TableGrade::Unfilled { row });
    }
    let listed = if recording.rules().algorithm.compares_costs() {
        read_entries(space, queue).map_err(unreadable)?.into_iter().map(|(node, f)| (node, Some(f))).collect()
    } else {
        read_nodes(space, queue).map_err(unreadable)?.into_iter().map(|node| (node, None)).collect()
    };
    Ok((node, listed))
}

/// To a millionth, which is all that can be typed.
fn is_close(given: Cost, f: Score) -> bool {
    given == Cost::from_f64(f.to_f64())
}

fn queue_fault(recording: &Recording, before: &TraceRow, row: &TraceRow, given: &[Listed]) -> Option<TableFault> {
    let (stale, mut unlisted): (Vec<&QueueEntry>, Vec<_>) = row.queue.iter().partition(|entry| entry.stale);
    unlisted.extend(stale);
    let mut extra = Vec::new();
    for &(node, f) in given {
        match unlisted.iter().position(|entry| entry.node == node && f.is_none_or(|f| is_close(f, entry.f))) {
            Some(index) => _ = unlisted.remove(index),
            None => extra.push((node, f)),
        }
    }
    let missing = |node: NodeId| unlisted.iter().copied().find(|entry| !entry.stale && entry.node == node);
    // A node that is listed with a wrong number, or only with its stale one.
    let wrong_number = extra.iter().chain(given).find_map(|&(node, f)| Some((f?, missing(node)?)));
    if let Some((given, entry)) =
        wrong_number.filter(|&(_, entry)| !recording.is_tree() || extra.iter().any(|listed| listed.0 == entry.node))
    {
        let h = recording.rules().weight_of_h() * recording.space().estimate(entry.node);
        return Some(TableFault::Value {
            given,
            entry: entry.clone(),
            h,
            cause: value_cause(recording, before, row, given, entry),
        });
    }
    if let Some(&(node, _)) = extra.first() {
        return Some(if row.queue.iter().any(|entry| entry.node == node && !entry.stale) {
            TableFault::Repeated { node }
        } else if recording.order().take(row.number).any(|expanded| expanded == node) {
            TableFault::Closed { node }
        } else {
            TableFault::NotReached { node }
        });
    }
    if let Some(&entry) = unlisted.iter().find(|entry| !entry.stale) {
        let is_new = !before.queue.iter().any(|old| (old.node, old.g) == (entry.node, entry.g));
        return Some(TableFault::Missing { node: entry.node, expanded: row.expanded.as_ref()?.node, is_new });
    }
    let first = row.queue.iter().find(|entry| !entry.stale)?.node;
    (!is_in_order(recording.rules().algorithm, row, given)).then_some(TableFault::Order { first })
}

fn is_in_order(algorithm: Algorithm, row: &TraceRow, given: &[Listed]) -> bool {
    let follows = |nodes: &mut dyn Iterator<Item = &Listed>| {
        let mut nodes = nodes.map(|&(node, _)| node).peekable();
        row.queue.iter().all(|entry| nodes.next_if_eq(&entry.node).is_some() || entry.stale) && nodes.next().is_none()
    };
    match algorithm {
        Algorithm::Bfs => follows(&mut given.iter()),
        Algorithm::Dfs => follows(&mut given.iter()) || follows(&mut given.iter().rev()),
        _ => true,
    }
}

/// The slip that gives exactly the student's number, if one does.
fn value_cause(
    recording: &Recording,
    before: &TraceRow,
    row: &TraceRow,
    given: Cost,
    entry: &QueueEntry,
) -> ValueCause {
    let (space, rules) = (recording.space(), recording.rules());
    let h = space.estimate(entry.node);
    let gives = |g: Cost| is_close(given, rules.priority(g, h, 0));
    let was_queued = |entry: &QueueEntry| before.queue.iter().any(|old| (old.node, old.g) == (entry.node, entry.g));
    let last_move = row.expanded.as_ref().and_then(|parent| Some((parent, space.move_cost(parent.node, entry.node)?)));
    match last_move {
        _ if before.queue.iter().any(|old| old.node == entry.node && old.g > entry.g && gives(old.g)) => {
            ValueCause::NotImproved
        }
        Some((parent, cost)) if was_queued(entry) && gives(parent.g + cost) => ValueCause::Worsened,
        _ if given == entry.g => ValueCause::OnlyG,
        Some((_, cost)) if gives(cost) => ValueCause::OnlyLastMove,
        _ if given == h && rules.algorithm == Algorithm::AStar => ValueCause::OnlyH,
        _ if given == entry.g + h && rules.algorithm != Algorithm::AStar => ValueCause::Sum,
        Some((parent, cost))
            if rules.algorithm == Algorithm::AStar && gives(Cost::from_f64(parent.f.to_f64()) + cost) =>
        {
            ValueCause::ParentsF
        }
        _ => ValueCause::Unknown,
    }
}
