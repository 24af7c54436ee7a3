//! A teacher's own task: her map or graph, her statement, and questions whose answers the engine works out.

mod cost;
mod key;
mod order;
mod path;
mod property;
mod reply;
mod world;

use astar_core::{Algorithm, Error, NodeId, Ties};
use serde::{Deserialize, Serialize};
use tsify::Tsify;

use crate::homework::digest;
use crate::lessons::exercises::Verdict;
use crate::questions::{Property, RangeGrade, TableGrade, grade_range, grade_table};
pub use cost::CostFinding;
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
    pub tie_break: Ties,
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
        #[tsify(type = "Problem")]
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

#[derive(Debug, Serialize, Tsify)]
#[tsify(rename = "OwnGrade")]
pub struct Grade {
    pub verdict: Verdict,
    #[tsify(type = "OwnFinding")]
    pub finding: Finding,
}

#[derive(Debug, Serialize, Tsify)]
#[serde(tag = "about", content = "found", rename_all = "camelCase")]
#[tsify(rename = "OwnFinding")]
pub enum Finding {
    Cost(CostFinding),
    Path(PathFinding),
    Order(OrderFinding),
    Property(PropertyFinding),
    Table(TableGrade),
    Range(RangeGrade),
}

#[derive(Debug, Serialize, Tsify)]
#[tsify(rename = "OwnReply")]
pub struct GradedReply {
    pub question: usize,
    pub text: String,
    #[tsify(type = "OwnGrade")]
    pub grade: Grade,
}

impl OwnTask {
    pub fn parse(json: &str) -> Result<OwnTask, OwnTaskFault> {
        serde_json::from_str(json).map_err(|_| OwnTaskFault::Damaged)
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

impl Grade {
    fn of<T>((verdict, found): (Verdict, T), finding: fn(T) -> Finding) -> Grade {
        Grade { verdict, finding: finding(found) }
    }
}

impl World {
    /// An error means that the reply could not be read, and is no attempt.
    pub fn grade(&self, question: usize, reply: &str) -> Result<Grade, Unreadable> {
        Ok(match *self.questions.get(question).ok_or(Unreadable::Empty)? {
            Question::Cost { method } => Grade::of(cost::grade(self, method, reply)?, Finding::Cost),
            Question::Path { method } => Grade::of(path::grade(self, method, reply)?, Finding::Path),
            Question::Order { method } => Grade::of(order::grade(self, method, reply)?, Finding::Order),
            Question::Admissible => Grade::of(property::grade_admissible(self, reply)?, Finding::Property),
            Question::Consistent => Grade::of(property::grade_consistent(self, reply)?, Finding::Property),
            Question::Table { method } => match grade_table(&self.record(method), reply) {
                grade @ TableGrade::Right => Grade::of((Verdict::Right, grade), Finding::Table),
                grade @ TableGrade::Wrong { .. } => Grade::of((Verdict::Wrong, grade), Finding::Table),
                grade => return Err(Unreadable::Table { grade }),
            },
            Question::Range { node, property } => {
                match grade_range(&self.range_at(node).ok_or(Unreadable::Empty)?, property, reply) {
                    grade @ RangeGrade::Unreadable { .. } => return Err(Unreadable::Range { grade }),
                    grade @ RangeGrade::Right => Grade::of((Verdict::Right, grade), Finding::Range),
                    grade => Grade::of((Verdict::Wrong, grade), Finding::Range),
                }
            }
        })
    }

    /// Replays what a pupil replied. A right reply moves on to the next question, and in a test so does any.
    pub fn review(&self, replies: &[String], is_test: bool) -> Vec<GradedReply> {
        let mut question = 0;
        let mut graded = Vec::new();
        for text in replies {
            let Ok(grade) = self.grade(question, text) else { continue };
            let moves_on = is_test || grade.verdict == Verdict::Right;
            graded.push(GradedReply { question, text: text.clone(), grade });
            question += usize::from(moves_on);
        }
        graded
    }
}
