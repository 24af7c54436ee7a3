//! Runs tests until one fails, tells a slow program from one that does not stop, and shrinks the failure. All that is
//! counted here is steps, so that a verdict is the same on any machine.

use std::mem::discriminant;

use crate::answer::Answer;
use crate::exchange::{Interruption, LONGEST_CALL, Outcome, Python};
use crate::fault::ProgramFault;
use crate::input::ProgramInput;
use crate::labels;
use crate::network::Network;
use crate::report::{FailedTest, ProgramFinding, TestSituation};
use crate::subject::Subject;

/// After this much work a program that has not failed is spared the remaining tests.
const ENOUGH_STEPS: u32 = 5_000_000;
const SHRINKING_STEPS: u32 = 1_500_000;
/// Writing a cell down and reading it back takes as long as this many steps.
const STEPS_A_CELL: u32 = 8;
/// Even trying every path ends soon on a test of this size.
const TINY: usize = 20;
/// And on one of this size, within `SMALLEST_CALL` steps.
const SMALLEST: usize = 12;
const SMALLEST_CALL: u32 = 200_000;
/// A counterexample that can be taken in at a glance.
const SMALL: usize = 30;
const TESTS_A_REQUEST: usize = 64;
const SHRINKS_A_REQUEST: usize = 8;

pub struct Tester<'a> {
    pub python: &'a Python,
    pub subject: &'a dyn Subject,
    pub passed: usize,
    /// Those of `passed` that never reached her search.
    pub missed: usize,
    pub is_cut_short: bool,
    /// Steps beyond the usual budget, for a program that has proved slow.
    allowance: u32,
    steps: u32,
}

/// A test, and what came of it.
#[derive(Clone)]
pub struct Trial {
    pub input: ProgramInput,
    pub outcome: Outcome,
    pub fault: Option<ProgramFault>,
}

impl Trial {
    pub fn is_unfinished(&self) -> bool {
        matches!(self.fault, Some(ProgramFault::Unfinished { is_endless: false, .. }))
    }
}

