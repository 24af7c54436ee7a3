//! The answer to each question, and what its teacher should know before she sets it.

use astar_core::{Cost, NodeId, Score, Status};
use serde::Serialize;
use tsify::Tsify;

use super::reply::{NO, NO_PATH, YES};
use super::rivals::Rivals;
use super::{Method, OwnTaskFault, Question, World};
use crate::answers::number::spell_number;
use crate::answers::{EstimateRange, Property, range_answer, table_answer};
use crate::{MoveCheck, NodeCheck, Recording};

/// The most expansions that a pupil is asked to list, and to write a table for.
const LONGEST_ORDER: usize = 100;
const LONGEST_TABLE: usize = 30;
const LISTED_WITNESSES: usize = 12;

#[derive(Debug, Serialize, Tsify)]
#[tsify(rename = "OwnSolution")]
pub struct Solution {
    #[tsify(type = "OwnKey")]
    pub key: Key,
    /// A right reply.
    pub reply: String,
    #[tsify(type = "OwnWarning[]")]
    pub warnings: Vec<Warning>,
}

#[derive(Debug, Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "camelCase", rename_all_fields = "camelCase")]
#[tsify(rename = "OwnKey")]
pub enum Key {
    /// Of a question about the cost or the path.
    Route {
        cost: Option<Cost>,
        path: Vec<NodeId>,
        /// Absent where an algorithm is named, since it finds one path.
        rivals: Option<Rivals>,
    },
    /// Of one about the order or the table.
    Run {
        order: Vec<NodeId>,
    },
    /// The first of `count` witnesses.
    Admissible {
        witnesses: Vec<NodeCheck>,
        count: usize,
    },
    /// `goal_estimate` is a witness too, unless it is absent.
    Consistent {
        witnesses: Vec<MoveCheck>,
        count: usize,
        goal_estimate: Option<Score>,
    },
    Range {
        range: EstimateRange,
    },
}

#[derive(Debug, PartialEq, Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "camelCase")]
#[tsify(rename = "OwnWarning")]
pub enum Warning {
    NoPath,
    StartIsGoal,
    /// Any cheapest path is taken, such as this one.
    SeveralPaths {
        other: Vec<NodeId>,
    },
    /// Another order of ties gives another answer.
    TiesDecide,
    NotCheapest {
        least: Cost,
    },
    /// Any of them is taken.
    SeveralWitnesses {
        count: usize,
    },
    /// h is 0 everywhere.
    NoEstimates,
    EmptyRange,
    EndlessRange,
    /// The property fails elsewhere, whatever h is at this node.
    FailsElsewhere,
}

impl World {
    pub fn solve(&self, question: usize) -> Result<Solution, OwnTaskFault> {
        let (number, asked) = (question + 1, *self.questions.get(question).ok_or(OwnTaskFault::NoQuestions)?);
        let mut solution = match asked {
            Question::Cost { method } => self.route(number, method, false)?,
            Question::Path { method } => self.route(number, method, true)?,
            Question::Order { method } => self.run(number, method, false)?,
            Question::Table { method } => self.run(number, method, true)?,
            Question::Admissible => self.admissible(),
            Question::Consistent => self.consistent(),
            Question::Range { node, property } => {
                range(self.range_at(node).ok_or(OwnTaskFault::NoRange { number })?, property)
            }
        };
        if asked.needs_estimates() && self.has_no_estimates() {
            solution.warnings.push(Warning::NoEstimates);
        }
        Ok(solution)
    }

    fn finished_run(&self, number: usize, method: Method) -> Result<Recording, OwnTaskFault> {
        let run = self.record(method);
        if run.outcome().status == Status::Limit { Err(OwnTaskFault::Endless { number }) } else { Ok(run) }
    }

    fn warnings_about_ends(&self) -> Vec<Warning> {
        let no_path = self.audit.remainder(self.start).is_none().then_some(Warning::NoPath);
        no_path.into_iter().chain((self.start == self.goal).then_some(Warning::StartIsGoal)).collect()
    }

