//! A vertex and its neighbours on each line: `A: B 3, C 4`, `1: 2(3) 4(5)`, `A -> B, C`, or one road, `A - B 5`.

use astar_core::ReadCause;

use crate::columns;
use crate::found::{Direction, Fit, Found, GraphBuilder, TextFormat};
use crate::text::{Line, is_blank, is_infinity, is_name, is_number, is_one_of, trim, weight, whole_number, words};

const LONGEST_LINE: usize = 64 << 10;
const ARROWS: [&str; 3] = ["-->", "->", "→"];
const DASHES: [&str; 6] = ["<->", "--", "—", "–", " - ", "-"];

pub fn has_colon(line: &str) -> bool {
    line.len() <= LONGEST_LINE && line.contains(':')
}

/// `Москва - Тверь 180`; between numbers a dash is a matrix's "no edge".
pub fn has_dash(line: &str) -> bool {
    let road = [" - ", " – ", " — "].iter().find_map(|dash| line.split_once(dash));
    line.len() <= LONGEST_LINE && road.is_some_and(|(from, to)| is_name(from) && to.starts_with(char::is_alphabetic))
}

pub fn read(lines: &[Line<'_>]) -> Found {
    let split_all = |signs: &[&str]| lines.iter().map(|line| split(line.text, signs)).collect::<Option<Vec<_>>>();
    let Some((sign, lists)) = [&ARROWS[..], &[":"], &DASHES]
        .into_iter()
        .filter_map(|signs| Some((signs[0], split_all(signs)?)))
        .find(|(sign, lists)| *sign != ":" || !are_roads(lists))
    else {
        return Ok(Vec::new());
    };
    let are_numbered = lists.iter().all(|(vertex, _)| whole_number(vertex).is_some());
    // In `1: 2 3 4` every number is a neighbour.
    let has_pairs = sign != ":"
        || lists.iter().any(|(_, rest)| {
            rest.contains(['(', ':', '='])
                || rest.contains(", ") && rest.split(", ").all(|item| trim(item).contains(' '))
        });
    let mut builder = GraphBuilder::default();

    let mut is_weighted = None;
    for (line, (vertex, _)) in lines.iter().zip(&lists) {
        builder.vertex(vertex, line.number)?;
    }
    for (line, (vertex, rest)) in lines.iter().zip(&lists) {
        for item in items(rest, are_numbered) {
            let is_known = builder.has(item);
            let neighbours = match () {
                _ if is_known => vec![(item.to_owned(), None)],
                _ if are_numbered => numbered_neighbours(item, has_pairs),
                _ => named_neighbours(item),
            };
            let is_slip = sign != ":" && neighbours.len() > 1 && neighbours.iter().any(|(_, amount)| amount.is_none());
            if is_slip || neighbours.iter().any(|(name, _)| name.is_empty() || name.contains(['<', '>'])) {
                return Ok(Vec::new());
            }
            for (neighbour, amount) in neighbours {
                if *is_weighted.get_or_insert(amount.is_some()) != amount.is_some() {
                    return Err(ReadCause::MissingWeight.at(line.number, &format!("{vertex} → {neighbour}")).into());
                }
                let weight = amount.map(|text| weight(text, line.number)).transpose()?;
                builder.named_edge(vertex, &neighbour, weight, line.number)?;
            }
        }
    }
    match is_weighted {
        None => Ok(Vec::new()),
        Some(_) if sign == DASHES[0] => {
            let says_both = lines.iter().all(|line| DASHES[..2].iter().any(|sign| line.text.contains(sign)));
            let direction = if says_both { Direction::TwoWay } else { builder.listed_direction() };
            builder.finish(TextFormat::EdgeList, Fit::Likely, direction)
        }
        Some(_) => builder.finish(TextFormat::AdjacencyList, Fit::Likely, Direction::OneWay),
    }
}

/// The vertex and what follows the first of these signs that the line has.
fn split<'a>(line: &'a str, signs: &[&str]) -> Option<(&'a str, &'a str)> {
    let (vertex, rest) = signs.iter().find_map(|sign| line.split_once(sign)).filter(|_| line.len() <= LONGEST_LINE)?;
    let is_vertex = is_name(vertex) || whole_number(trim(vertex)).is_some();
    // `a -> b -> c`, or a weight inside the arrow: `a -5-> b`.
    let is_chain = ARROWS.iter().any(|arrow| rest.contains(arrow)) || vertex.contains(" -") && signs[0] != ":";
    (is_vertex && !is_chain && !vertex.contains([';', ',', '\t', '<', '>'])).then(|| (trim(vertex), trim(rest)))
}

/// In `A-B: 5` the colon comes before a weight.
fn are_roads(lists: &[(&str, &str)]) -> bool {
    lists.iter().all(|(vertex, rest)| !is_number(vertex) && is_number(rest))
}

/// Cuts at semicolons and commas. After a name, a comma between digits is a decimal one.
fn items(list: &str, are_numbered: bool) -> impl Iterator<Item = &str> {
    let is_digit = |index: usize| list.as_bytes().get(index).is_some_and(u8::is_ascii_digit);
    let is_decimal = move |index: usize| !are_numbered && is_digit(index.wrapping_sub(1)) && is_digit(index + 1);
    let cuts = list.match_indices([';', ',']).filter(move |&(index, sign)| sign == ";" || !is_decimal(index));
    let mut start = 0;
    let pieces = cuts
        .map(|(index, _)| index)
        .chain([list.len()])
        .map(move |end| &list[std::mem::replace(&mut start, end + 1)..end]);
    pieces.map(trim).filter(|item| !item.is_empty())
}

fn parts(item: &str) -> Vec<&str> {
    let is_gap = |symbol| is_blank(symbol) || "():=".contains(symbol);
    words(item, is_gap).filter(|word| !["-", "–", "—"].contains(word)).collect()
}

fn numbered_neighbours(item: &str, has_pairs: bool) -> Vec<(String, Option<&str>)> {
    let size = if has_pairs { 2 } else { 1 };
    parts(item).chunks(size).map(|pair| (pair[0].to_owned(), pair.get(1).copied())).collect()
}

/// A number ends a name of any length; without numbers, each word is a name.
fn named_neighbours(item: &str) -> Vec<(String, Option<&str>)> {
    let parts = parts(item);
    let is_amount = |part: &str| is_number(part) || is_infinity(part);
    let neighbours = parts.split_inclusive(|part| is_amount(part)).flat_map(|run| match run {
        // `B вес 5`
        [name @ .., word, amount] if is_amount(amount) && !name.is_empty() && is_one_of(word, columns::WEIGHT) => {
            vec![(name.join(" "), Some(*amount))]
        }
        [name @ .., amount] if is_amount(amount) => vec![(name.join(" "), Some(*amount))],
        names => names.iter().map(|&name| (name.to_owned(), None)).collect(),
    });
    neighbours.collect()
}
