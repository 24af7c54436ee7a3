//! A network as a file or a generator gives it, and how it becomes [`Roads`].

mod chains;

use std::collections::BTreeMap;
use std::sync::Arc;

use super::ground::{Ground, Point, chord};
use super::lists::Lists;
use super::main_part::main_part;
use super::nearby::squared_gap;
use super::network::{Exit, Network, Price, Roads, Shape, Street, Stretch, Way};
use crate::{Cost, NodeId, limits};
use chains::{Chains, Segment};

/// With every street jammed, two paths and an estimate still add up within a [`Cost`].
const DEAREST_NETWORK: f64 = 4e11;

/// What a network has too much of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Excess {
    /// More than [`limits::JUNCTIONS`].
    Junctions,
    /// Its lengths and times add up to more than a search can count.
    Price,
}

/// A straight piece of road, in one direction.
#[derive(Clone, Copy, Debug)]
pub struct Link {
    /// The point that it leaves.
    pub from: u32,
    /// The point that it reaches.
    pub to: u32,
    /// Its place in [`Survey::ways`].
    pub way: u32,
    /// Its length: at least zero.
    pub metres: f64,
    /// Its time: at least zero.
    pub seconds: f64,
}

/// Points and the links between them.
#[derive(Clone, Debug, Default)]
pub struct Survey {
    /// What the coordinates mean.
    pub ground: Ground,
    /// Each point's coordinates.
    pub points: Vec<[f64; 2]>,
    /// The roads.
    pub links: Vec<Link>,
    /// Their names and classes.
    pub ways: Vec<Way>,
    /// What lies beside them.
    pub scenery: Vec<Shape<[f64; 2]>>,
}

impl Survey {
    /// Adds a straight piece of road at a speed in km/h: from the first point to the second, back, or both.
    pub fn add_road(&mut self, [from, to]: [u32; 2], way: u32, speed: f64, directions: [bool; 2]) {
        let metres = self.ground.distance(self.points[from as usize], self.points[to as usize]);
        self.add_link(Link { from, to, way, metres, seconds: metres * 3.6 / speed }, directions);
    }

    /// Adds a link, its reverse, or both.
    pub fn add_link(&mut self, link: Link, [forward, backward]: [bool; 2]) {
        self.links.extend(forward.then_some(link));
        self.links.extend(backward.then_some(Link { from: link.to, to: link.from, ..link }));
    }

    /// The network whose junctions are the points with other than two neighbours. The rest only bend its streets.
    pub fn into_streets(self, id_of: impl Fn(u32) -> String) -> Result<Roads, Excess> {
        let chains = Chains::through_bends(self.points.len(), &self.links);
        self.finish(&chains, id_of)
    }

    /// The network in which every point is a junction.
    pub fn into_graph(self, id_of: impl Fn(u32) -> String) -> Result<Roads, Excess> {
        let chains = Chains::of_single_links(self.points.len(), &self.links);
        self.finish(&chains, id_of)
    }

