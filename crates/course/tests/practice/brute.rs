//! Slow and plain: Bellman–Ford, and an A* over a list. None of it uses the engine.

#[derive(Clone, Default)]
pub struct World {
    pub edges: Vec<(usize, usize, f64)>,
    pub h: Vec<f64>,
}

pub struct Grid {
    pub cols: usize,
    /// 0 for a mountain.
    pub costs: Vec<f64>,
}

impl Grid {
    /// Letters, or a table of costs.
    pub fn read(text: &str) -> Grid {
        let letter = |letter| [1.0, 3.0, 5.0, 0.5, 0.0][".fsr#".find(letter).unwrap()];
        let row = |line: &str| -> Vec<f64> {
            if line.contains(' ') {
                line.split(' ').map(|cost| cost.parse().unwrap()).collect()
            } else {
                line.chars().map(letter).collect()
            }
        };
        Grid { cols: row(text.lines().next().unwrap()).len(), costs: text.lines().flat_map(row).collect() }
    }

    pub fn manhattan(&self, a: usize, b: usize) -> usize {
        (a / self.cols).abs_diff(b / self.cols) + (a % self.cols).abs_diff(b % self.cols)
    }

    pub fn world(&self, goal: usize, weight: f64) -> World {
        let open = |cell: &usize| self.costs.get(*cell).is_some_and(|&cost| cost > 0.0);
        let mut edges = Vec::new();
        for from in (0..self.costs.len()).filter(open) {
            let sides = [from.wrapping_sub(self.cols), from.wrapping_sub(1), from + 1, from + self.cols];
            let sides = sides.into_iter().filter(open).filter(|&to| self.manhattan(from, to) == 1);
            edges.extend(sides.map(|to| (from, to, self.costs[to])));
        }
        World { edges, h: (0..self.costs.len()).map(|cell| weight * self.manhattan(cell, goal) as f64).collect() }
    }
}

/// A cell and its g.
pub type Entry = (usize, f64);

pub struct Pop {
    /// The entries before the pop, oldest first.
    pub queue: Vec<Entry>,
    pub entry: Entry,
    pub is_stale: bool,
}

impl World {
    /// A graph as practice writes it.
    pub fn read(text: &str) -> World {
        let (mut names, mut world) = (Vec::new(), World::default());
        for statement in text.split("; ") {
            let index = |name| names.iter().position(|known| *known == name).unwrap();
            match statement.split(' ').collect::<Vec<_>>()[..] {
                [from, "->", to, weight] => world.edges.push((index(from), index(to), weight.parse().unwrap())),
                [h, "=", value] => world.h[index(&h[2..3])] = value.parse().unwrap(),
                [name, "@", _, _] => {
                    names.push(name);
                    world.h.push(0.0);
                }
                _ => {}
            }
        }
        world
    }

    pub fn remainders(&self, goal: usize) -> Vec<f64> {
        let mut remainders = vec![f64::INFINITY; self.h.len()];
        remainders[goal] = 0.0;
        while let Some(&(from, to, cost)) =
            self.edges.iter().find(|&&(from, to, cost)| remainders[to] + cost < remainders[from])
        {
            remainders[from] = remainders[to] + cost;
        }
        remainders
    }

    /// Every pop of A* with a closed set, to the goal's or the last.
    pub fn pops(&self, start: usize, goal: usize) -> Vec<Pop> {
        let (mut queue, mut pops) = (vec![(start, 0.0)], Vec::new());
        let (mut best, mut closed) = (vec![f64::INFINITY; self.h.len()], vec![false; self.h.len()]);
        let rank = |(node, g): Entry| (((g + self.h[node]) * 1e6).round() as i64, node);
        while let Some(top) = (0..queue.len()).min_by_key(|&index| rank(queue[index])) {
            let (node, g) = queue[top];
            pops.push(Pop { queue: queue.clone(), entry: (node, g), is_stale: closed[node] });
            queue.remove(top);
            if node == goal {
                break;
            }
            if !std::mem::replace(&mut closed[node], true) {
                for &(_, to, cost) in self.edges.iter().filter(|edge| edge.0 == node && !closed[edge.1]) {
                    if g + cost < best[to] - 1e-9 {
                        best[to] = g + cost;
                        queue.push((to, g + cost));
                    }
                }
            }
        }
        pops
    }

    pub fn found(&self, start: usize, goal: usize) -> Option<f64> {
        self.pops(start, goal).pop().filter(|pop| pop.entry.0 == goal).map(|pop| pop.entry.1)
    }
}
