//! The tokens that Python, JavaScript, the C family and DOT have in common.

use logos::Logos;

/// Deeper nesting is refused, so that recursion cannot exhaust the stack.
pub const MOST_DEPTH: usize = 40;

#[derive(Logos, Clone, Copy, Debug, PartialEq)]
#[logos(skip r"[ \t\n\x0c\u{a0}\u{200b}\u{feff}]+")]
#[logos(skip(r"(#|//|```)[^\n]*", allow_greedy = true))]
#[logos(skip r"/\*([^*]|\*+[^*/])*\**/?")]
#[logos(subpattern letter = r"[A-Za-z_$]|[^\x00-\x7f\u{a0}\u{200b}\u{feff}“”‘’−]")]
pub enum Kind {
    #[regex(r"[\[({]")]
    Open,
    #[regex(r"[\])}]")]
    Close,
    #[token(",")]
    Comma,
    #[token(";")]
    Semicolon,
    #[regex(":|=>")]
    Colon,
    #[regex(":?=")]
    Equals,
    #[regex("-[->]")]
    Arrow,
    #[regex(r"[-−]?([0-9][0-9_]*\.?[0-9]*|\.[0-9]+)([eE][-+]?[0-9]+)?(/[0-9]+(\.[0-9]+)?)?[A-Za-z0-9]*")]
    Number,
    /// `10**9`, `1 << 30`.
    #[regex(r"10 ?\*\* ?(9|[1-9][0-9])|1 ?<< ?[3-6][0-9]")]
    Infinity,
    #[regex(r"(?&letter)((?&letter)|[0-9.]|::)*!?")]
    Word,
    #[regex(r#""([^"\\\n]|\\[^\n]|\\\n)*"|'([^'\\\n]|\\[^\n])*'|“[^”\n]*”|‘[^’\n]*’"#)]
    Quoted,
    #[regex(r#""""([^"]|"[^"]|""[^"])*"""|'''([^']|'[^']|''[^'])*'''|`[^`]+`"#)]
    LongQuoted,
    /// Any other sign, or a string that is not closed: taking it whole keeps the lexer from scanning a line twice.
    #[regex(r#""([^"\\\n]|\\[^\n]|\\\n)*|'([^'\\\n]|\\[^\n])*|“[^”\n]*|‘[^’\n]*"#)]
    #[regex("[=!<>]=")]
    Other,
}

#[derive(Clone, Copy)]
pub struct Token<'a> {
    pub kind: Kind,
    pub text: &'a str,
    pub start: usize,
    pub line: u32,
}

impl<'a> Token<'a> {
    /// The text without its quotes; escapes stay as they are.
    pub fn content(&self) -> &'a str {
        let quote = match self.kind {
            Kind::LongQuoted if !self.text.starts_with('`') => 3,
            Kind::Quoted | Kind::LongQuoted => self.text.chars().next().map_or(0, char::len_utf8),
            _ => 0,
        };
        &self.text[quote..self.text.len() - quote]
    }
}

pub fn tokens(text: &str) -> impl Iterator<Item = Token<'_>> {
    let (mut line, mut counted) = (1, 0);
    Kind::lexer(text).spanned().map(move |(kind, span)| {
        line += text[counted..span.start].bytes().filter(|&byte| byte == b'\n').count() as u32;
        counted = span.start;
        Token { kind: kind.unwrap_or(Kind::Other), start: span.start, text: &text[span], line }
    })
}

pub fn line_at(text: &str, offset: usize) -> u32 {
    text[..offset].matches('\n').count() as u32 + 1
}

/// A string's content with its escapes undone. One that gives no visible letter becomes a space.
pub fn unescape(content: &str) -> String {
    if !content.contains('\\') {
        return content.into();
    }
    // `\u` gives units of UTF-16, of which a letter may take two.
    let (mut symbols, mut units) = (content.chars(), Vec::new());
    while let Some(symbol) = symbols.next() {
        match if symbol == '\\' { symbols.next() } else { None } {
            Some('u') => units.extend(u16::from_str_radix(&symbols.by_ref().take(4).collect::<String>(), 16)),
            Some('\n') => {}
            Some('n' | 'r' | 't' | 'b' | 'f') => units.push(u16::from(b' ')),
            escaped => units.extend_from_slice(escaped.unwrap_or(symbol).encode_utf16(&mut [0; 2])),
        }
    }
    String::from_utf16_lossy(&units)
        .replace(|symbol: char| symbol.is_control() || symbol == char::REPLACEMENT_CHARACTER, " ")
}
