//! Cells and vertices that are kept as single numbers, perhaps packed with a priority. Any number might be one, so a
//! container counts only if it grows as a search does: from the start, each new number beside an earlier one.

use std::collections::BTreeSet;

use astar_core::NodeId;

use super::history::History;
use super::places::Places;
use super::roles::{LayerMark, LayerRole};
use super::value::{Value, ValueId, Values};

/// A row may be longer in her numbering than on the map.
const LONGEST_ROW: i64 = 128;

/// How to get a node out of an item.
#[derive(Clone, Copy)]
struct Code {
    /// On a map, the numbers in a row. In a graph, by how much the names exceed her numbers.
    stride: i64,
    /// Its place in a tuple, or none for a number alone.
    part: Option<usize>,
    base: Option<i64>,
}

#[derive(Clone, Copy)]
enum Reading {
    Members(LayerRole, Code),
    /// A list with an item for each node.
    Table(LayerRole, Code),
}

#[derive(Default)]
pub struct Numbers {
    /// By identity.
    readings: Vec<Option<Reading>>,
    /// The variables that hold the node which has just left her queue.
    taken: Vec<(String, Code)>,
}

#[derive(Clone, Copy)]
struct Context<'a> {
    values: &'a Values,
    places: &'a Places,
    start: NodeId,
}

impl Numbers {
    pub fn new(values: &Values, places: &Places, history: &History, start: Option<NodeId>) -> Numbers {
        let Some(context) = start.map(|start| Context { values, places, start }) else { return Numbers::default() };
        let versions: Vec<Vec<ValueId>> =
            history.versions.iter().map(|all| all.iter().map(|version| version.value).collect()).collect();
        let strides = if let Places::Cells { cols, .. } = places { i64::from(*cols)..=LONGEST_ROW } else { 0..=1 };
        let plain = |stride| Code { stride, part: None, base: None };
        let is_hers = |stride: &i64| {
            let grows = |versions: &Vec<ValueId>| context.grows(versions, plain(*stride));
            versions.iter().any(|versions| {
                grows(versions) || (*stride <= 1 && context.members(versions, plain(*stride)).is_some())
            })
        };
        let stride = strides.clone().find(is_hers).unwrap_or(*strides.start());
        let mut readings: Vec<_> = versions.iter().map(|versions| context.members(versions, plain(stride))).collect();
        if readings.iter().all(Option::is_none) {
            return Numbers::default();
        }
        for (reading, versions) in readings.iter_mut().zip(&versions).filter(|(reading, _)| reading.is_none()) {
            *reading = context.table(versions, plain(stride)).or_else(|| context.path(versions, plain(stride)));
        }
        let mut taken = Vec::new();
        for (reading, versions) in readings.iter().zip(&versions) {
            let Some(Reading::Members(LayerRole::Queue, code)) = *reading else { continue };
            let order = context.order_of_leaving(versions, code);
            for (name, held) in history.held() {
                let nodes =
                    firsts(held.iter().map(|&value| context.node(value, plain(stride))).filter(Option::is_some));
                if nodes.len() > 1
                    && nodes.len() + 1 >= order.len()
                    && nodes.iter().zip(&order).all(|(node, left)| *node == Some(*left))
                {
                    taken.push((name.to_string(), plain(stride)));
                }
            }
        }
        Numbers { readings, taken }
    }

    pub fn role(&self, identity: usize) -> Option<LayerRole> {
        self.readings.get(identity)?.map(|(Reading::Members(role, _) | Reading::Table(role, _))| role)
    }

    pub fn layer(
        &self,
        values: &Values,
        places: &Places,
        name: &str,
        id: ValueId,
    ) -> Option<(LayerRole, Vec<LayerMark>)> {
        let context = Context { values, places, start: 0 };
        if let Some(&(_, code)) = self.taken.iter().find(|taken| taken.0 == name) {
            return Some((LayerRole::Cell, vec![LayerMark::at(context.node(id, code)?)]));
        }
        let mark = |role: LayerRole, code: Code, node: NodeId, value: Option<ValueId>| LayerMark {
            node,
            number: value
                .and_then(|value| values.number(value))
                .filter(|number| number.is_finite() && role == LayerRole::Numbers),
            to: value
                .and_then(|value| context.node(value, code))
                .filter(|&to| role == LayerRole::Arrows && places.are_joined(node, to)),
        };
        Some(match (*self.readings.get(values.container(id)?.identity?)?)? {
            Reading::Members(role, code) => {
                let entries = context.entries(id).into_iter();
                (
                    role,
                    entries
                        .filter_map(|(key, value)| Some(mark(role, code, context.node(key, code)?, value)))
                        .collect(),
                )
            }
            Reading::Table(role, code) => {
                let items = (0..)
                    .zip(values.items(id)?)
                    .filter(|(_, item)| !matches!(values.atom(**item), Some("False" | "None")));
                (
                    role,
                    items
                        .filter_map(|(index, &item)| {
                            Some(mark(role, code, places.numbered(index, code.stride)?, Some(item)))
                        })
                        .collect(),
                )
            }
        })
    }
}

