//! Cuts lines into cells, as a spreadsheet or a Markdown table has them.

use astar_core::unstable::read_parts::{Line, is_blank, separator_in, trim};
use astar_core::{ReadCause, limits};
use csv::{ReaderBuilder, StringRecord};

use crate::ReadingProblem;
use crate::entry::is_number;
use crate::table::{Origin, Row, width};

/// The widest map, with a long number in each cell.
pub const LONGEST_LINE: usize = 32 * limits::MAP_SIDE as usize;
/// The largest map, with names along two sides and a separator after each row.
const MOST_CELLS: usize = (limits::MAP_SIDE as usize + 4).pow(2);

pub struct Sheet {
    records: Vec<(u32, StringRecord)>,
    separator: char,
    pub origin: Origin,
}

impl Sheet {
    pub fn of(lines: &[Line<'_>]) -> Result<Sheet, ReadingProblem> {
        if lines.iter().any(|line| line.text.len() > LONGEST_LINE) {
            return Err(ReadingProblem::too_large());
        }
        let separator = separator(lines);
        let lines: Vec<&Line<'_>> = lines.iter().filter(|line| separator != '|' || !is_rule(line.text)).collect();
        let mut text = String::new();
        for line in &lines {
            match separator {
                ' ' => {
                    text.extend(line.text.split(is_blank).filter(|word| !word.is_empty()).flat_map(|word| [word, " "]))
                }
                _ => text.push_str(line.raw),
            }
            text.push('\n');
        }
        if text.matches(separator).count() > MOST_CELLS {
            return Err(ReadingProblem::too_large());
        }
        let mut reader = ReaderBuilder::new()
            .delimiter(separator as u8)
            .has_headers(false)
            .flexible(true)
            .from_reader(text.as_bytes());
        let numbered = |record: StringRecord| {
            let index = record.position().map_or(0, |position| position.line() as usize - 1);
            (lines.get(index).map_or(0, |line| line.number), record)
        };
        let origin = if separator == ' ' { Origin::Spaced } else { Origin::Delimited };
        Ok(Sheet { records: reader.records().flatten().map(numbered).collect(), separator, origin })
    }

    /// Without the empty columns on the left, and the one that a merged heading stands in.
    pub fn rows(&self) -> Vec<Row<'_>> {
        let mut rows: Vec<Row<'_>> = self.records.iter().map(|(line, record)| self.row(*line, record)).collect();
        rows.retain(|row| !row.cells.is_empty());
        let is_margin = |column: &usize| {
            let mut filled = rows.iter().map(|row| row.cell(*column)).filter(|cell| !cell.is_empty());
            let is_heading = |cell: &str| rows.len() > 3 && cell.contains(' ') && !is_number(cell);
            filled.next().is_none_or(is_heading) && filled.next().is_none()
        };
        let margin = (0..width(&rows)).take_while(is_margin).count();
        for row in &mut rows {
            row.cells.drain(..margin.min(row.cells.len()));
        }
        rows
    }

    fn row<'a>(&self, line: u32, record: &'a StringRecord) -> Row<'a> {
        // After a space, a quote is part of the cell for a CSV reader.
        let unquoted = |cell: &'a str| cell.strip_prefix('"').and_then(|rest| rest.strip_suffix('"')).unwrap_or(cell);
        let mut cells: Vec<&str> = record.iter().map(trim).map(unquoted).collect();
        while cells.pop_if(|cell| cell.is_empty()).is_some() {}
        if let Some(last) = cells.last_mut().filter(|_| self.separator == ' ') {
            *last = last.trim_end_matches([';', ',']);
        }
        Row { line, cells }
    }

    /// In `1, 0,5, 3` one comma is unlike the others.
    pub fn check_commas(&self) -> Result<(), ReadingProblem> {
        for (line, record) in self.records.iter().filter(|_| self.separator == ',') {
            let is_spaced = record.iter().skip(1).any(|cell| cell.starts_with(' '));
            let has_half =
                record.iter().zip(record.iter().skip(1)).any(|(whole, half)| trim(whole) == "0" && half == "5");
            if is_spaced && has_half {
                return Err(ReadCause::AmbiguousComma.at(*line, "0,5").into());
            }
        }
        Ok(())
    }
}

/// The one that most of the first lines use.
fn separator(lines: &[Line<'_>]) -> char {
    let first = &lines[..lines.len().min(20)];
    if first.iter().all(|line| line.text.contains('|'))
        && first.iter().any(|line| line.text.contains(char::is_alphanumeric))
    {
        return '|';
    }
    let used: Vec<char> = first.iter().filter_map(|line| separator_in(line.text)).collect();
    let commonest = used.iter().rev().max_by_key(|&separator| used.iter().filter(|&other| other == separator).count());
    let after_last_cell = if first.iter().any(|line| line.text.ends_with(',')) { ',' } else { ';' };
    commonest.copied().unwrap_or(after_last_cell)
}

/// `|---|:-:|`, under a Markdown table's header.
fn is_rule(line: &str) -> bool {
    line.chars().all(|symbol| "|-:+ ".contains(symbol)) && (line.contains("--") || line.contains(":-"))
}
