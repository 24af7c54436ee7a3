use astar_course::practice::break_weight::{BreakWeightFinding, BreakWeightTask};

use crate::brute::Grid;
use crate::{check, graded, variants};

/// The cost that weighted A* finds, and the least.
fn costs(text: &str, start: usize, goal: usize, weight: f64) -> Option<(f64, f64)> {
    let grid = Grid::read(text);
    Some((grid.world(goal, weight).found(start, goal)?, grid.world(goal, 1.0).found(start, goal)?))
}

#[test]
fn any_map_that_fools_the_weight_is_accepted() {
    let mut dice = rand_mt::Mt::new(5);
    for task in variants::<BreakWeightTask>() {
        let BreakWeightTask { map: ref empty, start, goal, weight, ref brushes } = task.given;
        let (start, goal) = (start as usize, goal as usize);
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
            assert!(tries < 20_000, "no construction for {:?}", task.given);
            let text = paint(&mut |cell| match dice.next_u32() as usize {
                draw if draw % 5 > 0 || cell == start || cell == goal => b'.',
                draw => b"#fs"[draw / 5 % brushes.len()],
            });
            let costs = costs(&text, start, goal, weight);
            if let Some((found, least)) = costs.filter(|(found, least)| found > least) {
                let told = check(&task, 0, &text, "right broken");
                let Some(BreakWeightFinding::Broken { found: paid, least: needed, .. }) = told else { panic!() };
                assert_eq!((f64::from(paid), f64::from(needed)), (found, least));
                break;
            }
            if tries < 10 {
                let grade = graded(&task, 0, &text);
                assert!(grade.starts_with("wrong") && (grade == "wrong noPath") == costs.is_none());
            }
        }
        check(&task, 0, empty, "wrong empty");
        check(&task, 0, paint(&mut |cell| if cell == goal { b'#' } else { b'.' }), "wrong noPath");
        check(&task, 0, paint(&mut |_| b'r'), "wrong palette");
        assert!(task.grade(0, "..\n..").is_err());
    }
}
