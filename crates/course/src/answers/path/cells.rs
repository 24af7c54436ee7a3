//! The ways to read a printed path on a map: pairs in either order, cell numbers, or moves.

use astar_core::{Map, NodeId};
use serde::Serialize;
use tsify::Tsify;

use crate::answers::nodes::Stop;
use crate::answers::number::is_among;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum PathNotation {
    Pairs { row_first: bool, counted_from: u32 },
    CellNumbers { counted_from: u32 },
    Moves,
    Names,
}

/// Each move's names, and its step in rows and columns.
const MOVES: [(&str, (i64, i64)); 4] = [
    ("u n ↑ up north вверх", (-1, 0)),
    ("d s ↓ down south вниз", (1, 0)),
    ("l w ← left west влево", (0, -1)),
    ("r e → right east вправо", (0, 1)),
];

pub fn readings(text: &str, map: &Map, start: NodeId) -> Vec<(Vec<Stop>, PathNotation)> {
    let text = text.replace("np.int64(", "<").replace("np.int32(", "<");
    let ends_group = |symbol| "]}\n".contains(symbol) || symbol == ')' && !text.contains('<');
    let Some(groups) = text.split(ends_group).map(integers).collect::<Option<Vec<_>>>() else { return Vec::new() };
    let groups: Vec<Vec<i64>> = groups.into_iter().filter(|group| !group.is_empty()).collect();
    let numbers = groups.concat();
    if numbers.is_empty() {
        return moves(&text, map, start).into_iter().collect();
    }
    let are_all = |size| groups.len() == 1 || groups.iter().all(|group| group.len() == size);
    let mut readings = Vec::new();
    let names_x_first = text
        .split(|symbol: char| !symbol.is_alphabetic())
        .find(|word| is_among(word, "x y row col"))
        .is_some_and(|word| is_among(word, "x col"));
    for counted_from in [0, 1] {
        let base = i64::from(counted_from);
        for row_first in [!names_x_first, names_x_first].into_iter().filter(|_| are_all(2) && numbers.len() % 2 == 0) {
            let stop = |pair: &[i64]| {
                let (row, col) = if row_first { (pair[0], pair[1]) } else { (pair[1], pair[0]) };
                cell(map, row - base, col - base).ok_or_else(|| format!("({}, {})", pair[0], pair[1]))
            };
            readings.push((numbers.chunks(2).map(stop).collect(), PathNotation::Pairs { row_first, counted_from }));
        }
        if are_all(1) {
            let stop = |&number: &i64| {
                let cell = NodeId::try_from(number - base).ok().filter(|&cell| (cell as usize) < map.cell_count());
                cell.ok_or_else(|| number.to_string())
            };
            readings.push((numbers.iter().map(stop).collect(), PathNotation::CellNumbers { counted_from }));
        }
    }
    readings
}

fn cell(map: &Map, row: i64, col: i64) -> Option<NodeId> {
    let is_inside = (0..i64::from(map.rows())).contains(&row) && (0..i64::from(map.cols())).contains(&col);
    is_inside.then(|| row as NodeId * map.cols() + col as NodeId)
}

/// A dash is a minus only after a bracket or a comma. `None` if a number is not whole.
fn integers(text: &str) -> Option<Vec<i64>> {
    let mut numbers = Vec::new();
    let mut rest = text;
    while let Some(start) = rest.find(|symbol: char| symbol.is_ascii_digit()) {
        let (before, digits) = rest.split_at(start);
        let (digits, after) = digits
            .split_at(digits.find(|symbol: char| !symbol.is_ascii_digit() && symbol != '.').unwrap_or(digits.len()));
        let (whole, fraction) = digits.split_once('.').unwrap_or((digits, ""));
        let value = i64::from(whole.parse::<u32>().ok().filter(|_| fraction.bytes().all(|digit| digit == b'0'))?);
        let is_negative = before.strip_suffix('-').is_some_and(|before| before.trim_end().ends_with(['(', '[', ',']));
        numbers.push(if is_negative { -value } else { value });
        rest = after;
    }
    Some(numbers)
}

/// `RRDD`, or `right, down`.
fn moves(text: &str, map: &Map, start: NodeId) -> Option<(Vec<Stop>, PathNotation)> {
    let step = |word: &str| MOVES.iter().find(|(names, _)| is_among(word, names)).map(|&(_, step)| step);
    let mut steps = Vec::new();
    for word in
        text.split(|symbol: char| !symbol.is_alphabetic() && !"↑↓←→#.".contains(symbol)).filter(|word| !word.is_empty())
    {
        match step(word) {
            Some(step) => steps.push(step),
            // In small letters, `rrs` is a row of a map.
            None if word.contains(['s', 'r']) && !word.contains(['d', 'u', 'l']) => return None,
            None => steps.extend(word.split_inclusive(|_| true).map(step).collect::<Option<Vec<_>>>()?),
        }
    }
    let (row, col) = map.position(start);
    let places = steps.iter().scan((i64::from(row), i64::from(col)), |place, step| {
        *place = (place.0 + step.0, place.1 + step.1);
        Some(cell(map, place.0, place.1).ok_or_else(|| format!("({}, {})", place.0, place.1)))
    });
    let stops: Vec<Stop> = [Ok(start)].into_iter().chain(places).collect();
    (stops.len() > 1).then_some((stops, PathNotation::Moves))
}
