//! Typed lists of nodes, with or without a number for each: `a, b`, `s → a → t`, «АВДЕ», `b: 3; c(4,5)`, `(3, b)`.

use std::collections::HashMap;

use astar_core::{Cost, Graph, NodeId, Space};
use serde::Serialize;
use tsify::Tsify;

use super::number::{is_among, is_blank, is_unit, read_number};
use crate::AnySpace;

const EXCERPT_LENGTH: usize = 20;
const WORDS_FOR_NOTHING: &str = "пусто пуст пуста ∅";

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
    /// Cells are given by row and column where only their numbers will do.
    Pairs,
}

/// A node, or the text that names none.
pub(super) type Stop = Result<NodeId, String>;

/// Vertices by name, or cells by number.
pub fn read_nodes(space: &AnySpace, text: &str) -> Result<Vec<NodeId>, Unreadable> {
    if matches!(space, AnySpace::Map(_)) && are_pairs(text.split([')', ']', '}'])) {
        return Err(Unreadable::Pairs);
    }
    all_found(Names::of(space).stops(text))
}

/// A list as a reply has it.
pub fn spell_nodes(space: &AnySpace, nodes: &[NodeId]) -> String {
    nodes.iter().map(|&node| space.name(node)).collect::<Vec<_>>().join(", ")
}

pub(super) fn all_found(stops: Vec<Stop>) -> Result<Vec<NodeId>, Unreadable> {
    stops.into_iter().collect::<Result<_, _>>().map_err(|text| Unreadable::NoSuchNode { text })
}

/// Whether several of these pieces have numbers, and each of those has two.
pub(super) fn are_pairs<'a>(pieces: impl Iterator<Item = &'a str>) -> bool {
    let numbers = |piece: &str| piece.split(|symbol: char| !symbol.is_ascii_digit()).filter(|n| !n.is_empty()).count();
    let sizes: Vec<usize> = pieces.map(numbers).filter(|&size| size > 0).collect();
    sizes.len() > 1 && sizes.iter().all(|&size| size == 2)
}

/// Each node with its number, which follows it, or comes first as in Python's tuples.
pub(super) fn read_entries(space: &AnySpace, text: &str) -> Result<Vec<(NodeId, Cost)>, Unreadable> {
    let names = Names::of(space);
    let mut reader = Reader::new(&names, text);
    let entry = |reader: &mut Reader| {
        let leading = if names.at_start_of(reader.rest).is_none() { reader.number() } else { None };
        reader.has_more();
        let node = reader.node().map_err(|word| Unreadable::NoSuchNode { text: excerpt(word) })?;
        Ok((node, leading.or_else(|| reader.number()).ok_or(Unreadable::NoNumber { node })?))
    };
    std::iter::from_fn(|| reader.has_more().then(|| entry(&mut reader))).collect()
}

/// What the nodes of a space are called.
pub(super) enum Names<'a> {
    Cells { count: usize },
    Vertices { graph: &'a Graph, by_folded: HashMap<String, Vec<NodeId>>, longest: usize },
}

impl<'a> Names<'a> {
    pub(super) fn of(space: &'a AnySpace) -> Names<'a> {
        let AnySpace::Graph(space) = space else { return Names::Cells { count: space.node_count() } };
        let (graph, mut by_folded, mut longest) = (space.graph(), HashMap::<_, Vec<_>>::new(), 0);
        for (node, vertex) in (0..).zip(graph.vertices()) {
            by_folded.entry(vertex.name.chars().map(folded).collect()).or_default().push(node);
            longest = vertex.name.chars().count().max(longest);
        }
        Names::Vertices { graph, by_folded, longest }
    }

    /// Every word of the list. Names of one letter may be written together.
    pub(super) fn stops(&self, text: &str) -> Vec<Stop> {
        let (mut reader, mut stops) = (Reader::new(self, text), Vec::new());
        while reader.has_more() {
            match reader.node() {
                Ok(node) => stops.push(Ok(node)),
                Err(word) => stops.extend(self.letters(word).unwrap_or_else(|| vec![Err(excerpt(word))])),
            }
        }
        stops
    }

    fn letters(&self, word: &str) -> Option<Vec<Stop>> {
        let letter = |letter: &str| self.at_start_of(letter).filter(|_| letter.starts_with(char::is_alphabetic));
        word.split_inclusive(|_| true).map(|text| Some(Ok(letter(text)?.0))).collect()
    }

    /// The node that the text begins with, and the bytes that it takes. The longest name wins, and names that only look
    /// alike must be spelled exactly.
    fn at_start_of(&self, text: &str) -> Option<(NodeId, usize)> {
        let (graph, by_folded, longest) = match self {
            Names::Vertices { graph, by_folded, longest } => (graph, by_folded, *longest),
            Names::Cells { count } => {
                let length = text.find(|symbol: char| !symbol.is_ascii_digit()).unwrap_or(text.len());
                return text[..length].parse().ok().filter(|&cell| (cell as usize) < *count).map(|cell| (cell, length));
            }
        };
        let (mut name, mut found) = (String::new(), None);
        for (at, letter) in text.char_indices().take(longest) {
            name.push(folded(letter));
            let end = at + letter.len_utf8();
            let goes_on = |next: char| next.is_alphabetic() || letter.is_ascii_digit() && next.is_ascii_digit();
            if !text[end..].starts_with(goes_on) {
                found = by_folded.get(&name).map(|alike| (alike, end)).or(found);
            }
        }
        let (alike, end) = found?;
        let is_meant = |&&node: &&NodeId| alike.len() == 1 || graph.vertices()[node as usize].name == text[..end];
        alike.iter().find(is_meant).map(|&node| (node, end))
    }
}

struct Reader<'a> {
    names: &'a Names<'a>,
    rest: &'a str,
}

