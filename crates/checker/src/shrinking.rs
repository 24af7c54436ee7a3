//! Every way to make a test a little smaller.

use crate::input::{GraphTest, MEADOW, MapTest, ProgramInput};

impl MapTest {
    /// Without `count` rows (axis 0) or columns (axis 1) from `first` on. An end that stood there moves beside them.
    fn without_lines(&self, axis: usize, first: i32, count: i32) -> MapTest {
        let mut shape = self.grid.shape();
        shape[axis] -= count;
        let grid = self.grid.rearranged(shape, |mut cell| {
            cell[axis] += if cell[axis] >= first { count } else { 0 };
            cell
        });
        let [start, goal] = [self.start, self.goal].map(|mut cell| {
            cell[axis] = (cell[axis] - (cell[axis] - first).clamp(0, count)).min(shape[axis] - 1);
            cell
        });
        MapTest { grid, start, goal }
    }

    /// The boldest cuts come first, and then maps of the same size with a plainer cell.
    fn smaller(&self) -> Vec<MapTest> {
        let shape = self.grid.shape();
        let mut found = Vec::new();
        for count in [4, 2, 1] {
            for axis in (0..2).filter(|&axis| shape[axis] > count) {
                found.extend((0..=shape[axis] - count).map(|first| self.without_lines(axis, first, count)));
            }
        }
        // Some faults need a square, or a row and a column that make up for each other.
        if shape[0] > 1 && shape[1] > 1 && shape[0] * shape[1] <= 64 {
            found.extend(self.grid.cells().map(|[row, col]| self.without_lines(0, row, 1).without_lines(1, col, 1)));
        }
        for cell in self.grid.cells().filter(|&cell| self.grid.get(cell) != Some(MEADOW)) {
            let mut plainer = self.clone();
            plainer.grid.set(cell, MEADOW);
            found.push(plainer);
        }
        found.dedup();
        found
    }
}

impl GraphTest {
    fn without_vertex(&self, gone: usize) -> GraphTest {
        let renumbered = |vertex: usize| vertex - usize::from(vertex > gone);
        let edges = self.edges.iter().filter(|edge| edge.0 != gone && edge.1 != gone);
        GraphTest {
            names: [&self.names[..gone], &self.names[gone + 1..]].concat(),
            is_two_way: self.is_two_way,
            h: [&self.h[..gone], &self.h[gone + 1..]].concat(),
            edges: edges.map(|&(from, to, weight)| (renumbered(from), renumbered(to), weight)).collect(),
            start: renumbered(self.start),
            goal: renumbered(self.goal),
        }
    }

    /// Removing an edge or lowering an estimate keeps h admissible.
    fn smaller(&self) -> Vec<GraphTest> {
        let inner = (0..self.h.len()).filter(|&vertex| vertex != self.start && vertex != self.goal);
        let mut found: Vec<_> = inner.map(|vertex| self.without_vertex(vertex)).collect();
        for edge in 0..self.edges.len() {
            found.push(GraphTest { edges: [&self.edges[..edge], &self.edges[edge + 1..]].concat(), ..self.clone() });
        }
        found.push(GraphTest { h: vec![0.0; self.h.len()], ..self.clone() });
        for vertex in (0..self.h.len()).filter(|&vertex| self.h[vertex] > 0.0) {
            let mut plainer = self.clone();
            plainer.h[vertex] = 0.0;
            found.push(plainer);
        }
        found
    }
}

impl ProgramInput {
    /// Fitting a test to her form can undo a cut, so shrinking goes on only while this falls.
    pub fn bulk(&self) -> [usize; 3] {
        let rest = match self {
            ProgramInput::Map(MapTest { grid, .. }) | ProgramInput::Table { grid } => {
                // A map of a fixed size is padded with mountains.
                let open = || grid.cells().filter(|&cell| grid.is_open(cell));
                let extent = |axis: usize| open().map(|cell| cell[axis] as usize + 1).max().unwrap_or_default();
                [extent(0) * extent(1), grid.0.iter().flatten().filter(|&&cost| cost != MEADOW).count()]
            }
            ProgramInput::Graph(graph) => [graph.edges.len(), graph.h.iter().filter(|&&h| h != 0.0).count()],
            ProgramInput::Heap { operations } => {
                [0, operations.iter().flatten().map(|&item| if item > 0 { item as usize } else { 1_000 }).sum()]
            }
        };
        [self.size(), rest[0], rest[1]]
    }

    pub fn smaller(&self) -> Vec<ProgramInput> {
        match self {
            ProgramInput::Map(map) => map.smaller().into_iter().map(Self::Map).collect(),
            ProgramInput::Graph(graph) => graph.smaller().into_iter().map(Self::Graph).collect(),
            ProgramInput::Table { grid } => {
                let map = MapTest { grid: grid.clone(), start: [0, 0], goal: [0, 0] };
                map.smaller().into_iter().map(|map| Self::Table { grid: map.grid }).collect()
            }
            ProgramInput::Heap { operations } => {
                fewer_operations(operations).into_iter().map(|operations| Self::Heap { operations }).collect()
            }
        }
    }
}

/// Shorter sequences that never pop an empty heap, and the same one with its numbers replaced by their ranks.
fn fewer_operations(operations: &[Option<i32>]) -> Vec<Vec<Option<i32>>> {
    let mut found: Vec<_> = (1..operations.len()).map(|length| operations[..length].to_vec()).collect();
    for first in 0..operations.len() {
        let rest = [&operations[..first], &operations[first + 1..]].concat();
        // A push often cannot go without the pop that takes its item.
        let next_pop = (first..rest.len()).find(|&later| rest[later].is_none());
        found.extend(next_pop.map(|later| [&rest[..later], &rest[later + 1..]].concat()));
        found.push(rest);
    }
    let rank = |item: i32| 1 + operations.iter().flatten().filter(|&&other| other < item).count() as i32;
    found.push(operations.iter().map(|item| item.map(rank)).collect());
    found.retain(|shorter| {
        let size_after =
            |size: usize, item: &Option<i32>| if item.is_some() { Some(size + 1) } else { size.checked_sub(1) };
        !shorter.is_empty() && shorter != operations && shorter.iter().try_fold(0, size_after).is_some()
    });
    found
}
