//! A task as its own kind has it, and a task of whatever kind.

use astar_core::FormulaError;
use serde::Serialize;
use serde_json::Value;

use super::{Grade, Question, Reading, Verdict};

/// A kind of task. The type itself holds what a task's statement gives.
pub trait Kind: Serialize + Sized + 'static {
    /// Whether the task is solved by trying, so that a wrong reply is no mistake.
    const ALLOWS_TRIALS: bool = false;

    type Ask: Serialize;
    /// A step of the worked solution.
    type Step: Serialize;
    /// What a reply reveals, with what refutes it.
    type Finding: Serialize;
}

#[derive(Serialize)]
#[serde(bound = "")]
pub struct Variant<K: Kind> {
    /// 0, 1 or 2.
    pub level: u32,
    pub given: K,
    pub questions: Vec<Question<K>>,
}

impl<K: Kind> Variant<K> {
    /// The only variant of a kind that has no levels.
    pub fn fixed(given: K, questions: Vec<Question<K>>) -> Variant<K> {
        Variant { level: 0, given, questions }
    }

    /// Outside a test. An error means that a number or a formula in the reply could not be read.
    pub fn grade(&self, question: usize, reply: &str) -> Result<Grade<K::Finding>, FormulaError> {
        self.question(question)?.grade(reply, false)
    }

    fn question(&self, index: usize) -> Result<&Question<K>, FormulaError> {
        self.questions.get(index).ok_or(FormulaError::Empty)
    }
}

/// What can be done with a variant without knowing its kind.
trait AnyVariant {
    fn json(&self) -> String;
    fn keys(&self) -> Vec<&str>;
    fn read(&self, question: usize, reply: &str) -> Option<Reading>;
    fn grade(&self, question: usize, reply: &str, is_test: bool) -> Result<Grade<Value>, FormulaError>;
}

const PLAIN_DATA: &str = "a task is plain data";

impl<K: Kind> AnyVariant for Variant<K> {
    fn json(&self) -> String {
        serde_json::to_string(self).expect(PLAIN_DATA)
    }

    fn keys(&self) -> Vec<&str> {
        self.questions.iter().map(|question| question.key.as_str()).collect()
    }

    fn read(&self, question: usize, reply: &str) -> Option<Reading> {
        self.questions.get(question)?.read(reply)
    }

    fn grade(&self, question: usize, reply: &str, is_test: bool) -> Result<Grade<Value>, FormulaError> {
        let grade = self.question(question)?.grade(reply, is_test)?;
        Ok(grade.map(|finding| serde_json::to_value(finding).expect(PLAIN_DATA)))
    }
}

/// A variant of any kind.
pub struct Task {
    variant: Box<dyn AnyVariant>,
    pub allows_trials: bool,
}

impl<K: Kind> From<Variant<K>> for Task {
    fn from(variant: Variant<K>) -> Task {
        Task { variant: Box::new(variant), allows_trials: K::ALLOWS_TRIALS }
    }
}

impl Task {
    /// Its [`Variant`].
    pub fn json(&self) -> String {
        self.variant.json()
    }

    /// A right reply to each question.
    pub fn keys(&self) -> Vec<&str> {
        self.variant.keys()
    }

    pub fn question_count(&self) -> usize {
        self.keys().len()
    }

    /// How the reply is understood, where the question shows that.
    pub fn read(&self, question: usize, reply: &str) -> Option<Reading> {
        self.variant.read(question, reply)
    }

    pub fn grade(&self, question: usize, reply: &str, is_test: bool) -> Result<Grade<Value>, FormulaError> {
        self.variant.grade(question, reply, is_test)
    }

    /// Nothing for a reply that is no attempt.
    pub fn verdict(&self, question: usize, reply: &str) -> Option<Verdict> {
        self.grade(question, reply, false).ok()?.verdict
    }
}
