//! Measuring landmarks: two full searches for each.

use std::sync::Arc;

use super::{Distances, Landmark, Landmarks};
use crate::space::Flood;
use crate::{Cost, Error, NodeId, Reversible, Rules, Search, limits};

/// A measuring of landmarks that can pause.
pub struct PendingLandmarks<S> {
    space: S,
    nodes: Vec<NodeId>,
    /// How many there will be. Those past `nodes` are chosen as the measuring goes.
    count: usize,
    caps_infinity: bool,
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
            caps_infinity: false,
            search: None,
            outward: None,
            round_trips: Vec::new(),
            landmarks: Landmarks::default(),
        })
    }

    /// Takes the longest distance of a table for an infinite one. Leaving that term out would be as honest, but h would
    /// drop to nothing on a one-way street that leads out of town, which is inconsistent and draws the search there.
    pub fn capping_infinity(self) -> PendingLandmarks<S> {
        PendingLandmarks { caps_infinity: true, ..self }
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
        } else {
            self.outward = Some(search);
        }
        false
    }

    /// The share of the searches that are complete.
    pub fn progress(&self) -> f64 {
        (2 * self.landmarks.0.len() + usize::from(self.outward.is_some())) as f64 / (2 * self.count).max(1) as f64
    }

    fn table(&self, search: &Search) -> Distances {
        let count = self.space.node_count();
        let cap = self.caps_infinity.then(|| (0..count as NodeId).filter_map(|node| search.g(node)).max()).flatten();
        Distances::from_fn(count, |node| search.g(node).or(cap))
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
