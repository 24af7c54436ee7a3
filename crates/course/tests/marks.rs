//! Marks from logs.

use astar_course::marks::Help::{self, Hint, Solution};
use astar_course::marks::Outcome::{self, Advanced, Mistake, Solved, Trial};
use astar_course::marks::{
    Action, Answer, Entry, Progress, ProgressVersion1, Scope, Standing, TriedVariant, mastery, progress,
};
use proptest::prelude::*;

fn answer(question: usize, outcome: Outcome) -> Action {
    Action::Answer(Answer { question, text: String::new(), outcome })
}

fn test_answer(question: usize, outcome: Outcome) -> Action {
    Action::TestAnswer { scope: "test".into(), answer: Answer { question, text: String::new(), outcome } }
}

fn help(question: usize, help: Help) -> Action {
    Action::Help { question, help }
}

fn restart(scope: &str) -> Action {
    Action::Restart { scope: scope.into() }
}

fn reset(scope: &str) -> Action {
    Action::Reset { scope: scope.into() }
}

/// Adds an entry that has seen all of a device's log.
fn act(log: &mut Vec<Entry>, at: usize, action: Action) {
    let after = log.iter().map(|entry| entry.id.clone()).collect();
    log.push(Entry { id: at.to_string(), at: at as f64, after, action, given_in: None });
}

fn seen_from(scope: &str, actions: &[Action]) -> Progress {
    view(scope, &Entry::chain(actions.iter().cloned()))
}

fn view(scope: &str, log: &[Entry]) -> Progress {
    progress(log, &Scope { name: scope.into(), is_test: scope == "test" }, false)
}

#[test]
fn a_standing_is_that_of_the_first_solving() {
    let solved = answer(0, Solved);
    let cases = [
        (vec![], Standing::Untouched),
        (vec![answer(0, Mistake)], Standing::Begun),
        (vec![answer(0, Trial), solved.clone()], Standing::Clean),
        (vec![solved.clone(), help(0, Solution), answer(0, Mistake)], Standing::Clean),
        (vec![answer(0, Mistake), solved.clone(), restart(""), solved.clone()], Standing::Mended),
        (vec![help(0, Hint), solved.clone()], Standing::Hinted),
        (vec![help(0, Solution)], Standing::Seen),
        (vec![solved.clone(), restart("")], Standing::Clean),
        (vec![solved.clone(), restart(""), answer(0, Mistake)], Standing::Clean),
        (vec![help(0, Solution), solved.clone(), reset("")], Standing::Untouched),
        (vec![help(0, Solution), solved.clone(), reset(""), solved], Standing::Seen),
    ];
    for (actions, standing) in cases {
        assert_eq!(seen_from("", &actions).standing, standing, "{actions:?}");
    }
}

#[test]
fn a_restart_hides_answers_in_its_own_scope_only() {
    let log = [answer(0, Advanced), help(1, Hint), restart(""), answer(0, Mistake)];
    let (practice, homework) = (seen_from("", &log), seen_from("homework", &log));
    assert_eq!((practice.question, practice.open_help, practice.help), (0, Help::None, Hint));
    assert_eq!((homework.question, homework.open_help, homework.answers.len()), (1, Hint, 1));
}

#[test]
fn a_reset_hides_only_what_its_device_had_seen() {
    let (mut home, mut school) = (Vec::new(), Vec::new());
    act(&mut home, 1, answer(0, Advanced));
    school.extend(home.clone());
    act(&mut home, 2, answer(1, Solved));
    act(&mut school, 3, reset(""));
    assert_eq!(view("", &school).standing, Standing::Untouched);
    let joined = view("", &[school, home].concat());
    assert_eq!((joined.standing, joined.solved, joined.answers.len()), (Standing::Clean, true, 2));
}

#[test]
fn a_solved_homework_shows_no_miss_made_elsewhere() {
    let mut log = Entry::chain([answer(0, Solved), restart(""), answer(0, Mistake)]);
    log[2].given_in = Some(String::new());
    let last = |scope: &str, log: &[Entry]| view(scope, log).answers.last().map(|answer| answer.outcome);
    assert_eq!((last("", &log), last("homework", &log)), (Some(Mistake), Some(Solved)));
    log[2].given_in = Some("homework".into());
    assert_eq!(last("homework", &log), Some(Mistake));
    log[2].after.clear();
    assert_eq!(last("homework", &log), Some(Solved), "made on a device that did not know it was solved");
}

#[test]
fn a_test_takes_one_answer_to_each_question_and_keeps_it_to_itself() {
    let log = [answer(0, Advanced), test_answer(0, Mistake), test_answer(0, Advanced), test_answer(1, Solved)];
    let test = seen_from("test", &log);
    assert_eq!((test.question, test.solved, test.answers.len(), test.mistakes), (2, false, 2, 1));
    assert_eq!(seen_from("", &log).answers.len(), 1);
    let prepared = [help(0, Solution), restart("test"), test_answer(0, Solved)];
    assert_eq!(seen_from("test", &prepared).standing, Standing::Seen);
}

