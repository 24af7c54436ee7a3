//! Where an entry of her queue keeps its node.

use serde_json::Value;

use super::observation::Entry;
use crate::input::{CellWriting, NodeName};

#[derive(Clone, Copy)]
pub enum Place {
    Whole(usize),
    /// A vertex that is a pair of numbers.
    Pair(usize),
    TwoNumbers(usize),
    /// One number: a vertex, or a row times `stride` and a column.
    Number {
        index: usize,
        stride: Option<i64>,
    },
    /// The priority times `base`, and such a number.
    Packed {
        base: i64,
        stride: Option<i64>,
    },
}

impl Place {
    /// `cols` is absent for a graph.
    pub fn all(numbers: &[i64], cols: Option<i64>) -> Vec<Place> {
        let wider = numbers.iter().copied().filter(|&number| cols.is_some_and(|cols| number > cols && number <= 1_024));
        let mut places: Vec<_> = (0..6).map(Place::Whole).chain((0..5).map(Place::TwoNumbers)).collect();
        places.extend((0..4).map(Place::Pair).filter(|_| cols.is_none()));
        for stride in [cols].into_iter().chain(wider.map(Some)) {
            places.extend((0..4).rev().map(|index| Place::Number { index, stride }));
            // A divisor of her base would give the same nodes, and other priorities on each map.
            places.extend(numbers.iter().rev().filter(|&&base| base >= 4).map(|&base| Place::Packed { base, stride }));
        }
        places
    }

    pub fn node(self, entry: &Entry, cells: CellWriting) -> Option<NodeName> {
        let numbered = |number: i64, stride: Option<i64>| match stride {
            Some(stride) => {
                Some(NodeName::Cell([i32::try_from(number.div_euclid(stride)).ok()?, number.rem_euclid(stride) as i32]))
            }
            // Her vertices may be numbered from 0 inside, and from 1 in her sample.
            None => Some(NodeName::Vertex((number + i64::from(cells.first)).to_string())),
        };
        let node = match self {
            Place::Whole(index) => NodeName::read(entry.get(index)?)?,
            Place::Pair(index) => NodeName::of_pair(NodeName::read(entry.get(index)?)?.cell()?),
            Place::TwoNumbers(index) => NodeName::read(&entry.get(index..index + 2)?.into())?,
            Place::Number { index, stride } => return numbered(parts(entry).get(index)?.as_i64()?, stride),
            Place::Packed { base, stride } => return numbered(whole(entry.first()?)?.rem_euclid(base), stride),
        };
        Some(node.cell().map_or(node, |cell| NodeName::Cell(cells.read(cell))))
    }

    /// The numbers of an entry that are not its node, each in its own position.
    pub fn numbers(self, entry: &Entry) -> Vec<Option<f64>> {
        let but = |parts: &[Value], own: std::ops::Range<usize>| {
            parts.iter().enumerate().map(|(index, part)| part.as_f64().filter(|_| !own.contains(&index))).collect()
        };
        match self {
            Place::Whole(_) | Place::Pair(_) => but(entry, 0..0),
            Place::TwoNumbers(first) => but(entry, first..first + 2),
            Place::Number { index, .. } => but(&parts(entry), index..index + 1),
            Place::Packed { base, .. } => vec![entry.first().and_then(whole).map(|key| key.div_euclid(base) as f64)],
        }
    }
}

/// `(cost, vertex)` arrives as a cell when both are whole numbers.
fn parts(entry: &Entry) -> Vec<Value> {
    entry.iter().flat_map(|part| part.as_array().cloned().unwrap_or_else(|| vec![part.clone()])).collect()
}

fn whole(value: &Value) -> Option<i64> {
    value.as_f64().filter(|number| number.fract() == 0.0).map(|number| number as i64)
}
