//! A practice task that the page shows and asks to grade.

use astar_course::practice::{self, Grade, Review, Task};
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

    pub fn task(&self) -> Answer<Ts<Task>> {
        send(&self.task)
    }

    /// Refuses a reply that cannot be read.
    pub fn grade(&self, question: usize, reply: &str) -> Answer<Ts<Grade>> {
        send(&self.task.grade(question, reply)?)
    }

    pub fn review(&self, replies: Vec<String>) -> Answer<Ts<Review>> {
        send(&self.task.review(&replies))
    }
}

/// 0 for an easy variant, 1 for a middle one, 2 for a hard one.
#[wasm_bindgen(js_name = levelOf)]
pub fn level_of(variant: u32) -> u32 {
    practice::level_of(variant)
}
