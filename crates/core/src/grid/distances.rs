//! A distance for every cell, in about four bytes each: cells that follow each other are seldom far apart.

use crate::{Cost, NodeId};

const BLOCK: usize = 64;
const UNREACHABLE: u32 = u32::MAX;

#[derive(Clone, Debug)]
enum Block {
    /// Millionths above the least distance in the block.
    Offsets { least: Cost, offsets: [u32; BLOCK] },
    /// The distances differ by more than an offset holds.
    Whole(Box<[Option<Cost>; BLOCK]>),
}

#[derive(Clone, Debug)]
pub struct Distances {
    blocks: Vec<Block>,
}

impl Distances {
    /// `distance` is also asked about a few cells past the last one.
    pub fn from_fn(cell_count: usize, distance: impl Fn(NodeId) -> Option<Cost>) -> Distances {
        let block = |first: usize| Block::new(std::array::from_fn(|index| distance((first + index) as NodeId)));
        Distances { blocks: (0..cell_count).step_by(BLOCK).map(block).collect() }
    }

    #[inline(always)]
    pub fn get(&self, cell: NodeId) -> Option<Cost> {
        let index = cell as usize % BLOCK;
        match self.blocks.get(cell as usize / BLOCK)? {
            Block::Offsets { least, offsets } => {
                (offsets[index] != UNREACHABLE).then(|| *least + Cost::from_millionths(offsets[index].into()))
            }
            Block::Whole(distances) => distances[index],
        }
    }
}

impl Block {
    fn new(distances: [Option<Cost>; BLOCK]) -> Block {
        let least = distances.into_iter().flatten().min().unwrap_or_default();
        let offset = |distance: Cost| (distance - least).millionths();
        if distances.into_iter().flatten().any(|distance| offset(distance) >= UNREACHABLE.into()) {
            return Block::Whole(Box::new(distances));
        }
        let offsets = distances.map(|distance| distance.map_or(UNREACHABLE, |distance| offset(distance) as u32));
        Block::Offsets { least, offsets }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn distances_come_back_exactly_however_far_apart() {
        for step in [1, 68_174_084, 68_174_085, i64::from(u32::MAX), 1 << 50] {
            let distance = |cell: NodeId| (cell % 7 != 3).then(|| Cost::from_millionths(i64::from(cell) * step + 5));
            let distances = Distances::from_fn(200, distance);
            assert!((0..200).all(|cell| distances.get(cell) == distance(cell)));
            assert_eq!(distances.get(256), None);
        }
    }
}
