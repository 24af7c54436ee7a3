use astar_course::practice::labels::{LabelsAsk, LabelsTask};

use crate::brute::Grid;
use crate::{assert_balanced, check, check_mistakes, variants};

/// Each passable cell's lowest connected cell.
fn roots(grid: &Grid) -> Vec<Option<usize>> {
    let mut roots: Vec<_> = (0..grid.costs.len()).map(|cell| (grid.costs[cell] > 0.0).then_some(cell)).collect();
    let edges = grid.world(0, 0.0).edges;
    while let Some(&(from, to, _)) = edges.iter().find(|edge| roots[edge.0] < roots[edge.1]) {
        roots[to] = roots[from];
    }
    roots
}

fn count(grid: &Grid) -> f64 {
    roots(grid).iter().enumerate().filter(|(cell, root)| **root == Some(*cell)).count() as f64
}

#[test]
fn answers_agree_with_searching_and_counting_afresh() {
    let (mut replies, mut events) = (Vec::new(), Vec::new());
    for task in variants::<LabelsTask>() {
        let grid = Grid::read(&task.given.map);
        let roots = roots(&grid);
        for (index, question) in task.questions.iter().enumerate() {
            match &question.ask {
                LabelsAsk::Query { pair, wants_cost } => {
                    let (from, to) = (pair.from as usize, pair.to as usize);
                    let grades = match grid.world(to, 1.0).found(from, to) {
                        None if grid.costs[from] == 0.0 => ["right", "wrong mountains", "wrong needlessSearch"],
                        None => ["right", "wrong apart", "wrong needlessSearch"],
                        Some(_) if !wants_cost => ["wrong joined", "right", "wrong needlessSearch"],
                        Some(_) => ["wrong joined", "wrong near", "right"],
                    };
                    grades.iter().enumerate().for_each(|(reply, grade)| _ = check(&task, index, reply, grade));
                    replies.push(question.key.clone());
                }
                LabelsAsk::Flood { pair } => {
                    let (from, to) = (pair.from as usize, pair.to as usize);
                    assert_ne!(roots[from], roots[to]);
                    let expanded = grid.world(to, 1.0).pops(from, to).iter().filter(|pop| !pop.is_stale).count() as f64;
                    let goal_side = roots.iter().filter(|root| **root == roots[to]).count() as f64;
                    assert_ne!(expanded, goal_side);
                    let mistakes = [
                        (0.0, "wrong knowsAtOnce"),
                        (goal_side, "wrong goalSide"),
                        (roots.iter().flatten().count() as f64, "wrong wholeMap"),
                        (expanded - 1.0, "wrong forgetsStart"),
                    ];
                    check_mistakes(&task, index, expanded, &mistakes);
                }
                LabelsAsk::Count { change } => {
                    let (cell, falls) = (change.cell as usize, change.falls);
                    assert_eq!(grid.costs[cell] == 0.0, falls);
                    let mut changed = Grid::read(&task.given.map);
                    changed.costs[cell] = f64::from(falls);
                    let (before, after) = (count(&grid), count(&changed));
                    let mistake = if before == after {
                        (before + 1.0 - 2.0 * f64::from(falls), "wrong alwaysChanges")
                    } else {
                        (before, "wrong unchanged")
                    };
                    check_mistakes(&task, index, after, &[mistake, (40.0, "wrong wrongCount")]);
                    check(&task, index + 1, 0, if falls { "right" } else { "wrong split" });
                    check(&task, index + 1, 1, if falls { "partly relabels" } else { "right" });
                    events.push((falls, before == after));
                }
                LabelsAsk::Update { .. } => {}
            }
        }
    }
    assert_balanced(replies, 3);
    assert_balanced(events, 4);
}
