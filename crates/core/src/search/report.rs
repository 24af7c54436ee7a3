//! What a search tells: facts as it goes, and a result at the end.

use crate::{Cost, NodeId};

/// One thing that a search did. The parent of a queued node is the node expanded last.
///
/// ```
/// use astar_core::{Cost, Event, EventKind, Map, MapSpace, Rules, Search};
///
/// let mut events = Vec::new();
/// Search::new().start(&MapSpace::new(&Map::parse("..")?, 1)?, 0, Rules::default(), |event| events.push(event));
/// assert_eq!(events, [Event { kind: EventKind::Pushed, node: 0, g: Cost::ZERO }]);
/// # Ok::<(), astar_core::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Event {
    /// What happened.
    pub kind: EventKind,
    /// To which node.
    pub node: NodeId,
    /// The node's g, or for [`EventKind::Discarded`] the g that it was refused.
    pub g: Cost,
}

/// What can happen to a node.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(rename_all = "camelCase"))]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub enum EventKind {
    /// It is queued for the first time.
    Pushed,
    /// It is queued already, and gets a second, cheaper entry.
    Improved,
    /// It is closed, and a cheaper path queues it again.
    Reopened,
    /// It is closed, and a cheaper path to it is thrown away.
    Discarded,
    /// It is popped and closed.
    Expanded,
    /// An old entry of it is popped and skipped.
    Stale,
    /// It is queued already, and depth-first search meets it again and puts it on top, whatever the cost.
    Requeued,
}

/// How a search ended.
///
/// ```
/// use astar_core::{Map, MapSpace, Rules, Search, Status};
///
/// let space = MapSpace::new(&Map::parse(".#.")?, 2)?;
/// let status = |start| Search::new().run(&space, start, Rules::default()).status;
/// assert_eq!([0, 1, 2].map(status), [Status::Unreachable, Status::Blocked, Status::Found]);
/// # Ok::<(), astar_core::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "camelCase"))]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub enum Status {
    /// The goal was popped.
    Found,
    /// The heap ran empty.
    Unreachable,
    /// The start or the goal is impassable; nothing was expanded.
    Blocked,
    /// It was stopped, as after [`limits::REEXPANSIONS`](crate::limits::REEXPANSIONS) repeated expansions.
    Limit,
}

/// The result of a search.
///
/// ```
/// use astar_core::{Cost, Map, MapSpace, Rules, Search};
///
/// let outcome = Search::new().run(&MapSpace::new(&Map::parse(".f.")?, 2)?, 0, Rules::default());
/// assert_eq!((outcome.cost, outcome.path), (Some(Cost::whole(4)), vec![0, 1, 2]));
/// # Ok::<(), astar_core::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Outcome {
    /// How it ended.
    pub status: Status,
    /// The cost of `path`, if there is one.
    pub cost: Option<Cost>,
    /// Pops that were not stale, the goal's included.
    pub expanded: u32,
    /// Pops of closed nodes.
    pub stale_pops: u32,
    /// From the start to the goal; empty without a path.
    pub path: Vec<NodeId>,
}
