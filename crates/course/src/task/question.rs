//! One question of a task, and how a reply to it is read and judged.

use astar_core::{Cost, FormulaError};
use serde::Serialize;

use super::{Grade, Kind, Reading, Verdict};
use crate::answers::Certainty;
use crate::answers::number::{not_a_number, read_given_number};

#[derive(Serialize)]
#[serde(bound = "")]
pub struct Question<K: Kind> {
    pub ask: K::Ask,
    /// A right reply; there may be others.
    pub key: String,
    pub solution: Vec<K::Step>,
    #[serde(skip)]
    reader: Reader,
    #[serde(skip)]
    judge: Judge<K::Finding>,
}

type Reader = Box<dyn Fn(&str) -> Option<Reading>>;
type Judge<Finding> = Box<dyn Fn(&str) -> Result<Grade<Finding>, FormulaError>>;

impl<K: Kind> Question<K> {
    /// The reply is an option's index.
    pub fn choice(ask: K::Ask, solution: Vec<K::Step>, options: Vec<Grade<K::Finding>>) -> Self
    where
        K::Finding: Clone,
    {
        // Among several right options the key is the plain one: the solution speaks of it.
        let plain = options.iter().position(|option| option.finding.is_none());
        let key = plain.or_else(|| options.iter().position(|option| option.verdict == Some(Verdict::Right)));
        Question::text(ask, solution, key.unwrap_or_default().to_string(), move |reply| {
            let index = read_given_number(reply)?;
            let option = (0..).zip(&options).find(|&(place, _)| Cost::whole(place) == index);
            option.map(|(_, grade)| grade.clone()).ok_or_else(|| not_a_number(reply))
        })
    }

    /// `judge` gets every number but the key.
    pub fn number(
        ask: K::Ask,
        solution: Vec<K::Step>,
        key: Cost,
        judge: impl Fn(Cost) -> Grade<K::Finding> + 'static,
    ) -> Self {
        Question::text(ask, solution, key.to_string(), move |reply| {
            let reply = read_given_number(reply)?;
            Ok(if reply == key { Grade::RIGHT } else { judge(reply) })
        })
    }

    pub fn text(
        ask: K::Ask,
        solution: Vec<K::Step>,
        key: String,
        judge: impl Fn(&str) -> Result<Grade<K::Finding>, FormulaError> + 'static,
    ) -> Self {
        Question { ask, key, solution, reader: Box::new(|_| None), judge: Box::new(judge) }
    }

    /// For a reply that can be taken in more than one way. The reader runs at every key press, so it must be quick.
    pub fn read_by(self, reader: impl Fn(&str) -> Option<Reading> + 'static) -> Self {
        Question { reader: Box::new(reader), ..self }
    }

    pub(super) fn read(&self, reply: &str) -> Option<Reading> {
        (self.reader)(reply)
    }

    /// A reply that is not sure is never marked down: she is asked first. In a test she is asked even if it is right,
    /// or the asking would give the verdict away.
    pub(super) fn grade(&self, reply: &str, is_test: bool) -> Result<Grade<K::Finding>, FormulaError> {
        let Some(reading) = self.read(reply).filter(|reading| reading.certainty != Certainty::Sure) else {
            return (self.judge)(reply);
        };
        if reading.certainty == Certainty::Likely && !is_test {
            let grade = (self.judge)(reply)?;
            if grade.verdict == Some(Verdict::Right) {
                return Ok(grade);
            }
        }
        Ok(Grade::unconfirmed(reading.spellings))
    }
}
