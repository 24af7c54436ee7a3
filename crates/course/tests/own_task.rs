//! A teacher's own task: its answers, its warnings, and what wrong replies are told.

use astar_core::{Algorithm, Cost, TieBreak};
use astar_course::answers::Property;
use astar_course::answers::Verdict::{self, Partly, Right, Wrong};
use astar_course::own_task::{Key, Method, OwnTask, OwnTaskFault, Question, Solution, Warning, World, WorldKind};
use astar_course::task::Task;
use proptest::prelude::*;

/// s is 0, a 1, b 2, t 3. h is admissible and breaks on a → b, so A* with a closed set pays 6 where 5 would do.
const TRAP: &str = "s -> a 1; s -> b 3; a -> b 1; b -> t 3; s -> t 9; h(s) = 2; h(a) = 4; h(b) = 0";
const DIAMOND: &str = "s -> b 1; s -> a 1; a -> t 1; b -> t 1";

fn method(algorithm: Algorithm) -> Method {
    Method::plain(algorithm, TieBreak::Name)
}

fn task(kind: WorldKind, text: &str, goal: u32, question: Question) -> OwnTask {
    let (title, statement, heuristic) = (String::new(), String::new(), "manhattan".to_owned());
    let questions = vec![question];
    OwnTask { title, statement, kind, text: text.into(), start: 0, goal, diagonal: false, heuristic, questions }
}

/// What the teacher's editor and the pupil's page each open.
struct Opened {
    world: World,
    task: Task,
}

fn open(task: &OwnTask) -> Opened {
    Opened { world: World::open(task).unwrap(), task: task.variant().unwrap().into() }
}

impl Opened {
    fn solve(&self) -> Solution {
        self.world.solve(0).unwrap()
    }
}

fn on_graph(text: &str, question: Question) -> Opened {
    open(&task(WorldKind::Graph, text, 3, question))
}

/// The verdict and the finding's kind, or the kind of the refusal.
fn told(world: &Opened, reply: &str) -> (Option<Verdict>, String) {
    let grade = world.task.grade(0, reply, false).unwrap();
    (grade.verdict, grade.finding.unwrap()["found"]["kind"].as_str().unwrap().to_owned())
}

#[track_caller]
fn assert_told(world: &Opened, cases: &[(&str, Verdict, &str)]) {
    for &(reply, verdict, kind) in cases {
        assert_eq!(told(world, reply), (Some(verdict), kind.to_owned()), "{reply}");
    }
}

#[test]
fn the_cost_that_a_named_algorithm_finds() {
    let world = on_graph(TRAP, Question::Cost { method: Some(method(Algorithm::AStar)) });
    let solution = world.solve();
    assert_eq!(
        (solution.reply.as_str(), solution.warnings),
        ("6", vec![Warning::NotCheapest { least: Cost::whole(5) }])
    );
    assert_told(
        &world,
        &[
            ("6,0", Right, "right"),
            ("5", Wrong, "cheapest"),
            ("9", Wrong, "firstSight"),
            ("2", Wrong, "countedMoves"),
            ("4", Wrong, "tooLow"),
            ("7", Wrong, "notFound"),
            ("Пути нет.", Wrong, "pathExists"),
        ],
    );
    assert_eq!(told(&world, "много"), (None, "number".into()));
}

#[test]
fn the_cost_on_a_map() {
    let cheapest = Question::Cost { method: None };
    let world = open(&task(WorldKind::Map, "fs.\n...", 2, cheapest));
    assert_told(
        &world,
        &[("4", Right, "right"), ("7", Wrong, "paidForStart"), ("6", Wrong, "otherAlgorithm"), ("8", Wrong, "tooHigh")],
    );

    let diagonal = open(&OwnTask { diagonal: true, ..task(WorldKind::Map, "..\n..", 3, cheapest) });
    assert_told(&diagonal, &[("1,41", Right, "right"), ("1.4142", Right, "right"), ("1,4", Wrong, "tooLow")]);

    let sealed = open(&task(WorldKind::Map, ".#.", 2, cheapest));
    assert_eq!(sealed.solve().warnings, [Warning::NoPath]);
    assert_told(&sealed, &[("нет пути", Right, "right"), ("2", Wrong, "noPath")]);
}

