use astar_course::practice::next_pop::{NextPopAsk::*, NextPopTask};

use crate::brute::{Entry, Grid};
use crate::{assert_balanced, check, check_mistakes, variants};

#[test]
fn every_step_is_graded_as_a_plain_search_plays_it() {
    let mut fates = Vec::new();
    for task in variants::<NextPopTask>() {
        let (start, goal, pop_count) = (task.given.start as usize, task.given.goal as usize, task.given.pops);
        let grid = Grid::read(&task.given.map);
        let world = grid.world(goal, 1.0);
        let pops = world.pops(start, goal);
        let f = |(cell, g): Entry| g + world.h[cell];
        let (mut played, mut lower_g, mut lower_h) = (Vec::new(), false, false);
        for (index, question) in task.questions.iter().enumerate() {
            let (Pop { moment } | G { moment, .. } | F { moment, .. } | Stale { moment } | Fate { moment, .. }) =
                &question.ask;
            let queue: Vec<Entry> = moment.entries.iter().map(|entry| (entry.cell as usize, entry.g.into())).collect();
            match question.ask {
                Pop { .. } => {
                    let at = pops.iter().position(|pop| pop.queue == queue).unwrap();
                    let top = pops[at].entry;
                    played.push(at);
                    for (choice, &entry) in queue.iter().enumerate() {
                        let least = |value: &dyn Fn(Entry) -> f64| {
                            value(entry) < value(top) && queue.iter().all(|&other| value(other) >= value(entry))
                        };
                        let expected = match () {
                            () if entry == top => "right",
                            () if entry.0 == goal => "wrong goalOnPush",
                            () if f(entry) == f(top) => "wrong tie",
                            () if least(&|entry| entry.1) => "wrong smallestG",
                            () if least(&|entry| world.h[entry.0]) => "wrong smallestH",
                            () => "wrong largerF",
                        };
                        check(&task, index, choice, expected);
                        lower_g |= entry.1 < top.1;
                        lower_h |= world.h[entry.0] < world.h[top.0];
                    }
                }
                G { offer, .. } | F { offer, .. } => {
                    let (current, cell) = (offer.from.cell as usize, offer.to.cell as usize);
                    let (popped, from_g) = pops[played[0]].entry;
                    assert!(popped == current && grid.manhattan(current, cell) == 1);
                    let (cost, h) = (grid.costs[cell], world.h[cell]);
                    let g = from_g + cost;
                    assert!(
                        pops[played[0] + 1].queue.contains(&(cell, g)) && cost != 1.0 && cost != grid.costs[current]
                    );
                    let old = queue.iter().find(|entry| entry.0 == cell).map_or(g, |entry| entry.1);
                    if matches!(question.ask, G { .. }) {
                        let mistakes = [
                            (old, "wrong keepsOldG"),
                            (from_g + 1.0, "wrong countsSteps"),
                            (g + grid.costs[start], "wrong startCosts"),
                            (cost, "wrong forgetsPath"),
                            (99.0, "wrong wrongG"),
                        ];
                        check_mistakes(&task, index, g, &mistakes);
                    } else {
                        check_mistakes(
                            &task,
                            index,
                            g + h,
                            &[(h, "wrong onlyH"), (g + world.h[current], "wrong hOfParent"), (g, "wrong wrongF")],
                        );
                    }
                }
                Stale { .. } => {
                    assert_eq!(queue, pops[played[0] + 1].queue);
                    for (choice, entry) in queue.iter().enumerate() {
                        let twin = queue.iter().find(|other| other.0 == entry.0 && other.1 != entry.1);
                        let is_closed = pops[..=played[0]].iter().any(|pop| pop.entry.0 == entry.0);
                        let expected = match twin {
                            Some(twin) if twin.1 < entry.1 => "right",
                            _ if is_closed => "right alsoStale",
                            Some(_) => "wrong freshEntry",
                            None => "wrong onlyEntry",
                        };
                        check(&task, index, choice, expected);
                    }
                    check(&task, index, queue.len(), "wrong duplicateBug");
                }
                Fate { .. } => {
                    let is_stale = pops[*played.last().unwrap()].is_stale;
                    check(&task, index, 0, if is_stale { "wrong expandsTwice" } else { "right" });
                    check(&task, index, 1, if is_stale { "right" } else { "wrong skipsFresh" });
                    fates.push(is_stale);
                }
            }
        }
        assert_eq!(played, (played[0]..played[0] + pop_count).collect::<Vec<_>>());
        assert!(lower_g && lower_h, "neither Dijkstra nor a greedy search may pass");
        assert_eq!(task.questions.iter().any(|question| matches!(question.ask, Stale { .. })), task.level > 0);
        assert!(task.level < 2 || pops[*played.last().unwrap()].is_stale);
    }
    assert_balanced(fates, 2);
}
