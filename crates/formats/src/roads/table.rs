//! A table of nodes or of edges, known by its headings.

use astar_core::roads::{Ground, Way};
use csv::{ReaderBuilder, StringRecord, Trim};

use super::columns::{Column, column_of, directions, number};
use super::pair::{Pair, Row};
use super::problem::RoadProblem;
use super::tags::kind_of_road;
use crate::text::excerpt;

/// A title and notes may stand above the headings.
const LAST_LINE_OF_HEADINGS: usize = 20;

#[derive(Default)]
pub struct Table {
    lines: usize,
    layout: Option<Layout>,
}

struct Layout {
    delimiter: u8,
    headings: StringRecord,
    columns: Vec<Option<Column>>,
    /// The columns of the id and of the two coordinates, in a table of nodes.
    node_columns: Option<[usize; 3]>,
}

impl Table {
    /// Reads the whole rows, and returns how many bytes they are.
    pub fn read(&mut self, text: &str, is_last: bool, pair: &mut Pair) -> Result<usize, RoadProblem> {
        let end = if is_last { text.len() } else { end_of_rows(text) };
        let mut rows = &text[..end];
        if rows.contains(char::REPLACEMENT_CHARACTER) {
            return Err(RoadProblem::Encoding);
        }
        while self.layout.is_none() && !rows.is_empty() {
            let (line, rest) = rows.split_at(rows.find(['\n', '\r']).map_or(rows.len(), |at| at + 1));
            (rows, self.lines) = (rest, self.lines + usize::from(line.ends_with('\n')));
            self.layout = Layout::under(line);
            match &self.layout {
                Some(layout @ Layout { node_columns: Some(_), .. }) => pair.begin_nodes(Some(layout.ground()))?,
                Some(_) => pair.begin_edges()?,
                None if self.lines >= LAST_LINE_OF_HEADINGS => return Err(RoadProblem::UnknownFormat),
                None => {}
            }
        }
        let Some(layout) = &self.layout else { return Ok(end) };
        let (mut reader, mut record) = (reader(rows, layout.delimiter), StringRecord::new());
        while reader.read_record(&mut record).map_err(|_| RoadProblem::Encoding)? {
            if record.iter().any(|cell| !cell.is_empty()) && record != layout.headings {
                // A record is said to begin where the one before it ended, ahead of any line breaks.
                let start = record.position().map_or(0, |position| position.byte() as usize);
                let line = || self.lines + line_at(rows, start);
                layout.read(&record, pair, &line)?;
            }
        }
        self.lines += rows.matches('\n').count();
        Ok(end)
    }

    pub fn end(self) -> Result<(), RoadProblem> {
        self.layout.map(drop).ok_or(RoadProblem::UnknownFormat)
    }
}

/// Whether a text begins as a table of nodes does.
pub fn has_nodes(head: &str) -> bool {
    head.lines().take(LAST_LINE_OF_HEADINGS).find_map(Layout::under).is_some_and(|layout| layout.node_columns.is_some())
}

impl Layout {
    fn under(headings: &str) -> Option<Layout> {
        b"\t;, ".iter().find_map(|&delimiter| Layout::of(headings, delimiter))
    }

    fn of(line: &str, delimiter: u8) -> Option<Layout> {
        let headings = reader(line, delimiter).records().next()?.ok()?;
        let columns = headings.iter().map(column_of).collect();
        let mut layout = Layout { delimiter, headings, columns, node_columns: None };
        if layout.find(Column::From).and(layout.find(Column::To)).is_none() {
            let axes = if layout.ground() == Ground::Earth {
                [Column::Longitude, Column::Latitude]
            } else {
                [Column::X, Column::Y]
            };
            let id = layout.find(Column::Id).or(layout.find(Column::Name))?;
            layout.node_columns = Some([id, layout.find(axes[0])?, layout.find(axes[1])?]);
        }
        Some(layout)
    }

    fn find(&self, column: Column) -> Option<usize> {
        self.columns.iter().position(|&known| known == Some(column))
    }

    fn ground(&self) -> Ground {
        if self.find(Column::Latitude).is_some() { Ground::Earth } else { Ground::Plane }
    }

