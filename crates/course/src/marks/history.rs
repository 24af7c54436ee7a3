//! A log in the order of time, and what each of its entries had seen.

use std::collections::HashMap;

use super::Entry;

pub(super) struct History<'a> {
    pub entries: Vec<&'a Entry>,
    /// For each entry, the places of those that it comes right after.
    after: Vec<Vec<usize>>,
}

impl<'a> History<'a> {
    /// Takes the entries in any order, and any of them many times.
    pub fn new(log: &'a [Entry]) -> Self {
        let mut entries: Vec<&Entry> = log.iter().collect();
        entries.sort_by(|a, b| a.at.total_cmp(&b.at).then_with(|| a.id.cmp(&b.id)));
        entries.dedup_by_key(|entry| &entry.id);
        let places: HashMap<&String, usize> = entries.iter().map(|entry| &entry.id).zip(0..).collect();
        let before = |entry: &&Entry| entry.after.iter().filter_map(|id| places.get(id).copied()).collect();
        History { after: entries.iter().map(before).collect(), entries }
    }

    pub fn places(&self, matches: impl Fn(&Entry) -> bool) -> Vec<usize> {
        (0..self.entries.len()).filter(|&place| matches(self.entries[place])).collect()
    }

    /// For each entry, whether any of the entries at these places has seen it.
    pub fn seen_by(&self, places: &[usize]) -> Vec<bool> {
        let mut seen = vec![false; self.entries.len()];
        let mut stack = places.to_vec();
        while let Some(place) = stack.pop() {
            for &earlier in &self.after[place] {
                if !std::mem::replace(&mut seen[earlier], true) {
                    stack.push(earlier);
                }
            }
        }
        seen
    }
}
