//! Typed lists of nodes, with or without a number for each: `a, b`, `s → a → t`, `b: 3; c(4,5)`, `(3, b)`.

use astar_core::{Cost, NodeId, Space};
use serde::Serialize;
use tsify::Tsify;

use crate::AnySpace;

const EXCERPT_LENGTH: usize = 20;
const WORDS_FOR_NOTHING: [&str; 5] = ["", "пусто", "пуст", "пуста", "∅"];

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "camelCase")]
#[tsify(rename = "UnreadableList")]
pub enum Unreadable {
    /// The text from here on does not begin with a node.
    NoSuchNode {
        text: String,
    },
    NoNumber {
        node: NodeId,
    },
}

/// Vertices by name, or cells by number.
pub fn read_nodes(space: &AnySpace, text: &str) -> Result<Vec<NodeId>, Unreadable> {
    let mut reader = Reader::new(space, text);
    std::iter::from_fn(|| reader.has_more().then(|| reader.node())).collect()
}

/// Each node with its number, which follows it, or comes first as in Python's tuples.
pub fn read_entries(space: &AnySpace, text: &str) -> Result<Vec<(NodeId, Cost)>, Unreadable> {
    let mut reader = Reader::new(space, text);
    let entry = |reader: &mut Reader| {
        let leading = if reader.peek_node().is_none() { reader.number() } else { None };
        let node = reader.node()?;
        Ok((node, leading.or_else(|| reader.number()).ok_or(Unreadable::NoNumber { node })?))
    };
    std::iter::from_fn(|| reader.has_more().then(|| entry(&mut reader))).collect()
}

struct Reader<'a> {
    space: &'a AnySpace,
    rest: &'a str,
}

impl<'a> Reader<'a> {
    fn new(space: &'a AnySpace, text: &'a str) -> Reader<'a> {
        let is_nothing = WORDS_FOR_NOTHING.contains(&text.trim().to_lowercase().as_str());
        Reader { space, rest: if is_nothing { "" } else { text } }
    }

    fn has_more(&mut self) -> bool {
        while self.peek_node().is_none()
            && let Some(rest) = self.rest.strip_prefix(|symbol| is_punctuation(symbol) || is_dash(symbol))
        {
            self.rest = rest;
        }
        !self.rest.is_empty()
    }

    fn node(&mut self) -> Result<NodeId, Unreadable> {
        self.has_more();
        let word = || self.rest.chars().take_while(|&symbol| !is_punctuation(symbol)).take(EXCERPT_LENGTH).collect();
        let (node, length) = self.peek_node().ok_or_else(|| Unreadable::NoSuchNode { text: word() })?;
        self.rest = &self.rest[length..];
        Ok(node)
    }

    /// The node that the rest begins with, and the bytes that it takes.
    fn peek_node(&self) -> Option<(NodeId, usize)> {
        let AnySpace::Graph(space) = self.space else {
            let length = self.rest.find(|symbol: char| !symbol.is_ascii_digit()).unwrap_or(self.rest.len());
            let cell = self.rest[..length].parse().ok().filter(|&cell| (cell as usize) < self.space.node_count());
            return cell.map(|cell| (cell, length));
        };
        let matches = (0..).zip(space.graph().vertices()).filter_map(|(node, vertex)| {
            Some((spelling_of(&vertex.name, self.rest)?, self.rest.starts_with(&vertex.name), node))
        });
        let mut matches: Vec<(usize, bool, NodeId)> = matches.collect();
        matches.sort_unstable();
        // The longest name wins. Names that only look alike must be spelled exactly.
        let (length, is_exact, node) = matches.pop()?;
        (is_exact || matches.last().is_none_or(|other| other.0 < length)).then_some((node, length))
    }

    fn number(&mut self) -> Option<Cost> {
        let text = self.rest.trim_start_matches(is_punctuation);
        let named = text.strip_prefix(['f', 'g', 'h']).and_then(|rest| rest.trim_start().strip_prefix('='));
        let text = named.unwrap_or(text).trim_start();
        // A dash that touches the number and not the name is a minus; any other only separates them.
        let is_minus = text.len() < self.rest.len() && text.strip_prefix(['-', '−']).is_some_and(starts_with_digit);
        let digits = text.trim_start_matches(is_dash).trim_start();
        let after_whole = digits.trim_start_matches(|symbol: char| symbol.is_ascii_digit());
        let fraction = after_whole.strip_prefix(['.', ',']).filter(|rest| starts_with_digit(rest));
        let rest = fraction.unwrap_or(after_whole).trim_start_matches(|symbol: char| symbol.is_ascii_digit());
        let size = Cost::parse(&digits[..digits.len() - rest.len()])?;
        self.rest = rest;
        Some(if is_minus { Cost::ZERO - size } else { size })
    }
}

/// How many bytes at the start of `text` spell the name, if they do and the word ends there.
fn spelling_of(name: &str, text: &str) -> Option<usize> {
    let mut rest = text.chars();
    let is_same = name.chars().all(|letter| rest.next().is_some_and(|typed| folded(typed) == folded(letter)));
    let ends_in_digit = name.ends_with(|symbol: char| symbol.is_ascii_digit());
    let goes_on =
        rest.as_str().starts_with(|next: char| next.is_alphabetic() || (ends_in_digit && next.is_ascii_digit()));
    (is_same && !goes_on && !name.is_empty()).then(|| text.len() - rest.as_str().len())
}

/// Without case, and with Russian letters as the Latin ones that they look like: a phone's keyboard is often Russian.
fn folded(letter: char) -> char {
    let lower = letter.to_lowercase().next().unwrap_or(letter);
    let mut twins = "авеёкмнорстху".chars().zip("abeekmhopctxy".chars());
    twins.find(|&(russian, _)| russian == lower).map_or(lower, |(_, latin)| latin)
}

fn is_punctuation(symbol: char) -> bool {
    symbol.is_whitespace() || ",;.:=()[]{}'\"«»→>".contains(symbol)
}

fn is_dash(symbol: char) -> bool {
    "-−–—".contains(symbol)
}

fn starts_with_digit(text: &str) -> bool {
    text.starts_with(|symbol: char| symbol.is_ascii_digit())
}
