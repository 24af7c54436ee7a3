//! What a student did in one task. The log only grows: even a reset is one more entry.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Tsify)]
#[tsify(rename = "LogEntry")]
pub struct Entry {
    /// Milliseconds since 1970, which order the entries of two browsers. Those of version 1 are only numbered.
    pub at: f64,
    pub action: Action,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(tag = "kind", rename_all = "camelCase", try_from = "ActionFields")]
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
    /// The scope starts the task again. Help and mistakes stay counted.
    Restart {
        scope: String,
    },
    /// Another student takes the scope over, and inherits nothing.
    HandOver {
        scope: String,
    },
}

/// Read as a plain struct, which takes far less code than a tagged enum does.
#[derive(Deserialize)]
struct ActionFields {
    kind: String,
    scope: Option<String>,
    question: Option<usize>,
    text: Option<String>,
    outcome: Option<Outcome>,
    answer: Option<Answer>,
    help: Option<Help>,
}

impl ActionFields {
    fn action(self) -> Option<Action> {
        let ActionFields { kind, scope, question, text, outcome, answer, help } = self;
        Some(match kind.as_str() {
            "answer" => Action::Answer(Answer { question: question?, text: text?, outcome: outcome? }),
            "testAnswer" => Action::TestAnswer { scope: scope?, answer: answer? },
            "help" => Action::Help { question: question?, help: help? },
            "restart" => Action::Restart { scope: scope? },
            "handOver" => Action::HandOver { scope: scope? },
            _ => return None,
        })
    }
}

impl TryFrom<ActionFields> for Action {
    type Error = &'static str;

    fn try_from(fields: ActionFields) -> Result<Action, Self::Error> {
        fields.action().ok_or("not an action")
    }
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
