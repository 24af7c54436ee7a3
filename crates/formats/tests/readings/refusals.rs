use astar_core::Error;
use astar_formats::{ReadingProblem, readings};

/// The cause's name, and its line if it has one.
pub fn cause(problem: &ReadingProblem) -> String {
    let sent = match problem {
        ReadingProblem::Engine { problem: Error::Read { error } } => {
            serde_json::json!({ "kind": serde_json::to_value(error.cause).unwrap()["kind"], "line": error.line })
        }
        ReadingProblem::Engine { problem } => serde_json::to_value(problem).unwrap(),
        _ => serde_json::to_value(problem).unwrap(),
    };
    let line = sent["line"].as_u64().map(|line| format!(" {line}")).unwrap_or_default();
    format!("{}{line}", sent["kind"].as_str().unwrap())
}

#[track_caller]
fn assert_causes(cases: &[(&str, &str)]) {
    let mut wrong = Vec::new();
    for &(text, expected) in cases {
        let found = match readings(text) {
            Err(problem) => cause(&problem),
            Ok(found) => found.doubt.map_or_else(|| crate::outline(&found.list[0]), |doubt| cause(&doubt) + ", or ask"),
        };
        if found != expected {
            wrong.push(format!("{:?} gave {found:.200}, not {expected}", text.get(..200).unwrap_or(text)));
        }
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

#[test]
fn a_refusal_comes_from_the_kind_that_the_text_resembles() {
    assert_causes(&[
        ("", "empty"),
        ("2024", "loneNumber"),
        ("Привет! Как дела?", "unrecognised"),
        ("PK\u{3}\u{4}", "binary"),
        ("a;b;1\n\u{fffd}\u{fffd};b;2", "encoding 2"),
        ("version 1\n0\ta.map\t9\t9\t0\t0\t1\t1\t1.41", "scenario"),
        ("...\n...\n..", "ragged 3"),
        ("..x.f\n.....", "unknownLetter 1"),
        ("S..#\n.#.\n...F", "ragged 2"),
        ("Старт 0, цель 9\n..\n..", "endOffMap"),
        (";3;1;1\n1;1;1;2", "emptyCell 1"),
        ("1;3;1\n;1;1\n1;2;2", "emptyCell 2"),
        ("1 2 3\n1 x 3\n1 1 1", "notANumber 2, or ask"),
        ("1 1 1 1\n1 -2 1 1", "negativeCost 2"),
        ("1, 0,5, 3\n0,5, 1, 1", "ambiguousComma 1"),
        ("1291\n311", "ragged 2, or ask"),
        ("3 4\n....\n....", "rowCount 3"),
        ("s -> a 1\na -> t -2", "negativeWeight 2"),
        ("s -> a 1\na -> t", "missingWeight 2"),
        ("s -> a 1\ngoal t", "unknownVertex 2"),
        ("s;a;1\na;t;много", "notANumber 2"),
        ("Омск;Тверь;пять\nТверь;Тара;1", "notANumber 1"),
        ("s;a;1\n;t;2\na;t;1", "emptyName 2"),
        ("from,to,weight\ns,a,0,5", "columnCount 2"),
        ("from;to;weight\ns;a;1\na;t;", "missingWeight 3"),
        ("A 5\nB 3\nC 0", "onlyEstimates"),
        ("4 5\n1 2 6\n1 3 2", "edgeCount"),
        ("3 2\n1 2 6\n1 7 2", "vertexNumber 3, or ask"),
        ("0 3 -2\n3 0 1\n-2 1 0", "negativeWeight 1"),
        ("A B C\nA 3\nB 3 4\nC 4", "blanksLost 2"),
        (";A;B;C\nA;;3;\nB;3;;4", "notSquare"),
        (";A;B;C\nA;;3;\nB;3;;4\nD;;4;", "rowName 4"),
        ("{'a': {'b': 1},\n 'b': {'c': 'far'}}", "notANumber 2"),
        ("{'a': {'b': 1},\n 'b': 7}", "neighbour 2"),
        ("{'a': {'b': 1},\n 'b': {'c': 2}", "brackets 2"),
        ("g = {'a': {'b': 1}}\nh = {'a': 'near'}", "notANumber 2"),
        ("[[1, 2], [3, 4]],\n [5, 6]]", "brackets 2"),
        ("[[1, 2, 5, 5],\n [3, 4]]", "ragged 2"),
        ("grid = [[0] * 5 for _ in range(5)]", "computed 1"),
        ("{\"name\": \"x\", \"size\": 5}", "noLiteral"),
        ("digraph {\n a -> b [label=2]\n b -> c [label=far]\n}", "notANumber 3"),
        ("digraph {\n a -> ;\n}", "dot 2"),
        ("id,lat,lon\n1,55.75,37.61\n2,55.76,37.64\n3,55.7,37.5", "onlyPlaces"),
        ("id lat lon\n1 55.75 37.61\n2 55.76 37.64", "onlyPlaces"),
        ("Город;Широта;Долгота\nОмск;54,98;73,36\nТара;56,9;74,37", "onlyPlaces"),
        ("Arad 46.18 21.31\nSibiu 45.8 24.15", "onlyPlaces"),
        ("digraph { s -> t [label=NaN] }", "notANumber 1"),
        ("name,x,y\nA,0,0\nB,3,4", "onlyPlaces"),
        ("c places\np aux sp co 2\nv 1 5 7\nv 2 8 9", "onlyPlaces"),
        ("<?xml version='1.0'?>\n<osm><node id='1'/></osm>", "xml"),
        ("{'A': {'B': float('nan'), 'C': 1}}", "notANumber 1"),
        ("A -> B NaN\nB -> C 1", "notANumber 1"),
        ("A: B inf, C 2\nB: C 1", "notANumber 1"),
        ("Омск,Тара,NaN\nТверь,Клин,1\nКлин,Руза,2", "notANumber 1"),
        ("Омск Тара inf\nТверь Клин 1\nКлин Руза 2", "notANumber 1"),
        ("[('A', 'B', math.inf), ('B', 'C', 1)]", "notANumber 1"),
        ("p sp 2 2\na 1 2 5", "edgeCount"),
        ("p sp 2 1\na 1 2", "dimacs 2"),
    ]);
}

#[test]
fn a_text_past_a_limit_is_refused() {
    let edges: String = (0..1001).map(|vertex| format!("v{vertex} w 1\n")).collect();
    let numbered: String = (0..2500).map(|vertex| format!("{vertex} {} 1\n", vertex / 2)).collect();
    assert_causes(&[
        (&numbered, "graphSize"),
        (&numbered.lines().take(1500).collect::<Vec<_>>().join("\n"), "graphSize, or ask"),
        (&"x".repeat((32 << 20) + 1), "tooLong"),
        (&".".repeat(2049), "mapSize"),
        (&".".repeat(32 << 20), "tooLarge"),
        (&"..\n".repeat(2049), "mapSize"),
        (&"1 ".repeat(1 << 16), "tooLarge"),
        (&"a\n".repeat(1 << 18), "tooLarge"),
        (&format!("[[{}]]", "1,".repeat(1 << 18)), "tooLarge"),
        (&"[".repeat(100_000), "tooDeep 1"),
        (&format!("graph {}", "{".repeat(100_000)), "tooDeep 1"),
        ("p sp 4000000000 0", "graphSize"),
        ("4000000000 1\n1 2 3", "graphSize"),
        (&edges, "graphSize"),
        // Each would take minutes if the lexer looked for its end afresh.
        (&format!("[[1]] {} ]", "/* ".repeat(100_000)), "."),
        (&format!("[[1, {}", "“".repeat(100_000)), "brackets 1"),
    ]);
}
