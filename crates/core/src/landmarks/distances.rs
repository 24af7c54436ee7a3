//! A distance for every node, in as few bytes as hold it exactly: two on most maps, and four with diagonal moves.

use crate::{Cost, NodeId};

/// Nodes that follow each other are seldom far apart, so each is stored as an offset from the least of its block.
const BLOCK: usize = 64;
const WORD: usize = size_of::<u64>();

#[derive(Clone, Debug)]
pub struct Distances {
    /// Each block's least distance, in millionths.
    least: Vec<i64>,
    /// The millionths that every offset is a multiple of.
    unit: i64,
    /// Bytes a node.
    width: usize,
    /// For each node, 1 more than its offset in units, or 0 if it is unreachable. A word can be read at any node.
    codes: Vec<u8>,
}

impl Distances {
    /// `distance` is also asked about a few nodes past the last one.
    pub fn from_fn(node_count: usize, distance: impl Fn(NodeId) -> Option<Cost>) -> Distances {
        let block = |index: usize| (index * BLOCK..(index + 1) * BLOCK).map(|node| distance(node as NodeId));
        let known = |index: usize| block(index).flatten().map(Cost::millionths);
        let least: Vec<i64> = (0..node_count.div_ceil(BLOCK)).map(|index| known(index).min().unwrap_or(0)).collect();
        let offsets = least.iter().enumerate().flat_map(|(index, least)| known(index).map(move |known| known - least));
        let (unit, largest) = offsets.fold((0, 0), |(unit, largest), offset| (gcd(offset, unit), largest.max(offset)));
        let unit = unit.max(1);
        let width = (largest / unit + 1).ilog2() as usize / 8 + 1;
        let mut codes = Vec::with_capacity(least.len() * BLOCK * width + WORD);
        for (index, least) in least.iter().enumerate() {
            for distance in block(index) {
                let code = distance.map_or(0, |distance| (distance.millionths() - least) / unit + 1);
                codes.extend_from_slice(&code.to_le_bytes()[..width]);
            }
        }
        codes.extend([0; WORD]);
        Distances { least, unit, width, codes }
    }

    #[inline(always)]
    pub fn get(&self, node: NodeId) -> Option<Cost> {
        let least = self.least.get(node as usize / BLOCK)?;
        let word = u64::from_le_bytes(*self.codes[node as usize * self.width..].first_chunk()?);
        let code = word & (u64::MAX >> (8 * (WORD - self.width)));
        Some(Cost::from_millionths(least + code.checked_sub(1)? as i64 * self.unit))
    }
}

fn gcd(a: i64, b: i64) -> i64 {
    if b == 0 { a } else { gcd(b, a % b) }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn distances_come_back_exactly_however_far_apart() {
        for (step, odd) in [(0, 0), (500_000, 0), (4, 1), (4, 3), (68_174_085, 1), (1 << 50, 1)] {
            let millionths = |node: NodeId| i64::from(node) * step + i64::from(node % 2) * odd + 5;
            let distance = |node: NodeId| (node % 7 != 3).then(|| Cost::from_millionths(millionths(node)));
            let distances = Distances::from_fn(200, distance);
            assert!((0..200).all(|node| distances.get(node) == distance(node)));
            assert_eq!(distances.get(256), None);
        }
    }
}
