//! Version 1 of progress kept a summary of each task. This tells it as a log that earns the same mark.

use serde::Deserialize;
use tsify::Tsify;

use super::{Action, Answer, Entry, Help, Outcome};
use crate::answers::Verdict;
use crate::practice;

#[derive(Debug, Deserialize, Tsify)]
pub struct ProgressVersion1 {
    /// The last answer to a lesson's task.
    #[serde(default)]
    pub answer: Option<String>,
    /// Every reply to a practice task. They were stored as JSON in place of the answer.
    #[serde(default)]
    pub replies: Vec<String>,
    /// 1 for the hint, 2 for the solution.
    pub help: u32,
    #[serde(default)]
    pub solved: Option<SolvedVersion1>,
}

#[derive(Clone, Copy, Debug, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum SolvedVersion1 {
    Unaided,
    Hinted,
    Seen,
}

impl ProgressVersion1 {
    /// `id` is the task's, such as `1.1` or `practice/heap/17`.
    pub fn log(&self, id: &str) -> Vec<Entry> {
        let opened = [Help::None, Help::Hint, Help::Solution][self.help.min(2) as usize];
        let before_solving = match self.solved {
            Some(SolvedVersion1::Unaided) => Help::None,
            Some(SolvedVersion1::Hinted) => Help::Hint,
            Some(SolvedVersion1::Seen) => Help::Solution,
            None => opened,
        };
        // Which question the help was for is not known, and showing it at a later one would give that one away.
        let help = |help: Help| (help > Help::None).then_some(Action::Help { question: 0, help });
        let answers = self.answers(id).into_iter().map(Action::Answer);
        let later = help(opened).filter(|_| opened > before_solving);
        let actions = help(before_solving).into_iter().chain(answers).chain(later);
        Entry::chain(actions)
    }

    fn answers(&self, id: &str) -> Vec<Answer> {
        if let Some(address) = id.strip_prefix("practice/") {
            return practice_answers(address, &self.replies).unwrap_or_default();
        }
        let Some(text) = self.answer.clone() else { return Vec::new() };
        let outcome = if self.solved.is_some() { Outcome::Solved } else { Outcome::Mistake };
        vec![Answer { question: 0, text, outcome }]
    }
}

fn practice_answers(address: &str, replies: &[String]) -> Option<Vec<Answer>> {
    let (kind, variant) = address.split_once('/')?;
    let task = practice::open(kind, variant.parse().ok()?)?;
    let (mut question, mut answers) = (0, Vec::new());
    for text in replies {
        let Some(verdict) = task.verdict(question, text) else { continue };
        let outcome = match verdict {
            Verdict::Right if question + 1 == task.keys().len() => Outcome::Solved,
            Verdict::Right => Outcome::Advanced,
            _ if task.allows_trials => Outcome::Trial,
            _ => Outcome::Mistake,
        };
        answers.push(Answer { question, text: text.clone(), outcome });
        question += usize::from(outcome == Outcome::Advanced);
    }
    Some(answers)
}
