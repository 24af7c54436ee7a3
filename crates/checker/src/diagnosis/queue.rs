//! Finds her queue among her collections, by what it does: it begins with the start, and takes in only neighbours of
//! the node that left it last.

use std::collections::{BTreeMap, BTreeSet};

use super::observation::{Change, Entry, Moment, Observation};
use super::place::Place;
use crate::input::{CellWriting, NodeName};
use crate::network::Network;

/// One stay of a node in the queue.
pub struct Push {
    pub node: NodeName,
    /// The true cost of the path by which it came, its length, and the cost of its last move.
    pub g: f64,
    pub steps: u32,
    pub last_cost: f64,
    /// The push that was being expanded.
    pub parent: Option<usize>,
    pub numbers: Vec<Option<f64>>,
    /// The number that the entry begins with, which is what a heap compares first.
    pub leading: Option<f64>,
    pub at: Moment,
    pub popped: Option<Moment>,
    /// The step at which a newer entry took its place.
    replaced: Option<u32>,
    entry: Entry,
}

pub struct History {
    pub name: String,
    pub network: Network,
    pub pushes: Vec<Push>,
    pub is_bare: bool,
    /// Whether a node's coordinates are written (x, y).
    pub is_xy: bool,
}

impl Change {
    /// The added entries that are a node and another node, as in a dict of parents.
    pub fn links(&self) -> impl Iterator<Item = [NodeName; 2]> {
        self.added.iter().filter_map(|entry| match entry.as_slice() {
            [first, second] => Some([NodeName::read(first)?, NodeName::read(second)?]),
            _ => None,
        })
    }
}

impl Push {
    fn new(entry: &Entry, node: NodeName, numbers: Vec<Option<f64>>, at: Moment) -> Push {
        let (leading, entry) = (numbers.first().copied().flatten(), entry.clone());
        Push {
            node,
            g: 0.0,
            steps: 0,
            last_cost: 0.0,
            parent: None,
            numbers,
            leading,
            at,
            popped: None,
            replaced: None,
            entry,
        }
    }

    pub fn popped_before(&self, step: u32) -> bool {
        self.popped.is_some_and(|at| at.step < step)
    }

    fn is_waiting(&self, step: u32) -> bool {
        self.at.step < step && !self.popped_before(step) && self.replaced.is_none_or(|replaced| replaced >= step)
    }
}

impl History {
    /// Of several collections that behave so, the one that holds its own priorities.
    pub fn find(seen: &Observation, network: Network, cols: Option<i64>, cells: CellWriting) -> Option<History> {
        let mut collections: BTreeMap<&str, Vec<&Change>> = BTreeMap::new();
        for change in &seen.changes {
            collections.entry(&change.name).or_default().push(change);
        }
        // Inside, she may count cells from 0, or turn them round.
        let inside = CellWriting { first: 0, ..cells };
        let writings = [cells, inside, CellWriting { is_xy: !cells.is_xy, first: i32::from(cols.is_none()), ..inside }];
        let places = Place::all(&seen.numbers, cols);
        let readings = writings.iter().flat_map(|&cells| places.iter().map(move |&place| (place, cells)));
        let replayed = readings.flat_map(|(place, cells)| {
            let network = &network;
            collections.iter().filter_map(move |(name, own)| {
                let is_bare = own[0].is_bare && !matches!(place, Place::Packed { .. });
                Some((*name, is_bare, cells.is_xy, replay(own, place, network, cells)?))
            })
        });
        let (name, is_bare, is_xy, pushes) = replayed.min_by_key(|(_, is_bare, _, pushes)| {
            // A count of steps can pass for the numbers of cells, but names fewer.
            let nodes: BTreeSet<_> = pushes.iter().map(|push| &push.node).collect();
            (pushes.len() < 2, usize::MAX - nodes.len(), *is_bare, usize::MAX - pushes.len())
        })?;
        Some(History { name: name.to_string(), network, pushes, is_bare, is_xy })
    }

