//! Marks and points, from what the tasks' graders found.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use crate::answers::Verdict;
use crate::marks::{Help, Standing, Work, standing};

#[derive(Clone, Debug, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct GradedAttempt {
    pub help: Help,
    /// Each reply's question and verdict.
    pub verdicts: Vec<(u32, Verdict)>,
    pub questions: u32,
    /// The task is solved by trying, so mistakes do not lower the mark.
    pub allows_trials: bool,
}

/// One pupil's attempts at one task, oldest first.
#[derive(Clone, Debug, Deserialize, Tsify)]
pub struct GradedTask {
    pub points: u32,
    pub attempts: Vec<GradedAttempt>,
}

#[derive(Debug, PartialEq, Serialize, Tsify)]
pub struct TaskMark {
    pub standing: Standing,
    pub solved: bool,
    pub mistakes: usize,
    /// Rounded to hundredths.
    pub points: f64,
    /// How many of the attempts count, from the first.
    pub counted: usize,
}

#[derive(Debug, PartialEq, Serialize, Tsify)]
pub struct RowMarks {
    pub marks: Vec<TaskMark>,
    pub points: f64,
    pub solved: usize,
    /// Solved with no help and no mistake.
    pub clean: usize,
}

pub fn mark_row(tasks: &[GradedTask], is_test: bool) -> RowMarks {
    let marks: Vec<TaskMark> = tasks.iter().map(|task| mark(task, is_test)).collect();
    RowMarks {
        points: marks.iter().fold(0.0, |hundredths, mark| hundredths + (mark.points * 100.0).round()) / 100.0,
        solved: marks.iter().filter(|mark| mark.solved).count(),
        clean: marks.iter().filter(|mark| mark.standing == Standing::Clean).count(),
        marks,
    }
}

/// A test counts its first attempt. Otherwise all count until the task is solved, each with its help and mistakes.
fn mark(task: &GradedTask, is_test: bool) -> TaskMark {
    let last = task.attempts.iter().position(|attempt| is_test || attempt.is_solved());
    let counted = &task.attempts[..last.map_or(task.attempts.len(), |last| last + 1)];
    let solved = counted.iter().any(GradedAttempt::is_solved);
    let help = counted.iter().map(|attempt| attempt.help).max().unwrap_or_default();
    let mistakes = counted.iter().map(GradedAttempt::mistakes).sum();
    let faults = if counted.iter().any(|attempt| attempt.allows_trials) { 0 } else { mistakes };
    let tried = counted.iter().any(|attempt| !attempt.verdicts.is_empty());
    let share = counted.iter().map(GradedAttempt::share).fold(0.0, f64::max);
    TaskMark {
        standing: standing(Work { solved, help, mistakes: faults, tried }),
        solved,
        mistakes,
        points: if help == Help::Solution { 0.0 } else { (f64::from(task.points) * share * 100.0).round() / 100.0 },
        counted: counted.len(),
    }
}

impl GradedAttempt {
    fn has(&self, question: u32, verdict: Verdict) -> bool {
        self.verdicts.contains(&(question, verdict))
    }

    fn is_solved(&self) -> bool {
        (0..self.questions).all(|question| self.has(question, Verdict::Right))
    }

    /// Until the last question is answered: she may go on trying after that.
    fn mistakes(&self) -> usize {
        let before_solving = self.verdicts.iter().take_while(|&&reply| reply != (self.questions - 1, Verdict::Right));
        before_solving.filter(|(_, verdict)| *verdict != Verdict::Right).count()
    }

    /// The questions weigh alike, and one that is partly right earns half.
    fn share(&self) -> f64 {
        let earned = |question| match question {
            _ if self.has(question, Verdict::Right) => 1.0,
            _ if self.has(question, Verdict::Partly) => 0.5,
            _ => 0.0,
        };
        (0..self.questions).map(earned).sum::<f64>() / f64::from(self.questions.max(1))
    }
}
