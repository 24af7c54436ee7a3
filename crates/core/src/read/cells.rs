//! One line as a row of a table.

use super::ReadNote;
use super::text::{Lines, is_blank, trim};

#[derive(Clone, Copy, PartialEq)]
pub enum Separator {
    Semicolon,
    Tab,
    Space,
    Comma,
}

/// The cells of a line, trimmed, with their quotes still on. Empty cells at its end are left out.
#[derive(Clone)]
pub struct Cells<'a> {
    rest: &'a str,
    pub separator: Separator,
}

impl<'a> Cells<'a> {
    pub fn of(line: &'a str) -> Cells<'a> {
        let mut rest = line;
        loop {
            rest = rest.trim_end_matches(|symbol| is_blank(symbol) || matches!(symbol, ';' | ','));
            match rest.strip_suffix("\"\"").filter(|before| before.ends_with([';', ',', '\t'])) {
                Some(before) => rest = before,
                None => return Cells { rest, separator: separator_of(line, rest.len()) },
            }
        }
    }
}

impl<'a> Iterator for Cells<'a> {
    type Item = &'a str;

    fn next(&mut self) -> Option<&'a str> {
        let separator = self.separator;
        let rest = if separator == Separator::Space { trim(self.rest) } else { self.rest };
        if rest.is_empty() {
            return None;
        }
        let end = unquoted(rest).find(|&(_, symbol)| match separator {
            Separator::Semicolon => symbol == ';',
            Separator::Tab => symbol == '\t',
            Separator::Space => is_blank(symbol),
            Separator::Comma => symbol == ',',
        });
        self.rest = end.map_or("", |(index, symbol)| &rest[index + symbol.len_utf8()..]);
        Some(trim(&rest[..end.map_or(rest.len(), |(index, _)| index)]))
    }
}

/// What separates the line's cells, if it has several.
pub fn separator_in(line: &str) -> Option<char> {
    let mut cells = Cells::of(line);
    cells.nth(1)?;
    Some(match cells.separator {
        Separator::Semicolon => ';',
        Separator::Tab => '\t',
        Separator::Space => ' ',
        Separator::Comma => ',',
    })
}

/// A comma separates only where nothing else does, so `1 0,5` and `1;0,5` have a decimal comma and `1, 0` has none.
fn separator_of(line: &str, last_cell_end: usize) -> Separator {
    let (mut has_tab, mut has_space, mut commas) = (false, false, 0);
    let (mut previous, mut gap) = (',', None);
    let mut only_decimal_commas = true;
    for (index, symbol) in unquoted(line) {
        if symbol == ';' && index < last_cell_end {
            return Separator::Semicolon;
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
        _ if has_tab => Separator::Tab,
        _ if has_space && only_decimal_commas => Separator::Space,
        _ if commas == 0 || commas == 1 && only_decimal_commas && previous == ';' => Separator::Semicolon,
        _ => Separator::Comma,
    }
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

/// Makes each doubled quote single.
pub fn unescape(inside: &str) -> String {
    inside.replace("\"\"", "\"")
}

/// The first cell like `1,500` or `2.000`, among the first few thousand.
pub fn doubtful_fraction(lines: Lines<'_>) -> Option<ReadNote> {
    let is_doubtful = |cell: &&str| {
        cell.len() <= 7
            && matches!(cell.as_bytes(), [b'1'..=b'9', .., b'.' | b',', b'0'..=b'9', b'0'..=b'9', b'0'..=b'9'])
    };
    let text = lines.flat_map(|line| Cells::of(line.text)).take(60_000).map(without_quotes).find(is_doubtful)?;
    Some(ReadNote::Fraction { text: text.into() })
}
