//! Random maps that a student can reproduce in Python.

use rand_mt::Mt;

use crate::{Error, Map, Terrain, limits};

impl Map {
    /// The map that CPython makes after `random.seed(seed)` with one `random.random()` a cell: below 0.12 a mountain,
    /// below 0.45 forest, otherwise meadow. The first and the last cell are meadow.
    ///
    /// ```
    /// assert_eq!(astar_core::Map::generate(41, 1, 8)?.to_string(), ".ff....." );
    /// # Ok::<(), astar_core::Error>(())
    /// ```
    pub fn generate(seed: u64, rows: u32, cols: u32) -> Result<Map, Error> {
        if seed > limits::SEED {
            return Err(Error::SeedOutOfRange);
        }
        let words = [seed as u32, (seed >> 32) as u32];
        let key = if words[1] == 0 { &words[..1] } else { &words[..] };
        let mut twister = Mt::new_with_key(key.iter().copied());
        Map::from_fn(rows, cols, |row, col| {
            let draw = python_random(&mut twister);
            let terrain = match draw {
                _ if (row, col) == (0, 0) || (row + 1, col + 1) == (rows, cols) => Terrain::Meadow,
                ..0.12 => Terrain::Mountain,
                ..0.45 => Terrain::Forest,
                _ => Terrain::Meadow,
            };
            terrain.cost()
        })
    }
}

/// 53 random bits: the top 27 of one draw and the top 26 of the next.
fn python_random(twister: &mut Mt) -> f64 {
    let high = u64::from(twister.next_u32() >> 5);
    let low = u64::from(twister.next_u32() >> 6);
    (high << 26 | low) as f64 / (1_u64 << 53) as f64
}
