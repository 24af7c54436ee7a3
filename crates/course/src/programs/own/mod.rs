//! A search from her game or her course, judged by its own rules.

mod candidates;
mod probing;

use super::conventions::Conventions;
use super::diagnosis::diagnose;
use super::exchange::Python;
use super::input::ProgramInput;
use super::outline::{Function, Outline};
use super::report::{ProgramFinding, ProgramReport, TestSituation};
use super::samples::{self, EVEN, ROUGH};
use super::tester::Tester;

/// With `conventions` nothing is probed. With `function` only that one is.
pub async fn check(python: &Python, function: Option<String>, conventions: Option<Conventions>) -> ProgramReport {
    let outline = match Outline::read(python).await {
        Ok(outline) => outline,
        Err(finding) => return finding.into(),
    };
    let searches = candidates::searches(&outline);
    let functions = searches.iter().copied().map(Function::full_name).collect();
    let chosen: Vec<_> =
        searches.into_iter().filter(|each| function.as_ref().is_none_or(|name| *name == each.full_name())).collect();
    let found = match conventions {
        Some(conventions) => Ok(conventions),
        None => probing::find(python, &outline, &chosen).await,
    };
    match found {
        Ok(conventions) => {
            let (Ok(finding) | Err(finding)) = judge(python, conventions.clone()).await;
            ProgramReport { conventions: Some(conventions), functions, ..finding.into() }
        }
        Err(finding) => ProgramReport { functions, ..finding.into() },
    }
}

/// Ordinary maps and each edge are tested apart, so that a failure at an edge hides nothing.
async fn judge(python: &Python, conventions: Conventions) -> Result<ProgramFinding, ProgramFinding> {
    // Nothing is cheaper than 1, so that an estimate that counts steps is honest.
    let costs = if conventions.open.is_some() { EVEN } else { ROUGH };
    let mut tester = Tester::new(python, conventions, costs);
    let fitted = samples::maps(costs).into_iter().filter_map(|map| tester.fitted(ProgramInput::Map(map)));
    let tests: Vec<_> = fitted.map(|test| (tester.situation(&test), test)).collect();
    let of = |situation| tests.iter().filter(|test| test.0 == situation).map(|test| test.1.clone()).collect::<Vec<_>>();
    let (mut failures, mut ordinary_passed) = (Vec::new(), 0);
    for situation in [TestSituation::Ordinary, TestSituation::NoPath, TestSituation::StartIsGoal] {
        tester.start_series();
        match tester.smallest_failure(&of(situation)).await {
            Ok(Some(mut failure)) => {
                diagnose(&mut tester, &mut failure).await;
                failures.push(failure);
            }
            Ok(None) if situation == TestSituation::Ordinary => ordinary_passed = tester.passed,
            Ok(None) => {}
            // A slow search may still be wrong at an edge, which says more.
            Err(finding) if situation == TestSituation::Ordinary => {
                tester.start_series();
                let mut failure =
                    tester.smallest_failure(&of(TestSituation::NoPath)).await.ok().flatten().ok_or(finding)?;
                diagnose(&mut tester, &mut failure).await;
                return Ok(ProgramFinding::Failed { failures: vec![failure], ordinary_passed });
            }
            Err(finding) if failures.is_empty() => return Err(finding),
            Err(_) => {}
        }
    }
    if failures.is_empty() {
        tester.pass(&of(TestSituation::Ordinary)).await
    } else {
        Ok(ProgramFinding::Failed { failures, ordinary_passed })
    }
}
