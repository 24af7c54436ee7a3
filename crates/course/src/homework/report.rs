//! What a pupil sends back.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::{Homework, HomeworkFault};
use crate::marks::Help;

pub const LONGEST_NAME: usize = 60;
/// To one task. Nobody gives so many, and grading more would freeze the teacher's page.
const MOST_REPLIES: usize = 1000;

/// Its JSON is what a report holds. It carries its homework, so any computer can grade it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(rename = "HomeworkReport")]
pub struct Report {
    /// Drawn once in each browser, and changed when another pupil takes it over.
    pub device: u32,
    pub name: String,
    /// Chooses her variants, if the homework is personal.
    pub seed: u32,
    /// When she last worked on it, in milliseconds by her clock; 0 in version 1.
    pub worked_at: f64,
    pub homework: Homework,
    /// One for each task.
    pub work: Vec<TaskWork>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Tsify)]
pub struct TaskWork {
    /// Seen before the task was solved.
    pub help: Help,
    /// Every reply, in order; for a program, its one source.
    pub replies: Vec<String>,
    /// What she has written since, which could not be read or was not submitted. Empty if it is too long to send.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[tsify(optional)]
    pub draft: Option<String>,
}

impl Report {
    /// The report with its name cut to length, if it can be graded.
    pub fn checked(self) -> Result<Report, HomeworkFault> {
        self.homework.check()?;
        if self.work.len() != self.homework.items.len() {
            return Err(HomeworkFault::Damaged);
        }
        if self.work.iter().any(|work| work.replies.len() > MOST_REPLIES) {
            return Err(HomeworkFault::TooManyReplies { limit: MOST_REPLIES });
        }
        Ok(Report { name: self.name.chars().take(LONGEST_NAME).collect(), ..self })
    }
}
