use astar_course::practice::Note;
use astar_course::practice::Topic::*;

use crate::brute::World;
use crate::{assert_balanced, check, check_mistakes, numbers, variants};

/// The cost found on a note's graph, once its h is known to be an honest one times `weight`.
fn found_on(note: &Note, shortest: f64, weight: f64) -> f64 {
    let world = World::read(&note.figure);
    let remainders = world.remainders(2);
    assert!((remainders[0] - shortest).abs() < 1e-6 && world.h[1] <= weight * remainders[1] + 1e-3);
    world.found(0, 2).unwrap()
}

#[test]
fn bounds_and_weights_are_graded_and_refuted_by_real_graphs() {
    let (mut forms, mut verdicts) = (Vec::new(), Vec::new());
    for task in variants("bound") {
        let [shortest, cheapest] = numbers(&task.statement)[..] else { panic!() };
        let cheapest = if cheapest == 0.0 { 1.0 } else { cheapest };
        let ask = &task.questions[0].ask;
        let given = numbers(ask)[0];
        let weight = if ask.topic == BoundAskCost { given / cheapest } else { 1.0 + given / 100.0 };
        let bound = (1..2000).map(f64::from).rfind(|cost| *cost <= weight * shortest + 1e-9).unwrap();
        if ask.topic == BoundAskCost {
            let mistakes = [
                (given * shortest, BoundIgnoresScale),
                (shortest, BoundNeverDearer),
                (bound - shortest, BoundOnlyExcess),
                (shortest + weight, BoundAdded),
                (bound + 0.5, BoundLoose),
            ];
            check_mistakes(&task, 0, bound, &mistakes);
            let found = found_on(&check(&task, 0, bound - 0.5, BoundTooLow), shortest, weight);
            assert!(found > bound - 0.5 && found <= bound);
        } else {
            let key = weight * cheapest;
            let mistakes = [
                (weight, BoundIgnoresScale),
                // That diagnosis speaks of a weight below 1.
                (key - cheapest, if weight < 2.0 { BoundShareAsWeight } else { BoundCautious }),
                (given, BoundPercentAsWeight),
                (key - 0.001, BoundCautious),
            ];
            check_mistakes(&task, 0, key, &mistakes);
            if given / 100.0 < cheapest {
                check(&task, 0, given / 100.0, BoundShareAsWeight);
            }
            let heavy = check(&task, 0, key + 0.01, BoundTooHeavy);
            assert!(found_on(&heavy, shortest, (key + 0.01) / cheapest) > bound);
        }
        let cost = numbers(&task.questions[1].ask)[1];
        let possible = shortest <= cost && cost <= bound;
        check(&task, 1, u8::from(possible), Right);
        let mistake = match () {
            () if cost < shortest => BoundBelowShortest,
            () if cost == shortest => BoundAlwaysWorse,
            () if possible => BoundExactly,
            () => BoundUnbounded,
        };
        let refuted = check(&task, 1, u8::from(!possible), mistake);
        assert!(!possible || found_on(&refuted, shortest, weight) == cost);
        forms.push(ask.topic == BoundAskCost);
        verdicts.push(possible);
    }
    assert_balanced(forms, 2);
    assert_balanced(verdicts, 2);
}
