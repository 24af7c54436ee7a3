use astar_course::practice::h_range::HRangeTask;

use crate::brute::World;
use crate::{check, variants};

#[test]
fn the_ranges_are_those_found_by_trying_every_value() {
    let mut empty = 0;
    for task in variants::<HRangeTask>() {
        let (world, vertex) = (World::read(&task.given.graph), task.given.range.node as usize);
        let remainders = world.remainders(world.h.len() - 1);
        let suiting = |holds: &dyn Fn(&[f64]) -> bool| -> Vec<f64> {
            let with = |value| [&world.h[..vertex], &[value], &world.h[vertex + 1..]].concat();
            (0..200).map(|halves| f64::from(halves) / 2.0).filter(|&value| holds(&with(value))).collect()
        };
        let admissible = suiting(&|h| h.iter().zip(&remainders).all(|(h, remainder)| h <= remainder));
        let consistent = suiting(&|h| world.edges.iter().all(|&(from, to, weight)| h[from] <= weight + h[to]));

        let most = admissible[admissible.len() - 1];
        check(&task, 0, format!("\t{most}"), "right");
        check(&task, 0, format!("\t{}", most + 0.5), "wrong highTooHigh");
        check(&task, 0, format!("\t{}", most - 0.5), "wrong highTooLow");
        check(&task, 0, "\tмного", "unreadable unreadable");
        let [low, .., high] = consistent[..] else {
            assert!(consistent.is_empty() && task.level == 2);
            check(&task, 1, "none", "right");
            empty += 1;
            continue;
        };
        assert!(high < most && (task.level == 0 || low > 0.0));
        check(&task, 1, format!("{low}\t{high}"), "right");
        check(&task, 1, format!("{low}\t{most}"), "wrong highTooHigh");
        check(&task, 1, format!("{}\t{high}", low - 0.5), "wrong lowTooLow");
        check(&task, 1, format!("{}\t{high}", low + 0.5), "wrong lowTooHigh");
        check(&task, 1, "none", "wrong notEmpty");
    }
    assert!((85..140).contains(&empty), "{empty} of 333 hard variants");
}
