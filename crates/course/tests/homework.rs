//! Each pupil's variants, the merging of reports, and points.

use astar_course::answers::Verdict;
use astar_course::homework::*;
use astar_course::marks::Help::{self, Hint, Solution};
use astar_course::marks::Standing;
use astar_course::practice::level_of;

const ALONE: Help = Help::None;

fn homework(variants: &[u32]) -> Homework {
    let item = |&variant| HomeworkItem { task: HomeworkTask::Practice { kind: "scale".into(), variant }, points: 2 };
    Homework {
        title: "Урок 1".into(), is_test: false, is_personal: false, items: variants.iter().map(item).collect()
    }
}

fn variants_of(homework: &Homework, name: &str) -> Vec<u32> {
    let variant = |task| if let HomeworkTask::Practice { variant, .. } = task { variant } else { 0 };
    homework.tasks_for(seed_of(name)).into_iter().map(variant).collect()
}

fn sent(name: &str, device: u32, help: Help, replies: &[&str]) -> Received {
    let work = vec![TaskWork { help, replies: replies.iter().map(|&reply| reply.into()).collect() }];
    let report = Report { device, name: name.into(), seed: 0, worked_at: 0.0, homework: homework(&[1]), work };
    Received { id: format!("{name} {device} {replies:?}"), report, decision: None }
}

fn decided(received: Received, decision: Decision) -> Received {
    Received { decision: Some(decision), ..received }
}

/// Each row's name and how many reports it has.
fn rows(received: &[Received]) -> Vec<(String, usize)> {
    classes(received)[0].pupils.iter().map(|pupil| (pupil.names[0].clone(), pupil.reports.len())).collect()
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
fn one_pupil_is_one_row() {
    let received = [
        sent("Ёлкина Алёна", 1, ALONE, &["4"]),
        sent("Иванов Петя", 7, ALONE, &[]),
        sent("алена елкина", 2, ALONE, &["8"]),
        sent("Елкина Алена", 1, Hint, &["4", "5"]),
    ];
    assert_eq!(rows(&received), [("Елкина Алена".into(), 3), ("Иванов Петя".into(), 1)]);
    let pupil = &classes(&received)[0].pupils[0];
    let attempts: Vec<_> = pupil.attempts[0].iter().map(|attempt| (attempt.help, attempt.replies.join(" "))).collect();
    assert_eq!((pupil.has_several_devices, attempts), (true, vec![(Hint, "4 5".into()), (ALONE, "8".into())]));
}

#[test]
fn the_teacher_joins_parts_and_removes_rows() {
    let (masha, maria) = (sent("Маша", 1, ALONE, &["1"]), sent("Иванова Мария", 1, ALONE, &["1", "2"]));
    assert_eq!(classes(&[masha.clone(), maria.clone()])[0].pupils[1].same_device_as, ["Маша"]);
    let joined = decided(masha.clone(), Decision::Joined(name_key("Иванова Мария")));
    assert_eq!(rows(&[maria.clone(), joined.clone(), sent("маша", 5, ALONE, &[])]), [("Иванова Мария".into(), 3)]);
    let ring = decided(maria.clone(), Decision::Joined(name_key("Маша")));
    assert_eq!(rows(&[ring, joined]).len(), 1);

    let namesakes = [decided(masha.clone(), Decision::Parted), sent("Маша", 2, ALONE, &[]), sent("Маша", 2, Hint, &[])];
    assert_eq!(rows(&namesakes), [("Маша".into(), 1), ("Маша".into(), 2)]);

    let class = &classes(&[decided(masha.clone(), Decision::Removed), maria])[0];
    assert_eq!((class.pupils.len(), &class.removed), (1, &vec![masha.id]));
}

#[test]
fn variants_drawn_for_another_name_are_noticed() {
    let personal = |name: &str, seed_name: &str| {
        let mut received = sent(name, 1, ALONE, &["4"]);
        (received.report.homework.is_personal, received.report.seed) = (true, seed_of(seed_name));
        classes(&[received])[0].pupils[0].has_foreign_variants
    };
    assert_eq!([personal("Алёна", "Алена"), personal("Петя", "Алёна")], [false, true]);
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
    let mut short = sent("Петя", 1, ALONE, &[]).report;
    short.work.clear();
    assert_eq!(short.checked(), Err(HomeworkFault::Damaged));
}
