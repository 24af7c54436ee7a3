//! Lines that are all rows of one drawing or table.

use astar_core::{Error, limits};

use super::sheet;
use super::sheet::Sheet;
use crate::found::{Assumption, Attempts, Fit, Found, ReadNote, TextFormat, each};
use crate::own::candidates;
use crate::table::{Origin, costs, matrix};
use crate::text::{Line, Row, is_number, width};
use crate::{maze, table};

/// The strings of a program's list, each a row of a map.
pub fn read_rows(lines: &[Line<'_>]) -> Attempts {
    let mut attempts = Attempts::default();
    if is_drawing(lines) {
        let rows: Vec<&str> = lines.iter().map(|line| line.raw).collect();
        attempts.add(letters(&rows.join("\n")));
    }
    attempts.add(read(lines));
    attempts.refusal = attempts.refusal.filter(|_| is_drawing(lines) || has_digits(lines));
    attempts
}

/// Lines of symbols, of joined digits or of separated cells.
pub fn read(lines: &[Line<'_>]) -> Attempts {
    let filled: Vec<Line<'_>> = lines.iter().copied().filter(|line| !line.text.is_empty()).collect();
    let sheet = match Sheet::of(&filled) {
        Ok(sheet) => sheet,
        Err(problem) => return Err(problem).into(),
    };
    let (origin, rows) = (sheet.origin, sheet.rows());
    let is_one_column = width(&rows) == 1;
    let mut attempts = Attempts::default();
    if is_one_column && has_digits(&filled) {
        attempts.add(joined_digits(&rows));
    } else if is_one_column && filled.iter().any(|line| line.text.contains([';', ',', '"'])) {
        let cells: Vec<_> =
            rows.iter().map(|row| Line { number: row.line, text: row.cell(0), raw: row.cell(0) }).collect();
        attempts.add(maze::read_lines(&cells));
    } else {
        if !has_digits(&filled) && !filled.iter().any(|line| line.text.contains('\t')) {
            attempts.add(maze::read_lines(lines));
        }
        if !is_one_column && attempts.candidates.is_empty() {
            attempts.add(
                sheet::check_commas(&filled)
                    .map_or_else(|problem| Err(problem).into(), |()| table::read(&rows, origin)),
            );
        }
    }
    attempts
}

/// The project's own letters. Capitals among them may be marks, which the maze's converter offers.
pub fn letters(text: &str) -> Found {
    let has_capitals = text.contains(['S', 'F']) && text.contains(['.', '#']);
    each(candidates::map(text, TextFormat::Letters), |map| {
        map.assumptions.extend(has_capitals.then_some(Assumption::LettersAreTerrain));
    })
}

/// `1291\n3118`: a digit a cell, or less likely a number a row.
fn joined_digits(rows: &[Row<'_>]) -> Attempts {
    if rows.iter().any(|row| row.cell(0).chars().nth(limits::MAP_SIDE as usize).is_some()) {
        return Err(Error::MapSize { limit: limits::MAP_SIDE }.into()).into();
    }
    let is_fraction = |row: &Row<'_>| row.cell(0).contains(['.', ',', '/']) && is_number(row.cell(0));
    let digits: Vec<Row<'_>> =
        rows.iter().map(|row| Row { line: row.line, cells: row.cell(0).split_inclusive(|_| true).collect() }).collect();
    let mut attempts = Attempts::default();
    if !rows.iter().all(is_fraction) {
        attempts.add(each(costs::read(&digits), |map| map.format = TextFormat::JoinedDigits));
        attempts.add(matrix::read(&digits, Origin::Spaced));
    }
    if !rows.iter().any(|row| row.cell(0).len() > 1 && row.cell(0).starts_with('0') && !is_fraction(row)) {
        attempts.add(each(costs::read(rows), |map| {
            map.fit = Fit::Unlikely;
            map.assumptions.push(Assumption::Note { note: ReadNote::OneColumn });
        }));
    }
    attempts
}

/// The symbols at the beginning of the first lines, without spaces and separators.
fn sample<'a>(lines: &'a [Line<'_>]) -> impl Iterator<Item = char> + Clone + 'a {
    let symbols = lines.iter().take(20).flat_map(|line| line.text.chars().take(200));
    symbols.filter(|&symbol| !symbol.is_whitespace() && !",;\"".contains(symbol))
}

fn has_digits(lines: &[Line<'_>]) -> bool {
    3 * sample(lines).filter(char::is_ascii_digit).count() > sample(lines).count()
}

/// Whether the project's own letters make up most of the text.
pub fn is_drawing(lines: &[Line<'_>]) -> bool {
    let letters = sample(lines).filter(|symbol| ".#fsrFSR…".contains(*symbol)).count();
    2 * letters > sample(lines).count() && !has_digits(lines)
}
