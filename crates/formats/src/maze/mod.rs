//! A map drawn with symbols: any usual wall and floor, and marks for the start and the goal.

mod legend;

use astar_core::{Cost, Error, Map, NodeId, ReadCause, Terrain, limits};

use crate::found::{Assumption, Candidate, Found, ReadingProblem, TextFormat, World, each};
use crate::text::{Line, Row, is_blank};
use legend::{Counts, FLOORS, Legend};

pub use legend::find_marks;

/// A table with one symbol in each cell; an empty cell is floor.
pub fn read_cells(rows: &[Row<'_>]) -> Found {
    symbols_of(rows).map_or(Ok(Vec::new()), read)
}

/// All the cells of a spreadsheet, if the empty ones are a maze's floor: then its empty rows and columns count too.
/// Those around the drawing may also be just a margin, so it is offered with and without them.
pub fn read_sheet(rows: &[Row<'_>]) -> Found {
    let Some(mut whole) = symbols_of(rows) else { return Ok(Vec::new()) };
    let is_drawn = |symbol: &char| *symbol != ' ';
    let drawn = || whole.iter().map(|(_, row)| row).filter(|row| row.iter().any(is_drawn));
    let left = drawn().filter_map(|row| row.iter().position(is_drawn)).min().unwrap_or(0);
    let right = drawn().filter_map(|row| row.iter().rposition(is_drawn)).max().map_or(0, |last| last + 1);
    let has_gaps = drawn().any(|row| row.get(left..right).is_none_or(|cells| cells.contains(&' ')));
    if !has_gaps && drawn().flatten().any(|symbol| is_drawn(symbol) && FLOORS.contains(*symbol)) {
        return Ok(Vec::new());
    }
    whole.iter_mut().for_each(|(_, row)| row.resize(row.len().max(right), ' '));
    let is_margin = |(_, row): &(u32, Vec<char>)| !row.iter().any(is_drawn);
    let mut inner: Vec<_> =
        whole.iter().map(|(line, row)| (*line, row[left..right].to_vec())).skip_while(is_margin).collect();
    while inner.pop_if(|row| is_margin(row)).is_some() {}
    if inner == whole {
        return read(whole);
    }
    let whole = each(read(whole), |maze| maze.doubt(Assumption::EmptyMargin { is_floor: true }))?;
    Ok([whole, each(read(inner), |maze| maze.doubt(Assumption::EmptyMargin { is_floor: false }))?].concat())
}

fn symbols_of(rows: &[Row<'_>]) -> Option<Vec<(u32, Vec<char>)>> {
    let cells = || rows.iter().flat_map(|row| &row.cells);
    if cells().any(|cell| cell.chars().nth(1).is_some()) {
        return None;
    }
    let digits = cells().filter(|cell| cell.starts_with(char::is_numeric)).count();
    let symbols = |row: &Row<'_>| row.cells.iter().map(|cell| cell.chars().next().unwrap_or(' ')).collect();
    let is_drawing = 2 * digits < cells().count() && digits < cells().filter(|cell| !cell.is_empty()).count();
    is_drawing.then(|| rows.iter().map(|row| (row.line, symbols(row))).collect())
}

/// Lines with one symbol a cell. Those of spaces alone count only if they are as wide as the maze.
pub fn read_lines(lines: &[Line<'_>]) -> Found {
    let symbols = |line: &Line<'_>| -> Vec<char> {
        let visible = line.raw.chars().take(4 * limits::MAP_SIDE as usize);
        visible.map(|symbol| if is_blank(symbol) { ' ' } else { symbol }).collect()
    };
    let mut rows: Vec<(u32, Vec<char>)> = lines.iter().map(|line| (line.number, symbols(line))).collect();
    let start = |row: &[char]| row.iter().position(|&symbol| symbol != ' ');
    let end = |row: &[char]| row.iter().rposition(|&symbol| symbol != ' ').map_or(0, |last| last + 1);
    let margin = rows.iter().filter_map(|(_, row)| start(row)).min().unwrap_or(0);
    let width = rows.iter().map(|(_, row)| end(row)).max().unwrap_or(0);
    rows.retain(|(_, row)| start(row).is_some() || row.len() >= width);
    for (_, row) in &mut rows {
        *row = row.get(margin..end(row)).unwrap_or_default().to_vec();
    }
    let is_spaced = rows.iter().all(|(_, row)| row.iter().skip(1).step_by(2).all(|&symbol| symbol == ' '));
    let has_dots = rows.iter().flat_map(|(_, row)| row).filter(|&&symbol| symbol == '.').nth(1).is_some();
    let is_even = rows.iter().all(|(_, row)| row.len() == width - margin);
    for (_, row) in &mut rows {
        if is_spaced {
            *row = row.iter().step_by(2).copied().collect();
        } else if has_dots && !is_even {
            // Dots are the floor, so a space is a stray one.
            row.retain(|&symbol| symbol != ' ');
        }
    }
    // Bars on every line, with no corners, may be a table's rules and not walls.
    let has_only_bars = lines.iter().all(|line| line.text.contains('|') && !line.text.contains('+'));
    each(read(rows), |maze| maze.is_doubtful = has_only_bars)
}

fn read(rows: Vec<(u32, Vec<char>)>) -> Found {
    let Some(counts) = Counts::of(&rows) else { return Ok(Vec::new()) };
    let Some(legend) = Legend::of(&counts) else { return Ok(Vec::new()) };
    let maze = Maze::of(rows, counts.of_symbol(' ') > 0)?;
    let unknown = legend.unknown.as_slice();
    let choices: Vec<&[char]> = match unknown {
        [] => vec![&[]],
        [_] if legend.floor.is_empty() => vec![&[]],
        [first, second] if legend.walls.is_empty() && legend.floor.is_empty() => {
            if counts.of_symbol(*first) < counts.of_symbol(*second) {
                unknown.chunks(1).collect()
            } else {
                unknown.rchunks(1).collect()
            }
        }
        _ if legend.walls.is_empty() => vec![unknown, &[]],
        _ => vec![&[], unknown],
    };
    choices.into_iter().map(|more_walls| maze.candidate(&legend, more_walls)).collect()
}

struct Maze {
    rows: u32,
    cols: u32,
    symbols: Vec<char>,
    is_padded: bool,
}

impl Maze {
    /// Editors cut off the spaces at the end of a line, so where spaces are floor, rows may be short.
    fn of(rows: Vec<(u32, Vec<char>)>, has_spaces: bool) -> Result<Maze, ReadingProblem> {
        let widths = rows.iter().map(|(_, row)| row.len());
        let cols = if has_spaces { widths.max() } else { widths.take(1).max() }.unwrap_or(0);
        if cols.max(rows.len()) > limits::MAP_SIDE as usize {
            return Err(Error::MapSize { limit: limits::MAP_SIDE }.into());
        }
        let mut maze = Maze { rows: rows.len() as u32, cols: cols as u32, symbols: Vec::new(), is_padded: false };
        for (line, mut row) in rows {
            if row.len() != cols && !has_spaces {
                return Err(ReadCause::Ragged { expected: maze.cols, found: row.len() as u32 }.at(line, "").into());
            }
            maze.is_padded |= row.len() < cols;
            row.resize(cols, ' ');
            maze.symbols.append(&mut row);
        }
        Ok(maze)
    }

    fn candidate(&self, legend: &Legend, more_walls: &[char]) -> Result<Candidate, ReadingProblem> {
        let walls = [&legend.walls, more_walls].concat();
        let cost = |symbol: char| match symbol {
            _ if walls.contains(&symbol) => None,
            'f' | 's' | 'r' if !legend.marks.contains(&Some(symbol)) => Terrain::with_letter(symbol)?.cost(),
            _ => Some(Cost::whole(1)),
        };
        let map = Map::from_fn(self.rows, self.cols, |row, col| cost(self.symbols[(row * self.cols + col) as usize]))?;
        let cell = |mark| self.symbols.iter().position(|&symbol| Some(symbol) == mark).map(|cell| cell as NodeId);
        let spell = |symbol: &char| symbol.to_string().trim().to_owned();
        let floor = legend.floor.iter().chain(&legend.unknown).filter(|symbol| !walls.contains(symbol));
        let (walls, floor): (Vec<_>, Vec<_>) = (walls.iter().map(spell).collect(), floor.map(spell).collect());
        let [start, goal] = legend.marks.map(|mark| mark.map(String::from));
        let assumptions = [
            (!walls.is_empty()).then_some(Assumption::Walls { symbols: walls }),
            (!floor.is_empty()).then_some(Assumption::Floor { symbols: floor }),
            (legend.marks != [None; 2]).then_some(Assumption::Marks { start, goal }),
            self.is_padded.then_some(Assumption::PaddedRows),
        ];
        let candidate = Candidate::new(World::Map(map), TextFormat::Maze, legend.fit());
        Ok(Candidate { ends: legend.marks.map(cell), ..candidate.assuming(assumptions.into_iter().flatten()) })
    }
}