#[test]
fn any_cheapest_path_is_right_unless_an_algorithm_is_named() {
    let any = on_graph(DIAMOND, Question::Path { method: None });
    assert!(matches!(any.solve().warnings[..], [Warning::SeveralPaths { .. }]));
    assert_told(&any, &[("s a t", Right, "right"), ("S → B → T", Right, "right")]);

    let named = on_graph(DIAMOND, Question::Path { method: Some(method(Algorithm::Dijkstra)) });
    assert_eq!(named.solve().warnings, [Warning::TiesDecide]);
    assert_told(&named, &[("s, a, t", Right, "right"), ("s, b, t", Partly, "otherTies")]);
}

#[test]
fn a_key_lists_every_cheapest_path_or_says_that_there_are_more() {
    let rivals = |task: &OwnTask| match open(task).solve().key {
        Key::Route { rivals: Some(rivals), .. } => (rivals.paths.len(), rivals.are_all),
        other => panic!("{other:?}"),
    };
    let any = Question::Path { method: None };
    let towns = "А -- Б 2; А -- В 5; А -- Г 1; А -- Е 15; Б -- В 3; Б -- Г 2; Б -- Д 7; В -- Г 4; В -- Д 4; В -- Е 9; Г -- Д 8; Д -- Е 2";
    // Е is the fifth to be mentioned.
    assert_eq!(rivals(&task(WorldKind::Graph, towns, 4, any)), (4, true));
    assert_eq!(rivals(&task(WorldKind::Graph, TRAP, 3, any)), (0, true));
    assert_eq!(rivals(&task(WorldKind::Graph, "s -- a 0; a -- b 0; b -- s 0; s -> t 1", 3, any)), (0, true));
    assert_eq!(rivals(&task(WorldKind::Map, "....\n....\n....", 11, any)), (5, false));
}

#[test]
fn a_wrong_path_is_told_its_first_flaw() {
    let world = on_graph(TRAP, Question::Path { method: None });
    assert_eq!(world.solve().warnings, []);
    assert_told(
        &world,
        &[
            ("s a b t", Right, "right"),
            ("a b t", Right, "right"),
            ("a b", Wrong, "wrongStart"),
            ("s a b", Wrong, "wrongEnd"),
            ("s b a t", Wrong, "noMove"),
            ("s t", Wrong, "firstSight"),
            ("s b t", Wrong, "otherAlgorithm"),
        ],
    );
    let meadow = open(&task(WorldKind::Map, "..\n..", 1, Question::Path { method: None }));
    assert_told(&meadow, &[("0 2 3 1", Wrong, "dearer"), ("0 3 1", Wrong, "noMove")]);
    assert_eq!(told(&world, "s x t"), (None, "list".into()));
}

#[test]
fn the_order_of_expansion() {
    let world = on_graph(TRAP, Question::Order { method: method(Algorithm::AStar) });
    assert_eq!(world.solve().reply, "s, b, a, t");
    assert_told(
        &world,
        &[
            ("s b a t", Right, "right"),
            ("s b a", Partly, "withoutGoal"),
            ("b a t", Partly, "withoutStart"),
            ("s b t", Wrong, "onlyPath"),
            ("s a b t", Wrong, "pick"),
            ("s b a t t", Wrong, "pick"),
        ],
    );
    assert_eq!(told(&world, "s b"), (None, "unfinished".into()));
}

#[test]
fn a_property_needs_its_witness() {
    assert_told(&on_graph(TRAP, Question::Admissible), &[("да", Right, "admissible"), ("нет a", Wrong, "nodeHolds")]);
    let consistent = on_graph(TRAP, Question::Consistent);
    assert_eq!(consistent.solve().reply, "нет a, b");
    assert_told(
        &consistent,
        &[("нет a b", Right, "brokenMove"), ("нет s a", Partly, "moveHolds"), ("да", Wrong, "missedMove")],
    );
    for (reply, refusal) in [("нет", "needsMove"), ("нет a t", "noMove"), ("", "needsVerdict")] {
        assert_eq!(told(&consistent, reply), (None, refusal.into()));
    }

    let proud = format!("{DIAMOND}; h(a) = 2; h(t) = 1");
    let admissible = on_graph(&proud, Question::Admissible);
    assert_eq!(admissible.solve().warnings, [Warning::SeveralWitnesses { count: 2 }]);
    assert_told(
        &admissible,
        &[("нет a", Right, "overestimate"), ("нет t", Right, "overestimate"), ("нет b", Partly, "nodeHolds")],
    );
    assert_told(
        &on_graph(&proud, Question::Consistent),
        &[("нет t", Right, "goalNotZero"), ("да", Wrong, "missedGoal")],
    );
}

