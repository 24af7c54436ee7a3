//! A Python or JSON list of rows: `karta = [[1, 3], [0, 1]]`, `[".f", "#."]`, or what `print` makes of one.

use astar_core::{Error, ReadCause};

use super::map_rows::{MapRows, TOO_LARGE};
use crate::found::ReadingProblem;
use crate::text::{Lines, is_blank, is_letter, is_number, trim, with_line_feeds};
use crate::values;
use crate::values::{Group, Value};

pub fn starts_here(line: &str) -> bool {
    let value = without_assignment(line);
    let content = value.trim_start_matches(|symbol| matches!(symbol, '[' | '(') || is_blank(symbol));
    value.is_empty() || value.starts_with("[[") || value.starts_with(['[', '(']) && !content.starts_with(is_letter)
}

/// Drops `karta =` and `np.array`.
fn without_assignment(line: &str) -> &str {
    let is_target = |target: &str| target.starts_with(|symbol| is_letter(symbol) || symbol == '_');
    let value = line.split_once('=').filter(|(target, _)| is_target(target)).map_or(line, |(_, value)| trim(value));
    value.find('(').filter(|&bracket| value[..bracket].ends_with("array")).map_or(value, |bracket| &value[bracket..])
}

pub fn read(mut lines: Lines<'_>, rows: &mut MapRows) -> Result<(), Error> {
    let Some(first) = lines.next() else { return Ok(()) };
    // Each line stays where it was, so that a refusal names the right one.
    let above = "\n".repeat(first.number as usize - 1);
    let text = with_line_feeds(&[&above, without_assignment(first.text), "\n", lines.rest].concat());
    // Within a list a plus is an operation, but for one that begins a cell.
    let text = ["[", "(", ",", ", "].iter().fold(text, |text, before| text.replace(&format!("{before}+"), before));
    let whole = values::parse(&text).map_err(|problem| match problem {
        ReadingProblem::Brackets { line } | ReadingProblem::TooDeep { line } => ReadCause::BrokenList.at(line, ""),
        _ => TOO_LARGE,
    })?;
    read_list(&whole, true, rows)
}

/// A list holds rows or cells. Strings are rows only in the outermost list.
fn read_list(list: &Group<'_>, is_outermost: bool, rows: &mut MapRows) -> Result<(), Error> {
    let broken = |value: &Value<'_>| ReadCause::BrokenList.at(list.line, &value.hint());
    if let Some(line) = list.broken_at.or((list.has_semicolons && list.bracket != ' ').then_some(list.line)) {
        return Err(ReadCause::BrokenList.at(line, ""));
    }
    if let Some(Value::Group(_)) = list.items.first() {
        let only_wraps = list.bracket != '[' && list.items.len() == 1;
        return list.items.iter().try_for_each(|item| match item {
            Value::Group(inner) => read_list(inner, is_outermost && only_wraps, rows),
            other => Err(broken(other)),
        });
    }
    let strings_are_rows = is_outermost && matches!(list.items.first(), Some(Value::Quoted(_)));
    for item in &list.items {
        match item {
            Value::Quoted(text) if strings_are_rows => {
                rows.push_letters(text, list.line)?;
                rows.end_row(list.line)?;
            }
            _ if strings_are_rows => return Err(broken(item)),
            Value::Quoted(text) if !is_number(text) => rows.push_letters(text, list.line)?,
            Value::Quoted(text) => rows.push_number(text, list.line)?,
            Value::Number(text) | Value::Word(text) => rows.push_number(text, list.line)?,
            Value::Other("") => return Err(ReadCause::EmptyCell.at(list.line, "")),
            _ => return Err(broken(item)),
        }
    }
    if strings_are_rows { Ok(()) } else { rows.end_row(list.line) }
}
