//! A map drawn with symbols: any usual wall and floor, and marks for the start and the goal.

use astar_core::unstable::read_parts::{Line, is_blank};
use astar_core::{Cost, Error, Map, NodeId, ReadCause, Terrain, limits};

use super::candidate::{Candidate, Fit, Found, World};
use super::table::Row;
use super::{Assumption, ReadingProblem, TextFormat};

/// The likelier first.
const STARTS: &str = "SСPAАНM@Bsсa";
const GOALS: &str = "GFEФЦBБВКTDX$*gfetb";
/// Those that are marks even without their pair; the rest may be walls or terrain.
const LONE_MARKS: &str = "SСPGFEФЦ";
/// A maze's walls are of one family, the first of these that it uses.
const WALL_FAMILIES: [&str; 8] = ["#", "%", "█▓▒■⬛🟫🧱", "@TOW", "XХ×", "xх", "*", "1"];
const FRAME: &str = "+-|─│┌┐└┘├┤┬┴┼═║╔╗╚╝╠╣╦╩╬";
const FLOORS: &str = " ._·0-⬜□░";
const MOST_SYMBOLS: usize = 24;
const MOST_UNKNOWN_SYMBOLS: usize = 3;

/// The symbols of the start and the goal, given how often each symbol occurs.
pub fn find_marks(count: &dyn Fn(char) -> usize) -> [Option<char>; 2] {
    let start = STARTS.chars().find(|&symbol| count(symbol) == 1);
    // Pacman looks for the only dot.
    let dot = (start == Some('P') && count('.') == 1).then_some('.');
    let is_goal = |&symbol: &char| count(symbol) == 1 && Some(symbol) != start;
    let matches_start = |goal: &char| start.is_none_or(|start| start.is_lowercase() == goal.is_lowercase());
    match [start, dot.or(GOALS.chars().filter(is_goal).find(matches_start))] {
        pair @ [Some(_), Some(_)] => pair,
        lone => lone.map(|mark| mark.filter(|&symbol| LONE_MARKS.contains(symbol))),
    }
}

/// A table with one symbol in each cell; an empty cell is floor.
pub fn read_cells(rows: &[Row<'_>]) -> Found {
    let cells = || rows.iter().flat_map(|row| &row.cells);
    let digits = cells().filter(|cell| cell.starts_with(char::is_numeric)).count();
    if cells().any(|cell| cell.chars().nth(1).is_some()) || 2 * digits >= cells().count() {
        return Ok(Vec::new());
    }
    let symbols = |row: &Row<'_>| row.cells.iter().map(|cell| cell.chars().next().unwrap_or(' ')).collect();
    read(rows.iter().map(|row| (row.line, symbols(row))).collect())
}

/// Lines with one symbol a cell. Those of spaces alone count only if they are as wide as the maze.
pub fn read_lines(lines: &[Line<'_>]) -> Found {
    let symbols = |line: &Line<'_>| -> Vec<char> {
        let visible = line.raw.chars().filter(|&symbol| symbol != '\u{fe0f}').take(4 * limits::MAP_SIDE as usize);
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
    read(rows)
}

fn read(rows: Vec<(u32, Vec<char>)>) -> Found {
    let Some(counts) = Counts::of(&rows) else { return Ok(Vec::new()) };
    let Some(legend) = Legend::of(&counts) else { return Ok(Vec::new()) };
    let maze = Maze::of(rows, counts.of_symbol(' ') > 0)?;
    let unknown = legend.unknown.as_slice();
    let choices: Vec<&[char]> = match unknown {
        [] => vec![&[]],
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

/// How often each symbol occurs, in the order of first use.
struct Counts(Vec<(char, usize)>);

impl Counts {
    /// `None` if there are more symbols than a maze has.
    fn of(rows: &[(u32, Vec<char>)]) -> Option<Counts> {
        let mut counts: Vec<(char, usize)> = Vec::new();
        for &symbol in rows.iter().flat_map(|(_, row)| row) {
            match counts.iter().position(|&(known, _)| known == symbol) {
                Some(index) => counts[index].1 += 1,
                None if counts.len() == MOST_SYMBOLS => return None,
                None => counts.push((symbol, 1)),
            }
        }
        Some(Counts(counts))
    }

    fn of_symbol(&self, symbol: char) -> usize {
        self.0.iter().find(|&&(known, _)| known == symbol).map_or(0, |&(_, count)| count)
    }
}

/// What each symbol of a maze is.
struct Legend {
    marks: [Option<char>; 2],
    walls: Vec<char>,
    floor: Vec<char>,
    /// Either wall or floor; the user has to say.
    unknown: Vec<char>,
}

impl Legend {
    /// `None` if the symbols are not a maze's, or are the project's own letters and no marks.
    fn of(counts: &Counts) -> Option<Legend> {
        let count = |symbol| counts.of_symbol(symbol);
        let marks = find_marks(&count);
        let mut rest: Vec<char> =
            counts.0.iter().map(|&(symbol, _)| symbol).filter(|&symbol| !marks.contains(&Some(symbol))).collect();
        let has_frame = rest.iter().any(|&symbol| symbol != '-' && FRAME.contains(symbol));
        // One small x is more likely a slip than a wall.
        let is_used = |family: &&str| {
            family
                .chars()
                .take(1)
                .chain(family.chars().filter(|symbol| !symbol.is_ascii()))
                .any(|symbol| rest.contains(&symbol) && (symbol != 'x' || count('x') > 1))
        };
        let family = WALL_FAMILIES.into_iter().find(is_used).unwrap_or_default();
        let mut take = |test: &dyn Fn(char) -> bool| rest.extract_if(.., |symbol| test(*symbol)).collect::<Vec<_>>();
        let walls = take(&|symbol| family.contains(symbol) || has_frame && FRAME.contains(symbol));
        let floor = take(&|symbol| FLOORS.contains(symbol));
        let terrain = take(&|symbol| "fsr".contains(symbol));
        let has_pair = marks.iter().all(|mark| mark.is_some_and(|symbol| !symbol.is_lowercase()));
        let unknown_cells: usize = rest.iter().map(|&symbol| count(symbol)).sum();
        let drawn_cells: usize = counts.0.iter().filter(|(symbol, _)| *symbol != ' ').map(|(_, count)| count).sum();
        let has_two_symbols = rest.len() == 2 && walls.is_empty() && floor.is_empty() && unknown_cells >= 6;
        let is_mostly_known = rest.len() <= MOST_UNKNOWN_SYMBOLS && 2 * unknown_cells < drawn_cells;
        let is_drawn = !walls.is_empty() || floor.iter().any(|&symbol| symbol != ' ');
        let is_maze = (has_two_symbols || is_mostly_known && is_drawn)
            && !rest.iter().any(|symbol| symbol.is_numeric() || ",;".contains(*symbol));
        (is_maze && (terrain.is_empty() || has_pair)).then_some(Legend { marks, walls, floor, unknown: rest })
    }

    fn fit(&self) -> Fit {
        let are_small_letters = self.marks.iter().flatten().any(|symbol| symbol.is_lowercase());
        let has_pair = self.marks.iter().all(Option::is_some) && !are_small_letters;
        match () {
            _ if !self.unknown.is_empty() => Fit::Unlikely,
            _ if has_pair || self.floor.contains(&' ') => Fit::Likely,
            _ => Fit::Possible,
        }
    }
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
