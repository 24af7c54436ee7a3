//! What a reader makes of a reply, and what a judge says of it.

use astar_core::NodeId;
use serde::{Deserialize, Serialize};
use tsify::Tsify;

/// From the best to the worst.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Verdict {
    Right,
    Partly,
    Wrong,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Grade<Finding> {
    /// Absent if the reply is no attempt: it is pending, or the finding says why it cannot be read.
    pub verdict: Option<Verdict>,
    /// Absent for a right reply of which the solution's last step says all.
    pub finding: Option<Finding>,
    pub pending: Option<Pending>,
}

/// Why a reply that can be read has no verdict yet.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Pending {
    /// It is right as far as it goes.
    Unfinished,
    /// She is to say which of these she means.
    Unconfirmed { spellings: Vec<String> },
}

impl<Finding> Grade<Finding> {
    pub const RIGHT: Self = Grade { verdict: Some(Verdict::Right), finding: None, pending: None };

    pub fn of(verdict: Verdict, finding: Finding) -> Self {
        Grade { verdict: Some(verdict), finding: Some(finding), pending: None }
    }

    pub fn right(finding: Finding) -> Self {
        Grade::of(Verdict::Right, finding)
    }

    pub fn partly(finding: Finding) -> Self {
        Grade::of(Verdict::Partly, finding)
    }

    pub fn wrong(finding: Finding) -> Self {
        Grade::of(Verdict::Wrong, finding)
    }

    pub fn unreadable(finding: Finding) -> Self {
        Grade { verdict: None, finding: Some(finding), pending: None }
    }

    pub fn unfinished(finding: Finding) -> Self {
        Grade { verdict: None, finding: Some(finding), pending: Some(Pending::Unfinished) }
    }

    pub fn unconfirmed(spellings: Vec<String>) -> Self {
        Grade { verdict: None, finding: None, pending: Some(Pending::Unconfirmed { spellings }) }
    }

    pub fn map<Other>(self, change: impl FnOnce(Finding) -> Other) -> Grade<Other> {
        Grade { verdict: self.verdict, finding: self.finding.map(change), pending: self.pending }
    }
}

/// How a reply is understood. The page shows it while she types.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[tsify(rename = "ReplyReading")]
pub struct Reading {
    pub certainty: Certainty,
    /// Each way to take the reply, the likeliest first, as a reply that is sure. Never empty.
    pub spellings: Vec<String>,
    /// The nodes that the first names, for the picture to mark.
    pub nodes: Vec<NodeId>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Certainty {
    Sure,
    /// A sentence in words. It is accepted if it is right, and otherwise she is asked to confirm its reading.
    Likely,
    /// She must choose.
    Unclear,
}

impl Reading {
    pub fn new(certainty: Certainty, spellings: Vec<String>) -> Reading {
        Reading { certainty, spellings, nodes: Vec::new() }
    }
}
