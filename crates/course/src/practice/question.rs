//! One question of a task, and how a reply to it is read and judged.

use serde::Serialize;
use tsify::Tsify;

use super::note::{Amount, units};
use super::{Note, Topic};
use crate::lessons::exercises::Verdict;
use crate::lessons::exercises::number::read_number;
use astar_core::{Cost, FormulaError, limits};

#[derive(Serialize, Tsify)]
#[tsify(rename = "PracticeQuestion")]
pub struct Question {
    pub ask: Note,
    /// A right reply; there may be others.
    pub key: String,
    /// The worked solution, step by step.
    pub solution: Vec<Note>,
    #[serde(skip)]
    judge: Judge,
}

type TextJudge = Box<dyn Fn(&str) -> Result<Note, FormulaError>>;

enum Judge {
    /// What each option means. The reply is an option's index.
    Choice(Vec<Note>),
    Number(Box<dyn Fn(Cost) -> Note>),
    Text(TextJudge),
}

#[derive(Debug, PartialEq, Serialize, Tsify)]
#[tsify(rename = "PracticeGrade")]
pub struct Grade {
    pub verdict: Verdict,
    /// The belief behind the reply, with what refutes it.
    pub note: Note,
}

impl Question {
    pub(super) fn choice(ask: Note, solution: Vec<Note>, options: Vec<Note>) -> Question {
        // Among several right options the key is the plain one: the solution speaks of it.
        let plain = options.iter().position(|option| option.topic == Topic::Right);
        let any = || options.iter().position(|option| option.topic.verdict() == Verdict::Right);
        let right = plain.or_else(any).unwrap_or_default();
        Question { ask, key: right.amount().to_string(), solution, judge: Judge::Choice(options) }
    }

    pub(super) fn number(ask: Note, solution: Vec<Note>, key: Cost, judge: Box<dyn Fn(Cost) -> Note>) -> Question {
        Question { ask, key: key.to_string(), solution, judge: Judge::Number(judge) }
    }

    /// A question with one right number. A wrong one gets its trap's topic, or `other`, and is the note's only number.
    pub(super) fn exact(ask: Note, step: Note, key: u32, traps: &[(u32, Topic)], other: Topic) -> Question {
        let traps = traps.to_vec();
        let judge = move |reply| Note::new(diagnose(reply, key, &traps, other), &[reply]);
        Question::number(ask, vec![step], key.amount(), Box::new(judge))
    }

    pub(super) fn text(ask: Note, solution: Vec<Note>, key: String, judge: TextJudge) -> Question {
        Question { ask, key, solution, judge: Judge::Text(judge) }
    }

    pub(super) fn grade(&self, reply: &str) -> Result<Grade, FormulaError> {
        let note = match &self.judge {
            Judge::Choice(options) => {
                let index = read_number(reply)?;
                let option = options.get(units(index) as usize).filter(|_| units(index).amount() == index);
                option.ok_or_else(|| unreadable(reply))?.clone()
            }
            Judge::Number(judge) => judge(within_limit(read_number(without_name(reply))?)?),
            Judge::Text(judge) => judge(reply)?,
        };
        Ok(Grade { verdict: note.topic.verdict(), note })
    }
}

/// `Right` for the key; otherwise the first trap that the reply fell into, or `other`.
pub(super) fn diagnose(reply: Cost, key: u32, traps: &[(u32, Topic)], other: Topic) -> Topic {
    let trap = traps.iter().find(|(value, _)| value.amount() == reply);
    if reply == key.amount() { Topic::Right } else { trap.map_or(other, |&(_, topic)| topic) }
}

/// «g = 3 + 1 = 4» and «×4» both say 4.
pub(super) fn without_name(reply: &str) -> &str {
    reply.rsplit('=').next().unwrap_or(reply).trim().trim_start_matches(['×', '*', '·', 'x', 'х'])
}

pub(super) fn unreadable(reply: &str) -> FormulaError {
    FormulaError::BadNumber { text: reply.trim().into() }
}

/// «10^9» gets past the limit on what is typed.
pub(super) fn within_limit(number: Cost) -> Result<Cost, FormulaError> {
    let too_large = FormulaError::NumberTooLarge { limit: limits::GIVEN_NUMBER as i32 };
    if number.is_within_given_limit() { Ok(number) } else { Err(too_large) }
}
