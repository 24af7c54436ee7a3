//! What every format shares: lines, letters and numbers.

use super::ReadCause;
use crate::{Cost, Error, limits};

/// A line that holds something, trimmed.
#[derive(Clone, Copy)]
pub struct Line<'a> {
    pub number: u32,
    pub text: &'a str,
    /// Before trimming: a spreadsheet's empty cells at the ends of a row are tabs.
    pub raw: &'a str,
}

/// The lines of a text, without the blank ones, a spreadsheet's empty rows and the fences of a chat's code block.
#[derive(Clone)]
pub struct Lines<'a> {
    pub rest: &'a str,
    number: u32,
}

/// A place among the lines that does not borrow their text.
#[derive(Clone, Copy)]
pub struct Bookmark {
    bytes_left: usize,
    number: u32,
}

impl<'a> Lines<'a> {
    /// Refuses a text that is too long or is not text.
    pub fn of(text: &'a str) -> Result<Lines<'a>, Error> {
        if text.len() > limits::TEXT_BYTES {
            return Err(ReadCause::TooLong.overall());
        }
        if text.bytes().any(|byte| byte < b' ' && !byte.is_ascii_whitespace()) {
            return Err(ReadCause::Binary.overall());
        }
        let mut lines = Lines { rest: text, number: 0 };
        // Excel's hint of the separator.
        if lines.peek().is_some_and(|line| line.text.starts_with("sep=") && line.text.len() <= 5) {
            lines.next();
        }
        Ok(lines)
    }

    /// The lines of the next mebibyte: enough to judge a text by, and quick to look through however long it is.
    pub fn sample(&self) -> Lines<'a> {
        let end = (0..=self.rest.len().min(1 << 20)).rfind(|&end| self.rest.is_char_boundary(end)).unwrap_or(0);
        Lines { rest: &self.rest[..end], number: self.number }
    }

    pub fn bookmark(&self) -> Bookmark {
        Bookmark { bytes_left: self.rest.len(), number: self.number }
    }

    pub fn resumed(text: &'a str, Bookmark { bytes_left, number }: Bookmark) -> Lines<'a> {
        Lines { rest: &text[text.len() - bytes_left..], number }
    }

    pub fn peek(&self) -> Option<Line<'a>> {
        self.clone().next()
    }
}

impl<'a> Iterator for Lines<'a> {
    type Item = Line<'a>;

    fn next(&mut self) -> Option<Line<'a>> {
        while !self.rest.is_empty() {
            let end = self.rest.bytes().position(|byte| byte == b'\n' || byte == b'\r').unwrap_or(self.rest.len());
            let (text, rest) = self.rest.split_at(end);
            self.rest = rest.get(1 + usize::from(rest.starts_with("\r\n"))..).unwrap_or_default();
            self.number += 1;
            let is_empty = text.chars().all(|symbol| is_blank(symbol) || matches!(symbol, ';' | ',' | '"'));
            if !is_empty && !text.starts_with("```") {
                return Some(Line { number: self.number, text: trim(text), raw: text });
            }
        }
        None
    }
}

pub fn is_blank(symbol: char) -> bool {
    symbol.is_whitespace() || matches!(symbol, '\u{feff}' | '\u{200b}')
}

pub fn trim(text: &str) -> &str {
    text.trim_matches(is_blank)
}

/// The runs of symbols between the gaps.
pub fn words(text: &str, is_gap: fn(char) -> bool) -> impl Iterator<Item = &str> + Clone {
    text.split(is_gap).filter(|word| !word.is_empty())
}

/// What a wrong encoding leaves of a letter counts too.
pub fn is_letter(symbol: char) -> bool {
    symbol.is_alphabetic() || symbol == char::REPLACEMENT_CHARACTER
}

/// Whether `word`, in any case, is in a list of lower-case words.
pub fn is_one_of(word: &str, list: &[&str]) -> bool {
    list.iter().any(|known| word.chars().flat_map(char::to_lowercase).eq(known.chars()))
}

/// A decimal with a point or a comma, a fraction, or thousands set apart by spaces.
pub fn number(text: &str) -> Option<Cost> {
    if text == "½" {
        return Some(Cost::from_millionths(500_000));
    }
    if let Some(number) = Cost::parse(text) {
        return (!text.starts_with(',') && !text.ends_with(',')).then_some(number);
    }
    if let Some((above, below)) = text.split_once('/') {
        let below = Cost::parse(below).filter(|&below| below > Cost::ZERO)?;
        return Some(Cost::from_f64(Cost::parse(above)?.to_f64() / below.to_f64()));
    }
    let is_thousand = |group: &str| group.bytes().take_while(u8::is_ascii_digit).count() == 3;
    let groups = words(text, is_blank);
    groups.clone().skip(1).all(is_thousand).then(|| Cost::parse(&groups.collect::<String>()))?
}

/// A number within the limit on what a user gives.
pub fn given_number(text: &str, line: u32) -> Result<Cost, Error> {
    match number(text) {
        Some(number) if number.is_within_given_limit() => Ok(number),
        Some(_) => Err(ReadCause::HugeNumber.at(line, text)),
        None => Err(ReadCause::NotANumber.at(line, text)),
    }
}
