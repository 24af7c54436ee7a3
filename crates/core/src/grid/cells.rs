//! A map's costs, at a byte a cell for the usual ones, so that a large map stays in the processor's cache.

use crate::Cost;

const HALF: i64 = 500_000;
/// The code of a cost that is not a small number of halves.
const UNUSUAL: u8 = u8::MAX;

/// Zero is a mountain.
#[derive(Clone, Debug, Default)]
pub struct Cells {
    halves: Vec<u8>,
    /// By cell, as far as the last unusual one.
    unusual: Vec<Cost>,
}

impl Cells {
    pub fn mountains(count: usize) -> Cells {
        Cells { halves: vec![0; count], unusual: Vec::new() }
    }

    pub fn reserve_exact(&mut self, additional: usize) {
        self.halves.reserve_exact(additional);
    }

    pub fn len(&self) -> usize {
        self.halves.len()
    }

    /// `None` for a mountain, or outside the map.
    #[inline(always)]
    pub fn get(&self, cell: usize) -> Option<Cost> {
        match self.halves.get(cell) {
            None | Some(0) => None,
            Some(&UNUSUAL) => self.unusual.get(cell).copied(),
            Some(&halves) => Some(cost_of(halves)),
        }
    }

    pub fn iter(&self) -> impl Iterator<Item = Option<Cost>> + Clone {
        (0..self.len()).map(|cell| self.get(cell))
    }

    /// `code` of every cell. It is asked only once for each usual cost.
    pub fn encode(&self, code: &dyn Fn(Option<Cost>) -> u8) -> Vec<u8> {
        let usual: Vec<u8> = (0..UNUSUAL).map(|halves| code((halves > 0).then(|| cost_of(halves)))).collect();
        let encode = |(cell, &halves): (usize, &u8)| match usual.get(usize::from(halves)) {
            Some(&known) => known,
            None => code(Some(self.unusual[cell])),
        };
        self.halves.iter().enumerate().map(encode).collect()
    }

    pub fn push(&mut self, cost: Cost) {
        self.halves.push(0);
        self.set(self.len() - 1, cost);
    }

    pub fn set(&mut self, cell: usize, cost: Cost) {
        let halves = u8::try_from(cost.millionths() / HALF).ok().filter(|_| cost.millionths() % HALF == 0);
        self.halves[cell] = halves.unwrap_or(UNUSUAL);
        if self.halves[cell] == UNUSUAL {
            // All at once: growing by doubling could leave twice the memory in use.
            self.unusual.reserve_exact(self.halves.capacity().saturating_sub(self.unusual.len()));
            self.unusual.resize(self.unusual.len().max(cell + 1), Cost::ZERO);
            self.unusual[cell] = cost;
        }
    }
}

#[inline(always)]
fn cost_of(halves: u8) -> Cost {
    Cost::from_millionths(i64::from(halves) * HALF)
}

impl PartialEq for Cells {
    fn eq(&self, other: &Cells) -> bool {
        self.iter().eq(other.iter())
    }
}

impl Eq for Cells {}
