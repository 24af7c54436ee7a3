//! Every task by its name. Links, reports and the page all name a task by a [`TaskRef`].

use astar_checker::ProgramTask;
use serde::{Deserialize, Serialize};
use tsify::Tsify;

use crate::lessons::exercises::LESSON_TASKS;
use crate::own_task::{OwnTask, OwnTaskFault};
use crate::practice;
use crate::task::{Grade, Kind, Question, Task, Variant};

/// Its JSON is part of a homework's link, and of its id.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(tag = "source", rename_all = "camelCase")]
pub enum TaskRef {
    /// A lesson's «Теперь сам», by its number: `1.3`.
    Lesson {
        id: String,
    },
    Practice {
        kind: String,
        variant: u32,
    },
    Own {
        own: OwnTask,
    },
    Program {
        program: ProgramTask,
    },
}

#[derive(Debug, PartialEq)]
pub enum TaskFault {
    UnknownKind { name: String },
    NoSuchVariant,
    Own { cause: OwnTaskFault },
}

impl TaskRef {
    /// Whether the task can be opened and answered. It does not generate a variant.
    pub fn check(&self) -> Result<(), TaskFault> {
        match self {
            TaskRef::Lesson { id } => lesson_task(id).map(drop),
            TaskRef::Practice { kind, .. } if !practice::is_kind(kind) => Err(unknown(kind)),
            TaskRef::Practice { variant, .. } if !practice::is_variant(*variant) => Err(TaskFault::NoSuchVariant),
            TaskRef::Own { own } => own.check().map_err(|cause| TaskFault::Own { cause }),
            TaskRef::Practice { .. } | TaskRef::Program { .. } => Ok(()),
        }
    }

    pub fn open(&self) -> Result<Task, TaskFault> {
        match self {
            TaskRef::Lesson { id } => Ok(lesson_task(id)?()),
            TaskRef::Practice { kind, variant } => {
                self.check()?;
                practice::open(kind, *variant).ok_or(TaskFault::NoSuchVariant)
            }
            TaskRef::Own { own } => own.variant().map(Task::from).map_err(|cause| TaskFault::Own { cause }),
            TaskRef::Program { program } => {
                let source = Question::text((), Vec::new(), String::new(), |_| Ok(Grade::unreadable(())));
                Ok(Variant::fixed(*program, vec![source]).into())
            }
        }
    }

    /// The name under which a student's work on the task is kept.
    pub fn log_id(&self) -> String {
        match self {
            TaskRef::Lesson { id } => id.clone(),
            TaskRef::Practice { kind, variant } => format!("practice/{kind}/{variant}"),
            TaskRef::Own { own } => format!("own/{}", own.id()),
            TaskRef::Program { program } => format!("code/{}", serde_json::json!(program).as_str().unwrap_or_default()),
        }
    }
}

/// A program's one reply is its source. Its verdict takes Python, so the checker gives it, and none comes from here.
impl Kind for ProgramTask {
    const ALLOWS_TRIALS: bool = true;
    type Ask = ();
    type Step = ();
    type Finding = ();
}

fn lesson_task(id: &str) -> Result<fn() -> Task, TaskFault> {
    LESSON_TASKS.iter().find(|(known, _)| *known == id).map(|&(_, open)| open).ok_or_else(|| unknown(id))
}

fn unknown(name: &str) -> TaskFault {
    TaskFault::UnknownKind { name: name.into() }
}
