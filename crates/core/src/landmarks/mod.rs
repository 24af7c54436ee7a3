//! Lower bounds from measured distances and the triangle inequality, on any space.

mod distances;
mod pending;
mod table;

use std::sync::Arc;

use distances::Distances;
pub use pending::PendingLandmarks;
pub use table::LandmarkTable;

use crate::{Cost, NodeId};

/// The distances between a few nodes and all the others, both ways: with entry costs or one-way streets
/// d(a, b) ≠ d(b, a).
///
/// ```
/// use astar_core::{Cost, Landmarks, Map};
///
/// let landmarks = Landmarks::measure(&Map::parse(".#.\n...")?, &[2], false)?;
/// assert_eq!(landmarks.bound(0, 2), Cost::whole(4)); // Manhattan says 2
/// # Ok::<(), astar_core::Error>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Landmarks(Arc<Vec<Landmark>>);

#[derive(Clone, Debug)]
struct Landmark {
    node: NodeId,
    from: Distances,
    to: Distances,
}

impl Landmarks {
    /// Where they stand.
    pub fn nodes(&self) -> impl ExactSizeIterator<Item = NodeId> {
        self.0.iter().map(|landmark| landmark.node)
    }

    /// max(0, d(L, goal) − d(L, node), d(node, L) − d(goal, L)) over the landmarks L, leaving out infinite terms.
    /// The textbook |d(L, goal) − d(L, node)| would overestimate here.
    pub fn bound(&self, node: NodeId, goal: NodeId) -> Cost {
        self.for_end(goal).before(node)
    }

    /// Landmarks that take d(a, b) for d(b, a), as the textbook formula does. They may overestimate.
    pub fn assuming_symmetry(&self) -> Landmarks {
        let symmetric = |landmark: &Landmark| Landmark { to: landmark.from.clone(), ..landmark.clone() };
        Landmarks(Arc::new(self.0.iter().map(symmetric).collect()))
    }

    /// One by one, those that add the most to the bounds of these trips.
    fn best_for(self, trips: &[[NodeId; 2]], count: usize) -> Landmarks {
        let judged = Arc::unwrap_or_clone(self.0).into_iter().map(|landmark| {
            let alone = Landmarks(Arc::new(vec![landmark]));
            let bounds = trips.iter().map(|&[start, goal]| alone.bound(start, goal).to_f64()).collect();
            (alone, bounds)
        });
        let mut candidates: Vec<(Landmarks, Vec<f64>)> = judged.collect();
        let (mut chosen, mut best) = (Vec::new(), vec![0.0; trips.len()]);
        while chosen.len() < count {
            let total =
                |index: usize| candidates[index].1.iter().zip(&best).map(|(own, &best)| own.max(best)).sum::<f64>();
            let Some(index) = (0..candidates.len()).max_by(|&a, &b| total(a).total_cmp(&total(b))) else { break };
            let (alone, bounds) = candidates.remove(index);
            best.iter_mut().zip(bounds).for_each(|(best, own)| *best = own.max(*best));
            chosen.extend(Arc::unwrap_or_clone(alone.0));
        }
        Landmarks(Arc::new(chosen))
    }

    pub(crate) fn for_end(&self, end: NodeId) -> Bounds {
        let at_end = self.0.iter().map(|landmark| (landmark.from.get(end), landmark.to.get(end))).collect();
        Bounds { landmarks: self.clone(), at_end }
    }
}

/// The bounds on every trip to one end, whose distances are looked up once.
#[derive(Clone, Debug)]
pub(crate) struct Bounds {
    landmarks: Landmarks,
    at_end: Vec<(Option<Cost>, Option<Cost>)>,
}

impl Bounds {
    /// On the way from `node` to the end.
    pub fn before(&self, node: NodeId) -> Cost {
        let mut bound = 0;
        for (landmark, &(from, to)) in self.landmarks.0.iter().zip(&self.at_end) {
            if let (Some(end), Some(here)) = (from, landmark.from.get(node)) {
                bound = bound.max((end - here).millionths());
            }
            if let (Some(end), Some(here)) = (to, landmark.to.get(node)) {
                bound = bound.max((here - end).millionths());
            }
        }
        Cost::from_millionths(bound)
    }
}
