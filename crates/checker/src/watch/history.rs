//! What her variables did over the whole run.

use std::collections::BTreeMap;

use super::places::Places;
use super::recording::RecordedRun;
use super::value::{Identity, ValueId, Values};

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
    /// The values that a name held in one function, in order.
    held: BTreeMap<(String, String), Vec<ValueId>>,
}

struct Name {
    text: String,
    first_value: ValueId,
    has_changed: bool,
    /// The first few that it held.
    containers: Vec<Identity>,
}

impl History {
    pub fn of(run: &RecordedRun, places: &Places) -> History {
        let (mut history, values) = (History::default(), &run.values);
        let mut seen: &[ValueId] = &[];
        for (step, recorded) in run.steps.iter().enumerate() {
            let changed = recorded.scopes.iter().filter(|scope| !seen.contains(scope));
            for scope in changed.filter_map(|&id| values.fields(id)) {
                for (name, value) in places.variables(values, scope) {
                    let held = history.held.entry((scope.type_name.clone(), name.clone())).or_default();
                    if held.last() != Some(&value) {
                        held.push(value);
                    }
                    history.note(name, Version { step, value }, values.container(value).and_then(|held| held.identity));
                }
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

    /// Each name with the values that it held, in order.
    pub fn held(&self) -> impl Iterator<Item = (&str, &[ValueId])> {
        self.held.iter().map(|((_, name), values)| (name.as_str(), &values[..]))
    }

    /// It only ever held steps such as `(0, 1)`: some of them negative, or all from a list that has such.
    pub fn is_direction(&self, values: &Values, name: &str) -> bool {
        let step = |&id: &ValueId| match values.items(id)? {
            &[first, second] => Some([values.integer(first)?, values.integer(second)?])
                .filter(|step| *step != [0, 0] && step.iter().all(|part| part.abs() <= 1)),
            _ => None,
        };
        let goes_back = |ids: &[ValueId]| {
            ids.iter().all(|id| step(id).is_some()) && ids.iter().filter_map(step).any(|step| step.contains(&-1))
        };
        let Some((_, held)) = self.held().find(|known| known.0 == name) else { return false };
        let is_listed = |list: &[ValueId]| goes_back(list) && held.iter().all(|id| list.contains(id));
        let mut lists = self.names.iter().filter_map(|known| values.items(known.first_value));
        goes_back(held) || (held.iter().all(|id| step(id).is_some()) && lists.any(is_listed))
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
