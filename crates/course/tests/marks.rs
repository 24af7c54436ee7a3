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

fn seen_from(scope: &str, actions: &[Action]) -> Progress {
    let log: Vec<Entry> = actions.iter().map(|action| Entry { at: 0.0, action: action.clone() }).collect();
    progress(&log, &Scope { name: scope.into(), is_test: scope == "test" }, false)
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
        (vec![help(0, Solution), solved.clone(), restart("")], Standing::Untouched),
        (vec![help(0, Solution), solved.clone(), restart(""), solved], Standing::Seen),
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
fn another_student_inherits_nothing() {
    let log = [help(0, Solution), answer(0, Solved), Action::HandOver { scope: "a".into() }, answer(0, Solved)];
    assert_eq!(seen_from("a", &log).standing, Standing::Clean);
    assert_eq!(seen_from("b", &log).standing, Standing::Seen);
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
}
