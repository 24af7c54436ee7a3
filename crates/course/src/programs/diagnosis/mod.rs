//! Why a test failed. A cause is named only when a run shows it: nothing here reads her source.

mod dearer;
mod order;
mod queue;

use serde::{Deserialize, Serialize};
use serde_json::json;
use tsify::Tsify;

use super::exchange::{Interrupted, PythonFailure};
use super::input::{Cell, MapTest, NodeName, ProgramInput};
use super::labels::{self, Joining};
use super::report::{FailedTest, ProgramFault, TestSituation};
use super::samples::{self, Draws, EVEN};
use super::tester::Tester;
use queue::{Change, History};

const OBSERVED_STEPS: u32 = 4_000;
/// A small map on which any search has many choices, to learn her order from.
const PROBE: &str = ".f..s./rSs#.f/f.r#G./.s.##.";

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum ProgramCause {
    /// The node was queued with an estimate above its true remainder, and waited too long.
    Overestimate {
        node: NodeName,
        g: f64,
        h: f64,
        remainder: f64,
        is_squared: bool,
        counts_diagonals_twice: bool,
    },
    /// The priority depends on the distance to the goal and not on g.
    EstimateAlone {
        node: NodeName,
        priority: f64,
        g: f64,
    },
    /// The parent's whole priority is taken for its g.
    ParentPriority {
        node: NodeName,
        priority: f64,
        parent_priority: f64,
        parent_g: f64,
    },
    /// The priority counts the last step and forgets those before it.
    LastStepAlone {
        node: NodeName,
        priority: f64,
        g: f64,
    },
    StepsForCosts {
        node: NodeName,
        steps: u32,
        g: f64,
    },
    /// Nodes leave the queue in an order that ignores their cost. `node` left while `waiting` had a better claim.
    Order {
        order: QueueOrder,
        node: NodeName,
        g: f64,
        waiting: NodeName,
        waiting_g: f64,
    },
    NotLeast {
        node: NodeName,
        priority: f64,
        waiting: NodeName,
        waiting_priority: f64,
    },
    LostImprovement {
        node: NodeName,
        from: NodeName,
        old: f64,
        new: f64,
    },
    NotReopened {
        node: NodeName,
        old: f64,
        new: f64,
    },
    StopsAtSight {
        cost: f64,
        waiting: NodeName,
    },
    /// The search reached the goal at the least cost, so the path was put together wrongly.
    PathRebuilt {
        cost: f64,
    },
    /// No cause, but the first step that went wrong: a node was taken before its cheapest path was found.
    TakenEarly {
        node: NodeName,
        g: f64,
        least: f64,
    },
    /// The same: a neighbour on the cheapest path was never queued.
    NeighbourSkipped {
        node: NodeName,
        from: NodeName,
    },
    NothingClosed {
        node: NodeName,
        times: usize,
    },
    InnerContinue {
        node: NodeName,
    },
    ParentsLoop {
        first: NodeName,
        second: NodeName,
    },
    EmptyQueue,
    GoalNeverReached,
    StartIsGoal,
    ObjectsCompared {
        priority: f64,
    },
    NegativeIndex {
        node: NodeName,
    },
    OnlySquares {
        squares: usize,
    },
    ReadsTransposed,
    JoinsCorners,
    JoinsRowEnds,
    JoinsEdges,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum QueueOrder {
    Oldest,
    Newest,
    Coordinates,
    /// By coordinates, because the priority went to `put` as its second argument.
    PutArgument,
}

/// A step of a call, and its line.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
struct Moment {
    step: u32,
    line: u32,
}

/// See `runner/check/observe.py`.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Observation {
    changes: Vec<Change>,
    negative_reads: Vec<Read>,
    idle_continues: Vec<Moment>,
    block_argument: Option<Moment>,
    is_complete: bool,
}

#[derive(Deserialize)]
struct Read {
    cell: Cell,
    at: Moment,
}

type Diagnosis = (ProgramCause, Option<Moment>);

