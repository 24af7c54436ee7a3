//! What her variables did over the whole run.

use super::Watch;
use super::roles::LayerRole;
use super::value::{Identity, ValueId};

/// A name that holds more containers than this, one after another, is a scratch list such as a cell's neighbours.
const MOST_LASTING: usize = 2;

/// A container's contents, and the step at which they appear.
#[derive(Clone, Copy)]
pub struct Version {
    pub step: usize,
    pub value: ValueId,
}

#[derive(Default)]
pub struct History {
    /// By identity, in order of time.
    pub versions: Vec<Vec<Version>>,
    names: Vec<Name>,
}

struct Name {
    text: String,
    first_value: ValueId,
    has_changed: bool,
    /// The first few that it held.
    containers: Vec<Identity>,
}

impl History {
    pub fn of(watch: &Watch) -> History {
        let (mut history, values) = (History::default(), &watch.run.values);
        let mut seen: &[ValueId] = &[];
        for (step, recorded) in watch.run.steps.iter().enumerate() {
            let changed = recorded.scopes.iter().filter(|scope| !seen.contains(scope));
            for (name, value) in changed.filter_map(|&id| values.fields(id)).flat_map(|scope| watch.variables(scope)) {
                history.note(name, Version { step, value }, values.container(value).and_then(|held| held.identity));
            }
            seen = &recorded.scopes;
        }
        history
    }

    pub fn ever_changes(&self, name: &str) -> bool {
        self.names.iter().any(|known| known.text == name && known.has_changed)
    }

    pub fn is_scratch(&self, name: &str) -> bool {
        self.names.iter().any(|known| known.text == name && known.containers.len() > MOST_LASTING)
    }

    /// By step, how many different cells have left her busiest queue. Empty if she has none.
    pub fn count_taken(&self, watch: &Watch) -> Vec<usize> {
        let queues = (0..self.versions.len()).filter(|&identity| watch.roles.of(identity) == Some(LayerRole::Queue));
        let Some(busiest) = queues.max_by_key(|&identity| self.versions[identity].len()) else { return Vec::new() };
        let mut counts = vec![0; watch.run.steps.len()];
        // A cell may wait twice, so its entries are counted.
        let (mut waiting, mut is_taken) = (vec![0; watch.places.count()], vec![false; watch.places.count()]);
        for &Version { step, value } in &self.versions[busiest] {
            let mut now = vec![0; waiting.len()];
            for mark in watch.roles.layer(watch.reader(), value).map(|layer| layer.1).unwrap_or_default() {
                now[mark.node as usize] += 1;
            }
            for (node, is_taken) in is_taken.iter_mut().enumerate() {
                *is_taken |= now[node] < waiting[node];
            }
            counts[step..].fill(is_taken.iter().filter(|&&is_taken| is_taken).count());
            waiting = now;
        }
        counts
    }

    fn note(&mut self, text: String, version: Version, identity: Option<Identity>) {
        let index = self.names.iter().position(|known| known.text == text).unwrap_or_else(|| {
            self.names.push(Name { text, first_value: version.value, has_changed: false, containers: Vec::new() });
            self.names.len() - 1
        });
        let name = &mut self.names[index];
        name.has_changed |= name.first_value != version.value;
        let Some(identity) = identity else { return };
        if name.containers.len() <= MOST_LASTING && !name.containers.contains(&identity) {
            name.containers.push(identity);
        }
        self.versions.resize(self.versions.len().max(identity + 1), Vec::new());
        if self.versions[identity].last().is_none_or(|last| last.value != version.value) {
            self.versions[identity].push(version);
        }
    }
}
