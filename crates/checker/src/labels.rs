//! The `labels` task: any numbering is right that gives one number to each component.

use serde_json::Value;

use crate::exchange::{Outcome, ProgramCall};
use crate::fault::ProgramFault;
use crate::input::{Cell, CostGrid, MapTest, NodeName, ProgramInput};
use crate::samples::{self, Draws, WITH_ROADS};

const NO_LABEL: &str = "-1";

#[rustfmt::skip]
const TRAPS: &[&str] = &[
    ".", "#", "..", ".#", ".#.", ".#/#.", "#./.#/##", "##./.##", ".f/sr",
    // A row-by-row pass meets two labels that turn out to be one.
    ".#./...", ".#.#./.....", "...#./.#.#./.#.../.####", "..../###./..#./.##./....",
];

/// Which cells a program takes to be neighbours.
#[derive(Clone, Copy, PartialEq)]
pub enum Joining {
    Sides,
    Corners,
    /// Opposite edges of the map touch.
    Edges,
    /// The end of a row touches the beginning of the next.
    RowEnds,
}

pub fn tests() -> Vec<ProgramInput> {
    let mut maps: Vec<_> =
        TRAPS.iter().flat_map(|text| samples::orientations(&samples::drawn(text, WITH_ROADS))).collect();
    let mut draws = Draws::new(41);
    for index in 0..150 {
        let mut map = draws.map(4 + index / 14, WITH_ROADS);
        map.grid.cells().filter(|_| draws.between(0, 4) == 0).for_each(|cell| map.grid.set(cell, 0.0));
        maps.push(map);
    }
    let mut tests = Vec::new();
    for test in maps.into_iter().map(|map| ProgramInput::Table { grid: map.grid }) {
        if !tests.contains(&test) {
            tests.push(test);
        }
    }
    tests
}

pub fn call(grid: &CostGrid) -> ProgramCall {
    ProgramCall::new(format!("grid = {}\nlabels(grid)", grid.python()), &["labels"])
}

/// Her table, if it has the map's shape and holds numbers.
pub fn read(grid: &CostGrid, outcome: &Outcome) -> Option<Vec<Vec<String>>> {
    let [rows, cols] = grid.shape().map(|length| length as usize);
    let read_row = |row: &Value| {
        let labels = row.as_array().filter(|labels| labels.len() == cols)?;
        labels.iter().map(|label| label.as_f64().map(|label| label.to_string())).collect()
    };
    outcome.value.as_array().filter(|table| table.len() == rows)?.iter().map(read_row).collect()
}

pub fn fault(grid: &CostGrid, outcome: &Outcome) -> Option<ProgramFault> {
    match read(grid, outcome) {
        Some(labels) => fault_under(Joining::Sides, grid, &labels),
        None => Some(ProgramFault::OtherValue { shown: outcome.shown.clone() }),
    }
}

pub fn fault_under(joining: Joining, grid: &CostGrid, labels: &[Vec<String>]) -> Option<ProgramFault> {
    let label = |[row, col]: Cell| &labels[row as usize][col as usize];
    if let Some(cell) = grid.cells().find(|&cell| grid.is_open(cell) == (label(cell) == NO_LABEL)) {
        let (node, label) = (NodeName::Cell(cell), label(cell).clone());
        return Some(if grid.is_open(cell) {
            ProgramFault::Unlabelled { node }
        } else {
            ProgramFault::MountainLabelled { node, label }
        });
    }
    let open = || grid.cells().filter(|&cell| grid.is_open(cell));
    let mut steps = open().flat_map(|cell| neighbours(joining, grid, cell).into_iter().map(move |near| [cell, near]));
    if let Some([first, second]) =
        steps.find(|&[cell, near]| label(cell) != label(near)).map(|pair| pair.map(NodeName::Cell))
    {
        return Some(ProgramFault::Split { first, second });
    }
    let [first, second] = merged_under(joining, grid, labels)?.map(NodeName::Cell);
    Some(ProgramFault::Merged { first, second })
}

/// Two cells with one label and no path between them.
pub fn merged_under(joining: Joining, grid: &CostGrid, labels: &[Vec<String>]) -> Option<[Cell; 2]> {
    let label = |[row, col]: Cell| &labels[row as usize][col as usize];
    let mut seen: Vec<Cell> = Vec::new();
    for first in grid.cells().filter(|&cell| grid.is_open(cell)) {
        if seen.contains(&first) {
            continue;
        }
        let earlier_count = seen.len();
        let mut stack = vec![first];
        while let Some(cell) = stack.pop() {
            if seen.contains(&cell) {
                continue;
            }
            if let Some(&earlier) = seen[..earlier_count].iter().find(|&&earlier| label(earlier) == label(cell)) {
                return Some([earlier, cell]);
            }
            seen.push(cell);
            stack.extend(neighbours(joining, grid, cell));
        }
    }
    None
}

/// The map with the two cells that a fault names, or else with its first open cell at both ends.
pub fn witness(grid: &CostGrid, fault: &ProgramFault) -> MapTest {
    use NodeName::Cell;
    let [start, goal] = match *fault {
        ProgramFault::Split { first: Cell(first), second: Cell(second) }
        | ProgramFault::Merged { first: Cell(first), second: Cell(second) } => [first, second],
        _ => [grid.cells().find(|&cell| grid.is_open(cell)).unwrap_or_default(); 2],
    };
    MapTest { grid: grid.clone(), start, goal }
}

fn neighbours(joining: Joining, grid: &CostGrid, [row, col]: Cell) -> Vec<Cell> {
    let [rows, cols] = grid.shape();
    let shifts = [[-1, 0], [1, 0], [0, -1], [0, 1], [-1, -1], [-1, 1], [1, -1], [1, 1]];
    let cells =
        shifts[..if joining == Joining::Corners { 8 } else { 4 }].iter().map(|[down, right]| [row + down, col + right]);
    let wrapped = cells.map(|[row, col]| match joining {
        Joining::Edges => [row.rem_euclid(rows), col.rem_euclid(cols)],
        Joining::RowEnds => [row + col.div_euclid(cols), col.rem_euclid(cols)],
        Joining::Sides | Joining::Corners => [row, col],
    });
    wrapped.filter(|&cell| grid.is_open(cell)).collect()
}
