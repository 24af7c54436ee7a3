//! The brackets of a program as a tree. It knows no language's grammar, so code around a literal does no harm.

use std::borrow::Cow;
use std::iter::Peekable;

use astar_core::limits;

use crate::found::ReadingProblem;
use crate::text::tokens::tokens;
use crate::text::tokens::{Kind, MOST_DEPTH, Token, unescape};

/// The cells of the largest map, its rows, and some code.
const MOST_VALUES: usize = (limits::MAP_SIDE as usize + 8).pow(2);
/// A list longer than this is neither a map's row nor a graph's edges.
const MOST_ITEMS: usize = 5 * limits::EDGES;

pub enum Value<'a> {
    Number(&'a str),
    Word(&'a str),
    Quoted(Cow<'a, str>),
    /// A sign, or with no text the gap between two commas.
    Other(&'a str),
    Group(Box<Group<'a>>),
    Pair(Box<Pair<'a>>),
    Call(Box<Call<'a>>),
}

pub struct Group<'a> {
    pub bracket: char,
    pub line: u32,
    pub items: Vec<Value<'a>>,
    pub has_semicolons: bool,
    /// The line where its closing bracket turned out to be missing or wrong.
    pub broken_at: Option<u32>,
}

/// `key: value` or `key = value`.
pub struct Pair<'a> {
    pub key: Value<'a>,
    pub value: Value<'a>,
    pub has_colon: bool,
    pub line: u32,
}

/// `name(…)` or `name[…][…]`.
pub struct Call<'a> {
    pub name: &'a str,
    pub groups: Vec<Group<'a>>,
}

impl<'a> Group<'a> {
    pub fn new(bracket: char, line: u32, items: Vec<Value<'a>>) -> Group<'a> {
        Group { bracket, line, items, has_semicolons: false, broken_at: None }
    }

    pub fn pairs(&self) -> impl Iterator<Item = &Pair<'a>> {
        self.items.iter().filter_map(Value::pair)
    }

    pub fn is_dict(&self) -> bool {
        self.items.first().and_then(Value::pair).is_some() && !self.has_semicolons
    }

    /// The value of the first key that passes the test.
    pub fn field(&self, is_key: impl Fn(&str) -> bool) -> Option<&Value<'a>> {
        self.pairs().find(|pair| pair.key.text().is_some_and(&is_key)).map(|pair| &pair.value)
    }

    pub fn check_closed(&self) -> Result<(), ReadingProblem> {
        self.broken_at.map_or(Ok(()), |line| Err(ReadingProblem::Brackets { line }))
    }
}

impl<'a> Value<'a> {
    /// A number, a word or a string, also inside `float("inf")` or `list("..#")`.
    pub fn text(&self) -> Option<&str> {
        match self {
            Value::Number(text) => {
                Some(text.trim_end_matches(|suffix| !text.starts_with("0x") && "fFdLlUu".contains(suffix)))
            }
            Value::Word(text) => Some(text),
            Value::Quoted(text) => Some(text),
            Value::Call(call) if ["float", "int", "list", "np.float64", "np.int64"].contains(&call.name) => {
                match &call.groups[0].items[..] {
                    [only] => only.text(),
                    _ => None,
                }
            }
            _ => None,
        }
    }

    /// A list or a dict, also inside `set([…])`, or as the arguments in `Edge("a", "b", 3)` and `dict(a=1)`.
    pub fn group(&self) -> Option<&Group<'a>> {
        match self {
            Value::Group(group) => Some(group),
            Value::Call(call) if self.text().is_none() => match &call.groups[..] {
                [arguments] if arguments.bracket == '(' => match &arguments.items[..] {
                    [Value::Group(only)] => Some(only),
                    _ => Some(arguments),
                },
                [list] if call.name.ends_with('!') => Some(list),
                _ => None,
            },
            _ => None,
        }
    }

    pub fn pair(&self) -> Option<&Pair<'a>> {
        if let Value::Pair(pair) = self { Some(pair) } else { None }
    }

    /// Enough of it to find it by in a message.
    pub fn hint(&self) -> String {
        match self {
            Value::Other(text) => (*text).into(),
            Value::Group(group) => {
                format!("{}{}…", group.bracket, group.items.first().map(Value::hint).unwrap_or_default())
            }
            Value::Pair(pair) => pair.key.hint(),
            Value::Call(call) => format!("{}{}…", call.name, call.groups[0].bracket),
            _ => self.text().unwrap_or_default().into(),
        }
    }
}

