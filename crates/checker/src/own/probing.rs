//! Finds her conventions by calling her search in each plausible way, and seeing under which its answers make sense.

use super::forms::forms;
use super::signatures::signatures;
use crate::answer::{ResultForm, ResultKind};
use crate::conventions::Conventions;
use crate::diagnosis;
use crate::exchange::{Interrupted, Outcome, Python, PythonFailure};
use crate::input::{MapTest, ProgramInput};
use crate::network::Diagonals;
use crate::outline::{Function, Outline};
use crate::report::{ProgramFault, ProgramFinding, TestSituation};
use crate::samples::{self, Draws, EVEN, ROUGH};
use crate::sorting::sorted_by_key;
use crate::tester::Tester;

/// All are lopsided. The first is a square, which even a search that confuses its axes can cross; the last ones have a
/// diagonal, a corner and a gap between two walls on offer.
const PROBES: &[&str] =
    &[".S#./..#./#.#G/....", ".S#../..#.G/.....", "../S./#./../.#/.G", "S.../..../...G", "S#./..G", "..../.S#./.#G."];
/// A dear cell that must be crossed, and two to go round.
const COST_PROBES: &[&str] = &["SsG", "SssG/....", "S./s./s./G."];
const PROBE_STEPS: u32 = 8_000;
const MOST_CALLS: usize = 1_500;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Score {
    /// Answers that are a lawful path, though perhaps not the cheapest, or the right cost.
    lawful: usize,
    right: usize,
}

struct Runs {
    tests: Vec<ProgramInput>,
    outcomes: Vec<Outcome>,
}

pub async fn find(python: &Python, outline: &Outline, functions: &[&Function]) -> Result<Conventions, ProgramFinding> {
    let mut best: Option<(Score, Conventions)> = None;
    let (mut calls, mut failures) = (0, Vec::new());
    let moves = moves(outline);
    for signature in functions.iter().flat_map(|function| signatures(function, outline)) {
        if calls > MOST_CALLS || best.as_ref().is_some_and(|(score, _)| score.lawful + 1 >= PROBES.len()) {
            break;
        }
        for form in forms(&signature, outline) {
            calls += 1;
            let first = run(python, &form, &PROBES[..1], EVEN).await?;
            failures.extend(first.outcomes.iter().filter_map(|outcome| outcome.failure.clone()));
            if best_reading(python, &form, &moves, &first).0.lawful == 0 {
                continue;
            }
            let (score, read) = best_reading(python, &form, &moves, &run(python, &form, PROBES, EVEN).await?);
            let is_better = best.as_ref().is_none_or(|(known, _)| score > *known);
            // One number may be right by chance, and without walls any path is lawful.
            let is_sound = score.lawful >= if read.result.kind == ResultKind::Cost { 3 } else { 1 };
            if is_better && is_sound && (read.wall.is_some() || counts_costs(python, &read).await?) {
                best = Some((score, read));
            }
            if score.right == PROBES.len() {
                break;
            }
        }
    }
    let Some((_, mut found)) = best else { return Err(ProgramFinding::NoSearch { failure: main_obstacle(failures) }) };
    let weighted = Conventions { open: None, ..found.clone() };
    if found.open.as_deref() == Some("1") && counts_costs(python, &weighted).await? {
        found = weighted;
    }
    Ok(settle_diagonals(python, found, &moves).await?)
}

async fn run(python: &Python, conventions: &Conventions, maps: &[&str], costs: &[f64]) -> Result<Runs, Interrupted> {
    run_on(python, conventions, maps.iter().map(|text| samples::drawn(text, costs)).collect()).await
}

async fn run_on(python: &Python, conventions: &Conventions, maps: Vec<MapTest>) -> Result<Runs, Interrupted> {
    let maps: Vec<_> = maps.iter().filter_map(|map| conventions.fitted(map)).collect();
    let calls: Vec<_> = maps.iter().map(|map| conventions.call(map).with_budget(PROBE_STEPS, true)).collect();
    Ok(Runs { outcomes: python.run_all(&calls).await?, tests: maps.into_iter().map(ProgramInput::Map).collect() })
}

fn score(python: &Python, conventions: &Conventions, runs: &Runs) -> Score {
    let tester = Tester::new(python, conventions.clone(), EVEN);
    let mut score = Score::default();
    for (test, outcome) in runs.tests.iter().zip(&runs.outcomes) {
        let fault = tester.fault(test, outcome);
        let is_lawful = matches!(fault, None | Some(ProgramFault::Dearer { .. }));
        // "No path" is what a misunderstood search says of everything.
        if is_lawful && tester.situation(test) == TestSituation::Ordinary {
            score = Score { lawful: score.lawful + 1, right: score.right + usize::from(fault.is_none()) };
        }
    }
    score
}

/// The moves and the form of the result that explain the most. Among equals the earlier wins.
fn best_reading(python: &Python, form: &Conventions, moves: &[Option<Diagonals>], runs: &Runs) -> (Score, Conventions) {
    let mut best = (Score::default(), form.clone());
    for result in result_forms(&runs.outcomes) {
        for &diagonals in moves {
            let read = Conventions { result, diagonals, ..form.clone() };
            let score = score(python, &read, runs);
            if score > best.0 {
                best = (score, read);
            }
            if score.right == runs.tests.len() {
                return best;
            }
        }
    }
    best
}