    /// In the order in which they left.
    pub fn pops(&self) -> impl Iterator<Item = &Push> {
        let mut pops: Vec<_> = self.pushes.iter().filter(|push| push.popped.is_some()).collect();
        pops.sort_by_key(|push| push.popped.map(|at| at.step));
        pops.into_iter()
    }

    /// Some neighbour of a node that she expanded was never queued. The last expansion may have been cut short.
    pub fn skips_neighbours(&self) -> bool {
        let is_skipped =
            |node: &NodeName| *node != self.network.goal && self.pushes.iter().all(|push| push.node != *node);
        let pops: Vec<_> = self.pops().filter(|pop| pop.node != self.network.goal).collect();
        pops.iter().rev().skip(1).any(|pop| self.network.neighbours(&pop.node).any(is_skipped))
    }

    pub fn first_pop(&self, node: &NodeName) -> Option<&Push> {
        let pops = self.pushes.iter().filter(|push| push.node == *node && push.popped.is_some());
        pops.min_by_key(|push| push.popped.map(|at| at.step))
    }

    /// What the queue holds as this step begins.
    pub fn waiting(&self, step: u32) -> impl Iterator<Item = &Push> {
        self.pushes.iter().filter(move |push| push.is_waiting(step))
    }
}

fn replay(changes: &[&Change], place: Place, network: &Network, cells: CellWriting) -> Option<Vec<Push>> {
    let node_of = |entry: &Entry| place.node(entry, cells);
    let mut pushes: Vec<Push> = Vec::new();
    let mut current: Option<usize> = None;
    for (index, change) in changes.iter().enumerate() {
        let step = change.at.step;
        let mut replaced = Vec::new();
        for entry in &change.removed {
            let found = pushes
                .iter()
                .position(|push| push.entry == *entry && push.popped.is_none() && push.replaced.is_none())?;
            // To lower a priority she changes the entry, or removes it and at once adds another.
            let next =
                changes.get(index + 1).filter(|next| next.removed.is_empty()).map_or(&[][..], |next| &next.added);
            if change.added.iter().chain(next).any(|added| node_of(added).as_ref() == Some(&pushes[found].node)) {
                pushes[found].replaced = Some(step);
                replaced.push(found);
            } else {
                pushes[found].popped = Some(change.at);
                current = Some(found);
            }
        }
        for entry in &change.added {
            let mut push = Push::new(entry, node_of(entry)?, place.numbers(entry), change.at);
            // The same offer, written down over several lines; or an entry whose priority stayed as it was.
            let is_same = |old: &Push| {
                old.node == push.node
                    && (old.parent == current || (push.leading.is_some() && old.leading == push.leading))
            };
            if let Some(&same) = replaced.iter().find(|&&old| is_same(&pushes[old])) {
                let old = &mut pushes[same];
                (old.entry, old.numbers, old.leading, old.replaced) = (push.entry, push.numbers, push.leading, None);
                continue;
            }
            match current {
                None if pushes.is_empty() && push.node == network.start => {}
                None => return None,
                Some(parent) => {
                    let from = &pushes[parent];
                    push.last_cost =
                        network.step_cost(&from.node, &push.node).or(unlawful_step(&from.node, &push.node))?;
                    (push.g, push.steps, push.parent) = (from.g + push.last_cost, from.steps + 1, current);
                }
            }
            pushes.push(push);
        }
    }
    current.map(|_| pushes)
}

/// A step off the top or the left of the map is still a step, though no path can afford it.
fn unlawful_step(from: &NodeName, to: &NodeName) -> Option<f64> {
    let (NodeName::Cell(from), NodeName::Cell(to)) = (from, to) else { return None };
    let is_beside = from[0].abs_diff(to[0]) <= 1 && from[1].abs_diff(to[1]) <= 1;
    (is_beside && from.iter().chain(to).any(|&index| index < 0)).then_some(f64::INFINITY)
}
