//! Maps and graphs as other people write them. Each converter gives its candidates, each with how well it fits the
//! text; `readings` ranks them and writes them in the project's own format.

mod assumption;
mod candidate;
mod code;
mod column_names;
mod cost_table;
mod dimacs;
mod dot;
mod edge_table;
mod ends;
mod entry;
mod estimates;
mod graph_builder;
mod labels;
mod matrix;
mod maze;
mod own;
mod picture;
mod plain;
mod problem;
mod reading;
pub mod roads;
mod table;
mod tokens;

use astar_core::unstable::read_parts::Lines;
use astar_core::{ReadCause, limits};

pub use assumption::{Assumption, TextFormat};
pub use astar_core::unstable::read_parts::{keep_remarks, scenario_map_name};
pub use astar_core::unstable::{
    GraphText, MapText, PendingGraph, ReadNote, ScenarioRow, is_scenario, read_graph, read_map, read_scenario,
    write_graph,
};
use candidate::Attempts;
pub use picture::{PICTURE_SIDE, picture_readings};
pub use problem::ReadingProblem;
pub use reading::{MarkedEnd, Reading, ReadingKind, ReadingSize, Readings};

/// Lines, words and numbers, as every reader sees them.
pub mod text {
    pub use astar_core::unstable::read_parts::{
        Line, Lines, excerpt, fold_lookalikes, is_blank, is_one_of, number, trim, words,
    };

    pub use crate::entry::{is_infinity, is_number};
}

/// The largest graph with an h and a position for each vertex, a blank line after each statement, and room to spare.
const MOST_LINES: usize = 10 * limits::EDGES;

/// Every sensible way to read a text, the likeliest first. `open` is the kind that the user is working on: it decides
/// between a map and a graph that fit the text equally well.
pub fn readings(text: &str, open: Option<ReadingKind>) -> Result<Readings, ReadingProblem> {
    check_size(text)?;
    Lines::of(text)?;
    let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n");
    if let Some(index) = text.find(char::REPLACEMENT_CHARACTER) {
        return Err(ReadCause::Encoding.at(tokens::line_at(&text, index), "").into());
    }

    if is_scenario(&text) {
        return Err(ReadingProblem::Scenario);
    }
    convert(&text).rank(open)
}

/// Refuses by a glance at its lines what no converter could take. Only a literal has a whole map on one line.
fn check_size(text: &str) -> Result<(), ReadingProblem> {
    if text.len() > limits::TEXT_BYTES {
        return Err(ReadCause::TooLong.overall().into());
    }
    let line_end = if text.contains('\n') { '\n' } else { '\r' };
    let is_too_long =
        |line: &str| line.len() > own::LONGEST_GRAPH && !['[', '{', '('].iter().any(|&bracket| line.contains(bracket));
    let mut lines = text.split(line_end).filter(|line| !line.is_empty());
    if lines.by_ref().take(MOST_LINES).any(is_too_long) || lines.next().is_some() {
        return Err(ReadingProblem::too_large());
    }
    Ok(())
}

/// Hands the text to the converters of the kind that it resembles, so that a refusal is theirs too.
fn convert(text: &str) -> Attempts {
    if dot::resembles(text) {
        dot::read(text).into()
    } else if dimacs::resembles(text) {
        dimacs::read(text).into()
    } else if let Some(statements) = own::sound_statements(text) {
        Ok(vec![statements]).into()
    } else if code::resembles(text) {
        code::read(text)
    } else {
        plain::read(text)
    }
}
