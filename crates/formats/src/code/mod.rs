//! Data inside a program or a JSON file. The code is never run: only what is written out is read.

mod adjacency;
mod changes;
mod end_names;
mod estimates;
mod program;
mod rows;

use std::cmp::Reverse;

use crate::found::{Assumption, Attempts, Candidate, Fit, ReadingKind, ReadingProblem};
use crate::text::tokens::tokens;
use crate::text::tokens::{Kind, Token};
use crate::text::{excerpt, words};
use crate::values::{Group, Value};
use crate::{ends, plain, values};
use program::{Literal, Program};

/// More literals than this are not told apart by eye anyway.
const MOST_LITERALS: usize = 4;
const MAP_NAMES: &[&str] =
    &["grid", "maze", "map", "field", "board", "walls", "karta", "pole", "карта", "поле", "лабиринт"];
const GRAPH_NAMES: &[&str] =
    &["graph", "adj", "edge", "road", "graf", "smezh", "rebra", "граф", "рёбра", "ребра", "смеж"];

/// Whether a literal begins somewhere near the top. Brackets in `B(3)`, `start (0, 0)` or a title are not one.
pub fn resembles(text: &str) -> bool {
    let first: Vec<Token<'_>> = tokens(text).take(20_000).collect();
    first.windows(2).enumerate().any(|(index, pair)| {
        let (token, next) = (pair[0], pair[1]);
        let before = index.checked_sub(1).map(|index| first[index]).filter(|before| before.line == token.line);
        match (token.kind, next.kind) {
            (Kind::Open, Kind::Open | Kind::Quoted) | (Kind::Equals, Kind::LongQuoted) => true,
            (Kind::Open, Kind::Word | Kind::Number) if token.text == "{" => true,
            (Kind::Open, Kind::Number) => before.is_none_or(|before| token.text == "[" && before.kind != Kind::Word),
            (Kind::Equals, Kind::Open) => next.text != "(",
            (Kind::Word, Kind::Open) => {
                ["dict", "vec!", "dge", "Arc", "_arc", "Of"].iter().any(|name| token.text.ends_with(name))
            }
            _ => false,
        }
    })
}

pub fn read(text: &str) -> Attempts {
    let program = match values::parse(text) {
        Ok(whole) => Program::of(whole),
        Err(problem) => return Err(problem).into(),
    };
    if program.has_too_many {
        return Err(ReadingProblem::too_large()).into();
    }
    let mut attempts = read_literals(&program);
    for (name, drawing) in program.drawings.iter().take(MOST_LITERALS) {
        if attempts.candidates.is_empty() && name.is_some() {
            let mut found = plain::read(drawing);
            found.assume(&[Assumption::Literal { name: name.as_deref().map(excerpt) }]);
            attempts.add(found);
        }
    }
    prefer_direction(&mut attempts, text);
    attempts.candidates.iter_mut().for_each(|candidate| changes::doubt_if_changed(candidate, text));
    attempts.candidates = match estimates::add(attempts.candidates, &program) {
        Ok(candidates) => candidates,
        Err(problem) => return Err(problem).into(),
    };
    ends::place_if_known(&mut attempts, program.ends.named(text.contains("[y][x]")));
    if attempts.candidates.is_empty() {
        attempts.add(Err(ReadingProblem::NoLiteral));
    }
    attempts
}

/// The largest literal is the data. One of half its size may as well be; a smaller one is unlikely to.
fn read_literals(program: &Program<'_>) -> Attempts {
    let is_data = |literal: &&Literal<'_>| !estimates::is_about_vertices(literal) && !rows::are_directions(literal);
    let mut literals: Vec<_> =
        program.literals.iter().filter(is_data).map(|literal| (size(&literal.group), literal)).collect();
    literals.sort_by_key(|&(size, _)| Reverse(size));
    let mut attempts = Attempts::default();
    let mut largest = None;
    for (size, literal) in literals.into_iter().take_while(|&(size, _)| size > 0).take(2 * MOST_LITERALS) {
        let mut found = if literal.group.is_dict() {
            adjacency::read_dict(&literal.group, program).into()
        } else {
            rows::read(&literal.group, program)
        };
        if found.candidates.is_empty() && found.refusal.is_none() {
            // Rows that could not be read are still the data, and what is left is not.
            if !literal.group.is_dict()
                && literal
                    .group
                    .items
                    .iter()
                    .all(|row| row.group().is_some_and(|row| !row.is_dict() && row.items.len() > 2))
            {
                largest.get_or_insert(size);
            }
            continue;
        }
        let is_minor =
            attempts.refusal.is_some() && attempts.candidates.is_empty() || 2 * size < *largest.get_or_insert(size);
        let hinted = literal.name.as_deref().and_then(kind_called).filter(|_| found.best_fit() != Some(Fit::Likely));
        for candidate in &mut found.candidates {
            candidate.fit = match candidate.fit {
                _ if is_minor => Fit::Unlikely,
                Fit::Possible if Some(candidate.kind()) == hinted => Fit::Likely,
                fit => fit,
            };
        }
        if literal.name.is_some() || program.literals.len() > 1 {
            found.assume(&[Assumption::Literal { name: literal.name.as_deref().map(excerpt) }]);
        }
        found.refusal = found.refusal.filter(|_| attempts.candidates.is_empty());
        attempts.add(found);
    }
    attempts
}

/// How many numbers and strings it has; a string that may be a map's row counts by its length.
fn size(group: &Group<'_>) -> usize {
    fn of(value: &Value<'_>) -> usize {
        match value {
            Value::Quoted(text) if !text.contains(char::is_lowercase) => text.len(),
            Value::Pair(pair) => 1 + of(&pair.value),
            Value::Other(_) => 0,
            _ => value.group().map_or(1, size),
        }
    }
    group.items.iter().map(of).sum()
}

fn kind_called(name: &str) -> Option<ReadingKind> {
    let name = name.to_lowercase();
    let has = |parts: &[&str]| parts.iter().any(|part| name.contains(part));
    match (has(MAP_NAMES), has(GRAPH_NAMES)) {
        (true, false) => Some(ReadingKind::Map),
        (false, true) => Some(ReadingKind::Graph),
        _ => None,
    }
}

/// `nx.DiGraph()`, `nx.Graph()` and `UndirectedGraph(…)` tell which way the edges go.
fn prefer_direction(attempts: &mut Attempts, text: &str) {
    let Some(best) = attempts.best_fit().filter(|_| attempts.has(ReadingKind::Graph)) else { return };
    let names = || words(text, |symbol| !symbol.is_alphanumeric() && symbol != '.');
    let is_one_way = names().any(|name| name.ends_with("DiGraph") || name == "DirectedGraph");
    let is_two_way = names().any(|name| ["nx.Graph", "networkx.Graph", "UndirectedGraph"].contains(&name));
    let is_stated = |graph: &Candidate| graph.assumptions.contains(&Assumption::TwoWay) == is_two_way;
    let mut graphs = attempts.candidates.iter_mut().filter(|candidate| candidate.kind() == ReadingKind::Graph);
    if is_one_way != is_two_way
        && let (Some(first), Some(second)) = (graphs.next(), graphs.next())
        && is_stated(first) != is_stated(second)
    {
        for graph in [first, second] {
            graph.fit = if is_stated(graph) && best != Fit::Unlikely { Fit::Likely } else { Fit::Unlikely };
        }
    }
}
