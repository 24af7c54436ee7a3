//! Measuring landmarks: two full searches for each.

use std::sync::Arc;

use rand_mt::Mt;

use super::{Distances, Landmark, Landmarks};
use crate::space::Flood;
use crate::{Cost, Error, NodeId, Reversible, Rules, Search, limits};

/// How many trips are drawn to judge landmarks by.
const SAMPLES: usize = 1000;

/// A measuring of landmarks that can pause.
pub struct PendingLandmarks<S> {
    space: S,
    nodes: Vec<NodeId>,
    /// How many there will be. Those past `nodes` are chosen as the measuring goes.
    count: usize,
    /// How many of them to keep in the end, if not all.
    kept: Option<usize>,
    /// Possible trips between scattered nodes.
    samples: Vec<[NodeId; 2]>,
    search: Option<Search>,
    /// The distances from the landmark in hand, once they are known.
    outward: Option<Search>,
    /// For each node, the shortest round trip to a landmark so far.
    round_trips: Vec<Option<Cost>>,
    /// Those that are measured.
    pub landmarks: Landmarks,
}

impl<S: Reversible> PendingLandmarks<S> {
    /// Landmarks at `nodes`, and then up to `count` in all, each the farthest by round trip from those before.
    pub fn at(space: S, nodes: &[NodeId], count: usize) -> Result<PendingLandmarks<S>, Error> {
        let (count, limit) = (count.max(nodes.len()), limits::LANDMARK_CELLS / space.node_count().max(1));
        if count > limit {
            return Err(Error::TooManyLandmarks { limit });
        }
        nodes.iter().try_for_each(|&node| Error::check_node(node, space.node_count()))?;
        Ok(PendingLandmarks {
            space,
            nodes: nodes.to_vec(),
            count: if nodes.is_empty() { 0 } else { count },
            kept: None,
            samples: Vec::new(),
            search: None,
            outward: None,
            round_trips: Vec::new(),
            landmarks: Landmarks::default(),
        })
    }

    /// Keeps in the end only the `count` that together give the highest bounds. A far node is often a poor landmark: it
    /// may lie at the end of a slow cul-de-sac in the middle of town.
    pub fn keeping(self, count: usize) -> PendingLandmarks<S> {
        PendingLandmarks { kept: Some(count), ..self }
    }

    /// Expands at most `budget` nodes, and tells whether every landmark is measured.
    pub fn advance(&mut self, budget: u32) -> bool {
        let Some(&node) = self.nodes.get(self.landmarks.0.len()) else { return true };
        let flood = Flood { space: &self.space, backward: self.outward.is_some() };
        let mut search = self.search.take().unwrap_or_else(|| {
            let mut search = Search::new();
            search.start(&flood, node, Rules::DIJKSTRA, |_| {});
            search
        });
        if !search.advance(&flood, budget, |_| {}) {
            self.search = Some(search);
        } else if let Some(outward) = self.outward.take() {
            let landmark = Landmark { node, from: self.table(&outward), to: self.table(&search) };
            Arc::make_mut(&mut self.landmarks.0).push(landmark);
            self.choose_next(&outward, &search);
            self.weed(&outward, &search);
        } else {
            self.outward = Some(search);
        }
        false
    }

    /// The share of the searches that are complete.
    pub fn progress(&self) -> f64 {
        (2 * self.landmarks.0.len() + usize::from(self.outward.is_some())) as f64 / (2 * self.count).max(1) as f64
    }

    fn weed(&mut self, outward: &Search, inward: &Search) {
        let Some(kept) = self.kept else { return };
        if self.samples.is_empty() {
            let mut dice = Mt::new(0);
            let mut draw = || dice.next_u32() % self.space.node_count() as NodeId;
            let drawn = (0..SAMPLES).map(|_| [draw(), draw()]);
            self.samples = drawn.filter(|&[start, goal]| inward.g(start).and(outward.g(goal)).is_some()).collect();
        }
        if self.landmarks.0.len() == self.count && self.count > kept {
            self.landmarks = std::mem::take(&mut self.landmarks).best_for(&self.samples, kept);
            (self.nodes, self.count) = (self.landmarks.nodes().collect(), kept);
        }
    }

    fn table(&self, search: &Search) -> Distances {
        Distances::from_fn(self.space.node_count(), |node| search.g(node))
    }

    fn choose_next(&mut self, outward: &Search, inward: &Search) {
        if self.nodes.len() == self.count {
            self.round_trips = Vec::new();
            return;
        }
        self.round_trips.resize(self.space.node_count(), None);
        for (node, least) in (0..).zip(&mut self.round_trips) {
            let round_trip = outward.g(node).zip(inward.g(node)).map(|(there, back)| there + back);
            *least = round_trip.into_iter().chain(*least).min();
        }
        if self.nodes.len() == self.landmarks.0.len() {
            match (0..).zip(&self.round_trips).max_by_key(|&(_, &least)| least) {
                Some((node, &Some(least))) if least > Cost::ZERO => self.nodes.push(node),
                _ => self.count = self.nodes.len(),
            }
        }
    }
}
