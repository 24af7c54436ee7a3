//! Her own program as it was understood, what she may be asked about it, and her answers.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use crate::exchange::{AnswerOrigin, ProgramCall};
use crate::input::{CellWriting, NodeName, ProgramInput};
use crate::network::Moves;

#[derive(Clone, Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Understanding {
    /// The function, or nothing for a loop at the top level.
    pub search: String,
    /// The variable that holds the map or the graph; nothing if it is read from the input.
    pub world: Option<String>,
    /// A map is given in entry costs.
    pub demo: ProgramInput,
    pub call: ProgramCall,
    /// What she answered to her demo.
    pub path: Vec<NodeName>,
    pub cost: Option<f64>,
    pub terrain: Vec<MapValue>,
    pub moves: Moves,
    pub cells: CellWriting,
    pub ends: Vec<EndSource>,
    pub extent: Extent,
    pub has_border: bool,
    /// Her table of h is replaced in each test by a consistent one.
    pub has_estimates: bool,
    pub answers: Vec<AnswerPlace>,
    /// She gives a number beside her path, and it was not found to be its cost.
    pub has_other_number: bool,
    /// For [`OwnCall`](crate::OwnCall).
    pub form: String,
}

/// One value of her map.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Tsify)]
pub struct MapValue {
    /// As Python writes it.
    pub text: String,
    /// A wall has none.
    pub price: Option<f64>,
}

#[derive(Clone, Debug, Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum EndSource {
    Variables {
        names: Vec<String>,
    },
    Input,
    Mark {
        text: String,
    },
    /// It stays where the demo has it.
    Pinned,
    /// She answers for every goal at once.
    Any,
}

/// Which sizes are tested.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Extent {
    Any,
    /// The demo is a square.
    Squares,
    /// The same, and she is seen to fail on an oblong.
    OnlySquares,
    /// She does not follow a change of size.
    Fixed,
    /// Her h may rest on where the vertices are, so tests only take edges away or make them dearer.
    PartsOfDemo,
}

#[derive(Clone, Debug, Serialize, Tsify)]
pub struct AnswerPlace {
    pub origin: AnswerOrigin,
    pub name: String,
    pub kind: AnswerKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum AnswerKind {
    Path,
    ReversedPath,
    Moves,
    Parents,
    Cost,
    CostWithStart,
    CostOfLeaving,
    CostOfMeans,
    Distances,
    YesOrNo,
}

#[derive(Clone, Debug, Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum DemoQuestion {
    /// The calls are in the report.
    Call,
    /// She enters all of these values, and prices none. Each choice is a whole account of her map.
    Unpriced { texts: Vec<String>, choices: Vec<Vec<MapValue>> },
    /// She goes only right and down.
    Forward,
    /// She is right on parts of her own graph and not on others, as an h that was made for it would be.
    Estimate,
    /// The reading explains too few of her answers for a verdict to rest on it.
    Reading,
}

/// One call of a search in her demo.
#[derive(Clone, Debug, Serialize, Deserialize, Tsify)]
pub struct DemoCall {
    /// Its place among all the calls.
    #[serde(default)]
    pub index: usize,
    pub name: String,
    pub line: u32,
    pub text: String,
}

/// What she has told the page about one program. What does not suit the program is ignored.
#[derive(Clone, Debug, Default, Serialize, Deserialize, Tsify)]
#[serde(default, rename_all = "camelCase")]
pub struct Corrections {
    pub call: Option<usize>,
    pub terrain: Option<Vec<MapValue>>,
    pub moves: Option<Moves>,
    pub has_estimate: Option<bool>,
    pub is_confirmed: bool,
}
