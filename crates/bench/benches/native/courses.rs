//! The maps and the queries, the same for the native race and for the browser's.

use std::path::{Path, PathBuf};
use std::{env, fs, iter};

use astar_core::{Components, Cost, Map, MapSpace, NodeId, Rules, Search};
use astar_formats::{read_map, read_scenario};
use rand_mt::Mt;

const SEED: u32 = 41;
const SCENARIO_ROWS: usize = 3;

pub struct Course {
    pub name: String,
    pub map: Map,
    pub queries: Vec<Query>,
}

#[derive(Debug)]
pub struct Query {
    pub start: NodeId,
    pub goal: NodeId,
    /// Of the shortest path in four directions.
    pub cost: u32,
}

impl Course {
    /// Keeps the first `count` pairs of distinct cells that a path joins.
    fn new(name: String, map: Map, pairs: impl Iterator<Item = (NodeId, NodeId)>, count: usize) -> Course {
        let components = Components::of(&map);
        let query = |(start, goal)| {
            let outcome = Search::new().run(&MapSpace::new(&map, goal).unwrap(), start, Rules::DIJKSTRA);
            Query { start, goal, cost: whole(outcome.cost.unwrap()) }
        };
        let joined = pairs.filter(|&(start, goal)| start != goal && components.connected(start, goal));
        let queries = joined.take(count).map(query).collect();
        Course { name, map, queries }
    }

    /// How many times each contender is timed. The targets are judged on the generated 512² map, which gets the most.
    pub fn rounds(&self) -> u32 {
        if self.name.starts_with("generated 512²") { 7 } else { 3 }
    }
}

/// Every cost on these maps is whole, which lets the peers count in their fastest type.
pub fn whole(cost: Cost) -> u32 {
    (cost.millionths() / Cost::whole(1).millionths()) as u32
}

pub fn all() -> Vec<Course> {
    let mut courses: Vec<Course> = [(20, 64), (128, 32), (512, 12), (2048, 2)]
        .into_iter()
        .map(|(side, count)| with_random_queries(format!("generated {side}², random pairs"), generated(side), count))
        .collect();
    let map = generated(512);
    courses.insert(
        3,
        Course::new("generated 512², corner to corner".into(), map.clone(), iter::once((0, 512 * 512 - 1)), 1),
    );
    let cleared = Map::from_fn(512, 512, |row, col| map.cost(row * 512 + col).map(|_| Cost::whole(1))).unwrap();
    courses.push(with_random_queries("512² without forest, random pairs".into(), cleared, 12));
    courses.extend(scenario_files().iter().map(|file| moving_ai(file)));
    courses
}

fn generated(side: u32) -> Map {
    Map::generate(SEED.into(), side, side).unwrap()
}

fn with_random_queries(name: String, map: Map, count: usize) -> Course {
    let (mut random, cells) = (Mt::new(SEED), map.cell_count() as NodeId);
    Course::new(name, map, iter::repeat_with(|| (random.next_u32() % cells, random.next_u32() % cells)), count)
}

fn scenario_files() -> Vec<PathBuf> {
    let Some(folder) = env::var_os("MAPS") else { return Vec::new() };
    let entries = fs::read_dir(folder).expect("MAPS should name a folder").map(|entry| entry.unwrap().path());
    let mut files: Vec<_> = entries.filter(|path| path.extension().is_some_and(|end| end == "scen")).collect();
    files.sort();
    files
}

/// Rows at even steps through the scenario, which is sorted from short paths to long ones.
fn moving_ai(scenario: &Path) -> Course {
    let file = scenario.with_extension("");
    let map = read_map(&fs::read_to_string(&file).expect("NAME.map.scen should lie beside NAME.map")).unwrap().map;
    let rows = read_scenario(&fs::read_to_string(scenario).unwrap(), &map).unwrap();
    let stride = rows.len().div_ceil(SCENARIO_ROWS);
    let pairs = rows.iter().skip(stride / 2).step_by(stride).map(|row| (row.start, row.goal));
    Course::new(file.file_stem().unwrap().display().to_string(), map, pairs, SCENARIO_ROWS)
}