#[test]
fn a_question_with_no_answer_is_refused() {
    let endless = Method { tree: true, ..method(Algorithm::Dfs) };
    let check = |text: &str, kind, goal, question| task(kind, text, goal, question).check();
    assert_eq!(
        check("s -- a 1; a -> t 1", WorldKind::Graph, 2, Question::Order { method: endless }),
        Err(OwnTaskFault::Endless { number: 1 })
    );
    let table = Question::Table { method: method(Algorithm::Dijkstra) };
    let corridor = ".".repeat(31);
    assert_eq!(
        check(&corridor, WorldKind::Map, 30, table),
        Err(OwnTaskFault::LongRun { number: 1, expansions: 31, limit: 30 })
    );
    let range = Question::Range { node: 1, property: Property::Admissible };
    assert_eq!(check(".#.", WorldKind::Map, 2, range), Err(OwnTaskFault::NoRange { number: 1 }));
    assert_eq!(check("..#", WorldKind::Map, 2, range), Err(OwnTaskFault::BlockedEnd));
    assert!(matches!(check("..", WorldKind::Map, 7, range), Err(OwnTaskFault::World { .. })));
}

#[test]
fn a_test_moves_on_after_a_wrong_reply() {
    let mut two = task(WorldKind::Graph, TRAP, 3, Question::Cost { method: None });
    two.questions.push(Question::Admissible);
    let world = open(&two);
    let review = |replies: &[&str], is_test| {
        let replies: Vec<String> = replies.iter().map(|&reply| reply.into()).collect();
        world
            .task
            .review(&replies, is_test)
            .replies
            .iter()
            .map(|reply| (reply.question, reply.verdict))
            .collect::<Vec<_>>()
    };
    assert_eq!(review(&["6", "5", "да", "да"], false), [(0, Wrong), (0, Right), (1, Right)]);
    assert_eq!(review(&["6", "да", "5"], true), [(0, Wrong), (1, Right)]);
}

fn any_question() -> impl Strategy<Value = Question> {
    let algorithms = vec![Algorithm::AStar, Algorithm::Dijkstra, Algorithm::Greedy, Algorithm::Bfs, Algorithm::Dfs];
    (prop::sample::select(algorithms), any::<bool>(), 0..9_usize, 0..5_u32).prop_map(
        |(algorithm, reopen, ask, node)| {
            let method = Method { reopen, ..method(algorithm) };
            [
                Question::Cost { method: None },
                Question::Cost { method: Some(method) },
                Question::Path { method: None },
                Question::Path { method: Some(method) },
                Question::Order { method },
                Question::Table { method },
                Question::Admissible,
                Question::Consistent,
                Question::Range { node, property: if reopen { Property::Admissible } else { Property::Consistent } },
            ][ask]
        },
    )
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 600, rng_seed: prop::test_runner::RngSeed::Fixed(15), ..Default::default() })]

    #[test]
    fn the_key_is_graded_right_and_no_reply_panics(
        estimates in prop::collection::vec(0..6_u32, 5),
        edges in prop::collection::vec((0..5_u32, 0..5_u32, 0..5_u32), 0..12),
        goal in 0..5_u32,
        question in any_question(),
        reply in "(нет )?(v[0-4] ){0,6}[0-9]?",
    ) {
        let vertices = estimates.iter().enumerate().map(|(node, h)| format!("h(v{node}) = {h}"));
        let lines: Vec<String> = vertices.chain(edges.iter().map(|(from, to, cost)| format!("v{from} -> v{to} {cost}"))).collect();
        let world = open(&task(WorldKind::Graph, &lines.join("\n"), goal, question));
        let key = world.solve().reply;
        prop_assert_eq!(told(&world, &key).0, Some(Right), "{}", key);
        told(&world, &reply);
    }
}
