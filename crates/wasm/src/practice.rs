//! A practice task that the page shows and asks to grade.

use astar_course::practice::{self, Review, Task};
use tsify::Ts;
use wasm_bindgen::prelude::*;

use crate::boundary::{Answer, send};

#[wasm_bindgen]
pub struct PracticeHandle {
    task: Task,
}

#[wasm_bindgen]
impl PracticeHandle {
    /// Nothing for an unknown kind or a variant out of range.
    pub fn open(kind: &str, variant: u32) -> Option<PracticeHandle> {
        Task::new(kind, variant).map(|task| PracticeHandle { task })
    }

    /// JSON, since each kind has types of its own.
    pub fn task(&self) -> String {
        self.task.json()
    }

    #[wasm_bindgen(getter, js_name = allowsTrials)]
    pub fn allows_trials(&self) -> bool {
        self.task.allows_trials
    }

    #[wasm_bindgen(js_name = canRead)]
    pub fn can_read(&self, question: usize, reply: &str) -> bool {
        self.task.verdict(question, reply).is_some()
    }

    /// JSON too. Refuses a reply that cannot be read.
    pub fn grade(&self, question: usize, reply: &str) -> Answer<String> {
        Ok(self.task.grade_json(question, reply)?)
    }

    pub fn review(&self, replies: Vec<String>, is_test: bool) -> Answer<Ts<Review>> {
        send(&self.task.review(&replies, is_test))
    }
}

#[wasm_bindgen(js_name = practiceKinds)]
pub fn practice_kinds() -> Vec<String> {
    practice::kind_names().map(String::from).collect()
}

/// 0 for an easy variant, 1 for a middle one, 2 for a hard one.
#[wasm_bindgen(js_name = levelOf)]
pub fn level_of(variant: u32) -> u32 {
    practice::level_of(variant)
}
