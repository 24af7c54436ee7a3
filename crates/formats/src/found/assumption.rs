//! What a text was taken for, and what had to be assumed. The page words both.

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
    /// A title, a sentence or a row of totals.
    Skipped {
        text: String,
    },
    /// The data is this variable's literal, or a nameless one, and the code around it was not run.
    Literal {
        name: Option<String>,
    },
    /// A statement that changes the literal, and was not run.
    UnreadChange {
        text: String,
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
    /// The empty rows and columns around a maze in a spreadsheet.
    EmptyMargin {
        is_floor: bool,
    },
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
    /// So many edges were left out for a weight such as `inf`; the first few are named.
    InfiniteEdges {
        edges: Vec<String>,
        count: usize,
    },
    InvisibleEdges {
        count: usize,
    },
    /// A vertex has no `h`, and a number in another attribute, which may have been meant for one.
    UnreadCaption {
        vertex: String,
        text: String,
    },
    /// Two spellings were taken for one vertex.
    Merged {
        first: String,
        second: String,
    },
    /// `1,400` is 1400.
    Thousands {
        text: String,
    },

    /// The text does not name this end outright.
    ImpliedEnd {
        is_goal: bool,
        name: String,
        by: EndSign,
    },
    /// The other end of a maze is the only gap in its border.
    OnlyGap,
    /// What a program gives as its start or goal is not in its data.
    UnknownEnd {
        text: String,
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

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum EndSign {
    /// «Найдите путь из A в D».
    Phrase,
    /// A line with two names and no weight.
    Line,
    OnlyZeroEstimate,
    /// S or G.
    Name,
}

/// A choice that a reader of the own formats made.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum ReadNote {
    /// The first line was skipped.
    Title { text: String },
    /// A table of only 0 and 1, of which 0 was taken for the wall.
    ZerosAndOnes,
    /// A table with one number a row, which may have been meant as one digit a cell.
    OneColumn,
    /// A number such as 1,500 was read as a fraction, though it may have meant thousands.
    Fraction { text: String },
    /// A Moving AI map, which is meant for eight directions.
    MovingAi,
    /// Water was read as impassable.
    Water,
    /// Two vertices whose names are nearly the same.
    Twins { first: String, second: String },
}

/// The distinct symbols, in the order of first use; a sentence has room for only a few.
pub fn distinct<'a>(symbols: impl IntoIterator<Item = &'a str>) -> Vec<String> {
    let mut found: Vec<String> = Vec::new();
    for symbol in symbols {
        if found.len() < 6 && !found.iter().any(|known| known == symbol) {
            found.push(symbol.into());
        }
    }
    found
}