/// The whole text as one group.
pub fn parse(text: &str) -> Result<Group<'_>, ReadingProblem> {
    Parser { tokens: tokens(text).peekable(), line: 1, values: 0 }.group(None, 0)
}

struct Parser<Tokens: Iterator> {
    tokens: Peekable<Tokens>,
    line: u32,
    values: usize,
}

impl<'a, Tokens: Iterator<Item = Token<'a>>> Parser<Tokens> {
    /// Commas are optional, as NumPy prints none.
    fn group(&mut self, bracket: Option<char>, depth: usize) -> Result<Group<'a>, ReadingProblem> {
        let mut group = Group::new(bracket.unwrap_or(' '), self.line, Vec::new());
        let mut previous = Kind::Comma;
        while let Some(token) = self.tokens.next() {
            self.line = token.line;
            match token.kind {
                Kind::Close => {
                    let bracket = bracket.ok_or(ReadingProblem::Brackets { line: token.line })?;
                    let matches = matches!((bracket, token.text), ('[', "]") | ('(', ")") | ('{', "}"));
                    group.broken_at = (!matches).then_some(token.line);
                    group.items.shrink_to_fit();
                    return Ok(group);
                }
                Kind::Comma if previous == Kind::Comma => group.items.push(Value::Other("")),
                Kind::Comma => {}
                Kind::Semicolon => group.has_semicolons = true,
                _ => group.items.push(self.item(token, depth + 1)?),
            }
            if group.items.len() > MOST_ITEMS {
                return Err(ReadingProblem::too_large());
            }
            previous = token.kind;
        }
        group.broken_at = bracket.map(|_| self.line);
        Ok(group)
    }

    fn item(&mut self, first: Token<'a>, depth: usize) -> Result<Value<'a>, ReadingProblem> {
        self.values += 1;
        if self.values > MOST_VALUES {
            return Err(ReadingProblem::too_large());
        }
        if depth > MOST_DEPTH {
            return Err(ReadingProblem::TooDeep { line: first.line });
        }
        let key = self.term(first, depth)?;
        let Some(sign) = self.tokens.next_if(|next| matches!(next.kind, Kind::Colon | Kind::Equals)) else {
            return Ok(key);
        };
        let value = match self.tokens.next_if(|next| !matches!(next.kind, Kind::Close | Kind::Comma | Kind::Semicolon))
        {
            Some(token) => self.item(token, depth + 1)?,
            None => Value::Other(""),
        };
        Ok(Value::Pair(Box::new(Pair { key, value, has_colon: sign.kind == Kind::Colon, line: first.line })))
    }

    fn term(&mut self, token: Token<'a>, depth: usize) -> Result<Value<'a>, ReadingProblem> {
        self.line = token.line;
        Ok(match token.kind {
            Kind::Open => Value::Group(Box::new(self.group(token.text.chars().next(), depth)?)),
            Kind::Number => Value::Number(token.text),
            Kind::Infinity => Value::Word("inf"),
            Kind::Quoted if token.text.contains('\\') => Value::Quoted(unescape(token.content()).into()),
            Kind::Quoted | Kind::LongQuoted => Value::Quoted(token.content().into()),
            Kind::Word => self.word(token, depth)?,
            _ => Value::Other(token.text),
        })
    }

    /// A word, with the brackets that touch it and the subscripts that follow.
    fn word(&mut self, word: Token<'a>, depth: usize) -> Result<Value<'a>, ReadingProblem> {
        let mut groups: Vec<Group<'a>> = Vec::new();
        loop {
            let follows = |next: &Token<'_>| match groups.last() {
                None => next.start == word.start + word.text.len() && matches!(next.text, "(" | "["),
                Some(last) => {
                    last.bracket == '[' && next.text == "[" && next.line == self.line && !word.text.ends_with('!')
                }
            };
            let Some(open) = self.tokens.next_if(follows) else { break };
            groups.push(self.group(open.text.chars().next(), depth)?);
        }
        Ok(if groups.is_empty() {
            Value::Word(word.text)
        } else {
            Value::Call(Box::new(Call { name: word.text, groups }))
        })
    }
}
