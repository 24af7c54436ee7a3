use std::io::{BufRead, BufReader, Write};
use std::path::PathBuf;
use std::process::{Child, ChildStdout, Command, Stdio};

use astar_checker::{Check, Corrections};
use serde_json::{Value, json};

pub type Edits<'a> = &'a [(&'a str, &'a str)];

/// A script of the corpus that answers each line of JSON with one.
pub struct Python {
    child: Child,
    replies: BufReader<ChildStdout>,
}

impl Python {
    pub fn start() -> Python {
        Python::serving("host.py")
    }

    /// `PYTHON` names another interpreter.
    pub fn serving(script: &str) -> Python {
        let mut command = Command::new(std::env::var("PYTHON").unwrap_or("python3".into()));
        command.arg(corpus().join(script)).env("PYTHONHASHSEED", "0").env("PYTHONUTF8", "1");
        let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().expect("python3 should start");
        Python { replies: BufReader::new(child.stdout.take().unwrap()), child }
    }

    pub fn ask(&mut self, request: &Value) -> String {
        writeln!(self.child.stdin.as_ref().unwrap(), "{request}").unwrap();
        let mut reply = String::new();
        assert!(self.replies.read_line(&mut reply).unwrap() > 0, "Python ended on {request}");
        reply
    }

    /// The report, as the page gets it.
    pub fn carry_out(&mut self, mut check: Check, source: &str) -> Value {
        while let Some(request) = check.request() {
            let mut request: Value = serde_json::from_str(&request).unwrap();
            request["arguments"]["source"] = source.into();
            check.reply(self.ask(&request));
        }
        json!(check.report())
    }

    pub fn check(&mut self, task: &str, source: &str) -> Value {
        match task {
            "own" => self.check_own(source, None, json!({})),
            _ => self.carry_out(Check::of_task(serde_json::from_value(task.into()).unwrap()), source),
        }
    }

    pub fn check_own(&mut self, source: &str, input: Option<String>, corrections: Value) -> Value {
        self.carry_out(Check::of_own(input, serde_json::from_value::<Corrections>(corrections).unwrap()), source)
    }
}

impl Drop for Python {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

pub fn corpus() -> PathBuf {
    PathBuf::from(env!("CARGO_MANIFEST_DIR")).join("../../www/tests/corpus")
}

/// The slowest, which are checked only with `FULL`.
const SLOW: &[&str] = &[
    "astar/dataclass",
    "dijkstra/bellman-ford",
    "other-rules/sliding-tiles",
    "other-rules/turns-cost",
    "own/array-with-slices",
    "own/barriers-on-a-board",
    "own/numpy-diagonals",
    "own/point-objects",
    "own/three-floors",
    "own/tutorial",
    "own/walls-set-by-hand",
    "own/window-of-her-own",
];

pub fn is_full() -> bool {
    std::env::var_os("FULL").is_some()
}

/// Such as `bfs/wave-in-grid`.
pub fn programs_in(folder: &str) -> Vec<String> {
    let files =
        std::fs::read_dir(corpus().join(folder)).unwrap().map(|file| file.unwrap().file_name().into_string().unwrap());
    let mut names: Vec<_> = files.filter_map(|file| Some(format!("{folder}/{}", file.strip_suffix(".py")?))).collect();
    names.retain(|name| is_full() || !SLOW.contains(&name.as_str()));
    names.sort();
    names
}

/// With each edit made at its first place.
pub fn source_of(name: &str, edits: Edits) -> String {
    let source = std::fs::read_to_string(corpus().join(format!("{name}.py"))).unwrap();
    edits.iter().fold(source, |source, (before, after)| {
        assert!(source.contains(before), "{name} has no {before}");
        source.replacen(before, after, 1)
    })
}

/// What a program reads is in a text file beside it.
pub fn sample_of(name: &str) -> Option<String> {
    std::fs::read_to_string(corpus().join(format!("{name}.txt"))).ok()
}

pub fn first_failure(report: &Value) -> &Value {
    &report["finding"]["failures"][0]
}

/// The verdict, and the kinds of the finding or of the first fault and its cause: `wrong dearer overestimate`.
pub fn summary(report: &Value) -> String {
    let (finding, failure) = (&report["finding"], first_failure(report));
    let details = match finding["kind"].as_str() {
        Some("failed") => [&failure["fault"]["kind"], &failure["cause"]["kind"]],
        Some("passed") => [&Value::Null; 2],
        _ => [&finding["kind"], &finding["question"]["kind"]],
    };
    [&report["verdict"]].into_iter().chain(details).filter_map(Value::as_str).collect::<Vec<_>>().join(" ")
}

/// Fails once, with every row that differs.
pub fn assert_rows(rows: impl IntoIterator<Item = (String, String, String)>) {
    let differing = rows.into_iter().filter(|(_, found, expected)| found != expected);
    let lines: Vec<_> = differing.map(|(name, found, expected)| format!("{name}: {found}, not {expected}")).collect();
    assert!(lines.is_empty(), "\n{}", lines.join("\n"));
}
