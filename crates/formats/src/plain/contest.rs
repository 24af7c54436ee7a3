//! The input of a contest's problem: a line of sizes, the data, and perhaps the start and the goal.

use astar_core::ReadCause;

use super::grid;
use super::sheet::Sheet;
use crate::ends::{NamedEnd, Place};
use crate::found::HeaderNumber::{self, Columns, Edges, Goal, Rows, Side, Start, Unused, Vertices};
use crate::found::{
    Assumption, Attempts, Candidate, Direction, Fit, Found, GraphBuilder, ReadingProblem, TextFormat, World, each,
};
use crate::table::{edges, matrix};
use crate::text::{Line, Row, excerpt, is_blank, weight, whole_number, width, words};
use crate::{ends, table};

/// A way to cut the lines into the sizes, the data and the ends.
struct Layout<'a> {
    header: Vec<u32>,
    /// The numbers of one or two lines that stand before or after the data.
    ends: Vec<u32>,
    lines: &'a [Line<'a>],
}

pub fn read(lines: &[Line<'_>]) -> Attempts {
    let mut attempts = Attempts::default();
    let Some((header, rest)) = split_header(lines) else { return attempts };
    let mut layouts = vec![Layout { header: header.clone(), ends: Vec::new(), lines: rest }];
    for count in (1..=2).filter(|&count| count < rest.len()) {
        let (before, after) = (rest.split_at(count), rest.split_at(rest.len() - count));
        for (ends, lines) in [(after.1, after.0), before] {
            let ends = ends.iter().map(numbers).collect::<Option<Vec<_>>>().map(|lines| lines.concat());
            layouts.extend(ends.map(|ends| Layout { header: header.clone(), ends, lines }));
        }
    }
    for layout in &layouts {
        attempts.add(layout.read());
    }
    if attempts.candidates.is_empty() {
        attempts.candidates = layouts[0].named_edges();
    }
    // A first line as wide as the rest may be one more row, so a mismatch with it is no fault.
    if rest.iter().all(|line| words(line.text, is_gap).count() == header.len()) {
        attempts.refusal = None;
    }
    if attempts.candidates.is_empty() {
        attempts.add(layouts[0].explain());
    }
    attempts
}

fn is_gap(symbol: char) -> bool {
    is_blank(symbol) || matches!(symbol, ',' | ';' | '"')
}

fn numbers(line: &Line<'_>) -> Option<Vec<u32>> {
    let numbers: Vec<u32> = words(line.text, is_gap).take(5).map(whole_number).collect::<Option<_>>()?;
    (1..=4).contains(&numbers.len()).then_some(numbers)
}

/// Two sizes may have a line each.
fn split_header<'a>(lines: &'a [Line<'a>]) -> Option<(Vec<u32>, &'a [Line<'a>])> {
    let [first, second, rest @ ..] = lines else { return None };
    let header = numbers(first).filter(|header| header[0] > 0)?;
    let is_data = |line: &Line<'_>| line.text.len() > second.text.len();
    match (&header[..], numbers(second).as_deref()) {
        (&[first], Some(&[second])) if rest.first().is_some_and(is_data) => Some((vec![first, second], rest)),
        _ => Some((header, &lines[1..])),
    }
}

impl Layout<'_> {
    fn filled(&self) -> Vec<Line<'_>> {
        self.lines.iter().copied().filter(|line| !line.text.is_empty()).collect()
    }

    fn read(&self) -> Attempts {
        let filled = self.filled();
        let count = filled.len() as u32;
        let mut attempts = Attempts::default();
        // A tree has one edge fewer than vertices, and does not say so.
        let fits = self.header.iter().take(2).any(|&size| size == count) || self.header == [count + 1];
        let Some(sheet) = fits.then(|| Sheet::of(&filled).ok()).flatten() else { return attempts };
        let (origin, rows) = (sheet.origin, sheet.rows());
        let is_square = self.header[0] == count && width(&rows) == rows.len();
        if is_square && self.header.len() + self.ends.len() <= 3 {
            attempts.add(self.with_vertices(matrix::read_numbered(&rows, origin, Fit::Likely), &[Vertices]));
        }
        if (2..=3).contains(&width(&rows)) && rows.iter().all(|row| row.cells.len() >= 2) {
            match self.header[..] {
                [_, edges, ..] if edges == count => {
                    attempts.add(self.with_vertices(self.edges(&rows), &[Vertices, Edges]))
                }
                [size] if size == count + 1 => attempts.add(self.with_vertices(self.edges(&rows), &[Vertices])),
                [_] if !is_square => attempts.add(self.with_vertices(edges::read(&rows), &[Edges])),
                _ => {}
            }
        }
        let map_fit = match attempts.best_fit() {
            Some(Fit::Likely) => Fit::Possible,
            // A list of edges with a slip is also a map of three columns.
            _ if attempts.refusal.is_some() => Fit::Unlikely,
            _ => Fit::Likely,
        };
        attempts.add(self.maps(map_fit));
        attempts
    }

    /// Edges between names, with rows of ends or of h around them. The sizes tell that no row is a broken edge.
    fn named_edges(&self) -> Vec<Candidate> {
        let filled = self.filled();
        let (Ok(sheet), &[vertices, edges]) = (Sheet::of(&filled), &self.header[..]) else { return Vec::new() };
        let (origin, rows) = (sheet.origin, sheet.rows());
        if !edges::has_names(&rows) || rows.iter().filter(|row| row.cells.len() == 3).count() != edges as usize {
            return Vec::new();
        }
        let mut graphs = table::read(&rows, origin).candidates;
        graphs
            .retain(|found| matches!(&found.world, World::Graph(graph) if graph.vertices().len() == vertices as usize));
        for graph in &mut graphs {
            graph.fit = Fit::Likely;
            graph.assumptions.insert(0, Assumption::Header { numbers: vec![Vertices, Edges] });
        }
        graphs
    }

    /// Vertices are numbered from 1, unless there is a vertex 0.
    fn edges(&self, rows: &[Row<'_>]) -> Found {
        let count = self.header[0] as usize;
        let names = || rows.iter().flat_map(|row| [row.cell(0), row.cell(1)]);
        if edges::has_names(rows) {
            return edges::read(rows);
        }
        let first = u32::from(!names().any(|name| name == "0"));
        let mut builder = GraphBuilder::numbered(first, count)?;
        for row in rows {
            let vertex = |column| {
                let vertex = whole_number(row.cell(column))
                    .and_then(|number| number.checked_sub(first))
                    .filter(|&vertex| (vertex as usize) < count);
                vertex.ok_or_else(|| ReadingProblem::VertexNumber {
                    line: row.line,
                    text: excerpt(row.cell(column)),
                    count,
                })
            };
            if row.cells.len() < width(rows) {
                return Err(ReadCause::MissingWeight.at(row.line, &row.cells.join(" ")).into());
            }
            builder.edge(vertex(0)?, vertex(1)?, row.cells.get(2).map(|text| weight(text, row.line)).transpose()?)?;
        }
        // A narrow map of small costs may pass for this, first row and all, but it is full of loops.
        let is_like_a_map = width(rows) == self.header.len() && rows.iter().any(|row| row.cell(0) == row.cell(1));
        builder.finish(
            TextFormat::EdgeList,
            if is_like_a_map { Fit::Unlikely } else { Fit::Likely },
            Direction::Unknown,
        )
    }

    /// Takes the numbers after the sizes for the start and the goal. If they name no vertices, they are something else.
    fn with_vertices(&self, found: Found, sizes: &[HeaderNumber]) -> Found {
        let after_sizes = &self.header[sizes.len()..];
        let names = [after_sizes, &self.ends].concat();
        let mut found = each(found, |graph| {
            let World::Graph(read) = &graph.world else { return };
            let nodes: Option<Vec<_>> = names.iter().map(|name| read.find(&name.to_string())).collect();
            let nodes = nodes.filter(|nodes| nodes.len() <= 2).unwrap_or_default();
            graph.ends = [nodes.first().copied(), nodes.get(1).copied()];
            let roles = if nodes.is_empty() { [Unused; 3] } else { [Start, Goal, Unused] };
            let numbers = sizes.iter().copied().chain(roles).take(self.header.len()).collect();
            graph.assumptions.insert(0, Assumption::Header { numbers });
        })?;
        found.retain(|graph| self.ends.is_empty() || graph.ends[0].is_some());
        Ok(found)
    }

    /// The grid's maps, if their size is the one that the header gives.
    fn maps(&self, fit: Fit) -> Attempts {
        if ![0, 4].contains(&self.ends.len()) {
            return Attempts::default();
        }
        let mut attempts = grid::read(self.lines);
        attempts.candidates.retain_mut(|candidate| self.check_size(candidate, fit));
        if let [start_row, start_col, goal_row, goal_col] = self.ends[..] {
            let counted_from = u32::from(!self.ends.contains(&0));
            let end = |first, second| {
                Some(NamedEnd { line: 0, place: Place::Pair { first, second, counted_from, row_first: true } })
            };
            if ends::place(&mut attempts, &[end(start_row, start_col), end(goal_row, goal_col)]).is_some() {
                return Attempts::default();
            }
        }
        attempts.refusal =
            attempts.refusal.filter(|_| self.ends.is_empty() && self.header.len() <= 2 && self.is_above_wider_rows());
        attempts
    }

    fn check_size(&self, candidate: &mut Candidate, fit: Fit) -> bool {
        let World::Map(map) = &candidate.world else { return false };
        // A first line as wide as the rest may be one more row, whose numbers fit by chance.
        let is_like_a_row = candidate.format == TextFormat::CostTable && map.cols() as usize == self.header.len();
        let sizes: &[HeaderNumber] = match self.header[..] {
            [_, _, _, ..] if is_like_a_row => return false,
            [side] if side > 1 && (side, side) == (map.rows(), map.cols()) => &[Side],
            [rows, cols, ..] if (rows, cols) == (map.rows(), map.cols()) => &[Rows, Columns],
            [cols, rows, ..] if (rows, cols) == (map.rows(), map.cols()) => &[Columns, Rows],
            _ => return false,
        };
        let numbers = sizes.iter().copied().chain([Unused; 2]).take(self.header.len()).collect();
        candidate.assumptions.insert(0, Assumption::Header { numbers });
        if candidate.fit == Fit::Possible && !is_like_a_row {
            candidate.fit = fit;
        }
        true
    }

    fn is_above_wider_rows(&self) -> bool {
        let is_wider =
            |line: &Line<'_>| words(line.text, is_gap).count() > self.header.len() || numbers(line).is_none();
        self.filled().iter().all(is_wider)
    }

    /// Why the data does not match a first line that can only be its sizes.
    fn explain(&self) -> Found {
        let filled = self.filled();
        let (Some(last), true) = (filled.last(), self.is_above_wider_rows()) else { return Ok(Vec::new()) };
        let (found, cells) = (filled.len(), words(last.text, is_gap).count());
        let cols = if cells == 1 { last.text.chars().count() } else { cells };
        let row_count = |expected| ReadCause::RowCount { expected, found: found as u32 }.at(last.number, "").into();
        match self.header[..] {
            [rows] | [rows, _, _] if rows as usize == cols && cols != found => Err(row_count(rows)),
            [rows, width] if width as usize == cols && rows as usize != found => Err(row_count(rows)),
            [vertices, edges] if vertices > 1 && cells == 3 && edges as usize != found => {
                Err(ReadingProblem::EdgeCount { expected: edges as usize, found })
            }
            [rows, expected] if rows as usize == found && expected as usize != cols => {
                Err(ReadCause::Ragged { expected, found: cols as u32 }.at(last.number, "").into())
            }
            _ => Ok(Vec::new()),
        }
    }
}
