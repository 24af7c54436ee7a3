//! Why a test failed. A cause is named only when a run shows it: a pattern in her source proves nothing.

mod dearer;
mod experiments;
mod observation;
mod order;
mod place;
mod queue;

use serde_json::json;

use crate::cause::ProgramCause;
use crate::exchange::{Interruption, PythonFailure};
use crate::fault::ProgramFault;
use crate::input::{NodeName, ProgramInput};
use crate::report::{FailedTest, TestSituation};
use crate::tester::Tester;
use observation::{Change, Diagnosis, Observation, Read};
use queue::History;

const OBSERVED_STEPS: u32 = 8_000;
const PROBE_STEPS: u32 = 3_000;
/// A run that does not end shows its pattern early, and grows dear to watch.
const STUCK_STEPS: u32 = 1_500;

/// Adds the cause, its line and its step, as far as they can be seen.
pub async fn diagnose(tester: &Tester<'_>, failure: &mut FailedTest) {
    if matches!(failure.input, ProgramInput::Heap { .. }) {
        return;
    }
    if let Ok(Some((cause, moment))) = find_cause(tester, failure).await {
        failure.cause = Some(cause);
        // A repair knows its line, but no step.
        failure.step = moment.map(|moment| moment.step).filter(|&step| step > 0);
        failure.line = moment.map(|moment| moment.line).or(failure.line);
    }
}

async fn find_cause(tester: &Tester<'_>, failure: &FailedTest) -> Result<Option<Diagnosis>, Interruption> {
    let is_stuck = matches!(failure.fault, ProgramFault::Unfinished { .. });
    let (seen, history) = observe(tester, &failure.input, if is_stuck { STUCK_STEPS } else { OBSERVED_STEPS }).await?;
    if let Some(found) = experiments::repaired(tester, &failure.input, &seen.repairs).await? {
        return Ok(Some(found));
    }
    if let Some(found) = negative_index(failure, &seen, history.as_ref()) {
        return Ok(Some(found));
    }
    if let Some(found) = history.as_ref().and_then(|history| seen_in_queue(failure, &seen, history)) {
        return Ok(Some(found));
    }
    if failure.situation == TestSituation::StartIsGoal {
        return Ok(experiments::fails_only_at_start(tester).await?.then_some((ProgramCause::StartIsGoal, None)));
    }
    if let Some(cause) = experiments::confused_axes(tester, failure).await? {
        return Ok(Some((cause, None)));
    }
    if let ProgramInput::Table { .. } = failure.input {
        let cause = experiments::other_joining(tester).await?;
        return Ok(cause.map(|cause| (cause, None)));
    }
    let is_search_at_fault = match failure.fault {
        ProgramFault::Dearer { .. } | ProgramFault::NoPathFound => true,
        ProgramFault::OtherCost { cost, .. } => failure.expected.is_some_and(|least| cost > least),
        _ => false,
    };
    let Some(history) = history.filter(|_| is_search_at_fault && seen.is_complete) else { return Ok(None) };
    let probe_history = match tester.subject.probe() {
        Some(probe) => observe(tester, &probe, PROBE_STEPS).await?.1,
        None => None,
    };
    let habits = order::Habits::learn(&history, probe_history.as_ref());
    Ok(dearer::explain(failure, &history, &habits, seen.block_argument, tester.subject))
}

async fn observe(
    tester: &Tester<'_>,
    input: &ProgramInput,
    steps: u32,
) -> Result<(Observation, Option<History>), Interruption> {
    let subject = tester.subject;
    let call = subject.call(input).with_budget(steps);
    let seen: Observation = tester.python.ask("observe.run", json!({ "call": call })).await?;
    let cols = if let ProgramInput::Map(map) = input { Some(map.grid.shape()[1].into()) } else { None };
    let history = subject.network(input).and_then(|network| History::find(&seen, network, cols, subject.cells()));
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
    let is_crash = matches!(failure.fault, ProgramFault::Raised { .. });
    let first_read = seen.negative_reads.first().filter(|_| has_gone_on && is_table && is_crash);
    let read = seen.negative_reads.iter().find(is_used).or(first_read)?;
    let is_to_blame = match &failure.fault {
        ProgramFault::Raised { failure } => failure.class == "IndexError",
        fault => {
            matches!(fault, ProgramFault::Outside { .. } | ProgramFault::OtherCost { .. })
        }
    };
    is_to_blame.then_some((ProgramCause::NegativeIndex { node: NodeName::Cell(read.cell) }, Some(read.at)))
}

fn seen_in_queue(failure: &FailedTest, seen: &Observation, history: &History) -> Option<Diagnosis> {
    match &failure.fault {
        ProgramFault::Unfinished { .. } => going_round(seen, history).or_else(|| parents_loop(seen, history)),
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
    if times < 4 {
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
fn parents_loop(seen: &Observation, history: &History) -> Option<Diagnosis> {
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
    let has_ended = history.pushes.iter().any(|push| push.node == history.network.goal)
        && history.pushes.iter().all(|push| push.at.step < STUCK_STEPS / 2);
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
        NodeName::Vertex(name) => raised.text.trim_matches('\'') == name,
    };
    let is_empty = raised.class == "Empty" || raised.text.contains("empty") || raised.text == "index out of range";
    if raised.class == "KeyError" && is_goal {
        Some(ProgramCause::GoalNeverReached)
    } else {
        is_empty.then_some(ProgramCause::EmptyQueue)
    }
}
