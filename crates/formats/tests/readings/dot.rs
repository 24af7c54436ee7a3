//! DOT means what Graphviz takes it to mean.

use std::io::Write;
use std::process::{Command, Stdio};

use astar_core::Graph;
use astar_formats::{read_graph, readings};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::{assert_outcomes, outline_graph};

const READ: &[(&str, &str)] = &[
    ("digraph { a, b -> c, d [label=2] }", "a>c 2, a>d 2, b>c 2, b>d 2"),
    ("digraph { a -> b, c -> d }", "a>b 1, a>c 1, b>d 1, c>d 1"),
    ("digraph { a -> {b -> c [label=1]} [label=3] }", "a>b 3, a>c 3, b>c 1"),
    ("digraph { a -> b [label=1]; a -> b [label=9] }", "a>b 1, a>b 9"),
    ("strict digraph { a -> b [label=1]; a -> b [label=9]; b -> a [label=2] }", "a>b 9, b>a 2"),
    ("STRICT graph { a -- b [label=1]; edge [label=3]; b -- a; b -- c }", "a-b 1, b-c 3"),
    ("digraph { a -> b [key=x, label=1]; a -> b [key=x, label=2] }", "a>b 2"),
    ("digraph { a; node [h=2]; a -> b; { node [h=3]; b; c } d }", "a>b 1, h(b) 2, h(c) 3, h(d) 2"),
    ("digraph { {a b} [h=2]; c, d [h=3] }", "h(c) 3, h(d) 3"),
    ("digraph { { edge [label=5]; a -> b } edge [label=2]; b -> c }", "a>b 5, b>c 2"),
    ("digraph { <a>:p:n -> \"b\" [label=\"1\" + \"0\"][Label=3] }", "a>b 10"),
    ("digraph { a -> b [label=\"1\\\n2\"] }", "a>b 12"),
];

/// Graphviz refuses these too.
const BROKEN: &[(&str, &str)] = &[
    ("digraph { a -- b }", "dotArrow 1"),
    ("graph { a -> b }", "dotArrow 1"),
    ("digraph { a -> b [label=1,5] }", "dot 1"),
    ("digraph { a -> b [label=10км] }", "dot 1"),
    ("digraph { a.b -> c }", "dot 1"),
    ("digraph { 'a' -> b }", "dot 1"),
    ("digraph { a -> node }", "dot 1"),
];

#[test]
fn lists_strict_graphs_and_defaults_are_read() {
    assert_outcomes(READ);
    assert_outcomes(BROKEN);
}

#[test]
fn a_label_may_have_a_unit_but_only_one() {
    assert_outcomes(&[
        ("digraph { a -> b [label=\"2 минуты\"]; b -> c [label=\"вес 0,5 мин.\"] }", "a>b 2, b>c 0.5"),
        ("digraph { a -> b [label=\"2 км\"]\n b -> c [label=\"500 м\"] }", "mixedUnits 2"),
        ("digraph { a -> b [label=\"М10\"] }", "notANumber 1"),
        ("digraph { a -> b [label=2]; b -> c }", "a>b 2, b>c 1?"),
    ]);
}

#[test]
fn a_number_that_may_be_an_unread_h_leaves_no_reading_sure() {
    let asks = |vertex: &str| readings(&format!("digraph {{ {vertex}; S -> v1 -> G [label=2] }}")).unwrap().asks;
    for vertex in [r#"S [label="S\nh=5"]"#, "v1 [label=<v1<br/>1>]", "v1 [xlabel=3]", "S [heuristic=4]"] {
        assert!(asks(vertex), "{vertex}");
    }
    for vertex in [r#"S [label="Дом"]"#, r#"v1 [label="пункт v1"]"#, r#"S [h=5, label="S 5"]"#] {
        assert!(!asks(vertex), "{vertex}");
    }
}

#[test]
fn what_is_not_read_is_refused_by_name() {
    assert_outcomes(&[
        ("digraph { a -> b }\ndigraph { c -> d }", "dotFeature 2"),
        ("digraph { subgraph x { a }\nsubgraph x { b } -> c }", "dotFeature 2"),
    ]);
}

/// The graph that Graphviz's `gvpr` finds in a text, in our own format.
fn by_graphviz(text: &str) -> Option<String> {
    let script = r#"
        N { printf("h(%s) = 0%s\n", $.name, aget($, "h")) }
        E { printf("%s %s %s %s\n", $.tail.name, isDirect($G) ? "->" : "--", $.head.name,
            aget($, "label") == "" ? "1" : aget($, "label")) }"#;
    let mut command = Command::new("gvpr");
    command.arg(script).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut gvpr = command.spawn().expect("FULL needs Graphviz");
    gvpr.stdin.take().unwrap().write_all(text.as_bytes()).unwrap();
    let output = gvpr.wait_with_output().unwrap();
    let is_refused = String::from_utf8_lossy(&output.stderr).contains("syntax error");
    (!is_refused).then(|| String::from_utf8_lossy(&output.stdout).into())
}

fn outline(graph: &Graph) -> Vec<String> {
    let mut parts = outline_graph(graph);
    parts.dedup();
    parts
}

#[track_caller]
fn assert_agrees(text: &str) {
    let theirs = by_graphviz(text).map(|statements| outline(&read_graph(&statements).unwrap().graph));
    let ours = readings(text).ok().map(|found| outline(&read_graph(&found.list[0].text).unwrap().graph));
    assert_eq!(ours, theirs, "{text}");
}

/// Statements with `~` for the arrow.
fn statements() -> impl Strategy<Value = String> {
    let attributes = "(\\[(label|h)=([1-9]|\"[1-9]\"|\"\")[,;]?\\]){0,2}";
    let flat = prop_oneof![
        3 => ("[a-e](, [a-e])?( ~ [a-e](:n|, \"[a-e]\")?){0,2}", attributes).prop_map(|(chain, set)| chain + &set),
        1 => "(node|edge) \\[(label|h)=[1-9]\\]",
    ];
    let statement = flat.prop_recursive(2, 8, 3, move |inner| {
        (prop::collection::vec(inner, 1..4), "(subgraph )?", "( ~ [a-e])?", attributes)
            .prop_map(|(inside, keyword, edge, set)| format!("{keyword}{{ {} }}{edge}{set}", inside.join("; ")))
    });
    prop::collection::vec(statement, 1..6).prop_map(|all| all.join(";\n"))
}

#[test]
fn graphviz_reads_the_same_graphs() {
    if std::env::var_os("FULL").is_none() {
        return;
    }
    READ.iter().chain(BROKEN).for_each(|(text, _)| assert_agrees(text));
    let config =
        ProptestConfig { cases: 400, rng_seed: RngSeed::Fixed(4), failure_persistence: None, ..Default::default() };
    proptest!(config, |(head in "(strict )?(di)?graph", body in statements())| {
        let arrow = if head.contains("di") { "->" } else { "--" };
        assert_agrees(&format!("{head} {{ a; {} }}", body.replace('~', arrow)));
    });
}
