//! Small maps and graphs with exact answers, the order of expansion and the audit included.

use astar_core::{
    Audit, Cost, EventKind, Graph, GraphSpace, Map, MapSpace, NodeId, Reversible, Rules, Search, TieBreak, Weight,
};
use serde_json::{Value, json};

fn cases() -> Vec<Value> {
    serde_json::from_str(include_str!("fixtures/search.json")).unwrap()
}

fn check(name: &str, run: &Value, space: &impl Reversible, start: NodeId, spell: impl Fn(&NodeId) -> Value) {
    let weight = Weight::new(run["options"]["weight"].as_f64().unwrap()).unwrap();
    let rules = Rules { reopen: run["options"]["reopen"] == true, ..Rules::weighted(weight) };
    let (mut search, mut order) = (Search::new(), Vec::new());
    search.start(space, start, rules, |_| {});
    search.advance(space, u32::MAX, |event| order.extend((event.kind == EventKind::Expanded).then_some(event.node)));
    let outcome = search.outcome(space);
    let spell_all = |nodes: &[NodeId]| nodes.iter().map(&spell).collect::<Value>();
    let searched = json!({
        "status": format!("{:?}", outcome.status).to_lowercase(),
        "cost": outcome.cost.map(Cost::to_f64),
        "expanded": outcome.expanded,
        "stalePops": outcome.stale_pops,
        "path": spell_all(&outcome.path),
        "order": spell_all(&order),
    });
    assert_eq!(searched, run["search"], "{name} {}", run["options"]);
    if let Some(expected) = run.get("audit") {
        let audit = Audit::of(space, weight);
        let audited = json!({
            "admissible": audit.is_admissible(),
            "consistent": audit.is_consistent(),
            "overestimates": spell_all(&audit.overestimates),
        });
        assert_eq!(&audited, expected, "{name} {}", run["options"]);
    }
}

#[test]
fn every_case_has_its_exact_answer() {
    for case in cases() {
        let name = case["name"].as_str().unwrap();
        for run in case["runs"].as_array().unwrap() {
            let ends = [&run["options"]["start"], &run["options"]["goal"]];
            if let Some(text) = case["map"].as_str() {
                let [start, goal] = ends.map(|end| end.as_u64().unwrap() as NodeId);
                check(name, run, &MapSpace::new(&Map::parse(text).unwrap(), goal).unwrap(), start, |cell| json!(cell));
            } else {
                let graph = Graph::parse(case["graph"].as_str().unwrap()).unwrap();
                let [start, goal] = ends.map(|end| graph.find(end.as_str().unwrap()).unwrap());
                let spell = |node: &NodeId| json!(graph.vertices()[*node as usize].name);
                check(name, run, &GraphSpace::new(&graph, goal).unwrap(), start, spell);
            }
        }
    }
}

#[test]
fn generated_maps_equal_cpythons() {
    for (seed, name) in [(41, "lesson1-seed41"), (44, "lesson1-seed44-0-399")] {
        let case = cases().into_iter().find(|case| case["name"] == name).unwrap();
        assert_eq!(Map::generate(seed, 20, 20).unwrap().to_string(), case["map"]);
    }
    for (seed, row) in [
        (0, "..ff.f.f....f..f....f....#f..."),
        (4294967296, ".f#..f..f...ff.f.#...f......#."),
        (9007199254740991, ".fff#.#ff..f......f..ffff#f..."),
    ] {
        assert_eq!(Map::generate(seed, 1, 30).unwrap().to_string(), row, "seed {seed}");
    }
    assert!(Map::generate(1 << 53, 1, 1).is_err());
}

#[test]
fn ties_and_direction_change_the_work() {
    let run = |map: &Map, start, goal, tie_break| {
        Search::new().run(&MapSpace::new(map, goal).unwrap(), start, Rules { tie_break, ..Rules::default() })
    };
    let empty = Map::from_fn(20, 20, |_, _| Some(Cost::whole(1))).unwrap();
    assert_eq!(run(&empty, 0, 399, TieBreak::Index).expanded, 400);
    assert_eq!(run(&empty, 0, 399, TieBreak::Deeper).expanded, 39);
    assert_eq!(run(&Map::generate(41, 20, 20).unwrap(), 399, 0, TieBreak::Index).stale_pops, 27);
}
