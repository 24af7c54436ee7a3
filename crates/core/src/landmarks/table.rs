//! Landmarks' distances with a row for each node, so that a bound between any two is one pass over their rows.

use std::sync::Arc;

use super::{Distances, Landmarks};
use crate::{Cost, NodeId};

/// [`Landmarks`] as roads use them. It takes up to four times the memory, which a large map could not spare.
///
/// An infinite distance counts as the longest finite one. Leaving that term out would be as honest, but h would drop to
/// nothing on a one-way street that leads out of town, which is inconsistent and draws the search there.
#[derive(Clone, Debug)]
pub struct LandmarkTable {
    width: usize,
    /// A node's row has −d(L, node) and d(node, L) for each landmark L, in millionths.
    rows: Arc<Vec<i64>>,
}

impl LandmarkTable {
    /// For landmarks that were measured on a space of so many nodes.
    pub fn new(landmarks: &Landmarks, node_count: usize) -> LandmarkTable {
        let columns = landmarks.0.iter().flat_map(|landmark| [(&landmark.from, -1), (&landmark.to, 1)]);
        let columns: Vec<(&Distances, i64)> = columns.collect();
        let (width, nodes) = (columns.len(), 0..node_count as NodeId);
        let mut rows = vec![0; node_count * width];
        for (column, (distances, sign)) in columns.into_iter().enumerate() {
            let longest = nodes.clone().filter_map(|node| distances.get(node)).max().unwrap_or_default();
            for node in nodes.clone() {
                rows[node as usize * width + column] = sign * distances.get(node).unwrap_or(longest).millionths();
            }
        }
        LandmarkTable { width, rows: Arc::new(rows) }
    }

    /// No way from one node to the other is cheaper than this.
    pub fn bound(&self, from: NodeId, to: NodeId) -> Cost {
        let row = |node: NodeId| &self.rows[node as usize * self.width..][..self.width];
        Cost::from_millionths(row(from).iter().zip(row(to)).map(|(from, to)| from - to).fold(0, i64::max))
    }
}
