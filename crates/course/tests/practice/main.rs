//! A thousand variants of each kind against brute force that sees only what the student sees.

mod bound;
mod brute;
mod graphs;
mod h_range;
mod heap;
mod key;
mod labels;
mod next_pop;
mod released;
mod scale;
mod stability;
mod trace_table;
mod weight;

use std::collections::HashMap;

use astar_course::answers::Verdict;
use astar_course::practice::{self, Generated, kind_names};
use astar_course::task::Variant;

/// Variants 1 to 1,000, each checked to be solved by its own keys.
fn variants<K: Generated>() -> impl Iterator<Item = Variant<K>> {
    (1..=1000).map(|number| {
        let task = K::variant(number);
        assert!((1..=10).contains(&task.questions.len()), "{} {number} is too long", K::NAME);
        for (index, question) in task.questions.iter().enumerate() {
            assert_eq!(task.grade(index, &question.key).unwrap().verdict, Some(Verdict::Right), "{} {number}", K::NAME);
            assert!(!question.solution.is_empty());
        }
        task
    })
}

/// A reply's verdict and the name of its finding: `right`, `wrong tooFar`, `partly loose`.
fn graded<K: Generated>(task: &Variant<K>, question: usize, reply: &str) -> String {
    let grade = serde_json::to_value(task.grade(question, reply).unwrap()).unwrap();
    let verdict = grade["verdict"].as_str().or(grade["pending"]["kind"].as_str()).unwrap_or("unreadable");
    grade["finding"]["kind"]
        .as_str()
        .filter(|&finding| finding != "right")
        .map_or(verdict.into(), |finding| format!("{verdict} {finding}"))
}

/// Checks how a reply is graded, and returns the finding.
#[track_caller]
fn check<K: Generated>(task: &Variant<K>, question: usize, reply: impl ToString, expected: &str) -> Option<K::Finding> {
    let reply = reply.to_string();
    let found = graded(task, question, &reply);
    assert_eq!(found, expected, "{reply:?} to question {question} of {}", serde_json::to_string(&task.given).unwrap());
    task.grade(question, &reply).unwrap().finding
}

/// Checks the right number and each mistake whose number is not already explained by an earlier one.
#[track_caller]
fn check_mistakes<K: Generated>(task: &Variant<K>, question: usize, right: f64, mistakes: &[(f64, &str)]) {
    check(task, question, right, "right");
    let mut explained = vec![right];
    for &(reply, expected) in mistakes {
        if explained.iter().all(|other| (other - reply).abs() > 1e-9) {
            check(task, question, reply, expected);
            explained.push(reply);
        }
    }
}

/// Checks a table of a variant's number, a question, a reply and its grade.
#[track_caller]
fn check_table<K: Generated>(table: &[(u32, usize, &str, &str)]) {
    let differing: Vec<_> = table
        .iter()
        .map(|&(number, question, reply, expected)| {
            (number, reply, expected, graded(&K::variant(number), question, reply))
        })
        .filter(|(_, _, expected, found)| expected != found)
        .collect();
    assert!(differing.is_empty(), "{differing:#?}");
}

/// There are `kinds` different verdicts, and none is more than one and a half times as common as another.
#[track_caller]
fn assert_balanced<T: std::hash::Hash + Eq + std::fmt::Debug>(verdicts: Vec<T>, kinds: usize) {
    let mut counts = HashMap::new();
    verdicts.into_iter().for_each(|verdict| *counts.entry(verdict).or_insert(0) += 1);
    let (least, most) = (counts.values().min().unwrap(), counts.values().max().unwrap());
    assert!(counts.len() == kinds && 2 * most <= 3 * least, "{counts:?}");
}

#[test]
fn only_known_kinds_and_numbers_in_range_have_tasks() {
    assert!(
        practice::open("heap", 0).is_none()
            && practice::open("heap", 1_000_000).is_none()
            && practice::open("pile", 1).is_none()
    );
    let levels = [1, 2, 3, 4, 999_999].map(astar_course::practice::level_of);
    assert_eq!(levels, [0, 1, 2, 0, 2]);
}

#[test]
fn a_review_skips_what_cannot_be_read() {
    let task = practice::open("key", 1).unwrap();
    let replies = ["?", "1", "32119", "", "15"].map(String::from);
    let review = task.review(&replies, false);
    assert_eq!(review.unread, 2);
    let told: Vec<_> =
        review.replies.iter().map(|reply| (reply.question, reply.text.as_str(), reply.verdict)).collect();
    assert_eq!(told, [(0, "1", Verdict::Wrong), (0, "32119", Verdict::Right), (1, "15", Verdict::Right)]);
}

#[test]
fn in_a_test_a_wrong_reply_moves_on_too() {
    let review = practice::open("key", 1).unwrap().review(&["1", "15", "233", "4000", "32119"].map(String::from), true);
    let told: Vec<_> = review.replies.iter().map(|reply| (reply.question, reply.verdict)).collect();
    assert_eq!(told, [(0, Verdict::Wrong), (1, Verdict::Right), (2, Verdict::Right), (3, Verdict::Right)]);
}

#[test]
fn every_field_reads_a_number_as_people_type_it() {
    let cases = [
        ("scale", 17, 0, "0, 25"),
        ("scale", 17, 0, "0,25 ч"),
        ("scale", 17, 0, "k = 0, 25 · манхэттен"),
        ("bound", 1, 0, "1, 4"),
        ("bound", 1, 0, "w = 1,4 раза"),
        ("key", 1, 3, "4 000 клеток"),
        ("scale", 17, 0, "манхэттен делить на 4"),
        ("next-pop", 1, 2, "f = 4 + 2 = 6"),
    ];
    for (kind, variant, question, reply) in cases {
        assert_eq!(practice::open(kind, variant).unwrap().verdict(question, reply), Some(Verdict::Right), "{reply}");
    }
    assert_eq!(practice::open("scale", 3).unwrap().verdict(0, "15 минут"), None, "the task counts hours");
    assert!(practice::open("break-closed", 1).unwrap().verdict(0, "0; 2, 5; 1 шаг; 0").is_some());
    assert!(practice::open("h-range", 1).unwrap().verdict(1, "0, 5\t10 шагов").is_some());
}

#[test]
fn no_reply_panics() {
    let unreadable = ["", " ", "abc", "1/0", "((", ";;;", "#"];
    let odd = [
        "0",
        "-1",
        "0,000001",
        "-1000000",
        "1000000",
        "10^12",
        "1,5",
        "..\n..",
        "1000000;-1000000;0,5;0",
        "s\ta: 9999999999999",
    ];
    for kind in kind_names() {
        for task in (1..=12).map(|variant| practice::open(kind, variant).unwrap()) {
            for question in 0..=task.keys().len() {
                assert!(unreadable.iter().all(|reply| task.verdict(question, reply).is_none()), "{kind}");
                odd.iter().for_each(|reply| _ = task.verdict(question, reply));
            }
        }
    }
}