impl Context<'_> {
    /// The items of a list, or the keys and values of a dict.
    fn entries(self, id: ValueId) -> Vec<(ValueId, Option<ValueId>)> {
        match &self.values.0[id] {
            Value::Pairs(dictionary) => dictionary.pairs().map(|(key, value)| (key, Some(value))).collect(),
            _ => self.values.items(id).unwrap_or_default().iter().map(|&item| (item, None)).collect(),
        }
    }

    fn node(self, item: ValueId, Code { stride, part, base }: Code) -> Option<NodeId> {
        let item = part.map_or(Some(item), |part| self.values.items(item)?.get(part).copied())?;
        let number = self.values.number(item).filter(|number| number.fract() == 0.0)? as i64;
        self.places.numbered(base.map_or(number, |base| number % base), stride)
    }

    fn nodes(self, id: ValueId, code: Code) -> Option<Vec<NodeId>> {
        self.entries(id).into_iter().map(|(key, _)| self.node(key, code)).collect()
    }

    fn grows(self, versions: &[ValueId], code: Code) -> bool {
        let mut seen = BTreeSet::from([self.start]);
        for &version in versions.iter().take(200) {
            let Some(nodes) = self.nodes(version, code) else { return false };
            for node in nodes {
                if !seen.contains(&node) && !seen.iter().any(|&earlier| self.places.are_joined(earlier, node)) {
                    return false;
                }
                seen.insert(node);
            }
        }
        let size = |&id: &ValueId| self.values.container(id).map_or(0, |container| container.size);
        versions.len() > 2 && seen.len() > 2 && versions.first().map(size) <= Some(1)
    }

    fn members(self, versions: &[ValueId], plain: Code) -> Option<Reading> {
        let size = |id: ValueId| self.values.container(id).map_or(0, |container| container.size);
        let shrinks = versions.windows(2).any(|pair| size(pair[1]) < size(pair[0]));
        if !shrinks {
            let values: Vec<_> = self
                .entries(*versions.last()?)
                .into_iter()
                .filter_map(|(key, value)| Some((self.node(key, plain)?, value?)))
                .collect();
            return self.grows(versions, plain).then(|| Reading::Members(self.role_of(&values, plain), plain));
        }
        let count = self.places.count() as i64;
        let round = (1..=9).map(|power| 10_i64.pow(power)).chain((2..=32).map(|power| 1 << power)).chain([count]);
        let packed = round.filter(|&base| base >= count.min(100)).map(|base| Code { base: Some(base), ..plain });
        let in_tuples = (0..4).rev().map(|part| Code { part: Some(part), ..plain });
        let code = [plain].into_iter().chain(in_tuples).chain(packed).find(|&code| self.grows(versions, code))?;
        Some(Reading::Members(LayerRole::Queue, code))
    }

    fn table(self, versions: &[ValueId], code: Code) -> Option<Reading> {
        let is_table = |&id: &ValueId| {
            self.values.items(id).is_some_and(|items| {
                items.len() >= self.places.count() && items.iter().all(|&item| self.values.atom(item).is_some())
            })
        };
        let (first, last) = (self.values.items(*versions.first()?)?, self.values.items(*versions.last()?)?);
        let changed = (0..).zip(first.iter().zip(last)).filter(|(_, (first, last))| first != last);
        let changed: Vec<_> = changed
            .filter_map(|(index, (_, &value))| Some((self.places.numbered(index, code.stride)?, value)))
            .collect();
        (versions.len() > 2 && versions.iter().all(is_table))
            .then(|| Reading::Table(self.role_of(&changed, code), code))
    }

    fn path(self, versions: &[ValueId], code: Code) -> Option<Reading> {
        let nodes = self.nodes(*versions.last()?, code)?;
        let is_walk = nodes.len() > 2
            && nodes.contains(&self.start)
            && nodes.windows(2).all(|step| self.places.are_joined(step[0], step[1]));
        is_walk.then_some(Reading::Members(LayerRole::Path, code))
    }

    /// Numbers that each name a neighbour of their own node are parents.
    fn role_of(self, values: &[(NodeId, ValueId)], code: Code) -> LayerRole {
        let given: Vec<_> = values
            .iter()
            .filter(|&&(node, value)| node != self.start && self.values.atom(value) != Some("None"))
            .collect();
        let is_parent = |&&(node, value): &&(NodeId, ValueId)| {
            self.node(value, code).is_some_and(|to| self.places.are_joined(node, to))
        };
        match () {
            () if given.is_empty() || given.iter().any(|entry| self.values.number(entry.1).is_none()) => {
                LayerRole::Shading
            }
            () if given.iter().all(is_parent) => LayerRole::Arrows,
            () => LayerRole::Numbers,
        }
    }

    /// Each node once. A heap of her own is in disorder between changes of its size, so only those are compared.
    fn order_of_leaving(self, versions: &[ValueId], code: Code) -> Vec<NodeId> {
        let mut contents: Vec<_> =
            versions.iter().map(|&version| self.nodes(version, code).unwrap_or_default()).collect();
        contents.dedup_by_key(|nodes| nodes.len());
        let count = |nodes: &[NodeId], node: NodeId| nodes.iter().filter(|&&other| other == node).count();
        firsts(
            contents
                .windows(2)
                .filter_map(|pair| pair[0].iter().copied().find(|&node| count(&pair[1], node) < count(&pair[0], node))),
        )
    }
}

fn firsts<T: Ord + Copy>(items: impl Iterator<Item = T>) -> Vec<T> {
    let mut seen = BTreeSet::new();
    items.filter(|&item| seen.insert(item)).collect()
}
