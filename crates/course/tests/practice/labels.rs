use astar_course::practice::Topic::*;

use crate::brute::Grid;
use crate::{assert_balanced, check, check_mistakes, variants, wholes};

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
    for task in variants("labels") {
        let grid = Grid::read(&task.statement.figure);
        let roots = roots(&grid);
        for (index, question) in task.questions.iter().enumerate() {
            match (question.ask.topic, &wholes(&question.ask)[..]) {
                (LabelsAskQuery, &[from, to, wants_cost]) => {
                    let topics = match grid.world(to, 1.0).found(from, to) {
                        None if grid.costs[from] == 0.0 => [Right, LabelsMountains, LabelsNeedlessSearch],
                        None => [Right, LabelsApart, LabelsNeedlessSearch],
                        Some(_) if wants_cost == 0 => [LabelsJoined, Right, LabelsNeedlessSearch],
                        Some(_) => [LabelsJoined, LabelsNear, Right],
                    };
                    topics.iter().enumerate().for_each(|(reply, &topic)| _ = check(&task, index, reply, topic));
                    replies.push(question.key.clone());
                }
                (LabelsAskFlood, &[from, to]) => {
                    assert_ne!(roots[from], roots[to]);
                    let expanded = grid.world(to, 1.0).pops(from, to).iter().filter(|pop| !pop.is_stale).count() as f64;
                    let goal_side = roots.iter().filter(|root| **root == roots[to]).count() as f64;
                    assert_ne!(expanded, goal_side);
                    let mistakes = [
                        (0.0, LabelsKnowsAtOnce),
                        (goal_side, LabelsGoalSide),
                        (roots.iter().flatten().count() as f64, LabelsWholeMap),
                        (expanded - 1.0, LabelsForgetsStart),
                    ];
                    check_mistakes(&task, index, expanded, &mistakes);
                }
                (LabelsAskCount, &[cell, falls]) => {
                    assert_eq!(grid.costs[cell] == 0.0, falls == 1);
                    let mut changed = Grid::read(&task.statement.figure);
                    changed.costs[cell] = falls as f64;
                    let (before, after) = (count(&grid), count(&changed));
                    let mistake = if before == after {
                        (before + 1.0 - 2.0 * falls as f64, LabelsAlwaysChanges)
                    } else {
                        (before, LabelsUnchanged)
                    };
                    check_mistakes(&task, index, after, &[mistake, (40.0, LabelsWrongCount)]);
                    check(&task, index + 1, 0, if falls == 1 { Right } else { LabelsSplit });
                    check(&task, index + 1, 1, if falls == 1 { LabelsRelabels } else { Right });
                    events.push((falls, before == after));
                }
                (topic, _) => assert_eq!(topic, LabelsAskUpdate),
            }
        }
    }
    assert_balanced(replies, 3);
    assert_balanced(events, 4);
}
