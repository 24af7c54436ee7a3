//! One step of a recorded program, as the stepper shows it.

use astar_core::NodeId;
use serde::Serialize;
use tsify::Tsify;

use super::places::Places;
use super::recording::RecordedStep;
use super::roles::{LayerMark, LayerRole, WatchLayer};
use super::run::Watch;
use super::value::{Fields, ValueId};

/// The ends of names that hold a row and a column, as in `nr, nc`. Names with x and y are used both ways round.
const ROW_AND_COLUMN: [(&str, &str); 2] = [("row", "col"), ("r", "c")];

#[derive(Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct WatchFrame {
    /// The line that is about to run; absent once the call is over.
    pub line: Option<u32>,
    /// The innermost call first, and the globals last.
    pub scopes: Vec<WatchScope>,
    pub layers: Vec<WatchLayer>,
    /// What this step reads of the map.
    pub reads: Vec<WatchRead>,
    /// How many characters have been printed.
    pub printed: usize,
    /// How many different cells have left her queue; absent if none was found.
    pub taken: Option<usize>,
    /// The list that the call was given, where there is no map or graph.
    pub heap: Option<Vec<WatchSlot>>,
}

#[derive(Debug, Serialize, Tsify)]
pub struct WatchScope {
    /// Empty for the globals.
    pub function: String,
    pub variables: Vec<WatchVariable>,
}

#[derive(Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct WatchVariable {
    pub name: String,
    pub text: String,
    /// Of a list, a set or a dictionary.
    pub size: Option<usize>,
    /// An argument of her function, as it was given.
    pub is_given: bool,
    /// Since the step before.
    pub is_changed: bool,
}

/// The indices are as she wrote them. Python takes a negative one from the other end, and refuses one too large.
#[derive(Debug, PartialEq, Serialize, Tsify)]
pub struct WatchRead {
    pub row: f64,
    pub col: f64,
    pub cell: Option<NodeId>,
}

#[derive(Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct WatchSlot {
    pub text: String,
    pub is_changed: bool,
}

impl Watch {
    pub fn frame(&self, index: usize) -> WatchFrame {
        let index = index.min(self.last_step());
        let step = &self.run.steps[index];
        let before = &self.run.steps[index.saturating_sub(1)];
        let scopes = self.scopes(step).map(|scope| self.scope(scope, before));
        WatchFrame {
            line: step.line,
            scopes: scopes.filter(|scope| !scope.variables.is_empty()).collect(),
            layers: self.layers(step),
            reads: step.reads.iter().map(|&(row, col)| self.read(row, col)).collect(),
            printed: step.printed,
            taken: self.taken.get(index).copied(),
            heap: self.heap(index),
        }
    }

    fn scopes(&self, step: &RecordedStep) -> impl Iterator<Item = &Fields> {
        step.scopes.iter().filter_map(|&scope| self.run.values.fields(scope))
    }

    fn variables(&self, scope: &Fields) -> Vec<(String, ValueId)> {
        self.places.variables(&self.run.values, scope)
    }

    fn scope(&self, scope: &Fields, before: &RecordedStep) -> WatchScope {
        let earlier = self.scopes(before).find(|known| known.type_name == scope.type_name);
        let earlier = earlier.map(|scope| self.variables(scope)).unwrap_or_default();
        let variable = |variable: (String, ValueId)| WatchVariable {
            is_given: self.given.contains(&variable.1),
            is_changed: !earlier.contains(&variable),
            text: self.run.values.text(variable.1),
            size: self.run.values.container(variable.1).and_then(|list| list.identity.and(Some(list.size))),
            name: variable.0,
        };
        WatchScope {
            function: scope.type_name.clone(),
            variables: self.variables(scope).into_iter().map(variable).collect(),
        }
    }

