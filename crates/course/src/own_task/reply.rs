//! Reading a pupil's reply, and spelling the right one.

use astar_core::{FormulaError, NodeId};
use serde::Serialize;
use tsify::Tsify;

use super::World;
use crate::questions;

pub const NO_PATH: &str = "пути нет";
pub const YES: &str = "да";
pub const NO: &str = "нет";

/// Why a reply is no attempt.
#[derive(Debug, Serialize, Tsify)]
#[serde(tag = "unreadable", rename_all = "camelCase")]
#[tsify(rename = "UnreadableReply")]
pub enum Unreadable {
    Empty,
    Number {
        error: FormulaError,
    },
    List {
        #[tsify(type = "UnreadableList")]
        cause: questions::Unreadable,
    },
    NeedsVerdict,
    NeedsNode,
    NeedsMove,
    Mountain {
        node: NodeId,
    },
    NoMove {
        from: NodeId,
        to: NodeId,
    },
    Table {
        grade: questions::TableGrade,
    },
    Range {
        grade: questions::RangeGrade,
    },
}

impl From<FormulaError> for Unreadable {
    fn from(error: FormulaError) -> Unreadable {
        Unreadable::Number { error }
    }
}

/// «да», or «нет» and the nodes of a witness.
pub enum Claim {
    Holds,
    Fails(Vec<NodeId>),
}

pub fn says_no_path(reply: &str) -> bool {
    let words = reply.trim().trim_end_matches(['.', '!']).to_lowercase();
    [NO_PATH, NO, "нет пути", "недостижима", "цель недостижима", "∞", "бесконечность", "none"].contains(&words.as_str())
}

impl World {
    /// At least one node.
    pub fn read_nodes(&self, text: &str) -> Result<Vec<NodeId>, Unreadable> {
        let nodes = questions::read_nodes(&self.space, text).map_err(|cause| Unreadable::List { cause })?;
        if nodes.is_empty() { Err(Unreadable::Empty) } else { Ok(nodes) }
    }

    pub fn spell(&self, nodes: &[NodeId]) -> String {
        nodes.iter().map(|&node| self.space.name(node)).collect::<Vec<_>>().join(", ")
    }

    pub(super) fn read_claim(&self, reply: &str) -> Result<Claim, Unreadable> {
        match reply.strip_prefix(NO) {
            Some(witness) if witness.trim().is_empty() => Ok(Claim::Fails(Vec::new())),
            Some(witness) => self.read_nodes(witness).map(Claim::Fails),
            None if reply == YES => Ok(Claim::Holds),
            None => Err(Unreadable::NeedsVerdict),
        }
    }
}
