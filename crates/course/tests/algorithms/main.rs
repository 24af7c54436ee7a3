//! The five algorithms and tree search: exact runs, plain versions, and the traces that they leave.

mod plain;
mod questions;
mod traces;

use astar_core::{Algorithm, Cost, Edge, Graph, GraphSpace, Map, MapSpace, NodeId, Status, TieBreak, Vertex};
use astar_course::{AnySpace, Query, Recording};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use serde_json::{Value, json};

const ALGORITHMS: [Algorithm; 5] =
    [Algorithm::AStar, Algorithm::Dijkstra, Algorithm::Greedy, Algorithm::Bfs, Algorithm::Dfs];
/// Not in the order of their numbers; `NAME_RANKS` is their order in a dictionary.
const NAMES: [&str; 7] = ["ёж", "v10", "Ель", "v2", "жук", "B", "a"];
const NAME_RANKS: [usize; 7] = [5, 3, 4, 2, 6, 1, 0];

fn record(text: &str, options: Value) -> Recording {
    let graph = Graph::parse(text).unwrap();
    let mut query = json!({ "start": graph.find("s"), "goal": graph.find("t") });
    query.as_object_mut().unwrap().extend(options.as_object().unwrap().clone());
    let query: Query = serde_json::from_value(query).unwrap();
    query.record(GraphSpace::new(&graph, query.goal).unwrap()).unwrap().finished()
}

#[test]
fn every_case_has_its_exact_run() {
    for case in serde_json::from_str::<Vec<Value>>(include_str!("../fixtures/algorithms.json")).unwrap() {
        let graph = case["graph"].as_str().map(|text| Graph::parse(text).unwrap());
        let name =
            |node: NodeId| graph.as_ref().map_or(json!(node), |graph| json!(graph.vertices()[node as usize].name));
        for run in case["runs"].as_array().unwrap() {
            let mut options = run["options"].clone();
            if let Some(graph) = &graph {
                for end in ["start", "goal"] {
                    options[end] = json!(graph.find(options[end].as_str().unwrap()));
                }
            }
            let query: Query = serde_json::from_value(options).unwrap();
            let space: AnySpace = match &graph {
                Some(graph) => GraphSpace::new(graph, query.goal).unwrap().into(),
                None => MapSpace::new(&Map::parse(case["map"].as_str().unwrap()).unwrap(), query.goal).unwrap().into(),
            };
            let recording = query.record(space).unwrap().finished();
            let outcome = recording.outcome();
            let (path, order): (Value, Value) =
                (outcome.path.into_iter().map(name).collect(), recording.order().map(name).collect());
            let found = json!({ "status": outcome.status, "cost": outcome.cost, "path": path, "order": order });
            assert_eq!(found, run["search"], "{} {}", case["name"], run["options"]);
        }
    }
}

#[test]
fn tree_search_round_a_cycle_stops_at_its_limit() {
    let outcome = record("s -- a 1; a -> t 1", json!({ "algorithm": "dfs", "tree": true })).outcome();
    assert_eq!((outcome.status, outcome.expanded, outcome.cost), (Status::Limit, 10_000, None));
}

fn config(cases: u32) -> ProptestConfig {
    ProptestConfig { cases, rng_seed: RngSeed::Fixed(41), failure_persistence: None, ..ProptestConfig::default() }
}

prop_compose! {
    fn problems()(
        edges in prop::collection::vec((0..7_usize, 0..7_usize, 0..5_i64), 0..22),
        h in prop::collection::vec(-1..7_i64, 7),
        goal in 0..7_usize,
        by_name: bool,
    ) -> plain::Problem {
        plain::Problem { edges, h, goal, rank: if by_name { NAME_RANKS.into() } else { (0..7).collect() } }
    }
}

fn graph_of(problem: &plain::Problem) -> Graph {
    let vertex = |(name, &h): (&&str, &i64)| Vertex { name: name.to_string(), h: Cost::whole(h), position: None };
    let edge = |&(from, to, weight): &(usize, usize, i64)| Edge {
        from: from as NodeId,
        to: to as NodeId,
        weight: Cost::whole(weight),
    };
    Graph::new(NAMES.iter().zip(&problem.h).map(vertex).collect(), problem.edges.iter().map(edge).collect()).unwrap()
}

fn start(problem: &plain::Problem, algorithm: Algorithm, tree: bool) -> Recording {
    let query = Query {
        goal: problem.goal as NodeId,
        algorithm: Some(algorithm),
        tie_break: (problem.rank == NAME_RANKS).then_some(TieBreak::Name),
        tree: Some(tree),
        ..Query::default()
    };
    query.record(GraphSpace::new(&graph_of(problem), query.goal).unwrap()).unwrap()
}

fn run_of(recording: &Recording) -> plain::Run {
    let path = recording.outcome().path.into_iter().map(|node| node as usize).collect();
    plain::Run { order: recording.order().map(|node| node as usize).collect(), path }
}

proptest! {
    #![proptest_config(config(400))]

    #[test]
    fn each_algorithm_runs_as_its_plain_version(problem in problems()) {
        for algorithm in ALGORITHMS {
            let (recording, expected) = (start(&problem, algorithm, false).finished(), problem.search(algorithm));
            let cost = (!expected.path.is_empty()).then(|| Cost::whole(problem.cost(&expected.path)));
            prop_assert_eq!((run_of(&recording), recording.outcome().cost), (expected, cost), "{:?}", algorithm);
        }
    }

    #[test]
    fn each_tree_search_runs_as_its_plain_version(problem in problems()) {
        for algorithm in ALGORITHMS {
            let mut recording = start(&problem, algorithm, true);
            recording.advance(15);
            prop_assert_eq!(run_of(&recording), problem.search_tree(algorithm, 15), "{:?}", algorithm);
        }
    }

    #[test]
    fn each_row_of_the_table_has_the_next_expansion_first_in_its_queue(problem in problems(), tree: bool) {
        for algorithm in ALGORITHMS {
            let mut recording = start(&problem, algorithm, tree);
            recording.advance(15);
            for rows in recording.table(0..usize::MAX, usize::MAX).windows(2) {
                prop_assert_eq!(rows[0].queue.iter().find(|entry| !entry.stale), rows[1].expanded.as_ref());
            }
        }
    }
}
