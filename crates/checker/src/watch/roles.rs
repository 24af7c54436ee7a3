//! What each of her lists, sets and dictionaries is on the map, judged from its whole history and never from its name.

use astar_core::NodeId;
use serde::Serialize;
use tsify::Tsify;

use super::history::{History, Version};
use super::places::{Place, Places};
use super::value::{Identity, Value, ValueId, Values};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum LayerRole {
    /// One cell.
    Cell,
    Shading,
    Numbers,
    Arrows,
    /// Cells that are put in and taken out.
    Queue,
    Path,
}

#[derive(Debug, Serialize, Tsify)]
pub struct WatchLayer {
    pub name: String,
    pub role: LayerRole,
    pub marks: Vec<LayerMark>,
}

/// What a variable says of one cell or vertex.
#[derive(Debug, PartialEq, Serialize, Tsify)]
pub struct LayerMark {
    pub node: NodeId,
    /// Absent where it is infinite, or not a number.
    pub number: Option<f64>,
    /// Where its arrow leads.
    pub to: Option<NodeId>,
}

#[derive(Clone, Copy)]
struct Reading {
    role: LayerRole,
    /// In entries such as `(f, row, col)`, the index of the first of the cell's two numbers.
    offset: Option<usize>,
}

/// By identity.
#[derive(Default)]
pub struct Roles(Vec<Option<Reading>>);

/// The values, and what places they may name.
#[derive(Clone, Copy)]
pub struct Reader<'a> {
    pub values: &'a Values,
    pub places: &'a Places,
}

impl Roles {
    pub fn new(reader: Reader, history: &History) -> Roles {
        let values = |versions: &[Version]| versions.iter().map(|version| version.value).collect::<Vec<_>>();
        Roles(history.versions.iter().map(|versions| reader.reading(&values(versions))).collect())
    }

    pub fn of(&self, identity: Identity) -> Option<LayerRole> {
        Some((*self.0.get(identity)?)?.role)
    }

    pub fn layer(&self, reader: Reader, id: ValueId) -> Option<(LayerRole, Vec<LayerMark>)> {
        let identity = reader.values.container(id).and_then(|container| container.identity);
        match identity.and_then(|identity| *self.0.get(identity)?) {
            Some(reading) => Some((reading.role, reader.marks(id, reading))),
            None => Some((LayerRole::Cell, vec![LayerMark::at(reader.places.of(reader.values, id)?.node()?)])),
        }
    }
}

impl LayerMark {
    pub fn at(node: NodeId) -> LayerMark {
        LayerMark { node, number: None, to: None }
    }
}

