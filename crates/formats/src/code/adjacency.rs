//! Each vertex with its neighbours: a dict of dicts, of lists or of pairs, a list of them, or a dict of edges.

use std::collections::HashMap;

use astar_core::{NodeId, ReadCause};

use super::program::{Program, scalar};
use crate::columns;
use crate::found::{
    Assumption, Candidate, Direction, Fit, Found, GraphBuilder, ReadingProblem, TextFormat, World, distinct, each,
};
use crate::text::{excerpt, is_infinity, is_number, is_one_of, weight, whole_number};
use crate::values::{Group, Value};

const TARGET_KEYS: &[&str] = &["to", "node", "target", "vertex", "name", "id", "v", "neighbor", "neighbour", "куда"];

struct Neighbour<'a> {
    line: u32,
    from: NodeId,
    to: String,
    weight: Option<&'a str>,
    /// Written as a pair, whose order is a matter of habit.
    is_pair: bool,
}

pub fn read_dict(dict: &Group<'_>, program: &Program<'_>) -> Found {
    let has_edge_keys = dict.pairs().all(|pair| pair.key.group().is_some() && pair.value.group().is_none());
    if !has_edge_keys && dict.pairs().all(|pair| pair.value.group().is_none()) {
        return Ok(Vec::new());
    }
    let entries = entries(dict)?;
    if has_edge_keys { read_edges(&entries, program) } else { read_entries(&entries, program) }
}

/// The neighbours of vertices 0, 1, …
pub fn read_list(list: &Group<'_>, program: &Program<'_>) -> Found {
    list.check_closed()?;
    let line = |item: &Value<'_>| item.group().map_or(list.line, |group| group.line);
    let entries = list.items.iter().enumerate().map(|(index, item)| Entry {
        line: line(item),
        key: None,
        name: index.to_string(),
        value: item,
    });
    let found = read_entries(&entries.collect::<Vec<_>>(), program)?;
    // A neighbour past the end of the list shows that this is something else.
    let is_closed =
        |graph: &Candidate| matches!(&graph.world, World::Graph(graph) if graph.vertices().len() == list.items.len());
    each(Ok(found.into_iter().filter(is_closed).collect()), |graph| {
        graph.assumptions.push(Assumption::NumberedFrom { first: 0 })
    })
}

struct Entry<'a> {
    line: u32,
    key: Option<&'a Value<'a>>,
    name: String,
    value: &'a Value<'a>,
}

