//! What her variables did over the whole run.

use std::collections::{BTreeMap, BTreeSet};

use astar_core::NodeId;

use super::Watch;
use super::roles::LayerRole;
use super::value::{Identity, ValueId};

/// A name that holds more containers than this, one after another, is a scratch list such as a cell's neighbours.
const MOST_LASTING: usize = 2;

#[derive(Default)]
pub struct History {
    /// Each container's contents in order of time, with the step at which they appear.
    pub versions: BTreeMap<Identity, Vec<(usize, ValueId)>>,
    names: BTreeMap<String, Held>,
}

#[derive(Default)]
struct Held {
    values: BTreeSet<ValueId>,
    containers: BTreeSet<Identity>,
}

impl History {
    pub fn of(watch: &Watch) -> History {
        let (mut history, values) = (History::default(), &watch.run.values);
        let mut seen: &[ValueId] = &[];
        for (index, step) in watch.run.steps.iter().enumerate() {
            let changed = step.scopes.iter().filter(|scope| !seen.contains(scope));
            for (name, value) in changed.filter_map(|&id| values.fields(id)).flat_map(|scope| watch.variables(scope)) {
                let held = history.names.entry(name).or_default();
                held.values.insert(value);
                let Some(identity) = values.container(value).and_then(|container| container.identity) else { continue };
                held.containers.insert(identity);
                let versions = history.versions.entry(identity).or_default();
                if versions.last().is_none_or(|last| last.1 != value) {
                    versions.push((index, value));
                }
            }
            seen = &step.scopes;
        }
        history
    }

    pub fn ever_changes(&self, name: &str) -> bool {
        self.names.get(name).is_some_and(|held| held.values.len() > 1)
    }

    pub fn is_scratch(&self, name: &str) -> bool {
        self.names.get(name).is_some_and(|held| held.containers.len() > MOST_LASTING)
    }

    /// By step, how many different cells have left her busiest queue. Empty if she has none.
    pub fn count_taken(&self, watch: &Watch) -> Vec<usize> {
        let queues = self.versions.iter().filter(|(identity, _)| watch.roles.of(**identity) == Some(LayerRole::Queue));
        let Some(busiest) = queues.map(|(_, versions)| versions).max_by_key(|versions| versions.len()) else {
            return Vec::new();
        };
        let mut counts = vec![0; watch.run.steps.len()];
        let (mut taken, mut waiting) = (BTreeSet::new(), Vec::new());
        for &(step, version) in busiest {
            let marks = watch.roles.layer(watch.reader(), version).map(|layer| layer.1).unwrap_or_default();
            let mut now: Vec<NodeId> = marks.iter().map(|mark| mark.node).collect();
            now.sort_unstable();
            // A cell may wait twice, so the lists are compared entry by entry.
            let mut rest = now.iter().copied().peekable();
            for &node in &waiting {
                while rest.next_if(|&other| other < node).is_some() {}
                if rest.next_if_eq(&node).is_none() {
                    taken.insert(node);
                }
            }
            counts[step..].fill(taken.len());
            waiting = now;
        }
        counts
    }
}
