//! In which order are the nodes expanded? The start and the goal count.

use astar_core::NodeId;
use serde::Serialize;
use tsify::Tsify;

use super::reply::Unreadable;
use super::{Method, World};
use crate::lessons::exercises::Verdict;
use crate::questions::{PickCause, WrongPick, diagnose_pick};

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

pub fn grade(world: &World, method: Method, reply: &str) -> Result<(Verdict, OrderFinding), Unreadable> {
    let given = world.read_nodes(reply)?;
    let run = world.record(method);
    let order: Vec<NodeId> = run.order().collect();
    let agreed = given.iter().zip(&order).take_while(|(hers, right)| hers == right).count();
    let row = agreed + 1;
    let pick = given.get(agreed).and_then(|&named| diagnose_pick(&run, row, named));
    Ok(match pick {
        None if given == order => (Verdict::Right, OrderFinding::Right { count: order.len() }),
        None if order[agreed..] == [world.goal] => (Verdict::Partly, OrderFinding::WithoutGoal),
        None => (Verdict::Wrong, OrderFinding::Unfinished { row }),
        Some(_) if given == order[1..] => (Verdict::Partly, OrderFinding::WithoutStart),
        Some(pick) if is_an_order_of_ties(&pick, &given, &order) => (Verdict::Partly, OrderFinding::Pick { row, pick }),
        Some(_) if given == run.outcome().path => (Verdict::Wrong, OrderFinding::OnlyPath { row }),
        Some(pick) => (Verdict::Wrong, OrderFinding::Pick { row, pick }),
    })
}

/// She has the right nodes, and first leaves the right order at a tie.
fn is_an_order_of_ties(pick: &WrongPick, given: &[NodeId], order: &[NodeId]) -> bool {
    matches!(pick.cause, PickCause::Tie { .. })
        && given.len() == order.len()
        && order.iter().all(|node| given.contains(node))
}
