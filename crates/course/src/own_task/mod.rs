//! A teacher's own task: her map or graph, her statement, and questions whose answers the engine works out.

mod cost;
mod grade;
mod key;
mod order;
mod path;
mod property;
mod reply;
mod world;

use astar_core::{Algorithm, Error, NodeId, TieBreak};
use serde::{Deserialize, Serialize};
use tsify::Tsify;

use crate::homework::digest;
use crate::questions::Property;
pub use cost::CostFinding;
pub use grade::{Finding, Grade, GradedReply};
pub use key::{Key, Solution, Warning};
pub use order::OrderFinding;
pub use path::PathFinding;
pub use property::PropertyFinding;
pub use reply::Unreadable;
pub use world::World;

pub const MOST_QUESTIONS: usize = 8;
pub const LONGEST_TITLE: usize = 120;
pub const LONGEST_STATEMENT: usize = 4000;
/// Of the map's or the graph's text, which travels in every link and report.
pub const LONGEST_TEXT: usize = 100_000;

/// Its JSON is version 1 of the link and the file. It holds no answers.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct OwnTask {
    pub title: String,
    pub statement: String,
    #[tsify(type = "\"map\" | \"graph\"")]
    pub kind: WorldKind,
    pub text: String,
    pub start: NodeId,
    pub goal: NodeId,
    /// Maps only, as is `heuristic`.
    pub diagonal: bool,
    pub heuristic: String,
    #[tsify(type = "OwnQuestion[]")]
    pub questions: Vec<Question>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum WorldKind {
    Map,
    Graph,
}

/// Without a method, `Cost` and `Path` ask about any cheapest path.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(tag = "ask", rename_all = "camelCase", try_from = "QuestionFields")]
#[tsify(rename = "OwnQuestion")]
pub enum Question {
    Cost {
        #[serde(default, skip_serializing_if = "Option::is_none")]
        method: Option<Method>,
    },
    Path {
        #[serde(default, skip_serializing_if = "Option::is_none")]
        method: Option<Method>,
    },
    Order {
        method: Method,
    },
    Table {
        method: Method,
    },
    Admissible,
    Consistent,
    Range {
        node: NodeId,
        #[tsify(type = "RangeProperty")]
        property: Property,
    },
}

/// Read as a plain struct, which takes far less code than a tagged enum does.
#[derive(Deserialize)]
struct QuestionFields {
    ask: String,
    method: Option<Method>,
    node: Option<NodeId>,
    property: Option<Property>,
}

impl TryFrom<QuestionFields> for Question {
    type Error = &'static str;

    fn try_from(QuestionFields { ask, method, node, property }: QuestionFields) -> Result<Question, Self::Error> {
        let question = match ask.as_str() {
            "cost" => Some(Question::Cost { method }),
            "path" => Some(Question::Path { method }),
            "order" => method.map(|method| Question::Order { method }),
            "table" => method.map(|method| Question::Table { method }),
            "admissible" => Some(Question::Admissible),
            "consistent" => Some(Question::Consistent),
            "range" => node.zip(property).map(|(node, property)| Question::Range { node, property }),
            _ => None,
        };
        question.ok_or("not a question")
    }
}

/// A named algorithm, with all that makes its run unique.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Method {
    pub algorithm: Algorithm,
    pub tie_break: TieBreak,
    pub weight: f64,
    pub reopen: bool,
    pub tree: bool,
}

/// Why a task cannot be given out.
#[derive(Debug, PartialEq, Serialize, Tsify)]
#[serde(tag = "fault", rename_all = "camelCase")]
pub enum OwnTaskFault {
    Damaged,
    LongText {
        limit: usize,
    },
    LongWords {
        title: usize,
        statement: usize,
    },
    NoQuestions,
    TooManyQuestions {
        limit: usize,
    },
    BlockedEnd,
    World {
        #[tsify(type = "EngineError")]
        problem: Error,
    },
    /// Questions are numbered from 1.
    Endless {
        number: usize,
    },
    LongRun {
        number: usize,
        expansions: usize,
        limit: usize,
    },
    /// The range of h is asked at a node that is missing or impassable.
    NoRange {
        number: usize,
    },
}

impl From<Error> for OwnTaskFault {
    fn from(problem: Error) -> OwnTaskFault {
        OwnTaskFault::World { problem }
    }
}

impl OwnTask {
    /// The same for the same task, in every browser and release. A pupil's work is kept under it.
    pub fn id(&self) -> String {
        digest(&serde_json::to_string(self).unwrap_or_default())
    }

    /// Whether it can be given out: every question has an answer that a pupil can write down.
    pub fn check(&self) -> Result<(), OwnTaskFault> {
        let world = World::open(self)?;
        if self.title.chars().count() > LONGEST_TITLE || self.statement.chars().count() > LONGEST_STATEMENT {
            return Err(OwnTaskFault::LongWords { title: LONGEST_TITLE, statement: LONGEST_STATEMENT });
        }
        match self.questions.len() {
            0 => Err(OwnTaskFault::NoQuestions),
            1..=MOST_QUESTIONS => (0..self.questions.len()).try_for_each(|index| world.solve(index).map(drop)),
            _ => Err(OwnTaskFault::TooManyQuestions { limit: MOST_QUESTIONS }),
        }
    }
}
