//! A number as a student types it: «1,5», «3/2», «½», «2·7», «16 384», «0, 25», «11 минут», «g = 0 + 7 = 7».

use astar_core::{Cost, Formula, FormulaError, limits};

/// What the course counts and measures. The list is closed: «5 тысяч» and «2 с половиной» must not be read as 5 and 2.
const UNITS: &str = "клетка клетки клеток клетку кл шаг шага шагов ход хода ходов раз раза вершина вершины вершин вершину \
    ребро ребра ребер рёбер раскрытие раскрытия раскрытий запись записи записей обмен обмена обменов \
    единица единицы единиц ед очко очка очков монета монеты монет час часа часов ч \
    километр километра километров км метр метра метров м км/ч рубль рубля рублей руб р ₽";
const SHORT_TIMES: &str = "минута минуты минут минуту мин секунда секунды секунд секунду сек с";
const INFINITY: &str = "∞ +∞ inf +inf infinity oo беск бесконечность бесконечности";
/// A longer literal would not fit a cost.
const LONGEST_WHOLE_PART: usize = 12;

/// The value of a formula that names no distance, or of the last part of a chain of equalities. A unit after it is
/// passed over, never converted.
pub fn read_number(text: &str) -> Result<Cost, FormulaError> {
    let bare = join_thousands(&join_decimals(without_unit(without_name(text))));
    if let Some(number) = read_digits(bare.trim()) {
        return Ok(number);
    }
    match Formula::parse(&bare) {
        Ok(formula) if formula.is_constant() => formula.value(0, 0),
        // The message for an unknown word would suggest the names of distances.
        Ok(_) | Err(FormulaError::UnknownName { .. }) => Err(not_a_number(text)),
        Err(error) => Err(error),
    }
}

/// The same for a task that computes with her number, and so needs it no larger than a given one.
pub fn read_given_number(text: &str) -> Result<Cost, FormulaError> {
    within_limit(read_number(text)?)
}

/// A number without arithmetic, where signs may as well part the cells of a path.
pub fn read_plain_number(text: &str) -> Option<Cost> {
    let bare = without_unit(without_name(text)).trim();
    let is_plain = bare.chars().all(|symbol| symbol.is_numeric() || ".,/".contains(symbol) || is_blank(symbol));
    // In a list, «0, 1» is two numbers.
    (is_plain && !bare.contains(", ") && bare.matches('/').count() < 2).then(|| read_number(bare).ok())?
}

/// Digits with at most one decimal sign. Unlike a formula's numbers, they may be as large as a path's cost.
fn read_digits(text: &str) -> Option<Cost> {
    let (whole, fraction) = text.split_once(['.', ',']).unwrap_or((text, "0"));
    let are_digits = |part: &str| !part.is_empty() && part.bytes().all(|byte| byte.is_ascii_digit());
    (are_digits(whole) && are_digits(fraction) && whole.len() <= LONGEST_WHOLE_PART).then(|| Cost::parse(text))?
}

pub fn within_limit(number: Cost) -> Result<Cost, FormulaError> {
    let too_large = FormulaError::NumberTooLarge { limit: limits::GIVEN_NUMBER as i32 };
    if number.is_within_given_limit() { Ok(number) } else { Err(too_large) }
}

pub fn not_a_number(text: &str) -> FormulaError {
    FormulaError::BadNumber { text: text.trim().into() }
}

/// «∞», or what a program prints for it.
pub fn is_infinity(text: &str) -> bool {
    let word = without_name(text).trim_end_matches('.');
    is_among(word.rsplit(['.', ':']).next().unwrap_or(word), INFINITY)
}

/// Whether the reply ends in minutes or seconds. A task that counts hours must refuse it.
pub fn is_in_short_times(text: &str) -> bool {
    is_among(split_unit(text).1, SHORT_TIMES)
}

/// «g = 3 + 1 = 4» and «×4» both say 4.
pub fn without_name(text: &str) -> &str {
    text.rsplit('=').next().unwrap_or(text).trim_matches(is_blank).trim_start_matches(['×', '*', '·', 'x', 'х'])
}

pub(super) fn without_unit(text: &str) -> &str {
    let (number, word) = split_unit(text);
    if !number.is_empty() && is_unit(word) { number } else { text }
}

pub(super) fn is_unit(word: &str) -> bool {
    is_among(word, UNITS) || is_among(word, SHORT_TIMES)
}

fn split_unit(text: &str) -> (&str, &str) {
    let sentence = text.trim().trim_end_matches('.');
    sentence.split_at(sentence.trim_end_matches(|symbol: char| symbol.is_alphabetic() || "₽/".contains(symbol)).len())
}

/// Whether the word, in any case, is one of these, which are in lower case and parted by spaces.
pub(super) fn is_among(word: &str, known: &str) -> bool {
    known.split_whitespace().any(|known| word.chars().flat_map(char::to_lowercase).eq(known.chars()))
}

/// White space, and the invisible marks that copying brings along.
pub(super) fn is_blank(symbol: char) -> bool {
    symbol.is_whitespace() || matches!(symbol, '\u{feff}' | '\u{200b}')
}

/// Drops the space that a phone's keyboard puts after the comma in «0, 25». In brackets a comma may part two values,
/// as in «max(1, 2)», and is left alone.
pub(super) fn join_decimals(text: &str) -> String {
    let mut joined = String::new();
    let mut depth = 0;
    for symbol in text.chars() {
        depth += i32::from(symbol == '(') - i32::from(symbol == ')');
        if depth == 0 && symbol.is_ascii_digit() {
            let before = joined.trim_end();
            if matches!(before.as_bytes(), [.., b'0'..=b'9', b',' | b'.']) {
                joined.truncate(before.len());
            }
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

/// With a decimal comma.
pub fn spell_number(number: Cost) -> String {
    number.to_string().replace('.', ",")
}
