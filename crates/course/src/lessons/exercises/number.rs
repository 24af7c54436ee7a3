//! A number as a student types it: «1,5», «3/2», «½», «2·7», «16 384», «0, 25», «10 клеток».

use astar_core::lowercase;
use astar_core::{Cost, Formula, FormulaError};

/// What the course counts and measures. The list is closed: «5 тысяч» and «2 с половиной» must not be read as 5 and 2,
/// nor «15 минут» as 15 where the task counts hours.
const UNITS: &str = "клетка клетки клеток клетку кл шаг шага шагов ход хода ходов раз раза вершина вершины вершин вершину \
    ребро ребра ребер раскрытие раскрытия раскрытий запись записи записей обмен обмена обменов единица единицы единиц ед \
    очко очка очков монета монеты монет час часа часов ч \
    километр километра километров км рубль рубля рублей руб р ₽";

/// The value of a formula that names no distance. A unit after it is passed over, never converted.
pub fn read_number(text: &str) -> Result<Cost, FormulaError> {
    match Formula::parse(&join_thousands(&join_decimals(without_unit(text)))) {
        Ok(formula) if formula.is_constant() => formula.value(0, 0),
        // The message for an unknown word would suggest the names of distances.
        Ok(_) | Err(FormulaError::UnknownName { .. }) => Err(FormulaError::BadNumber { text: text.trim().into() }),
        Err(error) => Err(error),
    }
}

pub(super) fn without_unit(text: &str) -> &str {
    let sentence = text.trim().trim_end_matches('.');
    let number = sentence.trim_end_matches(|symbol: char| symbol.is_alphabetic() || symbol == '₽');
    let word: String = sentence[number.len()..].chars().map(lowercase).collect();
    let is_unit = !number.is_empty() && UNITS.split_whitespace().any(|unit| unit == word);
    if is_unit { number } else { text }
}

/// Drops the space that a phone's keyboard puts after the comma in «0, 25». In brackets a comma may part two values,
/// as in «max(1, 2)», and is left alone.
pub fn join_decimals(text: &str) -> String {
    let mut joined = String::new();
    let mut depth = 0;
    for symbol in text.chars() {
        depth += i32::from(symbol == '(') - i32::from(symbol == ')');
        let before = joined.trim_end();
        if depth == 0 && symbol.is_ascii_digit() && matches!(before.as_bytes(), [.., b'0'..=b'9', b',' | b'.']) {
            joined.truncate(before.len());
        }
        joined.push(symbol);
    }
    joined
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
