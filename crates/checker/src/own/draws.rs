//! Tests in her form, made only of the values that her demo uses.

use super::form::World;
use super::graph_form::{GraphForm, MOST_VERTICES};
use super::grids::GridWriting;
use super::map_form::{LONGEST_SIDE, MapForm};
use crate::input::{CostGrid, GraphTest, MapTest, NodeName, ProgramInput};
use crate::network::{MapRules, Moves, Network};
use crate::samples::{self, DIAGONAL_TRAPS, Draws, TRAPS, WITH_ROADS};
use crate::understanding::Extent;

/// Tests on a large map of a fixed size are dear.
const LARGE: i32 = 150;

/// The part of her map that a test fills: all but its border.
fn inner_shape(form: &MapForm) -> [i32; 2] {
    let shape = match form.extent {
        Extent::Fixed => form.demo.grid.shape(),
        Extent::Any => [6, 7],
        _ => [7, 7],
    };
    shape.map(|length| length - 2 * i32::from(form.has_border))
}

/// One value everywhere, from corner to corner and back: she gets through only if it is no wall.
pub fn uniform(form: &MapForm, code: usize, are_both_ways: bool) -> Vec<MapTest> {
    let [rows, cols] = inner_shape(form);
    let (grid, far) = (CostGrid::from_fn(rows, cols, |_| code as f64), [rows - 1, cols - 1]);
    let ways = [([0, 0], far), (far, [0, 0])].into_iter().take(1 + usize::from(are_both_ways));
    let mut maps: Vec<_> =
        ways.filter_map(|(start, goal)| fenced(form, MapTest { grid: grid.clone(), start, goal })).collect();
    maps.dedup();
    maps
}

/// Maps that show her moves and her prices, before either is known. `base` is open, and `wall` is likely not.
pub fn mixed(form: &MapForm, base: usize, wall: usize) -> Vec<MapTest> {
    let ([rows, cols], terrain, mut draws) = (inner_shape(form), form.terrain(), Draws::new(7));
    let count = if rows * cols > LARGE { 6 } else { 14 };
    let mut maps = Vec::new();
    for index in 0..count {
        let mut map = draws.map_of([rows, cols], &[1.0]);
        let share = [0, 25, 60, 25, 35][index % 5];
        map.grid = CostGrid::from_fn(rows, cols, |_| {
            let other = draws.one_of(&terrain);
            let chance = if other == wall { share.min(25) * terrain.len().min(2) as i32 } else { share };
            (if draws.between(0, 99) < chance { other } else { base }) as f64
        });
        maps.push(map);
    }
    // Walls that only a diagonal step gets through, and walls that nothing does.
    let barriers: [&dyn Fn(i32, i32) -> bool; 4] =
        [&|row, col| row + col == 1, &|row, col| row + col == rows + cols - 3, &|row, _| row == rows / 2, &|_, col| {
            col == cols / 2
        }];
    for is_wall in barriers {
        let grid = CostGrid::from_fn(rows, cols, |[row, col]| (if is_wall(row, col) { wall } else { base }) as f64);
        maps.push(MapTest { grid, start: [0, 0], goal: [rows - 1, cols - 1] });
    }
    let opened = |mut map: MapTest| {
        for (end, cell) in form.ends.iter().zip([map.start, map.goal]) {
            map.grid.set(cell, end.mark.unwrap_or(base) as f64);
        }
        map
    };
    maps.into_iter().filter(|map| map.start != map.goal).filter_map(|map| fenced(form, map)).map(opened).collect()
}

fn fenced(form: &MapForm, map: MapTest) -> Option<MapTest> {
    let [rows, cols] = map.grid.shape();
    let shift = i32::from(form.has_border);
    let [start, goal] = [map.start, map.goal].map(|cell| cell.map(|index| index + shift));
    let grid = map.grid.rearranged([rows + 2 * shift, cols + 2 * shift], |cell| cell.map(|index| index - shift));
    let mut fitted = form.fitted(MapTest { grid, start, goal }, &[])?;
    // An end that is a gap in her border is as open as the ground inside.
    for (end, cell) in form.ends.iter().zip([fitted.start, fitted.goal]).filter(|_| form.has_border) {
        fitted.grid.set(cell, end.mark.map_or(map.grid.0[0][0], |mark| mark as f64));
    }
    Some(fitted)
}

