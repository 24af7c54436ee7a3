//! A task of any kind, which the page shows and asks to grade.

use astar_course::catalogue::{TaskFault, TaskRef};
use astar_course::practice;
use astar_course::task::{self, Reading, Review, Task};
use tsify::Ts;
use wasm_bindgen::prelude::*;

use crate::boundary::{Answer, Refusal, receive, send};

#[wasm_bindgen]
pub struct TaskHandle {
    task: Task,
}

#[wasm_bindgen]
impl TaskHandle {
    pub fn open(task: Ts<TaskRef>) -> Answer<TaskHandle> {
        match receive(task)?.open() {
            Ok(task) => Ok(TaskHandle { task }),
            Err(TaskFault::Own { cause }) => Err(cause.into()),
            Err(fault) => Err(Refusal::bug(format!("no such task: {fault:?}"))),
        }
    }

    /// What is given and asked, as JSON, since each kind has types of its own.
    pub fn variant(&self) -> String {
        self.task.json()
    }

    #[wasm_bindgen(getter, js_name = allowsTrials)]
    pub fn allows_trials(&self) -> bool {
        self.task.allows_trials
    }

    #[wasm_bindgen(getter, js_name = questionCount)]
    pub fn question_count(&self) -> usize {
        self.task.question_count()
    }

    pub fn read(&self, question: usize, reply: &str) -> Answer<Option<Ts<Reading>>> {
        self.task.read(question, reply).as_ref().map(send).transpose()
    }

    /// JSON too. Refuses a number or a formula that cannot be read.
    pub fn grade(&self, question: usize, reply: &str, is_test: bool) -> Answer<String> {
        serde_json::to_string(&self.task.grade(question, reply, is_test)?).map_err(Refusal::bug)
    }

    pub fn review(&self, replies: Vec<String>, is_test: bool) -> Answer<Ts<Review>> {
        send(&self.task.review(&replies, is_test))
    }
}

/// The name under which a student's work on the task is kept.
#[wasm_bindgen(js_name = logIdOf)]
pub fn log_id_of(task: Ts<TaskRef>) -> Answer<String> {
    Ok(receive(task)?.log_id())
}

#[wasm_bindgen(js_name = engineGraderVersion)]
pub fn engine_grader_version() -> u32 {
    task::GRADER_VERSION
}

/// The ids of the lessons' tasks and of the kinds of practice.
#[wasm_bindgen(js_name = taskKinds)]
pub fn task_kinds() -> Vec<String> {
    let lessons = astar_course::lessons::exercises::LESSON_TASKS.iter().map(|&(id, _)| id);
    lessons.chain(practice::kind_names()).map(String::from).collect()
}

#[wasm_bindgen(js_name = lastVariant)]
pub fn last_variant() -> u32 {
    practice::LAST_VARIANT
}

/// 0 for an easy variant, 1 for a middle one, 2 for a hard one.
#[wasm_bindgen(js_name = levelOf)]
pub fn level_of(variant: u32) -> u32 {
    practice::level_of(variant)
}
