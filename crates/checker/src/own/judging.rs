//! Tests her by a reading, and asks where a rule that would change the verdict is open.

use std::f64::consts::SQRT_2;

use super::claims::Offset;
use super::draws;
use super::reading::Reading;
use crate::answer::is_near;
use crate::cause::ProgramCause;
use crate::diagnosis::diagnose;
use crate::exchange::{Outcome, Python};
use crate::fault::ProgramFault;
use crate::input::ProgramInput;
use crate::network::{MapRules, Moves, Network};
use crate::report::{FailedTest, ProgramFinding, TestSituation};
use crate::subject::Subject;
use crate::tester::Tester;
use crate::understanding::{DemoQuestion, MapValue};

/// How many tests of each kind are enough.
const SERIES: [(TestSituation, usize); 3] =
    [(TestSituation::Ordinary, 700), (TestSituation::NoPath, 30), (TestSituation::StartIsGoal, 6)];

/// What is still open in a reading.
#[derive(Clone, Copy)]
pub struct Open {
    pub prices: bool,
    pub diagonals: bool,
    pub moves: bool,
    pub estimate: bool,
}

/// The finding, and the reading that it rests on.
pub async fn judge(python: &Python, reading: Reading, demo: &Outcome, open: Open) -> (ProgramFinding, Reading) {
    if let Some(own) = reading.on_her_graph().filter(|_| open.estimate) {
        return with_any_estimate(python, reading, own, demo).await;
    }
    let terrain = reading.terrain();
    let unpriced = if open.prices { unpriced(&reading, &terrain) } else { Vec::new() };
    if unpriced.is_empty() {
        return by_her_moves(python, reading, Some(demo), open).await;
    }
    let with = |price: &dyn Fn(&MapValue) -> Option<f64>| {
        terrain
            .iter()
            .map(|kind| MapValue { price: kind.price.and_then(|_| price(kind)), text: kind.text.clone() })
            .collect::<Vec<_>>()
    };
    let own_number = |kind: &MapValue| kind.text.trim_matches('"').parse::<f64>().ok().filter(|&number| number > 0.0);
    let by_values =
        terrain.iter().all(|kind| kind.price.is_none() || own_number(kind).is_some()).then(|| with(&own_number));
    // No search is the cheapest on hundreds of priced maps by chance.
    if let Some(priced) = by_values.as_ref().and_then(|terrain| reading.with_terrain(terrain))
        && passes(python, &priced).await
    {
        return by_her_moves(python, priced, Some(demo), open).await;
    }
    // A failure on maps of one ground and walls stands whatever the other values mean.
    let judged = by_her_moves(python, reading.with_one_ground(), None, open).await;
    if !matches!(judged.0, ProgramFinding::Passed { .. }) {
        return (judged.0, reading.with_moves(judged.1.rules.moves));
    }
    let as_wall = |wall: &String| with(&|kind| (kind.text != *wall).then_some(1.0));
    let walls = unpriced.iter().rev().take(3).map(as_wall);
    let choices = by_values.into_iter().chain([terrain.clone()]).chain(walls).collect();
    (ProgramFinding::Question { question: DemoQuestion::Unpriced { texts: unpriced, choices } }, reading)
}

/// Her text may hold an h that was made for her own graph. A failure that such an h could cause must show there too.
async fn with_any_estimate(
    python: &Python,
    reading: Reading,
    own: Reading,
    demo: &Outcome,
) -> (ProgramFinding, Reading) {
    use ProgramCause::{NotReopened, Overestimate, QueuedAt, TakenEarly};
    let finding = tested(python, &reading, Some(demo)).await;
    let may_be_of_h = |failure: &FailedTest| {
        failure.is_about_cost()
            && matches!(
                failure.cause,
                None | Some(NotReopened { .. } | Overestimate { .. } | QueuedAt { .. } | TakenEarly { .. })
            )
    };
    if !first_failure(&finding).is_some_and(may_be_of_h) {
        return (finding, reading);
    }
    let at_home = tested(python, &own, Some(demo)).await;
    if first_failure(&at_home).is_some_and(|failure| failure.situation == TestSituation::Ordinary) {
        return (at_home, own);
    }
    (ProgramFinding::Question { question: DemoQuestion::Estimate }, reading)
}

