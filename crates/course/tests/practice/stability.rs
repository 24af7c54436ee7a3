//! A variant number is a promise to every teacher who has written one down. Never regenerate a fixture: add another.

use std::collections::HashSet;

use astar_course::practice::{self, kind_names};
use serde_json::{Value, json};

use crate::released::flattened;

/// How a fixture has a task.
type Shape = fn(&str, u32) -> Value;

const FIXTURES: [(&str, Shape); 2] = [
    (include_str!("../fixtures/practice.json"), flattened),
    (include_str!("../fixtures/practice-graphs.json"), on_graph),
];

/// The graph, the algorithm or the vertex asked about, and the keys.
fn on_graph(kind: &str, variant: u32) -> Value {
    let task = practice::open(kind, variant).unwrap();
    let given = &serde_json::from_str::<Value>(&task.json()).unwrap()["given"];
    let about = if kind == "h-range" { &given["range"]["node"] } else { &given["query"]["algorithm"] };
    json!({ "kind": kind, "variant": variant, "graph": given["graph"], "about": about, "keys": task.keys() })
}

/// FNV-1a over the first 300 variants.
fn digest(kind: &str, shape: Shape) -> String {
    let text: String = (1..=300).map(|variant| shape(kind, variant).to_string()).collect();
    format!(
        "{:08x}",
        text.bytes().fold(0x811c_9dc5_u32, |hash, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193))
    )
}

#[test]
fn a_number_never_changes_its_task() {
    let mut pinned = HashSet::new();
    for (text, shape) in FIXTURES {
        let fixture: Value = serde_json::from_str(text).unwrap();
        for task in fixture["tasks"].as_array().unwrap() {
            assert_eq!(&shape(task["kind"].as_str().unwrap(), task["variant"].as_u64().unwrap() as u32), task);
        }
        for (kind, expected) in fixture["digests"].as_object().unwrap() {
            assert_eq!(*expected, digest(kind, shape), "{kind}");
            pinned.insert(kind.clone());
        }
    }
    assert_eq!(pinned, kind_names().map(String::from).collect());
}

#[test]
fn a_class_gets_different_tasks() {
    for kind in kind_names() {
        let different: HashSet<_> = (0..40).map(|pupil| practice::open(kind, 1 + 3 * pupil).unwrap().json()).collect();
        assert!(different.len() >= 36, "{kind}: {}", different.len());
    }
}
