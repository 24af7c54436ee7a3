//! The draws behind a variant: 32-bit integers only, so that every platform makes the same task.

use rand_mt::Mt;

use astar_core::{Map, Terrain};

pub struct Dice(Mt);

impl Dice {
    pub fn new(kind: &str, variant: u32) -> Dice {
        let name = kind.bytes().fold(0_u32, |hash, byte| hash.wrapping_mul(31).wrapping_add(byte.into()));
        Dice(Mt::new_with_key([variant, name].iter().copied()))
    }

    #[inline(never)]
    pub fn below(&mut self, limit: u32) -> u32 {
        self.0.next_u32() % limit
    }

    /// Both ends included.
    pub fn between(&mut self, low: u32, high: u32) -> u32 {
        low + self.below(high - low + 1)
    }

    pub fn toss(&mut self) -> bool {
        self.below(2) == 1
    }

    pub fn pick<T: Copy>(&mut self, options: &[T]) -> T {
        options[self.below(options.len() as u32) as usize]
    }

    /// Different options, in random order.
    pub fn several(&mut self, count: u32, options: &[u32]) -> Vec<u32> {
        let mut left = options.to_vec();
        (0..count).map(|_| left.swap_remove(self.below(left.len() as u32) as usize)).collect()
    }

    /// A map whose cells are drawn from these terrain letters.
    pub fn map(&mut self, rows: u32, cols: u32, letters: &[u8]) -> Option<Map> {
        Map::from_fn(rows, cols, |_, _| Terrain::with_letter(self.pick(letters).into())?.cost()).ok()
    }
}
