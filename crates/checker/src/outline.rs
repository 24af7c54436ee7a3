//! What a file offers, as `runner/check/outline.py` reports it.

use serde::Deserialize;
use serde_json::{Value, json};

use super::exchange::{Python, PythonFailure};
use super::report::ProgramFinding;

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Outline {
    failure: Option<PythonFailure>,
    /// Everything that the top level binds.
    names: Vec<String>,
    pub functions: Vec<Function>,
    /// Literals that look like maps.
    pub tables: Vec<Value>,
    pub characters: Vec<String>,
    pub numbers: Vec<f64>,
    pub attributes: Vec<String>,
    pub uses_numpy: bool,
    /// It takes the root of 2, or measures the length of a move.
    pub has_root_of_two: bool,
}

/// A function, a class, or a class with one of its methods.
#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Function {
    pub name: String,
    pub method: Option<String>,
    pub constructor_count: usize,
    pub line: u32,
    pub parameters: Vec<Parameter>,
    pub globals: Vec<Parameter>,
    /// Whether it, or anything of hers that it uses, has a loop.
    pub has_loop: bool,
    pub has_while: bool,
    pub is_class: bool,
    /// It is decorated or takes `*args`, so its parameters say little.
    pub is_open: bool,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Parameter {
    pub name: String,
    pub is_optional: bool,
    /// What her own code passes, and its value if that is a literal.
    pub text: Option<String>,
    pub example: Value,
}

impl Function {
    pub fn full_name(&self) -> String {
        self.method.as_ref().map_or(self.name.clone(), |method| format!("{}.{method}", self.name))
    }

    pub fn required_count(&self) -> usize {
        self.parameters.iter().filter(|parameter| !parameter.is_optional).count()
    }
}

impl Outline {
    pub async fn read(python: &Python) -> Result<Outline, ProgramFinding> {
        let mut outline: Outline = python.ask("outline.read", json!({})).await?;
        outline.failure.take().map_or(Ok(outline), |failure| Err(ProgramFinding::Unreadable { failure }))
    }

    /// Refuses a file in which a signature such as `pop(heap)` cannot be called.
    pub fn require(&self, signature: &str) -> Result<(), ProgramFinding> {
        let name = signature.split('(').next().unwrap_or_default();
        let count = signature.split(',').count();
        let signature = signature.to_string();
        if !self.names.iter().any(|bound| bound == name) {
            return Err(ProgramFinding::NoFunction {
                signature,
                defined: self.functions.iter().map(Function::full_name).collect(),
            });
        }
        match self.functions.iter().rfind(|function| function.name == name && function.method.is_none()) {
            Some(found) if !found.is_open && !(found.required_count()..=found.parameters.len()).contains(&count) => {
                Err(ProgramFinding::OtherParameters { signature, line: found.line })
            }
            _ => Ok(()),
        }
    }
}
