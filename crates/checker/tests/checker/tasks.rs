//! Right programs for the set tasks, and the verdicts that are neither right nor a counterexample.

use astar_checker::{Check, Interruption, ProgramTask};
use serde_json::{Value, json};

use crate::support::{Edits, Python, assert_rows, corpus, first_failure, programs_in, source_of, summary};

#[test]
fn every_right_program_passes() {
    let mut python = Python::start();
    for task in ["bfs", "dijkstra", "heap", "astar", "labels", "reopen"] {
        for name in programs_in(task) {
            let report = python.check(task, &source_of(&name, &[]));
            assert_eq!(report["verdict"], "right", "{name}: {report}");
            assert_eq!(report["finding"]["keepsState"], name == "bfs/global-state", "{name}");
        }
    }
}

#[test]
fn the_cases_get_their_true_verdicts_and_causes() {
    let cases: Value =
        serde_json::from_str(&std::fs::read_to_string(corpus().join("cases/expected.json")).unwrap()).unwrap();
    let mut python = Python::start();
    let mut causes = serde_json::Map::new();
    for (file, case) in cases.as_object().unwrap() {
        let source = std::fs::read_to_string(corpus().join("cases").join(file)).unwrap();
        let report = match case["input"].as_str() {
            Some(input) => python.check_own(&source, Some(input.into()), json!({})),
            None => python.check(case["task"].as_str().unwrap(), &source),
        };
        assert!(case["verdicts"].as_array().unwrap().contains(&report["verdict"]), "{file}: {report}");
        if let Some(cause) = first_failure(&report)["cause"].get("kind") {
            causes.insert(file.clone(), cause.clone());
        }
    }
    let named = json!({
        "astar-key-overflows.py": "smallBase",
        "astar-rows-of-twenty.py": "smallBase",
        "costs-with-a-plain-queue.py": "order",
        "dijkstra-plus-one.py": "queuedAt",
        "dijkstra-wrong-column.py": "queuedAt",
        "eight-ways-lost-improvement.py": "lostImprovement",
        "goal-marked-in-the-map.py": "order",
        "labels-share-their-rows.py": "sharedRows",
        "reopen-parents-h.py": "takenEarly",
    });
    assert_eq!(Value::from(causes), named);
}

const SORTED: &str = "def push(heap, x):\n    heap.append(x)\n    heap.sort()\ndef pop(heap):\n    return heap.pop(0)";
const EVERY_PATH: &str = "def find_path(grid, start, goal, path=()):
    path += (start,)
    if start == goal:
        return list(path)
    r, c = start
    near = [(i, j) for i, j in ((r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)) if 0 <= i < len(grid) and 0 <= j < len(grid[0])]
    found = [find_path(grid, (i, j), goal, path) for i, j in near if grid[i][j] and (i, j) not in path]
    return min(filter(None, found), key=len, default=None)";

fn assert_verdicts(cases: Vec<(&str, &str, String, &str)>) {
    let mut python = Python::start();
    assert_rows(
        cases.into_iter().map(|(name, task, source, expected)| {
            (name.into(), summary(&python.check(task, &source)), expected.into())
        }),
    );
}

#[test]
#[rustfmt::skip]
fn right_answers_for_too_much_work_are_partly_right() {
    assert_verdicts(vec![
        ("Dijkstra for A*", "astar", source_of("dijkstra/usual", &[]), "partly ignoresEstimate"),
        ("Dijkstra that never stops early", "astar", source_of("dijkstra/flat-entries", &[]), "partly ignoresEstimate"),
        ("a weak estimate", "astar", source_of("astar/usual", &[("0.5 * (", "0.25 * (")]), "right"),
        ("the parent's estimate only shifts priorities", "astar", source_of("astar/usual", &[("h(near, goal), near", "h(cell, goal), near")]), "right"),
        ("h is ignored", "reopen", source_of("reopen/usual", &[("cost + h[near]", "cost")]), "partly ignoresEstimate"),
        ("h is called", "reopen", source_of("reopen/usual", &[("h[near]", "h(near)")]), "right"),
        ("a sorted list", "heap", SORTED.into(), "partly manyComparisons"),
        ("a sort with a key", "heap", SORTED.replace("sort()", "sort(key=float)"), "partly manyComparisons"),
        ("a sort by a key that makes plain numbers", "heap", SORTED.replace("sort()", "sort(key=lambda x: x.real)"), "partly manyComparisons"),
        ("every path is tried", "bfs", EVERY_PATH.into(), "partly tooSlow"),
    ]);
}

