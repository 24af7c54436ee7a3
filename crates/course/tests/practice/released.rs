//! The first nine kinds in the shape that their fixture has: each statement and question as a list of numbers.

use astar_course::practice;
use serde_json::{Value, json};

/// The numbers at these space-separated paths, in order. A flag is 0 or 1, an absent number 0, and a list all of its
/// own; a list of records takes their fields in the order in which the fixture has them.
fn numbers(value: &Value, paths: &str) -> Vec<f64> {
    paths
        .split_whitespace()
        .flat_map(|path| flatten(path.split('.').fold(value, |value, field| &value[field])))
        .collect()
}

fn flatten(value: &Value) -> Vec<f64> {
    match value {
        Value::Array(items) => items.iter().flat_map(flatten).collect(),
        Value::Object(fields) if fields.contains_key("cell") => numbers(value, "cell g h"),
        Value::Object(_) => numbers(value, "cost speed percent"),
        Value::Bool(flag) => vec![f64::from(*flag)],
        number => vec![number.as_f64().unwrap_or_default()],
    }
}

fn given(kind: &str, given: &Value) -> Vec<f64> {
    match kind {
        "heap" => numbers(given, "pops pushed items"),
        "next-pop" => numbers(given, "start goal pops"),
        "scale" => numbers(given, "bySpeed terrains"),
        "bound" => numbers(given, "shortest cheapest"),
        "key" => numbers(given, "multiplier side scale"),
        "break-weight" => {
            [numbers(given, "start goal weight"), vec![given["brushes"].as_array().unwrap().len() as f64]].concat()
        }
        _ => Vec::new(),
    }
}

fn question(kind: &str, question: &Value) -> Value {
    let (ask, step) = (&question["ask"], &question["solution"][0]);
    let at_moment = |cell: &Value| {
        [numbers(ask, "moment.step"), flatten(cell), numbers(ask, "moment.current moment.entries")].concat()
    };
    let (topic, asked) = match (kind, ask["kind"].as_str().unwrap()) {
        ("heap", "root") => ("heapAskRoot", numbers(ask, "slot items")),
        ("heap", "down") => ("heapAskDown", numbers(ask, "slot items")),
        ("heap", "up") => ("heapAskUp", numbers(ask, "slot items")),
        ("next-pop", "pop") => ("nextAskPop", at_moment(&step["top"]["cell"])),
        ("next-pop", "g") => ("nextAskG", at_moment(&ask["offer"]["to"]["cell"])),
        ("next-pop", "f") => ("nextAskF", at_moment(&ask["offer"]["to"]["cell"])),
        ("next-pop", "stale") => ("nextAskStale", at_moment(&step["cell"])),
        ("next-pop", "fate") => ("nextAskFate", at_moment(&ask["cell"])),
        ("scale", _) => ("scaleAsk", Vec::new()),
        ("bound", "cost") => ("boundAskCost", numbers(ask, "multiple")),
        ("bound", "weight") => ("boundAskWeight", numbers(ask, "percent limit")),
        ("bound", "possible") => ("boundAskPossible", numbers(ask, "weight cost")),
        ("key", "pack") => ("keyAskPack", numbers(ask, "f cell row col")),
        ("key", "f") => ("keyAskF", numbers(ask, "key")),
        ("key", "cell") => ("keyAskCell", numbers(ask, "key")),
        ("key", "multiplier") => ("keyAskMultiplier", numbers(ask, "rows cols wantsPower")),
        ("labels", "query") => ("labelsAskQuery", numbers(ask, "pair.from pair.to wantsCost")),
        ("labels", "flood") => ("labelsAskFlood", numbers(ask, "pair.from pair.to")),
        ("labels", "count") => ("labelsAskCount", numbers(ask, "change.cell change.falls")),
        ("labels", "update") => ("labelsAskUpdate", numbers(ask, "change.cell change.falls")),
        ("classify", "class") => ("classifyAskClass", Vec::new()),
        ("classify", "edge") => ("classifyAskEdge", Vec::new()),
        ("classify", "vertex") => ("classifyAskVertex", Vec::new()),
        ("break-weight", _) => ("weightAsk", Vec::new()),
        ("break-closed", _) => ("closedAsk", Vec::new()),
        unknown => panic!("{unknown:?} was not released"),
    };
    json!([topic, asked, question["key"]])
}

/// What the student is asked, and the key.
pub fn flattened(kind: &str, variant: u32) -> Value {
    let task: Value = serde_json::from_str(&practice::open(kind, variant).unwrap().json()).unwrap();
    let statement = &task["given"];
    let figure = statement["map"].as_str().or(statement["graph"].as_str()).unwrap_or_default();
    let questions: Vec<_> = task["questions"].as_array().unwrap().iter().map(|asked| question(kind, asked)).collect();
    json!({ "kind": kind, "variant": variant, "given": given(kind, statement), "figure": figure, "questions": questions })
}
