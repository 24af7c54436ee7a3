//! A search from her game or her course, judged by its own rules.

mod forms;
mod probing;
mod signatures;

use serde::Serialize;
use tsify::Tsify;

use super::conventions::Conventions;
use super::diagnosis::diagnose;
use super::exchange::{ProgramCall, Python};
use super::input::{MapTest, ProgramInput};
use super::outline::{Function, Outline};
use super::report::{FailedTest, ProgramFault, ProgramFinding, ProgramReport, TestSituation};
use super::samples::{self, EVEN, ROUGH};
use super::tester::Tester;

/// Her search on a map of anyone's choice, as nearly as her conventions can put it.
#[derive(Serialize, Tsify)]
pub struct OwnCall {
    call: ProgramCall,
    map: MapTest,
}

impl OwnCall {
    pub fn new(conventions: &Conventions, map: &MapTest) -> Option<OwnCall> {
        conventions.fitted(map).map(|map| OwnCall { call: conventions.call(&map), map })
    }
}

/// With `conventions` nothing is probed. With `function` only that one is.
pub async fn check(python: &Python, function: Option<String>, conventions: Option<Conventions>) -> ProgramReport {
    let outline = match Outline::read(python).await {
        Ok(outline) => outline,
        Err(finding) => return finding.into(),
    };
    let searches = signatures::searches(&outline);
    let functions = searches.iter().copied().map(Function::full_name).collect();
    let function = function.filter(|name| searches.iter().any(|each| each.full_name() == *name));
    let chosen: Vec<_> =
        searches.into_iter().filter(|each| function.as_ref().is_none_or(|name| *name == each.full_name())).collect();
    // Corrections that were made for another text may not suit this one.
    let conventions = conventions.filter(|rules| outline.functions.iter().any(|function| suits(rules, function)));
    let is_corrected = conventions.is_some();
    let found = match conventions {
        Some(conventions) => Ok(conventions),
        None => probing::find(python, &outline, &chosen).await,
    };
    match found {
        Ok(conventions) => {
            let (Ok(finding) | Err(finding)) = judge(python, conventions.clone()).await;
            ProgramReport { conventions: Some(conventions), is_corrected, functions, ..finding.into() }
        }
        Err(finding) => ProgramReport { functions, ..finding.into() },
    }
}

fn suits(rules: &Conventions, function: &Function) -> bool {
    let names = function.parameters.iter().map(|parameter| &parameter.name);
    (&rules.function, &rules.method) == (&function.name, &function.method)
        && names.eq(rules.parameters.iter().map(|used| &used.name))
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
            // The call never reached a line of hers, or she needs a library that is not here.
            Ok(Some(FailedTest { fault: ProgramFault::Raised { failure }, .. }))
                if failure.line.is_none() || failure.is_missing_module() =>
            {
                return Err(ProgramFinding::NoSearch { failure: Some(failure) });
            }
            Ok(Some(mut failure)) => {
                diagnose(&tester, &mut failure).await;
                failures.push(failure);
            }
            Ok(None) if situation == TestSituation::Ordinary => ordinary_passed = tester.passed,
            Ok(None) => {}
            // A slow search may still be wrong at an edge, which says more.
            Err(finding) if situation == TestSituation::Ordinary => {
                tester.start_series();
                let mut failure =
                    tester.smallest_failure(&of(TestSituation::NoPath)).await.ok().flatten().ok_or(finding)?;
                diagnose(&tester, &mut failure).await;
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