    /// The outermost call comes first, so a container keeps its name when it is passed on.
    fn layers(&self, step: &RecordedStep) -> Vec<WatchLayer> {
        let mut scopes: Vec<_> = self.scopes(step).collect();
        let calls = scopes.len().saturating_sub(1);
        scopes[..calls].reverse();
        let (mut layers, mut seen) = (Vec::new(), Vec::new());
        for (index, scope) in scopes.iter().enumerate() {
            let variables = self.variables(scope);
            // Rings are for the innermost call and the search itself, or a recursion would bury the map in them.
            let shows_cells =
                step.line.is_some() && (calls == 0 || (index < calls && (index == 0 || index + 1 == calls)));
            for (name, value) in &variables {
                let is_given = self.given.contains(value);
                // The map, the start and the goal are the picture itself. A variable that passes through them is not.
                let is_drawn = |role| match role {
                    LayerRole::Cell => {
                        shows_cells
                            && (!is_given || self.history.ever_changes(name))
                            && !self.history.is_direction(&self.run.values, name)
                    }
                    LayerRole::Shading => !is_given && !self.history.is_scratch(name),
                    _ => !is_given || self.history.ever_changes(name) && calls == 0,
                };
                let layer = self.layer(name, *value).filter(|layer| is_drawn(layer.0));
                let is_taken = layers.iter().any(|layer: &WatchLayer| layer.name == *name);
                if let Some((role, marks)) = layer
                    && !is_taken
                    && !seen.contains(value)
                {
                    seen.push(*value);
                    layers.push(WatchLayer { name: name.clone(), role, marks });
                }
            }
            if shows_cells {
                layers.extend(self.split_cells(&variables));
            }
        }
        layers
    }

    /// Cells that are held in two variables.
    fn split_cells(&self, variables: &[(String, ValueId)]) -> Vec<WatchLayer> {
        let layer = |(name, row): &(String, ValueId), (row_end, col_end): (&str, &str)| {
            // `dr, dc` is a direction.
            let stem = name.strip_suffix(row_end).filter(|stem| !stem.starts_with('d'))?;
            let (other, col) = variables.iter().find(|(other, _)| other.strip_suffix(col_end) == Some(stem))?;
            let values = &self.run.values;
            let cell = self.places.cell(values.integer(*row)?, values.integer(*col)?)?.node()?;
            Some(WatchLayer {
                name: format!("{name}, {other}"),
                role: LayerRole::Cell,
                marks: vec![LayerMark::at(cell)],
            })
        };
        variables.iter().filter_map(|variable| ROW_AND_COLUMN.iter().find_map(|&ends| layer(variable, ends))).collect()
    }

    fn read(&self, row: f64, col: f64) -> WatchRead {
        let wrapped = |index: f64, count: u32| if index < 0.0 { index + f64::from(count) } else { index } as i64;
        let place = match self.places {
            Places::Cells { rows, cols, .. } => self.places.cell(wrapped(row, rows), wrapped(col, cols)),
            _ => None,
        };
        WatchRead { row, col, cell: place.and_then(|place| place.node()) }
    }

    fn heap(&self, index: usize) -> Option<Vec<WatchSlot>> {
        let values = &self.run.values;
        let last =
            *values.fields(self.run.arguments)?.parts.first().filter(|_| matches!(self.places, Places::Nowhere))?;
        let identity = Some(values.container(last)?.identity?);
        let is_heap = |&id: &ValueId| values.container(id).is_some_and(|list| list.identity == identity);
        let at = |index: usize| {
            let steps = self.run.steps[..=index].iter().rev();
            let held = steps.flat_map(|step| self.scopes(step)).flat_map(|scope| scope.parts.clone()).find(is_heap);
            values.items(held.filter(|_| index < self.last_step()).unwrap_or(last))
        };
        let before = at(index.saturating_sub(1))?;
        let slot = |(slot, item): (usize, &ValueId)| WatchSlot {
            text: values.text(*item),
            is_changed: before.get(slot) != Some(item),
        };
        Some(at(index)?.iter().enumerate().map(slot).collect())
    }
}
