use astar_core::Algorithm;
use astar_course::answers::TableGrade;
use astar_course::practice::trace_table::TraceTableTask;

use crate::brute::World;
use crate::{assert_balanced, check, variants};

/// Each expanded vertex with the queue after it, by a search over a plain list that keeps one entry for each vertex.
fn rows(world: &World, names: &[&str], algorithm: Algorithm) -> Vec<(usize, Vec<(usize, f64)>)> {
    let priority = |&(vertex, g): &(usize, f64)| match algorithm {
        Algorithm::Dijkstra => g,
        Algorithm::Greedy => world.h[vertex],
        _ => g + world.h[vertex],
    };
    let (mut queue, mut rows) = (vec![(0, 0.0)], Vec::<(usize, _)>::new());
    while rows.last().is_none_or(|row| names[row.0] != "t") {
        if algorithm != Algorithm::Bfs {
            queue.sort_by_key(|entry| (priority(entry) as u32, names[entry.0]));
        }
        let (vertex, g) = queue.remove(0);
        let mut edges: Vec<_> = world.edges.iter().filter(|edge| edge.0 == vertex).collect();
        edges.sort_by_key(|edge| names[edge.1]);
        for &(_, to, weight) in edges.into_iter().filter(|edge| rows.iter().all(|row| row.0 != edge.1)) {
            match queue.iter_mut().find(|entry| entry.0 == to) {
                Some(entry) => entry.1 = entry.1.min(g + weight),
                None => queue.push((to, g + weight)),
            }
        }
        rows.push((vertex, queue.iter().map(|entry| (entry.0, priority(entry))).collect()));
    }
    rows
}

#[test]
fn a_table_is_graded_as_a_plain_search_fills_it() {
    let mut easy = Vec::new();
    for (index, task) in variants::<TraceTableTask>().enumerate() {
        let (world, algorithm) = (World::read(&task.given.graph), task.given.query.algorithm.unwrap());
        let names: Vec<_> = task.given.graph.split("; ").filter_map(|part| Some(part.split_once(" @")?.0)).collect();
        let is_consistent = world.edges.iter().all(|&(from, to, weight)| world.h[from] <= weight + world.h[to]);
        assert!(is_consistent || algorithm != Algorithm::AStar);
        let entry = |&(vertex, priority): &(usize, f64)| match algorithm {
            Algorithm::Bfs => names[vertex].to_string(),
            _ => format!("{}: {priority}", names[vertex]),
        };
        let spell = |rows: &[(usize, Vec<(usize, f64)>)]| -> String {
            let queue = |queue: &[(usize, f64)]| queue.iter().map(entry).collect::<Vec<_>>().join("; ");
            rows.iter().map(|(vertex, after)| format!("{}\t{}\n", names[*vertex], queue(after))).collect()
        };
        let first_wrong = |rows: &[_]| match check(&task, 0, spell(rows), "wrong wrong") {
            Some(TableGrade::Wrong { row, .. }) => row,
            other => panic!("{other:?}"),
        };
        let right = rows(&world, &names, algorithm);
        check(&task, 0, spell(&right), "right");
        assert!((5..=7).contains(&right.len()));
        let unfinished = check(&task, 0, spell(&right[..right.len() - 1]), "unfinished unfinished");
        assert_eq!(unfinished, Some(TableGrade::Unfinished { row: right.len() }));
        let row = index % (right.len() - 1);
        let mut spoilt = right.clone();
        spoilt[row].1.push((0, 0.0));
        assert_eq!(first_wrong(&spoilt), row + 1);
        let rival = if algorithm == Algorithm::Dijkstra { Algorithm::Bfs } else { Algorithm::Dijkstra };
        if algorithm != Algorithm::Greedy {
            assert!(!rows(&world, &names, rival).iter().map(|row| row.0).eq(right.iter().map(|row| row.0)));
        }
        match task.level {
            0 => easy.push(algorithm == Algorithm::Bfs),
            level => assert_eq!(algorithm, if level == 1 { Algorithm::Dijkstra } else { Algorithm::AStar }),
        }
    }
    assert_balanced(easy, 2);
}
