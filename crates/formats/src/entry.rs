//! What one cell of a table says.

use astar_core::unstable::read_parts::{given_number, is_one_of, number};
use astar_core::{Cost, Error, ReadCause};

/// Programs write infinity as 1e9 or the largest integer.
const INFINITE: Cost = Cost::whole(1_000_000_000);
const INFINITY_WORDS: &[&str] = &[
    "∞",
    "inf",
    "+inf",
    "infinity",
    "oo",
    "беск",
    "беск.",
    "maxsize",
    "maxint",
    "int_max",
    "max_value",
    "maxvalue",
    "positive_infinity",
    "0x3f3f3f3f",
    "none",
    "null",
    "nil",
    "nan",
    "нет",
];
const CROSSES: &[&str] = &["-", "–", "—", "−", "--", "x", "х", "×", "#"];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Entry {
    Number(Cost),
    Blank,
    /// No edge, or a wall: infinity, `None`, a dash, a cross.
    Nothing,
    /// An edge without a weight.
    Tick,
    Word,
}

impl Entry {
    pub const ZERO: Entry = Entry::Number(Cost::ZERO);
    pub const ONE: Entry = Entry::Number(Cost::whole(1));
    pub const MINUS_ONE: Entry = Entry::Number(Cost::whole(-1));

    pub fn of(text: &str) -> Entry {
        match number(text) {
            Some(value) if value >= INFINITE => Entry::Nothing,
            Some(value) => Entry::Number(value),
            None if text.is_empty() => Entry::Blank,
            None if is_one_of(text, &["true", "истина"]) => Entry::ONE,
            None if is_one_of(text, &["false", "ложь"]) => Entry::ZERO,
            None if is_one_of(text, CROSSES) || is_infinity(text) => Entry::Nothing,
            None if ["*", "+", "•", "✓", "★"].contains(&text) => Entry::Tick,
            None => Entry::Word,
        }
    }
}

/// Also after a module's name, as in `math.inf`.
pub fn is_infinity(text: &str) -> bool {
    is_one_of(text, INFINITY_WORDS)
        || text.rsplit_once(['.', ':']).is_some_and(|(_, name)| is_one_of(name, INFINITY_WORDS))
}

pub fn is_number(text: &str) -> bool {
    number(text).is_some()
}

pub fn whole_number(text: &str) -> Option<u32> {
    text.parse().ok()
}

/// A vertex's name that is not a number.
pub fn is_name(text: &str) -> bool {
    text.contains(char::is_alphabetic) && !is_number(text) && !is_infinity(text)
}

pub fn weight(text: &str, line: u32) -> Result<Cost, Error> {
    let weight = given_number(text, line)?;
    if weight < Cost::ZERO { Err(ReadCause::NegativeWeight.at(line, text)) } else { Ok(weight) }
}

/// The distinct symbols, in the order of first use; a sentence has room for only a few.
pub fn distinct<'a>(symbols: impl IntoIterator<Item = &'a str>) -> Vec<String> {
    let mut found: Vec<String> = Vec::new();
    for symbol in symbols {
        if found.len() < 6 && !found.iter().any(|known| known == symbol) {
            found.push(symbol.into());
        }
    }
    found
}
