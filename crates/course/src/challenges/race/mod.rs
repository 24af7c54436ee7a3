//! A pupil's program on one map: what it did, and how that compares with the engine's searches.

mod run;

use astar_core::{Algorithm, Map, MapSpace, NodeId, Rules, Search, TieBreak};
pub use run::{ProgramRun, RunEnding, SeenRun, Slip};
use serde::Serialize;
use tsify::Tsify;

/// The map of the race. Scores are stored and sent, so it never changes.
#[derive(Serialize, Tsify)]
pub struct RaceTrack {
    pub map: &'static str,
    pub start: NodeId,
    pub goal: NodeId,
    /// The expansions of three searches, each better than the one before.
    pub dijkstra: u32,
    pub manhattan: u32,
    pub deeper: u32,
}

pub fn race_track() -> RaceTrack {
    let text = include_str!("map.txt");
    let map = Map::parse(text).expect("the race's map is well formed");
    let (start, goal) = (7 * map.cols() + 9, 33 * map.cols() + 54);
    let space = MapSpace::new(&map, goal).expect("the goal is on the map");
    let expanded = |rules| Search::new().run(&space, start, rules).expanded;
    RaceTrack {
        map: text,
        start,
        goal,
        dijkstra: expanded(Rules::of(Algorithm::Dijkstra)),
        manhattan: expanded(Rules::default()),
        deeper: expanded(Rules::default().with_tie_break(TieBreak::Deeper)),
    }
}
