//! One call under close watch, as `runner/check/observe.py` reports it.

use serde::Deserialize;
use serde_json::Value;

use crate::cause::ProgramCause;
use crate::input::Cell;

/// A step of a call, and its line.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
pub struct Moment {
    pub step: u32,
    pub line: u32,
}

pub type Diagnosis = (ProgramCause, Option<Moment>);

/// Numbers, cells, names of vertices, and nulls for anything else.
pub type Entry = Vec<Value>;

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Observation {
    pub changes: Vec<Change>,
    pub negative_reads: Vec<Read>,
    pub idle_continues: Vec<Moment>,
    pub block_argument: Option<Moment>,
    /// Whole numbers of hers: one may be the length of a row, or the base of a packed key.
    pub numbers: Vec<i64>,
    pub repairs: Vec<Repair>,
    pub is_complete: bool,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Change {
    pub name: String,
    pub added: Vec<Entry>,
    pub removed: Vec<Entry>,
    /// The collection holds only nodes, and their numbers were looked up in her dicts.
    pub is_bare: bool,
    pub at: Moment,
}

#[derive(Deserialize)]
pub struct Read {
    pub cell: Cell,
    pub at: Moment,
}

/// See `runner/check/repairs.py`. Without a base it gives each row a list of its own.
#[derive(Deserialize)]
pub struct Repair {
    pub line: u32,
    pub base: Option<f64>,
}
