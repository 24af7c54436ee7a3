//! Maps, graphs and paths as other people write them.

mod dot;
mod ends;
mod graphs;
mod maps;
mod names;
mod own_graphs;
mod own_maps;
mod pictures;
mod properties;
mod refusals;

use astar_core::{Cost, Graph, GraphSpace, Map, MapSpace, Rules, Search, Weight};
use astar_formats::{MarkedEnd, Reading, ReadingKind, read_graph, readings};
use serde_json::Value;

/// A map's rows between slashes; a graph's edges and estimates in alphabetical order. Then the marked ends.
fn outline(reading: &Reading) -> String {
    let mut parts = match reading.kind {
        ReadingKind::Map => vec![reading.text.replace('\n', "/")],
        ReadingKind::Graph => outline_graph(&read_graph(&reading.text).unwrap().graph),
    };
    for (role, end) in [("from", &reading.marked_start), ("to", &reading.marked_goal)] {
        parts.extend(end.as_ref().map(|end| match end {
            MarkedEnd::Cell(cell) => format!("{role} {cell}"),
            MarkedEnd::Vertex(name) => format!("{role} {name}"),
        }));
    }
    parts.join(", ")
}

fn outline_graph(graph: &Graph) -> Vec<String> {
    let name = |node: u32| &graph.vertices()[node as usize].name;
    let edges: Vec<_> = graph.edges().iter().map(|edge| (name(edge.from), name(edge.to), edge.weight)).collect();
    let outline_edge = |&(from, to, weight)| match edges.contains(&(to, from, weight)) {
        true => (from <= to).then(|| format!("{from}-{to} {weight}")),
        false => Some(format!("{from}>{to} {weight}")),
    };
    let estimated = graph.vertices().iter().filter(|vertex| vertex.h != Cost::ZERO);
    let mut parts: Vec<String> = edges.iter().filter_map(outline_edge).collect();
    parts.extend(estimated.map(|vertex| format!("h({}) {}", vertex.name, vertex.h)));
    parts.sort();
    parts
}

/// The reading that opens, or the first two of a question. A question about the ends alone does not count here.
fn outcome(text: &str) -> String {
    match readings(text) {
        Ok(found) if found.is_ambiguous => {
            found.list.iter().take(2).map(|reading| outline(reading) + "?").collect::<Vec<_>>().join(" ")
        }
        Ok(found) => outline(&found.list[0]),
        Err(problem) => refusals::cause(&problem),
    }
}

/// Reports every text that is read otherwise, not only the first.
#[track_caller]
fn assert_outcomes(cases: &[(&str, &str)]) {
    let found = cases.iter().map(|&(text, expected)| (text, expected, outcome(text)));
    let wrong = found.filter(|(_, expected, found)| found != expected);
    let report: Vec<_> =
        wrong.map(|(text, expected, found)| format!("{text:?}\n  gave {found}\n  not  {expected}")).collect();
    assert!(report.is_empty(), "{}", report.join("\n"));
}

#[track_caller]
fn assert_all_give(expected: &str, texts: &[&str]) {
    assert_outcomes(&texts.iter().map(|&text| (text, expected)).collect::<Vec<_>>());
}

fn least_cost(reading: &Reading, [start, goal]: [&Value; 2]) -> Option<f64> {
    let rules = Rules { weight: Weight::ZERO, ..Rules::default() };
    let outcome = match reading.kind {
        ReadingKind::Map => {
            let space = MapSpace::new(&Map::parse(&reading.text).unwrap(), goal.as_u64()? as u32).ok()?;
            Search::new().run(&space, start.as_u64()? as u32, rules)
        }
        ReadingKind::Graph => {
            let graph = read_graph(&reading.text).unwrap().graph;
            let space = GraphSpace::new(&graph, graph.find(goal.as_str()?)?).unwrap();
            Search::new().run(&space, graph.find(start.as_str()?)?, rules)
        }
    };
    outcome.cost.map(Cost::to_f64)
}

fn cases() -> Vec<Value> {
    [include_str!("cases.json"), include_str!("misreadings.json")]
        .iter()
        .flat_map(|json| serde_json::from_str::<Vec<Value>>(json).unwrap())
        .collect()
}

#[test]
fn each_case_has_a_reading_with_its_cost_and_a_sure_one_is_right() {
    let is_met = |case: &Value| {
        let Ok(found) = readings(case["text"].as_str().unwrap()) else { return false };
        let must_be_first = case["first"] == true || !found.asks;
        found.list.iter().take(if must_be_first { 1 } else { 6 }).any(|reading| {
            let sent = serde_json::to_value(reading).unwrap();
            let has_ends = sent["markedStart"] == case["start"] && sent["markedGoal"] == case["goal"];
            sent["kind"] == case["kind"]
                && least_cost(reading, [&case["start"], &case["goal"]]) == case["cost"].as_f64()
                && (has_ends || case["marked"] != true)
        })
    };
    let is_asked = |case: &Value| readings(case["text"].as_str().unwrap()).map_or(true, |found| found.asks);
    let is_missed = |case: &&Value| !(is_met(case) || case["mayRefuse"] == true && is_asked(case));
    let missed: Vec<String> = cases().iter().filter(is_missed).map(|case| case["name"].to_string()).collect();
    assert_eq!(missed, [""; 0]);
}
