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
        let mut terrains = Map::random_terrains(seed, rows, cols)?;
        Map::from_fn(rows, cols, |_, _| terrains.next()?.cost())
    }

    /// The cells of [`Map::generate`] one by one, for a caller that must pause.
    pub fn random_terrains(seed: u64, rows: u32, cols: u32) -> Result<impl Iterator<Item = Terrain>, Error> {
        if seed > limits::SEED {
            return Err(Error::SeedOutOfRange);
        }
        Map::check_size(rows, cols)?;
        let words = [seed as u32, (seed >> 32) as u32];
        let key = if words[1] == 0 { &words[..1] } else { &words[..] };
        let mut twister = Mt::new_with_key(key.iter().copied());
        let last = rows * cols - 1;
        Ok((0..=last).map(move |cell| match python_random(&mut twister) {
            _ if cell == 0 || cell == last => Terrain::Meadow,
            ..0.12 => Terrain::Mountain,
            ..0.45 => Terrain::Forest,
            _ => Terrain::Meadow,
        }))
    }
}

/// 53 random bits: the top 27 of one draw and the top 26 of the next.
fn python_random(twister: &mut Mt) -> f64 {
    let high = u64::from(twister.next_u32() >> 5);
    let low = u64::from(twister.next_u32() >> 6);
    (high << 26 | low) as f64 / (1_u64 << 53) as f64
}
