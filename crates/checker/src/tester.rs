//! Runs tests until one fails, tells a slow program from one that does not stop, and shrinks the failure.

use std::mem::discriminant;

use super::conventions::Conventions;
use super::exchange::{Interrupted, Outcome, ProgramCall, Python};
use super::input::ProgramInput;

use super::report::{FailedTest, ProgramFault, ProgramFinding, TestSituation};

/// The most steps that one call may take.
pub const LONGEST_CALL: u32 = 1_500_000;
/// After this much work a program that has not failed is spared the remaining tests.
const ENOUGH_STEPS: u32 = 5_000_000;
const ENOUGH_SECONDS: f64 = 30.0;
const SHRINKING_STEPS: u32 = 3_000_000;
/// Even trying every path ends soon on a test of this size.
const TINY: usize = 20;
/// A counterexample that can be taken in at a glance.
const SMALL: usize = 30;
const TESTS_A_REQUEST: usize = 64;
const SHRINKS_A_REQUEST: usize = 12;

pub struct Tester<'a> {
    pub python: &'a Python,
    pub conventions: Conventions,
    /// What the cells of her maps may cost.
    pub costs: &'static [f64],
    pub passed: usize,
    is_cut_short: bool,
    /// Steps beyond the usual budget, for a program that has proved slow.
    allowance: u32,
    steps: u32,
    seconds: f64,
}

/// A test, and what came of it.
#[derive(Clone)]
pub struct Trial {
    pub input: ProgramInput,
    pub outcome: Outcome,
    pub fault: Option<ProgramFault>,
}

impl Trial {
    fn is_unfinished(&self) -> bool {
        matches!(self.fault, Some(ProgramFault::Unfinished { is_endless: false, .. }))
    }
}

