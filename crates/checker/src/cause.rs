//! Every cause that can be named.

use serde::Serialize;
use tsify::Tsify;

use crate::input::NodeName;

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum ProgramCause {
    /// The node was queued with an estimate above its true remainder, and waited too long.
    Overestimate {
        node: NodeName,
        g: f64,
        h: f64,
        remainder: f64,
        /// In a graph: her h is the given one times this.
        factor: Option<f64>,
        is_squared: bool,
        counts_diagonals_twice: bool,
    },
    /// The priority depends on the distance to the goal and not on g.
    EstimateAlone {
        node: NodeName,
        priority: f64,
        g: f64,
    },
    /// The parent's whole priority is taken for its g.
    ParentPriority {
        node: NodeName,
        priority: f64,
        parent_priority: f64,
        parent_g: f64,
    },
    /// The priority counts the last step and forgets those before it.
    LastStepAlone {
        node: NodeName,
        priority: f64,
        g: f64,
    },
    StepsForCosts {
        node: NodeName,
        steps: u32,
        g: f64,
    },
    /// Nodes leave the queue in an order that ignores their cost. `node` left while `waiting` had a better claim.
    Order {
        order: QueueOrder,
        node: NodeName,
        g: f64,
        waiting: NodeName,
        waiting_g: f64,
    },
    NotLeast {
        node: NodeName,
        priority: f64,
        waiting: NodeName,
        waiting_priority: f64,
    },
    LostImprovement {
        node: NodeName,
        from: NodeName,
        old: f64,
        new: f64,
    },
    NotReopened {
        node: NodeName,
        old: f64,
        new: f64,
    },
    StopsAtSight {
        cost: f64,
        waiting: NodeName,
    },
    /// The search reached the goal at the least cost, so the path was put together wrongly.
    PathRebuilt {
        cost: f64,
    },
    /// No cause, but the first step that went wrong: a node was taken before its cheapest path was found.
    TakenEarly {
        node: NodeName,
        g: f64,
        least: f64,
    },
    /// The same: a neighbour on the cheapest path was never queued.
    NeighbourSkipped {
        node: NodeName,
        from: NodeName,
    },
    /// The same: a node was queued with a priority that is not the cost of the way to it.
    QueuedAt {
        node: NodeName,
        priority: f64,
        g: f64,
    },
    /// `[[0] * m] * n`: the test passes once each row is a list of its own.
    SharedRows,
    /// Two numbers are packed into one, and the test passes once the base is larger.
    SmallBase {
        base: f64,
    },
    NothingClosed {
        node: NodeName,
        times: usize,
    },
    InnerContinue {
        node: NodeName,
    },
    ParentsLoop {
        first: NodeName,
        second: NodeName,
    },
    EmptyQueue,
    GoalNeverReached,
    StartIsGoal,
    ObjectsCompared {
        priority: f64,
    },
    NegativeIndex {
        node: NodeName,
    },
    OnlySquares {
        squares: usize,
    },
    ReadsTransposed,
    JoinsCorners,
    JoinsRowEnds,
    JoinsEdges,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum QueueOrder {
    Oldest,
    Newest,
    Coordinates,
    /// By coordinates, because the priority went to `put` as its second argument.
    PutArgument,
}
