//! Each pupil's variants, the merging of reports, and points.

use astar_course::answers::Verdict;
use astar_course::catalogue::TaskRef;
use astar_course::homework::*;
use astar_course::marks::Help::{self, Hint, Solution};
use astar_course::marks::Standing;
use astar_course::practice::level_of;

const ALONE: Help = Help::None;

fn homework(variants: &[u32]) -> Homework {
    let item = |&variant| HomeworkItem { task: TaskRef::Practice { kind: "scale".into(), variant }, points: 2 };
    Homework {
        title: "Урок 1".into(), is_test: false, is_personal: false, items: variants.iter().map(item).collect()
    }
}

fn variants_of(homework: &Homework, name: &str) -> Vec<u32> {
    let variant = |task| if let TaskRef::Practice { variant, .. } = task { variant } else { 0 };
    homework.tasks_for(seed_of(name)).into_iter().map(variant).collect()
}

fn sent(help: Help, replies: &[&str], draft: Option<&str>) -> Report {
    let replies = replies.iter().map(|&reply| reply.into()).collect();
    let work = vec![TaskWork { help, replies, draft: draft.map(Into::into) }];
    Report { device: 1, name: "Петя".into(), seed: 0, worked_at: 0.0, homework: homework(&[1]), work }
}

#[test]
fn each_pupil_gets_her_own_variants_of_the_same_levels() {
    let personal = Homework { is_personal: true, ..homework(&[1, 2, 4, 999_999]) };
    assert_eq!(personal.id(), "232843524a9aea14");
    assert_eq!(variants_of(&personal, "Ёлкина Алёна"), [369475, 369476, 369478, 369474]);
    assert_eq!(variants_of(&personal, " алена  ЕЛКИНА."), variants_of(&personal, "Ёлкина Алёна"));
    let class: std::collections::BTreeSet<_> =
        (0..30).map(|pupil| variants_of(&personal, &format!("Ученик {pupil}"))).collect();
    assert_eq!(class.len(), 30);
    for variants in class {
        assert_eq!(variants.iter().map(|&variant| level_of(variant)).collect::<Vec<_>>(), [0, 1, 0, 2]);
        assert_ne!(variants[0], variants[2]);
    }
    assert_eq!(variants_of(&homework(&[1, 999_999]), "Петя"), [1, 999_999]);
}

#[test]
fn replies_that_go_on_are_one_attempt() {
    let history = histories(&[sent(ALONE, &["4"], None), sent(ALONE, &["8"], None), sent(Hint, &["4", "5"], None)]);
    let attempts: Vec<_> =
        history[0].attempts.iter().map(|attempt| (attempt.help, attempt.replies.join(" "))).collect();
    assert_eq!(attempts, [(Hint, "4 5".into()), (ALONE, "8".into())]);
}

#[test]
fn a_draft_is_no_attempt_and_stays_until_she_replies() {
    let reports = [sent(ALONE, &[], Some("сорок")), sent(ALONE, &[], None), sent(ALONE, &["40"], None)];
    assert_eq!(histories(&reports[..2]), [TaskHistory { attempts: Vec::new(), draft: Some("сорок".into()) }]);
    assert_eq!(histories(&reports)[0].draft, None);
}

#[test]
fn marks_and_points() {
    let attempt = |help, right: u32, mistakes: usize| {
        let verdicts = [vec![(0, Verdict::Wrong); mistakes], (0..right).map(|asked| (asked, Verdict::Right)).collect()];
        GradedAttempt { help, verdicts: verdicts.concat(), questions: 3, allows_trials: false }
    };
    let mark = |attempts: &[GradedAttempt], is_test| {
        let TaskMark { standing, solved, mistakes, points, .. } =
            mark_row(&[GradedTask { points: 2, attempts: attempts.to_vec() }], is_test).marks.remove(0);
        (standing, solved, mistakes, points)
    };
    assert_eq!(mark(&[], false), (Standing::Untouched, false, 0, 0.0));
    assert_eq!(mark(&[attempt(ALONE, 2, 1)], false), (Standing::Begun, false, 1, 1.33));
    assert_eq!(mark(&[attempt(Hint, 3, 1)], false), (Standing::Hinted, true, 1, 2.0));
    // An older report with more wrong answers does not hide the solving, and starting again does not hide the help.
    assert_eq!(mark(&[attempt(ALONE, 0, 5), attempt(ALONE, 3, 0)], false), (Standing::Mended, true, 5, 2.0));
    assert_eq!(mark(&[attempt(Solution, 0, 1), attempt(ALONE, 3, 0)], false), (Standing::Seen, true, 1, 0.0));
    assert_eq!(mark(&[attempt(ALONE, 3, 0), attempt(Solution, 0, 1)], false), (Standing::Clean, true, 0, 2.0));
    assert_eq!(mark(&[attempt(ALONE, 1, 2), attempt(ALONE, 3, 0)], true), (Standing::Begun, false, 2, 0.67));
    let partly = GradedAttempt { help: ALONE, verdicts: vec![(0, Verdict::Partly)], questions: 1, allows_trials: true };
    assert_eq!(mark(&[partly], false), (Standing::Begun, false, 1, 1.0));

    let third = GradedTask { points: 1, attempts: vec![attempt(ALONE, 1, 0)] };
    assert_eq!(mark_row(&[third.clone(), third.clone(), third], false).points, 0.99);
}

#[test]
fn a_bad_homework_is_refused_with_its_cause() {
    let fault = |homework: Homework| homework.check().unwrap_err();
    assert_eq!(fault(homework(&[])), HomeworkFault::NoTasks);
    assert_eq!(fault(homework(&[1; 41])), HomeworkFault::TooManyTasks { count: 41, limit: 40 });
    assert_eq!(fault(homework(&[0])), HomeworkFault::Damaged);
    assert_eq!(fault(Homework { title: "я".repeat(121), ..homework(&[1]) }), HomeworkFault::LongTitle { limit: 120 });
    assert_eq!(sent(ALONE, &["1"; 1001], None).checked(), Err(HomeworkFault::TooManyReplies { limit: 1000 }));
    let mut short = sent(ALONE, &[], None);
    short.work.clear();
    assert_eq!(short.checked(), Err(HomeworkFault::Damaged));
}
