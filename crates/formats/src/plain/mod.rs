//! Texts without brackets: drawings, tables and lists, perhaps under a title or a contest's line of sizes.

mod body;
mod contest;
mod neighbour_list;
mod sheet;

use astar_core::unstable::ReadNote;
use astar_core::unstable::read_parts::{Line, Lines, doubtful_fraction, excerpt, is_moving_ai_header};
use astar_core::{Error, ReadCause, limits};

use super::candidate::{Attempts, Fit, Found, each};
use super::entry::is_number;
use super::table::Row;
use super::{
    Assumption, ReadingKind, ReadingProblem, TextFormat, cost_table, ends, estimates, matrix, maze, own, table,
};
use body::Body;
use sheet::Sheet;

pub fn read(text: &str) -> Attempts {
    let mut body = Body::of(text);
    let mut attempts = read_body(&body);
    // To the project's own reader, `A: B 2` is an edge from a vertex "A:".
    let has_lists = body.lines().iter().any(|line| neighbour_list::has_colon(line.text));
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
        _ if lines.iter().any(|line| line.text.len() > sheet::LONGEST_LINE) && !own::has_arrows(&text) => {
            return Err(ReadingProblem::too_large()).into();
        }
        [only] if is_number(only.text) && !only.text.contains(' ') => {
            return Err(ReadingProblem::LoneNumber { text: excerpt(only.text) }).into();
        }
        _ => {}
    }
    if lines.iter().take(3).any(|line| is_moving_ai_header(line.text)) {
        return own::map(&text, TextFormat::MovingAi).into();
    }
    // Two dashes are also the wall of a maze and the rule of a Markdown table.
    let is_edge = |line: &Line<'_>| {
        line.text.contains(['>', '→', '↔'])
            || !line.text.contains(['|', '+', '#'])
                && line.text.contains(char::is_alphanumeric)
                && line.text.contains("--")
    };
    if lines.iter().any(is_edge) && own::has_arrows(&text) {
        let mut attempts = Attempts::from(own::statements(&text));
        if attempts.candidates.is_empty() {
            attempts.add(neighbour_list::read(&lines));
        }
        return attempts;
    }
    if lines.iter().all(|line| neighbour_list::has_colon(line.text)) {
        let attempts = Attempts::from(neighbour_list::read(&lines));
        if !attempts.candidates.is_empty() || attempts.refusal.is_some() {
            return attempts;
        }
    }
    let mut attempts = contest::read(body.lines());
    if is_drawing(&lines) {
        attempts.add(letters(&text));
    }
    attempts.add(read_grid(body.lines()));
    if attempts.candidates.is_empty() {
        attempts.add(read_as_own(&text, &lines));
    }
    let fraction = Lines::of(&text).ok().and_then(|lines| doubtful_fraction(lines.sample()));
    attempts.assume(fraction.map(|note| Assumption::Note { note }).as_slice());
    attempts
}

