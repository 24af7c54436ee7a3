//! The tests of the searches: traps for the known bugs, and then seeded random ones, from small to large.

use rand_mt::Mt;

use crate::input::{CostGrid, GraphTest, MEADOW, MOUNTAIN, MapTest, NodeName, ProgramInput};
use crate::network::Network;

pub const EVEN: &[f64] = &[1.0];
pub const ROUGH: &[f64] = &[1.0, 3.0, 5.0];
pub const WITH_ROADS: &[f64] = &[0.5, 1.0, 3.0, 5.0];

/// A small map on which any search has many choices.
pub const PROBE: &str = ".f..s./rSs#.f/f.r#G./.s.##.";

/// Rows are parted by `/`. `S` and `G` stand on meadows, `B` is both, and `R` is a goal on a road.
#[rustfmt::skip]
pub const TRAPS: &[&str] = &[
    // Any path at all, in every direction, and rows against columns.
    "SG", "S.G", "S./.G", "S../..G", "S#G/...", ".S./.#./..G",
    // The start is the goal.
    "B", "B.", ".../.B.",
    // No path: with nowhere to go, with room to go round in circles, and across a corner.
    "S#G", "S.#G", "S.#G/..#.", "S#/#G", ".S#G./..#..",
    // Index −1 offers a way round the edge.
    "S#G/.#./...", "S#G/###/...",
    // Steps counted in place of costs.
    "SsG/...", "SfG/r.r", "S.sG/....", "SffG/.##./....",
    // A search that heads for the goal, or goes deep.
    "..../S.#G/..#./....", "...../.###./S..#G/##.#./##...", "...G/.#../.S..",
    // Roads make a plain count of steps too large.
    "S..G/rrrr", "S...G/rrrrr", "S.......G/rrrrrrrrr",
    // An estimate that is only a little too large: 0.7 or 0.56 of the steps, or of another distance.
    ".rr.S/Grrrr", "Sr/.r/rr/rr/.G", ".rrr/.r#r/.rfS/G.f.", "Srrrrrrrr./.########./rrrrrrrrrR",
    // A cheaper path to a waiting cell is lost: with roads, without them, and on plain ground.
    "G./#./../Sr", "rS/../../.f/.G", "G./../../../rS", "rr.r../S..rfG", "rrrr.S./G..rrr.",
    "Sff.fG/.f....", "..G./..f#/..../..f./..S.", "G#..../.#.#.S/......", ".G.#..../..#..#.S/........",
    // Too large an estimate on plain ground, and with diagonal moves.
    ".G#..../..#..#S/.......", "........./.#.....#S/G.#......",
    "..S./.##./..../..../G...", "G..../...#./...#S/.....", "...../.#..G/S##../.....", "G#.../.#.../...S.",
];

/// For eight directions: a cheaper path to a waiting cell is lost.
#[rustfmt::skip]
pub const DIAGONAL_TRAPS: &[&str] = &[
    // A diagonal costs 1: with corners cut, and without.
    "..../...G/..#./..../..../S...", "......./..###../.#..#../S...#../....#.G", "......../S#..#.#./.......G/..#.....",
    // It costs √2, and corners are cut.
    "S...../..###./..#.../...#.G", "...../...../...#G/..#../S....",
    // It costs √2, and they are not.
    "......../S.....#./....#..G/......../........", ".....#G/S....../......./.......", "....#.G/....#../...#.../S......",
];

/// The graph of each trap has the start first and the goal last.
type GraphTrap = (&'static [u32], &'static [(usize, usize, u32)]);

const GRAPH_TRAPS: &[GraphTrap] = &[
    (&[1, 0], &[(0, 1, 1)]),
    (&[2, 1, 0], &[(0, 1, 1), (1, 2, 1)]),
    (&[0], &[]),
    // No path: an edge the wrong way, and a cycle.
    (&[0, 0], &[(1, 0, 1)]),
    (&[0, 0, 0], &[(0, 1, 1), (1, 0, 1)]),
    // The goal is seen first along a dear edge.
    (&[0, 1, 0], &[(0, 2, 3), (0, 1, 1), (1, 2, 1)]),
    // A waiting vertex gets a cheaper path.
    (&[0, 0, 0, 0], &[(0, 1, 1), (0, 2, 3), (1, 2, 1), (2, 3, 1)]),
    (&[0, 0, 0, 0], &[(0, 1, 1), (0, 2, 5), (1, 2, 1), (2, 3, 1), (0, 3, 4)]),
    // A closed vertex gets one: with nothing else to take, with a rival path, and twice over.
    (&[0, 4, 0, 0], &[(0, 1, 1), (0, 2, 3), (1, 2, 1), (2, 3, 3)]),
    (&[0, 6, 0, 0], &[(0, 1, 1), (0, 2, 4), (1, 2, 1), (2, 3, 5), (0, 3, 8)]),
    (&[0, 7, 9, 0, 0, 0], &[(0, 3, 6), (0, 1, 1), (0, 2, 1), (1, 3, 3), (2, 3, 1), (3, 4, 1), (4, 5, 8), (0, 5, 12)]),
];

pub struct Draws(Mt);

impl Draws {
    pub fn new(seed: u32) -> Draws {
        Draws(Mt::new(seed))
    }

    /// Both ends included.
    pub fn between(&mut self, low: i32, high: i32) -> i32 {
        low + (self.0.next_u32() % (high - low + 1) as u32) as i32
    }