impl<'a> Reader<'a> {
    fn new(names: &'a Names<'a>, text: &'a str) -> Reader<'a> {
        Reader { names, rest: if is_among(text.trim(), WORDS_FOR_NOTHING) { "" } else { text } }
    }

    fn has_more(&mut self) -> bool {
        while self.names.at_start_of(self.rest).is_none()
            && let Some(rest) = self.rest.strip_prefix(is_gap)
        {
            self.rest = rest;
        }
        !self.rest.is_empty()
    }

    /// Takes a node, or else the word that is none.
    fn node(&mut self) -> Result<NodeId, &'a str> {
        let found = self.names.at_start_of(self.rest);
        let length = found.map_or_else(|| self.rest.find(is_gap).unwrap_or(self.rest.len()), |(_, length)| length);
        let word;
        (word, self.rest) = self.rest.split_at(length);
        found.map(|(node, _)| node).ok_or(word)
    }

    /// Finds where the number ends. [`read_number`] says what it is.
    fn number(&mut self) -> Option<Cost> {
        let text = self.rest.trim_start_matches(is_punctuation);
        let named = text.strip_prefix(['f', 'g', 'h']).and_then(|rest| rest.trim_start().strip_prefix('='));
        let text = named.unwrap_or(text).trim_start();
        // A dash that touches the number and not the name is a minus; any other only separates them.
        let is_minus = text.len() < self.rest.len() && text.strip_prefix(['-', '−']).is_some_and(starts_with_digit);
        let digits = text.trim_start_matches(is_dash).trim_start();
        let mut rest = after_digits(digits)?;
        while let Some(next) = rest.trim_start().strip_prefix(['+', '*', '·', '×', '/', '=']).and_then(after_digits) {
            rest = next;
        }
        let number =
            read_number(if is_minus { &text[..text.len() - rest.len()] } else { &digits[..digits.len() - rest.len()] });
        let (word, after) = rest.trim_start().split_once(is_gap).unwrap_or((rest.trim_start(), ""));
        // A unit of one letter is as likely a mistyped vertex.
        let has_unit = is_unit(word) && word.chars().count() > 1 && self.names.at_start_of(word).is_none();
        self.rest = if has_unit { after } else { rest };
        number.ok()
    }
}

/// What follows the decimal that the text begins with.
fn after_digits(text: &str) -> Option<&str> {
    let is_digit = |symbol: char| symbol.is_ascii_digit();
    let after_whole = Some(text.trim_start()).filter(|text| starts_with_digit(text))?.trim_start_matches(is_digit);
    let fraction = after_whole.strip_prefix(['.', ',']).filter(|rest| starts_with_digit(rest));
    Some(fraction.unwrap_or(after_whole).trim_start_matches(is_digit))
}

fn excerpt(word: &str) -> String {
    word.chars().take(EXCERPT_LENGTH).collect()
}

/// Without case, and with Russian letters as the Latin ones that they look like: a phone's keyboard is often Russian.
fn folded(letter: char) -> char {
    let lower = letter.to_lowercase().next().unwrap_or(letter);
    let mut twins = "авеёкмнорстху\u{a0}".chars().zip("abeekmhopctxy ".chars());
    twins.find(|&(russian, _)| russian == lower).map_or(lower, |(_, latin)| latin)
}

fn is_gap(symbol: char) -> bool {
    is_punctuation(symbol) || is_dash(symbol)
}

fn is_punctuation(symbol: char) -> bool {
    is_blank(symbol) || ",;.:=()[]{}'\"«»→>".contains(symbol)
}

fn is_dash(symbol: char) -> bool {
    "-−–—".contains(symbol)
}

fn starts_with_digit(text: &str) -> bool {
    text.starts_with(|symbol: char| symbol.is_ascii_digit())
}
