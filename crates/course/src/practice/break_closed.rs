//! `break-closed`: an admissible h, zero at the goal, with which a closed set misses the shortest path.

use serde::Serialize;
use tsify::Tsify;

use super::strip::Strip;
use super::{Dice, Generated, Grade, Kind, Question, first_fitting};
use crate::answers::number::{not_a_number, read_given_number};
use astar_core::{Cost, EventKind, FormulaError, NodeId};

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct BreakClosedTask {
    pub graph: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum BreakClosedAsk {
    /// The reply is each vertex's h, with semicolons between.
    Estimates,
}

/// Both searches on the graph with the student's h.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct BreakClosedRuns {
    pub graph: String,
    pub closed: Cost,
    pub reopened: Cost,
}

/// `held` waits in the heap while `early` is closed with too large a g.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum BreakClosedStep {
    Remainders,
    Trap { held: NodeId, early: NodeId, closed_g: Cost, best_g: Cost },
    Raise { held: NodeId, h: Cost },
    Run { early: NodeId, runs: BreakClosedRuns },
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum BreakClosedFinding {
    Broken {
        runs: BreakClosedRuns,
    },
    Goal {
        graph: String,
        goal: NodeId,
        h: Cost,
    },
    Overestimates {
        graph: String,
        vertex: NodeId,
        h: Cost,
        remainder: Cost,
    },
    Consistent {
        runs: BreakClosedRuns,
    },
    Harmless {
        runs: BreakClosedRuns,
    },
    /// An improvement for `vertex` is lost, and the path does not need it.
    OffPath {
        vertex: NodeId,
        runs: BreakClosedRuns,
    },
}

impl Kind for BreakClosedTask {
    const ALLOWS_TRIALS: bool = true;
    type Ask = BreakClosedAsk;
    type Step = BreakClosedStep;
    type Finding = BreakClosedFinding;
}

impl Generated for BreakClosedTask {
    const NAME: &'static str = "break-closed";

    fn generate(dice: &mut Dice, level: u32) -> (Self, Vec<Question<Self>>) {
        first_fitting(|| attempt(dice, level))
    }
}

/// The key holds one vertex back with its whole remainder, and leaves h = 0 elsewhere.
fn attempt(dice: &mut Dice, level: u32) -> Option<(BreakClosedTask, Vec<Question<BreakClosedTask>>)> {
    let blank = Strip::draw(dice, level);
    let remainders = blank.remainders()?;
    let held = dice.between(1, blank.goal() - 1);
    let mut solved = blank.clone();
    solved.h[held as usize] = remainders[held as usize];
    let BreakClosedFinding::Broken { runs } = judge(&solved)?.finding? else { return None };
    let recording = solved.search(false)?;
    let discarded = recording.events().iter().find(|event| event.kind == EventKind::Discarded)?;
    // The worked solution says that the shortest path runs through both vertices.
    let path = solved.search(true)?.outcome().path;
    let is_on_path = discarded.g + remainders[discarded.node as usize] == remainders[0];
    (is_on_path && path.contains(&held) && path.contains(&discarded.node)).then_some(())?;
    let closed_g = recording.facts(&recording.cursor_at(usize::MAX), discarded.node).g?;
    let solution = vec![
        BreakClosedStep::Remainders,
        BreakClosedStep::Trap { held, early: discarded.node, closed_g, best_g: discarded.g },
        BreakClosedStep::Raise { held, h: remainders[held as usize] },
        BreakClosedStep::Run { early: discarded.node, runs },
    ];
    let key = solved.h.iter().map(Cost::to_string).collect::<Vec<_>>().join(";");
    let task = BreakClosedTask { graph: blank.text() };
    let judge = move |reply: &str| judge(&read(&blank, reply)?).ok_or_else(|| not_a_number(reply));
    Some((task, vec![Question::text(BreakClosedAsk::Estimates, solution, key, judge)]))
}

fn read(blank: &Strip, reply: &str) -> Result<Strip, FormulaError> {
    let h = reply.split(';').map(read_given_number).collect::<Result<Vec<_>, _>>()?;
    if h.len() == blank.h.len() { Ok(Strip { h, edges: blank.edges.clone() }) } else { Err(not_a_number(reply)) }
}

fn judge(strip: &Strip) -> Option<Grade<BreakClosedFinding>> {
    use BreakClosedFinding::*;
    let (checked, closed) = (strip.audit()?, strip.search(false)?);
    let (audit, goal) = (checked.audit(), strip.goal());
    let (found, reopened) = (closed.outcome().cost?, strip.search(true)?.outcome().cost?);
    let discarded = closed.events().iter().find(|event| event.kind == EventKind::Discarded);
    let (graph, h) = (strip.text(), |vertex: NodeId| strip.h[vertex as usize]);
    let runs = BreakClosedRuns { graph: graph.clone(), closed: found, reopened };
    Some(match (audit.overestimates.first(), discarded) {
        _ if h(goal) != Cost::ZERO => Grade::wrong(Goal { graph, goal, h: h(goal) }),
        (Some(&vertex), _) => {
            Grade::wrong(Overestimates { graph, vertex, h: h(vertex), remainder: checked.remainder(vertex)? })
        }
        _ if audit.is_consistent() => Grade::wrong(Consistent { runs }),
        (_, Some(_)) if found > reopened => Grade::right(Broken { runs }),
        (_, Some(event)) => Grade::partly(OffPath { vertex: event.node, runs }),
        (_, None) => Grade::partly(Harmless { runs }),
    })
}
