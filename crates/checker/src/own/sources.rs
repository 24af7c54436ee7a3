//! Where her answer may be: returned, printed or left in a variable.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::printed::Printed;
use crate::exchange::{AnswerOrigin, Outcome};
use crate::input::ProgramInput;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Source {
    pub origin: AnswerOrigin,
    pub name: String,
    pub printed: Option<Printed>,
    /// It is the first or the last line of a running account, which goes on also where there is no path.
    pub is_trace: bool,
}

impl Source {
    pub fn all<'a>(runs: impl Iterator<Item = (&'a ProgramInput, &'a Outcome)> + Clone) -> Vec<Source> {
        let mut sources: Vec<Source> = Vec::new();
        for (input, outcome) in runs.clone() {
            for (origin, name, value) in &outcome.answers {
                let parts = match (origin, value) {
                    (AnswerOrigin::Printed, Value::String(output)) => {
                        Printed::all(output, names_in(input)).into_iter().map(Some).collect()
                    }
                    _ => vec![None],
                };
                for printed in parts {
                    let source = Source { origin: *origin, name: name.clone(), printed, is_trace: false };
                    if !sources.contains(&source) && sources.iter().filter(|known| known.origin == *origin).count() < 60
                    {
                        sources.push(source);
                    }
                }
            }
        }
        for source in &mut sources {
            let is_repeated = |printed: &Printed| {
                runs.clone().any(|(input, outcome)| printed.is_repeated(outcome.output(), names_in(input)))
            };
            source.is_trace = source.printed.as_ref().is_some_and(is_repeated);
        }
        sources
    }

    pub fn is_variable(&self) -> bool {
        self.origin >= AnswerOrigin::Local
    }

    pub fn with<T>(&self, input: &ProgramInput, outcome: &Outcome, read: impl FnOnce(&Value) -> T) -> T {
        let found = outcome.answers.iter().find(|(origin, name, _)| (origin, name) == (&self.origin, &self.name));
        match (found.map(|found| &found.2), &self.printed) {
            (Some(Value::String(output)), Some(printed)) => read(&printed.read(output, names_in(input))),
            (value, _) => read(value.unwrap_or(&Value::Null)),
        }
    }
}

pub fn names_in(input: &ProgramInput) -> &[String] {
    if let ProgramInput::Graph(graph) = input { &graph.names } else { &[] }
}
