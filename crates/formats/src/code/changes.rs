//! A program may change its data after the literal. That is never run, so the user is told and asked.

use crate::found::{Assumption, Candidate, TextFormat};
use crate::text::{excerpt, trim};

const CHANGING_CALLS: [&str; 8] =
    [".append(", ".extend(", ".insert(", ".add(", ".update(", ".push", ".remove", ".pop("];

pub fn doubt_if_changed(candidate: &mut Candidate, text: &str) {
    let name = candidate.assumptions.iter().find_map(|assumption| match assumption {
        Assumption::Literal { name } => name.as_deref(),
        _ => None,
    });
    let Some(name) = name else { return };
    // `graph["a"]["b"] = 3` is read with the dict.
    let reads_entries = candidate.format == TextFormat::AdjacencyList;
    let mut statements = text.split(['\n', ';', ':']).map(trim);
    if let Some(change) = statements.find(|statement| changes(statement, name, reads_entries)) {
        candidate.doubt(Assumption::UnreadChange { text: excerpt(change) });
    }
}

/// Only a statement that spells out a place counts: `grid[row][col] = "*"` draws the path that was found.
fn changes(statement: &str, name: &str, reads_entries: bool) -> bool {
    let is_spelled = |text: &str| text.starts_with(|symbol: char| symbol.is_ascii_digit() || "'\"".contains(symbol));
    let has_spelled_argument = statement.split('(').skip(1).any(is_spelled);
    if has_spelled_argument && [".remove_edge", ".remove_node"].iter().any(|call| statement.contains(call)) {
        return !statement.starts_with(['#', '/']);
    }
    let deleted = statement.strip_prefix("del ");
    let Some(rest) = deleted.unwrap_or(statement).strip_prefix(name).filter(|rest| rest.starts_with(['[', '.'])) else {
        return false;
    };
    let (target, value) = rest.split_once('=').unwrap_or((rest, "="));
    let has_spelled_place = format!("]{target}").split("][").skip(1).any(is_spelled);
    if CHANGING_CALLS.iter().any(|call| target.contains(call)) {
        return has_spelled_place || has_spelled_argument;
    }
    let is_read = reads_entries && trim(target).ends_with(']');
    has_spelled_place && (deleted.is_some() || !value.starts_with('=') && !is_read)
}
