//! A map as a table of numbers: costs, or zeros and ones, with walls and ends marked among them.

use astar_core::{Cost, Error, Map, NodeId, ReadCause, limits};

use super::candidate::{Candidate, Fit, Found, World};
use super::ends::border;
use super::entry::{Entry, distinct};
use super::maze::find_marks;
use super::table::{Row, even_width};
use super::{Assumption, ReadingProblem, TextFormat};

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
        _ if table.is_mostly_zero() => vec![(costs, Fit::Possible), (walls, Fit::Unlikely)],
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
        let marks = find_marks(&count).map(|mark| mark.map(String::from));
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
                (_, Entry::Number(value)) => Cell::Number(checked(value, text, line)?),
                (_, Entry::Blank) => return Err(ReadCause::EmptyCell.at(line, "").into()),
                _ if text == "." => Cell::Floor,
                _ => return Err(ReadCause::NotANumber.at(line, text).into()),
            });
        }

        let [start, goal] = marks;
        let marks = (ends != [None; 2]).then_some(Assumption::Marks { start, goal });
        Ok(Table { rows: rows.len() as u32, cols: cols as u32, cells, ends, wall_symbols: distinct(walls), marks })
    }

    fn is_mostly_zero(&self) -> bool {
        2 * self.cells.iter().filter(|&&cell| cell == Cell::Number(Cost::ZERO)).count() > self.cells.len()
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

    /// Zero and one other number. A fence around the map tells which is the wall; the corners only hint at it.
    fn two_values(&self) -> Vec<(Meaning, Fit)> {
        let is_zero = |cell: NodeId| self.cells[cell as usize] == Cell::Number(Cost::ZERO);
        let (length, zeros) =
            border(self.rows, self.cols).fold((0, 0), |(all, zeros), cell| (all + 1, zeros + u32::from(is_zero(cell))));
        let inside = |zero: bool| (0..self.rows * self.cols).filter(|&cell| is_zero(cell) == zero).count() as u32;
        let inner_cells = self.rows * self.cols - length;
        // An open field with a few obstacles has an even border too, but little else inside.
        let is_fence = |fence: u32, floor: u32| inner_cells >= 6 && fence + 2 >= length && 2 * floor > inner_cells;
        let (mut costs, mut walls) = ((Meaning::ZeroIsWall, Fit::Possible), (Meaning::OnlyZeroIsFloor, Fit::Possible));
        if is_fence(length - zeros, inside(true)) {
            costs.1 = Fit::Unlikely;
        } else if is_fence(zeros, inside(false)) {
            walls.1 = Fit::Unlikely;
        }
        let first = self.cells.iter().find(|cell| matches!(cell, Cell::Number(_)));
        if first == Some(&Cell::Number(Cost::ZERO)) { vec![walls, costs] } else { vec![costs, walls] }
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

fn checked(cost: Cost, text: &str, line: u32) -> Result<Cost, Error> {
    let mantissa = text.split(['e', 'E', '/']).next().unwrap_or_default();
    match cost {
        Cost::ZERO if mantissa.contains(|digit| matches!(digit, '1'..='9')) => Err(ReadCause::TinyCost.at(line, text)),
        _ if cost < Cost::ZERO => Err(ReadCause::NegativeCost.at(line, text)),
        _ if !cost.is_within_given_limit() => Err(ReadCause::HugeNumber.at(line, text)),
        _ => Ok(cost),
    }
}
