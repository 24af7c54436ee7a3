//! The `.scen` files of the Moving AI benchmarks: queries on one map, each with its published length.

use astar_core::{Cost, Error, Map, NodeId, ReadCause};

use crate::own::statement::is_comment;
use crate::text::{Cells, Line, Lines, is_blank, is_one_of, number, without_quotes, words};

/// One query.
pub struct ScenarioRow {
    /// Its line in the file.
    pub line: u32,
    /// The first cell.
    pub start: NodeId,
    /// The last cell.
    pub goal: NodeId,
    /// Absent where the file says that there is no path.
    pub length: Option<Cost>,
}

/// The lines after `version 1`, which a title and comments may precede.
fn after_version(text: &str) -> Option<Lines<'_>> {
    let mut lines = Lines::of(text).ok()?;
    let is_version = |line: Line<'_>| words(line.text, is_blank).take(1).any(|word| is_one_of(word, &["version"]));
    let has_version = lines.by_ref().filter(|line| !is_comment(line.text)).take(2).any(is_version);
    // «Version 2» may as well be a map's title, but no map's row has a number and then a name.
    let mut are_numbers = Cells::of(lines.peek()?.text).map(|cell| number(without_quotes(cell)).is_some());
    (has_version && are_numbers.next()? && !are_numbers.next()?).then_some(lines)
}

/// Whether the text begins as a scenario does.
pub fn is_scenario(text: &str) -> bool {
    after_version(text).is_some()
}

/// The file of the map that the scenario's first row is for, without its folders.
pub fn scenario_map_name(text: &str) -> Option<String> {
    after_version(text)?.next().map(|line| map_name(line.text))
}

fn map_name(row: &str) -> String {
    let cells: Vec<&str> = Cells::of(row).take(32).map(without_quotes).collect();
    let path = cells.get(1..cells.len().saturating_sub(7)).unwrap_or_default().join(" ");
    path.rsplit(['/', '\\']).next().unwrap_or_default().into()
}

/// Every row, checked against the map.
pub fn read_scenario(text: &str, map: &Map) -> Result<Vec<ScenarioRow>, Error> {
    after_version(text).ok_or_else(|| ReadCause::ScenarioRow.overall())?.map(|line| read_row(line, map)).collect()
}

fn read_row(line: Line<'_>, map: &Map) -> Result<ScenarioRow, Error> {
    let unreadable = || ReadCause::ScenarioRow.at(line.number, line.text);
    let cells: Vec<&str> = Cells::of(line.text).take(32).map(without_quotes).collect();
    // Counted from the end, since the map's name may have spaces.
    let [_, _, .., cols, rows, start_x, start_y, goal_x, goal_y, length] = cells[..] else { return Err(unreadable()) };
    let whole = |cell: &str| cell.parse::<u32>().map_err(|_| unreadable());
    let (cols, rows) = (whole(cols)?, whole(rows)?);
    if (cols, rows) != (map.cols(), map.rows()) {
        return Err(ReadCause::ScenarioMap { cols, rows }.at(line.number, &map_name(line.text)));
    }
    let cell = |x, y| match (whole(x)?, whole(y)?) {
        (x, y) if x < cols && y < rows => Ok(y * cols + x),
        _ => Err(unreadable()),
    };
    let (start, goal) = (cell(start_x, start_y)?, cell(goal_x, goal_y)?);
    let length = number(length).filter(|&length| length >= Cost::ZERO).ok_or_else(unreadable)?;
    if length > Cost::ZERO && [start, goal].iter().any(|&end| map.cost(end).is_none()) {
        return Err(ReadCause::ScenarioMountain.at(line.number, &map_name(line.text)));
    }
    Ok(ScenarioRow { line: line.number, start, goal, length: (length > Cost::ZERO || start == goal).then_some(length) })
}
