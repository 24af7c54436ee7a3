//! What a student did in one task. The log is a set that only grows: even a reset is one more entry.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(rename = "LogEntry")]
pub struct Entry {
    pub id: String,
    /// Milliseconds since 1970, and later than all that it comes after. Those made of a summary are only numbered.
    pub at: f64,
    /// The newest entries that its device had. It has *seen* them, and all that they have seen.
    pub after: Vec<String>,
    pub action: Action,
    /// The scope of an answer, where that is known.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[tsify(optional)]
    pub given_in: Option<String>,
}

impl Entry {
    /// A log of one device that has no clock.
    pub fn chain(actions: impl IntoIterator<Item = Action>) -> Vec<Entry> {
        let entry = |(action, number): (Action, u32)| Entry {
            id: number.to_string(),
            at: f64::from(number),
            after: (number > 1).then(|| (number - 1).to_string()).into_iter().collect(),
            action,
            given_in: None,
        };
        actions.into_iter().zip(1..).map(entry).collect()
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(tag = "kind", rename_all = "camelCase")]
#[tsify(rename = "LogAction")]
pub enum Action {
    Answer(Answer),
    /// Belongs to the test that `scope` names, and is seen nowhere else.
    TestAnswer {
        scope: String,
        answer: Answer,
    },
    Help {
        question: usize,
        help: Help,
    },
    /// Hides from the scope the answers that it has seen. The mark that they earned stays.
    Restart {
        scope: String,
    },
    /// Hides their mark too. Help and mistakes stay counted.
    Reset {
        scope: String,
    },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Tsify)]
#[tsify(rename = "LoggedAnswer")]
pub struct Answer {
    pub question: usize,
    /// As its task spells it.
    pub text: String,
    pub outcome: Outcome,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(rename = "AnswerOutcome")]
pub enum Outcome {
    Mistake,
    /// Not right, in a task that is solved by trying.
    Trial,
    /// Right, and another question follows.
    Advanced,
    /// Right, and the question was the last.
    Solved,
}

/// From the least to the most.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Help {
    #[default]
    None,
    Hint,
    Solution,
}

/// Where a task is being solved. Scopes share answers and help, but not resets.
#[derive(Clone, Debug, Default, PartialEq, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Scope {
    /// Empty for the lessons and practice.
    pub name: String,
    /// One answer to each question, right or not.
    #[serde(default)]
    pub is_test: bool,
}
