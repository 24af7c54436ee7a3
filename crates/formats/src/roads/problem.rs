//! Why a road network was refused. The page words each cause in Russian.

use astar_core::limits;
use astar_core::roads::Excess;
use serde::Serialize;
use tsify::Tsify;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum RoadProblem {
    Empty,
    TooLarge {
        mebibytes: usize,
    },
    TooManyJunctions {
        limit: usize,
    },
    TooManyEdges {
        limit: usize,
    },
    TooDear,
    TooManyFiles,
    /// The file is a server's refusal to export so much.
    AreaRefused,
    Pbf,
    Json,
    Binary,
    Encoding,
    UnknownFormat,
    /// XML, but with another root.
    NotOsm,
    /// The file ends before its last element or line, or its server says that it gave up.
    Cut,
    Entities,
    BadXml {
        line: usize,
    },
    NoRoads,
    /// There are roads, but not the nodes that they pass through.
    NoCoordinates,
    /// Its only roads are rings that touch nothing.
    NoJunctions,
    NeedsNodes,
    NeedsEdges,
    BadLine {
        line: usize,
        text: String,
    },
    BadValue {
        line: usize,
        column: String,
        text: String,
    },
    /// A number such as `1,400`, with nothing to show whether it is a fraction.
    Thousands {
        line: usize,
        text: String,
    },
    TwoPlaces {
        node: String,
    },
    NoPlace {
        node: String,
    },
}

impl From<Excess> for RoadProblem {
    fn from(excess: Excess) -> RoadProblem {
        match excess {
            Excess::Junctions => RoadProblem::TooManyJunctions { limit: limits::JUNCTIONS },
            Excess::Price => RoadProblem::TooDear,
        }
    }
}
