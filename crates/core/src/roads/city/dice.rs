//! The city's chance.

use rand_mt::Mt;

pub struct Dice(Mt);

impl Dice {
    pub fn new(seed: u32) -> Dice {
        Dice(Mt::new(seed))
    }

    pub fn within(&mut self, least: f64, most: f64) -> f64 {
        least + (most - least) * f64::from(self.0.next_u32()) / 2_f64.powi(32)
    }

    pub fn below(&mut self, count: usize) -> usize {
        self.0.next_u32() as usize % count
    }

    pub fn chance(&mut self, share: f64) -> bool {
        self.within(0.0, 1.0) < share
    }
}
