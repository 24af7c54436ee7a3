//! Tells a title or a table's header from a first statement with a typo. In doubt it is a statement: then the reader
//! names the fault, where a wrong skip would lose an edge in silence.

use super::statement::{END_WORDS, pieces, read_row, read_statement, row_cells};
use crate::columns;
use crate::text::{Cells, is_blank, is_letter, is_one_of, number, trim, without_quotes, words};

const LONGEST_TITLE: usize = 1000;
/// A line that begins with this many phrases of prose is prose.
const MOST_PHRASES: usize = 8;
const TITLE_WORDS: &[&str] =
    &["граф", "graph", "урок", "lesson", "пример", "example", "задача", "задание", "task", "вариант"];

/// Where from, to and weight stand, if this line is a table's header.
pub fn header_columns(line: &str, rest: &str) -> Option<[usize; 3]> {
    let [Some(first), Some(second), Some(third), None] = row_cells(line) else { return None };
    let names = [first, second, third].map(without_quotes);
    if let [Some(from), Some(to), Some(weight)] =
        [columns::FROM, columns::TO, columns::WEIGHT].map(|known| names.iter().position(|name| is_one_of(name, known)))
    {
        return Some([from, to, weight]);
    }
    let names_weight = is_one_of(names[2], columns::WEIGHT) || is_word(names[2]);
    let is_name = |name: &&str| name.starts_with(is_letter) && !mentions(rest, name);
    // Three words with spaces between them are left to be a title.
    let is_delimited = Cells::of(line).separator != ' ' || is_one_of(names[2], columns::WEIGHT);
    (names_weight && is_delimited && names.iter().all(is_name)).then_some([0, 1, 2])
}

pub fn is_title(line: &str, rest: &str, is_table: bool) -> bool {
    let line = without_quotes(line.trim_end_matches([';', ',']));
    if line.len() > LONGEST_TITLE || !words(line, is_gap).any(is_word) {
        return false;
    }
    if is_table && read_row(line, [0, 1, 2], 0).is_ok() {
        // «Мой граф 2» has the shape of an edge. It is a title if it reads as a phrase and names no vertex.
        let [Some(first), Some(second), Some(_), _] = row_cells(line) else { return false };
        let is_spaced = Cells::of(line).separator == ' ';
        return is_spaced && is_phrase(first, second) && !mentions(rest, first) && !mentions(rest, second);
    }
    if is_table && resembles_row(line, rest) {
        return false;
    }
    !line.contains(['>', '<', '=', '→', '←'])
        && !pieces(line).take(MOST_PHRASES).any(|piece| resembles_statement(piece, rest))
}

/// Cells, one of which names a vertex or tries to be a weight. Names may have any number of words.
fn resembles_row(line: &str, rest: &str) -> bool {
    let [Some(first), Some(second), third, _] = row_cells(line) else { return false };
    let is_vertex = |cell| number(cell).is_none() && has_cell(rest, without_quotes(cell));
    match Cells::of(line).separator {
        ' ' => false,
        '\t' | ';' if third.is_some_and(starts_with_digit) => true,
        _ => is_vertex(first) || is_vertex(second),
    }
}

fn has_cell(text: &str, cell: &str) -> bool {
    words(text, |symbol| "\r\n\t;,\"".contains(symbol)).any(|known| trim(known) == cell)
}

fn starts_with_digit(text: &str) -> bool {
    text.as_bytes().first().is_some_and(u8::is_ascii_digit)
}

fn resembles_statement(piece: &str, rest: &str) -> bool {
    if !matches!(read_statement(piece, 0), Ok(None)) {
        return true;
    }
    let all: Vec<&str> = words(piece, is_gap).collect();
    let Some(&first) = all.first() else { return false };
    if is_one_of(first, TITLE_WORDS) && !mentions(rest, first) {
        return false;
    }
    let is_vertex = |word: &&str| number(word).is_none() && mentions(rest, word);
    let ends_in_number = all.last().is_some_and(|word| number(word).is_some());
    let is_keyword = END_WORDS.into_iter().flatten().any(|known| is_slip_of(first, known));
    match all[..] {
        [_] => is_keyword || is_vertex(&first),
        [_, second, ..] if all.len() == 2 || all.len() == 3 && !ends_in_number => {
            is_keyword || is_vertex(&second) || is_vertex(&first) && !is_article(first)
        }
        [_, second, _] if number(second).is_none() && !is_phrase(first, second) => true,
        // A weight with its unit: `Дом Школа 5 мин`.
        [_, second, third, ..] if starts_with_digit(third) && is_vertex(&first) && is_vertex(&second) => true,
        _ => all.len() <= 4 && ends_in_number && (is_keyword || all.iter().any(is_vertex)),
    }
}

/// «Мой граф», "Test run": the beginning of a sentence, and not two names.
pub fn is_phrase(first: &str, second: &str) -> bool {
    let is_capital = |word: &str| word.starts_with(char::is_uppercase);
    [first, second].iter().any(|word| is_one_of(word, TITLE_WORDS))
        || is_capital(first) && is_word(second) && !is_capital(second)
}

/// "A graph" and «A* на графе» do not speak of a vertex A.
fn is_article(word: &str) -> bool {
    word == "A"
}

fn is_gap(symbol: char) -> bool {
    is_blank(symbol) || ";,\"-–—→↔>=@:()[]".contains(symbol)
}

fn is_word(text: &str) -> bool {
    words(text, |symbol| !is_letter(symbol)).any(|run| run.chars().nth(2).is_some())
}

/// Whether the text has the first word of `name`.
fn mentions(text: &str, name: &str) -> bool {
    words(name, is_gap).next().is_some_and(|name| words(text, is_gap).any(|word| word == name))
}

/// Whether `word` is `keyword` but for the order of its letters and for one of them.
fn is_slip_of(word: &str, keyword: &str) -> bool {
    let mut missing: Vec<char> = keyword.chars().collect();
    let mut extra = 0;
    for letter in word.to_lowercase().chars() {
        match missing.iter().position(|&known| known == letter) {
            Some(index) => _ = missing.swap_remove(index),
            None => extra += 1,
        }
    }
    missing.len() <= 1 && extra <= 1
}
