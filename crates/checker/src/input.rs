//! What a program is tested on.

use serde::{Deserialize, Serialize};
use serde_json::Value;
use tsify::Tsify;

/// A row and a column. A program may name one outside the map.
pub type Cell = [i32; 2];

pub const MOUNTAIN: f64 = 0.0;
pub const MEADOW: f64 = 1.0;

/// A cell of a map or a vertex of a graph.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Tsify)]
#[serde(untagged)]
pub enum NodeName {
    Cell(#[tsify(type = "[number, number]")] Cell),
    Vertex(String),
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum ProgramInput {
    Map(MapTest),
    Graph(GraphTest),
    Table {
        grid: CostGrid,
    },
    /// A number is pushed, and nothing means a pop.
    Heap {
        operations: Vec<Option<i32>>,
    },
}

/// Rows of entry costs, 0 for a mountain. For her own search, a number stands for one of her map's values.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Tsify)]
pub struct CostGrid(pub Vec<Vec<f64>>);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Tsify)]
pub struct MapTest {
    pub grid: CostGrid,
    #[tsify(type = "[number, number]")]
    pub start: Cell,
    #[tsify(type = "[number, number]")]
    pub goal: Cell,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct GraphTest {
    pub names: Vec<String>,
    pub h: Vec<f64>,
    /// From, to and weight.
    pub edges: Vec<(usize, usize, f64)>,
    pub is_two_way: bool,
    pub start: usize,
    pub goal: usize,
}

/// How a program names a cell.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct CellWriting {
    /// The column comes first.
    pub is_xy: bool,
    /// The number of the first row and column: 0 or 1.
    pub first: i32,
    /// One number: the row times the number of columns, and the column.
    pub is_number: bool,
}

impl CellWriting {
    pub fn read(self, [first, second]: Cell) -> Cell {
        (if self.is_xy { [second, first] } else { [first, second] }).map(|index| index.saturating_sub(self.first))
    }

    pub fn write(self, [row, col]: Cell) -> Cell {
        (if self.is_xy { [col, row] } else { [row, col] }).map(|index| index + self.first)
    }
}

impl NodeName {
    pub fn cell(&self) -> Option<Cell> {
        if let NodeName::Cell(cell) = self { Some(*cell) } else { None }
    }

    /// A vertex that is a tuple is named as Python prints it.
    pub fn of_pair([first, second]: Cell) -> NodeName {
        NodeName::Vertex(format!("({first}, {second})"))
    }

    /// A string, or a pair of whole numbers.
    pub fn read(value: &Value) -> Option<NodeName> {
        let index = |value: &Value| Some(value.as_i64().filter(|index| index.abs() < 1 << 30)? as i32);
        match value {
            Value::String(name) => Some(NodeName::Vertex(name.clone())),
            Value::Array(pair) if pair.len() == 2 => Some(NodeName::Cell([index(&pair[0])?, index(&pair[1])?])),
            _ => None,
        }
    }
}

impl CostGrid {
    pub fn from_fn(rows: i32, cols: i32, mut cost_at: impl FnMut(Cell) -> f64) -> CostGrid {
        CostGrid((0..rows).map(|row| (0..cols).map(|col| cost_at([row, col])).collect()).collect())
    }

    pub fn shape(&self) -> [i32; 2] {
        [self.0.len() as i32, self.0[0].len() as i32]
    }

    pub fn cells(&self) -> impl Iterator<Item = Cell> + use<> {
        let [rows, cols] = self.shape();
        (0..rows).flat_map(move |row| (0..cols).map(move |col| [row, col]))
    }

    /// Nothing outside the map.
    pub fn get(&self, [row, col]: Cell) -> Option<f64> {
        self.0.get(usize::try_from(row).ok()?)?.get(usize::try_from(col).ok()?).copied()
    }

    pub fn is_open(&self, cell: Cell) -> bool {
        self.get(cell).is_some_and(|cost| cost != MOUNTAIN)
    }

    pub fn set(&mut self, [row, col]: Cell, cost: f64) {
        self.0[row as usize][col as usize] = cost;
    }

    /// A grid of this shape whose cells are taken from `origin` of each, or are mountains if that is outside.
    pub fn rearranged(&self, [rows, cols]: [i32; 2], origin: impl Fn(Cell) -> Cell) -> CostGrid {
        CostGrid::from_fn(rows, cols, |cell| self.get(origin(cell)).unwrap_or(MOUNTAIN))
    }

