//! A recording, with what each of its variables is on the map.

use astar_core::{Graph, NodeId};
use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::graph;
use super::history::{History, Version};
use super::numbers::Numbers;
use super::places::Places;
use super::recording::RecordedRun;
use super::roles::{LayerMark, LayerRole, Reader, Roles, WatchLayer};
use super::value::ValueId;

#[derive(Clone, Deserialize, Tsify)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum WatchedWorld {
    /// With `transposed`, her cells are (column, row).
    Map {
        rows: u32,
        cols: u32,
        transposed: bool,
        start: Option<NodeId>,
    },
    Graph {
        names: Vec<String>,
        edges: Vec<(NodeId, NodeId)>,
        start: NodeId,
    },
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
    pub(super) run: RecordedRun,
    pub(super) places: Places,
    graph: Option<Graph>,
    roles: Roles,
    numbers: Numbers,
    /// The arguments of her function, as it got them.
    pub(super) given: Vec<ValueId>,
    pub(super) history: History,
    /// By step; empty if she has no queue.
    pub(super) taken: Vec<usize>,
}

impl Watch {
    /// `None` for a recording that is not sound: it comes from the sandbox, where her program may have spoilt it.
    /// With no world, a graph is looked for among the arguments.
    pub fn new(recording: &str, world: Option<WatchedWorld>) -> Option<Watch> {
        let run = serde_json::from_str(recording).ok().filter(RecordedRun::is_sound)?;
        let given = run.values.fields(*run.steps.first()?.scopes.first()?)?.parts.clone();
        let graph = graph::given_graph(&run.values, &given).filter(|_| world.is_none());
        let (places, start) = match (world, &graph) {
            (Some(WatchedWorld::Map { rows, cols, transposed, start }), _) => {
                (Places::Cells { rows, cols, transposed }, start)
            }
            (Some(WatchedWorld::Graph { names, edges, start }), _) => (Places::Vertices { names, edges }, Some(start)),
            (None, Some(graph)) => {
                let names = graph.vertices().iter().map(|vertex| vertex.name.to_string()).collect();
                (
                    Places::Vertices { names, edges: graph.edges().iter().map(|edge| (edge.from, edge.to)).collect() },
                    None,
                )
            }
            (None, None) => (Places::Nowhere, None),
        };
        let history = History::of(&run, &places);
        let roles = Roles::new(Reader { values: &run.values, places: &places }, &history);
        let numbers = Numbers::new(&run.values, &places, &history, start);
        let mut watch = Watch { run, places, graph, roles, numbers, given, history, taken: Vec::new() };
        watch.taken = watch.count_taken();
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

    pub(super) fn layer(&self, name: &str, value: ValueId) -> Option<(LayerRole, Vec<LayerMark>)> {
        self.numbers
            .layer(&self.run.values, &self.places, name, value)
            .or_else(|| self.roles.layer(self.reader(), value))
    }

    /// By step, how many different cells have left her busiest queue. Empty if she has none.
    fn count_taken(&self) -> Vec<usize> {
        let queues = (0..self.history.versions.len())
            .filter(|&identity| self.numbers.role(identity).or(self.roles.of(identity)) == Some(LayerRole::Queue));
        let Some(busiest) = queues.max_by_key(|&identity| self.history.versions[identity].len()) else {
            return Vec::new();
        };
        let mut counts = vec![0; self.run.steps.len()];
        // A cell may wait twice, so its entries are counted.
        let (mut waiting, mut is_taken) = (vec![0; self.places.count()], vec![false; self.places.count()]);
        for &Version { step, value } in &self.history.versions[busiest] {
            let mut now = vec![0; waiting.len()];
            for mark in self.layer("", value).map(|layer| layer.1).unwrap_or_default() {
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
