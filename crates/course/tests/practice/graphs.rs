use astar_course::lessons::exercises::Verdict;
use astar_course::practice::Topic::*;

use crate::brute::World;
use crate::{assert_balanced, check, variants};

#[test]
fn classify_accepts_every_witness_and_nothing_else() {
    let mut classes = Vec::new();
    for task in variants("classify") {
        let world = World::read(&task.statement.figure);
        let (h, goal) = (&world.h, world.h.len() - 1);
        let remainders = world.remainders(goal);
        assert!(remainders.iter().all(|remainder| remainder.is_finite()) && h[..goal].iter().all(|&h| h > 0.0));
        if (0..=goal).any(|vertex| h[vertex] > remainders[vertex]) {
            let missed = if h[goal] > 0.0 { ClassifyMissedGoal } else { ClassifyMissedVertex };
            [missed, missed, Right].iter().enumerate().for_each(|(reply, &topic)| _ = check(&task, 0, reply, topic));
            for vertex in 0..=goal {
                let slack = remainders[vertex] - h[vertex];
                check(
                    &task,
                    1,
                    vertex,
                    if slack < 0.0 {
                        ClassifyOverestimate
                    } else if slack == 0.0 {
                        ClassifyVertexTight
                    } else {
                        ClassifyVertexHolds
                    },
                );
            }
        } else if world.edges.iter().any(|&(from, to, weight)| h[from] > weight + h[to]) {
            check(&task, 0, 0, ClassifyMissedEdge);
            check(&task, 0, 1, Right);
            check(&task, 0, 2, ClassifyBrokenIsNotDishonest);
            for (index, &(from, to, weight)) in world.edges.iter().enumerate() {
                let expected = match () {
                    () if h[from] > weight + h[to] => ClassifyBrokenEdge,
                    () if h[from] == weight + h[to] => ClassifyEdgeTight,
                    () if h[from] < h[to] => ClassifyEdgeRises,
                    () => ClassifyEdgeHolds,
                };
                check(&task, 1, index, expected);
            }
        } else {
            check(&task, 0, 0, Right);
            check(&task, 0, 1, ClassifyAllEdgesHold);
            check(&task, 0, 2, ClassifyAllVerticesHold);
            assert_eq!(task.questions.len(), 1);
        }
        classes.push((task.level, task.questions[0].key.clone()));
    }
    assert_balanced(classes, 9);
}

#[test]
fn break_closed_accepts_exactly_the_heuristics_that_do_the_harm() {
    for task in variants("break-closed") {
        let blank = World::read(&task.statement.figure);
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
            assert_eq!((grade.verdict, grade.note.numbers[1].to_f64()), (expected, remainders[0]));
            solutions += usize::from(harms);
        }
        assert!(solutions > 0);
        check(&task, 0, reply(&blank.h), ClosedConsistent);
        check(&task, 0, reply(&remainders), ClosedConsistent);
        let with = |vertex: usize, value| {
            reply(&(0..=goal).map(|other| if other == vertex { value } else { 0.0 }).collect::<Vec<_>>())
        };
        check(&task, 0, with(1, remainders[1] + 1.0), ClosedOverestimates);
        check(&task, 0, with(goal, -5.0), ClosedGoal);
        assert!(task.grade(0, "0;0").is_err());
    }
}