/// The strings of a program's list, each a row of a map.
pub fn read_rows(lines: &[Line<'_>]) -> Attempts {
    let mut attempts = Attempts::default();
    if is_drawing(lines) {
        let rows: Vec<&str> = lines.iter().map(|line| line.raw).collect();
        attempts.add(letters(&rows.join("\n")));
    }
    attempts.add(read_grid(lines));
    attempts.refusal = attempts.refusal.filter(|_| is_drawing(lines) || has_digits(lines));
    attempts
}

/// Lines of symbols, of joined digits or of separated cells.
fn read_grid(lines: &[Line<'_>]) -> Attempts {
    let filled: Vec<Line<'_>> = lines.iter().copied().filter(|line| !line.text.is_empty()).collect();
    let sheet = match Sheet::of(&filled) {
        Ok(sheet) => sheet,
        Err(problem) => return Err(problem).into(),
    };
    let rows = sheet.rows();
    let is_one_column = table::width(&rows) == 1;
    let mut attempts = Attempts::default();
    if is_one_column && has_digits(&filled) {
        attempts.add(joined_digits(&rows));
    } else if is_one_column && filled.iter().any(|line| line.text.contains([';', ',', '"'])) {
        let cells: Vec<_> =
            rows.iter().map(|row| Line { number: row.line, text: row.cell(0), raw: row.cell(0) }).collect();
        attempts.add(maze::read_lines(&cells));
    } else {
        if !has_digits(&filled) && !filled.iter().any(|line| line.text.contains('\t')) {
            attempts.add(maze::read_lines(lines));
        }
        if !is_one_column && attempts.candidates.is_empty() {
            attempts.add(
                sheet.check_commas().map_or_else(|problem| Err(problem).into(), |()| table::read(&rows, sheet.origin)),
            );
        }
    }
    attempts
}

/// The project's own letters. Capitals among them may be marks, which the maze's converter offers.
fn letters(text: &str) -> Found {
    let has_capitals = text.contains(['S', 'F']) && text.contains(['.', '#']);
    each(own::map(text, TextFormat::Letters), |map| {
        map.assumptions.extend(has_capitals.then_some(Assumption::LettersAreTerrain));
    })
}

/// What only the project's own readers take, such as rows with different separators, and lists with dashes.
fn read_as_own(text: &str, lines: &[Line<'_>]) -> Attempts {
    let mut attempts = Attempts::from(neighbour_list::read(lines));
    if lines.iter().all(|line| line.text.len() <= sheet::LONGEST_LINE) {
        attempts.add(own::map(text, TextFormat::CostTable).or(Ok(Vec::new())));
        if !attempts.has(ReadingKind::Graph) {
            let is_statement = |line: &Line<'_>| line.text.contains("h(");
            attempts.add(
                own::edge_rows(text)
                    .or_else(|problem| if lines.iter().any(is_statement) { Err(problem) } else { Ok(Vec::new()) }),
            );
        }
    }
    attempts
}

/// `1291\n3118`: a digit a cell, or less likely a number a row.
fn joined_digits(rows: &[Row<'_>]) -> Attempts {
    if rows.iter().any(|row| row.cell(0).chars().nth(limits::MAP_SIDE as usize).is_some()) {
        return Err(Error::MapSize { limit: limits::MAP_SIDE }.into()).into();
    }
    let is_fraction = |row: &Row<'_>| row.cell(0).contains(['.', ',', '/']) && is_number(row.cell(0));
    let digits: Vec<Row<'_>> =
        rows.iter().map(|row| Row { line: row.line, cells: row.cell(0).split_inclusive(|_| true).collect() }).collect();
    let mut attempts = Attempts::default();
    if !rows.iter().all(is_fraction) {
        attempts.add(each(cost_table::read(&digits), |map| map.format = TextFormat::JoinedDigits));
        attempts.add(matrix::read(&digits, table::Origin::Spaced));
    }
    if !rows.iter().any(|row| row.cell(0).len() > 1 && row.cell(0).starts_with('0') && !is_fraction(row)) {
        attempts.add(each(cost_table::read(rows), |map| {
            map.fit = Fit::Unlikely;
            map.assumptions.push(Assumption::Note { note: ReadNote::OneColumn });
        }));
    }
    attempts
}

/// The symbols at the beginning of the first lines, without spaces and separators.
fn sample<'a>(lines: &'a [Line<'_>]) -> impl Iterator<Item = char> + Clone + 'a {
    let symbols = lines.iter().take(20).flat_map(|line| line.text.chars().take(200));
    symbols.filter(|&symbol| !symbol.is_whitespace() && !",;\"".contains(symbol))
}

fn has_digits(lines: &[Line<'_>]) -> bool {
    3 * sample(lines).filter(char::is_ascii_digit).count() > sample(lines).count()
}

/// Whether the project's own letters make up most of the text.
fn is_drawing(lines: &[Line<'_>]) -> bool {
    let letters = sample(lines).filter(|symbol| ".#fsrFSR…".contains(*symbol)).count();
    2 * letters > sample(lines).count() && !has_digits(lines)
}
