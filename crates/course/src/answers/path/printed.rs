//! A path or a cost that the user's own program printed, judged on the open map or graph.

use astar_core::{Cost, NodeId, Space};
use serde::Serialize;
use tsify::Tsify;

use super::judge::cheapest;
use super::output::{Claim, Output};
use super::walk::{self, PrintedPath, Walk};
use crate::AnySpace;

const MOST_PATHS: usize = 3;

#[derive(Debug, Serialize, Tsify)]
pub struct AnswerReport {
    /// The ways to read the path that suit the map equally well, the likeliest first. Empty if there is only a cost.
    pub paths: Vec<PrintedPath>,
    pub cost: Option<PrintedCost>,
    /// From the start to the goal; absent if there is no path.
    pub cheapest: Option<Cost>,
}

#[derive(Debug, PartialEq, Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum PrintedCost {
    Cheapest {
        printed: Cost,
    },
    /// The cost of the printed path, whether or not that is the cheapest.
    OfPath {
        printed: Cost,
    },
    /// Right but for the start's own cost, which is not paid.
    CountsStart {
        printed: Cost,
    },
    CountsSteps {
        printed: Cost,
    },
    CountsNodes {
        printed: Cost,
    },
    /// Not the cost of the printed path.
    NotOfPath {
        printed: Cost,
    },
    TooHigh {
        printed: Cost,
    },
    TooLow {
        printed: Cost,
    },
    /// A cost, though there is no path.
    Impossible {
        printed: Cost,
    },
    RightlyNoPath,
    WronglyNoPath,
}

/// `None` if the text is no path and no cost. Unless `is_announced` as one, it has to look like a path on this map,
/// since a short table of numbers may as well be a new map.
pub fn judge_answer(text: &str, space: &AnySpace, start: NodeId, is_announced: bool) -> Option<AnswerReport> {
    let output = Output::of(text)?;
    let ends = [start, space.goal()?];
    let mut walks = walk::walks(&output.path, space, ends);
    walks.retain(|walk| is_announced || walk.resembles_path(space, ends));
    if walks.is_empty() && !output.is_only_a_claim() {
        return None;
    }
    let walks = walk::best(walks, space, ends);
    let best = cheapest(space, ends);
    let mut paths: Vec<PrintedPath> = Vec::new();
    for path in walks.iter().take(MOST_PATHS).map(|walk| walk.judge(space, ends, best.as_ref().map(|(cost, _)| *cost)))
    {
        if paths.iter().all(|known| known.nodes != path.nodes) {
            paths.push(path);
        }
    }
    let is_claimed =
        |path: &PrintedPath| output.claims.iter().any(|claim| path.cost().is_some_and(|cost| claim.is(cost)));
    if let Some(claimed) = paths.iter().position(is_claimed) {
        paths.swap(0, claimed);
    }
    let judge = Judge { space, start, best: best.as_ref(), path: paths.first(), walk: walks.first() };
    let cost = judge.claims(&output.claims);
    Some(AnswerReport { paths, cost, cheapest: best.map(|(cost, _)| cost) })
}

struct Judge<'a> {
    space: &'a AnySpace,
    start: NodeId,
    /// The cost and the number of nodes of a cheapest path.
    best: Option<&'a (Cost, usize)>,
    path: Option<&'a PrintedPath>,
    walk: Option<&'a Walk>,
}

impl Judge<'_> {
    /// A contest's answer gives the number of nodes before the path; that is not a cost.
    fn claims(&self, claims: &[Claim]) -> Option<PrintedCost> {
        let length = self.walk.map(|walk| walk.written.len());
        let is_count =
            |claim: &&Claim| !claim.is_labelled() && length.is_some_and(|length| claim.is(Cost::whole(length as i64)));
        let is_path_cost = |claim: &&Claim| self.path.and_then(PrintedPath::cost).is_some_and(|cost| claim.is(cost));
        claims.iter().find(is_path_cost).or(claims.iter().find(|claim| !is_count(claim))).map(|claim| self.claim(claim))
    }

    fn claim(&self, claim: &Claim) -> PrintedCost {
        let Claim::Cost { value: printed, .. } = *claim else {
            return if self.best.is_some() { PrintedCost::WronglyNoPath } else { PrintedCost::RightlyNoPath };
        };
        let own = self.path.and_then(|path| Some((path.cost()?, path.nodes.len())));
        let Some((cost, nodes)) = own.or(self.best.copied()) else { return PrintedCost::Impossible { printed } };
        let start_cost = if let AnySpace::Map(space) = self.space { space.map().cost(self.start) } else { None };
        match own {
            Some(_) if claim.is(cost) => PrintedCost::OfPath { printed },
            None if claim.is(cost) => PrintedCost::Cheapest { printed },
            _ if start_cost.is_some_and(|start| claim.is(cost + start)) => PrintedCost::CountsStart { printed },
            _ if claim.is(Cost::whole(nodes as i64 - 1)) => PrintedCost::CountsSteps { printed },
            Some(_) if claim.is(Cost::whole(nodes as i64)) => PrintedCost::CountsNodes { printed },
            Some(_) => PrintedCost::NotOfPath { printed },
            None if printed > cost => PrintedCost::TooHigh { printed },
            None => PrintedCost::TooLow { printed },
        }
    }
}
