//! The sizes within which nothing overflows and every answer comes quickly.

/// Rows or columns of a map.
pub const MAP_SIDE: u32 = 2048;
/// Vertices of a graph.
pub const VERTICES: usize = 1_000;
/// Directed edges of a graph.
pub const EDGES: usize = 20_000;
/// The size of a cost, an h or a number in a formula that the user gives.
pub const GIVEN_NUMBER: i64 = 1_000_000;
/// The size of an h that a formula computes.
pub const COMPUTED_ESTIMATE: i64 = 1_000_000_000_000;
/// The weight of the heuristic.
pub const WEIGHT: u32 = 100;
/// A map's seed: the largest integer that JavaScript holds exactly.
pub const SEED: u64 = (1 << 53) - 1;
/// Bytes of a map's or a graph's text.
pub const TEXT_BYTES: usize = 32 << 20;
/// Characters of a formula.
pub const FORMULA_LENGTH: usize = 500;
/// Nesting of a formula.
pub const FORMULA_DEPTH: usize = 32;
/// Repeated expansions in one search.
pub const REEXPANSIONS: u32 = 1_000_000;
/// Expansions in a tree search, which may never end.
pub const TREE_EXPANSIONS: u32 = 10_000;
/// Paths that a tree search may queue before that.
pub const TREE_PATHS: usize = 2_000_000;
/// Landmarks times cells: each such pair keeps two distances, 16 bytes.
pub const LANDMARK_CELLS: usize = 1 << 25;
/// Positions that one search of a sliding puzzle may meet; the 8-puzzle has only 181,440 within reach. At this limit
/// the page's WebAssembly memory, read in Chromium after repeated searches, is 103 MiB.
pub const PUZZLE_POSITIONS: usize = 900_000;
/// Junctions of a road network.
pub const JUNCTIONS: usize = 400_000;
/// Rows of a road network's file of edges.
pub const ROAD_EDGES: usize = 2_000_000;
/// Bytes of one file of a road network, unpacked.
pub const ROAD_BYTES: usize = 128 << 20;
