//! The statements of a graph's text, one at a time.

use astar_core::{Cost, Error, ReadCause};

use crate::text::{
    Cells, given_number, inside_quotes, is_between_digits, is_blank, is_letter, is_one_of, number, trim,
    undouble_quotes, unquoted, weight, without_quotes,
};

pub enum Statement {
    Edge {
        from: String,
        to: String,
        weight: Cost,
        both_ways: bool,
    },
    Estimate(String, Cost),
    Place(String, Cost, Cost),
    /// The start (0) or the goal (1).
    End(usize, String),
}

pub const END_WORDS: [&[&str]; 2] = [&["start", "старт"], &["goal", "цель", "финиш"]];

/// Shapes and emoji, which may name a vertex, come after the arrows and the signs of mathematics, which may not.
const FIRST_PICTURE: char = '\u{2500}';

/// Longer arrows first. The flag tells whether the edge goes both ways.
const ARROWS: [(&str, bool); 9] = [
    ("<->", true),
    ("-->", false),
    ("->", false),
    ("--", true),
    ("→", false),
    ("↔", true),
    ("–>", false),
    ("—>", false),
    ("−>", false),
];

/// What stands before and after the first arrow, and whether it goes both ways.
pub fn split_at_arrow(text: &str) -> Option<(&str, &str, bool)> {
    unquoted(text).filter(|&(_, symbol)| !symbol.is_alphanumeric()).find_map(|(index, _)| {
        let (before, rest) = text.split_at(index);
        ARROWS.iter().find_map(|&(arrow, both_ways)| Some((trim(before), trim(rest.strip_prefix(arrow)?), both_ways)))
    })
}

/// Cuts a line at `;` and at each comma that is neither in a number nor before a lone one, as in `a @ 120, 40`.
pub fn pieces(mut line: &str) -> impl Iterator<Item = &str> {
    let next = move || {
        let separates = |&(index, symbol): &(usize, char)| {
            let next_piece = || trim(line[index + 1..].split([';', ',']).next().unwrap_or_default());
            let precedes_number = || number(next_piece().trim_end_matches(')')).is_some();
            symbol == ';' || symbol == ',' && !is_between_digits(line, index) && !precedes_number()
        };
        let end = unquoted(line).find(separates).map_or(line.len(), |(index, _)| index);
        let piece = (!line.is_empty()).then(|| trim(&line[..end]));
        line = line.get(end + 1..).unwrap_or_default();
        piece
    };
    std::iter::from_fn(next).filter(|piece| !without_quotes(piece).is_empty())
}

/// Whether a name can stand in a statement without quotes. What a mistyped arrow leaves behind cannot.
pub fn is_bare_name(name: &str) -> bool {
    is_cell_name(name) && !name.contains(|symbol| is_blank(symbol) || symbol == '@')
}

/// Whether a name can stand in a table's cell without quotes.
fn is_cell_name(name: &str) -> bool {
    name.contains(|symbol: char| is_letter(symbol) || symbol.is_ascii_digit() || symbol >= FIRST_PICTURE)
        && !name.starts_with(['>', '-'])
        && !name.ends_with(['<', '-'])
        && !name.contains('"')
        && split_at_arrow(name).is_none()
}

fn name(text: &str, can_be_bare: fn(&str) -> bool) -> Option<String> {
    let name = match inside_quotes(text) {
        Some(inside) => undouble_quotes(trim(inside)),
        None => can_be_bare(text).then_some(text)?.into(),
    };
    // Names that decoding has mangled would merge into one vertex.
    (!name.is_empty() && !name.contains(char::REPLACEMENT_CHARACTER)).then_some(name)
}

/// Drops the sign that may introduce a value.
fn value(text: &str) -> &str {
    trim(trim(text).strip_prefix(['=', ':', ',']).unwrap_or(text))
}

