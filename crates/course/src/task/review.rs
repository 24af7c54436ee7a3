//! What the replies in a report come to.

use serde::Serialize;
use tsify::Tsify;

use super::{Task, Verdict};
use crate::answers::Pending;

#[derive(Debug, Default, PartialEq, Serialize, Tsify)]
pub struct Review {
    /// Those that were attempts, up to the end of the task.
    pub replies: Vec<ReviewedReply>,
    /// How many others could not be read.
    pub unread: usize,
}

#[derive(Debug, PartialEq, Serialize, Tsify)]
pub struct ReviewedReply {
    pub question: usize,
    pub text: String,
    pub verdict: Verdict,
}

impl Task {
    /// Replays everything that a student replied. A right reply moves on to the next question; in a test any does.
    pub fn review(&self, replies: &[String], is_test: bool) -> Review {
        let (mut review, mut question, count) = (Review::default(), 0, self.question_count());
        for text in replies {
            if question == count {
                break;
            }
            let verdict = match self.grade(question, text, false).map(|grade| (grade.verdict, grade.pending)) {
                // The page records neither of these now. The first release did: it took its first reading, and in a
                // test an unfinished reply was her one attempt.
                Ok((_, Some(Pending::Unconfirmed { spellings }))) => self.verdict(question, &spellings[0]),
                Ok((_, Some(Pending::Unfinished))) if is_test => Some(Verdict::Wrong),
                Ok((_, Some(Pending::Unfinished))) => continue,
                Ok((verdict, None)) => verdict,
                Err(_) => None,
            };
            match verdict {
                Some(verdict) => review.replies.push(ReviewedReply { question, text: text.clone(), verdict }),
                None => review.unread += 1,
            }
            question += usize::from(is_test || verdict == Some(Verdict::Right));
        }
        review
    }
}
