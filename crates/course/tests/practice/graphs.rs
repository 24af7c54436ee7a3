use astar_course::answers::Verdict;
use astar_course::practice::break_closed::{BreakClosedFinding::*, BreakClosedTask};
use astar_course::practice::classify::ClassifyTask;

use crate::brute::World;
use crate::{assert_balanced, check, variants};

#[test]
fn classify_accepts_every_witness_and_nothing_else() {
    let mut classes = Vec::new();
    for task in variants::<ClassifyTask>() {
        let world = World::read(&task.given.graph);
        let (h, goal) = (&world.h, world.h.len() - 1);
        let remainders = world.remainders(goal);
        assert!(remainders.iter().all(|remainder| remainder.is_finite()) && h[..goal].iter().all(|&h| h > 0.0));
        if (0..=goal).any(|vertex| h[vertex] > remainders[vertex]) {
            check(&task, 0, 0, if h[goal] > 0.0 { "wrong missedGoal" } else { "wrong overestimateAsConsistent" });
            check(&task, 0, 1, if h[goal] > 0.0 { "wrong missedGoal" } else { "wrong missedVertex" });
            check(&task, 0, 2, "right");
            for vertex in 0..=goal {
                let slack = remainders[vertex] - h[vertex];
                check(
                    &task,
                    1,
                    vertex,
                    if slack < 0.0 {
                        "right overestimate"
                    } else if slack == 0.0 {
                        "wrong vertexTight"
                    } else {
                        "wrong vertexHolds"
                    },
                );
            }
        } else if world.edges.iter().any(|&(from, to, weight)| h[from] > weight + h[to]) {
            check(&task, 0, 0, "wrong missedEdge");
            check(&task, 0, 1, "right");
            check(&task, 0, 2, "wrong inconsistentAsInadmissible");
            for (index, &(from, to, weight)) in world.edges.iter().enumerate() {
                let expected = match () {
                    () if h[from] > weight + h[to] => "right brokenEdge",
                    () if h[from] == weight + h[to] => "wrong edgeTight",
                    () if h[from] <= h[to] => "wrong edgeRises",
                    () => "wrong edgeFalls",
                };
                check(&task, 1, index, expected);
            }
        } else {
            check(&task, 0, 0, "right");
            check(&task, 0, 1, "wrong allEdgesHold");
            let is_exact = (0..goal).any(|vertex| h[vertex] == remainders[vertex]);
            let is_above_edge = world.edges.iter().any(|&(from, _, weight)| h[from] > weight);
            let seeming = match () {
                () if is_exact => "wrong exactAsOverestimate",
                () if is_above_edge => "wrong edgeAsRemainder",
                () => "wrong underestimateAsFault",
            };
            check(&task, 0, 2, seeming);
            assert_eq!(task.questions.len(), 1);
        }
        classes.push((task.level, task.questions[0].key.clone()));
    }
    assert_balanced(classes, 9);
}

#[test]
fn break_closed_accepts_exactly_the_heuristics_that_do_the_harm() {
    for task in variants::<BreakClosedTask>() {
        let blank = World::read(&task.given.graph);
        let goal = blank.h.len() - 1;
        let remainders = blank.remainders(goal);
        let reply = |h: &[f64]| h.iter().map(|h| h.to_string().replace('.', ",")).collect::<Vec<_>>().join("; ");
        let mut solutions = 0;
        // Every set of vertices gets its whole remainder, or a little less; the others get 0.
        for (raised, shortfall) in (0..1 << goal).flat_map(|raised| [(raised, 0.0), (raised, 0.5)]) {
            let h: Vec<_> = (0..=goal)
                .map(|vertex| if raised >> vertex & 1 == 1 { remainders[vertex] - shortfall } else { 0.0 })
                .collect();
            let world = World { h, ..blank.clone() };
            let grade = task.grade(0, &reply(&world.h)).unwrap();
            let harms = world.found(0, goal).unwrap() > remainders[0];
            let is_consistent = world.edges.iter().all(|&(from, to, weight)| world.h[from] <= weight + world.h[to]);
            let expected = if harms {
                Verdict::Right
            } else if is_consistent {
                Verdict::Wrong
            } else {
                Verdict::Partly
            };
            let Some(Broken { runs } | Consistent { runs } | Harmless { runs } | OffPath { runs, .. }) = grade.finding
            else {
                panic!()
            };
            assert_eq!((grade.verdict, runs.reopened.to_f64()), (Some(expected), remainders[0]));
            assert_eq!(Some(runs.closed.to_f64()), world.found(0, goal));
            solutions += usize::from(harms);
        }
        assert!(solutions > 0);
        check(&task, 0, reply(&blank.h), "wrong consistent");
        check(&task, 0, reply(&remainders), "wrong consistent");
        let with = |vertex: usize, value| {
            reply(&(0..=goal).map(|other| if other == vertex { value } else { 0.0 }).collect::<Vec<_>>())
        };
        check(&task, 0, with(1, remainders[1] + 1.0), "wrong overestimates");
        check(&task, 0, with(goal, -5.0), "wrong goal");
        assert!(task.grade(0, "0;0").is_err());
    }
}
