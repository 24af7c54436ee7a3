//! Why a text has no reading. The page words each cause.

use astar_core::{Error, limits};
use serde::Serialize;
use tsify::Tsify;

use crate::text::excerpt;

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum ReadingProblem {
    /// A cause that the project's own formats have too.
    Engine {
        #[tsify(type = "EngineError")]
        problem: Error,
    },
    /// More lines or cells than any map or graph has.
    TooLarge {
        side: u32,
        vertices: usize,
        edges: usize,
    },
    Unrecognised,
    Scenario,
    LoneNumber {
        text: String,
    },
    OnlyEstimates,
    /// Vertices with their coordinates, and no edges.
    OnlyPlaces,
    Xml,
    EndOffMap {
        rows: u32,
        cols: u32,
    },

    EdgeCount {
        expected: usize,
        found: usize,
    },
    VertexNumber {
        line: u32,
        text: String,
        count: usize,
    },
    NotSquare {
        rows: usize,
        cols: usize,
    },
    /// A matrix's row has a name that no column has.
    RowName {
        line: u32,
        text: String,
    },
    /// A matrix with spaces for separators has lost its empty cells.
    BlanksLost {
        line: u32,
    },
    ColumnCount {
        line: u32,
        expected: usize,
        found: usize,
    },
    EmptyName {
        line: u32,
    },

    Brackets {
        line: u32,
    },
    TooDeep {
        line: u32,
    },
    NoLiteral,
    /// An expression, which only running the code would turn into data.
    Computed {
        line: u32,
        text: String,
    },
    Neighbour {
        line: u32,
        text: String,
    },
    Dot {
        line: u32,
        text: String,
    },
    /// `--` in a `digraph`, or `->` in a `graph`.
    DotArrow {
        line: u32,
    },
    /// Sound DOT that this reader does not take.
    DotFeature {
        line: u32,
        text: String,
    },
    MixedUnits {
        line: u32,
        first: String,
        second: String,
    },
    Dimacs {
        line: u32,
        text: String,
    },

    PictureSize {
        limit: u32,
    },
    NotBlackAndWhite,
}

impl ReadingProblem {
    pub(crate) fn too_large() -> ReadingProblem {
        ReadingProblem::TooLarge { side: limits::MAP_SIDE, vertices: limits::VERTICES, edges: limits::EDGES }
    }

    pub(crate) fn computed(line: u32, text: &str) -> ReadingProblem {
        ReadingProblem::Computed { line, text: excerpt(text) }
    }
}

impl From<Error> for ReadingProblem {
    fn from(problem: Error) -> ReadingProblem {
        ReadingProblem::Engine { problem }
    }
}
