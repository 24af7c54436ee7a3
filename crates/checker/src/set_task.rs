//! The seven set tasks: how each is called, and what it is tested on.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use crate::answer::{self, Answer};
use crate::exchange::{Outcome, ProgramCall};
use crate::fault::ProgramFault;
use crate::input::{CellWriting, GraphTest, MapTest, NodeName, ProgramInput};
use crate::network::{MapRules, Network};
use crate::samples::{self, EVEN, ROUGH, WITH_ROADS};
use crate::subject::{Subject, stop_of};
use crate::{heap, labels};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum ProgramTask {
    Bfs,
    Dijkstra,
    Heap,
    Astar,
    Labels,
    Reopen,
    Puzzle,
}

impl ProgramTask {
    pub(crate) fn signatures(self) -> &'static [&'static str] {
        match self {
            ProgramTask::Bfs | ProgramTask::Dijkstra | ProgramTask::Astar => &["find_path(grid, start, goal)"],
            ProgramTask::Heap => &["push(heap, x)", "pop(heap)"],
            ProgramTask::Labels => &["labels(grid)"],
            ProgramTask::Reopen => &["find_path(graph, h, start, goal)"],
            ProgramTask::Puzzle => &["estimate(tiles)"],
        }
    }

    /// The puzzle has a check of its own.
    pub(crate) fn tests(self) -> Vec<ProgramInput> {
        match self {
            ProgramTask::Puzzle => Vec::new(),
            ProgramTask::Heap => heap::tests(),
            ProgramTask::Labels => labels::tests(),
            ProgramTask::Reopen => samples::graphs(),
            _ => samples::maps(self.costs()).into_iter().map(ProgramInput::Map).collect(),
        }
    }

    fn costs(self) -> &'static [f64] {
        match self {
            ProgramTask::Bfs => EVEN,
            ProgramTask::Dijkstra => ROUGH,
            _ => WITH_ROADS,
        }
    }
}

impl Subject for ProgramTask {
    fn rules(&self) -> &MapRules {
        &MapRules::OF_TASKS
    }

    fn cells(&self) -> CellWriting {
        CellWriting::default()
    }

    fn fitted(&self, input: ProgramInput) -> Option<ProgramInput> {
        match input {
            ProgramInput::Map(map) => map.has_open_ends().then_some(ProgramInput::Map(map)),
            ProgramInput::Graph(graph) => Some(ProgramInput::Graph(graph.lettered())),
            other => Some(other),
        }
    }

    fn call(&self, input: &ProgramInput) -> ProgramCall {
        match input {
            ProgramInput::Map(map) => ProgramCall::new(map_call(map), &["find_path"]),
            ProgramInput::Graph(graph) => ProgramCall::new(graph_call(graph), &["find_path"]),
            ProgramInput::Table { grid } => labels::call(grid),
            ProgramInput::Heap { operations } => heap::call(operations),
        }
    }

    /// Only `None` means that there is no path, and only a list of pairs or of names is one.
    fn answer(&self, _: &ProgramInput, network: &Network, outcome: &Outcome) -> Answer {
        let is_of_kind = |node: &NodeName| node.cell().is_some() == network.start.cell().is_some();
        let items = outcome.value.as_array().filter(|items| !items.is_empty());
        match items.and_then(|items| items.iter().map(|item| NodeName::read(item).filter(is_of_kind)).collect()) {
            Some(path) => Answer::Path(path),
            None if outcome.value.is_null() && outcome.failure.is_none() => Answer::NoPath,
            None => Answer::Other,
        }
    }

    fn fault(&self, input: &ProgramInput, outcome: &Outcome) -> Option<ProgramFault> {
        stop_of(outcome).or_else(|| match input {
            ProgramInput::Table { grid } => labels::fault(grid, outcome),
            ProgramInput::Heap { operations } => heap::fault(operations, outcome),
            _ => {
                let network = self.network(input)?;
                answer::fault_of(&self.answer(input, &network, outcome), &outcome.shown, input, &network)
            }
        })
    }

    fn probe(&self) -> Option<ProgramInput> {
        if *self != ProgramTask::Reopen {
            return Some(ProgramInput::Map(samples::drawn(samples::PROBE, self.costs())));
        }
        samples::graphs().into_iter().rfind(|graph| self.network(graph).is_some_and(|network| network.best().is_some()))
    }

    fn has_no_estimate(&self) -> bool {
        *self == ProgramTask::Dijkstra
    }
}

fn map_call(MapTest { grid, start, goal }: &MapTest) -> String {
    format!("grid = {}\nfind_path(grid, ({}, {}), ({}, {}))", grid.python(), start[0], start[1], goal[0], goal[1])
}

fn graph_call(GraphTest { names, h, edges, start, goal, .. }: &GraphTest) -> String {
    let edges_of = |vertex| {
        let edges = edges.iter().filter(|edge| edge.0 == vertex);
        edges.map(|&(_, to, weight)| format!("{:?}: {weight}", names[to])).collect::<Vec<_>>().join(", ")
    };
    let dict = |value_of: &dyn Fn(usize) -> String| {
        let items = names.iter().enumerate().map(|(vertex, name)| format!("{name:?}: {}", value_of(vertex)));
        items.collect::<Vec<_>>().join(", ")
    };
    let (graph, h) = (dict(&|vertex| format!("{{{}}}", edges_of(vertex))), dict(&|vertex| h[vertex].to_string()));
    format!("graph = {{{graph}}}\nh = {{{h}}}\nfind_path(graph, h, {:?}, {:?})", names[*start], names[*goal])
}
