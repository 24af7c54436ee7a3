use astar_course::practice::Topic::*;

use crate::brute::Grid;
use crate::{check, numbers, variants};

/// The cost that weighted A* finds, and the least.
fn costs(text: &str, start: usize, goal: usize, weight: f64) -> Option<(f64, f64)> {
    let grid = Grid::read(text);
    Some((grid.world(goal, weight).found(start, goal)?, grid.world(goal, 1.0).found(start, goal)?))
}

#[test]
fn any_map_that_fools_the_weight_is_accepted() {
    let mut dice = rand_mt::Mt::new(5);
    for task in variants("break-weight") {
        let [start, goal, weight, brushes] = numbers(&task.statement)[..] else { panic!() };
        let (start, goal, empty) = (start as usize, goal as usize, &task.statement.figure);
        let paint = |letter_of: &mut dyn FnMut(usize) -> u8| {
            let mut cells = 0..;
            empty
                .chars()
                .map(|old| if old == '\n' { old } else { letter_of(cells.next().unwrap()).into() })
                .collect::<String>()
        };
        let (found, least) = costs(&task.questions[0].key, start, goal, weight).unwrap();
        assert!(least < found && found <= weight * least);
        assert_eq!(Grid::read(&task.questions[0].key).world(goal, 0.0).remainders(goal)[start], least);

        // Random paintings, until one of them does it.
        for tries in 0.. {
            assert!(tries < 20_000, "no construction for {:?}", task.statement);
            let text = paint(&mut |cell| match dice.next_u32() as usize {
                draw if draw % 5 > 0 || cell == start || cell == goal => b'.',
                draw => b"#fs"[draw / 5 % brushes as usize],
            });
            let costs = costs(&text, start, goal, weight);
            if let Some((found, least)) = costs.filter(|(found, least)| found > least) {
                assert_eq!(numbers(&check(&task, 0, &text, WeightBroken))[..2], [found, least]);
                break;
            }
            if tries < 10 {
                let topic = task.grade(0, &text).unwrap().note.topic;
                assert!(topic != WeightBroken && (topic == WeightNoPath) == costs.is_none());
            }
        }
        check(&task, 0, empty, WeightEmpty);
        check(&task, 0, paint(&mut |cell| if cell == goal { b'#' } else { b'.' }), WeightNoPath);
        check(&task, 0, paint(&mut |_| b'r'), WeightPalette);
        assert!(task.grade(0, "..\n..").is_err());
    }
}
