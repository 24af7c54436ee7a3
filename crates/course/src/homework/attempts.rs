//! Merges what one pupil has sent for one homework.

use serde::Serialize;
use tsify::Tsify;

use super::Report;
use crate::catalogue::TaskRef;
use crate::marks::Help;

/// All that she has sent for one task.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Tsify)]
pub struct TaskHistory {
    /// Oldest first.
    #[tsify(type = "TaskAttempt[]")]
    pub attempts: Vec<Attempt>,
    /// The last thing that she wrote and that did not become a reply.
    #[tsify(optional)]
    pub draft: Option<String>,
}

/// One run of replies to a task. Starting again, or on another device, makes another.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[tsify(rename = "TaskAttempt")]
pub struct Attempt {
    pub task: TaskRef,
    pub help: Help,
    pub replies: Vec<String>,
}

/// Takes her reports oldest first, and gives each task's history.
pub fn histories(reports: &[Report]) -> Vec<TaskHistory> {
    let mut by_task = vec![TaskHistory::default(); reports.first().map_or(0, |report| report.work.len())];
    for report in reports {
        let tasks = report.homework.tasks_for(report.seed);
        for ((history, task), work) in by_task.iter_mut().zip(tasks).zip(&report.work) {
            if history.add(Attempt { task, help: work.help, replies: work.replies.clone() }) || work.draft.is_some() {
                history.draft.clone_from(&work.draft);
            }
        }
    }
    by_task
}

impl TaskHistory {
    /// Tells whether there was anything new in it.
    fn add(&mut self, new: Attempt) -> bool {
        let is_empty = new.replies.is_empty() && new.help == Help::None;
        if is_empty || self.attempts.iter().any(|old| old.continues(&new)) {
            return false;
        }
        match self.attempts.iter_mut().find(|old| new.continues(old)) {
            Some(old) => *old = new,
            None => self.attempts.push(new),
        }
        true
    }
}

impl Attempt {
    /// Whether this is the same attempt, sent later: replies and help only grow.
    fn continues(&self, earlier: &Attempt) -> bool {
        self.task == earlier.task && self.replies.starts_with(&earlier.replies) && self.help >= earlier.help
    }
}
