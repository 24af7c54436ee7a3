//! From any text to its readings.

use astar_core::{ReadCause, limits};

use crate::doubts::{names, thousands};
use crate::found::{Attempts, ReadingProblem};
use crate::own::candidates;
use crate::ranking::Readings;
use crate::scenario::is_scenario;
use crate::text::{Lines, is_blank, tokens};
use crate::{cleanup, code, dimacs, dot, ends, plain, ranking, wall_legend};

/// The largest graph with an h and a position for each vertex, a blank line after each statement, and room to spare.
const MOST_LINES: usize = 10 * limits::EDGES;

/// Every sensible way to read a text, the likeliest first.
pub fn readings(text: &str) -> Result<Readings, ReadingProblem> {
    if ["<?xml", "<osm"].iter().any(|tag| text.trim_start_matches(is_blank).starts_with(tag)) {
        return Err(ReadingProblem::Xml);
    }
    check_size(text)?;
    Lines::of(text)?;
    let text = cleanup::clean(text);
    if let Some(index) = text.find(char::REPLACEMENT_CHARACTER) {
        return Err(ReadCause::Encoding.at(tokens::line_at(&text, index), "").into());
    }
    let mut attempts = understand(&text);
    // In a program a point is always a decimal one.
    let is_program = dot::resembles(&text) || code::resembles(&text);
    thousands::offer(&mut attempts, &text, if is_program { &[','] } else { &[',', '.'] }, understand);
    ranking::rank(attempts)
}

/// Refuses by a glance at its lines what no converter could take. Only a literal has a whole map on one line.
fn check_size(text: &str) -> Result<(), ReadingProblem> {
    if text.len() > limits::TEXT_BYTES {
        return Err(ReadCause::TooLong.overall().into());
    }
    let line_end = if text.contains('\n') { '\n' } else { '\r' };
    let is_too_long = |line: &str| {
        line.len() > candidates::LONGEST_GRAPH && !['[', '{', '('].iter().any(|&bracket| line.contains(bracket))
    };
    let mut lines = text.split(line_end).filter(|line| !line.is_empty());
    if lines.by_ref().take(MOST_LINES).any(is_too_long) || lines.next().is_some() {
        return Err(ReadingProblem::too_large());
    }
    Ok(())
}

/// The candidates, with all that the rest of the text says of them.
fn understand(text: &str) -> Attempts {
    let mut attempts = convert(text);
    wall_legend::apply(&mut attempts, text);
    names::offer_merged(&mut attempts);
    attempts.candidates.iter_mut().for_each(|candidate| ends::find_implied(candidate, text));
    attempts
}

/// Hands the text to the converters of the kind that it resembles, so that a refusal is theirs too.
fn convert(text: &str) -> Attempts {
    if is_scenario(text) {
        Err(ReadingProblem::Scenario).into()
    } else if dot::resembles(text) {
        dot::read(text).into()
    } else if dimacs::resembles(text) {
        dimacs::read(text).into()
    } else if let Some(statements) = candidates::sound_statements(text) {
        Ok(vec![statements]).into()
    } else if code::resembles(text) {
        code::read(text)
    } else {
        plain::read(text)
    }
}
