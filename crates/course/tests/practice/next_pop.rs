use astar_course::practice::Topic::*;

use crate::brute::{Entry, Grid};
use crate::{assert_balanced, check, check_mistakes, variants, wholes};

#[test]
fn every_step_is_graded_as_a_plain_search_plays_it() {
    let mut fates = Vec::new();
    for task in variants("next-pop") {
        let [start, goal, pop_count] = wholes(&task.statement)[..] else { panic!() };
        let grid = Grid::read(&task.statement.figure);
        let world = grid.world(goal, 1.0);
        let pops = world.pops(start, goal);
        let f = |(cell, g): Entry| g + world.h[cell];
        let (mut played, mut lower_g, mut lower_h) = (Vec::new(), false, false);
        for (index, question) in task.questions.iter().enumerate() {
            let given = wholes(&question.ask);
            let (cell, current) = (given[1], given[2]);
            let queue: Vec<Entry> = given[3..].chunks(3).map(|entry| (entry[0], entry[1] as f64)).collect();
            match question.ask.topic {
                NextAskPop => {
                    let at = pops.iter().position(|pop| pop.queue == queue).unwrap();
                    let top = pops[at].entry;
                    played.push(at);
                    for (choice, &entry) in queue.iter().enumerate() {
                        let least = |value: &dyn Fn(Entry) -> f64| {
                            value(entry) < value(top) && queue.iter().all(|&other| value(other) >= value(entry))
                        };
                        let expected = match () {
                            () if entry == top => Right,
                            () if entry.0 == goal => NextGoalOnPush,
                            () if f(entry) == f(top) => NextTie,
                            () if least(&|entry| entry.1) => NextSmallestG,
                            () if least(&|entry| world.h[entry.0]) => NextSmallestH,
                            () => NextLargerF,
                        };
                        check(&task, index, choice, expected);
                        lower_g |= entry.1 < top.1;
                        lower_h |= world.h[entry.0] < world.h[top.0];
                    }
                }
                NextAskG | NextAskF => {
                    let (popped, from_g) = pops[played[0]].entry;
                    assert!(popped == current && grid.manhattan(current, cell) == 1);
                    let (cost, h) = (grid.costs[cell], world.h[cell]);
                    let g = from_g + cost;
                    assert!(
                        pops[played[0] + 1].queue.contains(&(cell, g)) && cost != 1.0 && cost != grid.costs[current]
                    );
                    let old = queue.iter().find(|entry| entry.0 == cell).map_or(g, |entry| entry.1);
                    if question.ask.topic == NextAskG {
                        let mistakes = [
                            (old, NextKeepsOldG),
                            (from_g + 1.0, NextCountsSteps),
                            (g + grid.costs[start], NextStartCosts),
                            (cost, NextForgetsPath),
                            (99.0, NextWrongG),
                        ];
                        check_mistakes(&task, index, g, &mistakes);
                    } else {
                        check_mistakes(
                            &task,
                            index,
                            g + h,
                            &[(h, NextOnlyH), (g + world.h[current], NextHOfParent), (g, NextWrongF)],
                        );
                    }
                }
                NextAskStale => {
                    assert_eq!(queue, pops[played[0] + 1].queue);
                    for (choice, entry) in queue.iter().enumerate() {
                        let twin = queue.iter().find(|other| other.0 == entry.0 && other.1 != entry.1);
                        let is_closed = pops[..=played[0]].iter().any(|pop| pop.entry.0 == entry.0);
                        let expected = match twin {
                            Some(twin) if twin.1 < entry.1 => Right,
                            _ if is_closed => NextAlsoStale,
                            Some(_) => NextFreshEntry,
                            None => NextOnlyEntry,
                        };
                        check(&task, index, choice, expected);
                    }
                    check(&task, index, queue.len(), NextDuplicateBug);
                }
                _ => {
                    let is_stale = pops[*played.last().unwrap()].is_stale;
                    check(&task, index, 0, if is_stale { NextExpandsTwice } else { Right });
                    check(&task, index, 1, if is_stale { Right } else { NextSkipsFresh });
                    fates.push(is_stale);
                }
            }
        }
        assert_eq!(played, (played[0]..played[0] + pop_count).collect::<Vec<_>>());
        assert!(lower_g && lower_h, "neither Dijkstra nor a greedy search may pass");
        assert_eq!(task.questions.iter().any(|question| question.ask.topic == NextAskStale), task.level > 0);
        assert!(task.level < 2 || pops[*played.last().unwrap()].is_stale);
    }
    assert_balanced(fates, 2);
}