impl<'a> Tester<'a> {
    pub fn new(python: &'a Python, subject: &'a dyn Subject) -> Tester<'a> {
        Tester { python, subject, passed: 0, missed: 0, is_cut_short: false, allowance: 0, steps: 0 }
    }

    /// Forgets the work done so far, before another series of tests.
    pub fn start_series(&mut self) {
        self.steps = 0;
    }

    pub fn situation(&self, input: &ProgramInput) -> TestSituation {
        match self.subject.network(input) {
            Some(network) if network.start == network.goal => TestSituation::StartIsGoal,
            Some(network) if network.best().is_none() => TestSituation::NoPath,
            _ => TestSituation::Ordinary,
        }
    }

    /// The first failure, or a later one if the first does not shrink enough. An error ends the whole check.
    pub async fn smallest_failure(&mut self, tests: &[ProgramInput]) -> Result<Option<FailedTest>, ProgramFinding> {
        let passed_before = self.passed;
        let Some(mut smallest) = self.first_failure(tests).await? else { return Ok(None) };
        let least_size = tests.iter().map(ProgramInput::size).min().unwrap_or_default();
        for failed in 1..=4 {
            let rest = tests.get(self.passed - passed_before + failed..).unwrap_or_default();
            if smallest.input.size() <= SMALL.max(least_size) {
                break;
            }
            match self.first_failure(rest).await {
                Ok(Some(next)) if next.input.size() < smallest.input.size() => smallest = next,
                Ok(Some(_)) => {}
                _ => break,
            }
        }
        Ok(Some(smallest))
    }

    /// Whether she gets through them with no fault, for a rule that is only being tried.
    pub async fn passes(&mut self, tests: &[ProgramInput]) -> Result<bool, Interruption> {
        let mut done = 0;
        while done < tests.len() && self.steps < ENOUGH_STEPS {
            let trials =
                self.try_some(&tests[done..tests.len().min(done + TESTS_A_REQUEST.min(8 + done))], None).await?;
            if trials.iter().any(|trial| trial.fault.is_some()) {
                return Ok(false);
            }
            done += trials.len();
        }
        Ok(true)
    }

    async fn first_failure(&mut self, tests: &[ProgramInput]) -> Result<Option<FailedTest>, ProgramFinding> {
        let mut done = 0;
        while done < tests.len() {
            if self.steps > ENOUGH_STEPS {
                self.is_cut_short = true;
                break;
            }
            // Batches start small, as most wrong programs fail early.
            let batch = &tests[done..tests.len().min(done + TESTS_A_REQUEST.min(1 + 2 * done))];
            for trial in self.try_some(batch, None).await? {
                self.missed += usize::from(!self.subject.is_tested(&trial.outcome));
                if trial.fault.is_some() {
                    match self.confirmed(trial).await? {
                        Some(failure) => return Ok(self.describe(failure)),
                        None => break,
                    }
                }
                (done, self.passed) = (done + 1, self.passed + 1);
            }
            self.python.note_progress(0.9 * done as f64 / tests.len() as f64);
        }
        Ok(None)
    }

    /// Nothing if the program only needed more steps, which it gets from now on.
    async fn confirmed(&mut self, trial: Trial) -> Result<Option<Trial>, ProgramFinding> {
        if !trial.is_unfinished() {
            return Ok(Some(self.shrunk(trial).await));
        }
        let suspect = if self.breadth(&trial.input) <= TINY { self.shrunk(trial).await } else { trial };
        let mut long = self.try_long(&suspect).await?;
        if !long.is_unfinished() {
            self.allowance = (4 * long.outcome.steps).max(2 * self.allowance).min(LONGEST_CALL);
            return Ok(long.fault.is_some().then_some(long));
        }
        let line = long.fault.as_ref().and_then(ProgramFault::line);
        let slow =
            ProgramFinding::TooSlow { passed: self.passed, size: long.input.size(), steps: long.outcome.steps, line };
        if self.breadth(&long.input) > TINY {
            self.allowance = 0;
            let small = self.shrunk(suspect).await;
            if self.breadth(&small.input) <= TINY {
                long = self.try_long(&small).await?;
            }
        }
        let is_stuck = long.is_unfinished() && self.breadth(&long.input) <= TINY && !long.outcome.is_counted_loop;
        if is_stuck { Ok(Some(long)) } else { Err(slow) }
    }

    async fn try_long(&mut self, trial: &Trial) -> Result<Trial, Interruption> {
        let is_plain = self.breadth(&trial.input) <= SMALLEST && !trial.outcome.is_counted_loop;
        let budget = if is_plain { SMALLEST_CALL + self.allowance } else { LONGEST_CALL };
        self.try_one(&trial.input, Some(budget)).await
    }

    /// How many cells or vertices a search can wander in.
    fn breadth(&self, input: &ProgramInput) -> usize {
        match input {
            ProgramInput::Map(map) if self.subject.rules().prices.is_some() => {
                map.grid.cells().filter(|&cell| self.subject.rules().price(map, cell).is_some()).count()
            }
            ProgramInput::Graph(graph) => 2 * graph.names.len().min(graph.edges.len() + 1),
            _ => input.size(),
        }
    }

    /// Takes the first smaller test that fails in the same way, until there is none.
    pub async fn shrunk(&mut self, mut failure: Trial) -> Trial {
        let limit = self.steps.saturating_add(SHRINKING_STEPS);
        let situation = self.situation(&failure.input);
        let mut candidates = failure.input.smaller().into_iter();
        while self.steps < limit {
            let fitted = candidates.by_ref().filter_map(|smaller| self.subject.fitted(smaller));
            let fair =
                fitted.filter(|smaller| smaller.bulk() < failure.input.bulk() && self.situation(smaller) == situation);
            let mut batch: Vec<_> = fair.take(SHRINKS_A_REQUEST).collect();
            if batch.is_empty() {
                break;
            }
            // A heap that is already spoiled fails later in ways that say nothing, so there any fault will do.
            let is_heap = matches!(failure.input, ProgramInput::Heap { .. });
            while !batch.is_empty() {
                let Ok(trials) = self.try_some(&batch, None).await else { return failure };
                batch.drain(..trials.len());
                let fails = |trial: &Trial| {
                    is_alike(&trial.fault, &failure.fault)
                        || (is_heap && trial.fault.is_some() && !trial.is_unfinished())
                };
                if let Some(smaller) = trials.into_iter().find(fails) {
                    failure = smaller;
                    candidates = failure.input.smaller().into_iter();
                    break;
                }
            }
        }
        failure
    }

    pub async fn try_one(&mut self, input: &ProgramInput, budget: Option<u32>) -> Result<Trial, Interruption> {
        Ok(self.try_some(std::slice::from_ref(input), budget).await?.remove(0))
    }

    /// Tries the first few, and at least one.
    async fn try_some(&mut self, inputs: &[ProgramInput], budget: Option<u32>) -> Result<Vec<Trial>, Interruption> {
        let call = |input| self.subject.call(input).with_budget(budget.unwrap_or(self.budget(input)));
        let outcomes = self.python.run_some(&inputs.iter().map(call).collect::<Vec<_>>(), true).await?;
        let trial = |(input, outcome): (&ProgramInput, Outcome)| {
            self.steps = self.steps.saturating_add(outcome.steps).saturating_add(STEPS_A_CELL * input.size() as u32);
            Trial { fault: self.subject.fault(input, &outcome), input: input.clone(), outcome }
        };
        Ok(inputs.iter().zip(outcomes).map(trial).collect())
    }

    /// Enough for a search that scans its lists.
    pub fn budget(&self, input: &ProgramInput) -> u32 {
        (usual_budget(input) + self.allowance).min(LONGEST_CALL)
    }

    pub fn describe(&self, Trial { input, outcome, fault }: Trial) -> Option<FailedTest> {
        let (fault, subject) = (fault?, self.subject);
        let (map, labels) = match &input {
            ProgramInput::Map(map) => (Some(map.clone()), None),
            ProgramInput::Table { grid } => (Some(labels::witness(grid, &fault)), labels::read(grid, &outcome)),
            _ => (None, None),
        };
        let network = subject.network(&input);
        let best = match &map {
            Some(map) => Network::of_map(map, subject.rules()).best(),
            None => network.as_ref().and_then(Network::best),
        };
        let path = match network.map(|network| subject.answer(&input, &network, &outcome)) {
            Some(Answer::Path(path)) => path,
            _ => Vec::new(),
        };
        Some(FailedTest {
            call: subject.call(&input),
            situation: self.situation(&input),
            ends: map.map(|map| [map.start, map.goal]),
            expected: best.as_ref().map(|route| route.cost),
            best: best.map(|route| route.nodes).unwrap_or_default(),
            path,
            labels: labels.unwrap_or_default(),
            cause: None,
            line: fault.line(),
            step: None,
            input,
            fault,
        })
    }
}

pub fn usual_budget(input: &ProgramInput) -> u32 {
    20_000 + 10 * input.size().min(400).pow(2) as u32
}

fn is_alike(first: &Option<ProgramFault>, second: &Option<ProgramFault>) -> bool {
    match (first, second) {
        (Some(ProgramFault::Raised { failure: first }), Some(ProgramFault::Raised { failure: second })) => {
            first.class == second.class
        }
        (Some(first), Some(second)) => discriminant(first) == discriminant(second),
        _ => false,
    }
}
