//! A thousand variants of each kind against brute force that sees only what the student sees.

mod bound;
mod brute;
mod graphs;
mod heap;
mod key;
mod labels;
mod next_pop;
mod scale;
mod stability;
mod weight;

use std::collections::HashMap;

use astar_course::lessons::exercises::Verdict;
use astar_course::practice::{Note, Task, Topic};

/// Variants 1 to 1,000, each checked to be solved by its own key.
fn variants(kind: &str) -> impl Iterator<Item = Task> {
    (1..=1000).map(move |variant| {
        let task = Task::new(kind, variant).unwrap();
        let keys: Vec<_> = task.questions.iter().map(|question| question.key.clone()).collect();
        let review = task.review(&keys);
        assert!(review.solved && review.mistakes.is_empty(), "{kind} {variant}: {review:?}");
        assert!((1..=10).contains(&keys.len()), "{kind} {variant} is too long");
        assert!(task.questions.iter().all(|question| !question.solution.is_empty()));
        task
    })
}

fn numbers(note: &Note) -> Vec<f64> {
    note.numbers.iter().map(|number| number.to_f64()).collect()
}

fn wholes(note: &Note) -> Vec<usize> {
    numbers(note).into_iter().map(|number| number as usize).collect()
}

/// Checks a reply's diagnosis, and returns the note that tells it.
#[track_caller]
fn check(task: &Task, question: usize, reply: impl ToString, expected: Topic) -> Note {
    let reply = reply.to_string();
    let grade = task.grade(question, &reply).unwrap();
    assert_eq!(grade.note.topic, expected, "{reply:?} to {:?} of {:?}", task.questions[question].ask, task.statement);
    assert_eq!(grade.verdict, expected.verdict());
    grade.note
}

/// Checks the right number and each mistake whose number is not already explained by an earlier one.
#[track_caller]
fn check_mistakes(task: &Task, question: usize, right: f64, mistakes: &[(f64, Topic)]) {
    check(task, question, right, Topic::Right);
    let mut explained = vec![right];
    for &(reply, topic) in mistakes {
        if explained.iter().all(|other| (other - reply).abs() > 1e-9) {
            assert_ne!(topic.verdict(), Verdict::Right);
            check(task, question, reply, topic);
            explained.push(reply);
        }
    }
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
    assert!(Task::new("heap", 0).is_none() && Task::new("heap", 1_000_000).is_none() && Task::new("pile", 1).is_none());
    let levels = [1, 2, 3, 4, 999_999].map(|variant| Task::new("heap", variant).unwrap().level);
    assert_eq!(levels, [0, 1, 2, 0, 2]);
}

#[test]
fn a_review_counts_mistakes_and_skips_what_cannot_be_read() {
    let task = Task::new("key", 1).unwrap();
    let replies = ["?", "1", &task.questions[0].key, "", &task.questions[1].key].map(String::from);
    let review = task.review(&replies);
    assert_eq!((review.solved, review.answered, review.mistakes), (false, 2, vec![Topic::KeyWrongPack]));
}

#[test]
fn no_reply_panics() {
    let unreadable = ["", " ", "abc", "1/0", "10^12", "9999999", "((", ";;;", "#"];
    let odd = ["0", "-1", "0,000001", "-1000000", "1000000", "1,5", "..\n..", "1000000;-1000000;0,5;0"];
    for kind in stability::KINDS {
        for task in (1..=12).map(|variant| Task::new(kind, variant).unwrap()) {
            for question in 0..=task.questions.len() {
                assert!(unreadable.iter().all(|reply| task.grade(question, reply).is_err()), "{kind}");
                odd.iter().for_each(|reply| _ = task.grade(question, reply));
            }
        }
    }
}