impl<'a> Tester<'a> {
    pub fn new(python: &'a Python, conventions: Conventions, costs: &'static [f64]) -> Tester<'a> {
        Tester { python, conventions, costs, passed: 0, is_cut_short: false, allowance: 0, steps: 0, seconds: 0.0 }
    }

    /// Forgets the work done so far, before another series of tests.
    pub fn start_series(&mut self) {
        (self.steps, self.seconds) = (0, 0.0);
    }

    /// The first failure, or a later one if the first does not shrink enough. An error ends the whole check.
    pub async fn smallest_failure(&mut self, tests: &[ProgramInput]) -> Result<Option<FailedTest>, ProgramFinding> {
        let passed_before = self.passed;
        let Some(mut smallest) = self.first_failure(tests).await? else { return Ok(None) };
        for failed in 1..=4 {
            let rest = tests.get(self.passed - passed_before + failed..).unwrap_or_default();
            if smallest.input.size() <= SMALL || matches!(smallest.fault, ProgramFault::Interrupted { .. }) {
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

    /// Every test had a fresh program, so this also looks whether a second call in the same one still works.
    pub async fn pass(&mut self, tests: &[ProgramInput]) -> Result<ProgramFinding, ProgramFinding> {
        let mut keeps_state = false;
        if let Some(input) = tests
            .iter()
            .take(self.passed)
            .rfind(|test| test.size() <= 12 && self.situation(test) == TestSituation::Ordinary)
        {
            let once = self.call(input);
            let twice = ProgramCall { text: format!("{0}\n{0}", once.text), ..once };
            let outcome = self.python.run(&twice, 2 * self.budget(input)).await?;
            keeps_state = !self.conventions.result.is_printed && self.fault(input, &outcome).is_some();
        }
        Ok(ProgramFinding::Passed { tests: self.passed, is_cut_short: self.is_cut_short, keeps_state })
    }

    async fn first_failure(&mut self, tests: &[ProgramInput]) -> Result<Option<FailedTest>, ProgramFinding> {
        let mut done = 0;
        while done < tests.len() {
            if self.steps > ENOUGH_STEPS || self.seconds > ENOUGH_SECONDS {
                self.is_cut_short = true;
                break;
            }
            // The first test goes alone, as a program that is not written yet fails it.
            let batch = &tests[done..tests.len().min(if done == 0 { 1 } else { done + TESTS_A_REQUEST })];
            let trials = match self.try_some(batch, None).await {
                Ok(trials) => trials,
                Err(Interrupted { reason, call }) => {
                    let (input, fault) =
                        (batch[call.min(batch.len() - 1)].clone(), ProgramFault::Interrupted { reason });
                    return Ok(self.describe(Trial { input, outcome: Outcome::default(), fault: Some(fault) }));
                }
            };
            for trial in trials {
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
        let suspect = if trial.input.size() <= TINY { self.shrunk(trial).await } else { trial };
        let mut long = self.try_one(&suspect.input, Some(LONGEST_CALL)).await?;
        if !long.is_unfinished() {
            self.allowance = (4 * long.outcome.steps).max(2 * self.allowance).min(LONGEST_CALL);
            return Ok(long.fault.is_some().then_some(long));
        }
        // A call that ran out of time does not know its loop, but the short one did.
        let line = suspect.fault.as_ref().and_then(ProgramFault::line);
        let slow =
            ProgramFinding::TooSlow { passed: self.passed, size: long.input.size(), steps: long.outcome.steps, line };
        if long.input.size() > TINY {
            self.allowance = 0;
            let small = self.shrunk(suspect.clone()).await;
            if small.input.size() <= TINY {
                long = self.try_one(&small.input, Some(LONGEST_CALL)).await?;
            }
        }
        if !long.is_unfinished() || long.input.size() > TINY || suspect.outcome.is_counted_loop {
            return Err(slow);
        }
        long.fault =
            Some(ProgramFault::Unfinished { steps: long.outcome.steps.min(LONGEST_CALL), line, is_endless: false });
        Ok(Some(long))
    }

    /// Takes the first smaller test that fails in the same way, until there is none.
    async fn shrunk(&mut self, mut failure: Trial) -> Trial {
        let limit = (self.steps.saturating_add(SHRINKING_STEPS), self.seconds + ENOUGH_SECONDS / 3.0);
        let mut candidates = self.smaller(&failure.input);
        while !candidates.is_empty() && self.steps < limit.0 && self.seconds < limit.1 {
            let Ok(trials) = self.try_some(&candidates[..candidates.len().min(SHRINKS_A_REQUEST)], None).await else {
                break;
            };
            candidates.drain(..trials.len());
            // A heap that is already spoiled fails later in ways that say nothing, so there any fault will do.
            let is_heap = matches!(failure.input, ProgramInput::Heap { .. });
            let fails = |trial: &Trial| {
                is_alike(&trial.fault, &failure.fault) || (is_heap && trial.fault.is_some() && !trial.is_unfinished())
            };
            if let Some(smaller) = trials.into_iter().find(fails) {
                failure = smaller;
                candidates = self.smaller(&failure.input);
            }
        }
        failure
    }

    fn smaller(&self, input: &ProgramInput) -> Vec<ProgramInput> {
        let situation = self.situation(input);
        let fitted = input.smaller().into_iter().filter_map(|smaller| self.fitted(smaller));
        fitted
            .filter(|smaller| smaller != input && is_no_larger(smaller, input) && self.situation(smaller) == situation)
            .collect()
    }

    pub fn fitted(&self, input: ProgramInput) -> Option<ProgramInput> {
        match input {
            ProgramInput::Map(map) => self.conventions.fitted(&map).map(ProgramInput::Map),
            other => Some(other),
        }
    }

    pub async fn try_one(&mut self, input: &ProgramInput, budget: Option<u32>) -> Result<Trial, Interrupted> {
        Ok(self.try_some(std::slice::from_ref(input), budget).await?.remove(0))
    }

    /// Tries the first few, and at least one.
    pub async fn try_some(&mut self, inputs: &[ProgramInput], budget: Option<u32>) -> Result<Vec<Trial>, Interrupted> {
        let reads_output = self.conventions.result.is_printed;
        let call = |input| self.call(input).with_budget(budget.unwrap_or(self.budget(input)), reads_output);
        let batch = self.python.run_some(&inputs.iter().map(call).collect::<Vec<_>>(), true).await?;
        self.seconds += batch.seconds;
        self.steps = batch.outcomes.iter().fold(self.steps, |sum, outcome| sum.saturating_add(outcome.steps));
        let trial = |(input, outcome): (&ProgramInput, _)| Trial {
            fault: self.fault(input, &outcome),
            input: input.clone(),
            outcome,
        };
        Ok(inputs.iter().zip(batch.outcomes).map(trial).collect())
    }

    /// Enough for a search that scans its lists.
    pub fn budget(&self, input: &ProgramInput) -> u32 {
        (20_000 + 10 * input.size().pow(2) as u32 + self.allowance).min(LONGEST_CALL)
    }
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

/// Fitting a map to a square can undo a cut, and then only a plainer map is progress.
fn is_no_larger(smaller: &ProgramInput, input: &ProgramInput) -> bool {
    let (ProgramInput::Map(new), ProgramInput::Map(old)) = (smaller, input) else { return true };
    let [new, old] = [new, old]
        .map(|map| (map.grid.cells().count(), map.grid.0.iter().flatten().filter(|&&cost| cost != 1.0).count()));
    new < old
}