    pub fn python(&self) -> String {
        let row_text = |row: &Vec<f64>| format!("[{}]", row.iter().map(f64::to_string).collect::<Vec<_>>().join(", "));
        format!("[{}]", self.0.iter().map(row_text).collect::<Vec<_>>().join(",\n        "))
    }

    pub fn transposed(&self) -> CostGrid {
        let [rows, cols] = self.shape();
        self.rearranged([cols, rows], |[row, col]| [col, row])
    }
}

impl MapTest {
    pub fn has_open_ends(&self) -> bool {
        self.grid.is_open(self.start) && self.grid.is_open(self.goal)
    }

    /// With mountains added below or to the right.
    pub fn squared(&self) -> MapTest {
        let [rows, cols] = self.grid.shape();
        self.padded([rows.max(cols); 2])
    }

    pub fn padded(&self, shape: [i32; 2]) -> MapTest {
        MapTest { grid: self.grid.rearranged(shape, |cell| cell), ..*self }
    }

    /// With mountains added all round, unless they are there.
    pub fn bordered(&self) -> MapTest {
        let [rows, cols] = self.grid.shape();
        let is_on_edge = |&[row, col]: &Cell| row == 0 || col == 0 || row == rows - 1 || col == cols - 1;
        if !self.grid.cells().filter(is_on_edge).any(|cell| self.grid.is_open(cell)) {
            return self.clone();
        }
        let [start, goal] = [self.start, self.goal].map(|cell| cell.map(|index| index + 1));
        MapTest { grid: self.grid.rearranged([rows + 2, cols + 2], |cell| cell.map(|index| index - 1)), start, goal }
    }
}

impl GraphTest {
    /// With one-way edges, and letters for names.
    pub fn new(h: Vec<f64>, edges: Vec<(usize, usize, f64)>, start: usize, goal: usize) -> GraphTest {
        GraphTest { names: Vec::new(), h, edges, is_two_way: false, start, goal }.lettered()
    }

    /// S for the start, G for the goal, and other letters for the rest.
    pub fn lettered(self) -> GraphTest {
        let mut others =
            "ABCDEFHIJKLMNOPQRTUVWXYZ".chars().map(String::from).chain((24..).map(|rank| format!("V{rank}")));
        let name = |vertex| match vertex {
            _ if vertex == self.start => "S".to_string(),
            _ if vertex == self.goal => "G".to_string(),
            _ => others.next().unwrap_or_default(),
        };
        GraphTest { names: (0..self.h.len()).map(name).collect(), ..self }
    }

    /// Each way that an edge can be gone.
    pub fn arrows(&self) -> impl Iterator<Item = (usize, usize, f64)> {
        let ways = 1 + usize::from(self.is_two_way);
        self.edges
            .iter()
            .flat_map(move |&(from, to, weight)| [(from, to, weight), (to, from, weight)].into_iter().take(ways))
    }
}

impl ProgramInput {
    /// Cells, vertices or operations.
    pub fn size(&self) -> usize {
        match self {
            ProgramInput::Map(MapTest { grid, .. }) | ProgramInput::Table { grid } => grid.cells().count(),
            ProgramInput::Graph(graph) => graph.names.len(),
            ProgramInput::Heap { operations } => operations.len(),
        }
    }

    pub fn ends(&self) -> Option<[NodeName; 2]> {
        match self {
            ProgramInput::Map(map) => Some([map.start, map.goal].map(NodeName::Cell)),
            ProgramInput::Graph(graph) => {
                Some([graph.start, graph.goal].map(|end| NodeName::Vertex(graph.names[end].clone())))
            }
            _ => None,
        }
    }

    /// Whether a step is one under any rules: to a neighbouring cell, a knight's move, or along an edge either way.
    pub fn may_join(&self, from: &NodeName, to: &NodeName) -> bool {
        match (self, from, to) {
            (ProgramInput::Graph(GraphTest { names, edges, .. }), NodeName::Vertex(from), NodeName::Vertex(to)) => {
                edges.iter().any(|edge| [[from, to], [to, from]].contains(&[&names[edge.0], &names[edge.1]]))
            }
            (_, NodeName::Cell(from), NodeName::Cell(to)) => {
                matches!([0, 1].map(|axis| from[axis].abs_diff(to[axis])), [0 | 1, 1] | [1, 0 | 2] | [2, 1])
            }
            _ => false,
        }
    }
}
