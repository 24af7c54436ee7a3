//! A pupil's program, recorded step by step by `runner/watch.py`, and read as pictures of the map.

mod frame;
mod graph;
mod history;
mod places;
mod roles;
mod value;

use astar_core::{Graph, NodeId};
use serde::{Deserialize, Serialize};
use tsify::Tsify;

pub use frame::{WatchFrame, WatchLayer, WatchRead};
use history::History;
use places::Places;
pub use roles::{LayerMark, LayerRole};
use roles::{Reader, Roles};
use value::{ValueId, Values};

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct RecordedRun {
    values: Values,
    /// The last is the state after the call.
    steps: Vec<RecordedStep>,
    /// What her function was first given, as it is at the end.
    arguments: ValueId,
    result: Option<ValueId>,
    is_cut: bool,
}

impl RecordedRun {
    fn is_sound(&self) -> bool {
        let mut named = self.steps.iter().flat_map(|step| &step.scopes).chain([&self.arguments]).chain(&self.result);
        self.values.is_sound() && named.all(|&id| id < self.values.0.len())
    }
}

#[derive(Deserialize)]
struct RecordedStep {
    line: Option<u32>,
    scopes: Vec<ValueId>,
    printed: usize,
    reads: Vec<(f64, f64)>,
}

#[derive(Clone, Copy, Deserialize, Tsify)]
pub struct WatchedMap {
    pub rows: u32,
    pub cols: u32,
    /// Her cells are (column, row).
    pub transposed: bool,
}

#[derive(Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct WatchSummary {
    pub last_step: usize,
    /// The steps between the last two were not recorded.
    pub is_cut: bool,
    /// What the call returned, unless it failed.
    pub result: Option<String>,
    pub result_layer: Option<WatchLayer>,
    /// The places among the arguments of her function: the start and the goal.
    pub ends: Vec<NodeId>,
    /// The first argument, if it is a row of small numbers, as is a position of the puzzle.
    pub tiles: Option<Vec<u8>>,
    /// The steps at which one more cell has just left her queue.
    pub takings: Vec<usize>,
}

pub struct Watch {
    run: RecordedRun,
    places: Places,
    graph: Option<Graph>,
    roles: Roles,
    /// The arguments of her function, as it got them.
    given: Vec<ValueId>,
    history: History,
    /// By step; empty if she has no queue.
    taken: Vec<usize>,
}

impl Watch {
    /// `None` for a recording that is not sound: it comes from the sandbox, where her program may have spoilt it.
    pub fn new(recording: &str, map: Option<WatchedMap>) -> Option<Watch> {
        let run = serde_json::from_str(recording).ok().filter(RecordedRun::is_sound)?;
        let given = run.values.fields(*run.steps.first()?.scopes.first()?)?.parts.clone();
        let (graph, names) = graph::given_graph(&run.values, &given).unzip();
        let places = match map {
            Some(WatchedMap { rows, cols, transposed }) => Places::Cells { rows, cols, transposed },
            None => names.map_or(Places::Nowhere, Places::Vertices),
        };
        let roles = Roles::default();
        let mut watch = Watch { run, places, graph, roles, given, history: History::default(), taken: Vec::new() };
        watch.history = History::of(&watch);
        watch.roles = Roles::new(watch.reader(), &watch.history);
        watch.taken = watch.history.count_taken(&watch);
        Some(watch)
    }

    pub fn last_step(&self) -> usize {
        self.run.steps.len() - 1
    }

    pub fn graph(&self) -> Option<&Graph> {
        self.graph.as_ref()
    }

    pub fn summary(&self) -> WatchSummary {
        let place = |&id: &ValueId| self.places.of(&self.run.values, id)?.node();
        let tile = |&id: &ValueId| u8::try_from(self.run.values.integer(id)?).ok();
        WatchSummary {
            last_step: self.last_step(),
            is_cut: self.run.is_cut,
            result: self.run.result.map(|result| self.run.values.text(result)),
            result_layer: self.run.result.and_then(|result| self.result_layer(result)),
            ends: self.given.iter().filter_map(place).collect(),
            tiles: self.given.first().and_then(|&first| self.run.values.items(first)?.iter().map(tile).collect()),
            takings: (1..self.taken.len()).filter(|&step| self.taken[step] > self.taken[step - 1]).collect(),
        }
    }

    /// The nearest step after or before `from` at which this line starts.
    pub fn visit_near(&self, line: u32, from: usize, forwards: bool) -> Option<usize> {
        let is_visit = |&step: &usize| self.run.steps[step].line == Some(line);
        let from = from.min(self.last_step());
        if forwards { (from + 1..self.last_step()).find(is_visit) } else { (0..from).rfind(is_visit) }
    }

    fn reader(&self) -> Reader<'_> {
        Reader { values: &self.run.values, places: &self.places }
    }

    /// A table of numbers, or a path, which may come in a tuple with its cost.
    fn result_layer(&self, result: ValueId) -> Option<WatchLayer> {
        let values = &self.run.values;
        let layer = |role, marks| Some(WatchLayer { name: String::new(), role, marks });
        let is_search = self.given.iter().any(|&id| values.container(id).is_some_and(|cell| cell.identity.is_none()));
        if let Some(table) = self.places.of_table(values, result).filter(|_| !is_search) {
            let mark = |(node, value)| LayerMark { node, number: values.number(value), to: None };
            return layer(LayerRole::Numbers, (0..).zip(table).map(mark).collect());
        }
        let mut candidates = [result].into_iter().chain(values.items(result)?.iter().copied());
        let path = candidates.find_map(|id| self.reader().path(id).filter(|path| !path.is_empty()))?;
        layer(LayerRole::Path, path.into_iter().map(LayerMark::at).collect())
    }
}