impl Reader<'_> {
    /// The cells of a list that has nothing else in it.
    pub fn path(self, id: ValueId) -> Option<Vec<NodeId>> {
        let places = self.values.items(id)?.iter().map(|&item| self.places.of(self.values, item));
        Some(places.collect::<Option<Vec<_>>>()?.into_iter().filter_map(Place::node).collect())
    }

    fn reading(self, versions: &[ValueId]) -> Option<Reading> {
        let size = |id: &ValueId| self.values.container(*id).map_or(0, |container| container.size);
        let fullest = *versions.iter().max_by_key(|id| size(id))?;
        let shrinks = versions.windows(2).any(|pair| size(&pair[1]) < size(&pair[0]));
        let plain = |role| Some(Reading { role, offset: None });
        if let Some(entries) = self.keyed(fullest).filter(|_| !shrinks || self.values.items(fullest).is_none()) {
            let places: Vec<_> = entries.iter().map(|(place, _)| *place).collect();
            let role =
                if shrinks { LayerRole::Queue } else { self.role_of_values(entries.iter().map(|entry| entry.1)) };
            return plain(role).filter(|_| are_mostly_inside(&places));
        }
        let items: Vec<ValueId> = versions.iter().filter_map(|&id| self.values.items(id)).flatten().copied().collect();
        let places: Vec<_> = items.iter().map(|&item| self.places.of_entry(self.values, item)).collect();
        if !are_mostly_inside(&places) {
            return Some(Reading { role: LayerRole::Queue, offset: Some(self.offset(&items).filter(|_| shrinks)?) });
        }
        let is_set = self.values.container(fullest)?.type_name == "set";
        let is_walk = |&id: &ValueId| {
            self.path(id).is_some_and(|path| path.windows(2).all(|pair| self.places.are_near(pair[0], pair[1])))
        };
        plain(match (shrinks, !is_set && versions.iter().all(is_walk)) {
            (true, _) => LayerRole::Queue,
            (false, true) if size(&fullest) > 1 && !self.is_ring_of_neighbours(fullest) => LayerRole::Path,
            _ => LayerRole::Shading,
        })
    }

    /// The neighbours of a cell may happen to touch each other at the corners, and are no path for that.
    fn is_ring_of_neighbours(self, id: ValueId) -> bool {
        let &Places::Cells { cols, .. } = self.places else { return false };
        let path = self.path(id).unwrap_or_default();
        path.len() <= 4
            && path.windows(2).all(|pair| pair[0] / cols != pair[1] / cols && pair[0] % cols != pair[1] % cols)
    }

    /// The entries of a dictionary, or of a table of the map's shape.
    fn keyed(self, id: ValueId) -> Option<Vec<(Option<Place>, ValueId)>> {
        if let Value::Pairs(dictionary) = &self.values.0[id] {
            return Some(dictionary.pairs().map(|(key, value)| (self.places.of(self.values, key), value)).collect());
        }
        let table = self.places.of_table(self.values, id)?;
        Some((0..).zip(table).map(|(cell, value)| (Some(Place::Inside(cell)), value)).collect())
    }

    fn role_of_values(self, values: impl Iterator<Item = ValueId>) -> LayerRole {
        let given: Vec<_> = values.filter(|&value| self.values.atom(value) != Some("None")).collect();
        if given.iter().all(|&value| self.places.of(self.values, value).is_some()) {
            LayerRole::Arrows
        } else if given.iter().all(|&value| self.values.number(value).is_some()) {
            LayerRole::Numbers
        } else {
            LayerRole::Shading
        }
    }

    /// The one index at which every entry has the two numbers of a cell. Where two would do, nothing is drawn.
    fn offset(self, entries: &[ValueId]) -> Option<usize> {
        let width = self.values.items(*entries.first()?)?.len();
        let fits = |&offset: &usize| entries.iter().all(|&entry| self.cell_at(entry, offset).is_some());
        match (0..width).filter(fits).collect::<Vec<_>>()[..] {
            [offset] => Some(offset),
            _ => None,
        }
    }

    fn cell_at(self, entry: ValueId, offset: usize) -> Option<NodeId> {
        let parts = self.values.items(entry)?;
        self.places.of_pair(self.values, *parts.get(offset)?, *parts.get(offset + 1)?)?.node()
    }

    fn marks(self, id: ValueId, Reading { role, offset }: Reading) -> Vec<LayerMark> {
        let is_list_of_entries = role == LayerRole::Queue && self.values.items(id).is_some();
        if let Some(entries) = self.keyed(id).filter(|_| !is_list_of_entries) {
            let is_table = self.values.items(id).is_some();
            let is_blank = |value| match self.values.atom(value) {
                Some("False") => role == LayerRole::Shading,
                text => is_table && text == Some("None"),
            };
            let mark = |(place, value): (Option<Place>, ValueId)| {
                let number = self.values.number(value).filter(|number| number.is_finite());
                let to = self.places.of(self.values, value).and_then(Place::node);
                Some(LayerMark { node: place?.node()?, number, to })
            };
            return entries.into_iter().filter(|entry| !is_blank(entry.1)).filter_map(mark).collect();
        }
        let node = |&item: &ValueId| match offset {
            Some(offset) => self.cell_at(item, offset),
            None => self.places.of_entry(self.values, item)?.node(),
        };
        self.values.items(id).unwrap_or_default().iter().filter_map(node).map(LayerMark::at).collect()
    }
}

/// A list of directions has pairs in it too, but half of them are negative.
fn are_mostly_inside(places: &[Option<Place>]) -> bool {
    let inside = places.iter().flatten().filter_map(|place| place.node()).count();
    places.iter().all(Option::is_some) && inside * 2 > places.len()
}
