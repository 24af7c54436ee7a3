//! The one reader of a number.

use std::collections::HashSet;

use astar_core::{Cost, Error, ReadCause};

use super::letters::{is_blank, is_one_of, words};

/// What programs and people write for a way that is not there.
const INFINITIES: &str = "∞ inf +inf infinity oo беск беск. maxsize maxint int_max max_value maxvalue \
    positive_infinity 0x3f3f3f3f none null nil nan нет";

/// A decimal with a point or a comma, a fraction, or thousands set apart by spaces.
pub fn number(text: &str) -> Option<Cost> {
    if text == "½" {
        return Some(Cost::from_millionths(500_000));
    }
    if let Some(number) = Cost::parse(text) {
        return (!text.starts_with(',') && !text.ends_with(',')).then_some(number);
    }
    if let Some((above, below)) = text.split_once('/') {
        let below = Cost::parse(below).filter(|&below| below > Cost::ZERO)?;
        return Some(Cost::from_f64(Cost::parse(above)?.to_f64() / below.to_f64()));
    }
    let is_thousand = |group: &str| group.bytes().take_while(u8::is_ascii_digit).count() == 3;
    let groups = words(text, is_blank);
    groups.clone().skip(1).all(is_thousand).then(|| Cost::parse(&groups.collect::<String>()))?
}

pub fn is_number(text: &str) -> bool {
    number(text).is_some()
}

pub fn whole_number(text: &str) -> Option<u32> {
    text.parse().ok()
}

/// Also after a module's name, as in `math.inf`.
pub fn is_infinity(text: &str) -> bool {
    let is_known = |word| INFINITIES.split(' ').any(|known| is_one_of(word, &[known]));
    is_known(text) || text.rsplit_once(['.', ':']).is_some_and(|(_, name)| is_known(name))
}

/// A vertex's name that is not a number.
pub fn is_name(text: &str) -> bool {
    text.contains(char::is_alphabetic) && !is_number(text) && !is_infinity(text) && !is_one_of(text, &["true", "false"])
}

/// 0, 1, 2… or 1, 2, 3…
pub fn counts_up<'a>(cells: impl Iterator<Item = &'a str>) -> bool {
    let mut numbers = cells.map(|cell| whole_number(cell.trim_end_matches('.')));
    let Some(first @ (0 | 1)) = numbers.next().flatten() else { return false };
    numbers.zip(first + 1..).all(|(found, expected)| found == Some(expected))
}

/// A number within the limit on what a user gives.
pub fn given_number(text: &str, line: u32) -> Result<Cost, Error> {
    match number(text) {
        Some(number) if number.is_within_given_limit() => Ok(number),
        Some(_) => Err(ReadCause::HugeNumber.at(line, text)),
        None => Err(ReadCause::NotANumber.at(line, text)),
    }
}

pub fn weight(text: &str, line: u32) -> Result<Cost, Error> {
    let weight = given_number(text, line)?;
    if weight < Cost::ZERO { Err(ReadCause::NegativeWeight.at(line, text)) } else { Ok(weight) }
}

/// Zero must be written as zero, since it is not just a small cost.
pub fn cell_cost(text: &str, line: u32) -> Result<Cost, Error> {
    let mut mantissa = text.bytes().take_while(|byte| !b"eE/".contains(byte));
    match given_number(text, line)? {
        cost if cost < Cost::ZERO => Err(ReadCause::NegativeCost.at(line, text)),
        Cost::ZERO if mantissa.any(|byte| matches!(byte, b'1'..=b'9')) => Err(ReadCause::TinyCost.at(line, text)),
        cost => Ok(cost),
    }
}

/// Whether the digits on the two sides of a comma or a point could be one whole number.
pub fn may_be_thousands(before: &str, after: &str) -> bool {
    (1..=3).contains(&before.len()) && !before.starts_with('0') && after.len() == 3
}

/// Numbers such as `1,400` that were read as fractions and may be thousands, each with the place of its sign. A `0,5`
/// beside them shows that the sign is a decimal one. `values` are the numbers that were read from the text.
pub fn doubtful_fractions<'a>(
    text: &'a str,
    signs: &[char],
    values: impl Iterator<Item = Cost>,
) -> Vec<(usize, &'a str)> {
    let is_other = |symbol: char| !symbol.is_ascii_digit();
    let decimal = |(at, sign): (usize, &'a str)| {
        let whole = text[..at].rsplit(is_other).next().filter(|digits| !digits.is_empty())?;
        let part = text[at + 1..].split(is_other).next().filter(|digits| !digits.is_empty())?;
        Some((at, sign, &text[at - whole.len()..=at + part.len()], may_be_thousands(whole, part)))
    };
    let decimals = || text.match_indices(signs).take(1 << 18).filter_map(decimal);
    if !decimals().any(|(.., may_be_thousands)| may_be_thousands) {
        return Vec::new();
    }
    let values: HashSet<Cost> = values.take(1 << 18).collect();
    let read = decimals().filter(|(_, _, written, _)| number(written).is_some_and(|value| values.contains(&value)));
    let (doubtful, plain): (Vec<_>, Vec<_>) = read.partition(|&(.., may_be_thousands)| may_be_thousands);
    let decimal_signs: HashSet<&str> = plain.into_iter().map(|(_, sign, ..)| sign).collect();
    let unsettled = doubtful.into_iter().filter(|(_, sign, ..)| !decimal_signs.contains(sign));
    unsettled.map(|(at, _, written, _)| (at, written)).collect()
}
