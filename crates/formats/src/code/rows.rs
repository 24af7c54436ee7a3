//! A list of lists, of strings or of records, as a table.

use astar_core::ReadCause;

use super::adjacency;
use super::program::{Literal, Program, scalar};
use crate::found::{Attempts, Fit, ReadingKind, ReadingProblem, TextFormat, each};
use crate::own::candidates;
use crate::table::{Origin, edges};
use crate::text::{Line, Row, even_width, is_one_of, trim, width};
use crate::values::{Group, Value};
use crate::{columns, plain, table};

/// `[(0, 1), (1, 0), (0, -1), (-1, 0)]` stands beside nearly every map.
pub fn are_directions(literal: &Literal<'_>) -> bool {
    let steps = || literal.group.items.iter().map(|item| item.group().map(|step| &step.items[..]));
    let is_unit = |value: &Value<'_>| matches!(value.text(), Some("-1" | "0" | "1"));
    matches!(literal.group.items.len(), 4 | 8)
        && steps().all(|step| matches!(step, Some([row, col] | [row, col, _]) if is_unit(row) && is_unit(col)))
        && steps().flatten().any(|step| step[0].text() == Some("-1") && step[1].text() == Some("0"))
        && steps().flatten().any(|step| step[0].text() == Some("0") && step[1].text() == Some("-1"))
}

pub fn read(list: &Group<'_>, program: &Program<'_>) -> Attempts {
    match list.items.first().map(Value::group) {
        Some(Some(first)) if first.is_dict() => records(list, program),
        Some(Some(_)) if has_pairs(list) => Ok(adjacency::read_list(list, program).into()),
        Some(Some(_)) => lists(list, program),
        _ => strings(list),
    }
    .unwrap_or_else(|problem| Err(problem).into())
}

/// `[[(1, 4), (2, 1)], [(2, 3)], []]`
fn has_pairs(list: &Group<'_>) -> bool {
    let first = list.items.iter().filter_map(Value::group).find_map(|row| row.items.first());
    first.is_some_and(|first| first.group().is_some())
}

fn strings(list: &Group<'_>) -> Result<Attempts, ReadingProblem> {
    if list.items.len() < 2 || list.items.iter().any(|item| matches!(item, Value::Number(_))) {
        return Ok(Attempts::default());
    }
    list.check_closed()?;
    let line = |(number, item): (u32, _)| {
        let raw = Value::text(item).ok_or(ReadingProblem::Brackets { line: list.line })?;
        Ok(Line { number, text: trim(raw), raw })
    };
    let lines: Vec<Line<'_>> = (list.line..).zip(&list.items).map(line).collect::<Result<_, ReadingProblem>>()?;
    Ok(plain::read_rows(&lines))
}

fn lists(list: &Group<'_>, program: &Program<'_>) -> Result<Attempts, ReadingProblem> {
    list.check_closed()?;
    let mut rows = Vec::new();
    for item in &list.items {
        let line = rows.last().map_or(list.line, |row: &Row<'_>| row.line);
        let row = item.group().ok_or_else(|| ReadingProblem::computed(line, &item.hint()))?;
        row.check_closed()?;
        let cells = row.items.iter().map(|value| cell(value, row.line, program)).collect::<Result<_, _>>()?;
        rows.push(Row { line: row.line, cells });
    }
    let mut attempts = letters(&rows);
    attempts.add(table::read(&rows, Origin::Code));
    let are_tuples = attempts.best_fit() != Some(Fit::Likely)
        && list.bracket != '('
        && list.items[0].group().is_some_and(|row| row.bracket == '(');
    for candidate in attempts.candidates.iter_mut().filter(|_| are_tuples) {
        match candidate.kind() {
            ReadingKind::Graph if candidate.fit == Fit::Possible => candidate.fit = Fit::Likely,
            // Short tuples are more often cells or edges than rows.
            ReadingKind::Map if width(&rows) <= 3 => candidate.is_doubtful = true,
            _ => {}
        }
    }
    if even_width(&rows).is_err() && attempts.candidates.is_empty() {
        let neighbours = each(adjacency::read_list(list, program), |graph| graph.fit = Fit::Unlikely);
        attempts.add(neighbours.or(Ok(Vec::new())));
    }
    Ok(attempts)
}

/// `[[".", "f"], ["#", "."]]`
fn letters(rows: &[Row<'_>]) -> Attempts {
    if !rows.iter().flat_map(|row| &row.cells).all(|cell| cell.len() == 1 && ".#fsr".contains(cell)) {
        return Attempts::default();
    }
    let joined: Vec<String> = rows.iter().map(|row| row.cells.concat()).collect();
    candidates::map(&joined.join("\n"), TextFormat::Letters).or(Ok(Vec::new())).into()
}

/// `[{"from": "a", "to": "b", "weight": 3}]`: the keys are a table's header.
fn records(list: &Group<'_>, program: &Program<'_>) -> Result<Attempts, ReadingProblem> {
    let mut header = Row { line: list.line, cells: Vec::new() };
    for pair in list.items.iter().filter_map(record).flat_map(Group::pairs) {
        let key = pair.key.text().filter(|key| !header.cells.contains(key) && header.cells.len() < 32);
        header.cells.extend(key);
    }
    if !columns::is_header(&header) {
        return Ok(adjacency::read_list(list, program).or(Ok(Vec::new())).into());
    }
    list.check_closed()?;
    let mut rows = vec![header.clone()];
    for item in &list.items {
        let record = record(item).ok_or_else(|| ReadingProblem::computed(list.line, &item.hint()))?;
        record.check_closed()?;
        if let Some(stray) = record.items.iter().find(|item| item.pair().is_none()) {
            return Err(ReadingProblem::computed(record.line, &stray.hint()));
        }
        let field = |name: &&str| {
            let value = record.field(|key| key == *name).filter(|value| !matches!(value, Value::Word("null" | "None")));
            value.and_then(|value| scalar(value, program)).unwrap_or("")
        };
        rows.push(Row { line: record.line, cells: header.cells.iter().map(field).collect() });
    }
    Ok(edges::read(&rows).into())
}

/// Some libraries keep each record under the key `data`.
fn record<'a>(item: &'a Value<'a>) -> Option<&'a Group<'a>> {
    let group = item.group()?;
    let inner = group.field(|key| key == "data").and_then(Value::group);
    Some(inner.filter(|inner| inner.field(|key| is_one_of(key, columns::FROM)).is_some()).unwrap_or(group))
}

fn cell<'a>(value: &'a Value<'_>, line: u32, program: &'a Program<'_>) -> Result<&'a str, ReadingProblem> {
    match scalar(value, program) {
        Some(text) => Ok(trim(text)),
        None if matches!(value, Value::Other("")) => Err(ReadCause::EmptyCell.at(line, "").into()),
        None if matches!(value, Value::Group(_)) => Err(ReadingProblem::Brackets { line }),
        None => Err(ReadingProblem::computed(line, &value.hint())),
    }
}