fn entries<'a>(dict: &'a Group<'a>) -> Result<Vec<Entry<'a>>, ReadingProblem> {
    dict.check_closed()?;
    let mut entries: Vec<Entry<'a>> = Vec::new();
    let mut last_set = HashMap::new();
    for item in &dict.items {
        let line = entries.last().map_or(dict.line, |entry| entry.line);
        let pair = item.pair().ok_or_else(|| ReadingProblem::computed(line, &item.hint()))?;
        let name = name(&pair.key).ok_or_else(|| ReadingProblem::computed(pair.line, &item.hint()))?;
        if pair.has_colon {
            last_set.insert(name.clone(), entries.len());
        }
        entries.push(Entry { line: pair.line, key: Some(&pair.key), name, value: &pair.value });
    }
    // As in the program, a key's last value stands.
    let stands = |(at, entry): &(usize, Entry<'a>)| last_set.get(&entry.name).is_none_or(|last| at >= last);
    Ok(entries.into_iter().enumerate().filter(stands).map(|(_, entry)| entry).collect())
}

/// A vertex may be named by a cell's coordinates.
pub fn name(value: &Value<'_>) -> Option<String> {
    match value.group() {
        Some(tuple) => Some(format!("({})", tuple.items.iter().map(name).collect::<Option<Vec<_>>>()?.join(", "))),
        None => value.text().map(String::from),
    }
}

/// `{("a", "b"): 3}`
fn read_edges(entries: &[Entry<'_>], program: &Program<'_>) -> Found {
    let mut builder = GraphBuilder::default();
    for &Entry { line, key, name: ref text, value } in entries {
        let unreadable = || ReadingProblem::Neighbour { line, text: excerpt(text) };
        let Some([from, to]) = key.and_then(Value::group).map(|edge| &edge.items[..]) else { return Err(unreadable()) };
        let ((from, to), amount) = name(from).zip(name(to)).zip(scalar(value, program)).ok_or_else(unreadable)?;
        builder.named_edge(&from, &to, Some(weight(amount, line)?), line)?;
    }
    builder.finish(TextFormat::EdgeList, Fit::Likely, builder.listed_direction())
}

fn read_entries(entries: &[Entry<'_>], program: &Program<'_>) -> Found {
    let mut builder = GraphBuilder::default();
    let ids = entries.iter().map(|entry| builder.vertex(&entry.name, entry.line)).collect::<Result<Vec<_>, _>>()?;
    let (mut neighbours, mut places) = (Vec::new(), HashMap::new());
    for (entry, from) in entries.iter().zip(ids) {
        let Some(list) = entry.value.group() else {
            match entry.value.text() {
                Some(nothing) if is_infinity(nothing) => continue,
                _ => return Err(ReadingProblem::Neighbour { line: entry.line, text: excerpt(&entry.value.hint()) }),
            }
        };
        list.check_closed()?;
        // `"a": ("b", 3)` is one neighbour.
        let is_one = matches!(&list.items[..], [Value::Quoted(_), Value::Number(_)]);
        for item in if is_one { std::slice::from_ref(entry.value) } else { &list.items } {
            let line = item.pair().map_or(list.line, |pair| pair.line);
            let unreadable = || ReadingProblem::Neighbour { line, text: excerpt(&item.hint()) };
            item.group().map_or(Ok(()), Group::check_closed)?;
            let (to, weight, is_pair) = neighbour(item, entry.name.starts_with('('), program).ok_or_else(unreadable)?;
            let next = neighbours.len();
            let place = if list.is_dict() { *places.entry((from, to.clone())).or_insert(next) } else { next };
            neighbours.splice(place..next.min(place + 1), [Neighbour { line, from, to, weight, is_pair }]);
        }
    }
    let count =
        |test: &dyn Fn(&Neighbour<'_>) -> bool| neighbours.iter().filter(|pair| pair.is_pair && test(pair)).count();
    let is_vertex = |text: &str| builder.has(text) || !is_number(text);
    let names_second = count(&|pair| pair.weight.is_some_and(is_vertex));
    let is_weight_first = names_second > count(&|pair| is_vertex(&pair.to))
        && count(&|pair| !is_number(&pair.to)) == 0
        && count(&|pair| pair.weight.is_some_and(|text| is_number(text) && whole_number(text).is_none())) == 0;
    // Among numbers alone, the weights may match the vertices by chance.
    let has_usual_order = !is_weight_first || count(&|pair| !pair.weight.is_some_and(is_number)) == 0;
    let mut found = Vec::new();
    if is_weight_first {
        found =
            each(build(builder.clone(), &neighbours, true), |graph| graph.assumptions.push(Assumption::WeightFirst))?;
    }
    if has_usual_order {
        found.extend(build(builder, &neighbours, false)?);
    }
    Ok(found)
}

/// The name, the weight, and whether they were a pair.
fn neighbour<'a>(
    item: &'a Value<'_>,
    has_cells: bool,
    program: &'a Program<'_>,
) -> Option<(String, Option<&'a str>, bool)> {
    if let Some(pair) = item.pair() {
        let is_bare = pair.value.group().is_some_and(|attributes| attributes.items.is_empty());
        return Some((name(&pair.key)?, if is_bare { None } else { Some(scalar(&pair.value, program)?) }, false));
    }
    let Some(group) = item.group() else { return Some((name(item)?, None, false)) };
    if let Some(target) = group.field(|key| is_one_of(key, TARGET_KEYS)) {
        let weight = group.field(|key| is_one_of(key, columns::WEIGHT));
        return Some((name(target)?, weight.and_then(|weight| scalar(weight, program)), false));
    }
    match &group.items[..] {
        [only @ Value::Pair(_)] => neighbour(only, has_cells, program),
        [first, _] if has_cells && first.group().is_none() => Some((name(item)?, None, false)),
        [first, second] => Some((name(first)?, Some(scalar(second, program)?), true)),
        _ => None,
    }
}

fn build(mut builder: GraphBuilder, neighbours: &[Neighbour<'_>], is_weight_first: bool) -> Found {
    let is_weighted = neighbours.iter().any(|neighbour| neighbour.weight.is_some());
    let mut infinite = Vec::new();
    for &Neighbour { line, from, ref to, weight: amount, is_pair } in neighbours {
        let (to, amount) = match amount {
            Some(second) if is_pair && is_weight_first => (second, Some(to.as_str())),
            None if is_weighted => {
                return Err(ReadCause::MissingWeight.at(line, &format!("→ {to}")).into());
            }
            _ => (to.as_str(), amount),
        };
        let target = builder.vertex(to, line)?;
        // NaN is not a missing way but a failed calculation, and is refused as no number.
        if amount.is_some_and(|text| is_infinity(text) && !text.to_lowercase().ends_with("nan")) {
            infinite.push(excerpt(&format!("{} → {to}", builder.at(from).name)));
        } else {
            builder.edge(from, target, amount.map(|text| weight(text, line)).transpose()?)?;
        }
    }
    let edges = distinct(infinite.iter().map(String::as_str));
    each(builder.finish(TextFormat::AdjacencyList, Fit::Likely, Direction::OneWay), |graph| {
        if !edges.is_empty() {
            graph.doubt(Assumption::InfiniteEdges { edges: edges.clone(), count: infinite.len() });
        }
    })
}
