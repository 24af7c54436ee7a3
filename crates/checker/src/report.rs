//! What a check comes to, as facts for the page to word.

use serde::Serialize;
use tsify::Tsify;

use super::conventions::Conventions;
use super::diagnosis::ProgramCause;
use super::exchange::{Interrupted, Interruption, ProgramCall, PythonFailure};
use super::input::{Cell, NodeName, ProgramInput};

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
    /// For a search of her own: the rules that it was judged by.
    pub conventions: Option<Conventions>,
    /// The conventions are the ones that she gave.
    #[serde(rename = "isCorrected")]
    pub is_corrected: bool,
    /// For a search of her own: everything in the file that might be it.
    pub functions: Vec<String>,
}

#[derive(Debug, Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum ProgramFinding {
    /// `is_cut_short`: the program is slow, so not every test was run.
    Passed {
        tests: usize,
        is_cut_short: bool,
        keeps_state: bool,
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
    /// No way of calling anything in the file gave a path or its cost. `failure` is the commonest obstacle.
    NoSearch {
        failure: Option<PythonFailure>,
    },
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
    /// In a graph: the names of its vertices.
    pub vertices: Vec<String>,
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

/// What is wrong with an answer. It is only what was seen; a [`ProgramCause`] says why.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum ProgramFault {
    Raised {
        failure: PythonFailure,
    },
    Unfinished {
        steps: u32,
        line: Option<u32>,
        is_endless: bool,
    },
    Interrupted {
        reason: Interruption,
    },
    /// Not the kind of value that the task asks for.
    OtherValue {
        shown: String,
    },
    NoPathFound,
    Reversed,
    Transposed,
    OtherStart {
        node: NodeName,
    },
    OtherEnd {
        node: NodeName,
    },
    Outside {
        node: NodeName,
    },
    Mountain {
        node: NodeName,
    },
    Jump {
        from: NodeName,
        to: NodeName,
    },
    Dearer {
        cost: f64,
    },
    OtherCost {
        cost: f64,
    },
    UsesHeapq {
        line: Option<u32>,
    },
    PoppedOther {
        before: Vec<i32>,
        shown: String,
        least: i32,
    },
    /// `pushed` is absent after a pop.
    OtherItems {
        before: Vec<i32>,
        pushed: Option<i32>,
        after: String,
    },
    HeapRule {
        before: Vec<i32>,
        pushed: Option<i32>,
        after: Vec<i32>,
        child: usize,
    },
    MountainLabelled {
        node: NodeName,
        label: String,
    },
    Unlabelled {
        node: NodeName,
    },
    Split {
        first: NodeName,
        second: NodeName,
    },
    Merged {
        first: NodeName,
        second: NodeName,
    },
}

impl ProgramFault {
    pub fn line(&self) -> Option<u32> {
        match self {
            ProgramFault::Raised { failure } => failure.line,
            ProgramFault::Unfinished { line, .. } | ProgramFault::UsesHeapq { line } => *line,

            _ => None,
        }
    }
}

impl From<Interrupted> for ProgramFinding {
    fn from(Interrupted { reason, .. }: Interrupted) -> ProgramFinding {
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
            F::Interrupted { .. } | F::Overestimates { .. } => (Wrong, None),
            F::Unreadable { failure } => (Unreadable, failure.line),
            F::NoSearch { failure } => (Unreadable, failure.as_ref().and_then(|failure| failure.line)),
            F::OtherParameters { line, .. } => (Unreadable, Some(*line)),
            F::NoFunction { .. } => (Unreadable, None),
        };
        ProgramReport { verdict, line, finding, conventions: None, is_corrected: false, functions: Vec::new() }
    }
}
