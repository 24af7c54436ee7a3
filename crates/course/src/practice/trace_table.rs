//! `trace-table`: fill in the trace table of a named algorithm on a small graph.
//!
//! The easy level has breadth-first or greedy search, the middle one Dijkstra's algorithm, and the hard one A*.

use std::fmt::Write;

use serde::Serialize;
use tsify::Tsify;

use super::numbers::{units, whole};
use super::strip::Strip;
use super::{Dice, Generated, Kind, Question, first_fitting};
use crate::answers::{TableGrade, grade_table, table_answer};
use crate::{Query, QueueEntry, Recording, TraceRow};
use astar_core::{Algorithm, Cost, Edge, Graph, GraphSpace, NodeId, Space, TieBreak};

/// None of them is f, g or h.
const NAMES: [char; 6] = ['a', 'b', 'c', 'd', 'e', 'k'];

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct TraceTableTask {
    pub graph: String,
    pub query: Query,
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum TraceTableAsk {
    /// The reply is as [`grade_table`] reads it.
    Table,
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum TraceTableStep {
    Row { row: TraceTableRow },
    Goal { number: usize, path: Vec<NodeId>, cost: Cost },
}

/// One expansion, and what becomes of each neighbour that is not closed.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct TraceTableRow {
    pub number: usize,
    pub expanded: QueueEntry,
    /// Another entry had the same priority.
    pub is_tied: bool,
    pub added: Vec<QueueEntry>,
    pub improved: Vec<QueueEntry>,
    pub unchanged: Vec<NodeId>,
}

impl Kind for TraceTableTask {
    type Ask = TraceTableAsk;
    type Step = TraceTableStep;
    type Finding = TableGrade;
}

impl Generated for TraceTableTask {
    const NAME: &'static str = "trace-table";

    fn generate(dice: &mut Dice, level: u32) -> (Self, Vec<Question<Self>>) {
        let algorithm = match level {
            0 => dice.pick(&[Algorithm::Bfs, Algorithm::Greedy]),
            1 => Algorithm::Dijkstra,
            _ => Algorithm::AStar,
        };
        first_fitting(|| attempt(dice, algorithm))
    }
}

fn attempt(dice: &mut Dice, algorithm: Algorithm) -> Option<(TraceTableTask, Vec<Question<TraceTableTask>>)> {
    let text = draw_ladder(dice, algorithm)?;
    let graph = Graph::parse(&text).ok()?;
    let goal = graph.vertices().len() as NodeId - 1;
    let query = Query { goal, algorithm: Some(algorithm), tie_break: Some(TieBreak::Name), ..Query::default() };
    let record = |query: &Query| Some(query.record(GraphSpace::new(&graph, goal).ok()?).ok()?.finished());
    let recording = record(&query)?;
    let table = recording.table(0..usize::MAX, usize::MAX);
    let mut rows: Vec<_> = table.windows(2).filter_map(|pair| explain(&recording, &pair[0], &pair[1])).collect();
    let last = rows.pop()?;

    // Each task has what is particular to its algorithm, so that the rule of another one does not pass.
    let differs_from = |other| {
        record(&Query { algorithm: Some(other), ..query.clone() })
            .is_some_and(|other| !other.order().eq(recording.order()))
    };
    let goal_waits = rows.iter().rev().skip(1).any(|row| row.added.iter().any(|entry| entry.node == goal));
    let (improves, keeps) =
        (rows.iter().any(|row| !row.improved.is_empty()), rows.iter().any(|row| !row.unchanged.is_empty()));
    let fits = match algorithm {
        Algorithm::Bfs => goal_waits && differs_from(Algorithm::Dijkstra),
        Algorithm::Greedy => rows.len() >= 4 && !improves && differs_from(Algorithm::AStar),
        Algorithm::Dijkstra => goal_waits && improves && keeps && differs_from(Algorithm::Bfs),
        _ => (5..=6).contains(&rows.len()) && goal_waits && improves && keeps && differs_from(Algorithm::Dijkstra),
    };
    fits.then_some(())?;

    let outcome = recording.outcome();
    let end = TraceTableStep::Goal { number: last.number, path: outcome.path, cost: outcome.cost? };
    let solution = rows.into_iter().map(|row| TraceTableStep::Row { row }).chain([end]).collect();
    let question = Question::text(TraceTableAsk::Table, solution, table_answer(&recording), move |reply| {
        Ok(grade_table(&recording, reply).into())
    });
    Some((TraceTableTask { graph: text, query }, vec![question]))
}

fn explain(recording: &Recording, before: &TraceRow, after: &TraceRow) -> Option<TraceTableRow> {
    let expanded = after.expanded.clone()?;
    let is_rival = |entry: &QueueEntry| !entry.stale && entry.node != expanded.node && entry.f == expanded.f;
    let is_tied = recording.rules().algorithm.compares_costs() && before.queue.iter().any(is_rival);
    let (mut added, mut improved, mut unchanged) = (Vec::new(), Vec::new(), Vec::new());
    let mut neighbours = Vec::new();
    recording.space().moves(expanded.node, |node, _| neighbours.push(node));
    // Those that join a queue are told in the order in which they stand there.
    for entry in after.queue.iter().filter(|entry| !entry.stale && neighbours.contains(&entry.node)) {
        match before.queue.iter().find(|old| old.node == entry.node && !old.stale) {
            None => added.push(entry.clone()),
            Some(old) if entry.g < old.g => improved.push(entry.clone()),
            Some(_) => unchanged.push(entry.node),
        }
    }
    Some(TraceTableRow { number: after.number, expanded, is_tied, added, improved, unchanged })
}

/// Two rows of vertices between s and t, joined by rungs and diagonals.
/// The names are shuffled, so that the alphabet says nothing of the distance.
fn draw_ladder(dice: &mut Dice, algorithm: Algorithm) -> Option<String> {
    let columns = if algorithm == Algorithm::AStar { 3 } else { 2 };
    let goal = 2 * columns + 1;
    let mut pairs = vec![(0, 1), (0, 2), (goal - 2, goal), (goal - 1, goal)];
    for top in (1..goal).step_by(2) {
        let bottom = top + 1;
        pairs.push(dice.pick(&[(top, bottom), (bottom, top)]));
        if top + 2 < goal {
            pairs.extend([(top, top + 2), (bottom, bottom + 2), dice.pick(&[(top, bottom + 2), (bottom, top + 2)])]);
        }
    }
    let edges: Vec<_> = pairs.iter().map(|&(from, to)| Edge { from, to, weight: whole(dice.between(1, 8)) }).collect();
    // The true remainders over cheaper edges are consistent.
    let cheaper = |edge: &Edge| Edge { weight: whole(dice.between(1, units(edge.weight))), ..*edge };
    let mut h =
        Strip { edges: edges.iter().map(cheaper).collect(), h: vec![Cost::ZERO; goal as usize + 1] }.remainders()?;
    if algorithm == Algorithm::Greedy {
        // With those it would never turn back.
        h[..goal as usize].iter_mut().for_each(|h| *h = whole(dice.between(1, units(*h))));
    }
    let letters = dice.several(2 * columns, &NAMES.map(u32::from)[..2 * columns as usize]);
    let names: Vec<char> =
        ['s'].into_iter().chain(letters.into_iter().filter_map(char::from_u32)).chain(['t']).collect();

    let mut text = String::new();
    for (vertex, (name, h)) in (0_u32..).zip(names.iter().zip(h)) {
        // The ends stand close, which leaves a phone room for the arrows between the columns.
        let x = (100 * vertex.div_ceil(2)).saturating_sub(60).min(100 * columns - 20);
        let y = if vertex == 0 || vertex == goal { 70 } else { 140 * (1 - vertex % 2) };
        _ = write!(text, "{name} @ {x} {y}; h({name}) = {h}; ");
    }
    for Edge { from, to, weight } in edges {
        _ = write!(text, "{} -> {} {weight}; ", names[from as usize], names[to as usize]);
    }
    Some(text + "start s; goal t")
}
