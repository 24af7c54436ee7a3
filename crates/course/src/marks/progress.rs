//! What a log comes to, as one scope sees it.

use serde::Serialize;
use tsify::Tsify;

use super::history::History;
use super::{Action, Answer, Entry, Help, Outcome, Scope, Standing, Work, standing};

#[derive(Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Progress {
    /// A restart leaves it, and a reset hides it until the task is solved again.
    pub standing: Standing,
    /// Since the last restart or reset.
    pub solved: bool,
    /// The most that was opened before the task was first solved, whatever was restarted.
    pub help: Help,
    /// Counted in the same way.
    pub mistakes: usize,
    /// The open question. It stays on the last one of a solved task, and goes past the last one of a test.
    pub question: usize,
    /// What has been opened for that question.
    pub open_help: Help,
    /// Since the last restart or reset.
    pub answers: Vec<Answer>,
    /// The time of the last entry, or 0.
    pub touched_at: f64,
}

/// The order of the entries does not matter, nor do repeated ones.
pub fn progress(log: &[Entry], scope: &Scope, has_draft: bool) -> Progress {
    let history = History::new(log);
    let round = if scope.is_test { Round::of_test(&history, scope) } else { Round::replay(&history, scope) };
    let (help, mistakes) = before_solving(&history, scope);
    let has_mark = round.solved || (!scope.is_test && was_solved_since_reset(&history, scope));
    let tried = has_mark || has_draft || !round.answers.is_empty();
    let work = Work { solved: has_mark, help, mistakes, tried };
    Progress {
        standing: if tried || round.open_help > Help::None { standing(work) } else { Standing::Untouched },
        solved: round.solved,
        help,
        mistakes,
        question: round.question,
        open_help: round.open_help,
        answers: round.answers,
        touched_at: history.entries.last().map_or(0.0, |entry| entry.at),
    }
}

/// The answer that an entry is, if this scope sees it.
fn answer_in<'a>(entry: &'a Entry, scope: &Scope) -> Option<&'a Answer> {
    match &entry.action {
        Action::Answer(answer) if !scope.is_test => Some(answer),
        Action::TestAnswer { scope: name, answer } if scope.is_test && *name == scope.name => Some(answer),
        _ => None,
    }
}

fn resets(entry: &Entry, scope: &Scope) -> bool {
    matches!(&entry.action, Action::Reset { scope: name } if *name == scope.name)
}

fn restarts(entry: &Entry, scope: &Scope) -> bool {
    resets(entry, scope) || matches!(&entry.action, Action::Restart { scope: name } if *name == scope.name)
}

fn was_solved_since_reset(history: &History, scope: &Scope) -> bool {
    let hidden = history.seen_by(&history.places(|entry| resets(entry, scope)));
    let solves = |entry: &Entry| answer_in(entry, scope).is_some_and(|answer| answer.outcome == Outcome::Solved);
    history.places(solves).into_iter().any(|place| !hidden[place])
}

/// The help and the mistakes that the first solving took, on whichever devices. Nothing done later changes them.
fn before_solving(history: &History, scope: &Scope) -> (Help, usize) {
    let (mut most_help, mut mistakes) = (Help::None, 0);
    for entry in &history.entries {
        if let Action::Help { help, .. } = entry.action {
            most_help = most_help.max(help);
        }
        match answer_in(entry, scope).map(|answer| answer.outcome) {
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
    /// The first answer to each question.
    fn of_test(history: &History, scope: &Scope) -> Round {
        let mut round = Round::default();
        for answer in history.entries.iter().filter_map(|entry| answer_in(entry, scope)) {
            if answer.question == round.question {
                let is_all_right = round.answers.iter().all(|earlier| earlier.outcome == Outcome::Advanced);
                round.solved |= answer.outcome == Outcome::Solved && is_all_right;
                round.question += 1;
                round.answers.push(answer.clone());
            }
        }
        round
    }

    /// Passes over what the scope's restarts have seen, and what was done elsewhere for a question that is behind.
    fn replay(history: &History, scope: &Scope) -> Round {
        let restarts = history.places(|entry| restarts(entry, scope));
        let hidden = history.seen_by(&restarts);
        let (mut round, mut solved_at) = (Round::default(), None::<usize>);
        for (place, entry) in history.entries.iter().enumerate().filter(|&(place, _)| !hidden[place]) {
            if let Action::Help { question, help } = entry.action
                && question == round.question
            {
                round.open_help = round.open_help.max(help);
            }
            let Some(answer) = answer_in(entry, scope) else { continue };
            if answer.question > round.question && !round.solved {
                // One who knew of every restart was going on in another scope. Anyone else was on another device.
                let seen = history.seen_by(&[place]);
                if restarts.is_empty() || restarts.iter().any(|&restart| !seen[restart]) {
                    round
                        .catch_up(answer.question, history.entries[..place].iter().filter_map(|e| answer_in(e, scope)));
                }
            }
            // A solved task shows a miss only where she made it, with the right answer before her.
            let is_stray = |solved_at: usize| {
                answer.outcome != Outcome::Solved
                    && (entry.given_in.as_ref().is_some_and(|name| *name != scope.name)
                        || !history.seen_by(&[place])[solved_at])
            };
            if answer.question == round.question && !solved_at.is_some_and(is_stray) {
                round.take(answer);
                solved_at = solved_at.or(round.solved.then_some(place));
            }
        }
        round
    }

    /// Goes on to a later question, with the right answers that led there, hidden or not.
    fn catch_up<'a>(&mut self, question: usize, earlier: impl Iterator<Item = &'a Answer>) {
        for answer in earlier {
            if answer.outcome == Outcome::Advanced && answer.question == self.question && self.question < question {
                self.take(answer);
            }
        }
        (self.question, self.open_help) = (question, Help::None);
    }

    fn take(&mut self, answer: &Answer) {
        self.solved |= answer.outcome == Outcome::Solved;
        if answer.outcome == Outcome::Advanced {
            (self.question, self.open_help) = (self.question.saturating_add(1), Help::None);
        }
        self.answers.push(answer.clone());
    }
}
