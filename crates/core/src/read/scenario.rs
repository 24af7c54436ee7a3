//! The `.scen` files of the Moving AI benchmarks: queries on one map, each with its published length.

use super::ReadCause;
use super::cells::{Cells, without_quotes};
use super::text::{Line, Lines, is_blank, is_one_of, number, split_before};
use crate::{Cost, Error, Map, NodeId};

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

/// The lines after `version 1`, which a title may precede.
fn after_version(text: &str) -> Option<Lines<'_>> {
    let mut lines = Lines::of(text).ok()?;
    let is_version = |line: Line<'_>| is_one_of(split_before(line.text, is_blank).0, "version");
    let has_version = lines.by_ref().take(2).any(is_version);
    // «Version 2» may as well be a map's title, but no map's row has a number and then a name.
    let mut are_numbers = Cells::of(lines.peek()?.text).map(|cell| number(without_quotes(cell)).is_some());
    (has_version && are_numbers.next()? && !are_numbers.next()?).then_some(lines)
}

/// Whether the text begins as a scenario does.
pub fn is_scenario(text: &str) -> bool {
    after_version(text).is_some()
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
        return Err(ReadCause::ScenarioMap { cols, rows }.at(line.number, ""));
    }
    let cell = |x, y| match (whole(x)?, whole(y)?) {
        (x, y) if x < cols && y < rows => Ok(y * cols + x),
        _ => Err(unreadable()),
    };
    let (start, goal) = (cell(start_x, start_y)?, cell(goal_x, goal_y)?);
    let length = number(length).filter(|&length| length >= Cost::ZERO).ok_or_else(unreadable)?;
    Ok(ScenarioRow { line: line.number, start, goal, length: (length > Cost::ZERO || start == goal).then_some(length) })
}
