//! A table of h that stands beside a graph in a program.

use astar_core::Graph;

use super::adjacency::name;
use super::program::{Literal, Program, scalar};
use crate::estimates;
use crate::found::{Candidate, Found, ReadingProblem, World};
use crate::text::{excerpt, given_number, is_number, is_one_of, single_spaced};
use crate::values::{Group, Value};

const ESTIMATE_WORDS: &[&str] = &["heur", "estim", "straight", "sld", "ocen", "evr", "эврист", "оцен"];
/// A search's own tables, which are not h whatever their keys.
const OTHER_TABLES: &[&str] =
    &["g", "f", "dist", "distances", "cost", "costs", "g_score", "f_score", "visited", "index"];
const POSITION_WORDS: &[&str] = &["pos", "coord", "location", "коорд"];

fn is_called_h(name: &str) -> bool {
    let name = name.to_lowercase();
    name.split(|symbol: char| !symbol.is_alphabetic()).any(|word| word == "h")
        || ESTIMATE_WORDS.iter().any(|word| name.contains(word))
}

/// Whether a dict gives each vertex an h or a position, and so is no graph.
pub fn is_about_vertices(Literal { name, group }: &Literal<'_>) -> bool {
    let name = name.as_deref().unwrap_or_default().to_lowercase();
    let is_point = |value: &Value<'_>| {
        matches!(value.group().map(|point| &point.items[..]), Some([Value::Number(_), Value::Number(_)]))
    };
    let has_points = group.pairs().all(|pair| is_point(&pair.value) && !pair.key.text().is_some_and(is_number));
    group.is_dict() && (has_points || is_called_h(&name) || POSITION_WORDS.iter().any(|word| name.contains(word)))
}

/// Gives each graph its h. Several tables make as many readings, unless only one is called h.
pub fn add(candidates: Vec<Candidate>, program: &Program<'_>) -> Found {
    let mut found = Vec::new();
    for candidate in candidates {
        let World::Graph(graph) = &candidate.world else {
            found.push(candidate);
            continue;
        };
        let mut tables: Vec<Table<'_>> =
            program.literals.iter().take(50).filter_map(|literal| Table::of(literal, graph, program)).collect();
        if tables.iter().any(|table| table.is_called_h) {
            tables.retain(|table| table.is_called_h);
        }
        for table in tables.iter().take(3) {
            found.push(table.apply(candidate.clone())?);
        }
        if tables.is_empty() {
            found.push(candidate);
        }
    }
    Ok(found)
}

struct Table<'a> {
    literal: &'a Literal<'a>,
    is_called_h: bool,
    /// A vertex, its h as written, and the line.
    entries: Vec<(String, &'a str, u32)>,
}

impl<'a> Table<'a> {
    fn of(literal: &'a Literal<'a>, graph: &Graph, program: &'a Program<'_>) -> Option<Table<'a>> {
        let (group, variable) = (&literal.group, literal.name.as_deref().unwrap_or_default());
        let records =
            group.items.first().and_then(Value::group).is_some_and(|first| first.field(is_called_h).is_some());
        let is_called_h = is_called_h(variable) || records;
        let is_fit = is_called_h || group.is_dict() && !is_one_of(variable, OTHER_TABLES);
        if !is_fit || group.items.len() > 2 * astar_core::limits::VERTICES {
            return None;
        }
        let written = (0..).zip(&group.items).map(|(index, item)| entry(index, item, group, graph));
        let written: Vec<_> = written.collect::<Option<_>>()?;
        let known = written.into_iter().filter(|(vertex, ..)| graph.find(&single_spaced(vertex)).is_some());
        let entries: Vec<_> =
            known.map(|(vertex, h, line)| Some((vertex, scalar(h, program)?, line))).collect::<Option<_>>()?;
        let is_full = 2 * entries.len() > graph.vertices().len() && entries.iter().all(|(_, h, _)| is_number(h));
        (is_full || is_called_h && !entries.is_empty()).then_some(Table { literal, is_called_h, entries })
    }

    fn apply(&self, mut candidate: Candidate) -> Result<Candidate, ReadingProblem> {
        self.literal.group.check_closed()?;
        let estimate = |(vertex, h, line): &(String, &str, u32)| Ok((vertex.clone(), given_number(h, *line)?));
        let values = self.entries.iter().map(estimate).collect::<Result<Vec<_>, ReadingProblem>>()?;
        estimates::apply(&mut candidate, &values, self.literal.name.as_deref().map(excerpt))?;
        Ok(candidate)
    }
}

/// `"a": 5`, `{"id": "a", "h": 5}`, or the next number of a list.
fn entry<'a>(
    index: usize,
    item: &'a Value<'a>,
    table: &Group<'_>,
    graph: &Graph,
) -> Option<(String, &'a Value<'a>, u32)> {
    match (item.pair(), item.group()) {
        (Some(pair), _) => Some((name(&pair.key)?, &pair.value, pair.line)),
        (_, Some(record)) => {
            let vertex = record.field(|key| is_one_of(key, &["id", "name", "label", "имя"]))?;
            Some((name(vertex)?, record.field(is_called_h)?, record.line))
        }
        _ => {
            let first = usize::from(graph.find("0").is_none() && table.items.len() == graph.vertices().len());
            Some(((first + index).to_string(), item, table.line))
        }
    }
}
