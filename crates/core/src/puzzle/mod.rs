//! The 15-puzzle and the 8-puzzle: a space too large to write down, whose nodes are found as the search goes.

mod solver;

pub use solver::PuzzleSolver;

/// A position of a 3 × 3 or 4 × 4 sliding puzzle. It is solved when the tiles stand in order and the blank is last.
///
/// ```
/// use astar_core::{Puzzle, TileHeuristic};
///
/// let puzzle = Puzzle::new(&[1, 2, 3, 4, 5, 6, 7, 0, 8]).unwrap();
/// assert_eq!(puzzle.estimate(TileHeuristic::Distances), 1);
/// assert_eq!(puzzle.slide(8).unwrap().tiles(), [1, 2, 3, 4, 5, 6, 7, 8, 0]);
/// assert!(!Puzzle::new(&[2, 1, 3, 4, 5, 6, 7, 8, 0]).unwrap().is_solvable());
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Puzzle {
    side: u8,
    /// Four bits a place, the first place lowest.
    packed: u64,
}

/// The exact number of moves in a puzzle with relaxed rules, and so a consistent heuristic for the real one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Deserialize), serde(rename_all = "camelCase"))]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub enum TileHeuristic {
    /// No heuristic.
    Zero,
    /// The tiles that are out of place: as if a tile could jump anywhere.
    Misplaced,
    /// The sum of the tiles' Manhattan distances from home: as if tiles could pass through each other.
    Distances,
}

const BLANK: u8 = 0;

impl Puzzle {
    /// The position with these tiles, row by row, if they are the numbers from 0 (the blank) to 8 or to 15.
    pub fn new(tiles: &[u8]) -> Option<Puzzle> {
        let side = [3_u8, 4].into_iter().find(|side| usize::from(side * side) == tiles.len())?;
        let packed = tiles.iter().rev().fold(0, |packed, &tile| packed << 4 | u64::from(tile));
        (0..side * side).all(|tile| tiles.contains(&tile)).then_some(Puzzle { side, packed })
    }

    /// The tiles, row by row, with 0 for the blank.
    pub fn tiles(self) -> Vec<u8> {
        self.places().map(|place| self.tile_at(place)).collect()
    }

    /// The position after `tile` slides into the blank, if it stands beside it.
    pub fn slide(self, tile: u8) -> Option<Puzzle> {
        self.slides().find(|&(moved, _)| moved == tile).map(|(_, next)| next)
    }

    /// Whether any moves solve it. Each move is one swap and takes the blank one step, so the parity of the
    /// permutation and that of the blank's distance from home change together.
    pub fn is_solvable(self) -> bool {
        let home_at = |place| self.home(self.tile_at(place));
        let inversions_before = |place| (0..place).filter(|&earlier| home_at(earlier) > home_at(place)).count();
        let inversions: usize = self.places().map(inversions_before).sum();
        inversions % 2 == usize::from(self.steps_between(self.blank(), self.home(BLANK))) % 2
    }

    /// A lower bound on the moves that remain. The blank is no tile, and counting it would overestimate.
    pub fn estimate(self, heuristic: TileHeuristic) -> u32 {
        let most_a_tile = match heuristic {
            TileHeuristic::Zero => return 0,
            TileHeuristic::Misplaced => 1,
            TileHeuristic::Distances => u8::MAX,
        };
        self.places().map(|place| u32::from(self.steps_home(place).min(most_a_tile))).sum()
    }

    /// The goal position on a board of this side.
    pub fn solved(side: u8) -> Puzzle {
        Puzzle { side, packed: (1..side * side).rev().fold(0, |packed, tile| packed << 4 | u64::from(tile)) }
    }

    /// Each tile that can move, with the position that results.
    pub fn slides(self) -> impl Iterator<Item = (u8, Puzzle)> {
        let blank = self.blank();
        let around = [blank.wrapping_sub(self.side), blank.wrapping_sub(1), blank + 1, blank + self.side];
        let is_beside = move |place: &u8| self.places().contains(place) && self.steps_between(*place, blank) == 1;
        around.into_iter().filter(is_beside).map(move |place| {
            let tile = self.tile_at(place);
            let packed = self.packed ^ u64::from(tile) << (4 * place) ^ u64::from(tile) << (4 * blank);
            (tile, Puzzle { packed, ..self })
        })
    }

    /// How far the tile at `place` is from its home; 0 for the blank.
    pub fn steps_home(self, place: u8) -> u8 {
        match self.tile_at(place) {
            BLANK => 0,
            tile => self.steps_between(place, self.home(tile)),
        }
    }

    /// Every place on the board, row by row.
    pub fn places(self) -> std::ops::Range<u8> {
        0..self.side * self.side
    }

    fn tile_at(self, place: u8) -> u8 {
        (self.packed >> (4 * place) & 0xf) as u8
    }

    fn blank(self) -> u8 {
        self.places().take_while(|&place| self.tile_at(place) != BLANK).count() as u8
    }

    fn home(self, tile: u8) -> u8 {
        tile.checked_sub(1).unwrap_or(self.side * self.side - 1)
    }

    fn steps_between(self, a: u8, b: u8) -> u8 {
        (a / self.side).abs_diff(b / self.side) + (a % self.side).abs_diff(b % self.side)
    }
}
