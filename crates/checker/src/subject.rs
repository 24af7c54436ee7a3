//! What is being tested: a set task's function, or her own file as it was understood.

use crate::answer::Answer;
use crate::exchange::{Outcome, ProgramCall, PythonFailureKind};
use crate::fault::ProgramFault;
use crate::input::{CellWriting, ProgramInput};
use crate::network::{MapRules, Network};

pub trait Subject {
    fn rules(&self) -> &MapRules;

    fn cells(&self) -> CellWriting;

    /// The nearest test that can be put to her, if there is one.
    fn fitted(&self, input: ProgramInput) -> Option<ProgramInput>;

    fn call(&self, input: &ProgramInput) -> ProgramCall;

    /// What a search answered.
    fn answer(&self, input: &ProgramInput, network: &Network, outcome: &Outcome) -> Answer;

    fn fault(&self, input: &ProgramInput, outcome: &Outcome) -> Option<ProgramFault>;

    /// The test did reach her search.
    fn is_tested(&self, _: &Outcome) -> bool {
        true
    }

    /// A small test on which any search has many choices, to learn her order from.
    fn probe(&self) -> Option<ProgramInput>;

    /// Her priority should be g and nothing else.
    fn has_no_estimate(&self) -> bool {
        false
    }

    fn network(&self, input: &ProgramInput) -> Option<Network> {
        Network::of(input, self.rules())
    }
}

/// The fault of a call that did not return.
pub fn stop_of(outcome: &Outcome) -> Option<ProgramFault> {
    let failure = outcome.failure.as_ref()?;
    Some(if failure.kind == PythonFailureKind::Steps {
        ProgramFault::Unfinished { steps: outcome.steps, line: failure.line, is_endless: failure.endless }
    } else {
        ProgramFault::Raised { failure: failure.clone() }
    })
}