#[test]
fn version_1_keeps_its_marks() {
    let cases = [
        ("1.1", r#"{"help":1,"answer":"½","solved":"hinted"}"#, Standing::Hinted, 1),
        ("1.2", r#"{"help":2,"answer":"x","solved":"unaided"}"#, Standing::Clean, 1),
        ("1.3", r#"{"help":2,"answer":"на 150%"}"#, Standing::Seen, 1),
        ("practice/scale/1", r#"{"help":0,"replies":["8","4"],"solved":"unaided"}"#, Standing::Mended, 2),
        ("practice/scale/1", r#"{"help":0,"answer":"["}"#, Standing::Untouched, 0),
    ];
    for (id, json, standing, answers) in cases {
        let log = serde_json::from_str::<ProgressVersion1>(json).unwrap().log(id);
        let migrated = progress(&log, &Scope::default(), false);
        assert_eq!((migrated.standing, migrated.answers.len()), (standing, answers), "{json}");
    }
}

#[test]
fn mastery_wants_a_clean_solution_at_each_level_and_leads_back_to_what_is_begun() {
    use Standing::*;
    let of = |variants: &[(u32, Standing)]| {
        let tried = variants.iter().zip(0..).map(|(&(variant, standing), at)| TriedVariant {
            variant,
            standing,
            touched_at: f64::from(at),
        });
        let found = mastery(&tried.collect::<Vec<_>>());
        (found.levels, found.next_level, found.begun)
    };
    assert_eq!(of(&[(4, Begun), (1, Clean), (2, Seen)]), (vec![Clean, Seen, Untouched], Some(1), None));
    assert_eq!(of(&[(6, Begun), (1, Clean)]), (vec![Clean, Untouched, Begun], Some(1), Some(6)));
    assert_eq!(of(&[(1, Clean), (2, Clean), (3, Clean), (7, Begun)]), (vec![Clean; 3], None, Some(7)));
}

fn any_action() -> impl Strategy<Value = Action> {
    prop_oneof![
        (0..2_usize).prop_map(|question| answer(question, Mistake)),
        Just(answer(0, Advanced)),
        Just(answer(1, Solved)),
        (0..2_usize, prop_oneof![Just(Hint), Just(Solution)]).prop_map(|(question, opened)| help(question, opened)),
        Just(restart("")),
        Just(reset("")),
    ]
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: proptest::test_runner::RngSeed::Fixed(1), ..Default::default() })]

    #[test]
    fn nothing_done_later_improves_a_mark(actions in prop::collection::vec(any_action(), 1..16)) {
        let (mut first_mark, mut homework_answers) = (None, 0);
        for length in 0..=actions.len() {
            let practice = seen_from("", &actions[..length]);
            if practice.solved {
                prop_assert_eq!(*first_mark.get_or_insert(practice.standing), practice.standing);
            }
            let kept = seen_from("homework", &actions[..length]).answers.len();
            prop_assert!(kept >= homework_answers);
            homework_answers = kept;
        }
    }

    #[test]
    fn devices_join_in_any_order_and_hide_nothing_unseen(
        moves in prop::collection::vec((0..3_usize, prop::option::weighted(0.3, 0..3_usize), any_action()), 1..30),
    ) {
        let mut devices: [Vec<Entry>; 3] = Default::default();
        for (at, (device, restored, action)) in moves.into_iter().enumerate() {
            let file = restored.map(|from| devices[from].clone()).unwrap_or_default();
            let news: Vec<Entry> = file.into_iter().filter(|entry| !devices[device].contains(entry)).collect();
            devices[device].extend(news);
            let open = view("", &devices[device]).question;
            if !matches!(&action, Action::Answer(answer) if answer.question != open) {
                act(&mut devices[device], at, action);
            }
        }
        let [a, b, c] = &devices;
        let all = [a.as_slice(), b, c].concat();
        for scope in ["", "homework"] {
            prop_assert_eq!(view(scope, &all), view(scope, &[c.as_slice(), a, b, a].concat()));
        }
        let solves = |entry: &&Entry| entry.action == answer(1, Solved);
        let is_hidden = |id| all.iter().any(|e| [restart(""), reset("")].contains(&e.action) && e.after.contains(id));
        prop_assert_eq!(view("", &all).solved, all.iter().filter(solves).any(|entry| !is_hidden(&entry.id)));
        let solved_at = all.iter().filter(solves).map(|entry| entry.at).reduce(f64::min);
        prop_assert_eq!(view("homework", &all).solved, solved_at.is_some());
        let peeks = |entry: &&Entry| matches!(entry.action, Action::Help { help: Solution, .. });
        let has_peeked = all.iter().filter(peeks).any(|entry| solved_at.is_none_or(|at| entry.at < at));
        prop_assert_eq!(view("", &all).help == Solution, has_peeked);
    }
}
