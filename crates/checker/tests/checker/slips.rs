//! The checker against the truth: random one-token slips in right programs, each also judged by a plain oracle.
//! `SLIPS=1000 SEED=7 cargo test -p astar-checker slips -- --nocapture` prints the figures of a longer run.

use std::collections::BTreeMap;

use serde_json::{Value, json};

use crate::support::{Python, first_failure, is_full, source_of};

/// The program, its task, the oracle's name for its style, and the lines that may slip: not those of a demo.
const PROGRAMS: &[(&str, &str, &str, [u32; 2])] = &[
    ("astar/usual", "astar", "astar", [1, 99]),
    ("cases/walls-are-nine", "own", "nine", [1, 27]),
    ("astar/packed-keys", "astar", "astar", [6, 99]),
    ("cases/graph-dict", "own", "graph", [1, 17]),
    ("astar/scanned-nodes", "astar", "astar", [1, 99]),
    ("cases/script", "own", "script", [4, 12]),
    ("dijkstra/numbered-cells", "dijkstra", "dijkstra", [1, 99]),
    ("cases/path-as-letters", "own", "letters", [1, 13]),
    ("bfs/paths-in-queue", "bfs", "bfs", [1, 99]),
    ("cases/reads-input", "own", "input", [4, 15]),
    ("reopen/usual", "reopen", "reopen", [1, 99]),
    ("astar/chosen-by-key", "astar", "astar", [1, 99]),
];

/// What a line does, by parts of its text.
const ESTIMATE: &[&str] = &["abs(", "h(", "h[", ".h ", "heuristic("];
const QUEUE: &[&str] = &[
    "heappush",
    "heappop",
    ".pop",
    "append(",
    ".f ",
    ".f:",
    "min(",
    "index = ",
    "enumerate(",
    "queue.remove",
    "g[cell] + 0.5",
];
const PRICE: &[&str] =
    &["+ grid[", "+ maze[", "+ cost[", "+ w", "g[near] = ", "g[n] = ", "g[u], ", "dist[u], ", "cena[u], ", "cost = ["];
const SEEN: &[&str] = &[
    "not in ",
    " in closed",
    "closed.add",
    "closed_list",
    "seen.add",
    "bylo.add",
    "> g[",
    ">= other",
    "continue",
    "< 0:",
    "return self.position",
];
const NEIGHBOURS: &[&str] = &[
    "+ 1",
    "- 1",
    "+dx",
    "+ d",
    "len(",
    "0 <=",
    "(0,1)",
    "(0, 1)",
    "divmod",
    "= cell",
    "= path[-1]",
    "start[0]",
    "grid[",
    "pole[",
    "maze[",
];
const ENDING: &[&str] = &["== goal", "== t:", "== finish", "while ", "return", "{start", "(start", "start)", "{s: "];
const PARENTS: &[&str] = &["parent", "came", "otkuda", "prev[", "path", "put", "hody"];

/// A cause is false if the slip is in a line that cannot bring it about. First wrong facts name no cause.
fn may_come_of(cause: &str, line: &str) -> bool {
    let parts: &[&[&str]] = match cause {
        "takenEarly" | "queuedAt" | "neighbourSkipped" => return true,
        "overestimate" => &[ESTIMATE, &["heappush", "* BASE"]],
        "estimateAlone" | "parentPriority" | "lastStepAlone" | "stepsForCosts" => &[PRICE, QUEUE],
        "order" | "notLeast" | "objectsCompared" => &[QUEUE],
        "lostImprovement" | "notReopened" | "nothingClosed" | "innerContinue" => &[SEEN, PRICE, QUEUE],
        "pathRebuilt" | "parentsLoop" => &[PARENTS, SEEN, PRICE],
        "negativeIndex" | "readsTransposed" => &[NEIGHBOURS],
        "onlySquares" => &[NEIGHBOURS, &["range(n)"]],
        "stopsAtSight" | "emptyQueue" | "goalNeverReached" | "startIsGoal" => &[ENDING],
        _ => &[],
    };
    parts.concat().iter().any(|part| line.contains(part))
}

#[test]
fn no_right_program_is_called_wrong_and_no_cause_is_false() {
    let setting = |name: &str, usual: usize| std::env::var(name).map_or(usual, |value| value.parse().unwrap());
    let rounds = if is_full() { 20 } else { 2 };
    let (count, seed) = (setting("SLIPS", rounds * PROGRAMS.len()), setting("SEED", 1));
    let (mut python, mut oracle) = (Python::start(), Python::serving("oracle.py"));
    let mut ask = |request: Value| serde_json::from_str::<Value>(&oracle.ask(&request)).unwrap();
    let (mut figures, mut untrue) = (BTreeMap::<String, usize>::new(), Vec::new());
    for (index, &(name, task, style, lines)) in PROGRAMS.iter().cycle().take(count).enumerate() {
        let slip = ask(
            json!({ "name": "slip", "source": source_of(name, &[]), "lines": lines, "seed": seed * 1_000_000 + index }),
        );
        let source = slip["source"].as_str().unwrap();
        let sample = (style == "input").then(|| "3 4\n..#.\n#...\n.#..\n".to_string());
        let report =
            if task == "own" { python.check_own(source, sample, json!({})) } else { python.check(task, source) };
        let (verdict, failure) = (report["verdict"].as_str().unwrap(), first_failure(&report));
        let is_wrong =
            ask(json!({ "name": "is_wrong", "source": source, "style": style, "counterexample": failure["input"] }))
                == true;
        let told = format!("{name}: `{}` for `{}`", slip["after"], slip["before"]);
        *figures
            .entry(format!("{} programs called {verdict}", if is_wrong { "wrong" } else { "right" }))
            .or_default() += 1;
        if verdict == "wrong" && !is_wrong {
            untrue.push(format!("{told} is right, and was called wrong: {}", report["finding"]));
        } else if is_wrong && verdict != "wrong" {
            println!("{told} is wrong, and was called {verdict} ({})", report["finding"]["kind"]);
        }
        for cause in report["finding"]["failures"]
            .as_array()
            .into_iter()
            .flatten()
            .filter_map(|failure| failure["cause"]["kind"].as_str())
        {
            *figures.entry(format!("cause {cause}")).or_default() += 1;
            if !may_come_of(cause, slip["before"].as_str().unwrap()) {
                untrue.push(format!("{told} was put down to {cause}"));
            }
        }
    }
    println!("{figures:#?}");
    assert!(untrue.is_empty(), "\n{}", untrue.join("\n"));
    assert!(figures["wrong programs called wrong"] > count / 2);
}