/// Adds the cause, its line and its step, as far as they can be seen.
pub async fn diagnose(tester: &mut Tester<'_>, failure: &mut FailedTest) {
    if matches!(failure.fault, ProgramFault::Interrupted { .. }) || matches!(failure.input, ProgramInput::Heap { .. }) {
        return;
    }
    if let Ok(Some((cause, moment))) = find_cause(tester, failure).await {
        failure.cause = Some(cause);
        failure.step = moment.map(|moment| moment.step);
        failure.line = moment.map(|moment| moment.line).or(failure.line);
    }
}

async fn find_cause(tester: &mut Tester<'_>, failure: &FailedTest) -> Result<Option<Diagnosis>, Interrupted> {
    let (seen, history) = observe(tester, &failure.input).await?;
    if let Some(found) = negative_index(failure, &seen, history.as_ref()) {
        return Ok(Some(found));
    }
    if let Some(found) = history.as_ref().and_then(|history| seen_in_queue(failure, &seen, history)) {
        return Ok(Some(found));
    }
    if failure.situation == TestSituation::StartIsGoal {
        return Ok((tester.passed > 0).then_some((ProgramCause::StartIsGoal, None)));
    }
    if let Some(cause) = confused_axes(tester, failure).await? {
        return Ok(Some((cause, None)));
    }
    if let ProgramInput::Table { .. } = failure.input {
        return Ok(other_joining(tester).await?.map(|cause| (cause, None)));
    }
    let is_search_at_fault = match failure.fault {
        ProgramFault::Dearer { .. } | ProgramFault::NoPathFound => true,
        ProgramFault::OtherCost { cost } => failure.expected.is_some_and(|least| cost > least),
        _ => false,
    };
    let Some(history) = history.filter(|_| is_search_at_fault && seen.is_complete) else { return Ok(None) };
    let probe = match &failure.input {
        ProgramInput::Map(map) => {
            tester.fitted(ProgramInput::Map(samples::drawn(PROBE, tester.costs))).filter(|_| map.start != map.goal)
        }
        _ => samples::graphs().into_iter().rev().find(|graph| tester.situation(graph) == TestSituation::Ordinary),
    };
    let probe_history = match &probe {
        Some(probe) => observe(tester, probe).await?.1,
        None => None,
    };
    let habits = order::Habits::learn(&history, probe_history.as_ref());
    Ok(dearer::explain(failure, &history, &habits, seen.block_argument, tester.conventions.diagonals))
}

async fn observe(tester: &Tester<'_>, input: &ProgramInput) -> Result<(Observation, Option<History>), Interrupted> {
    let call = tester.call(input).with_budget(OBSERVED_STEPS, false);
    let seen: Observation = tester.python.ask("observe.run", json!({ "call": call })).await?;
    let history = tester.network(input).and_then(|network| History::find(&seen.changes, network, &tester.conventions));
    Ok((seen, history))
}

/// Right programs may read `grid[-1]` before they check the bounds, so the cell must also have been used.
fn negative_index(failure: &FailedTest, seen: &Observation, history: Option<&History>) -> Option<Diagnosis> {
    let is_used = |read: &&Read| {
        let node = NodeName::Cell(read.cell);
        failure.path.contains(&node)
            || history.is_some_and(|history| history.pushes.iter().any(|push| push.node == node))
    };
    // Only by standing on −1 does a program come to read −2, or −1 in both directions.
    let has_gone_on = seen.negative_reads.iter().any(|read| read.cell[0].min(0) + read.cell[1].min(0) <= -2);
    let is_table = matches!(failure.input, ProgramInput::Table { .. });
    let first_read = seen.negative_reads.first().filter(|_| has_gone_on && is_table);
    let read = seen.negative_reads.iter().find(is_used).or(first_read)?;
    let is_to_blame = match &failure.fault {
        ProgramFault::Raised { failure } => failure.class == "IndexError",
        fault => {
            matches!(fault, ProgramFault::Outside { .. } | ProgramFault::OtherCost { .. } | ProgramFault::Merged { .. })
        }
    };
    is_to_blame.then_some((ProgramCause::NegativeIndex { node: NodeName::Cell(read.cell) }, Some(read.at)))
}

