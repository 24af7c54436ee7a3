//! How one neighbour or one edge of a graph is written.

use serde::{Deserialize, Serialize};

use super::literal::{Brackets, Literal};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Entry {
    wrapping: Wrapping,
    weight_at: Option<usize>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
enum Wrapping {
    /// A name or a weight alone.
    #[default]
    Bare,
    Items(Brackets),
    /// A dict with these keys, as in `{"to": "B", "weight": 4}`.
    Keys(Vec<Literal>),
    Object(String),
}

impl Entry {
    /// Weights usually come last.
    pub fn all(example: &Literal, name_count: usize) -> Vec<Entry> {
        let (wrapping, parts) = unwrapped(example);
        let places: &[_] = if parts.len() == name_count { &[None] } else { &[Some(name_count), Some(0)] };
        let mut entries: Vec<_> =
            places.iter().map(|&weight_at| Entry { wrapping: wrapping.clone(), weight_at }).collect();
        entries.dedup();
        entries
    }

    /// The names in it, and its weight.
    pub fn read(&self, value: &Literal, name_count: usize) -> Option<(Vec<Literal>, f64)> {
        let (wrapping, mut parts) =
            if self.wrapping == Wrapping::Bare { (Wrapping::Bare, vec![value.clone()]) } else { unwrapped(value) };
        let is_alike = wrapping == self.wrapping
            || matches!((&wrapping, &self.wrapping), (Wrapping::Items(_), Wrapping::Items(_)));
        if !is_alike || parts.len() != name_count + usize::from(self.weight_at.is_some()) {
            return None;
        }
        let weight = self.weight_at.map_or(Some(1.0), |at| parts.remove(at).number())?;
        Some((parts, weight))
    }

    pub fn write(&self, mut parts: Vec<Literal>, weight: f64) -> Literal {
        if let Some(at) = self.weight_at {
            parts.insert(at, Literal::of(weight));
        }
        match &self.wrapping {
            Wrapping::Bare => parts.remove(0),
            Wrapping::Items(brackets) => Literal::Items(*brackets, parts),
            Wrapping::Keys(keys) => Literal::Pairs(keys.iter().cloned().zip(parts).collect()),
            Wrapping::Object(class) => Literal::Object(class.clone(), parts),
        }
    }
}

fn unwrapped(value: &Literal) -> (Wrapping, Vec<Literal>) {
    match value {
        Literal::Items(brackets, parts) => (Wrapping::Items(*brackets), parts.clone()),
        Literal::Object(class, parts) => (Wrapping::Object(class.clone()), parts.clone()),
        Literal::Pairs(pairs) => {
            let (keys, parts) = pairs.iter().cloned().unzip();
            (Wrapping::Keys(keys), parts)
        }
        _ => (Wrapping::Bare, vec![value.clone()]),
    }
}