/// The values that she enters and does not price, where that may be a bug. Two signs for a floor beside a wall are not.
fn unpriced(reading: &Reading, terrain: &[MapValue]) -> Vec<String> {
    let open: Vec<&MapValue> = terrain.iter().filter(|kind| kind.price.is_some()).collect();
    let are_signs = open.iter().all(|kind| kind.text.trim_matches('"').parse::<f64>().is_err());
    let is_plain = open.len() < 2 || (open.len() == 2 && are_signs && reading.prices()[0].is_none());
    let is_priced = open.iter().any(|kind| kind.price != open[0].price);
    if is_plain || is_priced { Vec::new() } else { open.iter().map(|kind| kind.text.clone()).collect() }
}

/// Easy tests may not show every rule of her moves. If she is right under another one, that is hers.
async fn by_her_moves(
    python: &Python,
    mut reading: Reading,
    demo: Option<&Outcome>,
    open: Open,
) -> (ProgramFinding, Reading) {
    let mut finding = tested(python, &reading, demo).await;
    while let Some(looser) = looser_moves(&reading, &finding).filter(|_| open.moves) {
        reading = reading.with_moves(looser);
        finding = tested(python, &reading, demo).await;
    }
    if let Some(other) = other_offset(&reading, &finding) {
        let next = tested(python, &other, demo).await;
        // She may be wrong under either rule, and then the usual one stands.
        if !is_off_by(&next, Offset::Plus(0)) {
            (finding, reading) = (next, other);
        }
    }
    let is_search_at_fault = matches!(
        first_fault(&finding),
        Some(ProgramFault::Dearer { .. } | ProgramFault::OtherCost { .. } | ProgramFault::NoPathFound)
    );
    let is_cornered = reading.form.world.map().is_some() && reading.form.world.ends().iter().all(|end| end.is_pinned);
    let others = match reading.rules.moves {
        Moves::Eight { sides, .. } if open.diagonals => {
            [SQRT_2, 1.4].map(|factor| Moves::Eight { factor, extra: 0.0, sides }).to_vec()
        }
        Moves::Four if open.moves && is_cornered => vec![Moves::Forward],
        _ => Vec::new(),
    };
    for other in others.into_iter().filter(|_| is_search_at_fault).map(|moves| reading.with_moves(moves)) {
        if passes(python, &other).await {
            (finding, reading) = (tested(python, &other, demo).await, other);
            break;
        }
    }
    if open.moves && reading.rules.moves == Moves::Forward && matches!(finding, ProgramFinding::Passed { .. }) {
        finding = ProgramFinding::Question { question: DemoQuestion::Forward };
    }
    (finding, reading)
}

fn first_failure(finding: &ProgramFinding) -> Option<&FailedTest> {
    if let ProgramFinding::Failed { failures, .. } = finding { failures.first() } else { None }
}

fn first_fault(finding: &ProgramFinding) -> Option<&ProgramFault> {
    first_failure(finding).map(|failure| &failure.fault)
}

/// Whether the number that failed is the least cost and this offset.
fn is_off_by(finding: &ProgramFinding, offset: Offset) -> bool {
    let Some(FailedTest { fault: ProgramFault::OtherCost { named, .. }, expected: Some(least), input, .. }) =
        first_failure(finding)
    else {
        return false;
    };
    is_near(*named, least + offset.amount(input, &MapRules { prices: None, moves: Moves::Four }))
}

/// Easy tests have both ends on the same ground, where it is all one which cell of a step she pays for.
fn other_offset(reading: &Reading, finding: &ProgramFinding) -> Option<Reading> {
    let offset = [Offset::Leaving, Offset::Mean].into_iter().find(|&offset| is_off_by(finding, offset))?;
    Some(reading.with_offset(offset))
}

