//! One question about a map or a graph, as the page asks it.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use crate::{AnySpace, Recording};
use astar_core::{Algorithm, Error, NodeId, Rules, Space, TieBreak, Weight};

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
    pub tie_break: Option<TieBreak>,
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
    /// The query's rules, once its start is known to be among `node_count` nodes.
    pub fn rules(&self, node_count: usize) -> Result<Rules, Error> {
        Error::check_node(self.start, node_count)?;
        let mut rules =
            Rules::of(self.algorithm.unwrap_or_default()).with_tie_break(self.tie_break.unwrap_or_default());
        rules.weight = self.weight.map_or(Ok(Weight::ONE), Weight::new)?;
        rules.reopen = self.reopen.unwrap_or_default();
        Ok(rules)
    }

    pub fn is_tree(&self) -> bool {
        self.tree.unwrap_or_default()
    }

    /// A recording of this query's search, which `advance` has yet to fill.
    pub fn record(&self, space: impl Into<AnySpace>) -> Result<Recording, Error> {
        let space = space.into();
        let rules = self.rules(space.node_count())?;
        let record = if self.is_tree() { Recording::of_tree } else { Recording::new };
        Ok(record(space, self.start, rules))
    }
}
