//! Maps and graphs as people, spreadsheets and programs write them.
//!
//! [`read_map`] and [`read_graph`] read the project's own formats, in which a text has one meaning. [`readings`] takes
//! any text: each converter gives its candidates, and they are ranked and written in the own formats.
//!
//! The modules form one stack, in which each uses only those above it.

// Lines, cells, tokens and numbers.
pub mod text;

// What is found in a text.
pub mod columns;
mod found;

// What several formats have in common.
mod ends;
mod estimates;
mod values;
mod wall_legend;

// The formats.
mod dimacs;
mod dot;
mod maze;
mod own;
pub mod roads;
mod scenario;
mod table;

mod plain;

mod code;

// Choosing among the candidates.
mod cleanup;
mod doubts;
mod ranking;

mod picture;
mod readings;

pub use found::{Assumption, ReadNote, ReadingKind, ReadingProblem, TextFormat};
pub use own::{GraphText, MapText, PendingGraph, keep_remarks, read_graph, read_map, write_graph};
pub use picture::{PICTURE_SIDE, picture_readings};
pub use ranking::{MarkedEnd, Reading, ReadingSize, Readings};
pub use readings::readings;
pub use scenario::{ScenarioRow, is_scenario, read_scenario, scenario_map_name};
