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

/// Python itself gave no answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Interruption {
    Timeout,
    Memory,
    Crashed,
}

#[derive(Clone, Copy, Debug)]
pub struct Interrupted {
    pub reason: Interruption,
    /// Which call of a batch was running.
    pub call: usize,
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

/// Lines of Python that end in an expression.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Tsify)]
pub struct ProgramCall {
    pub text: String,
    /// The names of hers that the lines use.
    pub entries: Vec<String>,
    /// Her global variables that the lines set.
    pub globals: Vec<String>,
}

impl ProgramCall {
    pub fn new(text: String, entries: &[&str]) -> ProgramCall {
        ProgramCall { text, entries: entries.iter().map(|name| name.to_string()).collect(), globals: Vec::new() }
    }

    /// As `runner/check/calls.py` takes it.
    pub fn with_budget(&self, budget: u32, reads_output: bool) -> Value {
        let ProgramCall { text, entries, globals } = self;
        json!({ "text": text, "entries": entries, "globals": globals, "budget": budget, "readsOutput": reads_output })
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
    pub output: String,
    pub failure: Option<PythonFailure>,
    /// The exception came from a `raise` of hers.
    pub is_raised: bool,
    /// It was stopped in a `for … in range(…)`, which ends of itself.
    pub is_counted_loop: bool,
}

#[derive(Deserialize)]
pub struct Batch {
    pub outcomes: Vec<Outcome>,
    pub seconds: f64,
}

#[derive(Default)]
pub struct Mailbox {
    pub request: RefCell<Option<String>>,
    pub reply: RefCell<Option<Result<String, Interrupted>>>,
    pub progress: Cell<f64>,
}

pub struct Python(pub Rc<Mailbox>);

impl Python {
    /// Calls a function of `runner/check`. A reply in the wrong shape means that the program has damaged the runner.
    pub async fn ask<T: DeserializeOwned>(&self, function: &str, arguments: Value) -> Result<T, Interrupted> {
        let request = json!({ "name": format!("check.{function}"), "arguments": arguments });
        self.0.request.replace(Some(request.to_string()));
        let reply = poll_fn(|_| self.0.reply.take().map_or(Poll::Pending, Poll::Ready)).await?;
        serde_json::from_str(&reply).map_err(|_| Interrupted { reason: Interruption::Crashed, call: 0 })
    }

    /// The outcomes of the first few calls: at least one.
    pub async fn run_some(&self, calls: &[Value], stops_at_failure: bool) -> Result<Batch, Interrupted> {
        let batch: Batch =
            self.ask("calls.run", json!({ "calls": calls, "stops_at_failure": stops_at_failure })).await?;
        let is_sound = (1..=calls.len()).contains(&batch.outcomes.len());
        is_sound.then_some(batch).ok_or(Interrupted { reason: Interruption::Crashed, call: 0 })
    }

    pub async fn run_all(&self, calls: &[Value]) -> Result<Vec<Outcome>, Interrupted> {
        let mut outcomes = Vec::new();
        while outcomes.len() < calls.len() {
            outcomes.extend(self.run_some(&calls[outcomes.len()..], false).await?.outcomes);
        }
        Ok(outcomes)
    }

    pub async fn run(&self, call: &ProgramCall, budget: u32) -> Result<Outcome, Interrupted> {
        Ok(self.run_all(&[call.with_budget(budget, false)]).await?.remove(0))
    }

    /// From 0 to 1. It never goes back.
    pub fn note_progress(&self, share: f64) {
        self.0.progress.set(share.max(self.0.progress.get()));
    }
}
