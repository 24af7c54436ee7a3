//! Tells the lines that are about the data from those that are the data. In doubt a line is data: then a reader names
//! its fault, where a wrong skip would lose it.

use crate::own::statement::has_arrow;
use crate::own::{graph_title, map_title, moving_ai};
use crate::text::{Cells, Line, Row, is_blank, is_infinity, is_name, is_number, separator_in, trim, words};
use crate::{columns, wall_legend};

const LONGEST_TITLE: usize = 1000;

/// A row of a maze may begin with `#` or `%` too, but it has no words.
pub fn is_comment(line: &str) -> bool {
    if (line.starts_with(['0', '1']) || line.contains('0') && line.contains('1'))
        && wall_legend::says_zero_is_wall(line).is_some()
    {
        return true;
    }
    let line = line.trim_start_matches('"');
    let Some(rest) = line.strip_prefix(['#', '%']).filter(|rest| !rest.starts_with([';', ',', '\t'])) else {
        return line.starts_with("//");
    };
    let is_word = |word: &str| {
        word.chars().filter(|letter| letter.is_lowercase() && !"fsrxo".contains(*letter)).count() >= 2
            || word.chars().count() >= 4 && !word.contains(['f', 's', 'r', 'x', 'o', 'X', 'F', 'S'])
    };
    words(rest, |symbol| !symbol.is_alphabetic()).any(is_word)
        || has_arrow(rest) && rest.contains(char::is_alphanumeric) && rest.starts_with(' ')
}

/// A phrase that stands alone in the middle of a sheet's row, as «Номер пункта» does above an exam's table.
fn is_merged_heading(line: &Line<'_>) -> bool {
    let is_gap = |symbol| symbol == ';' || symbol == '\t';
    line.raw.starts_with(is_gap) && words(line.text, is_gap).count() == 1 && line.text.contains(' ')
}

/// Whether the line names a table's columns.
fn is_header(line: &str, next: &str) -> bool {
    let separator = if line.contains('|') { Some('|') } else { separator_in(line) };
    let Some(separator) = separator else { return false };
    let cells: Vec<&str> =
        line.split(separator).map(|cell| trim(cell).trim_matches('"')).filter(|cell| !cell.is_empty()).collect();
    let below = next.split(separator).filter(|cell| !trim(cell).is_empty()).count();
    match separator {
        ' ' => {
            let header = Row { line: 0, cells };
            header.cells.len() == below && (columns::is_header(&header) || columns::names_places(&header))
        }
        ',' if line.contains(", ") && !next.contains(", ") => cells.len() >= below && below > 2,
        _ => cells.len() > 1 && cells.len() + 1 >= below && (below > 1 || next.contains(separator)),
    }
}

/// Whether the first of these lines is a title.
pub fn is_title(lines: &[Line<'_>]) -> bool {
    let [first, second, ..] = lines else { return false };
    let rest: Vec<&str> = lines[1..].iter().map(|line| line.text).filter(|text| text.len() <= LONGEST_TITLE).collect();
    let next = &second.text.chars().take(LONGEST_TITLE).collect::<String>();
    first.text.len() <= LONGEST_TITLE
        && !moving_ai::starts_here(first.text)
        && !is_header(first.text, next)
        && !is_edge_like(first.text, next)
        && map_title::is_title(first.text, next)
        && (is_merged_heading(first) || graph_title::is_title(first.text, &rest.join("\n"), !has_arrow(next)))
}

/// Names and a weight above another such line, however many words the names have.
fn is_edge_like(line: &str, next: &str) -> bool {
    let [own, below] = [line, next].map(|text| words(text, |c| is_blank(c) || ";,\"".contains(c)).collect::<Vec<_>>());
    match (&own[..], &below[..]) {
        (&[first, second, .., last], &[name, _, .., amount]) => {
            (is_number(last) || is_infinity(last))
                && is_name(name)
                && is_number(amount)
                && !graph_title::is_phrase(first, second)
        }
        _ => false,
    }
}

/// A sentence of a problem's statement. `neighbour` is the line on the data's side.
pub fn is_sentence(line: &str, neighbour: &str) -> bool {
    let text = line.trim_matches([';', ',', '"']);
    let is_plain_word = |word: &&str| {
        word.chars().filter(|letter| letter.is_lowercase()).count() >= 3 && word.starts_with(char::is_lowercase)
    };
    let plain_words = words(text, is_blank).filter(is_plain_word).count();
    let cells = Cells::of(line);
    // A row may have a column of notes.
    let is_row = cells.clone().nth(2).is_some_and(is_number)
        || cells.separator != ' '
            && separator_in(neighbour) == Some(cells.separator)
            && cells.clone().count() == Cells::of(neighbour).count()
            && cells.clone().count() > 2;
    plain_words >= if text.trim_end_matches(')').ends_with(['.', '?', '!', ':']) { 3 } else { 6 }
        && !text.contains('\t')
        && !has_arrow(text)
        && !is_row
}
