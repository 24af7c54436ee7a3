//! One question about a map or a graph, as the page asks it.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use astar_core::{Error, NodeId, Rules, TieBreak, Weight};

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
        Ok(Rules {
            weight: self.weight.map_or(Ok(Weight::ONE), Weight::new)?,
            reopen: self.reopen.unwrap_or_default(),
            tie_break: self.tie_break.unwrap_or_default(),
        })
    }
}
