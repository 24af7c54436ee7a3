//! A Python or JSON list of rows: `karta = [[1, 3], [0, 1]]`, `[".f", "#."]`, or what `print` makes of one.

use super::ReadCause;
use super::map_rows::MapRows;
use super::text::{Line, Lines, is_blank, is_letter, number, trim};
use crate::Error;

#[derive(Clone, Copy, PartialEq)]
enum Token<'a> {
    Open,
    Close,
    Comma,
    Quoted(&'a str),
    Bare(&'a str),
}

pub fn starts_here(line: &str) -> bool {
    let value = without_assignment(line);
    let content = value.trim_start_matches(|symbol| matches!(symbol, '[' | '(') || is_blank(symbol));
    value.is_empty() || value.starts_with("[[") || value.starts_with(['[', '(']) && !content.starts_with(is_letter)
}

/// Drops `karta =` and `np.array`.
fn without_assignment(line: &str) -> &str {
    let is_target = |target: &str| target.starts_with(|symbol| is_letter(symbol) || symbol == '_');
    let value = line.split_once('=').filter(|(target, _)| is_target(target)).map_or(line, |(_, value)| trim(value));
    value.find('(').filter(|&bracket| value[..bracket].ends_with("array")).map_or(value, |bracket| &value[bracket..])
}

pub fn read(mut lines: Lines<'_>, rows: &mut MapRows) -> Result<(), Error> {
    let Some(first) = lines.next() else { return Ok(()) };
    let mut tokens = Tokens { line: Line { text: without_assignment(first.text), ..first }, lines };
    let row_depth = tokens.clone().take_while(|&token| token == Token::Open).count();
    let mut after_first_list = tokens.clone().skip_while(|&token| token != Token::Close);
    let strings_are_rows = matches!(tokens.clone().nth(row_depth), Some(Token::Quoted(_)))
        && (row_depth == 1 || without_assignment(first.text).starts_with('('))
        && !after_first_list.any(|token| token == Token::Open);
    let (mut depth, mut previous) = (0, Token::Open);
    while let Some(token) = tokens.next() {
        let line = tokens.line.number;
        match token {
            Token::Open if depth < row_depth && (depth > 0 || rows.rows == 0 || row_depth == 1) => depth += 1,
            Token::Close if depth > 0 => {
                if depth == row_depth && !strings_are_rows {
                    rows.end_row(line)?;
                }
                depth -= 1;
            }
            Token::Comma if matches!(previous, Token::Comma | Token::Open) => {
                return Err(ReadCause::EmptyCell.at(line, ""));
            }
            Token::Comma => {}
            Token::Quoted(text) if depth == row_depth && strings_are_rows => {
                rows.push_letters(text, line)?;
                rows.end_row(line)?;
            }
            Token::Quoted(text) if depth == row_depth && number(text).is_none() => rows.push_letters(text, line)?,
            Token::Quoted(text) | Token::Bare(text)
                if depth == row_depth && !strings_are_rows && !text.starts_with(['"', '\'']) =>
            {
                rows.push_number(text, line)?;
            }
            Token::Quoted(text) | Token::Bare(text) => return Err(ReadCause::BrokenList.at(line, text)),
            Token::Open | Token::Close => return Err(ReadCause::BrokenList.at(line, "")),
        }
        previous = token;
    }
    if depth == 0 { Ok(()) } else { Err(ReadCause::BrokenList.at(tokens.line.number, "")) }
}

#[derive(Clone)]
struct Tokens<'a> {
    /// What is left of the current line.
    line: Line<'a>,
    lines: Lines<'a>,
}

impl<'a> Iterator for Tokens<'a> {
    type Item = Token<'a>;

    fn next(&mut self) -> Option<Token<'a>> {
        let mut text = trim(self.line.text);
        // A comment has words; `# . .` is a row that lacks its quotes.
        let is_comment = |text: &str| text.starts_with("# ") && text.contains(|c| is_letter(c) || c > '/');
        while text.is_empty() || text == ";" || is_comment(text) {
            self.line = self.lines.next()?;
            text = self.line.text;
        }
        let first = text.chars().next()?;
        let after = &text[first.len_utf8()..];
        let (token, rest) = match first {
            '[' | '(' => (Token::Open, after),
            ']' | ')' => (Token::Close, after),
            ',' => (Token::Comma, after),
            '"' | '\'' => {
                after.split_once(first).map_or((Token::Bare(text), ""), |(inside, rest)| (Token::Quoted(inside), rest))
            }
            _ => {
                let end = text.find(|symbol| is_blank(symbol) || "[](),".contains(symbol));
                let (word, rest) = text.split_at(end.unwrap_or(text.len()));
                (Token::Bare(word), rest)
            }
        };
        self.line.text = rest;
        Some(token)
    }
}
