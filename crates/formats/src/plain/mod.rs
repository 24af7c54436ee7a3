//! Texts without brackets: drawings, tables and lists, perhaps under a title or a contest's line of sizes.

mod body;
mod contest;
mod grid;
mod neighbour_list;
mod remark;
mod sheet;

use astar_core::ReadCause;

use crate::found::{Attempts, Found, ReadingKind, ReadingProblem, TextFormat};
use crate::own::{candidates, moving_ai};
use crate::table::{Origin, matrix};
use crate::text::{Line, excerpt, is_number};
use crate::{ends, estimates, maze};
use body::Body;
use sheet::Sheet;

pub use grid::read_rows;

pub fn read(text: &str) -> Attempts {
    let mut body = Body::of(text);
    let mut attempts = read_body(&body);
    // To the project's own reader, `A: B 2` is an edge from a vertex "A:".
    let has_lists = body.filled_lines().iter().any(|line| neighbour_list::has_colon(line.text));
    if attempts.candidates.is_empty() || has_lists {
        match read_beside_estimates(&mut body) {
            Ok(graphs) if graphs.is_empty() => {}
            found => attempts = found.into(),
        }
    }
    attempts.assume(&body.skipped);
    match ends::place(&mut attempts, &body.ends) {
        Some(problem) => Err(problem).into(),
        None => attempts,
    }
}

/// A matrix or lists of neighbours, with the project's own `h(a) = 4` around them.
fn read_beside_estimates(body: &mut Body<'_>) -> Found {
    let values = body.take_estimates();
    let mut graphs = if values.is_empty() { Vec::new() } else { read_body(body).candidates };
    graphs.retain(|candidate| candidate.kind() == ReadingKind::Graph);
    graphs.iter_mut().try_for_each(|graph| estimates::apply(graph, &values, Some("h".into())))?;
    Ok(graphs)
}

fn read_body(body: &Body<'_>) -> Attempts {
    let lines = body.filled_lines();
    let text = body.text();
    match lines[..] {
        [] => return Err(ReadCause::Empty.overall().into()).into(),
        _ if lines.iter().any(|line| line.text.len() > sheet::LONGEST_LINE) && !candidates::has_arrows(&text) => {
            return Err(ReadingProblem::too_large()).into();
        }
        [only] if is_number(only.text) && !only.text.contains(' ') => {
            return Err(ReadingProblem::LoneNumber { text: excerpt(only.text) }).into();
        }
        _ => {}
    }
    if lines.iter().take(3).any(|line| moving_ai::starts_here(line.text)) {
        return candidates::map(&text, TextFormat::MovingAi).into();
    }
    // Two dashes are also the wall of a maze and the rule of a Markdown table.
    let is_edge = |line: &Line<'_>| {
        line.text.contains(['>', '→', '↔'])
            || !line.text.contains(['|', '+', '#'])
                && line.text.contains(char::is_alphanumeric)
                && line.text.contains("--")
    };
    if lines.iter().any(is_edge) && candidates::has_arrows(&text) {
        let mut attempts = Attempts::from(candidates::statements(&text));
        if attempts.candidates.is_empty() {
            attempts.add(neighbour_list::read(&lines));
        }
        return attempts;
    }
    if lines.iter().all(|line| neighbour_list::has_colon(line.text) || neighbour_list::has_dash(line.text)) {
        let attempts = Attempts::from(neighbour_list::read(&lines));
        if !attempts.candidates.is_empty() || attempts.refusal.is_some() {
            return attempts;
        }
    }
    read_table_or_drawing(body, &lines, &text)
}

fn read_table_or_drawing(body: &Body<'_>, lines: &[Line<'_>], text: &str) -> Attempts {
    let mut with_empty_rows = Vec::new();
    if lines.iter().take(20).any(|line| line.raw.contains([';', ',', '\t']))
        && let Ok(sheet) = Sheet::of(body.with_empty_rows())
        && sheet.origin == Origin::Delimited
        && sheet.whole.iter().any(|row| row.cells.contains(&""))
    {
        match maze::read_sheet(&sheet.whole) {
            Ok(mazes) if mazes.is_empty() => {}
            found => return found.into(),
        }
        // A vertex that no edge leaves has an empty row in a matrix.
        if sheet.whole.iter().any(|row| row.cells.iter().all(|cell| cell.is_empty())) {
            with_empty_rows = matrix::read(&sheet.whole, sheet.origin).unwrap_or_default();
        }
    }
    let mut attempts = contest::read(&body.lines());
    let has_sizes = !attempts.candidates.is_empty();
    let mut whole = Attempts::default();
    if grid::is_drawing(lines) {
        whole.add(grid::letters(text));
    }
    whole.add(grid::read(&body.lines()));
    // Under a line of sizes that fits, the text as a whole is bound to be ragged.
    whole.refusal = whole.refusal.filter(|_| !has_sizes);
    attempts.add(whole);
    attempts.add(Ok(with_empty_rows));
    if attempts.candidates.is_empty() && attempts.refusal != Some(ReadingProblem::OnlyPlaces) {
        attempts.add(read_as_own(text, lines));
    }
    attempts
}

/// What only the project's own readers take, such as rows with different separators, and lists with dashes.
fn read_as_own(text: &str, lines: &[Line<'_>]) -> Attempts {
    let mut attempts = Attempts::from(neighbour_list::read(lines));
    if lines.iter().all(|line| line.text.len() <= sheet::LONGEST_LINE) {
        attempts.add(candidates::map(text, TextFormat::CostTable).or(Ok(Vec::new())));
        if attempts.candidates.is_empty() {
            let is_statement = |line: &Line<'_>| line.text.contains("h(");
            attempts.add(
                candidates::edge_rows(text)
                    .or_else(|problem| if lines.iter().any(is_statement) { Err(problem) } else { Ok(Vec::new()) }),
            );
        }
    }
    attempts
}
