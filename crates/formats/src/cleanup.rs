//! Removes from a pasted text what its editor added, and would otherwise become part of a name.

use std::borrow::Cow;

use crate::own::statement::has_arrow;
use crate::text::{
    counts_up, is_blank, is_name, is_number, trim, whole_number, with_line_feeds, without_invisibles, words,
};

const LONGEST_ITEM: usize = 1000;

/// Each line stays where it was.
pub fn clean(text: &str) -> String {
    let text = with_line_feeds(&without_invisibles(text));
    let is_short = |line: &str| line.len() <= LONGEST_ITEM;
    let counters: Vec<&str> =
        text.lines().take(100).filter(|line| is_short(line)).filter_map(counter).map(|(count, _)| count).collect();
    let is_counted = counters.len() > 1 && counts_up(counters.into_iter());
    let lines = text.split('\n').map(|line| match is_short(line) {
        true => turn_arrow(
            is_counted.then(|| counter(line)).flatten().map_or_else(|| without_marker(line), |(_, rest)| rest),
        ),
        false => line.into(),
    });
    lines.collect::<Vec<_>>().join("\n")
}

/// The number before an edge, in any dress: `1 A -> B`, `(1) A -> B`, `#1 A -> B`. It may also begin a name, unless the
/// lines count up.
fn counter(line: &str) -> Option<(&str, &str)> {
    let (first, rest) = trim(line).split_once(is_blank)?;
    let (count, rest) = (first.trim_matches(|symbol| "()[]#№:.".contains(symbol)), trim(rest));
    (whole_number(count).is_some() && rest.starts_with(char::is_alphanumeric) && has_arrow(rest))
        .then_some((count, rest))
}

/// `1. A -> B 5`, `а) A B 5`, `• A: B 5`. The rows of mazes and matrices begin with such signs too.
fn without_marker(line: &str) -> &str {
    let text = trim(line);
    let after_number =
        Some(text.trim_start_matches(|symbol: char| symbol.is_ascii_digit())).filter(|rest| *rest != text);
    let after_count = after_number.or_else(|| text.strip_prefix(char::is_lowercase));
    let is_item = |rest: &str| {
        let first = rest.split(|symbol| is_blank(symbol) || ";,".contains(symbol)).next().unwrap_or_default();
        let has_more = rest.len() > first.len()
            && rest.contains(|symbol: char| symbol.is_ascii_digit() || "-–—:".contains(symbol));
        rest.starts_with(|symbol: char| symbol.is_alphanumeric() || symbol == '"')
            && (has_arrow(rest) || is_name(first) && has_more)
    };
    let is_drawn = |rest: &str| words(rest, is_blank).all(|word| word.chars().nth(1).is_none());
    let counted =
        after_count.and_then(|rest| rest.strip_prefix(')')).or_else(|| text.strip_prefix(['•', '‣', '▪', '◦']));
    // «г. Тверь» has no marker.
    let is_lettered =
        |rest: &str| text.starts_with(|letter: char| letter.is_ascii()) && rest.starts_with(' ') && has_arrow(rest);
    let dotted = after_count.and_then(|rest| rest.strip_prefix('.'));
    let dotted =
        dotted.filter(|rest| !rest.starts_with(char::is_numeric) && (after_number.is_some() || is_lettered(rest)));
    let dashed = text.strip_prefix(['-', '–', '—', '*', '+', '·', '●', '>']).filter(|rest| {
        rest.starts_with(is_blank) || rest.starts_with(char::is_alphabetic) && has_arrow(rest) && !rest.contains('*')
    });
    let item = counted.map(trim).filter(|rest| is_item(rest) || rest.starts_with(char::is_numeric));
    item.or(dotted.map(trim).filter(|rest| is_item(rest)))
        .or(dashed.map(trim).filter(|rest| is_item(rest) && (!is_drawn(rest) || has_arrow(rest))))
        .unwrap_or(line)
}

/// `C <- B 3` is `B -> C 3`.
fn turn_arrow(line: &str) -> Cow<'_, str> {
    let turned = || {
        let (to, rest) = ["<--", "<-", "←"].iter().find_map(|arrow| line.split_once(arrow))?;
        let (from, amount) = trim(rest).rsplit_once(is_blank)?;
        let is_plain =
            |name: &str| name.contains(char::is_alphanumeric) && !name.contains(['<', '>', ';', ',', '(', '"']);
        (is_plain(to) && is_plain(from) && is_number(amount)).then(|| format!("{from} -> {} {amount}", trim(to)))
    };
    turned().map_or(line.into(), Cow::Owned)
}