fn seen_in_queue(failure: &FailedTest, seen: &Observation, history: &History) -> Option<Diagnosis> {
    match &failure.fault {
        ProgramFault::Unfinished { .. } => {
            going_round(seen, history).or_else(|| parents_loop(seen, history, failure.line))
        }
        ProgramFault::Raised { failure: raised }
            if raised.class == "TypeError" && raised.text.contains("not supported between") =>
        {
            objects_compared(history).map(|cause| (cause, None))
        }
        ProgramFault::Raised { failure: raised }
            if failure.situation == TestSituation::NoPath && history.waiting(u32::MAX).count() == 0 =>
        {
            no_path_unhandled(raised, history).map(|cause| (cause, None))
        }
        _ => None,
    }
}

/// One node leaves the queue again and again, and its neighbours go back in.
fn going_round(seen: &Observation, history: &History) -> Option<Diagnosis> {
    let pops_of = |node: &NodeName| history.pops().filter(|push| push.node == *node).count();
    let again = history
        .pushes
        .iter()
        .find(|push| history.first_pop(&push.node).is_some_and(|pop| pop.popped_before(push.at.step)))?;
    let (node, times) = (again.node.clone(), pops_of(&again.node));
    if times < 5 {
        return None;
    }
    let previous = history.pushes.iter().flat_map(|push| [Some(push.at), push.popped]).flatten().map(|at| at.step);
    let since = previous.filter(|&step| step < again.at.step).max()?;
    // The `continue` must come just before the push, and not belong to an earlier neighbour.
    let ignored = seen.idle_continues.iter().rfind(|at| (since..again.at.step).contains(&at.step));
    Some(match ignored {
        Some(&at) => (ProgramCause::InnerContinue { node }, Some(at)),
        None => (ProgramCause::NothingClosed { node, times }, Some(again.at)),
    })
}

/// The search has ended, and in one of her dicts two nodes lead to each other.
fn parents_loop(seen: &Observation, history: &History, stuck_line: Option<u32>) -> Option<Diagnosis> {
    let links = seen.changes.iter().flat_map(|change| change.links().map(move |link| (change, link)));
    let links: Vec<_> = links.collect();
    let is_answered = |(change, [first, second]): &&(&Change, [NodeName; 2])| {
        let back = [second.clone(), first.clone()];
        first != second
            && links
                .iter()
                .any(|(other, link)| other.name == change.name && other.at.step < change.at.step && *link == back)
    };
    let (change, [first, second]) = links.iter().find(is_answered)?;
    let has_ended = history.first_pop(&history.network.goal).is_some() && stuck_line.is_some();
    let is_parents = change.name != history.name;
    (has_ended && is_parents)
        .then(|| (ProgramCause::ParentsLoop { first: first.clone(), second: second.clone() }, Some(change.at)))
}

fn objects_compared(history: &History) -> Option<ProgramCause> {
    let priorities: Vec<f64> = history.waiting(u32::MAX).filter_map(|push| push.leading).collect();
    let tied = (0..priorities.len()).find(|&index| priorities[..index].contains(&priorities[index]))?;
    Some(ProgramCause::ObjectsCompared { priority: priorities[tied] })
}

fn no_path_unhandled(raised: &PythonFailure, history: &History) -> Option<ProgramCause> {
    let is_goal = match &history.network.goal {
        NodeName::Cell([row, col]) => [format!("({row}, {col})"), format!("({col}, {row})")].contains(&raised.text),
        NodeName::Vertex(name) => raised.text == format!("'{name}'"),
    };
    let is_empty = raised.text.contains("empty") || raised.text == "index out of range";
    if raised.class == "KeyError" && is_goal {
        Some(ProgramCause::GoalNeverReached)
    } else {
        is_empty.then_some(ProgramCause::EmptyQueue)
    }
}

