//! What a check comes to, as facts for the page to word.

use serde::Serialize;
use tsify::Tsify;

use crate::cause::ProgramCause;
use crate::exchange::{Interruption, ProgramCall, PythonFailure};
use crate::fault::ProgramFault;
use crate::input::{Cell, NodeName, ProgramInput};
use crate::understanding::{DemoCall, DemoQuestion, Understanding};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum ProgramVerdict {
    Right,
    Partly,
    Wrong,
    Unreadable,
}

#[derive(Debug, Serialize, Tsify)]
pub struct ProgramReport {
    pub verdict: ProgramVerdict,
    pub line: Option<u32>,
    pub finding: ProgramFinding,
    /// For a search of her own: what it was judged by.
    pub understanding: Option<Understanding>,
    /// For a search of her own: the different ways in which her demo calls it.
    pub calls: Vec<DemoCall>,
}

#[derive(Debug, Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum ProgramFinding {
    /// `is_cut_short`: the program is slow, so not every test was run.
    Passed {
        tests: usize,
        is_cut_short: bool,
        keeps_state: bool,
        lines_not_run: Vec<u32>,
    },
    /// A search of her own may have a failure in each [`TestSituation`]; a task reports the first that it meets.
    Failed {
        failures: Vec<FailedTest>,
        ordinary_passed: usize,
    },
    Unreadable {
        failure: PythonFailure,
    },
    NoFunction {
        signature: String,
        defined: Vec<String>,
    },
    OtherParameters {
        signature: String,
        line: u32,
    },
    NotPython {
        language: String,
    },
    /// Nothing in her file runs a search. `suggestion` is a demo to add, if there is a function to call.
    NoDemo {
        suggestion: Option<String>,
    },
    /// It reads input, and there is no sample, or the sample ended too soon.
    NeedsInput {
        line: Option<u32>,
        has_sample: bool,
    },
    /// Her file fails as it is. `is_in_search`: in the search, and for want of nothing that the page lacks.
    DemoFailed {
        failure: PythonFailure,
        is_in_search: bool,
        absent: Vec<String>,
    },
    /// None of the demo's values, which are named, is a map or a graph.
    NoWorld {
        search: String,
        values: Vec<String>,
    },
    /// No answer of hers on other data of the same form could be read as a path or its cost.
    NoAnswer {
        search: String,
        world: String,
        runs: usize,
        shown: String,
        failure: Option<Box<PythonFailure>>,
    },
    /// The demo's map has a single value, so tests made from it prove little.
    NoWalls,
    Question {
        question: DemoQuestion,
    },
    /// The clock ran out, or Python crashed. It says nothing of her program.
    Interrupted {
        reason: Interruption,
    },
    /// No wrong answer was seen, but a test of this size was not finished.
    TooSlow {
        passed: usize,
        size: usize,
        steps: u32,
        line: Option<u32>,
    },
    /// Right, but the goal's being in plain sight saves it little of the `flood` steps that it takes to see everything.
    IgnoresEstimate {
        tests: usize,
        steps: u32,
        flood: u32,
    },
    ManyComparisons {
        is_push: bool,
        size: u32,
        comparisons: u32,
        enough: u32,
    },
    EstimateFailed {
        tiles: Vec<u8>,
        fault: ProgramFault,
    },
    Overestimates {
        tiles: Vec<u8>,
        estimate: f64,
        moves: u8,
        count: usize,
        counts_blank: bool,
    },
    Inconsistent {
        tiles: Vec<u8>,
        next: Vec<u8>,
        estimate: f64,
        next_estimate: f64,
        count: usize,
    },
    /// Admissible and consistent. A* expands `expanded` positions with it, and `usual` with the sum of distances.
    Scored {
        expanded: u32,
        usual: u32,
        starts: usize,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum TestSituation {
    Ordinary,
    NoPath,
    StartIsGoal,
}

#[derive(Clone, Debug, Serialize, Tsify)]
pub struct FailedTest {
    pub input: ProgramInput,
    pub call: ProgramCall,
    pub situation: TestSituation,
    pub fault: ProgramFault,
    /// On a map: the start and the goal, or two cells whose labels are in question.
    #[tsify(type = "[[number, number], [number, number]] | undefined")]
    pub ends: Option<[Cell; 2]>,
    /// The least cost and a path that has it, if there is a path.
    pub expected: Option<f64>,
    pub best: Vec<NodeName>,
    /// What she returned, if it is a path of any sort.
    pub path: Vec<NodeName>,
    /// What she returned, if it is a table of labels.
    pub labels: Vec<Vec<String>>,
    pub cause: Option<ProgramCause>,
    pub line: Option<u32>,
    /// The step of the call at which it went wrong.
    pub step: Option<u32>,
}

impl From<Interruption> for ProgramFinding {
    fn from(reason: Interruption) -> ProgramFinding {
        ProgramFinding::Interrupted { reason }
    }
}

impl From<ProgramFinding> for ProgramReport {
    fn from(finding: ProgramFinding) -> ProgramReport {
        use ProgramFinding as F;
        use ProgramVerdict::{Partly, Right, Unreadable, Wrong};
        let (verdict, line) = match &finding {
            F::Passed { .. } => (Right, None),
            F::Scored { expanded, usual, .. } => (if expanded <= usual { Right } else { Partly }, None),
            F::IgnoresEstimate { .. } | F::ManyComparisons { .. } | F::Inconsistent { .. } => (Partly, None),
            F::TooSlow { line, .. } => (Partly, *line),
            F::Failed { failures, .. } => (Wrong, failures.first().and_then(|failure| failure.line)),
            F::EstimateFailed { fault, .. } => (Wrong, fault.line()),
            F::Overestimates { .. } => (Wrong, None),
            F::Unreadable { failure } => (Unreadable, failure.line),
            F::DemoFailed { failure, is_in_search, .. } => {
                (if *is_in_search { Wrong } else { Unreadable }, failure.line)
            }
            F::NoAnswer { failure, .. } => (Unreadable, failure.as_ref().and_then(|failure| failure.line)),
            F::NeedsInput { line, .. } => (Unreadable, *line),
            F::OtherParameters { line, .. } => (Unreadable, Some(*line)),
            F::NoFunction { .. }
            | F::NotPython { .. }
            | F::NoDemo { .. }
            | F::NoWorld { .. }
            | F::NoWalls
            | F::Question { .. }
            | F::Interrupted { .. } => (Unreadable, None),
        };
        ProgramReport { verdict, line, finding, understanding: None, calls: Vec::new() }
    }
}

impl FailedTest {
    /// There is a path, and hers or its cost is not the cheapest.
    pub fn is_about_cost(&self) -> bool {
        self.expected.is_some() && matches!(self.fault, ProgramFault::Dearer { .. } | ProgramFault::OtherCost { .. })
    }
}
