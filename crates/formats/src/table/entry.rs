//! What one cell of a table says.

use astar_core::Cost;

use crate::text::{is_infinity, is_one_of, number};

/// Programs write infinity as 1e9 or the largest integer.
const INFINITE: Cost = Cost::whole(1_000_000_000);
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
