//! Sends a reply to the reader and the judge of its sort.

use serde::Serialize;
use tsify::Tsify;

use super::reply::Claim;
use super::{CostFinding, PathFinding, PropertyFinding, Question, Unreadable, World};
use super::{cost, path, property};
use crate::answers::order::{OrderFinding, grade_order};
use crate::answers::{self, Certainty, Grade, RangeGrade, Reading, TableGrade, Verdict, grade_range, grade_table};

#[derive(Debug, Serialize, Tsify)]
#[serde(tag = "kind", content = "found", rename_all = "camelCase")]
#[tsify(rename = "OwnFinding")]
pub enum Finding {
    Cost(CostFinding),
    Path(PathFinding),
    Order(OrderFinding),
    Property(PropertyFinding),
    Table(TableGrade),
    Range(RangeGrade),
    Unreadable(#[tsify(type = "UnreadableReply")] Unreadable),
}

impl World {
    pub(super) fn grade(&self, question: Question, reply: &str) -> Grade<Finding> {
        self.judge(question, reply).unwrap_or_else(|cause| Grade::unreadable(Finding::Unreadable(cause)))
    }

    fn judge(&self, question: Question, reply: &str) -> Result<Grade<Finding>, Unreadable> {
        fn of<T>((verdict, found): (Verdict, T), finding: fn(T) -> Finding) -> Grade<Finding> {
            Grade::of(verdict, finding(found))
        }
        Ok(match question {
            Question::Cost { method } => of(cost::grade(self, method, reply)?, Finding::Cost),
            Question::Path { method } => of(path::grade(self, method, reply)?, Finding::Path),
            Question::Admissible => of(property::grade_admissible(self, reply)?, Finding::Property),
            Question::Consistent => of(property::grade_consistent(self, reply)?, Finding::Property),
            Question::Order { method } => {
                grade_order(&self.record(method), &self.read_nodes(reply)?).map(Finding::Order)
            }
            Question::Table { method } => Grade::from(grade_table(&self.record(method), reply)).map(Finding::Table),
            Question::Range { node, property } => {
                let range = self.range_at(node).ok_or(Unreadable::Empty)?;
                Grade::from(grade_range(&range, property, reply)).map(Finding::Range)
            }
        })
    }

    /// Of a reply that names nodes.
    pub(super) fn read(&self, question: Question, reply: &str) -> Option<Reading> {
        let nodes = match question {
            Question::Path { .. } if self.denies_path(reply) => return None,
            Question::Path { .. } => return answers::path::reading(&self.space, [self.start, self.goal], reply),
            Question::Order { .. } => self.read_nodes(reply).ok()?,
            Question::Admissible | Question::Consistent => match self.read_claim(reply).ok()? {
                Claim::Fails(nodes) => nodes,
                Claim::Holds => return None,
            },
            Question::Cost { .. } | Question::Table { .. } | Question::Range { .. } => return None,
        };
        Some(Reading { certainty: Certainty::Sure, spellings: vec![self.spell(&nodes)], nodes })
    }
}
