//! Tells a map's format from its first lines, and reads the two plain ones: letters and tables.

use astar_core::{Error, Map, ReadCause, limits};

use super::map_rows::{MapRows, TOO_LARGE};
use super::{list, map_title, moving_ai};
use crate::found::ReadNote;
use crate::text::{Cells, Line, Lines, counts_up, excerpt, has_loose_half, inside_quotes, number, without_quotes};

/// A map, as its text gave it.
pub struct MapText {
    pub map: Map,
    /// What the reader chose.
    pub notes: Vec<ReadNote>,
}

/// Reads letters, a table of costs with 0 for a mountain, a Python or JSON list of rows, or a Moving AI map.
pub fn read_map(text: &str) -> Result<MapText, Error> {
    let mut lines = Lines::of(text)?;
    let mut notes = Vec::new();
    // A map as the lab saves it may have millions of cells, and needs none of what follows.
    if text.bytes().all(|byte| b".fsr#\n".contains(&byte)) {
        return Ok(MapText { map: Map::parse(text)?, notes });
    }
    let mut after_first = lines.clone();
    if let (Some(first), Some(second)) = (after_first.next(), after_first.peek())
        && !list::starts_here(first.text)
        && !moving_ai::starts_here(first.text)
        && map_title::is_title(first.text, second.text)
        && !has_index(lines.clone())
    {
        notes.push(ReadNote::Title { text: excerpt(first.text) });
        lines = after_first;
    }
    let first = lines.peek().ok_or_else(|| ReadCause::Empty.overall())?;
    let mut rows = MapRows::default();
    rows.expected_rows = lines.clone().take(2 * limits::MAP_SIDE as usize).count();
    if list::starts_here(first.text) {
        list::read(lines, &mut rows)?;
    } else if lines.clone().take(3).any(|line| moving_ai::starts_here(line.text)) {
        moving_ai::read(lines, &mut rows, &mut notes)?;
    } else {
        read_rows(lines, &mut rows)?;
    }
    if rows.has_only_zeros_and_ones() {
        notes.push(ReadNote::ZerosAndOnes);
    } else if rows.has_numbers && rows.cols == 1 {
        notes.push(ReadNote::OneColumn);
    }
    Ok(MapText { map: rows.finish()?, notes })
}

fn read_rows(mut lines: Lines<'_>, rows: &mut MapRows) -> Result<(), Error> {
    // Room for a header and for a map that is merely a row too long, whose fault is found below.
    if rows.expected_rows > limits::MAP_SIDE as usize + 1 {
        return Err(TOO_LARGE);
    }
    let is_numeric = map_title::is_numeric(&mut lines.clone().take(3).map(|line| line.text));
    let has_index = has_index(lines.clone());
    if has_index || is_numeric && lines.peek().is_some_and(|line| map_title::names_columns(Cells::of(line.text))) {
        lines.next();
    }
    let (mut first_margin, mut first_tabs) = (None, None);
    for line in lines {
        // Rows copied from a sheet have equally many tabs. If they begin with different numbers, a cell is empty.
        let (leading, all) = count_tabs(line.raw);
        let (first_leading, first_all) = *first_tabs.get_or_insert((leading, all));
        if all == first_all && leading != first_leading {
            return Err(ReadCause::EmptyCell.at(line.number, ""));
        }
        if !is_numeric && !line.text.bytes().any(|byte| matches!(byte, b';' | b',' | b'"' | b'\t')) {
            rows.push_letters(line.text, line.number)?;
        } else {
            let margin = read_cells(line, is_numeric, has_index, rows)?;
            if *first_margin.get_or_insert(margin) != margin {
                return Err(ReadCause::EmptyCell.at(line.number, ""));
            }
        }
        rows.end_row(line.number)?;
    }
    Ok(())
}

/// At the start of a line, and in all of it.
fn count_tabs(line: &str) -> (usize, usize) {
    let is_tab = |byte: &u8| *byte == b'\t';
    (line.bytes().take_while(is_tab).count(), line.bytes().filter(is_tab).count())
}

/// Returns how many empty cells the row starts with: a sheet may have a margin, if every row has it.
fn read_cells(line: Line<'_>, is_numeric: bool, has_index: bool, rows: &mut MapRows) -> Result<usize, Error> {
    // A spreadsheet quotes a whole row that was pasted into one cell.
    let text = inside_quotes(line.text).filter(|inside| number(inside).is_none()).unwrap_or(line.text);
    let cells = Cells::of(text);
    if has_loose_half(text) {
        return Err(ReadCause::AmbiguousComma.at(line.number, text));
    }
    let mut margin = 0;
    for cell in cells.skip(usize::from(has_index)).map(without_quotes) {
        match cell {
            "" if rows.column() == 1 => margin += 1,
            "" => return Err(ReadCause::EmptyCell.at(line.number, "")),
            _ if is_numeric => rows.push_number(cell, line.number)?,
            _ => rows.push_letters(cell, line.number)?,
        }
    }
    Ok(margin)
}

/// Whether the rows are numbered, and the columns numbered or named, around an empty corner, as pandas writes them.
fn has_index(mut lines: Lines<'_>) -> bool {
    let (Some(first), Some(second)) = (lines.next(), lines.peek()) else { return false };
    let mut header = Cells::of(first.text);
    let mut after_corner = header.clone();
    let has_corner = after_corner.next().map(without_quotes) == Some("");
    if has_corner {
        header = after_corner;
    }
    let is_named = header.separator != ' ' && map_title::names_columns(header.clone());
    (has_corner || first.raw.starts_with(['\t', ' ']))
        && header.clone().count() + 1 == Cells::of(second.text).count()
        && (is_named || counts_up(header.map(without_quotes)))
        && counts_up(lines.filter_map(|line| Cells::of(line.text).next().map(without_quotes)))
}
