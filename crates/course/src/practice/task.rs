//! A task as its own kind has it, and a task of whatever kind.

use serde::Serialize;
use tsify::Tsify;

use super::{Dice, Grade, KINDS, LAST_VARIANT, Question, level_of};
use crate::lessons::exercises::Verdict;
use astar_core::FormulaError;

/// A kind of practice. The type itself holds what a task's statement gives.
pub trait Kind: Serialize + Sized + 'static {
    /// In addresses. It also seeds the draws.
    const NAME: &'static str;
    /// Whether the task is solved by trying, so that a wrong reply is no mistake.
    const ALLOWS_TRIALS: bool = false;

    type Ask: Serialize;
    /// A step of the worked solution.
    type Step: Serialize;
    /// What a reply reveals, with what refutes it.
    type Finding: Serialize + Clone;

    /// The level is 0, 1 or 2.
    fn generate(dice: &mut Dice, level: u32) -> (Self, Vec<Question<Self>>);
}

#[derive(Serialize)]
#[serde(bound = "")]
pub struct Variant<K: Kind> {
    pub level: u32,
    pub given: K,
    pub questions: Vec<Question<K>>,
}

impl<K: Kind> Variant<K> {
    pub fn new(number: u32) -> Variant<K> {
        let level = level_of(number);
        let (given, questions) = K::generate(&mut Dice::new(K::NAME, number), level);
        Variant { level, given, questions }
    }

    /// An error means that a number or a map in the reply could not be read.
    pub fn grade(&self, question: usize, reply: &str) -> Result<Grade<K::Finding>, FormulaError> {
        self.questions.get(question).ok_or(FormulaError::Empty)?.grade(reply)
    }
}

/// What can be done with a variant without knowing its kind.
trait AnyVariant {
    fn json(&self) -> String;
    fn keys(&self) -> Vec<&str>;
    fn grade_json(&self, question: usize, reply: &str) -> Result<(Option<Verdict>, String), FormulaError>;
}

impl<K: Kind> AnyVariant for Variant<K> {
    fn json(&self) -> String {
        json(self)
    }

    fn keys(&self) -> Vec<&str> {
        self.questions.iter().map(|question| question.key.as_str()).collect()
    }

    fn grade_json(&self, question: usize, reply: &str) -> Result<(Option<Verdict>, String), FormulaError> {
        self.grade(question, reply).map(|grade| (grade.verdict, json(&grade)))
    }
}

fn json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("a task is plain data")
}

pub(super) struct Listed {
    pub name: &'static str,
    allows_trials: bool,
    variant: fn(u32) -> Box<dyn AnyVariant>,
}

pub(super) const fn listed<K: Kind>() -> Listed {
    Listed { name: K::NAME, allows_trials: K::ALLOWS_TRIALS, variant: |number| Box::new(Variant::<K>::new(number)) }
}

/// A variant of the kind that a name chooses.
pub struct Task {
    variant: Box<dyn AnyVariant>,
    pub allows_trials: bool,
}

/// What a student's replies to one task come to.
#[derive(Debug, Default, PartialEq, Serialize, Tsify)]
pub struct Review {
    pub solved: bool,
    /// How many questions got their right reply.
    pub answered: usize,
    /// The replies that were not right; none where they are trials.
    pub mistakes: usize,
    /// Those that could be read, up to the end of the task.
    pub replies: Vec<ReviewedReply>,
}

#[derive(Debug, PartialEq, Serialize, Tsify)]
pub struct ReviewedReply {
    pub question: usize,
    pub text: String,
    pub verdict: Verdict,
}

impl Task {
    /// Nothing for an unknown kind or a number out of range.
    pub fn new(kind: &str, variant: u32) -> Option<Task> {
        let kind = KINDS.iter().find(|listed| listed.name == kind && (1..=LAST_VARIANT).contains(&variant))?;
        Some(Task { variant: (kind.variant)(variant), allows_trials: kind.allows_trials })
    }

    /// Its [`Variant`].
    pub fn json(&self) -> String {
        self.variant.json()
    }

    /// A right reply to each question.
    pub fn keys(&self) -> Vec<&str> {
        self.variant.keys()
    }

    /// Nothing for a reply that cannot be read.
    pub fn verdict(&self, question: usize, reply: &str) -> Option<Verdict> {
        self.variant.grade_json(question, reply).ok()?.0
    }

    /// The reply's [`Grade`].
    pub fn grade_json(&self, question: usize, reply: &str) -> Result<String, FormulaError> {
        Ok(self.variant.grade_json(question, reply)?.1)
    }

    /// Replays everything that a student replied. A right reply moves on to the next question; in a test any does.
    pub fn review(&self, replies: &[String], is_test: bool) -> Review {
        let (mut review, mut question) = (Review::default(), 0);
        for text in replies {
            let Some(verdict) = self.verdict(question, text) else { continue };
            review.replies.push(ReviewedReply { question, text: text.clone(), verdict });
            let is_right = verdict == Verdict::Right;
            review.answered += usize::from(is_right);
            review.mistakes += usize::from(!is_right && (is_test || !self.allows_trials));
            question += usize::from(is_right || is_test);
        }
        Review { solved: review.answered == self.keys().len(), ..review }
    }
}
