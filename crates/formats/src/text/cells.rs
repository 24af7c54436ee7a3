//! Lines as the rows of a table.

use astar_core::{Error, ReadCause};

use super::letters::{is_blank, trim, words};

/// The cells of a line, trimmed, with their quotes still on.
#[derive(Clone)]
pub struct Cells<'a> {
    rest: Option<&'a str>,
    /// A space stands for any run of blanks.
    pub separator: char,
}

impl<'a> Cells<'a> {
    /// By the separator that the line itself has, and without the empty cells at its end.
    pub fn of(line: &'a str) -> Cells<'a> {
        let mut rest = line;
        loop {
            rest = rest.trim_end_matches(|symbol| is_blank(symbol) || matches!(symbol, ';' | ','));
            match rest.strip_suffix("\"\"").filter(|before| before.ends_with([';', ',', '\t'])) {
                Some(before) => rest = before,
                None => return Cells::by(separator_of(line, rest.len()), rest),
            }
        }
    }

    pub fn by(separator: char, line: &'a str) -> Cells<'a> {
        Cells { rest: Some(line).filter(|line| !line.is_empty()), separator }
    }
}

impl<'a> Iterator for Cells<'a> {
    type Item = &'a str;

    fn next(&mut self) -> Option<&'a str> {
        let is_spaced = self.separator == ' ';
        let rest = if is_spaced { self.rest.map(trim).filter(|rest| !rest.is_empty()) } else { self.rest }?;
        let end = unquoted(rest).find(|&(_, symbol)| symbol == self.separator || is_spaced && is_blank(symbol));
        self.rest = end.map(|(index, symbol)| &rest[index + symbol.len_utf8()..]);
        Some(trim(&rest[..end.map_or(rest.len(), |(index, _)| index)]))
    }
}

/// What separates the line's cells, if it has several.
pub fn separator_in(line: &str) -> Option<char> {
    let mut cells = Cells::of(line);
    cells.nth(1).map(|_| cells.separator)
}

/// A comma separates only where nothing else does, so `1 0,5` and `1;0,5` have a decimal comma and `1, 0` has none.
fn separator_of(line: &str, last_cell_end: usize) -> char {
    let (mut has_tab, mut has_space, mut commas) = (false, false, 0);
    let (mut previous, mut gap) = (',', None);
    let mut only_decimal_commas = true;
    for (index, symbol) in unquoted(line) {
        if symbol == ';' && index < last_cell_end {
            return ';';
        }
        if is_blank(symbol) {
            gap = Some(symbol == '\t' || gap == Some(true));
            continue;
        }
        if symbol == ',' {
            commas += 1;
            only_decimal_commas &= is_between_digits(line, index);
        } else if let Some(is_tab) = gap.filter(|_| previous != ',' && symbol != ';') {
            has_tab |= is_tab;
            has_space = true;
        }
        (previous, gap) = (symbol, None);
    }
    match () {
        _ if has_tab => '\t',
        _ if has_space && only_decimal_commas => ' ',
        _ if commas == 0 || commas == 1 && only_decimal_commas && previous == ';' => ';',
        _ => ',',
    }
}

/// In `1, 0,5, 3` one comma is unlike the others.
pub fn has_loose_half(line: &str) -> bool {
    line.contains(", ")
        && words(line, is_blank).any(|word| word == "0,5," || word == "0,5")
        && Cells::of(line).separator == ','
}

pub fn is_between_digits(text: &str, index: usize) -> bool {
    [index.wrapping_sub(1), index + 1].iter().all(|&side| text.as_bytes().get(side).is_some_and(u8::is_ascii_digit))
}

/// The symbols outside double quotes, and each opening quote, with their offsets.
pub fn unquoted(text: &str) -> impl Iterator<Item = (usize, char)> {
    let mut is_inside = false;
    text.char_indices().filter(move |&(_, symbol)| {
        let was_inside = is_inside;
        is_inside ^= symbol == '"';
        !was_inside
    })
}

/// What stands between the quotes, if they enclose the whole text. A quote inside is still doubled.
pub fn inside_quotes(text: &str) -> Option<&str> {
    let inside = text.strip_prefix('"')?.strip_suffix('"')?;
    unquoted(text).all(|(_, symbol)| symbol == '"').then_some(inside)
}

pub fn without_quotes(cell: &str) -> &str {
    inside_quotes(cell).map_or(cell, trim)
}

pub fn undouble_quotes(inside: &str) -> String {
    inside.replace("\"\"", "\"")
}

#[derive(Clone)]
pub struct Row<'a> {
    pub line: u32,
    /// Trimmed and unquoted, without the empty ones at the end.
    pub cells: Vec<&'a str>,
}

impl<'a> Row<'a> {
    pub fn cell(&self, column: usize) -> &'a str {
        self.cells.get(column).copied().unwrap_or_default()
    }
}

pub fn width(rows: &[Row<'_>]) -> usize {
    rows.iter().map(|row| row.cells.len()).max().unwrap_or(0)
}

/// The number of cells in each row, if they all have the same.
pub fn even_width(rows: &[Row<'_>]) -> Result<usize, Error> {
    let expected = rows.first().ok_or_else(|| ReadCause::Empty.overall())?.cells.len();
    match rows.iter().find(|row| row.cells.len() != expected) {
        Some(row) => {
            Err(ReadCause::Ragged { expected: expected as u32, found: row.cells.len() as u32 }.at(row.line, ""))
        }
        None => Ok(expected),
    }
}
