//! The lines of a text.

use astar_core::{Error, ReadCause, limits};

use super::letters::{is_blank, trim};

#[derive(Clone, Copy)]
pub struct Line<'a> {
    pub number: u32,
    /// Trimmed.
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

    /// The very next line. One that holds nothing has an empty `text`, and its spaces or separators in `raw`.
    pub fn next_or_empty(&mut self) -> Option<Line<'a>> {
        if self.rest.is_empty() {
            return None;
        }
        let end = self.rest.bytes().position(|byte| byte == b'\n' || byte == b'\r').unwrap_or(self.rest.len());
        let (raw, rest) = self.rest.split_at(end);
        self.rest = rest.get(1 + usize::from(rest.starts_with("\r\n"))..).unwrap_or_default();
        self.number += 1;
        let raw = if raw.starts_with("```") { "" } else { raw };
        let is_empty = raw.chars().all(|symbol| is_blank(symbol) || matches!(symbol, ';' | ',' | '"'));
        Some(Line { number: self.number, text: if is_empty { "" } else { trim(raw) }, raw })
    }
}

impl<'a> Iterator for Lines<'a> {
    type Item = Line<'a>;

    fn next(&mut self) -> Option<Line<'a>> {
        std::iter::from_fn(|| self.next_or_empty()).find(|line| !line.text.is_empty())
    }
}

pub fn with_line_feeds(text: &str) -> String {
    text.replace("\r\n", "\n").replace('\r', "\n")
}
