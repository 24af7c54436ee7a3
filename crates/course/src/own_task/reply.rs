//! Reading a pupil's reply, and spelling the right one.

use astar_core::{FormulaError, NodeId};
use serde::Serialize;
use tsify::Tsify;

use super::World;
use crate::answers;
use crate::answers::path::says_no_path;

pub const NO_PATH: &str = "пути нет";
pub const YES: &str = "да";
pub const NO: &str = "нет";

/// Why a reply is no attempt.
#[derive(Debug, Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "camelCase")]
#[tsify(rename = "UnreadableReply")]
pub enum Unreadable {
    Empty,
    Number {
        error: FormulaError,
    },
    List {
        #[tsify(type = "UnreadableList")]
        cause: answers::Unreadable,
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
}

impl From<FormulaError> for Unreadable {
    fn from(error: FormulaError) -> Unreadable {
        Unreadable::Number { error }
    }
}

impl From<answers::Unreadable> for Unreadable {
    fn from(cause: answers::Unreadable) -> Unreadable {
        Unreadable::List { cause }
    }
}

/// «да», or «нет» and the nodes of a witness.
pub enum Claim {
    Holds,
    Fails(Vec<NodeId>),
}

impl World {
    /// At least one node.
    pub(super) fn read_nodes(&self, text: &str) -> Result<Vec<NodeId>, Unreadable> {
        let nodes = answers::read_nodes(&self.space, text)?;
        if nodes.is_empty() { Err(Unreadable::Empty) } else { Ok(nodes) }
    }

    pub(super) fn spell(&self, nodes: &[NodeId]) -> String {
        answers::spell_nodes(&self.space, nodes)
    }

    /// Unless a vertex is called so.
    pub(super) fn denies_path(&self, reply: &str) -> bool {
        says_no_path(reply) && !self.read_nodes(reply).is_ok_and(|nodes| nodes.len() == 1)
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
