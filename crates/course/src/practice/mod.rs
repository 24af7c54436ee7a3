//! Endless exercises. A kind and a variant number give a [`Task`]: a statement and a few questions, asked in turn.
//!
//! A number must give the same task for ever, so a generator may not change what it draws, or in which order.

mod bound;
mod break_closed;
mod break_weight;
mod classify;
mod dice;
mod heap;
mod key;
mod labels;
mod next_pop;
mod note;
mod question;
mod scale;
mod strip;
mod topic;

use serde::Serialize;
use tsify::Tsify;

use super::{AnySpace, Recording};
use crate::lessons::exercises::Verdict;
use astar_core::{FormulaError, Map, MapSpace, NodeId, Rules};
use dice::Dice;
pub use note::Note;
pub use question::{Grade, Question};
pub use topic::Topic;

pub const LAST_VARIANT: u32 = 999_999;

/// Draws the statement and the questions of a level: 0, 1 or 2.
type Generator = fn(&mut Dice, u32) -> (Note, Vec<Question>);

const KINDS: [(&str, Generator); 9] = [
    ("heap", heap::generate),
    ("next-pop", next_pop::generate),
    ("scale", scale::generate),
    ("bound", bound::generate),
    ("key", key::generate),
    ("labels", labels::generate),
    ("classify", classify::generate),
    ("break-weight", break_weight::generate),
    ("break-closed", break_closed::generate),
];

#[derive(Serialize, Tsify)]
#[tsify(rename = "PracticeTask")]
pub struct Task {
    /// 0 is easy, 1 middle, 2 hard.
    pub level: u32,
    pub statement: Note,
    #[tsify(type = "PracticeQuestion[]")]
    pub questions: Vec<Question>,
}

/// What a student's replies to one task come to.
#[derive(Debug, PartialEq, Serialize, Tsify)]
pub struct Review {
    pub solved: bool,
    /// How many questions got their right reply.
    pub answered: usize,
    pub mistakes: Vec<Topic>,
}

/// Variants 1, 4, 7… are easy, 2, 5, 8… middle and 3, 6, 9… hard.
pub fn level_of(variant: u32) -> u32 {
    (variant % 3 + 2) % 3
}

impl Task {
    /// Nothing for an unknown kind or a number out of range.
    pub fn new(kind: &str, variant: u32) -> Option<Task> {
        let (_, generate) = KINDS.iter().find(|(name, _)| *name == kind && (1..=LAST_VARIANT).contains(&variant))?;
        let level = level_of(variant);
        let (statement, questions) = generate(&mut Dice::new(kind, variant), level);
        Some(Task { level, statement, questions })
    }

    /// Grades a reply to one question. An error means that it could not be read, and is no attempt.
    pub fn grade(&self, question: usize, reply: &str) -> Result<Grade, FormulaError> {
        self.questions.get(question).ok_or(FormulaError::Empty)?.grade(reply)
    }

    /// Replays everything that a student replied: a right reply moves on to the next question, any other stays.
    pub fn review(&self, replies: &[String]) -> Review {
        let (mut answered, mut mistakes) = (0, Vec::new());
        for reply in replies {
            match self.grade(answered, reply) {
                Ok(Grade { verdict: Verdict::Right, .. }) => answered += 1,
                Ok(grade) => mistakes.push(grade.note.topic),
                Err(_) => {}
            }
        }
        Review { solved: answered == self.questions.len(), answered, mistakes }
    }
}

/// The events and the outcome of a search with Manhattan distance. Generators try thousands, so none is replayed.
fn search_map(map: &Map, start: NodeId, goal: NodeId, rules: Rules) -> Option<Recording> {
    let mut recording = Recording::new(AnySpace::Map(MapSpace::new(map, goal).ok()?), start, rules);
    recording.advance(u32::MAX);
    Some(recording)
}

fn manhattan(map: &Map, from: NodeId, to: NodeId) -> u32 {
    let ((from_row, from_col), (to_row, to_col)) = (map.position(from), map.position(to));
    from_row.abs_diff(to_row) + from_col.abs_diff(to_col)
}