/// Tries her on squares, as they are and as if the map were turned on its side.
async fn confused_axes(tester: &mut Tester<'_>, failure: &FailedTest) -> Result<Option<ProgramCause>, Interrupted> {
    let (failed, is_table) = match &failure.input {
        ProgramInput::Map(map) => (map.clone(), false),
        ProgramInput::Table { grid } => (MapTest { grid: grid.clone(), start: [0, 0], goal: [0, 0] }, true),
        _ => return Ok(None),
    };
    // A dearer path or an endless loop may need a certain shape for any number of reasons.
    if matches!(failure.fault, ProgramFault::Dearer { .. } | ProgramFault::Unfinished { .. }) && tester.passed > 40 {
        return Ok(None);
    }
    let mut draws = Draws::new(7);
    let squares =
        std::iter::repeat_with(|| draws.map(5, EVEN)).filter(|map| map.grid.shape()[0] == map.grid.shape()[1]);
    let is_fair =
        |map: &MapTest| map.grid.is_open([map.start[1], map.start[0]]) && map.grid.is_open([map.goal[1], map.goal[0]]);
    let as_input =
        |map: MapTest| if is_table { ProgramInput::Table { grid: map.grid } } else { ProgramInput::Map(map) };
    let fitted =
        squares.filter(is_fair).take(40).chain([failed.squared()]).filter_map(|map| tester.fitted(as_input(map)));
    let squares: Vec<_> = fitted.filter(|input| tester.situation(input) == failure.situation).collect();
    let calls: Vec<_> =
        squares.iter().map(|input| tester.call(input).with_budget(tester.budget(input), true)).collect();
    let (mut is_right, mut is_right_transposed) = (true, !is_table);
    for (inputs, calls) in squares.chunks(8).zip(calls.chunks(8)) {
        for (input, outcome) in inputs.iter().zip(tester.python.run_all(calls).await?) {
            is_right &= tester.fault(input, &outcome).is_none();
            if let ProgramInput::Map(map) = input {
                let turned = MapTest { grid: map.grid.transposed(), ..*map };
                is_right_transposed &=
                    !turned.has_open_ends() || tester.fault(&ProgramInput::Map(turned), &outcome).is_none();
            }
        }
        if !is_right && !is_right_transposed {
            return Ok(None);
        }
    }
    let [rows, cols] = failed.grid.shape();
    Ok(match (is_right, squares.len() >= 20) {
        (true, true) if rows != cols => Some(ProgramCause::OnlySquares { squares: squares.len() }),
        (false, true) => Some(ProgramCause::ReadsTransposed),
        _ => None,
    })
}

/// A rule of neighbours under which her labels are right on every small test.
async fn other_joining(tester: &Tester<'_>) -> Result<Option<ProgramCause>, Interrupted> {
    let grids = labels::tests()
        .into_iter()
        .take(80)
        .filter_map(|test| if let ProgramInput::Table { grid } = test { Some(grid) } else { None });
    let grids: Vec<_> = grids.collect();
    let calls: Vec<_> = grids.iter().map(|grid| labels::call(grid).with_budget(OBSERVED_STEPS, false)).collect();
    let outcomes = tester.python.run_all(&calls).await?;
    let is_right_under = |joining| {
        let mut tables = grids.iter().zip(&outcomes).map(|(grid, outcome)| (grid, labels::read(grid, outcome)));
        tables.all(|(grid, table)| table.is_some_and(|table| labels::fault_under(joining, grid, &table).is_none()))
    };
    let causes = [
        (Joining::Corners, ProgramCause::JoinsCorners),
        (Joining::RowEnds, ProgramCause::JoinsRowEnds),
        (Joining::Edges, ProgramCause::JoinsEdges),
    ];
    Ok(causes.into_iter().find(|(joining, _)| is_right_under(*joining)).map(|(_, cause)| cause))
}