/// A map of costs in her values: each cost gets the one whose price is nearest, and anything dearer a dearer one.
pub fn in_her_values(form: &MapForm, prices: &[Option<f64>], map: &MapTest) -> MapTest {
    let open: Vec<(usize, f64)> =
        form.terrain().into_iter().skip(1).filter_map(|code| Some((code, prices[code]?))).collect();
    let meadow = open.iter().rposition(|&(_, price)| price <= 1.0).unwrap_or_default();
    let [rows, cols] = map.grid.shape();
    let grid = CostGrid::from_fn(rows, cols, |cell| match map.grid.get(cell).unwrap_or_default() {
        0.0 => 0.0,
        ..1.0 => open[0].0 as f64,
        1.0 => open[meadow].0 as f64,
        ..5.0 => open[(meadow + open.len()) / 2].0 as f64,
        _ => open[open.len() - 1].0 as f64,
    });
    MapTest { grid, ..*map }
}

/// Traps, and then random ones. They are not yet fitted to her form.
pub fn tests(world: &World, rules: &MapRules) -> Vec<ProgramInput> {
    let form = match world {
        World::Map(form) => form,
        World::Graph(form) => return graphs(form, 41, 260).into_iter().map(ProgramInput::Graph).collect(),
    };
    let prices = rules.prices.as_deref().unwrap_or_default();
    let has_diagonals = matches!(rules.moves, Moves::Eight { .. });
    let traps = TRAPS.iter().chain(DIAGONAL_TRAPS.iter().filter(|_| has_diagonals));
    let traps = traps.flat_map(|text| samples::orientations(&samples::drawn(text, WITH_ROADS)));
    let mut maps: Vec<MapTest> = traps.map(|map| in_her_values(form, prices, &map)).collect();
    let open: Vec<f64> =
        form.terrain().into_iter().skip(1).filter(|&code| prices[code].is_some()).map(|code| code as f64).collect();
    let ([rows, cols], mut draws) = (inner_shape(form), Draws::new(41));
    let is_pinned = form.ends.iter().any(|end| end.is_pinned);
    if form.extent == Extent::Fixed {
        let count = if rows * cols > LARGE { 30 } else { 300 };
        maps.retain(|_| !is_pinned);
        maps.extend((0..count * (1 + i32::from(is_pinned))).map(|_| draws.map_of([rows, cols], &open)));
    } else {
        for (count, side) in [(40, 5), (70, 7), (40, LONGEST_SIDE - 2)] {
            let shape = |draws: &mut Draws| [(); 2].map(|()| draws.between(side / 2 + 1, side));
            for _ in 0..count * (1 + i32::from(is_pinned)) {
                let [rows, cols] = shape(&mut draws);
                maps.push(draws.map_of([rows, if form.extent == Extent::Any { cols } else { rows }], &open));
            }
        }
    }
    maps.into_iter().map(ProgramInput::Map).collect()
}

/// Easy tests of the least and the greatest size, on which only a size that she does not follow can make her fail.
pub fn other_sizes(world: &World) -> Vec<ProgramInput> {
    let form = match world {
        World::Map(form) => form,
        World::Graph(form) => {
            let chain = |count: usize, is_back: bool| {
                let vertex = |index: usize| if is_back { count - 1 - index % count } else { index % count };
                let edges = (0..count - usize::from(form.is_two_way))
                    .map(|index| (vertex(index), vertex(index + 1), form.demo.edges[0].2));
                let graph = GraphTest::new(vec![0.0; count], edges.collect(), vertex(0), vertex(count - 1));
                ProgramInput::Graph(GraphTest { is_two_way: form.is_two_way, ..graph })
            };
            return [2, 3, MOST_VERTICES]
                .into_iter()
                .flat_map(|count| [chain(count, false), chain(count, true)])
                .collect();
        }
    };
    let long = LONGEST_SIDE - 2 * i32::from(form.has_border);
    let shapes: &[_] = if form.extent == Extent::Any {
        &[[2, 3], [3, 2], [3, long], [long, 3]]
    } else {
        &[[2, 2], [3, 3], [long, long]]
    };
    let across = shapes.iter().flat_map(|&[rows, cols]| {
        let (grid, far) = (CostGrid::from_fn(rows, cols, |_| 1.0), [rows - 1, cols - 1]);
        [MapTest { grid: grid.clone(), start: [0, 0], goal: far }, MapTest { grid, start: far, goal: [0, 0] }]
    });
    // With walls in a list, nothing but her own bounds keeps her from going round the outside.
    let detours = samples::orientations(&samples::drawn("S#G/.#./.#./...", &[1.0]));
    let is_listed = matches!(form.writing, GridWriting::Walls { .. }) && form.ends.iter().all(|end| !end.is_pinned);
    across.chain(detours.into_iter().filter(|_| is_listed)).map(ProgramInput::Map).collect()
}

