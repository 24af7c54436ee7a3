//! The `.map` files of the Moving AI benchmarks.

use astar_core::{Error, ReadCause, Terrain, limits};

use super::map_rows::{MapRows, TOO_LARGE};
use crate::found::ReadNote;
use crate::text::{Lines, is_blank, is_one_of, trim};

fn key_and_value(line: &str) -> (&str, &str) {
    let (key, value) = line.split_once(is_blank).unwrap_or((line, ""));
    (key, trim(value))
}

/// Whether this is a line of the header.
pub fn starts_here(line: &str) -> bool {
    let (key, value) = key_and_value(line);
    is_one_of(key, &["type"]) && is_one_of(value, &["octile", "octile-corner"])
        || is_one_of(key, &["height", "width"]) && value.starts_with(|symbol: char| symbol.is_ascii_digit())
}

pub fn read(mut lines: Lines<'_>, rows: &mut MapRows, notes: &mut Vec<ReadNote>) -> Result<(), Error> {
    let height = read_header(&mut lines, rows)?;
    let (mut has_water, mut last_line) = (false, 0);
    for line in lines {
        for letter in line.text.chars().filter(|&letter| !is_blank(letter)) {
            has_water |= matches!(letter, 'W' | 'w');
            match letter.to_ascii_uppercase() {
                '.' | 'G' | 'S' => rows.push(Terrain::Meadow.cost())?,
                '@' | 'O' | 'T' | 'W' => rows.push(None)?,
                _ => {
                    let cause = ReadCause::MovingAiLetter { column: rows.column() };
                    return Err(cause.at(line.number, letter.encode_utf8(&mut [0; 4])));
                }
            }
        }
        rows.end_row(line.number)?;
        last_line = line.number;
    }
    if rows.rows != height && rows.rows > 0 {
        return Err(ReadCause::RowCount { expected: height, found: rows.rows }.at(last_line, ""));
    }
    notes.push(ReadNote::MovingAi);
    notes.extend(has_water.then_some(ReadNote::Water));
    Ok(())
}

/// Tells `rows` the width, and returns the height.
fn read_header(lines: &mut Lines<'_>, rows: &mut MapRows) -> Result<u32, Error> {
    let mut height = 0;
    for line in lines {
        let (key, value) = key_and_value(line.text);
        match value.parse::<u32>() {
            Ok(side) if side > limits::MAP_SIDE => return Err(TOO_LARGE),
            Ok(side @ 1..) if is_one_of(key, &["height"]) => height = side,
            Ok(side @ 1..) if is_one_of(key, &["width"]) => rows.cols = side,
            _ if is_one_of(key, &["type"]) && is_one_of(value, &["octile"]) => {}
            _ if is_one_of(line.text, &["map"]) && height > 0 && rows.cols > 0 => return Ok(height),
            _ => return Err(ReadCause::MovingAiHeader.at(line.number, line.text)),
        }
    }
    Err(ReadCause::Empty.overall())
}
