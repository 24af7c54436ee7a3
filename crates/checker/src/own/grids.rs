//! The ways in which a map is written in Python: reading one from a value, and writing another in the same way.

use serde::{Deserialize, Serialize};

use super::literal::{Brackets, Literal};
use crate::input::{Cell, CellWriting, CostGrid};

const MOST_VALUES: usize = 200;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum GridWriting {
    /// Without `inner` the rows are strings.
    Rows {
        outer: Brackets,
        inner: Option<Brackets>,
    },
    /// One string of several lines, with the blank lines around them.
    Text {
        before: String,
        after: String,
        indent: String,
        separator: String,
    },
    Flat(Brackets),
    /// A dict from each cell to its value.
    Keyed,
    /// A list of the walls. If her size is not known, a ring of walls keeps her inside the map.
    Walls {
        outer: Brackets,
        inner: Brackets,
        has_ring: bool,
    },
}

/// A map whose cells hold indices of `palette`.
#[derive(Clone)]
pub struct Grid {
    pub writing: GridWriting,
    pub palette: Vec<Literal>,
    pub cells: CostGrid,
}

impl Grid {
    /// `widths` are the numbers that might be the length of a row in a flat list.
    pub fn all(value: &Literal, widths: &[i32]) -> Vec<Grid> {
        let letters = |line: &str| line.chars().map(|letter| Literal::Text(letter.into())).collect::<Vec<_>>();
        let mut found = Vec::new();
        match value {
            Literal::Text(text) => {
                let lines: Vec<&str> = text.split('\n').collect();
                let first = lines.iter().position(|line| !line.trim().is_empty()).unwrap_or_default();
                let last = lines.iter().rposition(|line| !line.trim().is_empty()).unwrap_or_default();
                let before: String = lines[..first].iter().map(|line| format!("{line}\n")).collect();
                let after: String = lines[last + 1..].iter().map(|line| format!("\n{line}")).collect();
                let depth =
                    lines[first..=last].iter().map(|line| line.len() - line.trim_start_matches(' ').len()).min();
                let indent = " ".repeat(depth.filter(|&depth| depth >= 4).unwrap_or_default());
                let lines: Vec<&str> = lines.iter().map(|line| line.strip_prefix(&indent).unwrap_or(line)).collect();
                let is_spaced = |line: &&str| {
                    line.len() > 2 && line.chars().enumerate().all(|(at, letter)| (at % 2 == 1) == (letter == ' '))
                };
                let separator = if lines[first..=last].iter().all(is_spaced) { " " } else { "" };
                let rows = lines[first..=last]
                    .iter()
                    .map(|line| letters(line).into_iter().step_by(1 + separator.len()).collect());
                found.push((GridWriting::Text { before, after, indent, separator: separator.into() }, rows.collect()));
            }
            Literal::Items(outer, items) if *outer != Brackets::Set && !items.is_empty() => {
                let row = |item: &Literal| match item {
                    Literal::Text(line) => Some(letters(line)),
                    item => item.items().filter(|row| row.0 != Brackets::Set).map(|row| row.1.to_vec()),
                };
                let writing = GridWriting::Rows { outer: *outer, inner: items[0].items().map(|row| row.0) };
                found.extend(items.iter().map(row).collect::<Option<Vec<_>>>().map(|rows| (writing, rows)));
                for &width in widths.iter().filter(|&&width| width > 1 && items.len() % width as usize == 0) {
                    found.push((GridWriting::Flat(*outer), items.chunks(width as usize).map(<[_]>::to_vec).collect()));
                }
            }
            Literal::Pairs(pairs) => {
                let cells: Option<Vec<_>> =
                    pairs.iter().map(|(key, value)| Some((key.cell()?, value.clone()))).collect();
                let mut cells = cells.unwrap_or_default();
                cells.sort_by_key(|(cell, _)| *cell);
                let rows = cells.chunk_by(|cell, next| cell.0[0] == next.0[0]).zip(0..).map(|(cells, row)| {
                    cells
                        .iter()
                        .zip(0..)
                        .map(|((cell, value), col)| (*cell == [row, col]).then(|| value.clone()))
                        .collect()
                });
                found.extend(rows.collect::<Option<Vec<Vec<_>>>>().map(|rows| (GridWriting::Keyed, rows)));
            }
            _ => {}
        }
        found.into_iter().filter_map(|(writing, rows)| Grid::of_rows(writing, rows)).collect()
    }

