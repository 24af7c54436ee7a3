//! What people call the columns of a table of edges or of places.

use crate::text::{Row, is_number, is_one_of, words};

pub const FROM: &[&str] = &[
    "from",
    "source",
    "src",
    "start",
    "origin",
    "u",
    "tail",
    "откуда",
    "из",
    "от",
    "начало",
    "начальная",
    "начальный",
    "отправление",
    "отправления",
    "источник",
];
pub const TO: &[&str] = &[
    "to",
    "target",
    "dst",
    "dest",
    "destination",
    "end",
    "v",
    "head",
    "куда",
    "в",
    "до",
    "конец",
    "конечная",
    "конечный",
    "назначение",
    "назначения",
    "прибытие",
    "прибытия",
];
pub const WEIGHT: &[&str] = &[
    "weight",
    "cost",
    "length",
    "len",
    "distance",
    "dist",
    "time",
    "price",
    "value",
    "km",
    "w",
    "вес",
    "цена",
    "стоимость",
    "длина",
    "расстояние",
    "протяжённость",
    "протяженность",
    "время",
    "км",
];
pub const ROW_NUMBER: &[&str] = &["", "№", "#", "id", "n", "no", "index", "номер", "п", "unnamed"];
pub const DIRECTION: &[&str] = &["oneway", "directed", "type", "односторонняя", "одностороннее"];
pub const ONE_WAY: &[&str] = &["1", "true", "yes", "да", "истина", "directed"];
pub const TWO_WAY: &[&str] = &["0", "false", "no", "нет", "ложь", "undirected", ""];
const LATITUDE: &[&str] = &["lat", "latitude", "широта"];
const LONGITUDE: &[&str] = &["lon", "lng", "long", "longitude", "долгота"];
const PLACE: &[&str] =
    &["id", "name", "node", "vertex", "city", "label", "имя", "название", "вершина", "город", "пункт", "№", "номер"];
pub const TOTAL: &[&str] = &["total", "итого", "всего", "сумма"];

/// Whether a column's name is one of these words or has one in it, as «Длина, км» and `from_id` do.
pub fn is_called(name: &str, known: &[&str]) -> bool {
    // «Время в пути» does not say where to.
    let is_telling = |word: &&str| word.chars().nth(1).is_some();
    is_one_of(name, known)
        || words(name, |symbol| !symbol.is_alphabetic()).filter(is_telling).any(|word| is_one_of(word, known))
}

/// The columns of from and to, by their names.
pub(crate) fn named_ends(header: &Row<'_>) -> Option<[usize; 2]> {
    let column = |known| header.cells.iter().position(|name| is_called(name, known) && !is_called(name, WEIGHT));
    Some([column(FROM)?, column(TO)?]).filter(|[from, to]| from != to)
}

/// Whether the row names the columns of from and to, and is not a list of vertices that has a u and a v.
pub(crate) fn is_header(row: &Row<'_>) -> bool {
    let is_long = |column: &usize| row.cell(*column).chars().nth(1).is_some();
    let is_telling = |ends: [usize; 2]| ends.iter().any(is_long) || row.cells.len() <= 3 && !row.cells.contains(&"");
    row.cells.len() <= 64 && !row.cells.iter().any(|cell| is_number(cell)) && named_ends(row).is_some_and(is_telling)
}

/// `id, lat, lon` or `name, x, y`.
pub(crate) fn names_places(header: &Row<'_>) -> bool {
    let has = |known: &[&str]| header.cells.iter().take(64).any(|name| is_called(name, known));
    has(LATITUDE) && has(LONGITUDE)
        || has(&["x", "х"]) && has(&["y", "у"]) && (has(PLACE) || has(&["osmid"]) || header.cells.len() == 2)
}
