//! A teacher's own task: her map or graph, her statement, and questions whose answers the engine works out.

mod cost;
mod grade;
mod key;
mod path;
mod property;
mod reply;
mod rivals;
mod world;

use std::rc::Rc;

use astar_core::{Algorithm, Error, NodeId, TieBreak};
use serde::{Deserialize, Serialize};
use tsify::Tsify;

use crate::answers::Property;
use crate::homework::digest;
use crate::task::{self, Kind, Variant};
pub use cost::CostFinding;
pub use grade::Finding;
pub use key::{Key, Solution, Warning};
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
#[serde(tag = "ask", rename_all = "camelCase")]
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

impl Kind for OwnTask {
    type Ask = Question;
    type Step = Solution;
    type Finding = Finding;
}

impl OwnTask {
    pub fn variant(&self) -> Result<Variant<OwnTask>, OwnTaskFault> {
        let world = Rc::new(World::open(self)?);
        let question = |(index, &ask): (usize, &Question)| {
            let (solution, judge, reader) = (world.solve(index)?, world.clone(), world.clone());
            let key = solution.reply.clone();
            let question = task::Question::text(ask, vec![solution], key, move |reply| Ok(judge.grade(ask, reply)));
            Ok(question.read_by(move |reply| reader.read(ask, reply)))
        };
        let questions = self.questions.iter().enumerate().map(question).collect::<Result<_, OwnTaskFault>>()?;
        Ok(Variant::fixed(self.clone(), questions))
    }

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
