//! A number as a student types it: «1,5», «3/2», «½», «2·7», «16 384».

use astar_core::{Cost, Formula, FormulaError};

/// The value of a formula that names no distance.
pub fn read_number(text: &str) -> Result<Cost, FormulaError> {
    match Formula::parse(&join_thousands(text)) {
        Ok(formula) if formula.is_constant() => formula.value(0, 0),
        // The message for an unknown word would suggest the names of distances.
        Ok(_) | Err(FormulaError::UnknownName { .. }) => Err(FormulaError::BadNumber { text: text.trim().into() }),
        Err(error) => Err(error),
    }
}

/// Drops each space that stands between a digit and a group of exactly three digits.
fn join_thousands(text: &str) -> String {
    let symbols: Vec<char> = text.chars().collect();
    let is_separator = |index: usize| {
        let group = symbols[index + 1..].iter().take(4).take_while(|symbol| symbol.is_ascii_digit()).count();
        symbols[index].is_whitespace() && index > 0 && symbols[index - 1].is_ascii_digit() && group == 3
    };
    (0..symbols.len()).filter(|&index| !is_separator(index)).map(|index| symbols[index]).collect()
}
