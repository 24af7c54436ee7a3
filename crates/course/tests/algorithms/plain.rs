//! Each algorithm as a textbook has it, sharing nothing with the engine.

use std::collections::VecDeque;

use astar_core::Algorithm;

#[derive(Debug)]
pub struct Problem {
    /// From, to and weight.
    pub edges: Vec<(usize, usize, i64)>,
    pub h: Vec<i64>,
    /// Each vertex's place in the order of ties.
    pub rank: Vec<usize>,
    pub goal: usize,
}

#[derive(Debug, Default, PartialEq)]
pub struct Run {
    pub order: Vec<usize>,
    pub path: Vec<usize>,
}

impl Problem {
    pub fn weight(&self, from: usize, to: usize) -> Option<i64> {
        self.edges.iter().filter(|edge| (edge.0, edge.1) == (from, to)).map(|edge| edge.2).min()
    }

    pub fn cost(&self, path: &[usize]) -> i64 {
        path.windows(2).map(|pair| self.weight(pair[0], pair[1]).unwrap()).sum()
    }

    fn neighbours(&self, from: usize) -> Vec<usize> {
        let mut all: Vec<usize> = (0..self.h.len()).filter(|&to| self.weight(from, to).is_some()).collect();
        all.sort_by_key(|&to| self.rank[to]);
        all
    }

    fn f(&self, algorithm: Algorithm, path: &[usize]) -> (i64, usize) {
        let last = *path.last().unwrap();
        let f = match algorithm {
            Algorithm::Dijkstra => self.cost(path),
            Algorithm::Greedy => self.h[last],
            _ => self.cost(path) + self.h[last],
        };
        (f, self.rank[last])
    }

    pub fn search(&self, algorithm: Algorithm) -> Run {
        let mut run = Run::default();
        match algorithm {
            Algorithm::Bfs => self.breadth_first(&mut run),
            Algorithm::Dfs => _ = self.depth_first(vec![0], &mut run),
            _ => self.best_first(algorithm, &mut run),
        }
        run
    }

    fn breadth_first(&self, run: &mut Run) {
        let (mut queue, mut seen) = (VecDeque::from([vec![0]]), vec![0]);
        while let Some(path) = queue.pop_front() {
            if self.visit(&path, run) {
                return;
            }
            for next in self.neighbours(*path.last().unwrap()) {
                if !seen.contains(&next) {
                    seen.push(next);
                    queue.push_back([&path[..], &[next]].concat());
                }
            }
        }
    }

    fn depth_first(&self, path: Vec<usize>, run: &mut Run) -> bool {
        self.visit(&path, run)
            || self
                .neighbours(*path.last().unwrap())
                .into_iter()
                .any(|next| !run.order.contains(&next) && self.depth_first([&path[..], &[next]].concat(), run))
    }

    /// One path for each open vertex, and a scan for the least.
    fn best_first(&self, algorithm: Algorithm, run: &mut Run) {
        let mut open = vec![vec![0]];
        while let Some(index) = (0..open.len()).min_by_key(|&index| self.f(algorithm, &open[index])) {
            let path = open.remove(index);
            if self.visit(&path, run) {
                return;
            }
            for next in self.neighbours(*path.last().unwrap()).into_iter().filter(|next| !run.order.contains(next)) {
                let longer = [&path[..], &[next]].concat();
                match open.iter_mut().find(|known| known.last() == Some(&next)) {
                    Some(known) if self.cost(&longer) < self.cost(known) => *known = longer,
                    Some(_) => {}
                    None => open.push(longer),
                }
            }
        }
    }

    /// At most `most` expansions of a tree search.
    pub fn search_tree(&self, algorithm: Algorithm, most: usize) -> Run {
        let (mut run, mut open) = (Run::default(), vec![vec![0]]);
        while !open.is_empty() && run.order.len() < most {
            let path = open.remove(0);
            if self.visit(&path, &mut run) {
                break;
            }
            let longer = self.neighbours(*path.last().unwrap()).into_iter().map(|next| [&path[..], &[next]].concat());
            let place = if algorithm == Algorithm::Dfs { 0 } else { open.len() };
            open.splice(place..place, longer);
            if algorithm.compares_costs() {
                open.sort_by_cached_key(|path| self.f(algorithm, path));
            }
        }
        run
    }

    fn visit(&self, path: &[usize], run: &mut Run) -> bool {
        run.order.push(*path.last().unwrap());
        let is_goal = path.last() == Some(&self.goal);
        if is_goal {
            run.path = path.to_vec();
        }
        is_goal
    }
}
