//! Sends a reply to its question's grader.

use serde::Serialize;
use tsify::Tsify;

use super::{CostFinding, OrderFinding, PathFinding, PropertyFinding, Question, Unreadable, World};
use super::{cost, order, path, property};
use crate::lessons::exercises::Verdict;
use crate::questions::{RangeGrade, TableGrade, grade_range, grade_table};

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
