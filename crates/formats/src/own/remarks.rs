//! Carries a graph's title and comments over to its rewritten text.

use std::collections::HashMap;

use super::graph::read_graph;
use super::statement::{Statement, is_comment, pieces, read_row, read_statement};
use crate::found::ReadNote;
use crate::text::Lines;

/// A comment stays above its statement, or goes to the top if that is gone. The title becomes a comment, which no new
/// vertex can turn into a statement.
pub fn keep_remarks(old: &str, rewritten: &str) -> String {
    let mut statements: Vec<String> = rewritten.split('\n').map(String::from).collect();
    let numbered = statements.iter().enumerate();
    let places: HashMap<String, usize> = numbered.filter_map(|(index, line)| Some((subject(line)?, index))).collect();
    let is_title = |note: &ReadNote| matches!(note, ReadNote::Title { .. });
    let has_title = read_graph(old).is_ok_and(|read| read.notes.iter().any(is_title));
    let (mut head, mut remarks, mut is_at_top) = (String::new(), String::new(), true);
    for (index, line) in Lines::of(old).into_iter().flatten().enumerate() {
        if is_comment(line.text) {
            remarks += &format!("{}\n", line.text);
        } else if has_title && index == 0 {
            remarks += &format!("# {}\n", line.text);
        } else {
            match subject(line.text).and_then(|subject| places.get(&subject)).filter(|_| !is_at_top) {
                Some(&place) => statements[place].insert_str(0, &remarks),
                None => head += &remarks,
            }
            remarks.clear();
            is_at_top = false;
        }
    }
    head + &statements.join("\n") + &remarks
}

/// What a line's first statement speaks of, whatever value it gives.
fn subject(line: &str) -> Option<String> {
    let first = read_statement(pieces(line).next()?, 0).ok().flatten();
    Some(match first.or_else(|| read_row(line, [0, 1, 2], 0).ok())? {
        Statement::Edge { from, to, .. } => format!("edge {from}\n{to}"),
        Statement::Estimate(name, _) | Statement::Place(name, ..) => format!("vertex {name}"),
        Statement::End(end, _) => format!("end {end}"),
    })
}
