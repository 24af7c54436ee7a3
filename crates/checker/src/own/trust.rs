//! Whether a verdict may rest on a reading. Where it may not, she is asked, or told what stood in the way.

use super::attempt::Attempt;
use super::learning::Learnt;
use super::reading::Reading;
use super::survey::Survey;
use crate::cause::ProgramCause;
use crate::exchange::{PythonFailure, PythonFailureKind};
use crate::fault::ProgramFault;
use crate::report::{FailedTest, ProgramFinding};
use crate::understanding::DemoQuestion;

const ASK: ProgramFinding = ProgramFinding::Question { question: DemoQuestion::Reading };

pub struct Trust<'a> {
    pub survey: &'a Survey,
    pub learnt: &'a Learnt,
    pub attempt: &'a Attempt,
    pub is_confirmed: bool,
}

/// What to go by, even if she must confirm it.
pub fn learnt_in(attempt: &Attempt, survey: &Survey, search: &str) -> Result<Learnt, ProgramFinding> {
    match (attempt.learnt.clone(), late_crash(survey)) {
        // A variable that is right does not make up for the line that should have given it out.
        (Some(learnt), Some(crash)) if learnt.is_hidden() => Err(crash),
        (Some(learnt), _) if learnt.is_enough() => Ok(learnt),
        (learnt, _) => {
            demo_failure(survey).filter(|_| !is_stuck(survey)).map_or(Ok(()), Err)?;
            let has_ends = attempt.is_told() && !attempt.form.world.ends()[1].is_any();
            let can_be_guessed =
                has_ends && !search.is_empty() && !survey.has_read && (is_stuck(survey) || survey.has_returns);
            let learnt = learnt.filter(Learnt::is_worth_showing);
            learnt.or(can_be_guessed.then(|| attempt.plainest(search, &survey.outcome))).ok_or_else(|| {
                ProgramFinding::NoAnswer {
                    search: search.to_string(),
                    world: attempt.form.world.slot().label.clone(),
                    runs: attempt.runs,
                    shown: survey.outcome.shown.clone(),
                    failure: attempt.failure.clone().or(survey.outcome.failure.clone()).map(Box::new),
                }
            })
        }
    }
}

/// Why her demo gave no answer. A name that is missing may be in another file, and an array here is not quite NumPy's.
pub fn demo_failure(survey: &Survey) -> Option<ProgramFinding> {
    let failure = survey.outcome.failure.clone().filter(|_| !survey.outcome.is_late)?;
    if failure.kind == PythonFailureKind::Input {
        return Some(ProgramFinding::NeedsInput { line: failure.line, has_sample: survey.has_read });
    }
    let is_sure =
        failure.endless || matches!(failure.kind, PythonFailureKind::Exception | PythonFailureKind::Recursion);
    let may_lack = failure.is_missing_module() || failure.class == "NameError" || survey.has_read || survey.uses_numpy;
    let is_in_search = survey.outcome.has_searched && is_sure && !may_lack && !survey.outcome.is_raised;
    Some(ProgramFinding::DemoFailed { failure, is_in_search, absent: survey.absent.clone() })
}

/// Her file fails after its search, and not for want of a module to draw with.
fn late_crash(survey: &Survey) -> Option<ProgramFinding> {
    let failure = survey.outcome.failure.clone().filter(|_| survey.outcome.is_late && survey.absent.is_empty())?;
    let is_hers = failure.kind == PythonFailureKind::Exception && !failure.is_missing_module();
    is_hers.then_some(ProgramFinding::DemoFailed { failure, is_in_search: false, absent: Vec::new() })
}

fn is_stuck(survey: &Survey) -> bool {
    !survey.outcome.is_late
        && survey.outcome.failure.as_ref().is_some_and(|failure| failure.kind == PythonFailureKind::Steps)
}

impl Trust<'_> {
    /// What she gets in place of any testing.
    pub fn obstacle(&self, reading: &Reading) -> Option<ProgramFinding> {
        (self.is_doubtful(reading) && !is_stuck(self.survey)).then(|| demo_failure(self.survey).unwrap_or(ASK))
    }

    pub fn vetted(&self, finding: ProgramFinding, reading: &Reading) -> ProgramFinding {
        match &finding {
            ProgramFinding::Failed { failures, .. } => match failures.iter().find_map(lack_in) {
                Some(failure) => ProgramFinding::DemoFailed {
                    failure: failure.clone(),
                    is_in_search: false,
                    absent: self.survey.absent.clone(),
                },
                None if self.stands(&failures[0], reading) => finding,
                None => ASK,
            },
            _ if self.is_doubtful(reading) => ASK,
            ProgramFinding::Passed { tests: 0, .. } => ASK,
            ProgramFinding::Passed { .. } if reading.terrain().len() == 1 => ProgramFinding::NoWalls,
            ProgramFinding::Passed { .. } => late_crash(self.survey).unwrap_or(finding),
            _ => finding,
        }
    }

    fn is_doubtful(&self, reading: &Reading) -> bool {
        let Trust { survey, learnt, .. } = self;
        let gives_other = (survey.prints_numbers() && !self.attempt.is_echoed)
            || survey.has_returns
            || !["None", "True", "False"].contains(&survey.outcome.shown.as_str());
        // Her demo need not obey rules that were learnt with a slip undone.
        let is_at_odds = self.attempt.form.repair.is_none() && reading.is_at_odds_with(&survey.outcome);
        !self.is_confirmed && (!learnt.is_enough() || (learnt.is_hidden() && gives_other) || is_at_odds)
    }

    /// A search that does not stop is wrong under any reading.
    fn stands(&self, failure: &FailedTest, reading: &Reading) -> bool {
        // She orders her queue by something, and it is not the cost as it was read: by turns, perhaps, or by heights.
        let has_other_cost = !self.learnt.is_measured && matches!(failure.cause, Some(ProgramCause::TakenEarly { .. }));
        // In a graph, some variable of hers holds a path to any vertex that is guessed to be the goal.
        let is_weak = self.learnt.support < 1.0 || (self.learnt.is_hidden() && reading.form.world.map().is_none());
        let has_other_ends = self.attempt.has_rival || (!self.attempt.is_told() && is_weak);
        let is_open = self.is_doubtful(reading)
            || has_other_cost
            || has_other_ends
            || reading.may_misread(failure)
            || reading.may_be_limited(failure, &self.survey.slots);
        self.is_confirmed || !is_open || matches!(failure.fault, ProgramFault::Unfinished { .. })
    }
}

/// A failure for want of something that the page lacks.
fn lack_in(test: &FailedTest) -> Option<&PythonFailure> {
    let ProgramFault::Raised { failure } = &test.fault else { return None };
    (failure.is_missing_module() || failure.kind == PythonFailureKind::Input).then_some(failure)
}
