//! Cuts lines into cells, as a spreadsheet or a Markdown table has them.

use astar_core::{ReadCause, limits};

use crate::found::ReadingProblem;
use crate::table::Origin;
use crate::text::{Cells, Line, Row, has_loose_half, is_number, separator_in, width, without_quotes};

/// The widest map, with a long number in each cell.
pub const LONGEST_LINE: usize = 32 * limits::MAP_SIDE as usize;
/// The largest map, with names along two sides and a separator after each row.
const MOST_CELLS: usize = (limits::MAP_SIDE as usize + 4).pow(2);

pub struct Sheet<'a> {
    /// With every empty row and cell.
    pub whole: Vec<Row<'a>>,
    pub origin: Origin,
}

impl<'a> Sheet<'a> {
    pub fn of(lines: &[Line<'a>]) -> Result<Sheet<'a>, ReadingProblem> {
        if lines.iter().any(|line| line.raw.len() > LONGEST_LINE) {
            return Err(ReadingProblem::too_large());
        }
        let first: Vec<Line<'_>> = lines.iter().copied().filter(|line| !line.text.is_empty()).take(20).collect();
        let separator = separator(&first);
        let is_row = |line: &&Line<'_>| match separator {
            _ if line.text.is_empty() => separator != ' ' && line.raw.contains(separator),
            '|' => !is_rule(line.text),
            _ => true,
        };
        let (mut whole, mut count) = (Vec::new(), 0);
        for line in lines.iter().filter(is_row) {
            let text = if separator == ' ' { line.text.trim_end_matches([';', ',']) } else { line.raw };
            let cells: Vec<&str> = Cells::by(separator, text).map(without_quotes).collect();
            count += cells.len();
            if count > MOST_CELLS {
                return Err(ReadingProblem::too_large());
            }
            whole.push(Row { line: line.number, cells });
        }
        Ok(Sheet { whole, origin: if separator == ' ' { Origin::Spaced } else { Origin::Delimited } })
    }

    /// Without the empty rows, the empty cells at either side, and the column that a merged heading stands in.
    pub fn rows(self) -> Vec<Row<'a>> {
        let mut rows = self.whole;
        rows.iter_mut().for_each(|row| while row.cells.pop_if(|cell| cell.is_empty()).is_some() {});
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
}

pub fn check_commas(lines: &[Line<'_>]) -> Result<(), ReadingProblem> {
    match lines.iter().find(|line| has_loose_half(line.text)) {
        Some(line) => Err(ReadCause::AmbiguousComma.at(line.number, "0,5").into()),
        None => Ok(()),
    }
}

/// The one that most of the first lines use.
fn separator(first: &[Line<'_>]) -> char {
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
