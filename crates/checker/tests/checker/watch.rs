//! What the stepper makes of cells that are numbers, of packed keys and of directions.

use astar_checker::watch::Watch;
use serde_json::{Value, json};

use crate::support::{Python, source_of};

const CALL: &str = "grid = [[1, 1, 1, 1], [1, 0, 3, 1], [1, 1, 1, 1]]\nfind_path(grid, (0, 0), (2, 3))";

/// Each layer of each step, on a map of 3 by 4.
fn layers_in(arguments: Value) -> Vec<Value> {
    let watched: Value =
        serde_json::from_str(&Python::start().ask(&json!({ "name": "watch.record", "arguments": arguments }))).unwrap();
    let world = json!({ "kind": "map", "rows": 3, "cols": 4, "transposed": false, "start": 0 });
    let watch = Watch::new(watched["recording"].as_str().unwrap(), serde_json::from_value(world).unwrap()).unwrap();
    (0..=watch.last_step()).flat_map(|step| json!(watch.frame(step))["layers"].as_array().unwrap().clone()).collect()
}

fn layers_of(source: &str) -> Vec<Value> {
    layers_in(json!({ "source": source, "call": CALL, "entries": ["find_path"] }))
}

fn roles(layers: &[Value]) -> Value {
    layers.iter().map(|layer| (layer["name"].as_str().unwrap().to_string(), layer["role"].clone())).collect()
}

#[test]
fn numbered_cells_and_packed_keys_are_drawn() {
    let layers = layers_of(&source_of("astar/packed-keys", &[]));
    let drawn = roles(&layers);
    for (name, role) in [
        ("heap", "queue"),
        ("closed", "shading"),
        ("g", "numbers"),
        ("parent", "arrows"),
        ("v", "cell"),
        ("path", "path"),
    ] {
        assert_eq!(drawn[name], role, "{name} in {drawn}");
    }
    assert!(["cost", "new", "rows"].iter().all(|name| drawn[name].is_null()), "{drawn}");
    let first_pair =
        layers.iter().find(|layer| layer["name"] == "heap" && layer["marks"].as_array().unwrap().len() == 2).unwrap();
    assert_eq!([0, 1].map(|index| &first_pair["marks"][index]["node"]), [1, 4]);
}

#[test]
fn a_cost_and_a_number_in_a_queue_are_no_pair_of_coordinates() {
    let layers = layers_of(&source_of("dijkstra/numbered-cells", &[]));
    let first_pair =
        layers.iter().find(|layer| layer["name"] == "heap" && layer["marks"].as_array().unwrap().len() == 2).unwrap();
    assert_eq!([0, 1].map(|index| &first_pair["marks"][index]["node"]), [1, 4]);
}

#[test]
fn a_direction_is_not_ringed() {
    let source = "def find_path(grid, start, goal):
    for cell in (1, 1), (2, 2):
        for step in (0, 1), (1, 0), (0, -1), (-1, 0):
            near = (cell[0] + step[0], cell[1] + step[1])";
    assert_eq!(roles(&layers_of(source)), json!({ "cell": "cell", "near": "cell" }));
}

#[test]
fn a_script_is_recorded_from_its_loop_on() {
    let demo = json!({ "group": 0, "call": 0, "given": [] });
    let source = source_of("cases/script", &[("[[0, 0, 0], [1, 1, 0], [0, 0, 0]]", "[[0] * 4] * 3")]);
    let drawn = roles(&layers_in(json!({ "source": source, "call": "", "entries": [], "demo": demo })));
    assert_eq!([&drawn["ochered"], &drawn["shagi"], &drawn["u"]], ["queue", "numbers", "cell"]);
}