/// Most have a long way to go and, like most demos, no vertex that is out of reach.
pub fn easy_graphs(form: &GraphForm) -> Vec<GraphTest> {
    let is_usual = |test: &GraphTest| {
        let network = Network::of_graph(test);
        let is_reached = |name: &String| network.distance(&network.start, &NodeName::Vertex(name.clone())).is_finite();
        network.best().is_some_and(|route| route.nodes.len() > 2) && test.names.iter().all(is_reached)
    };
    let tests = graphs(form, 7, 200).into_iter().filter(|test| test.start != test.goal);
    let (usual, others): (Vec<_>, Vec<_>) = tests.filter_map(|test| form.fitted(test)).partition(is_usual);
    let some =
        |tests: Vec<GraphTest>, most: usize| tests.iter().step_by(1 + tests.len() / most).cloned().collect::<Vec<_>>();
    let usual = some(usual, 18);
    let others = some(others, 24 - usual.len());
    [usual, others].concat()
}

/// From small to large. Each h is a distance in the same graph with some more edges, and so is consistent.
pub fn graphs(form: &GraphForm, seed: u32, count: usize) -> Vec<GraphTest> {
    let (demo, mut draws) = (&form.demo, Draws::new(seed));
    let weights: Vec<f64> = demo.edges.iter().map(|edge| edge.2).collect();
    let [least, greatest] = [f64::min, f64::max].map(|pick| weights.iter().copied().reduce(pick).unwrap_or(1.0));
    let extremes = [least, least, greatest];
    let draw = |index: usize| {
        if form.extent == Extent::PartsOfDemo {
            let start =
                if form.ends[0].is_pinned { demo.start } else { draws.between(0, demo.h.len() as i32 - 1) as usize };
            let change = |&(from, to, weight): &(usize, usize, f64)| match draws.between(0, 9) {
                _ if form.ends[0].is_pinned && (from == start || (demo.is_two_way && to == start)) => {
                    Some((from, to, weight))
                }
                0 | 1 => None,
                2..=4 => Some((from, to, weight.max(draws.one_of(&weights)))),
                5 | 6 if demo.is_two_way => Some((to, from, weight)),
                _ => Some((from, to, weight)),
            };
            let mut edges: Vec<_> = demo.edges.iter().filter_map(change).collect();
            // The order of her neighbours may be all that makes her right.
            if index % 2 == 1 && !form.ends[0].is_pinned {
                edges.reverse();
            }
            return GraphTest { edges, start, ..demo.clone() };
        }
        let most = if form.extent == Extent::Fixed { demo.h.len().min(MOST_VERTICES) } else { MOST_VERTICES };
        let size = (3 + index * (MOST_VERTICES - 2) / count).min(most);
        // A way round must often be cheaper than an edge, or no path is ever improved.
        let weights = if index % 2 == 1 { &extremes[..] } else { &weights };
        let edges = |draws: &mut Draws, share: i32| {
            let pairs = (0..size).flat_map(|from| (0..size).map(move |to| (from, to)));
            let pairs = pairs.filter(|(from, to)| from < to || (from > to && !form.is_two_way));
            let mut edges = Vec::new();
            for (from, to) in pairs {
                if draws.between(0, 99) < share {
                    edges.push((from, to, draws.one_of(weights)));
                }
            }
            edges
                .iter_mut()
                .filter(|_| form.is_two_way && draws.between(0, 1) == 0)
                .for_each(|edge| *edge = (edge.1, edge.0, edge.2));
            edges
        };
        let start = draws.between(0, size as i32 - 1) as usize;
        let goal = if index % 40 == 39 { start } else { (start + draws.between(1, size as i32 - 1) as usize) % size };
        let share = draws.between(120, 330) / size as i32;
        let graph = GraphTest::new(vec![0.0; size], edges(&mut draws, share), start, goal);
        let mut graph = GraphTest { is_two_way: form.is_two_way, ..graph };
        if !form.estimates.is_empty() {
            let wider = Network::of_graph(&GraphTest {
                edges: [graph.edges.clone(), edges(&mut draws, index as i32 % 3 * 15)].concat(),
                ..graph.clone()
            });
            let distances: Vec<_> =
                graph.names.iter().map(|name| wider.distance(&NodeName::Vertex(name.clone()), &wider.goal)).collect();
            let farthest = distances.iter().copied().filter(|distance| distance.is_finite()).fold(0.0, f64::max);
            graph.h = distances.into_iter().map(|distance| distance.min(farthest)).collect();
        }
        graph
    };
    (0..count).map(draw).collect()
}
