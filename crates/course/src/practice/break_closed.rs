//! `break-closed`: an admissible h, zero at the goal, with which a closed set misses the shortest path.

use super::Topic::{self, *};
use super::note::note;
use super::question::{unreadable, within_limit};
use super::strip::Strip;
use super::{Dice, Note, Question};
use crate::lessons::exercises::number::read_number;
use astar_core::{Cost, EventKind, FormulaError, NodeId};

pub fn generate(dice: &mut Dice, level: u32) -> (Note, Vec<Question>) {
    loop {
        if let Some(task) = attempt(dice, level) {
            return task;
        }
    }
}

/// The key holds one vertex back with its whole remainder, and leaves h = 0 elsewhere.
fn attempt(dice: &mut Dice, level: u32) -> Option<(Note, Vec<Question>)> {
    let blank = Strip::draw(dice, level);
    let remainders = blank.remainders()?;
    let held = dice.between(1, blank.goal() - 1);
    let mut solved = blank.clone();
    solved.h[held as usize] = remainders[held as usize];
    let broken = judge(&solved).filter(|note| note.topic == ClosedBroken)?;
    let recording = solved.search(false)?;
    let discarded = recording.events().iter().find(|event| event.kind == EventKind::Discarded)?;
    // The worked solution says that the shortest path runs through both vertices.
    let path = solved.search(true)?.outcome().path;
    let is_on_path = discarded.g + remainders[discarded.node as usize] == remainders[0];
    (is_on_path && path.contains(&held) && path.contains(&discarded.node)).then_some(())?;
    let closed_g = recording.facts(&recording.cursor_at(usize::MAX), discarded.node).g?;
    let step = |topic| note!(topic, held, remainders[held as usize], discarded.node, closed_g, discarded.g);
    let solution = vec![
        step(ClosedStepRemainders),
        step(ClosedStepTrap),
        step(ClosedStepRaise),
        Note { topic: ClosedStepRun, ..broken },
    ];
    let key = solved.h.iter().fold(String::new(), |key, h| format!("{key};{h}"))[1..].into();
    let statement = note!(ClosedTask).on(blank.text());
    let judge = move |reply: &str| judge(&read(&blank, reply)?).ok_or_else(|| unreadable(reply));
    Some((statement, vec![Question::text(note!(ClosedAsk), solution, key, Box::new(judge))]))
}

fn read(blank: &Strip, reply: &str) -> Result<Strip, FormulaError> {
    let mut h = Vec::new();
    for value in reply.split(';') {
        h.push(within_limit(read_number(value)?)?);
    }
    if h.len() == blank.h.len() { Ok(Strip { h, edges: blank.edges.clone() }) } else { Err(unreadable(reply)) }
}

fn judge(strip: &Strip) -> Option<Note> {
    let (checked, closed) = (strip.audit()?, strip.search(false)?);
    let (audit, goal) = (checked.audit(), strip.goal());
    let (found, reopened) = (closed.outcome().cost?, strip.search(true)?.outcome().cost?);
    let discarded = closed.events().iter().find(|event| event.kind == EventKind::Discarded);
    let (topic, vertex): (Topic, NodeId) = match (audit.overestimates.first(), discarded) {
        _ if strip.h[goal as usize] != Cost::ZERO => (ClosedGoal, goal),
        (Some(&vertex), _) => (ClosedOverestimates, vertex),
        _ if audit.is_consistent() => (ClosedConsistent, goal),
        (_, Some(event)) => (if found > reopened { ClosedBroken } else { ClosedOffPath }, event.node),
        (_, None) => (ClosedHarmless, goal),
    };
    Some(note!(topic, found, reopened, vertex, strip.h[vertex as usize], checked.remainder(vertex)?).on(strip.text()))
}