/// She has cut a corner, or gone back, where the easy tests never made her.
fn looser_moves(reading: &Reading, finding: &ProgramFinding) -> Option<Moves> {
    if reading.rules.moves == Moves::Forward {
        let failure = first_failure(finding)?;
        let has_gone_back = match failure.fault {
            ProgramFault::OtherCost { cost, .. } => failure.expected.is_none_or(|least| cost < least),
            ProgramFault::Jump { .. } | ProgramFault::PathClaimed => true,
            _ => false,
        };
        let goes_round =
            |input: &ProgramInput| Network::of(input, &MapRules { prices: None, moves: Moves::Four })?.best();
        return (has_gone_back && goes_round(&failure.input).is_some()).then_some(Moves::Four);
    }
    let (Moves::Eight { factor, extra, sides }, ProgramFault::Jump { from, to }) =
        (reading.rules.moves, first_fault(finding)?)
    else {
        return None;
    };
    let (from, to) = (from.cell()?, to.cell()?);
    (0..2).all(|axis| from[axis].abs_diff(to[axis]) == 1).then_some(Moves::Eight {
        factor,
        extra,
        sides: sides.checked_sub(1)?,
    })
}

async fn passes(python: &Python, reading: &Reading) -> bool {
    let mut tester = Tester::new(python, reading);
    let tests = series(&tester, reading).swap_remove(0).1;
    tester.passes(&tests).await == Ok(true)
}

fn series(tester: &Tester, reading: &Reading) -> Vec<(TestSituation, Vec<ProgramInput>)> {
    let mut tests: Vec<(TestSituation, ProgramInput)> = Vec::new();
    for test in draws::tests(&reading.form.world, &reading.rules).into_iter().filter_map(|test| reading.fitted(test)) {
        if !tests.iter().any(|known| known.1 == test) {
            tests.push((tester.situation(&test), test));
        }
    }
    let of = |(situation, most): (TestSituation, usize)| {
        let all: Vec<_> = tests.iter().filter(|test| test.0 == situation).map(|test| test.1.clone()).collect();
        (situation, all.iter().step_by(1 + all.len() / most).cloned().collect())
    };
    SERIES.map(of).to_vec()
}

async fn tested(python: &Python, reading: &Reading, demo: Option<&Outcome>) -> ProgramFinding {
    let (Ok(finding) | Err(finding)) = in_series(python, reading, demo).await;
    finding
}

/// Ordinary tests and each edge are run apart, so that a failure at an edge hides nothing.
async fn in_series(
    python: &Python,
    reading: &Reading,
    demo: Option<&Outcome>,
) -> Result<ProgramFinding, ProgramFinding> {
    let mut tester = Tester::new(python, reading);
    let (mut failures, mut ordinary_passed): (Vec<FailedTest>, _) = (Vec::new(), 0);
    let mut slow = None;
    for (situation, series) in series(&tester, reading) {
        tester.start_series();
        let mut found = tester.smallest_failure(&series).await;
        let own = reading.form.world.demo();
        if matches!(found, Ok(None))
            && tester.situation(&own) == situation
            && demo.is_some_and(|demo| reading.is_wrong_on_demo(demo))
        {
            tester.start_series();
            found = tester.smallest_failure(&[own]).await;
        }
        match found {
            Ok(Some(mut failure)) => {
                diagnose(&tester, &mut failure).await;
                failures.push(FailedTest { input: reading.drawn(&failure.input), ..failure });
            }
            Ok(None) if situation == TestSituation::Ordinary => ordinary_passed = tester.passed - tester.missed,
            Ok(None) => {}
            // A slow search may still be wrong at an edge, which says more.
            Err(finding) => slow = slow.or(Some(finding)),
        }
    }
    if !failures.is_empty() {
        return Ok(ProgramFinding::Failed { failures, ordinary_passed });
    }
    let (tests, is_cut_short) = (tester.passed - tester.missed, tester.is_cut_short);
    slow.map_or(Ok(ProgramFinding::Passed { tests, is_cut_short, keeps_state: false, lines_not_run: Vec::new() }), Err)
}
