//! The levels. Links and stored records name a level by its id, so a released level never changes.

use astar_core::Terrain::{Forest, Mountain, Road, Swamp};
use astar_core::{Algorithm, NodeId, Terrain};
use serde::Serialize;
use tsify::Tsify;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Level {
    pub id: &'static str,
    pub rows: u32,
    pub cols: u32,
    pub start: NodeId,
    pub goal: NodeId,
    /// The search to be fooled. Its h is the plain Manhattan distance.
    pub algorithm: Algorithm,
    pub weight: f64,
    #[tsify(type = "Terrain[]")]
    pub brushes: &'static [Terrain],
    /// The most cells that she may paint.
    pub budget: usize,
    /// The overpayment, in per cent, that earns the second star and the third.
    pub star_percents: [u32; 2],
}

const FIRST: Level = Level {
    id: "wave",
    rows: 7,
    cols: 9,
    start: 28,
    goal: 34,
    algorithm: Algorithm::Bfs,
    weight: 1.0,
    brushes: &[Swamp, Forest],
    budget: 4,
    star_percents: [100, 175],
};

const WEIGHTED: Level =
    Level { start: 46, goal: 16, algorithm: Algorithm::AStar, brushes: &[Swamp, Forest, Mountain], ..FIRST };

/// From the easiest.
pub const LEVELS: [Level; 6] = [
    FIRST,
    Level {
        id: "greedy",
        start: 37,
        goal: 25,
        algorithm: Algorithm::Greedy,
        budget: 6,
        star_percents: [150, 300],
        ..FIRST
    },
    Level {
        id: "maze",
        algorithm: Algorithm::Greedy,
        brushes: &[Mountain],
        budget: 10,
        star_percents: [50, 100],
        ..FIRST
    },
    Level { id: "hasty", weight: 3.0, budget: 8, star_percents: [60, 120], ..WEIGHTED },
    Level { id: "road", algorithm: Algorithm::AStar, brushes: &[Road], budget: 14, star_percents: [20, 33], ..FIRST },
    Level { id: "careful", weight: 1.5, budget: 10, star_percents: [20, 40], ..WEIGHTED },
];

/// Task 0.3.
pub const LESSON_LEVEL: Level = Level {
    id: "lesson",
    rows: 5,
    cols: 8,
    start: 25,
    goal: 14,
    algorithm: Algorithm::Greedy,
    brushes: &[Forest, Mountain],
    budget: 12,
    ..FIRST
};

impl Level {
    pub fn with_id(id: &str) -> Option<Level> {
        LEVELS.into_iter().chain([LESSON_LEVEL]).find(|level| level.id == id)
    }
}
