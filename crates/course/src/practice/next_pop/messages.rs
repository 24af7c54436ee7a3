//! What `next-pop` says to the page.

use serde::Serialize;
use tsify::Tsify;

use astar_core::{Cost, NodeId};

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct NextPopTask {
    pub map: String,
    pub start: NodeId,
    pub goal: NodeId,
    /// How many the student plays.
    pub pops: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct NextPopEntry {
    pub cell: NodeId,
    pub g: u32,
    pub h: u32,
}

/// The search when a question is asked.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct NextPopMoment {
    /// In its trace.
    pub step: usize,
    /// The cell that was popped last.
    pub current: NodeId,
    /// Oldest first: in the heap's own order the answer would stand on top.
    pub entries: Vec<NextPopEntry>,
}

/// The cell being expanded offers a path to a neighbour.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct NextPopOffer {
    pub from: NextPopEntry,
    pub to: NextPopEntry,
    pub cost: u32,
    pub old_g: Option<u32>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum NextPopAsk {
    /// The reply is an entry's index.
    Pop {
        moment: NextPopMoment,
    },
    G {
        moment: NextPopMoment,
        offer: NextPopOffer,
    },
    F {
        moment: NextPopMoment,
        offer: NextPopOffer,
    },
    /// The reply is an entry's index, or the one after the last for "two entries are a bug".
    Stale {
        moment: NextPopMoment,
    },
    /// The reply is 0 to expand the popped entry's cell and 1 to skip it.
    Fate {
        moment: NextPopMoment,
        cell: NodeId,
    },
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum NextPopStep {
    Pop { top: NextPopEntry, is_tied: bool },
    G { offer: NextPopOffer },
    F { offer: NextPopOffer },
    Stale { cell: NodeId, stale_g: u32, best_g: u32 },
    Fate { entry: NextPopEntry, is_stale: bool },
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum NextPopFinding {
    GoalOnPush {
        chosen: NextPopEntry,
        top: NextPopEntry,
    },
    Tie {
        chosen: NextPopEntry,
        top: NextPopEntry,
    },
    SmallestG {
        chosen: NextPopEntry,
        top: NextPopEntry,
    },
    SmallestH {
        chosen: NextPopEntry,
        top: NextPopEntry,
    },
    LargerF {
        chosen: NextPopEntry,
        top: NextPopEntry,
    },
    KeepsOldG {
        reply: Cost,
        offer: NextPopOffer,
    },
    CountsSteps {
        reply: Cost,
        offer: NextPopOffer,
    },
    StartCosts {
        reply: Cost,
    },
    ForgetsPath {
        reply: Cost,
        offer: NextPopOffer,
    },
    WrongG {
        reply: Cost,
        offer: NextPopOffer,
        implied_cost: Cost,
    },
    OnlyH {
        reply: Cost,
    },
    HOfParent {
        reply: Cost,
        offer: NextPopOffer,
    },
    WrongF {
        reply: Cost,
        offer: NextPopOffer,
        implied_h: Cost,
    },
    /// Another entry than the solution's, and stale too.
    AlsoStale {
        entry: NextPopEntry,
    },
    OnlyEntry {
        entry: NextPopEntry,
    },
    FreshEntry {
        entry: NextPopEntry,
    },
    DuplicateBug {
        cell: NodeId,
    },
    ExpandsTwice {
        entry: NextPopEntry,
    },
    SkipsFresh {
        entry: NextPopEntry,
    },
}