    fn read(&self, record: &StringRecord, pair: &mut Pair, line: &dyn Fn() -> usize) -> Result<(), RoadProblem> {
        // With commas between cells, a decimal comma would shift every cell after it.
        if record.iter().skip(self.columns.len()).any(|cell| !cell.is_empty()) {
            let cells: Vec<&str> = record.iter().collect();
            return Err(RoadProblem::BadLine {
                line: line(),
                text: excerpt(&cells.join(&char::from(self.delimiter).to_string())),
            });
        }
        let cell = |at: usize| record.get(at).unwrap_or_default();
        let bad = |at: usize| RoadProblem::BadValue {
            line: line(),
            column: excerpt(&self.headings[at]),
            text: excerpt(cell(at)),
        };
        let id = |at: usize| Some(cell(at)).filter(|id| !id.is_empty()).ok_or_else(|| bad(at));
        let within = |at: usize, least: f64, most: f64| {
            number(cell(at)).filter(|value| (least..=most).contains(value)).ok_or_else(|| bad(at))
        };
        for (at, column) in self.columns.iter().enumerate() {
            let is_angle = matches!(column, Some(Column::Latitude | Column::Longitude));
            if column.is_some_and(Column::is_number) {
                let is_settled = |sign| is_angle || sign == '.' && self.delimiter == b',';
                let doubt = || RoadProblem::Thousands { line: line(), text: excerpt(cell(at)) };
                pair.decimals.note(cell(at), is_settled, doubt);
            }
        }
        if let Some([node, x, y]) = self.node_columns {
            let [east, north] = if self.ground() == Ground::Earth { [180.0, 90.0] } else { [f64::MAX; 2] };
            return pair.place(id(node)?, [within(x, -east, east)?, within(y, -north, north)?]);
        }
        let mut row = Row::default();
        // From the right, so that of two columns with one meaning the first counts.
        for (at, column) in self.columns.iter().enumerate().rev() {
            let size = || within(at, 0.0, f64::MAX);
            match *column {
                Some(Column::From) if self.find(Column::From) == Some(at) => row.ends[0] = pair.number_of(id(at)?)?,
                Some(Column::To) if self.find(Column::To) == Some(at) => row.ends[1] = pair.number_of(id(at)?)?,
                Some(Column::Length(metres)) => row.metres = Some(size()? * metres),
                Some(Column::Time(seconds)) => row.seconds = Some(size()? * seconds),
                Some(Column::Speed) => row.speed = Some(within(at, f64::MIN_POSITIVE, f64::MAX)?),
                Some(Column::Weight) => row.weight = Some(size()?),
                Some(Column::OneWay) => row.directions = Some(directions(cell(at)).ok_or_else(|| bad(at))?),
                Some(Column::Name) => row.way = Way { name: excerpt(cell(at)), ..row.way },
                Some(Column::Highway) => row.way.class = kind_of_road(cell(at)).unwrap_or_default().0,
                _ => {}
            }
        }
        pair.add(row)
    }
}

fn reader(text: &str, delimiter: u8) -> csv::Reader<&[u8]> {
    ReaderBuilder::new()
        .delimiter(delimiter)
        .has_headers(false)
        .flexible(true)
        .trim(Trim::All)
        .from_reader(text.as_bytes())
}

/// Just past the last line break that no quotes enclose. As in the reader, only a cell's first sign opens them.
fn end_of_rows(text: &str) -> usize {
    let (mut end, mut is_quoted, mut may_open) = (0, false, true);
    for (at, byte) in text.bytes().enumerate() {
        let toggles = byte == b'"' && (is_quoted || may_open);
        is_quoted ^= toggles;
        may_open = toggles || b"\t;,\n\r".contains(&byte);
        if !is_quoted && matches!(byte, b'\n' | b'\r') {
            end = at + 1;
        }
    }
    end
}

/// From 1, of the first sign at or after `start` that is no line break.
fn line_at(text: &str, start: usize) -> usize {
    let first = text.len() - text[start..].trim_start_matches(['\n', '\r']).len();
    text[..first].matches('\n').count() + 1
}
