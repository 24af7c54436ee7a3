//! What was seen to be wrong.

use serde::Serialize;
use tsify::Tsify;

use crate::exchange::PythonFailure;
use crate::input::NodeName;

/// What is wrong with an answer. It is only what was seen; a cause says why.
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
    /// Not the kind of value that the task asks for.
    OtherValue {
        shown: String,
    },
    NoPathFound,
    /// She says that there is a path, and there is none.
    PathClaimed,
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
        /// The number as she gave it: by her own rule it may hold more than the cost, such as the price of the start.
        named: f64,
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
