//! One test on its own: the call that puts it to her, and what her answer comes to.

use super::answer::{self, Answer, Question, ResultForm};
use super::exchange::{Outcome, ProgramCall, PythonFailureKind};
use super::input::{NodeName, ProgramInput};
use super::network::Network;
use super::report::{FailedTest, ProgramFault, TestSituation};
use super::tester::{Tester, Trial};
use super::{heap, labels};

impl Tester<'_> {
    pub fn call(&self, input: &ProgramInput) -> ProgramCall {
        match input {
            ProgramInput::Map(map) => self.conventions.call(map),
            ProgramInput::Graph(graph) => ProgramCall::new(graph.call_text(), &["find_path"]),
            ProgramInput::Table { grid } => labels::call(grid),
            ProgramInput::Heap { operations } => heap::call(operations),
        }
    }

    pub fn network(&self, input: &ProgramInput) -> Option<Network> {
        match input {
            ProgramInput::Map(map) => Some(Network::of_map(map, self.conventions.diagonals)),
            ProgramInput::Graph(graph) => Some(Network::of_graph(graph)),
            _ => None,
        }
    }

    pub fn situation(&self, input: &ProgramInput) -> TestSituation {
        match self.network(input) {
            Some(network) if network.start == network.goal => TestSituation::StartIsGoal,
            Some(network) if network.best().is_none() => TestSituation::NoPath,
            _ => TestSituation::Ordinary,
        }
    }

    pub fn answer(&self, input: &ProgramInput, network: &Network, outcome: &Outcome) -> Answer {
        let ProgramInput::Map(map) = input else {
            return ResultForm::OF_TASKS.read(outcome, &Question { network, is_xy: false, start_cost: 0.0 });
        };
        let start_cost = map.grid.get(map.start).unwrap_or_default();
        self.conventions.result.read(outcome, &Question { network, is_xy: self.conventions.is_xy, start_cost })
    }

    pub fn fault(&self, input: &ProgramInput, outcome: &Outcome) -> Option<ProgramFault> {
        let says_no_path = outcome.is_raised && !self.conventions.result.is_strict;
        match (&outcome.failure, input) {
            (Some(failure), _) if failure.kind == PythonFailureKind::Steps => {
                Some(ProgramFault::Unfinished { steps: outcome.steps, line: failure.line, is_endless: failure.endless })
            }
            (Some(failure), _) if !says_no_path => Some(ProgramFault::Raised { failure: failure.clone() }),
            (_, ProgramInput::Table { grid }) => labels::fault(grid, outcome),
            (_, ProgramInput::Heap { operations }) => heap::fault(operations, outcome),
            _ => {
                let network = self.network(input)?;
                let is_inside = |node: &NodeName| match (input, node) {
                    (ProgramInput::Map(map), NodeName::Cell(cell)) => map.grid.get(*cell).is_some(),
                    _ => false,
                };
                answer::fault_of(&self.answer(input, &network, outcome), &outcome.shown, &network, is_inside)
            }
        }
    }

    pub fn describe(&self, Trial { input, outcome, fault }: Trial) -> Option<FailedTest> {
        let fault = fault?;
        let network = self.network(&input);
        let map = match &input {
            ProgramInput::Map(map) => Some(map.clone()),
            ProgramInput::Table { grid } => Some(labels::witness(grid, &fault)),
            _ => None,
        };
        let best = match &map {
            Some(map) => Network::of_map(map, self.conventions.diagonals).best(),
            None => network.as_ref().and_then(Network::best),
        };
        let vertices = match &input {
            ProgramInput::Graph(graph) => (0..graph.h.len()).map(|vertex| graph.name(vertex)).collect(),
            _ => Vec::new(),
        };
        let path = match network.map(|network| self.answer(&input, &network, &outcome)) {
            Some(Answer::Path(path)) => path,
            _ => Vec::new(),
        };
        Some(FailedTest {
            call: self.call(&input),
            situation: self.situation(&input),
            ends: map.map(|map| [map.start, map.goal]),
            vertices,
            expected: best.as_ref().map(|route| route.cost),
            best: best.map(|route| route.nodes).unwrap_or_default(),
            path,
            labels: if let ProgramInput::Table { grid } = &input {
                labels::read(grid, &outcome).unwrap_or_default()
            } else {
                Vec::new()
            },
            cause: None,
            line: fault.line(),
            step: None,
            input,
            fault,
        })
    }
}