/// Those that suit the shape of her first answer. A path says more than a cost, so it comes first.
fn result_forms(outcomes: &[Outcome]) -> Vec<ResultForm> {
    let Some(outcome) = outcomes.first().filter(|outcome| outcome.failure.is_none()) else { return Vec::new() };
    let loose = ResultForm { is_strict: false, ..ResultForm::OF_TASKS };
    let parts = outcome.value.as_array().filter(|parts| parts.len() <= 4).into_iter().flatten().enumerate();
    let places = [(None, &outcome.value)].into_iter().chain(parts.map(|(index, part)| (Some(index), part)));
    let mut found = Vec::new();
    let mut add = |place: ResultForm, kind| match kind {
        ResultKind::Path => {
            for (has_start, has_goal) in [(true, true), (false, true), (true, false), (false, false)] {
                found.extend([false, true].map(|is_reversed| ResultForm { is_reversed, has_start, has_goal, ..place }));
            }
        }
        ResultKind::Cost => found.extend([false, true].map(|has_start| ResultForm { kind, has_start, ..place })),
        ResultKind::Parents => found.push(ResultForm { kind, ..place }),
    };
    for (part, value) in places {
        if value[0].is_array() || value[0].is_object() || value["chain"].is_array() {
            add(ResultForm { part, ..loose }, ResultKind::Path);
        } else if value["pairs"].is_array() {
            add(ResultForm { part, ..loose }, ResultKind::Parents);
        } else if value.is_number() {
            add(ResultForm { part, ..loose }, ResultKind::Cost);
        }
    }
    if !outcome.output.is_empty() && (outcome.value.is_null() || outcome.value.is_boolean()) {
        add(ResultForm { is_printed: true, ..loose }, ResultKind::Path);
        add(ResultForm { is_printed: true, ..loose }, ResultKind::Cost);
    }
    sorted_by_key(found, |form| form.kind == ResultKind::Cost)
}

/// The strictest rules first. A path does not show what a diagonal costs, so her constants say what to try first.
fn moves(outline: &Outline) -> Vec<Option<Diagonals>> {
    let has = |numbers: &[f64]| numbers.iter().any(|number| outline.numbers.contains(number));
    let has_root = outline.has_root_of_two || outline.numbers.iter().any(|number| (1.41..1.42).contains(number));
    let mut costs = vec![1.0, std::f64::consts::SQRT_2];
    if has_root {
        costs.reverse();
    }
    for (cost, written) in [(1.5, [1.5, 15.0]), (1.4, [1.4, 14.0])] {
        if has(&written[..1]) || (has(&written[1..]) && has(&[10.0])) {
            costs.insert(0, cost);
        }
    }
    let diagonals =
        [2, 1, 0].into_iter().flat_map(|sides| costs.iter().map(move |&cost| Some(Diagonals { cost, sides })));
    [None].into_iter().chain(diagonals).collect()
}

/// Whether she both crosses a dear cell and goes round one, and so takes the numbers for costs.
async fn counts_costs(python: &Python, conventions: &Conventions) -> Result<bool, Interrupted> {
    let score = score(python, conventions, &run(python, conventions, COST_PROBES, ROUGH).await?);
    Ok(score.lawful == COST_PROBES.len() && score.right > 1)
}

/// The price of a diagonal under which she is right on every one of many maps, or else the one in her priorities.
async fn settle_diagonals(
    python: &Python,
    found: Conventions,
    moves: &[Option<Diagonals>],
) -> Result<Conventions, Interrupted> {
    let Some(Diagonals { sides, .. }) = found.diagonals else { return Ok(found) };
    let mut draws = Draws::new(7);
    let traps = samples::maps(EVEN).into_iter().filter(|map| (12..=30).contains(&map.grid.cells().count())).step_by(2);
    let runs = run_on(python, &found, traps.chain((0..30).map(|_| draws.map(7, ROUGH))).collect()).await?;
    let rules = moves.iter().copied().filter(|rule| rule.is_some_and(|rule| rule.sides == sides));
    let readings: Vec<Conventions> = rules.map(|diagonals| Conventions { diagonals, ..found.clone() }).collect();
    let scores: Vec<Score> = readings.iter().map(|reading| score(python, reading, &runs)).collect();
    let most = scores.iter().map(|score| score.lawful).max().unwrap_or_default();
    if let Some(index) = scores.iter().position(|score| score.right == most) {
        return Ok(readings[index].clone());
    }
    for reading in &readings {
        if diagnosis::counts_g(&Tester::new(python, reading.clone(), EVEN)).await? {
            return Ok(reading.clone());
        }
    }
    Ok(scores.iter().position(|score| score.lawful == most).map_or(found, |index| readings[index].clone()))
}

/// A failure that no way of calling could avoid, such as a missing module, if many of them met it.
fn main_obstacle(failures: Vec<PythonFailure>) -> Option<PythonFailure> {
    use crate::exchange::PythonFailureKind::{Input, Steps};
    let is_general = |failure: &&PythonFailure| {
        [Input, Steps].contains(&failure.kind)
            || failure.is_missing_module()
            || ["NameError", "UnboundLocalError"].contains(&failure.class.as_str())
    };
    failures.iter().filter(|failure| failure.line.is_some()).find(is_general).cloned()
}