/// `None` if the text has no statement's shape.
pub fn read_statement(text: &str, line: u32) -> Result<Option<Statement>, Error> {
    let unreadable = || ReadCause::Statement.at(line, text);
    let name = |text| name(trim(text), is_bare_name).ok_or_else(unreadable);
    if let Some((from, rest, both_ways)) = split_at_arrow(text) {
        let (to, amount) = split_target(rest);
        let (from, to) = (name(from)?, name(to)?);
        return match amount {
            "" => Err(ReadCause::MissingWeight.at(line, text)),
            _ if number(amount).is_none() && amount.contains(is_blank) => Err(unreadable()),
            _ => Ok(Some(Statement::Edge { from, to, weight: weight(amount, line)?, both_ways })),
        };
    }
    if let Some((index, _)) = unquoted(text).find(|&(_, symbol)| symbol == '@') {
        let mut coordinates = Cells::of(trim(&text[index + 1..]).trim_matches(['(', ')']));
        let [Some(x), Some(y), None] = [(); 3].map(|()| coordinates.next()) else { return Err(unreadable()) };
        return Ok(Some(Statement::Place(name(&text[..index])?, given_number(x, line)?, given_number(y, line)?)));
    }
    if let Some(call) = text.strip_prefix(['h', 'H']).and_then(|rest| trim(rest).strip_prefix('(')) {
        let (vertex, amount) =
            call.rsplit_once(')').filter(|(_, rest)| !value(rest).is_empty()).ok_or_else(unreadable)?;
        let vertex = self::name(trim(vertex), is_cell_name).ok_or_else(unreadable)?;
        return Ok(Some(Statement::Estimate(vertex, given_number(value(amount), line)?)));
    }
    let keyword_end = text.find(|symbol| is_blank(symbol) || matches!(symbol, '=' | ':' | ','));
    let (keyword, rest) = text.split_at(keyword_end.unwrap_or(text.len()));
    let Some(end) = END_WORDS.iter().position(|words| is_one_of(keyword, words)) else { return Ok(None) };
    // In `start =1+1` the sign belongs to the name.
    let keeps_sign = rest.starts_with(is_blank) && !trim(rest).contains(is_blank);
    Ok(name(if keeps_sign { rest } else { value(rest) }).ok().map(|vertex| Statement::End(end, vertex)))
}

/// The target and the weight in `a 1`, `a = 1`, `a=1` and `a: 1`.
fn split_target(text: &str) -> (&str, &str) {
    let gap = unquoted(text).find(|&(_, symbol)| is_blank(symbol));
    let sign = || unquoted(text).filter(|&(index, symbol)| index > 0 && matches!(symbol, '=' | ':')).last();
    let (target, rest) = text.split_at(gap.or_else(sign).map_or(text.len(), |(index, _)| index));
    (target.strip_suffix(['=', ':', ',']).unwrap_or(target), value(rest))
}

/// The first four cells of a table's row, after any empty ones.
pub fn row_cells(text: &str) -> [Option<&str>; 4] {
    let mut cells = Cells::of(text).skip_while(|cell| without_quotes(cell).is_empty());
    [(); 4].map(|()| cells.next())
}

/// A row whose from, to and weight stand in these columns; also `start;s`.
pub fn read_row(text: &str, columns: [usize; 3], line: u32) -> Result<Statement, Error> {
    let unreadable = || ReadCause::Statement.at(line, text);
    let name = |cell: &str| {
        let is_statement = cell.starts_with("h(") || cell.starts_with("H(");
        name(cell, is_cell_name).filter(|_| !is_statement).ok_or_else(unreadable)
    };
    match row_cells(text) {
        [Some(first), Some(second), Some(third), None] => {
            let [from, to, amount] = columns.map(|column| [first, second, third][column]);
            let (from, to) = (name(from)?, name(to)?);
            Ok(Statement::Edge { from, to, weight: weight(without_quotes(amount), line)?, both_ways: false })
        }
        [Some(first), Some(second), None, _] => {
            match END_WORDS.iter().position(|words| is_one_of(without_quotes(first), words)) {
                Some(end) => Ok(Statement::End(end, name(second)?)),
                None if Cells::of(text).separator == ' ' => Err(unreadable()),
                None => Err(ReadCause::MissingWeight.at(line, text)),
            }
        }
        _ => Err(unreadable()),
    }
}

/// Whether the line has an edge such as `s -> a`.
pub fn has_arrow(line: &str) -> bool {
    pieces(line).any(|piece| split_at_arrow(without_quotes(piece)).is_some())
}

pub fn is_comment(line: &str) -> bool {
    line.starts_with("# ") || line.starts_with("//")
}