    /// The cells of a value that is nothing but cells.
    pub fn walls_in(value: &Literal) -> Option<Vec<Cell>> {
        let cells: Vec<Cell> = value.items()?.1.iter().map(Literal::cell).collect::<Option<_>>()?;
        let is_on_map = |cell: &Cell| cell.iter().all(|index| (0..200).contains(index));
        (!cells.is_empty() && cells.iter().all(is_on_map)).then_some(cells)
    }

    pub fn of_walls(value: &Literal, [rows, cols]: [i32; 2], cells: CellWriting, has_ring: bool) -> Option<Grid> {
        let walls: Vec<Cell> = Grid::walls_in(value)?.into_iter().map(|wall| cells.read(wall)).collect();
        let (outer, items) = value.items()?;
        let writing = GridWriting::Walls { outer, inner: items[0].items()?.0, has_ring };
        let is_sound = rows > 1 && cols > 1 && rows <= 200 && cols <= 200;
        let cells = is_sound.then(|| CostGrid::from_fn(rows, cols, |cell| f64::from(!walls.contains(&cell))))?;
        let palette = ["True", "False"].map(|word| Literal::Word(word.into())).to_vec();
        walls.iter().all(|&wall| cells.get(wall).is_some()).then_some(Grid { writing, palette, cells })
    }

    fn of_rows(writing: GridWriting, rows: Vec<Vec<Literal>>) -> Option<Grid> {
        let is_table = rows.len() > 1 && rows[0].len() > 1 && rows.iter().all(|row| row.len() == rows[0].len());
        let mut palette: Vec<Literal> = Vec::new();
        let mut index = |value: &Literal| {
            value.plain()?;
            let known = palette.iter().position(|known| known == value).unwrap_or(palette.len());
            palette.resize(palette.len().max(known + 1), value.clone());
            (known < MOST_VALUES).then_some(known as f64)
        };
        let cells = rows.iter().map(|row| row.iter().map(&mut index).collect()).collect::<Option<_>>()?;
        is_table.then_some(Grid { writing, palette, cells: CostGrid(cells) })
    }
}

impl GridWriting {
    pub fn write(&self, grid: &CostGrid, palette: &[Literal], cells: CellWriting) -> Literal {
        let value = |code: &f64| palette[*code as usize].clone();
        let row_text = |row: &Vec<f64>, separator: &str| {
            row.iter().filter_map(|&code| palette[code as usize].plain()).collect::<Vec<_>>().join(separator)
        };
        match self {
            GridWriting::Rows { outer, inner } => {
                let row = |row: &Vec<f64>| match inner {
                    Some(inner) => Literal::Items(*inner, row.iter().map(value).collect()),
                    None => Literal::Text(row_text(row, "")),
                };
                Literal::Items(*outer, grid.0.iter().map(row).collect())
            }
            GridWriting::Text { before, after, indent, separator } => {
                let lines: Vec<_> = grid.0.iter().map(|row| indent.clone() + &row_text(row, separator)).collect();
                Literal::Text(format!("{before}{}{after}", lines.join("\n")))
            }
            GridWriting::Flat(brackets) => Literal::Items(*brackets, grid.0.iter().flatten().map(value).collect()),
            GridWriting::Keyed => {
                let keys = grid.cells().map(|cell| Literal::of_cell(Brackets::Tuple, cell));
                Literal::Pairs(keys.zip(grid.0.iter().flatten().map(value)).collect())
            }
            GridWriting::Walls { outer, inner, has_ring } => {
                let ([rows, cols], ring) = (grid.shape(), i32::from(*has_ring));
                let all = (-ring..rows + ring).flat_map(|row| (-ring..cols + ring).map(move |col| [row, col]));
                let walls = all.filter(|&cell| grid.get(cell).is_none_or(|code| value(&code).plain() == Some("True")));
                Literal::Items(*outer, walls.map(|wall| Literal::of_cell(*inner, cells.write(wall))).collect())
            }
        }
    }
}