    fn finish(self, chains: &Chains, id_of: impl Fn(u32) -> String) -> Result<Roads, Excess> {
        let Survey { ground, points: coordinates, links, ways, scenery } = self;
        let count = chains.junctions.len();
        if count > limits::JUNCTIONS {
            return Err(Excess::Junctions);
        }
        if links.iter().map(|link| link.metres + link.seconds).sum::<f64>() > DEAREST_NETWORK {
            return Err(Excess::Price);
        }
        let at_junctions: Vec<[f64; 2]> = chains.junctions.iter().map(|&point| coordinates[point as usize]).collect();
        let project = ground.projection([0, 1].map(|axis| median(at_junctions.iter().map(|point| point[axis]))));
        let mut numbers = vec![0; coordinates.len()];
        (0..).zip(&chains.junctions).for_each(|(junction, &point)| numbers[point as usize] = junction);

        let (mut streets, mut stretches, mut points) = (Vec::new(), Vec::new(), Vec::new());
        for chain in chains.iter() {
            let first_stretch = stretches.len();
            for run in chain.chunk_by(|a, b| ways[a.way as usize] == ways[b.way as usize]) {
                let first_point = points.len();
                let passed = std::iter::once(run[0].ends[0]).chain(run.iter().map(|segment| segment.ends[1]));
                points.extend(passed.map(|point| project(coordinates[point as usize])));
                let metres = run.iter().map(|segment| segment.metres).sum();
                stretches.push(Stretch { way: run[0].way, points: first_point..points.len(), metres });
            }
            let ends = [chain[0].ends[0], chain[chain.len() - 1].ends[1]].map(|point| numbers[point as usize]);
            let prices = [0, 1].map(|direction| price_of(chain, direction));
            streets.push(Street { ends, prices, stretches: first_stretch..stretches.len() });
        }

        let places: Vec<_> = at_junctions.iter().map(|&point| ground.place(point)).collect();
        let positions: Vec<Point> = at_junctions.iter().map(|&point| project(point)).collect();
        let moves = (0..).zip(&streets).flat_map(|(id, street)| {
            let exit = move |side: usize, price| Exit { price, far_end: street.ends[1 - side], street: id };
            (0..2).filter_map(move |side| Some((street.ends[side], exit(side, street.prices[side]?))))
        });
        let straight = |from: NodeId, exit: Exit| chord(places[from as usize], places[exit.far_end as usize]);
        // Less the millionth that rounding up may have added.
        let ratios =
            moves.clone().map(|(from, exit)| (exit.price.metres.to_f64() - 1e-6).max(0.0) / straight(from, exit));
        let least_ratio = ratios.filter(|ratio| ratio.is_finite()).reduce(f64::min).unwrap_or(1.0);
        let main = main_part(count, moves.clone().map(|(from, exit)| (from, exit.far_end)));
        let (far_junction, long_trip) = outskirts(main, &positions);
        let project_shape = |Shape { cover, points }: Shape<[f64; 2]>| Shape {
            cover,
            points: points.into_iter().map(&project).collect(),
        };
        Ok(Roads(Arc::new(Network {
            ids: chains.junctions.iter().map(|&point| id_of(point)).collect(),
            exits: Lists::new(count, moves.clone()),
            entries: Lists::new(count, moves.map(|(from, exit)| (exit.far_end, Exit { far_end: from, ..exit }))),
            // A plane's unit may be anything; on the Earth it is a metre, unless the file's own lengths are shorter.
            metres_a_unit: if ground == Ground::Earth { least_ratio.min(1.0) } else { least_ratio },
            top_speed: links.iter().map(speed_of).fold(f64::MIN_POSITIVE, f64::max),
            speeds: speeds_of(&links),
            scenery: scenery.into_iter().map(project_shape).collect(),
            coordinates: at_junctions,
            places,
            positions,
            streets,
            stretches,
            points,
            ways,
            long_trip,
            far_junction,
        })))
    }
}

/// Rounded up, so that the straight line is never dearer; a number that was exact to begin with stays as it is.
fn price_of(chain: &[Segment], direction: usize) -> Option<Price> {
    let cost = |value: f64| Cost::from_millionths((value * 1e6 * (1.0 - 1e-15)).ceil() as i64);
    let seconds = chain.iter().map(|segment| segment.seconds[direction]).sum::<Option<f64>>()?;
    Some(Price { seconds: cost(seconds), metres: cost(chain.iter().map(|segment| segment.metres).sum()) })
}

fn speed_of(link: &Link) -> f64 {
    if link.metres == 0.0 { 0.0 } else { 3.6 * link.metres / link.seconds }
}

fn speeds_of(links: &[Link]) -> Vec<(u32, f64)> {
    let mut metres = BTreeMap::new();
    for link in links.iter().filter(|link| link.metres > 0.0) {
        *metres.entry(speed_of(link).round() as u32).or_default() += link.metres;
    }
    metres.into_iter().collect()
}

fn median(values: impl Iterator<Item = f64>) -> f64 {
    let mut values: Vec<f64> = values.collect();
    let middle = values.len() / 2;
    if values.is_empty() { 0.0 } else { *values.select_nth_unstable_by(middle, f64::total_cmp).1 }
}

/// The farthest junction from the middle, and a trip from west to east between two that are far but not on the edge.
fn outskirts(mut main: Vec<NodeId>, positions: &[Point]) -> (NodeId, (NodeId, NodeId)) {
    let position = |junction: NodeId| positions[junction as usize];
    main.sort_by(|&a, &b| squared_gap(position(a), [0.0; 2]).total_cmp(&squared_gap(position(b), [0.0; 2])));
    let inner = main.iter().copied().take(main.len() - main.len() / 4);
    let slant = |junction: &NodeId| position(*junction)[0] - 0.5 * position(*junction)[1];
    let by_slant = |a: &NodeId, b: &NodeId| slant(a).total_cmp(&slant(b));
    let trip = (inner.clone().min_by(by_slant).unwrap_or(0), inner.max_by(by_slant).unwrap_or(0));
    (main.last().copied().unwrap_or(0), trip)
}
