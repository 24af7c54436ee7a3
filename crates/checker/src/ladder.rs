//! The check of each of the seven tasks.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::conventions::Conventions;
use super::diagnosis::diagnose;
use super::exchange::Python;
use super::input::ProgramInput;
use super::outline::Outline;
use super::report::ProgramFinding;
use super::samples::{self, EVEN, ROUGH, WITH_ROADS};
use super::tester::Tester;
use super::{heap, labels, puzzle, work};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum ProgramTask {
    Bfs,
    Dijkstra,
    Heap,
    Astar,
    Labels,
    Reopen,
    Puzzle,
}

impl ProgramTask {
    fn signatures(self) -> &'static [&'static str] {
        match self {
            ProgramTask::Bfs | ProgramTask::Dijkstra | ProgramTask::Astar => &["find_path(grid, start, goal)"],
            ProgramTask::Heap => &["push(heap, x)", "pop(heap)"],
            ProgramTask::Labels => &["labels(grid)"],
            ProgramTask::Reopen => &["find_path(graph, h, start, goal)"],
            ProgramTask::Puzzle => &["estimate(tiles)"],
        }
    }

    fn costs(self) -> &'static [f64] {
        match self {
            ProgramTask::Bfs => EVEN,
            ProgramTask::Dijkstra => ROUGH,
            _ => WITH_ROADS,
        }
    }
}

/// An error is a finding too: one that ended the check early.
pub async fn check(python: &Python, task: ProgramTask) -> Result<ProgramFinding, ProgramFinding> {
    let outline = Outline::read(python).await?;
    task.signatures().iter().try_for_each(|signature| outline.require(signature))?;
    let tests = match task {
        ProgramTask::Puzzle => return puzzle::check(python).await,
        ProgramTask::Heap => heap::tests(),
        ProgramTask::Labels => labels::tests(),
        ProgramTask::Reopen => samples::graphs(),
        _ => samples::maps(task.costs()).into_iter().map(ProgramInput::Map).collect(),
    };
    let mut tester = Tester::new(python, Conventions::of_tasks(), task.costs());
    if let Some(mut failure) = tester.smallest_failure(&tests).await? {
        diagnose(&tester, &mut failure).await;
        if let ProgramInput::Heap { operations } = &failure.input {
            failure.call = heap::plain_call(operations);
        }
        return Ok(ProgramFinding::Failed { failures: vec![failure], ordinary_passed: 0 });
    }
    let shortcoming = match task {
        ProgramTask::Heap => heap::many_comparisons(python).await?,
        ProgramTask::Astar => work::ignored_estimate(&mut tester, work::on_maps()).await?,
        ProgramTask::Reopen => work::ignored_estimate(&mut tester, work::on_graphs()).await?,
        _ => None,
    };
    match shortcoming {
        Some(finding) => Ok(finding),
        None => tester.pass(&tests).await,
    }
}
