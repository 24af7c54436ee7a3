//! What a file offers, as `runner/check/outline.py` reports it.

use serde::Deserialize;
use serde_json::json;

use crate::exchange::{Interruption, Python, PythonFailure};
use crate::report::ProgramFinding;

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Outline {
    failure: Option<PythonFailure>,
    language: Option<String>,
    /// Everything that the top level binds.
    names: Vec<String>,
    functions: Vec<Function>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Function {
    name: String,
    line: u32,
    /// How many arguments it takes.
    fewest: usize,
    most: usize,
    /// It is decorated or takes `*args`, so its parameters say little.
    is_open: bool,
}

impl Outline {
    pub async fn read(python: &Python) -> Result<Outline, ProgramFinding> {
        let mut outline: Outline = python.ask("outline.read", json!({})).await?;
        match (outline.language.take(), outline.failure.take()) {
            (Some(language), _) => Err(ProgramFinding::NotPython { language }),
            (_, Some(failure)) => Err(ProgramFinding::Unreadable { failure }),
            _ => Ok(outline),
        }
    }

    /// Refuses a file in which a signature such as `pop(heap)` cannot be called.
    pub fn require(&self, signature: &str) -> Result<(), ProgramFinding> {
        let name = signature.split('(').next().unwrap_or_default();
        let count = signature.split(',').count();
        let signature = signature.to_string();
        if !self.names.iter().any(|bound| bound == name) {
            let defined = self.functions.iter().map(|function| function.name.clone()).collect();
            return Err(ProgramFinding::NoFunction { signature, defined });
        }
        match self.functions.iter().rfind(|function| function.name == name) {
            Some(found) if !found.is_open && !(found.fewest..=found.most).contains(&count) => {
                Err(ProgramFinding::OtherParameters { signature, line: found.line })
            }
            _ => Ok(()),
        }
    }
}

/// Of these functions, or of the search that begins at this line, and of what they call.
pub async fn lines_not_run(
    python: &Python,
    entries: &[String],
    search_line: Option<u32>,
) -> Result<Vec<u32>, Interruption> {
    python.ask("outline.lines_not_run", json!({ "entries": entries, "search_line": search_line })).await
}
