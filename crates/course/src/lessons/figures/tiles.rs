//! Positions for the playable puzzle, and what to write on its tiles.

use rand_mt::Mt;

use astar_core::Puzzle;

/// The 15-puzzle, or else the 8-puzzle, after random moves of which none undoes the one before.
pub fn shuffled(is_large: bool, moves: u32, seed: u32) -> Puzzle {
    let mut random = Mt::new_with_key([seed]);
    let (mut last_tile, mut puzzle) = (0, Puzzle::solved(if is_large { 4 } else { 3 }));
    for _ in 0..moves {
        let slides: Vec<_> = puzzle.slides().filter(|&(tile, _)| tile != last_tile).collect();
        (last_tile, puzzle) = slides[random.next_u32() as usize % slides.len()];
    }
    puzzle
}

/// For each place, how far its tile is from home.
pub fn steps_home(puzzle: Puzzle) -> Vec<u8> {
    puzzle.places().map(|place| puzzle.steps_home(place)).collect()
}
