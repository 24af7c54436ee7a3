//! The check of a set task.

use crate::diagnosis::diagnose;
use crate::exchange::{ProgramCall, Python};
use crate::input::ProgramInput;
use crate::outline::{self, Outline};
use crate::report::{FailedTest, ProgramFinding, TestSituation};
use crate::set_task::ProgramTask;
use crate::tester::Tester;
use crate::work::{self, Work};
use crate::{heap, puzzle};

/// An error is a finding too: one that ended the check early.
pub async fn check(python: &Python, task: ProgramTask) -> Result<ProgramFinding, ProgramFinding> {
    let outline = Outline::read(python).await?;
    task.signatures().iter().try_for_each(|signature| outline.require(signature))?;
    if task == ProgramTask::Puzzle {
        return puzzle::check(python).await;
    }
    let (tests, mut tester) = (task.tests(), Tester::new(python, &task));
    if let Some(failure) = tester.smallest_failure(&tests).await? {
        return failed(&tester, failure).await;
    }
    let work = match task {
        ProgramTask::Heap => heap::many_comparisons(python).await?.map_or(Work::Enough, Work::TooMuch),
        ProgramTask::Astar => work::measure(&mut tester, work::on_maps()).await?,
        ProgramTask::Reopen => work::measure(&mut tester, work::on_graphs()).await?,
        _ => Work::Enough,
    };
    match work {
        Work::Failed(failure) => failed(&tester, *failure).await,
        Work::TooMuch(finding) => Ok(finding),
        Work::Enough => Ok(ProgramFinding::Passed {
            tests: tester.passed,
            is_cut_short: tester.is_cut_short,
            keeps_state: keeps_state(&tester, &tests).await?,
            lines_not_run: outline::lines_not_run(python, &tester.subject.call(&tests[0]).entries, None).await?,
        }),
    }
}

async fn failed(tester: &Tester<'_>, mut failure: FailedTest) -> Result<ProgramFinding, ProgramFinding> {
    diagnose(tester, &mut failure).await;
    if let ProgramInput::Heap { operations } = &failure.input {
        failure.call = heap::plain_call(operations);
    }
    Ok(ProgramFinding::Failed { failures: vec![failure], ordinary_passed: 0 })
}

/// Every test had a fresh program, so this looks whether a second call in the same one still works.
async fn keeps_state(tester: &Tester<'_>, tests: &[ProgramInput]) -> Result<bool, ProgramFinding> {
    let is_plain = |test: &&ProgramInput| test.size() <= 12 && tester.situation(test) == TestSituation::Ordinary;
    let Some(input) = tests.iter().take(tester.passed).rfind(is_plain) else { return Ok(false) };
    let once = tester.subject.call(input);
    let twice = ProgramCall { text: format!("{0}\n{0}", once.text), ..once };
    let outcome = tester.python.run(&twice, 2 * tester.budget(input)).await?;
    Ok(tester.subject.fault(input, &outcome).is_some())
}
