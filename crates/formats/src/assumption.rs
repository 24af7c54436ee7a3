//! What a text was taken for, and what had to be assumed. The page words both.

use astar_core::unstable::ReadNote;
use serde::Serialize;
use tsify::Tsify;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum TextFormat {
    Letters,
    MovingAi,
    CostTable,
    JoinedDigits,
    Maze,
    Picture,
    Statements,
    EdgeList,
    Matrix,
    AdjacencyList,
    Dot,
    Dimacs,
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum Assumption {
    /// A choice of the project's own readers.
    Note {
        note: ReadNote,
    },
    /// A title or a row of totals.
    Skipped {
        text: String,
    },
    /// The data is this variable's literal, or a nameless one, and the code around it was not run.
    Literal {
        name: Option<String>,
    },
    /// What each number of a contest's first line stands for.
    Header {
        numbers: Vec<HeaderNumber>,
    },
    /// The names of a map's rows or columns were left out.
    LabelsSkipped,

    Walls {
        symbols: Vec<String>,
    },
    /// These cost 1. An empty symbol is a space or an empty cell.
    Floor {
        symbols: Vec<String>,
    },
    AllButZeroIsWall,
    Marks {
        start: Option<String>,
        goal: Option<String>,
    },
    /// Capitals that could be marks were read as swamp and forest.
    LettersAreTerrain,
    PaddedRows,
    /// Named ends were read as a row and a column, or else as x and y.
    EndCells {
        row_first: bool,
        counted_from: u32,
    },
    PictureWalls {
        dark: bool,
    },
    /// No grid was found in a picture.
    PixelIsCell,
    ColouredMarks,

    OneWay,
    TwoWay,
    /// A matrix that is not symmetric: the row is the vertex that an edge leaves.
    RowIsSource,
    UnitWeights,
    /// So many edges had no weight, and were given 1.
    SomeUnitWeights {
        count: usize,
    },
    NoEdge {
        symbols: Vec<String>,
    },
    ZeroIsEdge,
    NumberedFrom {
        first: u32,
    },
    /// Each column by its header, or by its number from 1.
    Columns {
        from: String,
        to: String,
        weight: Option<String>,
        unused: Vec<String>,
    },
    DirectionColumn {
        name: String,
    },
    WeightFirst,
    WeightAttribute {
        name: String,
    },
    /// Where h comes from, and how many vertices it leaves at 0.
    Estimates {
        name: Option<String>,
        missing: usize,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum HeaderNumber {
    Vertices,
    Edges,
    Rows,
    Columns,
    Side,
    Start,
    Goal,
    Unused,
}
