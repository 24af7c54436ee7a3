use astar_course::practice::bound::{BoundAsk, BoundFinding, BoundTask};

use crate::brute::World;
use crate::{assert_balanced, check, check_table, graded, variants};

/// The cost found on a finding's graph, once its h is known to be an honest one times `weight`.
fn found_on(graph: &str, shortest: f64, weight: f64) -> f64 {
    let world = World::read(graph);
    let remainders = world.remainders(2);
    assert!((remainders[0] - shortest).abs() < 1e-6 && world.h[1] <= weight * remainders[1] + 1e-3);
    world.found(0, 2).unwrap()
}

/// The most that a plain search pays with this weight, on triangles whose direct edge costs a whole number.
fn worst_paid(shortest: f64, weight: f64) -> f64 {
    let paid = |direct: f64| {
        let edges = vec![(0, 2, direct), (0, 1, 0.0), (1, 2, shortest)];
        World { edges, h: vec![0.0, weight * shortest + 1e-3, 0.0] }.found(0, 2).unwrap()
    };
    (shortest as u32..).map(f64::from).take_while(|&direct| paid(direct) == direct).last().unwrap()
}

#[test]
fn usual_slips_get_their_diagnoses() {
    check_table::<BoundTask>(&[
        // The shortest path costs 80, and 40% more is allowed.
        (1, 0, "1,4", "right"),
        (1, 0, "0,4", "wrong shareAsWeight"),
        (1, 0, "40", "wrong percentAsWeight"),
        (1, 0, "140", "wrong percentAsWeight"),
        (1, 0, "1,39", "partly cautious"),
        (1, 0, "1,41", "wrong tooHeavy"),
        (1, 0, "-1", "wrong negative"),
        (1, 1, "0", "wrong exactly"),
        // The shortest path costs 90, the cheapest cell 0.5, and k is 0.7.
        (999_999, 0, "126", "right"),
        (999_999, 0, "63", "wrong ignoresScale"),
        (999_999, 0, "90", "wrong neverDearer"),
        (999_999, 0, "36", "wrong onlyExcess"),
        (999_999, 0, "91,4", "wrong added"),
        (999_999, 0, "125", "wrong tooLow"),
        (999_999, 0, "127", "partly loose"),
        (999_999, 1, "0", "wrong alwaysWorse"),
        (6, 0, "10", "wrong percentAsWeight"),
    ]);
}

#[test]
fn keys_are_the_worst_that_a_search_pays_and_refutations_are_real_graphs() {
    let (mut forms, mut verdicts) = (Vec::new(), Vec::new());
    for task in variants::<BoundTask>() {
        let (shortest, cheapest) =
            (f64::from(task.given.shortest), task.given.cheapest.map_or(1.0, |cost| cost.to_f64()));
        let key: f64 = task.questions[0].key.parse().unwrap();
        let BoundAsk::Possible { weight, cost } = task.questions[1].ask else { panic!() };
        let (weight, cost) = (weight.to_f64(), f64::from(cost));
        let worst = worst_paid(shortest, weight);
        match task.questions[0].ask {
            BoundAsk::Cost { multiple } => {
                assert_eq!((key, worst_paid(shortest, multiple.to_f64() / cheapest)), (worst, worst));
                let Some(BoundFinding::TooLow { breach }) = check(&task, 0, key - 0.5, "wrong tooLow") else {
                    panic!()
                };
                assert!(found_on(&breach.example.unwrap().graph, shortest, weight) > key - 0.5);
            }
            BoundAsk::Weight { percent, limit } => {
                assert_eq!(worst_paid(shortest, key / cheapest), worst);
                assert!((100.0 * (worst - shortest) / shortest - f64::from(percent)).abs() < 1e-9);
                assert!(limit.is_none_or(|limit| f64::from(limit) == worst));
                let heavy = key + 0.01;
                let Some(BoundFinding::TooHeavy { breach }) = check(&task, 0, heavy, "wrong tooHeavy") else {
                    panic!()
                };
                assert!(found_on(&breach.example.unwrap().graph, shortest, heavy / cheapest) > worst);
            }
            BoundAsk::Possible { .. } => panic!(),
        }
        let is_possible = shortest <= cost && cost <= worst;
        assert_eq!(graded(&task, 1, "1") == "right", is_possible);
        match task.grade(1, "0").unwrap().finding {
            Some(BoundFinding::Exactly { graph, .. } | BoundFinding::AlwaysWorse { graph, .. }) => {
                assert_eq!(found_on(&graph, shortest, weight), cost);
            }
            _ => _ = check(&task, 1, 1, if cost < shortest { "wrong belowShortest" } else { "wrong unbounded" }),
        }
        forms.push(matches!(task.questions[0].ask, BoundAsk::Cost { .. }));
        verdicts.push(is_possible);
    }
    assert_balanced(forms, 2);
    assert_balanced(verdicts, 2);
}
