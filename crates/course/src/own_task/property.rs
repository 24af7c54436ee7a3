//! Is h admissible, or consistent? A «нет» needs its witness: a node, or the two ends of a move.

use astar_core::{NodeId, Score};
use serde::Serialize;
use tsify::Tsify;

use super::World;
use super::reply::{Claim, Unreadable};
use crate::answers::Verdict;
use crate::{MoveCheck, NodeCheck};

#[derive(Debug, PartialEq, Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum PropertyFinding {
    Admissible,
    Consistent,
    Overestimate {
        check: NodeCheck,
    },
    BrokenMove {
        check: MoveCheck,
    },
    /// h at the goal is not zero.
    GoalNotZero {
        check: NodeCheck,
    },
    MissedOverestimate {
        check: NodeCheck,
    },
    MissedGoal {
        check: NodeCheck,
    },
    MissedMove {
        check: MoveCheck,
        is_admissible: bool,
    },
    /// Her witness shows nothing. `is_inconsistent_here` is set when a broken move leaves that node.
    NodeHolds {
        check: NodeCheck,
        is_tight: bool,
        is_inconsistent_here: bool,
    },
    MoveHolds {
        check: MoveCheck,
        is_tight: bool,
        rises: bool,
    },
    GoalIsZero,
}

type Graded = Result<(Verdict, PropertyFinding), Unreadable>;

pub fn grade_admissible(world: &World, reply: &str) -> Graded {
    let audit = world.audit.audit();
    let first = audit.overestimates.first().and_then(|&node| world.audit.check_node(node));
    let node = match (world.read_claim(reply)?, first) {
        (Claim::Holds, None) => return Ok((Verdict::Right, PropertyFinding::Admissible)),
        (Claim::Holds, Some(check)) if check.node == world.goal => {
            return Ok((Verdict::Wrong, PropertyFinding::MissedGoal { check }));
        }
        (Claim::Holds, Some(check)) => return Ok((Verdict::Wrong, PropertyFinding::MissedOverestimate { check })),
        (Claim::Fails(nodes), _) if nodes.len() == 1 => nodes[0],
        (Claim::Fails(_), _) => return Err(Unreadable::NeedsNode),
    };
    let check = world.audit.check_node(node).ok_or(Unreadable::Mountain { node })?;
    if !check.holds {
        return Ok((Verdict::Right, PropertyFinding::Overestimate { check }));
    }
    let is_tight = check.remainder.map(Score::from) == Some(check.h);
    let is_inconsistent_here = audit.broken_edges.iter().any(|&(from, _)| from == node);
    Ok((missed_witness(audit.is_admissible()), PropertyFinding::NodeHolds { check, is_tight, is_inconsistent_here }))
}

pub fn grade_consistent(world: &World, reply: &str) -> Graded {
    let audit = world.audit.audit();
    let at_goal = world.audit.check_node(world.goal).filter(|check| check.h != Score::ZERO);
    let Claim::Fails(nodes) = world.read_claim(reply)? else {
        let broken = audit.broken_edges.first().and_then(|&(from, to)| world.audit.check_move(from, to, None));
        return Ok(match (broken, at_goal) {
            (Some(check), _) => {
                (Verdict::Wrong, PropertyFinding::MissedMove { check, is_admissible: audit.is_admissible() })
            }
            (None, Some(check)) => (Verdict::Wrong, PropertyFinding::MissedGoal { check }),
            (None, None) => (Verdict::Right, PropertyFinding::Consistent),
        });
    };
    let missed = missed_witness(audit.is_consistent());
    match (&nodes[..], at_goal) {
        (&[node], Some(check)) if node == world.goal => Ok((Verdict::Right, PropertyFinding::GoalNotZero { check })),
        (&[node], None) if node == world.goal => Ok((missed, PropertyFinding::GoalIsZero)),
        (&[from, to], _) => grade_move(world, from, to, missed),
        _ => Err(Unreadable::NeedsMove),
    }
}

fn grade_move(world: &World, from: NodeId, to: NodeId, missed: Verdict) -> Graded {
    let check = world.audit.check_move(from, to, None).ok_or(Unreadable::NoMove { from, to })?;
    if !check.holds {
        return Ok((Verdict::Right, PropertyFinding::BrokenMove { check }));
    }
    // An edge that goes both ways is one line in the picture, and either order of its ends names it.
    let back = world.audit.check_move(to, from, None);
    if let Some(check) = back.filter(|back| world.map.is_none() && back.cost == check.cost && !back.holds) {
        return Ok((Verdict::Right, PropertyFinding::BrokenMove { check }));
    }
    let (is_tight, rises) = (check.reduced == Score::ZERO, check.h_to > check.h_from);
    Ok((missed, PropertyFinding::MoveHolds { check, is_tight, rises }))
}

/// A «нет» with a witness that shows nothing is half right if there is another.
fn missed_witness(property_holds: bool) -> Verdict {
    if property_holds { Verdict::Wrong } else { Verdict::Partly }
}
