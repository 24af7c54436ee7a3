//! Homework: what the teacher sets, what each pupil gets and sends back, and what the reports come to.
//!
//! A [`Report`] holds replies and no grades. [`rows`] sorts reports into one row a pupil and finds her in the class lists,
//! [`histories`] merges hers, the tasks' own graders judge each [`Attempt`] afresh, and [`mark_row`] turns their
//! findings into points.

mod attempts;
mod digest;
mod marking;
mod names;
mod register;
mod report;
mod roster;
mod rows;
mod school_mark;

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use crate::catalogue::{TaskFault, TaskRef};
use crate::own_task::{self, LONGEST_TITLE, OwnTaskFault};
use crate::practice::LAST_VARIANT;
pub use attempts::{Attempt, TaskHistory, histories};
pub use digest::{digest, seed_of};
pub use marking::{GradedAttempt, GradedTask, RowMarks, TaskMark, mark_row};
pub use names::name_key;
pub use register::{Register, SchoolClass, Seat, SettledName};
pub use report::{Report, TaskWork};
pub use roster::{PastedRoster, read_roster};
pub use rows::{Decision, Pupil, Sender, rows};
pub use school_mark::{THRESHOLDS, school_mark};

pub const MOST_TASKS: usize = 40;
pub const MOST_POINTS: u32 = 100;
pub const MOST_PUPILS: usize = 200;

/// What the teacher's forms need to know.
#[derive(Debug, Serialize, Tsify)]
pub struct HomeworkLimits {
    pub tasks: usize,
    pub points: u32,
    pub title: usize,
    /// Of her own task.
    pub statement: usize,
    pub questions: usize,
    /// The usual ones.
    pub thresholds: Vec<u32>,
}

pub fn limits() -> HomeworkLimits {
    HomeworkLimits {
        tasks: MOST_TASKS,
        points: MOST_POINTS,
        title: LONGEST_TITLE,
        statement: own_task::LONGEST_STATEMENT,
        questions: own_task::MOST_QUESTIONS,
        thresholds: THRESHOLDS.to_vec(),
    }
}

/// Its JSON is what a link holds. A new field must be left out at its default, or every [`Homework::id`] changes.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Homework {
    pub title: String,
    /// One attempt a question, and no hints or verdicts.
    pub is_test: bool,
    /// Each pupil gets other variants of the same levels.
    pub is_personal: bool,
    pub items: Vec<HomeworkItem>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Tsify)]
pub struct HomeworkItem {
    pub task: TaskRef,
    pub points: u32,
}

#[derive(Debug, PartialEq, Serialize, Tsify)]
#[serde(tag = "fault", rename_all = "camelCase")]
pub enum HomeworkFault {
    Damaged,
    NoTasks,
    TooManyTasks { count: usize, limit: usize },
    LongTitle { limit: usize },
    Points { number: usize, limit: u32 },
    UnknownKind { name: String },
    OwnTask { number: usize, cause: OwnTaskFault },
    TooManyReplies { limit: usize },
    TooManyPupils { limit: usize },
}

impl Homework {
    /// Whether every task can be opened and answered.
    pub fn check(&self) -> Result<(), HomeworkFault> {
        let count = self.items.len();
        if count == 0 {
            return Err(HomeworkFault::NoTasks);
        }
        if count > MOST_TASKS {
            return Err(HomeworkFault::TooManyTasks { count, limit: MOST_TASKS });
        }
        if self.title.chars().count() > LONGEST_TITLE {
            return Err(HomeworkFault::LongTitle { limit: LONGEST_TITLE });
        }
        (1..).zip(&self.items).try_for_each(|(number, item)| item.check(number))
    }

    /// The same for the same homework, in every browser and release.
    pub fn id(&self) -> String {
        digest(&serde_json::to_string(self).unwrap_or_default())
    }

    /// The tasks of the pupil with this seed.
    pub fn tasks_for(&self, seed: u32) -> Vec<TaskRef> {
        // One shift for all, so that tasks which differ for the teacher differ for the pupil.
        let shift = if self.is_personal { digest::number(&format!("{seed} {}", self.id())) } else { 0 };
        let task = |item: &HomeworkItem| match &item.task {
            TaskRef::Practice { kind, variant } => {
                TaskRef::Practice { kind: kind.clone(), variant: shifted(*variant, shift) }
            }
            same_for_all => same_for_all.clone(),
        };
        self.items.iter().map(task).collect()
    }
}

impl HomeworkItem {
    fn check(&self, number: usize) -> Result<(), HomeworkFault> {
        if self.points > MOST_POINTS {
            return Err(HomeworkFault::Points { number, limit: MOST_POINTS });
        }
        self.task.check().map_err(|fault| match fault {
            TaskFault::UnknownKind { name } => HomeworkFault::UnknownKind { name },
            TaskFault::NoSuchVariant => HomeworkFault::Damaged,
            TaskFault::Own { cause } => HomeworkFault::OwnTask { number, cause },
        })
    }
}

/// Moves a variant on by so many rounds of the three levels.
fn shifted(variant: u32, rounds: u64) -> u32 {
    let last = u64::from(LAST_VARIANT);
    ((u64::from(variant) + last - 1 + rounds % (last / 3) * 3) % last + 1) as u32
}
