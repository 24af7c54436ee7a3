//! One question about a map or a graph, as the page asks it.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use crate::{AnySpace, Recording};
use astar_core::{Algorithm, Error, NodeId, Space, Strategy, Ties, Weight};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Query {
    pub start: NodeId,
    pub goal: NodeId,
    #[tsify(optional)]
    pub weight: Option<f64>,
    #[tsify(optional)]
    pub reopen: Option<bool>,
    #[tsify(optional)]
    pub tie_break: Option<Ties>,
    #[tsify(optional)]
    pub algorithm: Option<Algorithm>,
    /// Tree search: an entry is a path, and nothing is closed.
    #[tsify(optional)]
    pub tree: Option<bool>,
    /// Maps only, as are `heuristic` and `landmarks`.
    #[tsify(optional)]
    pub diagonal: Option<bool>,
    #[tsify(optional)]
    pub heuristic: Option<String>,
    #[tsify(optional)]
    pub landmarks: Option<Vec<NodeId>>,
}

impl Query {
    /// The query's strategy, once its start is known to be among `node_count` nodes.
    pub fn strategy(&self, node_count: usize) -> Result<Strategy, Error> {
        Error::check_node(self.start, node_count)?;
        let mut strategy =
            Strategy::of(self.algorithm.unwrap_or_default()).with_ties(self.tie_break.unwrap_or_default());
        strategy.weight = self.weight.map_or(Ok(Weight::ONE), Weight::new)?;
        strategy.reopen = self.reopen.unwrap_or_default();
        Ok(strategy)
    }

    pub fn is_tree(&self) -> bool {
        self.tree.unwrap_or_default()
    }

    /// A recording of this query's search, which `advance` has yet to fill.
    pub fn record(&self, space: impl Into<AnySpace>) -> Result<Recording, Error> {
        let space = space.into();
        let strategy = self.strategy(space.node_count())?;
        let record = if self.is_tree() { Recording::of_tree } else { Recording::new };
        Ok(record(space, self.start, strategy))
    }
}
