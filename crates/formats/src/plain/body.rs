//! Sets aside what surrounds the data: comments, titles, and lines that name the start and the goal.

use astar_core::unstable::read_parts::{
    Line, excerpt, has_arrow, is_blank, is_graph_title, is_map_title, is_moving_ai_header, separator_in, trim, words,
};

use astar_core::{Graph, limits};

use crate::ends::{NamedEnd, NamedEnds, Place, end_called};
use crate::entry::whole_number;
use crate::estimates::Estimate;
use crate::table::Row;
use crate::{Assumption, column_names};

const MOST_TITLES: usize = 3;
/// No comment, title or naming of the ends is longer.
const LONGEST_REMARK: usize = 1000;

pub struct Body<'a> {
    /// The data's lines. Those of spaces alone are kept, with an empty `text`, since a maze may have such a row.
    lines: Vec<Line<'a>>,
    pub skipped: Vec<Assumption>,
    pub ends: NamedEnds,
}

impl<'a> Body<'a> {
    pub fn of(text: &'a str) -> Body<'a> {
        let mut body = Body { lines: Vec::new(), skipped: Vec::new(), ends: [None, None] };
        for (number, raw) in (1..).zip(text.lines()) {
            let line = Line { number, text: trim(raw), raw };
            let is_remark = line.text.len() <= LONGEST_REMARK && (is_comment(line.text) || body.take_ends(line));
            if !is_remark && !is_filler(line) {
                body.lines.push(line);
            }
        }
        while body.skipped.len() < MOST_TITLES && body.take_title() {}
        let first = body.lines.iter().position(|line| !line.text.is_empty()).unwrap_or(body.lines.len());
        body.lines.drain(..first);
        while body.lines.pop_if(|line| line.text.is_empty()).is_some() {}
        body
    }

    pub fn lines(&self) -> &[Line<'a>] {
        &self.lines
    }

    pub fn filled_lines(&self) -> Vec<Line<'a>> {
        self.lines.iter().copied().filter(|line| !line.text.is_empty()).collect()
    }

    /// The data alone, with each line where it was, so that a refusal names the right one.
    pub fn text(&self) -> String {
        let (mut text, mut number) = (String::new(), 1);
        for line in &self.lines {
            text.extend((number..line.number).map(|_| '\n'));
            text.push_str(line.raw);
            number = line.number;
        }
        text
    }

    /// Removes the lines that are nothing but statements such as `h(a) = 4`.
    pub fn take_estimates(&mut self) -> Vec<Estimate> {
        let mut estimates = Vec::new();
        self.lines.retain(|line| {
            let may_be =
                line.text.starts_with("h(") && line.text.len() <= LONGEST_REMARK && estimates.len() < limits::VERTICES;
            let graph = may_be.then(|| Graph::parse(line.text).ok()).flatten().filter(|graph| graph.edges().is_empty());
            estimates.extend(graph.iter().flat_map(Graph::vertices).map(|vertex| (vertex.name.clone(), vertex.h)));
            graph.is_none()
        });
        estimates
    }

    fn take_title(&mut self) -> bool {
        let mut filled = self.lines.iter().filter(|line| !line.text.is_empty());
        let (Some(first), Some(second)) = (filled.next(), filled.clone().next()) else { return false };
        let rest: Vec<&str> =
            filled.take(200).map(|line| line.text).filter(|text| text.len() <= LONGEST_REMARK).collect();
        let rest = rest.join("\n");
        let next = &second.text.chars().take(LONGEST_REMARK).collect::<String>();
        let is_title = first.text.len() <= LONGEST_REMARK
            && !is_moving_ai_header(first.text)
            && !is_header(first.text, next)
            && is_map_title(first.text, next)
            && (is_merged_heading(first) || is_graph_title(first.text, &rest, !has_arrow(next)));
        if is_title {
            let number = first.number;
            self.skipped.push(Assumption::Skipped { text: excerpt(first.text.trim_matches([';', ',', '"'])) });
            self.lines.retain(|line| line.number != number);
        }
        is_title
    }

    /// `start A`, `goal = (4, 5)`, «Старт 5, цель 17».
    fn take_ends(&mut self, line: Line<'_>) -> bool {
        let is_gap = |symbol| is_blank(symbol) || ",;:=()\"".contains(symbol);
        let all: Vec<&str> = words(line.text, is_gap).collect();
        let mut found = Vec::new();
        for phrase in all.chunk_by(|_, next| end_called(next).is_none()) {
            let place = match phrase[1..] {
                [name] => Place::Name(name.into()),
                // Without a sign, `start 1 2` is an edge.
                [first, second] if line.text.contains(['(', '=']) => {
                    match (whole_number(first), whole_number(second)) {
                        (Some(first), Some(second)) => Place::Pair { first, second, counted_from: 0 },
                        _ => return false,
                    }
                }
                _ => return false,
            };
            let Some(end) = end_called(phrase[0]).filter(|&end| self.ends[end].is_none()) else { return false };
            found.push((end, NamedEnd { line: line.number, place }));
        }
        let has_ends = !found.is_empty();
        for (end, named) in found {
            self.ends[end] = Some(named);
        }
        has_ends
    }
}

/// An empty line, a spreadsheet's empty row or hint of its separator, or the fence of a chat's code block.
fn is_filler(line: Line<'_>) -> bool {
    let is_empty_row = line.raw.contains(['\t', ';', ',', '"'])
        && line.raw.chars().all(|symbol| is_blank(symbol) || ";,\"".contains(symbol));
    line.raw.is_empty()
        || is_empty_row
        || line.text.starts_with("```")
        || line.text.starts_with("sep=") && line.text.len() <= 5
}

/// A row of a maze may begin with `#` or `%` too, but it has no words.
fn is_comment(line: &str) -> bool {
    let line = line.trim_start_matches('"');
    let Some(rest) = line.strip_prefix(['#', '%']).filter(|rest| !rest.starts_with([';', ',', '\t'])) else {
        return line.starts_with("//");
    };
    let is_word = |word: &str| {
        word.chars().filter(|letter| letter.is_lowercase() && !"fsrxo".contains(*letter)).count() >= 2
            || word.chars().count() >= 4 && !word.contains(['f', 's', 'r', 'x', 'o', 'X', 'F', 'S'])
    };
    words(rest, |symbol| !symbol.is_alphabetic()).any(is_word)
        || has_arrow(rest) && rest.contains(char::is_alphanumeric) && rest.starts_with(' ')
}

/// A phrase that stands alone in the middle of a sheet's row, as «Номер пункта» does above an exam's table.
fn is_merged_heading(line: &Line<'_>) -> bool {
    let is_gap = |symbol| symbol == ';' || symbol == '\t';
    line.raw.starts_with(is_gap) && words(line.text, is_gap).count() == 1 && line.text.contains(' ')
}

/// Whether the line names a table's columns.
fn is_header(line: &str, next: &str) -> bool {
    let separator = if line.contains('|') { Some('|') } else { separator_in(line) };
    let Some(separator) = separator else { return false };
    let cells: Vec<&str> =
        line.split(separator).map(|cell| trim(cell).trim_matches('"')).filter(|cell| !cell.is_empty()).collect();
    let below = next.split(separator).filter(|cell| !trim(cell).is_empty()).count();
    match separator {
        ' ' => cells.len() == below && column_names::is_header(&Row { line: 0, cells }),
        ',' if line.contains(", ") && !next.contains(", ") => cells.len() >= below && below > 2,
        _ => cells.len() > 1 && cells.len() + 1 >= below && (below > 1 || next.contains(separator)),
    }
}
