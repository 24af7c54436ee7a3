//! A variant number is a promise to every teacher who has written one down. Never regenerate the fixture: add to it.

use astar_course::practice::Task;
use serde_json::{Value, json};

pub const KINDS: [&str; 9] =
    ["heap", "next-pop", "scale", "bound", "key", "labels", "classify", "break-weight", "break-closed"];

/// What the student is asked, and the key.
fn pinned(kind: &str, variant: u32) -> Value {
    let task = Task::new(kind, variant).unwrap();
    let questions: Vec<_> =
        task.questions.iter().map(|question| json!([question.ask.topic, question.ask.numbers, question.key])).collect();
    json!({ "kind": kind, "variant": variant, "given": task.statement.numbers, "figure": task.statement.figure, "questions": questions })
}

/// FNV-1a over the first 300 variants.
fn digest(kind: &str) -> String {
    let text: String = (1..=300).map(|variant| pinned(kind, variant).to_string()).collect();
    format!(
        "{:08x}",
        text.bytes().fold(0x811c_9dc5_u32, |hash, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193))
    )
}

#[test]
fn a_number_never_changes_its_task() {
    let fixture: Value = serde_json::from_str(include_str!("../fixtures/practice.json")).unwrap();
    for task in fixture["tasks"].as_array().unwrap() {
        assert_eq!(&pinned(task["kind"].as_str().unwrap(), task["variant"].as_u64().unwrap() as u32), task);
    }
    for kind in KINDS {
        assert_eq!(fixture["digests"][kind], digest(kind), "{kind}");
    }
}

#[test]
fn a_class_gets_different_tasks() {
    for kind in KINDS {
        let tasks = (0..40).map(|pupil| pinned(kind, 1 + 3 * pupil));
        let different: std::collections::HashSet<_> =
            tasks.map(|task| format!("{}{}{}", task["given"], task["figure"], task["questions"])).collect();
        assert!(different.len() >= 36, "{kind}: {}", different.len());
    }
}