    pub fn one_of<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.between(0, items.len() as i32 - 1) as usize]
    }

    pub fn map(&mut self, longest_side: i32, costs: &[f64]) -> MapTest {
        let shape = [(); 2].map(|()| self.between(longest_side / 2, longest_side));
        self.map_of(shape, costs)
    }

    pub fn map_of(&mut self, [rows, cols]: [i32; 2], costs: &[f64]) -> MapTest {
        let (mountains, cheap) = (self.between(0, 35), self.between(0, 70));
        let mut grid = CostGrid::from_fn(rows, cols, |_| match self.between(0, 99) {
            roll if roll < mountains => MOUNTAIN,
            _ if self.between(0, 99) < cheap => costs[0],
            _ => self.one_of(costs),
        });
        let start = [self.between(0, rows - 1), self.between(0, cols - 1)];
        // Far ends leave more room for a mistake.
        let others = [(); 3].map(|()| [self.between(0, rows - 1), self.between(0, cols - 1)]);
        let goal = others
            .into_iter()
            .max_by_key(|cell| (cell[0] - start[0]).abs() + (cell[1] - start[1]).abs())
            .unwrap_or(start);
        for end in [start, goal].into_iter() {
            grid.set(end, grid.get(end).filter(|&cost| cost != MOUNTAIN).unwrap_or(MEADOW));
        }
        MapTest { grid, start, goal }
    }

    /// Each h is 0, exact or in between, which makes it admissible and seldom consistent.
    fn graph(&mut self, count: usize) -> GraphTest {
        let pairs = (0..count).flat_map(|from| (0..count).map(move |to| (from, to))).filter(|(from, to)| from != to);
        let mut edges = Vec::new();
        for (from, to) in pairs {
            let span = from.abs_diff(to) as i32;
            if self.between(0, 99) < (if from < to { 90 } else { 30 }) / span {
                edges.push((from, to, self.between(1, 3 * span * span.min(2)).into()));
            }
        }
        let mut graph = GraphTest::new(vec![0.0; count], edges, 0, count - 1);
        let network = Network::of_graph(&graph);
        for vertex in 0..count {
            let remainder =
                network.distance(&NodeName::Vertex(graph.names[vertex].clone()), &network.goal).min(50.0) as i32;
            graph.h[vertex] = self.between(-remainder, 2 * remainder).clamp(0, remainder).into();
        }
        graph
    }
}

/// A letter whose cost is not among `costs` is a meadow.
pub fn drawn(text: &str, costs: &[f64]) -> MapTest {
    let rows: Vec<&[u8]> = text.split('/').map(str::as_bytes).collect();
    let letter = |[row, col]: [i32; 2]| rows[row as usize][col as usize];
    let grid = CostGrid::from_fn(rows.len() as i32, rows[0].len() as i32, |cell| {
        let cost = match letter(cell) {
            b'#' => return MOUNTAIN,
            b'r' | b'R' => 0.5,
            b'f' => 3.0,
            b's' => 5.0,
            _ => MEADOW,
        };
        if costs.contains(&cost) { cost } else { MEADOW }
    });
    let find = |marks: &[u8]| grid.cells().find(|&cell| marks.contains(&letter(cell))).unwrap_or_default();
    MapTest { start: find(b"SB"), goal: find(b"GBR"), grid }
}

/// Every turn and mirror image, since a bug often shows under one order of ties only.
pub fn orientations(map: &MapTest) -> Vec<MapTest> {
    let swap = |[row, col]: [i32; 2]| [col, row];
    let transposed = MapTest { grid: map.grid.transposed(), start: swap(map.start), goal: swap(map.goal) };
    let mirrored = |map: &MapTest, flips: [bool; 2]| {
        let shape = map.grid.shape();
        let flip =
            |cell: [i32; 2]| [0, 1].map(|axis| if flips[axis] { shape[axis] - 1 - cell[axis] } else { cell[axis] });
        MapTest { grid: map.grid.rearranged(shape, flip), start: flip(map.start), goal: flip(map.goal) }
    };
    let flips = [[false, false], [false, true], [true, false], [true, true]];
    flips.into_iter().flat_map(|flips| [mirrored(map, flips), mirrored(&transposed, flips)]).collect()
}

pub fn maps(costs: &[f64]) -> Vec<MapTest> {
    let mut tests: Vec<MapTest> = Vec::new();
    for map in TRAPS.iter().flat_map(|text| orientations(&drawn(text, costs))) {
        if !tests.contains(&map) {
            tests.push(map);
        }
    }
    let mut draws = Draws::new(41);
    for (count, longest_side) in [(40, 5), (60, 8), (30, 14)] {
        tests.extend((0..count).map(|_| draws.map(longest_side, costs)));
    }
    tests
}

pub fn graphs() -> Vec<ProgramInput> {
    let trap = |&(h, edges): &GraphTrap| {
        let edges = edges.iter().map(|&(from, to, weight)| (from, to, weight.into())).collect();
        GraphTest::new(h.iter().map(|&h| h.into()).collect(), edges, 0, h.len() - 1)
    };
    let backwards = |graph: GraphTest| GraphTest { edges: graph.edges.iter().rev().copied().collect(), ..graph };
    let mut tests: Vec<GraphTest> = GRAPH_TRAPS.iter().flat_map(|each| [trap(each), backwards(trap(each))]).collect();
    tests.dedup();
    let mut draws = Draws::new(41);
    tests.extend((0..240).map(|index| draws.graph(4 + index / 24)));
    tests.into_iter().map(ProgramInput::Graph).collect()
}
