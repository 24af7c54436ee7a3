//! In which order are the nodes expanded? The start and the goal count.

use astar_core::{NodeId, Space};
use serde::Serialize;
use tsify::Tsify;

use super::{Grade, PickCause, WrongPick, diagnose_pick};
use crate::Recording;

/// Rows count expansions from 1.
#[derive(Debug, PartialEq, Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum OrderFinding {
    Right {
        count: usize,
    },
    Pick {
        row: usize,
        pick: WrongPick,
    },
    /// She gave the path, though the search expands more.
    OnlyPath {
        row: usize,
    },
    WithoutStart,
    WithoutGoal,
    /// Her list is right so far, and ends before this row.
    Unfinished {
        row: usize,
    },
}

/// `given` is not empty.
pub fn grade_order(run: &Recording, given: &[NodeId]) -> Grade<OrderFinding> {
    let order: Vec<NodeId> = run.order().collect();
    let agreed = given.iter().zip(&order).take_while(|(hers, right)| hers == right).count();
    let row = agreed + 1;
    match given.get(agreed).and_then(|&named| diagnose_pick(run, row, named)) {
        None if given == order => Grade::right(OrderFinding::Right { count: order.len() }),
        None if matches!(order[agreed..], [last] if run.space().is_goal(last)) => {
            Grade::partly(OrderFinding::WithoutGoal)
        }
        None => Grade::unfinished(OrderFinding::Unfinished { row }),
        Some(_) if given == &order[1..] => Grade::partly(OrderFinding::WithoutStart),
        Some(pick) if is_an_order_of_ties(&pick, given, &order) => Grade::partly(OrderFinding::Pick { row, pick }),
        Some(_) if given == run.outcome().path => Grade::wrong(OrderFinding::OnlyPath { row }),
        Some(pick) => Grade::wrong(OrderFinding::Pick { row, pick }),
    }
}

/// She has the right nodes, and first leaves the right order at a tie.
fn is_an_order_of_ties(pick: &WrongPick, given: &[NodeId], order: &[NodeId]) -> bool {
    matches!(pick.cause, PickCause::Tie { .. })
        && given.len() == order.len()
        && order.iter().all(|node| given.contains(node))
}
