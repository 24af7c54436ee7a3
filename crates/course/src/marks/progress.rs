//! What a log comes to, as one scope sees it.

use serde::Serialize;
use tsify::Tsify;

use super::{Action, Answer, Entry, Help, Outcome, Scope, Standing, Work, standing};

#[derive(Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Progress {
    pub standing: Standing,
    /// Since the last restart.
    pub solved: bool,
    /// The most that was opened before the task was first solved, whatever was restarted.
    pub help: Help,
    /// Counted in the same way.
    pub mistakes: usize,
    /// The open question. It stays on the last one of a solved task, and goes past the last one of a test.
    pub question: usize,
    /// What has been opened for that question.
    pub open_help: Help,
    /// Since the last restart.
    pub answers: Vec<Answer>,
    /// The time of the last entry, or 0.
    pub touched_at: f64,
}

pub fn progress(log: &[Entry], scope: &Scope, has_draft: bool) -> Progress {
    let own = after_last(log, |action| matches!(action, Action::HandOver { scope: name } if *name == scope.name));
    let restarts = |action: &Action| matches!(action, Action::Restart { scope: name } if *name == scope.name);
    let round = Round::replay(if scope.is_test { own } else { after_last(own, restarts) }, scope);
    let (help, mistakes) = before_solving(own, scope);
    let tried = has_draft || !round.answers.is_empty();
    let work = Work { solved: round.solved, help, mistakes, tried };
    Progress {
        standing: if tried || round.open_help > Help::None { standing(work) } else { Standing::Untouched },
        solved: round.solved,
        help,
        mistakes,
        question: round.question,
        open_help: round.open_help,
        answers: round.answers,
        touched_at: log.last().map_or(0.0, |entry| entry.at),
    }
}

fn after_last(log: &[Entry], is_boundary: impl Fn(&Action) -> bool) -> &[Entry] {
    log.rsplit(|entry| is_boundary(&entry.action)).next().unwrap_or(log)
}

/// The answer that an action is, if this scope sees it.
fn answer_in<'a>(action: &'a Action, scope: &Scope) -> Option<&'a Answer> {
    match action {
        Action::Answer(answer) if !scope.is_test => Some(answer),
        Action::TestAnswer { scope: name, answer } if scope.is_test && *name == scope.name => Some(answer),
        _ => None,
    }
}

/// The help and the mistakes that the first solving took. Nothing done later changes them.
fn before_solving(log: &[Entry], scope: &Scope) -> (Help, usize) {
    let (mut most_help, mut mistakes) = (Help::None, 0);
    for Entry { action, .. } in log {
        if let Action::Help { help, .. } = action {
            most_help = most_help.max(*help);
        }
        match answer_in(action, scope).map(|answer| answer.outcome) {
            Some(Outcome::Solved) => break,
            Some(Outcome::Mistake) => mistakes += 1,
            _ => {}
        }
    }
    (most_help, mistakes)
}

/// One pass through the questions.
#[derive(Default)]
struct Round {
    question: usize,
    open_help: Help,
    answers: Vec<Answer>,
    solved: bool,
}

impl Round {
    /// Passes over what another tab or scope did for a question that is not the open one.
    fn replay(log: &[Entry], scope: &Scope) -> Round {
        let mut round = Round::default();
        for Entry { action, .. } in log {
            match (action, answer_in(action, scope)) {
                (_, Some(answer)) if answer.question == round.question => round.take(answer, scope.is_test),
                (Action::Help { question, help }, _) if *question == round.question && !scope.is_test => {
                    round.open_help = round.open_help.max(*help);
                }
                _ => {}
            }
        }
        round
    }

    fn take(&mut self, answer: &Answer, is_test: bool) {
        let has_failed = is_test && self.answers.iter().any(|earlier| earlier.outcome != Outcome::Advanced);
        self.solved |= answer.outcome == Outcome::Solved && !has_failed;
        if is_test || answer.outcome == Outcome::Advanced {
            (self.question, self.open_help) = (self.question + 1, Help::None);
        }
        self.answers.push(answer.clone());
    }
}
