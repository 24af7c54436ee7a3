//! Whole programs of her own, understood from their demos.

use serde_json::{Value, json};

use crate::support::{Edits, Python, assert_rows, corpus, first_failure, programs_in, sample_of, source_of, summary};

/// Every other program of the folder is right.
const NOT_RIGHT: &[(&str, &str)] = &[
    ("own/constants-and-print", "wrong dearer overestimate"),
    ("own/depth-first", "wrong dearer"),
    ("own/graph-h-in-branches", "unreadable question estimate"),
    ("own/prints-another-cell", "unreadable question reading"),
    ("own/right-and-down", "unreadable question forward"),
    ("own/three-floors", "unreadable question unpriced"),
    ("own/tutorial", "wrong dearer overestimate"),
];

fn checked(python: &mut Python, name: &str, edits: Edits) -> Value {
    python.check_own(&source_of(name, edits), sample_of(name), json!({}))
}

fn lesson(name: &str) -> String {
    std::fs::read_to_string(corpus().join(format!("../../lessons/programs/{name}.py"))).unwrap()
}

#[test]
fn programs_of_every_form_get_their_verdicts() {
    let mut python = Python::start();
    assert_rows(programs_in("own").into_iter().map(|name| {
        let expected = NOT_RIGHT.iter().find(|row| row.0 == name).map_or("right", |row| row.1);
        (name.clone(), summary(&checked(&mut python, &name, &[])), expected.to_string())
    }));
}

#[test]
#[rustfmt::skip]
fn bugs_are_found_in_every_form() {
    let bugs: &[(&str, Edits, &str)] = &[
        ("own/graph-of-dicts", &[("spent + km + straight[other]", "straight[other]")], "wrong dearer estimateAlone"),
        ("own/graph-of-dicts", &[("+ straight[other]", "+ 3 * straight[other]")], "wrong dearer overestimate"),
        ("own/graph-all-distances", &[("d + w < dist[u]", "dist[u] == float('inf')")], "wrong otherCost lostImprovement"),
        ("own/graph-edge-by-edge", &[("cost + w, u", "w, u")], "wrong dearer lastStepAlone"),
        ("own/graph-neighbours", &[("for v in queue:", "while queue:\n    v = queue.pop()")], "wrong otherCost order"),
        ("own/contest-edges", &[("x + w < d[u]", "d[u] == INF")], "wrong otherCost lostImprovement"),
        ("own/contest-letters", &[("popleft", "pop")], "wrong dearer order"),
        ("own/numpy-diagonals", &[("g + heuristic(near, goal)", "g + abs(near[0] - goal[0]) + abs(near[1] - goal[1])")], "wrong dearer overestimate"),
        ("own/numpy-diagonals", &[("g < gscore.get(near, np.inf) - 1e-9", "near not in gscore")], "wrong dearer lostImprovement"),
        ("own/olympiad", &[("d = [[-1] * m for i in range(n)]", "d = [[-1] * m] * n")], "wrong noPathFound sharedRows"),
        ("own/game-xy", &[("    return False\n", "    return back[b]\n")], "wrong raised goalNeverReached"),
        ("own/graph-of-tuples", &[("while q:", "while True:")], "wrong raised emptyQueue"),
        ("own/graph-of-objects", &[("d + w < y.dist", "y.dist == float('inf')")], "wrong dearer lostImprovement"),
        ("own/pays-on-leaving", &[("heapq.heappop(q)", "q.pop(0)")], "wrong dearer takenEarly"),
        // It is right on every map of its demo's size.
        ("own/pays-on-leaving", &[("seen = set()", "seen = set(); grid[0][len(grid) - 1]")], "wrong raised onlySquares"),
        ("own/graph-with-attributes", &[("heapq.heappop(h)", "h.pop(0)")], "wrong otherCost"),
        ("cases/script", &[("goal, -1", "goal, 1")], "wrong otherCost"),
        ("cases/script", &[("shagi.get(goal, -1)", "shagi[goal]")], "wrong raised goalNeverReached"),
    ];
    let mut python = Python::start();
    assert_rows(bugs.iter().map(|&(name, edits, expected)| (format!("{name} {edits:?}"), summary(&checked(&mut python, name, edits)), expected.into())));
}

#[test]
fn a_slip_is_not_taken_for_diagonal_moves_or_for_a_table_of_parents() {
    let mut python = Python::start();
    assert_ne!(
        checked(&mut python, "cases/graph-dict", &[("put.append(v)", "put.append(otkuda)")])["verdict"],
        "right"
    );
    let source = source_of("cases/reads-input", &[("pole[a][b]", "pole[a][c]")]);
    let report = python.check_own(&source, Some("3 4\n..#.\n#...\n.#..\n".into()), json!({}));
    assert_ne!(report["verdict"], "right");
}

/// Each is right by a rule that the checker does not know, so anything but "wrong" will do.
#[test]
fn a_rule_that_is_not_understood_is_never_called_a_bug() {
    let mut python = Python::start();
    for name in programs_in("other-rules") {
        let report = checked(&mut python, &name, &[]);
        assert_ne!(report["verdict"], "wrong", "{name}: {report}");
    }
}