    fn route(&self, number: usize, method: Option<Method>, asks_path: bool) -> Result<Solution, OwnTaskFault> {
        let found = self.finished_run(number, method.unwrap_or(Method::CHEAPEST))?.outcome();
        let mut warnings = self.warnings_about_ends();
        let rivals = method.is_none().then(|| self.rivals_of(&found.path));
        if let Some(method) = method {
            let mut others = self.with_other_ties(method).filter(|other| other.status != Status::Limit);
            let differs =
                others.any(|other| if asks_path { other.path != found.path } else { other.cost != found.cost });
            warnings.extend(differs.then_some(Warning::TiesDecide));
            let least = self.audit.remainder(self.start).filter(|&least| Some(least) < found.cost);
            warnings.extend(least.map(|least| Warning::NotCheapest { least }));
        } else if asks_path {
            let other = rivals.as_ref().and_then(|rivals| rivals.paths.first().cloned());
            warnings.extend(other.map(|other| Warning::SeveralPaths { other }));
        }
        let reply = match found.cost {
            None => NO_PATH.to_owned(),
            Some(_) if asks_path => self.spell(&found.path),
            Some(cost) => spell_number(cost),
        };
        Ok(Solution { key: Key::Route { cost: found.cost, path: found.path, rivals }, reply, warnings })
    }

    fn run(&self, number: usize, method: Method, asks_table: bool) -> Result<Solution, OwnTaskFault> {
        let run = self.finished_run(number, method)?;
        let order: Vec<NodeId> = run.order().collect();
        let limit = if asks_table { LONGEST_TABLE } else { LONGEST_ORDER };
        if order.len() > limit {
            return Err(OwnTaskFault::LongRun { number, expansions: order.len(), limit });
        }
        let mut warnings = self.warnings_about_ends();
        warnings.extend(has_tie(&run).then_some(Warning::TiesDecide));
        let reply = if asks_table { table_answer(&run) } else { self.spell(&order) };
        Ok(Solution { key: Key::Run { order }, reply, warnings })
    }

    fn admissible(&self) -> Solution {
        let nodes = &self.audit.audit().overestimates;
        let witnesses = nodes.iter().take(LISTED_WITNESSES).filter_map(|&node| self.audit.check_node(node)).collect();
        self.claim(
            Key::Admissible { witnesses, count: nodes.len() },
            nodes.first().map(|&node| vec![node]),
            nodes.len(),
        )
    }

    fn consistent(&self) -> Solution {
        let audit = self.audit.audit();
        let moves = &audit.broken_edges;
        let check = |&(from, to): &(NodeId, NodeId)| self.audit.check_move(from, to, None);
        let witnesses = moves.iter().take(LISTED_WITNESSES).filter_map(check).collect();
        let goal_estimate = Some(audit.goal_estimate).filter(|&h| h != Score::ZERO);
        let witness = moves.first().map(|&(from, to)| vec![from, to]).or(goal_estimate.map(|_| vec![self.goal]));
        let count = moves.len() + usize::from(goal_estimate.is_some());
        self.claim(Key::Consistent { witnesses, count: moves.len(), goal_estimate }, witness, count)
    }

    fn claim(&self, key: Key, witness: Option<Vec<NodeId>>, count: usize) -> Solution {
        let reply = witness.map_or(YES.to_owned(), |nodes| format!("{NO} {}", self.spell(&nodes)));
        Solution {
            key,
            reply,
            warnings: (count > 1).then_some(Warning::SeveralWitnesses { count }).into_iter().collect(),
        }
    }
}

fn range(range: EstimateRange, property: Property) -> Solution {
    let (is_empty, most, fails_elsewhere) = match property {
        Property::Admissible => (false, range.remainder, range.other_overestimate.is_some()),
        Property::Consistent => (range.is_empty, range.most_consistent(), !range.is_rest_consistent),
    };
    let warnings = [
        is_empty.then_some(Warning::EmptyRange),
        most.is_none().then_some(Warning::EndlessRange),
        fails_elsewhere.then_some(Warning::FailsElsewhere),
    ];
    Solution {
        reply: range_answer(&range, property),
        key: Key::Range { range },
        warnings: warnings.into_iter().flatten().collect(),
    }
}

/// Whether some expansion was chosen among equals. Breadth-first and depth-first search choose so among neighbours.
fn has_tie(run: &Recording) -> bool {
    let rows = run.table(0..run.order().len(), usize::MAX);
    let compares_costs = run.rules().algorithm.compares_costs();
    rows.iter().any(|row| {
        let mut waiting = row.queue.iter().filter(|entry| !entry.stale);
        match (waiting.next(), waiting.next()) {
            (Some(first), Some(second)) if compares_costs => first.f == second.f && first.node != second.node,
            (Some(first), Some(second)) => {
                let cursor = run.cursor_at(run.trace().step_after_expansions(row.number));
                cursor.parent(run.trace(), first.node) == cursor.parent(run.trace(), second.node)
            }
            _ => false,
        }
    })
}
