//! One question of a task, and how a reply to it is read and judged.

use serde::Serialize;

use super::Kind;
use super::numbers::{as_whole, read_reply, unreadable};
use crate::lessons::exercises::Verdict;
use astar_core::{Cost, FormulaError};

#[derive(Serialize)]
#[serde(bound = "")]
pub struct Question<K: Kind> {
    pub ask: K::Ask,
    /// A right reply; there may be others.
    pub key: String,
    pub solution: Vec<K::Step>,
    #[serde(skip)]
    judge: Judge<K::Finding>,
}

type Judge<Finding> = Box<dyn Fn(&str) -> Result<Grade<Finding>, FormulaError>>;

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Grade<Finding> {
    /// Absent if the reply could not be read; the finding says why.
    pub verdict: Option<Verdict>,
    /// Absent for a right reply of which the solution's last step says all.
    pub finding: Option<Finding>,
}

impl<Finding> Grade<Finding> {
    pub(super) const RIGHT: Self = Grade { verdict: Some(Verdict::Right), finding: None };

    pub(super) fn right(finding: Finding) -> Self {
        Grade { verdict: Some(Verdict::Right), finding: Some(finding) }
    }

    pub(super) fn partly(finding: Finding) -> Self {
        Grade { verdict: Some(Verdict::Partly), finding: Some(finding) }
    }

    pub(super) fn wrong(finding: Finding) -> Self {
        Grade { verdict: Some(Verdict::Wrong), finding: Some(finding) }
    }

    pub(super) fn unreadable(finding: Finding) -> Self {
        Grade { verdict: None, finding: Some(finding) }
    }
}

impl<K: Kind> Question<K> {
    /// The reply is an option's index.
    pub(super) fn choice(ask: K::Ask, solution: Vec<K::Step>, options: Vec<Grade<K::Finding>>) -> Self {
        // Among several right options the key is the plain one: the solution speaks of it.
        let plain = options.iter().position(|option| option.finding.is_none());
        let key = plain.or_else(|| options.iter().position(|option| option.verdict == Some(Verdict::Right)));
        Question::text(ask, solution, key.unwrap_or_default().to_string(), move |reply| {
            let option = as_whole(read_reply(reply)?).and_then(|index| options.get(index as usize));
            option.cloned().ok_or_else(|| unreadable(reply))
        })
    }

    /// `judge` gets every number but the key.
    pub(super) fn number(
        ask: K::Ask,
        solution: Vec<K::Step>,
        key: Cost,
        judge: impl Fn(Cost) -> Grade<K::Finding> + 'static,
    ) -> Self {
        Question::text(ask, solution, key.to_string(), move |reply| {
            let reply = read_reply(reply)?;
            Ok(if reply == key { Grade::RIGHT } else { judge(reply) })
        })
    }

    pub(super) fn text(
        ask: K::Ask,
        solution: Vec<K::Step>,
        key: String,
        judge: impl Fn(&str) -> Result<Grade<K::Finding>, FormulaError> + 'static,
    ) -> Self {
        Question { ask, key, solution, judge: Box::new(judge) }
    }

    pub(super) fn grade(&self, reply: &str) -> Result<Grade<K::Finding>, FormulaError> {
        (self.judge)(reply)
    }
}
