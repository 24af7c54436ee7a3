//! A map as a table of numbers: costs, or zeros and ones, with walls and ends marked among them.

use astar_core::{Cost, Error, Map, NodeId, ReadCause, limits};

use super::entry::Entry;
use crate::found::{Assumption, Candidate, Fit, Found, ReadingProblem, TextFormat, World, distinct, each};
use crate::text::{Row, cell_cost, counts_up, even_width, is_number, number, width};
use crate::{ends, maze};

const ONE: Cost = Cost::whole(1);

#[derive(Clone, Copy, PartialEq)]
enum Cell {
    Number(Cost),
    Wall,
    /// A dot, the start or the goal.
    Floor,
}

/// What the numbers mean.
#[derive(Clone, Copy, PartialEq)]
enum Meaning {
    ZeroIsWall,
    ZeroIsFloor,
    OnlyZeroIsFloor,
}

pub fn read(rows: &[Row<'_>]) -> Found {
    // One row may be any list of numbers, and a first column that counts up numbers the records of something else.
    let is_odd = rows.len() == 1 || rows.len() > 2 && counts_up(rows.iter().map(|row| row.cell(0)));
    // Two or three columns of uneven fractions are more often coordinates.
    let is_uneven = |cell: &&&str| number(cell).is_some_and(|value| value.millionths() % 500_000 != 0);
    let are_points = width(rows) <= 3 && rows.iter().flat_map(|row| &row.cells).filter(is_uneven).count() > rows.len();
    each(read_numbers(rows), |map| map.is_doubtful = is_odd || are_points)
}

fn read_numbers(rows: &[Row<'_>]) -> Found {
    if !rows.iter().flat_map(|row| &row.cells).any(|cell| matches!(Entry::of(cell), Entry::Number(_))) {
        return Ok(Vec::new());
    }
    let mut table = Table::of(rows)?;
    let numbers = table.distinct_numbers();
    let has_walls = table.cells.contains(&Cell::Wall);
    let (costs, floor, walls) = (Meaning::ZeroIsWall, Meaning::ZeroIsFloor, Meaning::OnlyZeroIsFloor);
    let meanings = match numbers[..] {
        _ if !numbers.contains(&Cost::ZERO) => vec![(costs, Fit::Possible)],
        [_] if has_walls => vec![(floor, Fit::Possible)],
        _ if has_walls => vec![(floor, Fit::Possible), (costs, Fit::Possible)],
        [_] => vec![(floor, Fit::Possible), (costs, Fit::Unlikely)],
        [_, _] => table.two_values(),
        _ if table.has_zero_ground() => vec![(costs, Fit::Possible), (walls, Fit::Possible), (floor, Fit::Possible)],
        _ => vec![(costs, Fit::Possible)],
    };
    let mut found = table.maps(&meanings)?;
    if !has_walls && table.mark_lone_numbers(&numbers) {
        let mut marked = table.maps(&table.two_values())?;
        marked.append(&mut found);
        return Ok(marked);
    }
    Ok(found)
}

struct Table {
    rows: u32,
    cols: u32,
    cells: Vec<Cell>,
    ends: [Option<NodeId>; 2],
    wall_symbols: Vec<String>,
    marks: Option<Assumption>,
}

impl Table {
    fn of(rows: &[Row<'_>]) -> Result<Table, ReadingProblem> {
        let cols = even_width(rows)?;
        if cols.max(rows.len()) > limits::MAP_SIDE as usize {
            return Err(Error::MapSize { limit: limits::MAP_SIDE }.into());
        }
        let texts = || rows.iter().flat_map(|row| row.cells.iter().map(|&text| (row.line, text)));
        let signs: Vec<&str> =
            texts().map(|(_, text)| text).filter(|text| !text.starts_with(char::is_numeric)).collect();
        let count = |symbol: char| signs.iter().filter(|sign| sign.chars().eq([symbol])).count();
        let marks = maze::find_marks(&count).map(|mark| mark.map(String::from));
        // One small x among numbers is more likely a slip than a wall.
        let is_slip = count('x') == 1;
        let (mut cells, mut ends, mut walls) = (Vec::new(), [None; 2], Vec::new());
        for (line, text) in texts() {
            let end = marks.iter().position(|mark| mark.as_deref() == Some(text));
            cells.push(match (end, Entry::of(text)) {
                (Some(end), _) => {
                    ends[end] = Some(cells.len() as NodeId);
                    Cell::Floor
                }
                (_, Entry::Nothing | Entry::MINUS_ONE) if !(is_slip && text == "x") => {
                    walls.push(text);
                    Cell::Wall
                }
                // `True` and `False`
                (_, Entry::Number(value)) if !is_number(text) => Cell::Number(value),
                (_, Entry::Number(_)) => Cell::Number(cell_cost(text, line)?),
                (_, Entry::Blank) => return Err(ReadCause::EmptyCell.at(line, "").into()),
                _ if text == "." => Cell::Floor,
                _ => return Err(ReadCause::NotANumber.at(line, text).into()),
            });
        }

        let [start, goal] = marks;
        let marks = (ends != [None; 2]).then_some(Assumption::Marks { start, goal });
        Ok(Table { rows: rows.len() as u32, cols: cols as u32, cells, ends, wall_symbols: distinct(walls), marks })
    }

    /// Zeros that fill half of the map, or both of its usual ends, may well be the floor.
    fn has_zero_ground(&self) -> bool {
        let zero = Cell::Number(Cost::ZERO);
        2 * self.cells.iter().filter(|&&cell| cell == zero).count() >= self.cells.len()
            || [self.cells.first(), self.cells.last()] == [Some(&zero); 2]
    }

    /// In order. No rule looks past five.
    fn distinct_numbers(&self) -> Vec<Cost> {
        let mut numbers = Vec::new();
        for cell in &self.cells {
            if let Cell::Number(value) = *cell
                && (numbers.len() < 5 || value == Cost::ZERO)
                && !numbers.contains(&value)
            {
                numbers.insert(numbers.partition_point(|&known| known < value), value);
            }
        }
        numbers
    }

    /// Zero and one other number. The grid alone never tells which is the wall, so its look only sets the order: zero
    /// is the floor if it stands in the corner, or within a fence.
    fn two_values(&self) -> Vec<(Meaning, Fit)> {
        let zero = Cell::Number(Cost::ZERO);
        let gaps = ends::border(self.rows, self.cols).filter(|&cell| self.cells[cell as usize] == zero).count();
        let is_fenced = gaps <= 2 && self.rows.min(self.cols) > 2;
        let first = self.cells.iter().find(|cell| matches!(cell, Cell::Number(_)));
        let (costs, walls) = ((Meaning::ZeroIsWall, Fit::Possible), (Meaning::OnlyZeroIsFloor, Fit::Possible));
        if first == Some(&zero) || is_fenced { vec![walls, costs] } else { vec![costs, walls] }
    }

    /// Among many zeros and ones, a lone 2 and a lone 3 may be the start and the goal, and a lone 9 the goal.
    fn mark_lone_numbers(&mut self, numbers: &[Cost]) -> bool {
        let [Cost::ZERO, ONE, lone @ ..] = numbers else { return false };
        let only_cell = |value: &Cost| {
            let mut cells = (0..).zip(&self.cells).filter(|(_, cell)| **cell == Cell::Number(*value));
            cells.next().filter(|_| cells.next().is_none()).map(|(cell, _)| (cell, value.to_string()))
        };
        let marks = match lone.iter().map(only_cell).collect::<Option<Vec<_>>>().as_deref() {
            _ if self.cells.len() < 9 || self.marks.is_some() => return false,
            Some([goal]) => [None, Some(goal.clone())],
            Some([start, goal]) => [Some(start.clone()), Some(goal.clone())],
            _ => return false,
        };
        self.ends = marks.each_ref().map(|mark| mark.as_ref().map(|(cell, _)| *cell));
        for cell in self.ends.into_iter().flatten() {
            self.cells[cell as usize] = Cell::Floor;
        }
        let [start, goal] = marks.map(|mark| mark.map(|(_, symbol)| symbol));
        self.marks = Some(Assumption::Marks { start, goal });
        true
    }

    fn maps(&self, meanings: &[(Meaning, Fit)]) -> Found {
        meanings.iter().map(|&(meaning, fit)| self.map(meaning, fit)).collect()
    }

    fn map(&self, meaning: Meaning, fit: Fit) -> Result<Candidate, ReadingProblem> {
        let map = Map::from_fn(self.rows, self.cols, |row, col| match self.cells[(row * self.cols + col) as usize] {
            Cell::Wall => None,
            Cell::Floor => Some(ONE),
            Cell::Number(Cost::ZERO) => (meaning != Meaning::ZeroIsWall).then_some(ONE),
            Cell::Number(cost) => (meaning != Meaning::OnlyZeroIsFloor).then_some(cost),
        })?;
        let (mut walls, zero) = (self.wall_symbols.clone(), String::from("0"));
        let mut assumptions = Vec::new();
        match (meaning, &self.distinct_numbers()[..]) {
            (Meaning::ZeroIsWall, [Cost::ZERO, ..]) => walls.push(zero),
            (Meaning::ZeroIsWall, _) => {}
            (Meaning::OnlyZeroIsFloor, [_, _, _, ..]) => assumptions.push(Assumption::AllButZeroIsWall),
            (meaning, numbers) => {
                walls.extend(numbers.get(1).filter(|_| meaning == Meaning::OnlyZeroIsFloor).map(Cost::to_string));
                assumptions.push(Assumption::Floor { symbols: vec![zero] });
            }
        }
        let walls = (!walls.is_empty()).then_some(Assumption::Walls { symbols: walls });
        let candidate = Candidate { ends: self.ends, ..Candidate::new(World::Map(map), TextFormat::CostTable, fit) };
        Ok(candidate.assuming(walls).assuming(assumptions).assuming(self.marks.clone()))
    }
}