#[test]
#[rustfmt::skip]
fn what_does_not_run_or_stop_is_told_so() {
    let in_bfs = |body: &str| format!("def find_path(grid, start, goal):\n    {body}");
    assert_verdicts(vec![
        ("heapq", "heap", "from heapq import heappush as push, heappop as pop".into(), "wrong usesHeapq"),
        ("a slow start", "bfs", source_of("bfs/usual", &[("    queue = deque", "    for _ in range(100_000):\n        pass\n    queue = deque")]), "right"),
        ("an endless loop", "bfs", in_bfs("while True:\n        pass"), "wrong unfinished"),
        ("a counter for ever", "bfs", in_bfs("n = 0\n    while n >= 0:\n        n += 1"), "wrong unfinished"),
        ("endless recursion", "bfs", in_bfs("return find_path(grid, start, goal)"), "wrong raised"),
        ("input()", "bfs", in_bfs("return input()"), "wrong raised"),
        ("a misspelt import", "bfs", format!("import heapqq\n{}", in_bfs("heapqq.heapify([])")), "wrong raised"),
        ("a syntax error", "bfs", in_bfs("return (1"), "unreadable unreadable"),
        ("another name", "bfs", "def search(grid, start, goal): pass".into(), "unreadable noFunction"),
        ("other parameters", "bfs", "def find_path(grid): pass".into(), "unreadable otherParameters"),
    ]);
}

#[test]
#[rustfmt::skip]
fn an_estimate_for_the_puzzle_is_proved_or_refuted() {
    let puzzle = |edits: Edits| source_of("puzzle/usual", edits);
    assert_verdicts(vec![
        ("the sum of distances", "puzzle", puzzle(&[]), "right scored"),
        ("one position is overestimated", "puzzle", puzzle(&[("return total", "return 32 if tiles == (8, 6, 7, 2, 5, 4, 3, 0, 1) else total")]), "wrong overestimates"),
        ("an inconsistent estimate", "puzzle", puzzle(&[("return total", "return total if tiles[4] else 0")]), "partly inconsistent"),
        ("no estimate", "puzzle", puzzle(&[("return total", "print(total)")]), "wrong estimateFailed"),
    ]);
}

#[test]
fn other_languages_are_named() {
    let mut python = Python::start();
    for (language, source) in [
        ("C", "#include <stdio.h>\nint main(void) {\n  printf(\"%d\", 1);\n}"),
        ("C++", "#include <bits/stdc++.h>\nint main() { return 0; }"),
        ("C#", "using System;\nclass P { static void Main() { Console.WriteLine(1); } }"),
        ("Java", "import java.util.*;\npublic class Main {\n}"),
        ("Pascal", "var n: integer;\nbegin\n  readln(n);\nend."),
    ] {
        assert_eq!(python.check("own", source)["finding"]["language"], language);
    }
    assert_eq!(summary(&python.check("own", "# include the start\ndef f(:")), "unreadable unreadable");
}

#[test]
fn a_line_that_no_test_ran_is_named_beside_a_pass() {
    let rare = "    if len(grid) > 100:\n        return []\n    queue = deque";
    let source = source_of("bfs/usual", &[("    queue = deque", rare)]);
    let line = 1 + source.lines().position(|line| line.contains("return []")).unwrap();
    assert_eq!(Python::start().check("bfs", &source)["finding"]["linesNotRun"], json!([line]));
}

#[test]
fn a_clock_or_a_crash_gives_no_verdict_at_any_point() {
    let (mut python, source) = (Python::start(), source_of("astar/usual", &[("0.5 * (", "(")]));
    for replies in 0.. {
        let mut check = Check::of_task(ProgramTask::Astar);
        for _ in 0..replies {
            let mut request: Value = serde_json::from_str(&check.request().unwrap()).unwrap();
            request["arguments"]["source"] = source.as_str().into();
            check.reply(python.ask(&request));
        }
        if check.request().is_none() {
            return assert_eq!(json!(check.report())["verdict"], "wrong");
        }
        check.interrupt([Interruption::Timeout, Interruption::Crashed][replies % 2]);
        assert_eq!(summary(&json!(check.report())), "unreadable interrupted");
    }
}
