//! How a check talks to Python. A check is an `async` function that is polled by hand: it runs until it needs Python,
//! and goes on when it is given the reply.

use std::cell::{Cell, RefCell};
use std::future::poll_fn;
use std::rc::Rc;
use std::task::Poll;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use tsify::Tsify;

/// The most steps that one call may take.
pub const LONGEST_CALL: u32 = 1_500_000;

/// Python itself gave no answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Interruption {
    Timeout,
    Memory,
    Crashed,
}

/// Why a call did not return, as `runner/failure.py` reports it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Tsify)]
pub struct PythonFailure {
    pub kind: PythonFailureKind,
    #[serde(rename = "type")]
    pub class: String,
    pub text: String,
    pub line: Option<u32>,
    pub name: Option<String>,
    #[serde(default)]
    pub endless: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum PythonFailureKind {
    Size,
    Syntax,
    Exception,
    Steps,
    Output,
    Input,
    Recursion,
    Memory,
    Exit,
}

impl PythonFailure {
    pub fn is_missing_module(&self) -> bool {
        ["ImportError", "ModuleNotFoundError"].contains(&self.class.as_str())
    }
}

/// Lines of Python that end in an expression. With `demo` her whole file is run instead, and they only show its data.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Tsify)]
pub struct ProgramCall {
    pub text: String,
    /// The names of hers that the lines use.
    pub entries: Vec<String>,
    pub demo: Option<DemoPlan>,
}

/// As `runner/check/demo.py` takes it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Tsify)]
pub struct DemoPlan {
    pub group: usize,
    pub call: usize,
    /// The key of a slot, and its value as Python.
    pub given: Vec<(String, String)>,
    pub input: Option<String>,
    /// One of `runner/check/repairs.py`, to be made first.
    pub repair: Option<usize>,
    /// The answers to bring back. Nothing means all.
    pub taps: Option<Vec<(AnswerOrigin, String)>>,
}

/// In the order of trust: what she gives out comes before what she only keeps.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum AnswerOrigin {
    Returned,
    Printed,
    Local,
    Global,
}

impl ProgramCall {
    pub fn new(text: String, entries: &[&str]) -> ProgramCall {
        ProgramCall { text, entries: entries.iter().map(|name| name.to_string()).collect(), demo: None }
    }

    /// As `runner/check/calls.py` takes it.
    pub fn with_budget(&self, budget: u32) -> Value {
        let text = if self.demo.is_some() { "" } else { &self.text };
        json!({ "text": text, "entries": self.entries, "demo": self.demo, "budget": budget })
    }
}

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Outcome {
    pub steps: u32,
    /// See `described` in `runner/check/values.py`.
    pub value: Value,
    /// The value as Python would print it, cut short.
    pub shown: String,
    /// Of a whole file: all that may be its answer, each with a name such as `search()[0]`.
    pub answers: Vec<(AnswerOrigin, String, Value)>,
    /// Of a whole file: it came as far as its search, with the data that it was given.
    pub has_searched: bool,
    /// Of a whole file: the search had returned before any failure.
    pub is_late: bool,
    pub failure: Option<PythonFailure>,
    /// The exception came from a `raise` of hers.
    pub is_raised: bool,
    /// It was stopped in a `for … in range(…)`, which ends of itself.
    pub is_counted_loop: bool,
}

impl Outcome {
    /// What a whole file printed from its search on.
    pub fn output(&self) -> &str {
        let printed = self.answers.iter().find(|answer| answer.0 == AnswerOrigin::Printed);
        printed.and_then(|answer| answer.2.as_str()).unwrap_or_default()
    }
}

#[derive(Default)]
pub struct Mailbox {
    pub request: RefCell<Option<String>>,
    pub reply: RefCell<Option<String>>,
    pub progress: Cell<f64>,
}

pub struct Python(pub Rc<Mailbox>);

impl Python {
    /// Calls a function of `runner/check`. A reply in the wrong shape means that the program has damaged the runner.
    pub async fn ask<T: DeserializeOwned>(&self, function: &str, arguments: Value) -> Result<T, Interruption> {
        let request = json!({ "name": format!("check.{function}"), "arguments": arguments });
        self.0.request.replace(Some(request.to_string()));
        let reply = poll_fn(|_| self.0.reply.take().map_or(Poll::Pending, Poll::Ready)).await;
        serde_json::from_str(&reply).map_err(|_| Interruption::Crashed)
    }

    /// The outcomes of the first few calls: at least one.
    pub async fn run_some(&self, calls: &[Value], stops_at_failure: bool) -> Result<Vec<Outcome>, Interruption> {
        let batch: Vec<Outcome> =
            self.ask("calls.run", json!({ "calls": calls, "stops_at_failure": stops_at_failure })).await?;
        let is_sound = (1..=calls.len()).contains(&batch.len());
        is_sound.then_some(batch).ok_or(Interruption::Crashed)
    }

    pub async fn run_all(&self, calls: &[Value]) -> Result<Vec<Outcome>, Interruption> {
        let mut outcomes = Vec::new();
        while outcomes.len() < calls.len() {
            outcomes.extend(self.run_some(&calls[outcomes.len()..], false).await?);
        }
        Ok(outcomes)
    }

    pub async fn run(&self, call: &ProgramCall, budget: u32) -> Result<Outcome, Interruption> {
        Ok(self.run_all(&[call.with_budget(budget)]).await?.remove(0))
    }

    /// From 0 to 1. It never goes back.
    pub fn note_progress(&self, share: f64) {
        self.0.progress.set(share.max(self.0.progress.get()));
    }
}
