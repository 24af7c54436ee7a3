use astar_core::{Audit, Cost, Graph, GraphSpace, Weight};
use astar_course::SpaceAudit;
use astar_course::answers::{
    EstimateRange, Property, TableGrade, grade_range, grade_table, range_answer, read_nodes, table_answer,
};
use proptest::prelude::*;
use serde_json::{Value, json};

use crate::{ALGORITHMS, config, graph_of, problems, record, start};

/// A* expands s, a, b, t, and improves b on the way.
const GRAPH: &str = "s -> a 1; s -> b 4; a -> b 1,5; b -> t 3; h(s) = 4; h(a) = 4; h(b) = 2";

fn grade(algorithm: &str, reply: &str) -> Value {
    json!(grade_table(&record(GRAPH, json!({ "algorithm": algorithm })), &reply.replace('|', "\t").replace('/', "\n")))
}

#[test]
fn a_right_table_passes_however_it_is_typed() {
    for reply in [
        "s|a: 5; b: 6/a|b: 4,5/b|t: 5,5/t|",
        "S|b(6), a(5)/а|В=4.5, b=6/b|t f=5,5 b - 6/t|whatever",
        "s|[(5, 'a'), (6, 'b')]/a|b4,5/b|t-5,5/t",
    ] {
        assert_eq!(grade("astar", reply), json!({ "kind": "right" }), "{reply}");
    }
    for reply in ["s|a b/a|b/b|t/t", "s|b a/a|b b/b|b t/t"] {
        assert_eq!(grade("dfs", reply), json!({ "kind": "right" }), "{reply}");
    }
}

#[test]
fn the_first_wrong_row_is_named_with_its_cause() {
    for (algorithm, reply, row, pointer, expected) in [
        ("astar", "s|a5 b6/a|b6/b|t7/t", 2, "/cause", "notImproved"),
        ("astar", "s|a1 b4/a|b2,5", 1, "/cause", "onlyG"),
        ("astar", "s|a9 b10", 1, "/cause", "parentsF"),
        ("astar", "s|a5 b6/a|b3,5", 2, "/cause", "onlyLastMove"),
        ("astar", "s|a5 b6/a|b44", 2, "/cause", "unknown"),
        ("dijkstra", "s|a5 b6", 1, "/cause", "sum"),
        ("astar", "s|a5 b6/b|a5", 2, "/pick/cause/kind", "leastH"),
        ("greedy", "s|a4 b2/a|b2", 2, "/pick/cause/kind", "leastG"),
        ("greedy", "s|a4 b2/s|a4", 2, "/pick/cause/kind", "closed"),
        ("greedy", "s|a4 b2/t", 2, "/pick/cause/kind", "notQueued"),
        ("greedy", "s|a4 b2/b|t0 a4/t/a|пусто", 4, "/pick/cause/kind", "searchEnded"),
        ("greedy", "s|a4 b2/b|t0", 2, "/kind", "missing"),
        ("greedy", "s|a4 b2 s4", 1, "/kind", "closed"),
        ("greedy", "s|a4 b2 t0", 1, "/kind", "notReached"),
        ("bfs", "s|a b/a|b b", 2, "/kind", "repeated"),
        ("bfs", "s|b a", 1, "/kind", "order"),
    ] {
        let grade = grade(algorithm, reply);
        assert_eq!((&grade["row"], grade["fault"].pointer(pointer)), (&json!(row), Some(&json!(expected))), "{reply}");
    }
}

#[test]
fn what_is_not_understood_gets_no_verdict() {
    let cause = |reply| grade("astar", reply)["cause"].clone();
    assert_eq!(cause("s|a5 x6"), json!({ "kind": "noSuchNode", "text": "x6" }));
    assert_eq!(cause("s|a, b"), json!({ "kind": "noNumber", "node": 1 }));
    assert_eq!(cause("s|a: 1^4"), json!({ "kind": "noSuchNode", "text": "^4" }));
    assert_eq!(grade("astar", "s|/a|b4,5"), json!({ "kind": "unfilled", "row": 1 }));
    assert_eq!(grade("astar", " "), json!({ "kind": "unfilled", "row": 1 }));
}

#[test]
fn names_with_spaces_digits_and_twins_are_read() {
    let graph = Graph::parse("\"Новый Свет\" -> Новый 1; v1 -> v10 1; a -> A 1").unwrap();
    let space = GraphSpace::new(&graph, 0).unwrap().into();
    assert_eq!(read_nodes(&space, "новый свет → Новый -> v10-v1, A a"), Ok(vec![0, 1, 3, 2, 5, 4]));
    assert!(read_nodes(&space, "v100").is_err());
}

#[test]
fn each_end_of_a_range_is_graded() {
    let audit = SpaceAudit::complete(GraphSpace::new(&Graph::parse(GRAPH).unwrap(), 3).unwrap(), Weight::ONE);
    let range = EstimateRange::of(&audit, 1);
    for (property, reply, expected) in [
        (Property::Admissible, "\t4,5", json!({ "kind": "right" })),
        (Property::Admissible, "\t3,5", json!({ "kind": "highTooLow", "given": 3.5, "isOtherProperty": true })),
        (Property::Admissible, "\t∞", json!({ "kind": "highTooHigh", "given": null, "isOtherProperty": false })),
        (Property::Consistent, "3\t3.5", json!({ "kind": "right" })),
        (Property::Consistent, "0\t3,5", json!({ "kind": "lowTooLow", "given": 0.0 })),
        (Property::Consistent, "3\t4,5", json!({ "kind": "highTooHigh", "given": 4.5, "isOtherProperty": true })),
        (Property::Consistent, "none", json!({ "kind": "notEmpty" })),
        (Property::Consistent, "?\t4", json!({ "kind": "unreadable", "text": "?" })),
    ] {
        assert_eq!(json!(grade_range(&range, property, reply)), expected, "{reply}");
    }
    assert_eq!(range_answer(&range, Property::Consistent), "3\t3,5");
}

proptest! {
    #![proptest_config(config(150))]

    #[test]
    fn the_model_table_passes(problem in problems()) {
        for algorithm in ALGORITHMS {
            let recording = start(&problem, algorithm, false).finished();
            prop_assert_eq!(grade_table(&recording, &table_answer(&recording)), TableGrade::Right);
        }
    }

    #[test]
    fn no_reply_panics(reply in "[sabt0-9 ,.:;()=fё−\t\n-]{0,30}") {
        prop_assert!(grade("astar", &reply)["kind"].is_string());
    }

    #[test]
    fn a_range_holds_exactly_the_values_that_an_audit_accepts(mut problem in problems(), node in 0..7_u32) {
        let space = |problem: &crate::plain::Problem| GraphSpace::new(&graph_of(problem), problem.goal as u32).unwrap();
        let range = EstimateRange::of(&SpaceAudit::complete(space(&problem), Weight::ONE), node);
        for value in 0..14 {
            problem.h[node as usize] = value;
            let (audit, value) = (Audit::of(&space(&problem), Weight::ONE), Cost::whole(value));
            let is_admissible = range.remainder.is_none_or(|most| value <= most) && range.other_overestimate.is_none();
            let suits = value >= range.least_consistent() && range.most_consistent().is_none_or(|most| value <= most);
            prop_assert_eq!((audit.is_admissible(), audit.is_consistent()), (is_admissible, suits && range.is_rest_consistent));
        }
    }
}