#[test]
fn a_crash_on_small_maps_is_not_put_down_to_a_goal_at_the_start() {
    let report = checked(&mut Python::start(), "cases/script", &[("len(pole[0])", "len(pole[2])")]);
    let failures = report["finding"]["failures"].as_array().unwrap();
    assert!(failures.iter().any(|failure| failure["situation"] == "startIsGoal"), "{report}");
    assert!(
        failures.iter().all(|failure| failure["fault"]["kind"] == "raised" && failure["cause"].is_null()),
        "{report}"
    );
}

#[test]
fn the_lessons_searches_are_judged() {
    let mut python = Python::start();
    let rows = [
        ("valley_astar", "right"),
        ("valley_dijkstra", "right"),
        ("unreachable", "right"),
        ("valley_greedy", "wrong dearer estimateAlone"),
        ("valley_bfs", "wrong dearer order"),
    ];
    assert_rows(
        rows.map(|(name, expected)| (name.into(), summary(&python.check("own", &lesson(name))), expected.into())),
    );
}

#[test]
fn she_picks_among_calls_that_differ() {
    let (mut python, source) = (Python::start(), lesson("three_searches"));
    let report = python.check("own", &source);
    assert_eq!(summary(&report), "unreadable question call");
    assert_eq!(report["calls"][1]["text"], "report(\"манхэттен\", 1)");
    let verdicts = [0, 1, 2].map(|call| summary(&python.check_own(&source, None, json!({ "call": call }))));
    assert_eq!(verdicts, ["right", "right", "wrong dearer overestimate"]);
}

#[test]
fn her_answer_to_a_question_decides_the_verdict() {
    let (mut python, source) = (Python::start(), source_of("own/three-floors", &[]));
    let choices = python.check("own", &source)["finding"]["question"]["choices"].clone();
    let verdicts =
        [0, 1].map(|choice| summary(&python.check_own(&source, None, json!({ "terrain": choices[choice] }))));
    assert_eq!(verdicts, ["wrong dearer order", "right"]);
    // Those of another program are ignored.
    assert_eq!(
        python.check_own(
            &source_of("cases/script", &[]),
            None,
            json!({ "terrain": [{ "text": "7", "price": 2 }], "call": 3 })
        )["verdict"],
        "right"
    );
}

#[test]
fn she_says_whether_her_h_is_made_for_her_graph() {
    let (mut python, source) = (Python::start(), source_of("own/graph-h-in-branches", &[]));
    let verdicts =
        [true, false].map(|answer| python.check_own(&source, None, json!({ "hasEstimate": answer }))["verdict"].take());
    assert_eq!(verdicts, ["right", "wrong"]);
}

#[test]
fn a_counterexample_comes_as_her_own_calls() {
    let report = checked(&mut Python::start(), "own/graph-of-objects", &[("d + w < y.dist", "y.dist == float('inf')")]);
    let text = first_failure(&report)["call"]["text"].as_str().unwrap();
    assert_eq!(text.lines().filter(|line| line.starts_with("g.add_edge(\"")).count(), 3, "{text}");
}

#[test]
fn a_counterexample_comes_in_the_layout_of_her_sample() {
    let report = checked(&mut Python::start(), "own/contest-edges", &[("x + w < d[u]", "d[u] == INF")]);
    let text = first_failure(&report)["call"]["demo"]["input"].as_str().unwrap();
    let lines: Vec<Vec<&str>> = text.lines().map(|line| line.split(' ').collect()).collect();
    assert_eq!((lines[0].len(), lines[0][1]), (4, (lines.len() - 1).to_string().as_str()), "{text}");
    assert!(lines.len() <= 6 && lines[1..].iter().all(|line| line.len() == 3), "{text}");
}

#[test]
fn a_refusal_says_what_was_met() {
    let mut python = Python::start();
    let no_sample = python.check("own", &source_of("cases/reads-input", &[]));
    assert_eq!((summary(&no_sample).as_str(), &no_sample["line"]), ("unreadable needsInput", &json!(2)));
    assert_eq!(summary(&python.check("own", &source_of("own/contest-edges", &[]))), "unreadable needsInput");
    let crash = checked(&mut python, "cases/graph-dict", &[("graf[v]", "graf[d]")]);
    assert_eq!(
        (summary(&crash).as_str(), &crash["finding"]["failure"]["type"], &crash["line"]),
        ("wrong demoFailed", &json!("KeyError"), &json!(13))
    );
    let late = checked(
        &mut python,
        "own/graph-of-objects",
        &[("print(g.shortest('a', 'e'))", "print(g.shortest('a', 'e') + 1)")],
    );
    assert_eq!(
        (summary(&late).as_str(), &late["finding"]["failure"]["type"]),
        ("unreadable demoFailed", &json!("TypeError"))
    );
    let foreign = checked(&mut python, "cases/graph-dict", &[("import heapq", "from helpers import *")]);
    assert_eq!(
        (summary(&foreign).as_str(), &foreign["finding"]["absent"]),
        ("unreadable demoFailed", &json!(["helpers"]))
    );
    assert_eq!(summary(&python.check("own", "print(2 + 2)")), "unreadable noDemo");
}

#[test]
fn without_a_demo_there_is_no_verdict_until_she_adds_the_one_offered() {
    let (mut python, source) = (Python::start(), source_of("dijkstra/usual", &[]));
    let report = python.check("own", &source);
    assert_eq!(summary(&report), "unreadable noDemo");
    let offered = report["finding"]["suggestion"].as_str().unwrap();
    assert_eq!(python.check("own", &format!("{source}\n{offered}"))["verdict"], "right");
}
