//! Component labels: "is there a way?" in one comparison.

use std::collections::VecDeque;

use crate::union_find::UnionFind;
use crate::{Map, NodeId};

const UNLABELLED: u32 = u32::MAX;

/// A label for each passable cell; two cells are connected exactly when their labels are equal.
/// Diagonals change nothing, since they cut no corners.
///
/// ```
/// use astar_core::{Components, Map, Terrain};
///
/// let mut map = Map::parse(".#.")?;
/// let mut components = Components::of(&map);
/// assert!(!components.connected(0, 2));
/// map.set_cost(1, Terrain::Meadow.cost())?;
/// components.update(&map, 1);
/// assert!(components.connected(0, 2));
/// # Ok::<(), astar_core::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Components {
    labels: Vec<u32>,
    merged: UnionFind,
}

impl Components {
    /// Labels the map by one breadth-first pass, in O(cells).
    pub fn of(map: &Map) -> Components {
        Components::spread(map, |_, _| {})
    }

    /// Like `of`, telling each cell as it gets its label, with the neighbour that passed the label on.
    pub fn spread(map: &Map, mut on_label: impl FnMut(NodeId, Option<NodeId>)) -> Components {
        let mut labels = vec![UNLABELLED; map.cell_count()];
        let mut merged = UnionFind::default();
        let mut queue = VecDeque::new();
        for seed in 0..labels.len() as NodeId {
            if labels[seed as usize] != UNLABELLED || map.cost(seed).is_none() {
                continue;
            }
            let label = merged.add();
            labels[seed as usize] = label;
            on_label(seed, None);
            queue.push_back(seed);
            while let Some(cell) = queue.pop_front() {
                map.neighbours(cell, |next, _| {
                    if labels[next as usize] == UNLABELLED {
                        labels[next as usize] = label;
                        on_label(next, Some(cell));
                        queue.push_back(next);
                    }
                });
            }
        }
        Components { labels, merged }
    }

    /// The cell's label. A mountain has none.
    pub fn label(&self, cell: NodeId) -> Option<u32> {
        self.labels.get(cell as usize).filter(|&&label| label != UNLABELLED).map(|&label| self.merged.find(label))
    }

    /// Whether a path joins two cells. A mountain is connected to nothing, not even to itself.
    pub fn connected(&self, a: NodeId, b: NodeId) -> bool {
        self.label(a).is_some() && self.label(a) == self.label(b)
    }

    /// Follows a change of one cell of the labelled map, and returns how many cells it wrote a label to.
    /// A fallen mountain merges its neighbours' labels. A risen one may split a component, which union-find cannot
    /// do, so everything is labelled afresh.
    pub fn update(&mut self, map: &Map, cell: NodeId) -> usize {
        match (self.label(cell), map.cost(cell)) {
            (None, Some(_)) => {
                let label = self.merged.add();
                self.labels[cell as usize] = label;
                map.neighbours(cell, |next, _| {
                    if self.labels[next as usize] != UNLABELLED {
                        self.merged.union(self.labels[next as usize], label);
                    }
                });
                1
            }
            (Some(_), None) => {
                let mut labelled = 0;
                *self = Components::spread(map, |_, _| labelled += 1);
                labelled
            }
            _ => 0,
        }
    }
}
